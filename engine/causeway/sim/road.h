// A road of Causeway's: seven lanes of tiles hanging in space. docs/modding/road-format.md has its
// file.
//
// x runs across in lanes from the left edge, z along in rows from the start, and y up in blocks.
#pragma once

#include <stdint.h>

#include "base/files.h"

enum { ROAD_LANES = 7, ROAD_MAX_ROWS = 100000, ROAD_MAX_HEIGHT = 2, ROAD_DEFAULT_GRAVITY = 8 };

#define TUNNEL_HEADROOM 0.8f // blocks
#define TUNNEL_WALL 0.06f    // lanes

typedef enum TileKind {
    TILE_VOID,
    TILE_ROAD,
    TILE_FUEL,
    TILE_OXYGEN,
    TILE_BOOST,
    TILE_ICE,
    TILE_DRAG,
    TILE_MINE,
    TILE_TUNNEL, // its roof is one block above its floor
    TILE_BORE,   // the same through two blocks
    TILE_KIND_COUNT,
} TileKind;

extern const char TILE_CHARACTERS[TILE_KIND_COUNT + 1], HEIGHT_CHARACTERS[ROAD_MAX_HEIGHT + 2];
extern const char *const TILE_NAMES[TILE_KIND_COUNT + 1]; // ends with NULL

typedef struct Tile {
    uint8_t kind;   // a TileKind
    uint8_t height; // of its floor
} Tile;

typedef struct Road {
    const char *name, *world;
    double gravity;
    double fuel, oxygen; // a full tank of each, in rows and in seconds
    Tile (*rows)[ROAD_LANES];
    int row_count; // the gate stands at the end of the last
    int start_lane;
} Road;

// What is wrong with a file, for a screen that must say so in the player's language.
typedef struct RoadError {
    const char *kind; // "file", "field", "newer", "width", "character" or "start"
    const char *field;
    int row; // from 1
} RoadError;

bool road_read(Road *road, Arena *arena, TextFile file, RoadError *details, Error *error);

// Everything off the road is void.
static inline Tile road_tile(const Road *road, int lane, int row) {
    bool inside = lane >= 0 && lane < ROAD_LANES && row >= 0 && row < road->row_count;
    return inside ? road->rows[row][lane] : (Tile){TILE_VOID, 0};
}

static inline bool tile_is_roofed(Tile tile) {
    return tile.kind == TILE_TUNNEL || tile.kind == TILE_BORE;
}

static inline int tile_top(Tile tile) {
    return tile.height + (tile.kind == TILE_TUNNEL) + 2 * (tile.kind == TILE_BORE);
}

// Tunnels side by side are one wide tunnel, with no wall between them.
static inline bool tiles_share_tunnel(Tile one, Tile other) {
    return tile_is_roofed(one) && tile_is_roofed(other) && one.height == other.height;
}

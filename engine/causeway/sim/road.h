// A road: seven lanes of tiles. docs/modding/road-format.md describes the file format.
//
// x is in lanes from the left edge, y in blocks above the ground, and z in rows from the start.
#pragma once

#include <stdint.h>

#include "base/files.h"

enum { ROAD_LANES = 7, ROAD_MAX_ROWS = 100000, ROAD_MAX_HEIGHT = 2, ROAD_DEFAULT_GRAVITY = 8 };

#define TUNNEL_HEADROOM 0.8f // blocks from a tunnel's floor to its ceiling
#define TUNNEL_WALL 0.06f    // thickness, in lanes

typedef enum TileKind {
    TILE_VOID,
    TILE_ROAD,
    TILE_FUEL,
    TILE_OXYGEN,
    TILE_BOOST,
    TILE_ICE,
    TILE_DRAG,
    TILE_MINE,
    TILE_TUNNEL, // the roof is one block above the floor
    TILE_BORE,   // a tunnel whose roof is two blocks above the floor
    TILE_KIND_COUNT,
} TileKind;

extern const char TILE_CHARACTERS[TILE_KIND_COUNT + 1], HEIGHT_CHARACTERS[ROAD_MAX_HEIGHT + 2];
extern const char *const TILE_NAMES[TILE_KIND_COUNT + 1]; // ends with NULL

typedef struct Tile {
    uint8_t kind;   // a TileKind
    uint8_t height; // of the floor, in blocks
} Tile;

typedef struct Road {
    const char *name, *world;
    double gravity;      // the file's "gravity", 1 to 20; see gravity_acceleration() in craft.c
    double fuel, oxygen; // a full tank of each, in rows and in seconds
    Tile (*rows)[ROAD_LANES];
    int row_count; // the finish gate is at the far end of the last row
    int start_lane;
} Road;

// A read error in structured form, so that a screen can word it in the player's language.
typedef struct RoadError {
    const char *kind; // "file", "field", "newer", "width", "character" or "start"
    const char *field;
    int row; // from 1; 0 if the error is not in a row
} RoadError;

// Allocates from `arena`. On failure, fills in both `details` and `error`.
bool road_read(Road *road, Arena *arena, TextFile file, RoadError *details, Error *error);

// Returns a void tile for any position off the road.
static inline Tile road_tile(const Road *road, int lane, int row) {
    bool inside = lane >= 0 && lane < ROAD_LANES && row >= 0 && row < road->row_count;
    return inside ? road->rows[row][lane] : (Tile){TILE_VOID, 0};
}

static inline bool tile_is_roofed(Tile tile) {
    return tile.kind == TILE_TUNNEL || tile.kind == TILE_BORE;
}

// The height of the roof, or of the floor if there is no roof.
static inline int tile_top(Tile tile) {
    return tile.height + (tile.kind == TILE_TUNNEL) + 2 * (tile.kind == TILE_BORE);
}

// Adjacent tunnels at the same height merge, with no wall between them.
static inline bool tiles_share_tunnel(Tile one, Tile other) {
    return tile_is_roofed(one) && tile_is_roofed(other) && one.height == other.height;
}

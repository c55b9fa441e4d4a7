#include "causeway/sim/road_collision.h"

#include "base/maths.h"

static const float EPSILON = 0.001f;

typedef struct Footprint {
    int first_lane, last_lane, first_row, last_row;
} Footprint;

static Footprint footprint_of(const Road *road, RoadPosition position) {
    // Adding one first makes the cast round down, for a craft that is partly off the left edge.
    return (Footprint){maxi((int)(position.x - CRAFT_WIDTH / 2 + 1) - 1, 0),
                       mini((int)(position.x + CRAFT_WIDTH / 2 + 1) - 1, ROAD_LANES - 1),
                       (int)(position.z - CRAFT_LENGTH / 2),
                       mini((int)(position.z + CRAFT_LENGTH / 2), road->row_count - 1)};
}

static bool fits_tunnel(const Road *road, int lane, int row, RoadPosition position) {
    Tile tile = road->rows[row][lane];
    bool clear_of_left = position.x - CRAFT_WIDTH / 2 >= lane + TUNNEL_WALL ||
                         tiles_share_tunnel(tile, road_tile(road, lane - 1, row));
    bool clear_of_right = position.x + CRAFT_WIDTH / 2 <= lane + 1 - TUNNEL_WALL ||
                          tiles_share_tunnel(tile, road_tile(road, lane + 1, row));
    return clear_of_left && clear_of_right && position.y + EPSILON >= tile.height &&
           position.y + CRAFT_HEIGHT <= tile.height + TUNNEL_HEADROOM + EPSILON;
}

Clearance road_clearance(const Road *road, RoadPosition position) {
    Clearance clearance = {.floor = -CLEARANCE_UNBOUNDED, .ceiling = CLEARANCE_UNBOUNDED};
    Footprint under = footprint_of(road, position);
    for (int row = under.first_row; row <= under.last_row; row++) {
        for (int lane = under.first_lane; lane <= under.last_lane; lane++) {
            Tile tile = road->rows[row][lane];
            float top = tile_top(tile);
            if (tile.kind == TILE_VOID) {
                continue;
            }
            if (position.y + EPSILON >= top) {
                clearance.floor = maxf(clearance.floor, top);
            } else if (tile_is_roofed(tile) && fits_tunnel(road, lane, row, position)) {
                clearance.floor = maxf(clearance.floor, tile.height);
                clearance.ceiling = minf(clearance.ceiling, tile.height + TUNNEL_HEADROOM);
            } else {
                clearance.blocked = true;
                clearance.obstacle = maxf(clearance.obstacle, top);
            }
        }
    }
    return clearance;
}

TileKind road_surface(const Road *road, RoadPosition position, float floor) {
    TileKind nearest = TILE_ROAD; // also stands for a tunnel's floor or roof
    TileKind pickup = TILE_VOID;
    float best_distance = CLEARANCE_UNBOUNDED;
    Footprint under = footprint_of(road, position);
    for (int row = under.first_row; row <= under.last_row; row++) {
        for (int lane = under.first_lane; lane <= under.last_lane; lane++) {
            Tile tile = road->rows[row][lane];
            bool supports =
                tile.kind != TILE_VOID && (tile.height == floor || tile_top(tile) == floor);
            if (!supports) {
                continue;
            }
            float distance =
                fabsf(lane + 0.5f - position.x) + fabsf((float)(row + 0.5 - position.z));
            if (distance < best_distance) {
                best_distance = distance;
                nearest = tile_is_roofed(tile) ? TILE_ROAD : tile.kind;
            }
            bool is_pickup = tile.kind >= TILE_FUEL && tile.kind <= TILE_BOOST;
            pickup = is_pickup ? tile.kind : pickup;
        }
    }
    bool is_harmless = nearest == TILE_ROAD || nearest == TILE_ICE || nearest == TILE_DRAG;
    return is_harmless && pickup != TILE_VOID ? pickup : nearest;
}

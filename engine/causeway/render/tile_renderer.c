#include "causeway/render/tile_renderer.h"

#include "causeway/render/tile_style.h"

static const float SLAB = 0.3f;  // blocks of road below the ground
static const float ARCH = 0.24f; // of a tunnel's mouth, cut off each upper corner
// In rows from the eye.
static const float PAINTED_WITHIN = 12, CROSS_EDGES_WITHIN = 15, SIGNS_FROM = 6, SIGNS_WITHIN = 25;
// Shares of the light.
static const float LEFT_FLANK = 0.8f, RIGHT_FLANK = 0.6f, INSIDE = 0.42f, OTHER_TILE = 0.9f;

// One tile as it is being drawn.
typedef struct Site {
    const TileRenderer *renderer;
    const RoadCamera *cut; // with the peephole
    RoadCamera whole;      // without
    float cut_above;
    Tile tile;
    int lane, row;
    float near; // rows from the eye
} Site;

static Rgb color_of(const Site *site, BackdropColor color) {
    return rgb_of(site->renderer->palette[color]);
}

static const RoadCamera *lens_at(const Site *site, float height) {
    return height > site->cut_above ? site->cut : &site->whole;
}

static Tile neighbour(const Site *site, int across, int along) {
    return road_tile(site->renderer->road, site->lane + across, site->row + along);
}

static bool has_mark(Tile tile) {
    return tile.kind > TILE_ROAD && !tile_is_roofed(tile);
}

// How high a tile hides its neighbour's face. A tunnel hides no more than its floor does.
static float hides_up_to(Tile tile) {
    return tile.kind == TILE_VOID ? -SLAB : tile.height;
}

// The side or front of the solid below the floor, a block at a time, so that they can be counted.
static void draw_wall(const Site *site, Vec3 from, Vec3 to, float hidden, float light) {
    for (int course = site->tile.height; course > hidden; course--) {
        Rgb color = course > 0 ? color_of(site, COLOR_BLOCK_SIDE)
                               : rgb_scale(color_of(site, COLOR_ROAD_OTHER), INSIDE);
        float shade = light * (course == 2 ? 1.2f : 1) * ((site->lane + site->row) % 2 ? 0.88f : 1);
        from.y = course;
        to.y = maxf(course - 1, hidden);
        road_camera_rectangle(lens_at(site, course), from, to, rgb_scale(color, shade));
    }
}

// -1 if the eye sees the left flank, 1 if the right, and 0 if neither.
static int flank_in_sight(const Site *site) {
    return (site->whole.eye_x > site->lane + 1) - (site->whole.eye_x < site->lane);
}

static void draw_base(const Site *site) {
    int way = flank_in_sight(site);
    float x = site->lane + (way > 0);
    if (way != 0) {
        draw_wall(site, vec3(x, 0, site->near), vec3(x, 0, site->near + 1),
                  hides_up_to(neighbour(site, way, 0)), way < 0 ? LEFT_FLANK : RIGHT_FLANK);
    }
    draw_wall(site, vec3(site->lane, 0, site->near), vec3(site->lane + 1, 0, site->near),
              hides_up_to(neighbour(site, 0, -1)), 1);
}

static bool drops_to(const Site *site, int across, int along) {
    Tile other = neighbour(site, across, along);
    return other.kind == TILE_VOID || tile_top(other) < tile_top(site->tile);
}

// A bright line wherever the top ends in a drop.
static void draw_edges(const Site *site) {
    float y = tile_top(site->tile);
    const RoadCamera *camera = lens_at(site, y);
    Rgb color = color_of(site, COLOR_EDGE);
    for (int side = 0; side <= 1; side++) {
        float x = site->lane + side;
        float z = site->near + side;
        if (drops_to(site, 2 * side - 1, 0)) {
            road_camera_line(camera, vec3(x, y, site->near), vec3(x, y, site->near + 1), color);
        }
        if (drops_to(site, 0, 2 * side - 1) && z < CROSS_EDGES_WITHIN) {
            road_camera_line(camera, vec3(site->lane, y, z), vec3(site->lane + 1, y, z), color);
        }
    }
}

static Rgb floor_color(const Site *site) {
    Tile tile = site->tile;
    bool is_other = (site->lane + site->row) % 2;
    if (!has_mark(tile) && tile.height == 0) {
        return color_of(site, is_other ? COLOR_ROAD_OTHER : COLOR_ROAD);
    }
    Rgb color = has_mark(tile) ? rgb_of(TILE_STYLES[tile.kind].color) : color_of(site, COLOR_BLOCK);
    if (!has_mark(tile) && tile.height == 2) {
        color = rgb_lerp(color, color_of(site, COLOR_EDGE), 0.35f);
    }
    return rgb_scale(color, is_other ? OTHER_TILE : 1);
}

static void draw_floor(const Site *site) {
    Tile tile = site->tile;
    const RoadCamera *camera = lens_at(site, tile.height);
    Vec3 corner = {site->lane, tile.height, site->near};
    road_camera_rectangle(camera, corner, vec_add(corner, vec3(1, 0, 1)),
                          rgb_scale(floor_color(site), tile_is_roofed(tile) ? INSIDE : 1));
    if (has_mark(tile) && site->near < PAINTED_WITHIN) {
        tile_icon_draw_on_floor(camera, tile.kind, corner);
    }
}

static bool has_wall(const Site *site, int way) {
    return !tiles_share_tunnel(site->tile, neighbour(site, way, 0));
}

static void draw_mouth(const Site *site, const RoadCamera *camera) {
    Rgb color = rgb_scale(color_of(site, COLOR_TUNNEL), LEFT_FLANK);
    float z = site->near;
    float floor = site->tile.height;
    float ceiling = floor + TUNNEL_HEADROOM;
    Tile before = neighbour(site, 0, -1);
    bool goes_on = tiles_share_tunnel(site->tile, before);
    road_camera_rectangle(
        camera, vec3(site->lane, goes_on ? tile_top(before) : ceiling, z),
        vec3(site->lane + 1,
             goes_on ? maxi(tile_top(before), tile_top(site->tile)) : tile_top(site->tile), z),
        color);
    for (int way = -1; way <= 1 && !goes_on; way += 2) {
        float outer = site->lane + (way > 0);
        float inner = outer - way * TUNNEL_WALL;
        if (has_wall(site, way)) {
            road_camera_rectangle(camera, vec3(outer, floor, z), vec3(inner, ceiling, z), color);
            Vec3 corner[] = {{inner, ceiling, z},
                             {inner - way * ARCH, ceiling, z},
                             {inner, ceiling - 1.4f * ARCH, z}};
            road_camera_polygon(camera, corner, COUNT_OF(corner), color);
        }
    }
}

static void draw_tunnel(const Site *site) {
    float top = tile_top(site->tile);
    float floor = site->tile.height;
    float far = site->near + 1;
    RoadCamera shell = *lens_at(site, top);
    shell.alpha *= 1 - site->renderer->tunnel_transparency;
    const RoadCamera *camera = &shell;
    Rgb color = rgb_scale(color_of(site, COLOR_TUNNEL), site->row % 2 ? OTHER_TILE : 1);
    int outside = flank_in_sight(site);
    for (int way = -1; way <= 1; way += 2) {
        float x = site->lane + (way > 0);
        if (way != outside && has_wall(site, way)) {
            road_camera_rectangle(&site->whole, vec3(x, floor, site->near), vec3(x, floor + 1, far),
                                  rgb_scale(color, INSIDE / 2));
        }
    }
    Tile beside = neighbour(site, outside, 0);
    float hidden = beside.kind == TILE_VOID ? floor : maxf(tile_top(beside), floor);
    if (outside != 0 && hidden < top) {
        float x = site->lane + (outside > 0);
        road_camera_rectangle(camera, vec3(x, hidden, site->near), vec3(x, top, far),
                              rgb_scale(color, outside < 0 ? RIGHT_FLANK : INSIDE));
    }
    draw_mouth(site, camera);
    if (top < site->whole.eye_y) {
        road_camera_rectangle(camera, vec3(site->lane, top, site->near),
                              vec3(site->lane + 1, top, far), color);
    }
}

void tiles_draw_tile(const TileRenderer *renderer, const RoadCamera *camera, int lane, int row,
                     float cut_above) {
    Site site = {renderer,
                 camera,
                 *camera,
                 cut_above,
                 road_tile(renderer->road, lane, row),
                 lane,
                 row,
                 (float)(row - renderer->eye_z)};
    site.whole.cutout_radius = 0;
    if (site.tile.kind == TILE_VOID) {
        return;
    }
    draw_base(&site);
    draw_floor(&site);
    if (tile_is_roofed(site.tile)) {
        draw_tunnel(&site);
    }
    draw_edges(&site);
}

// One sign bobs over each patch of fuel or oxygen, at the middle of its front.
void tiles_draw_signs(const TileRenderer *renderer, const RoadCamera *camera, int row) {
    float near = (float)(row - renderer->eye_z);
    float lift = 0.6f + 0.15f * (float)sin(renderer->seconds * 6);
    for (int first = 0, end; first < ROAD_LANES && near > SIGNS_FROM && near < SIGNS_WITHIN;
         first = end) {
        Tile tile = road_tile(renderer->road, first, row);
        bool is_front = tile.kind == TILE_FUEL || tile.kind == TILE_OXYGEN;
        for (end = first; end < ROAD_LANES && road_tile(renderer->road, end, row).kind == tile.kind;
             end++) {
            is_front &= road_tile(renderer->road, end, row - 1).kind != tile.kind;
        }
        if (is_front) {
            tile_icon_draw_sign(camera, tile.kind,
                                vec3((first + end) / 2.0f, tile.height + lift, near + 0.5f));
        }
    }
}

void tiles_draw_gate(const TileRenderer *renderer, const RoadCamera *camera) {
    enum { SQUARES = 21, LAMPS = 6 };
    static const float CLEARANCE = 3.7f, POST = 0.3f, SQUARE = (float)ROAD_LANES / SQUARES;
    const Road *road = renderer->road;
    float z = (float)(road->row_count - renderer->eye_z);
    float beam = CLEARANCE;
    for (int lane = 0; lane < ROAD_LANES; lane++) {
        beam = maxf(beam, tile_top(road_tile(road, lane, road->row_count - 1)) + CLEARANCE);
    }
    float tall = SQUARE / BLOCK_DRAWN_HEIGHT;
    for (int i = 0; i < 2 * SQUARES; i++) {
        int tier = i / SQUARES;
        Vec3 corner = {i % SQUARES * SQUARE, beam + tier * tall, z};
        road_camera_rectangle(camera, corner, vec_add(corner, vec3(SQUARE, tall, 0)),
                              rgb_of(i % 2 ? 0x112 : EGA_WHITE));
    }
    for (int side = 0; side <= 1; side++) {
        float left = side ? ROAD_LANES : -POST;
        road_camera_rectangle(camera, vec3(left, -SLAB, z),
                              vec3(left + POST, beam + 2.5f * tall, z),
                              rgb_of(renderer->palette[COLOR_BLOCK_SIDE]));
        for (int lamp = 0; lamp < LAMPS; lamp++) {
            bool is_lit = (lamp + (int)(renderer->seconds * 6)) % 3 == 0;
            Vec3 corner = {left + POST / 5, (beam + 2 * tall) * lamp / LAMPS, z};
            road_camera_rectangle(camera, corner, vec_add(corner, vec3(POST * 0.6f, 0.4f, 0)),
                                  rgb_of(is_lit ? EGA_WHITE : renderer->palette[COLOR_ACCENT]));
        }
    }
    road_camera_rectangle(camera, vec3(0, -SLAB, z), vec3(ROAD_LANES, 0, z),
                          rgb_of(renderer->palette[COLOR_ACCENT]));
}

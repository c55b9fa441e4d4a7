#include "causeway/render/tile_renderer.h"

static const float ROAD_THICKNESS = 0.3f; // blocks
static const float BEVEL = 0.24f;         // on each upper corner of a tunnel's entrance
// In rows from the eye.
static const float ICONS_WITHIN = 12, CROSS_EDGES_WITHIN = 15, SIGNS_FROM = 6, SIGNS_WITHIN = 25;
// Brightness factors.
static const float LEFT_SIDE = 0.8f, RIGHT_SIDE = 0.6f, INSIDE = 0.42f, ODD_TILE = 0.9f;

const TileStyle TILE_STYLES[TILE_KIND_COUNT] = {
    [TILE_VOID] = {0x000, 0x555, {NULL}},
    [TILE_ROAD] = {0x667, 0xfff, {NULL}},
    [TILE_FUEL] = {0xfc1, 0x410, {"..#..", ".###.", "#####", "###.#", ".###."}},
    [TILE_OXYGEN] = {0x15f, 0xfff, {".###.", "##..#", "#...#", "#...#", ".###."}},
    [TILE_BOOST] = {0x2d4, 0x041, {"..#..", ".###.", "#.#.#", "..#..", "..#.."}},
    [TILE_ICE] = {0xbff, 0x4ac, {"#.#.#", ".###.", "##.##", ".###.", "#.#.#"}},
    [TILE_DRAG] = {0x331, 0xa94, {".#.#.", "#.#.#", ".....", ".#.#.", "#.#.#"}},
    [TILE_MINE] = {0xd11, 0x200, {".###.", "#.#.#", "#####", ".###.", ".#.#."}},
    [TILE_TUNNEL] = {0x97b, 0x214, {".....", ".###.", "#...#", "#...#", "#...#"}},
    [TILE_BORE] = {0x759, 0x103, {"#####", "#####", "#...#", "#...#", "#...#"}},
};

// Fractions of a tile.
static const float PAINTED_WIDTH = 0.62f, PAINTED_LENGTH = 0.84f;
static const float SIGN_CELL = 0.06f; // lanes

void tile_icon_draw(Canvas *canvas, TileKind kind, int x, int y, int size, Pixel icon_color) {
    for (int row = 0; row < TILE_ICON_SIZE && TILE_STYLES[kind].rows[0]; row++) {
        for (int column = 0; column < TILE_ICON_SIZE; column++) {
            if (TILE_STYLES[kind].rows[row][column] == '#') {
                canvas_rect(canvas, (Rect){x + column * size, y + row * size, size, size},
                            icon_color);
            }
        }
    }
}

// Draws an icon flat on the tile whose near left corner is `corner`.
static void draw_floor_icon(const RoadCamera *camera, TileKind kind, Vec3 corner) {
    Vec3 cell = {PAINTED_WIDTH / TILE_ICON_SIZE, 0, -PAINTED_LENGTH / TILE_ICON_SIZE};
    Vec3 origin = vec_add(corner, vec3((1 - PAINTED_WIDTH) / 2, 0, (1 + PAINTED_LENGTH) / 2));
    for (int row = 0; row < TILE_ICON_SIZE; row++) {
        const char *cells = TILE_STYLES[kind].rows[row];
        for (int first = 0, end; first < TILE_ICON_SIZE; first = end + 1) {
            for (end = first; cells[end] == '#';) {
                end++;
            }
            if (end > first) {
                road_draw_rect(camera, vec_add(origin, vec_mul(cell, vec3(first, 0, row))),
                               vec_add(origin, vec_mul(cell, vec3(end, 0, row + 1))),
                               rgb_of(TILE_STYLES[kind].icon_color));
            }
        }
    }
}

static void draw_rounded(Canvas *canvas, Rect box, Pixel color) {
    canvas_rect(canvas, (Rect){box.x + 1, box.y, box.width - 2, box.height}, color);
    canvas_rect(canvas, (Rect){box.x, box.y + 1, box.width, box.height - 2}, color);
}

// Draws an icon on a billboard, which stays readable when the tile is too far away.
static void draw_sign(const RoadCamera *camera, TileKind kind, Vec3 foot) {
    ScreenPoint screen = road_project(camera, foot);
    if (screen.scale == 0) {
        return;
    }
    int size = clampi((int)(screen.scale * SIGN_CELL + 0.5f), 1, 2);
    int side = (TILE_ICON_SIZE + 2) * size;
    int x = floor_int(screen.at.x) - side / 2;
    int y = floor_int(screen.at.y) - side - 1;
    draw_rounded(camera->canvas, (Rect){x - 1, y - 1, side + 2, side + 2}, EGA_BLACK);
    draw_rounded(camera->canvas, (Rect){x, y, side, side}, TILE_STYLES[kind].color);
    tile_icon_draw(camera->canvas, kind, x + size, y + size, size, TILE_STYLES[kind].icon_color);
}

// The state for drawing one tile.
typedef struct TileDrawContext {
    const TileRenderer *renderer;
    const RoadCamera *cut; // with the cutout
    RoadCamera uncut;      // without the cutout
    float cut_above;
    Tile tile;
    int lane, row;
    float near; // rows from the eye to the tile's near edge
} TileDrawContext;

static Rgb color_of(const TileDrawContext *draw, RoadPaletteIndex color) {
    return rgb_of(draw->renderer->palette[color]);
}

static const RoadCamera *camera_at(const TileDrawContext *draw, float height) {
    return height > draw->cut_above ? draw->cut : &draw->uncut;
}

static Tile neighbour(const TileDrawContext *draw, int across, int along) {
    return road_tile(draw->renderer->road, draw->lane + across, draw->row + along);
}

static bool has_icon(Tile tile) {
    return tile.kind > TILE_ROAD && !tile_is_roofed(tile);
}

// The height up to which a tile hides its neighbour's side. Only a tunnel's floor counts.
static float hides_up_to(Tile tile) {
    return tile.kind == TILE_VOID ? -ROAD_THICKNESS : tile.height;
}

// Draws a side or front face below the floor. Each block has its own shade, to show the height.
static void draw_wall(const TileDrawContext *draw, Vec3 from, Vec3 to, float hidden, float light) {
    for (int level = draw->tile.height; level > hidden; level--) {
        Rgb color = level > 0 ? color_of(draw, COLOR_BLOCK_SIDE)
                              : rgb_scale(color_of(draw, COLOR_ROAD_OTHER), INSIDE);
        float shade = light * (level == 2 ? 1.2f : 1) * ((draw->lane + draw->row) % 2 ? 0.88f : 1);
        from.y = level;
        to.y = maxf(level - 1, hidden);
        road_draw_rect(camera_at(draw, level), from, to, rgb_scale(color, shade));
    }
}

// -1 if the eye sees the tile's left side, 1 if the right, and 0 if neither.
static int visible_side(const TileDrawContext *draw) {
    return (draw->uncut.eye_x > draw->lane + 1) - (draw->uncut.eye_x < draw->lane);
}

static void draw_base(const TileDrawContext *draw) {
    int side = visible_side(draw);
    float x = draw->lane + (side > 0);
    if (side != 0) {
        draw_wall(draw, vec3(x, 0, draw->near), vec3(x, 0, draw->near + 1),
                  hides_up_to(neighbour(draw, side, 0)), side < 0 ? LEFT_SIDE : RIGHT_SIDE);
    }
    draw_wall(draw, vec3(draw->lane, 0, draw->near), vec3(draw->lane + 1, 0, draw->near),
              hides_up_to(neighbour(draw, 0, -1)), 1);
}

static bool drops_to(const TileDrawContext *draw, int across, int along) {
    Tile other = neighbour(draw, across, along);
    return other.kind == TILE_VOID || tile_top(other) < tile_top(draw->tile);
}

// Draws a bright line along each edge that has a drop beyond it.
static void draw_edges(const TileDrawContext *draw) {
    float y = tile_top(draw->tile);
    const RoadCamera *camera = camera_at(draw, y);
    Rgb color = color_of(draw, COLOR_EDGE);
    for (int side = 0; side <= 1; side++) {
        float x = draw->lane + side;
        float z = draw->near + side;
        if (drops_to(draw, 2 * side - 1, 0)) {
            road_draw_line(camera, vec3(x, y, draw->near), vec3(x, y, draw->near + 1), color);
        }
        if (drops_to(draw, 0, 2 * side - 1) && z < CROSS_EDGES_WITHIN) {
            road_draw_line(camera, vec3(draw->lane, y, z), vec3(draw->lane + 1, y, z), color);
        }
    }
}

static Rgb floor_color(const TileDrawContext *draw) {
    Tile tile = draw->tile;
    bool is_odd = (draw->lane + draw->row) % 2;
    if (!has_icon(tile) && tile.height == 0) {
        return color_of(draw, is_odd ? COLOR_ROAD_OTHER : COLOR_ROAD);
    }
    Rgb color = has_icon(tile) ? rgb_of(TILE_STYLES[tile.kind].color) : color_of(draw, COLOR_BLOCK);
    if (!has_icon(tile) && tile.height == 2) {
        color = rgb_lerp(color, color_of(draw, COLOR_EDGE), 0.35f);
    }
    return rgb_scale(color, is_odd ? ODD_TILE : 1);
}

static void draw_floor(const TileDrawContext *draw) {
    Tile tile = draw->tile;
    const RoadCamera *camera = camera_at(draw, tile.height);
    Vec3 corner = {draw->lane, tile.height, draw->near};
    road_draw_rect(camera, corner, vec_add(corner, vec3(1, 0, 1)),
                   rgb_scale(floor_color(draw), tile_is_roofed(tile) ? INSIDE : 1));
    if (has_icon(tile) && draw->near < ICONS_WITHIN) {
        draw_floor_icon(camera, tile.kind, corner);
    }
}

static bool has_wall(const TileDrawContext *draw, int side) {
    return !tiles_share_tunnel(draw->tile, neighbour(draw, side, 0));
}

static void draw_entrance(const TileDrawContext *draw, const RoadCamera *camera) {
    Rgb color = rgb_scale(color_of(draw, COLOR_TUNNEL), LEFT_SIDE);
    float z = draw->near;
    float floor = draw->tile.height;
    float ceiling = floor + TUNNEL_HEADROOM;
    Tile before = neighbour(draw, 0, -1);
    bool continues = tiles_share_tunnel(draw->tile, before);
    float bottom = continues ? tile_top(before) : ceiling;
    float top = continues ? maxi(tile_top(before), tile_top(draw->tile)) : tile_top(draw->tile);
    road_draw_rect(camera, vec3(draw->lane, bottom, z), vec3(draw->lane + 1, top, z), color);
    for (int side = -1; side <= 1 && !continues; side += 2) {
        float outer = draw->lane + (side > 0);
        float inner = outer - side * TUNNEL_WALL;
        if (has_wall(draw, side)) {
            road_draw_rect(camera, vec3(outer, floor, z), vec3(inner, ceiling, z), color);
            Vec3 corner[] = {{inner, ceiling, z},
                             {inner - side * BEVEL, ceiling, z},
                             {inner, ceiling - 1.4f * BEVEL, z}};
            road_draw_polygon(camera, corner, COUNT_OF(corner), color);
        }
    }
}

static void draw_tunnel(const TileDrawContext *draw) {
    float top = tile_top(draw->tile);
    float floor = draw->tile.height;
    float far = draw->near + 1;
    RoadCamera shell = *camera_at(draw, top);
    shell.alpha *= 1 - draw->renderer->tunnel_transparency;
    const RoadCamera *camera = &shell;
    Rgb color = rgb_scale(color_of(draw, COLOR_TUNNEL), draw->row % 2 ? ODD_TILE : 1);
    int outside = visible_side(draw);
    for (int side = -1; side <= 1; side += 2) {
        float x = draw->lane + (side > 0);
        if (side != outside && has_wall(draw, side)) {
            road_draw_rect(&draw->uncut, vec3(x, floor, draw->near), vec3(x, floor + 1, far),
                           rgb_scale(color, INSIDE / 2));
        }
    }
    Tile beside = neighbour(draw, outside, 0);
    float hidden = beside.kind == TILE_VOID ? floor : maxf(tile_top(beside), floor);
    if (outside != 0 && hidden < top) {
        float x = draw->lane + (outside > 0);
        road_draw_rect(camera, vec3(x, hidden, draw->near), vec3(x, top, far),
                       rgb_scale(color, outside < 0 ? RIGHT_SIDE : INSIDE));
    }
    draw_entrance(draw, camera);
    if (top < draw->uncut.eye_y) {
        road_draw_rect(camera, vec3(draw->lane, top, draw->near), vec3(draw->lane + 1, top, far),
                       color);
    }
}

void tiles_draw_tile(const TileRenderer *renderer, const RoadCamera *camera, int lane, int row,
                     float cut_above) {
    Tile tile = road_tile(renderer->road, lane, row);
    if (tile.kind == TILE_VOID) {
        return;
    }
    TileDrawContext draw = {renderer, camera, *camera, cut_above,
                            tile,     lane,   row,     (float)(row - renderer->eye_z)};
    draw.uncut.cutout_radius = 0;
    draw_base(&draw);
    draw_floor(&draw);
    if (tile_is_roofed(draw.tile)) {
        draw_tunnel(&draw);
    }
    draw_edges(&draw);
}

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
            draw_sign(camera, tile.kind,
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
    float square_height = SQUARE / BLOCK_DRAWN_HEIGHT;
    for (int i = 0; i < 2 * SQUARES; i++) {
        int tier = i / SQUARES;
        Vec3 corner = {i % SQUARES * SQUARE, beam + tier * square_height, z};
        road_draw_rect(camera, corner, vec_add(corner, vec3(SQUARE, square_height, 0)),
                       rgb_of(i % 2 ? 0x112 : EGA_WHITE));
    }
    for (int side = 0; side <= 1; side++) {
        float left = side ? ROAD_LANES : -POST;
        road_draw_rect(camera, vec3(left, -ROAD_THICKNESS, z),
                       vec3(left + POST, beam + 2.5f * square_height, z),
                       rgb_of(renderer->palette[COLOR_BLOCK_SIDE]));
        for (int lamp = 0; lamp < LAMPS; lamp++) {
            bool is_lit = (lamp + (int)(renderer->seconds * 6)) % 3 == 0;
            Vec3 corner = {left + POST / 5, (beam + 2 * square_height) * lamp / LAMPS, z};
            road_draw_rect(camera, corner, vec_add(corner, vec3(POST * 0.6f, 0.4f, 0)),
                           rgb_of(is_lit ? EGA_WHITE : renderer->palette[COLOR_ACCENT]));
        }
    }
    road_draw_rect(camera, vec3(0, -ROAD_THICKNESS, z), vec3(ROAD_LANES, 0, z),
                   rgb_of(renderer->palette[COLOR_ACCENT]));
}

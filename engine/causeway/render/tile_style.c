#include "causeway/render/tile_style.h"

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

void tile_icon_draw_on_floor(const RoadCamera *camera, TileKind kind, Vec3 corner) {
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

void tile_icon_draw_sign(const RoadCamera *camera, TileKind kind, Vec3 foot) {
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

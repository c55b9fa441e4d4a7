// What the pilot has added: her tally, a snapshot of home, and a note to herself.
#include "parts.h"
#include "plates.h"

static void paint_tally(Relief *relief) {
    for (int i = 0; i < 3; i++) {
        hardware_decal(relief, 313, 68 + 6 * i, "..#.. ..#.. ##### #.#.#", &RED_PAINT);
    }
}

static void tape_down(Relief *relief, Point from, Point to, float height) {
    Point side = {(to.y - from.y) * 0.2f, (from.x - to.x) * 0.2f};
    relief_lay(relief,
               POLYGON({from.x + side.x, from.y + side.y}, {to.x + side.x, to.y + side.y},
                       {to.x - side.x, to.y - side.y}, {from.x - side.x, from.y - side.y}),
               (Piece){&TAPE, height, {0, -0.2f}, {0, 0}});
}

// A lighthouse on a headland, and the sun going down into the sea.
static void tape_snapshot(Relief *relief) {
    enum { LEFT = 305, TOP = 89, WIDTH = 13, SKY_ROWS = 7 };
    relief_fit(relief, POLYGON({303, 88}, {319, 87}, {320, 102}, {304, 103}),
               (Piece){&TAPE, 10, {0, -0.5f}, {0, 0}});
    for (int row = 0; row < SKY_ROWS; row++) {
        // Turning each row further toward the light walks it along the run of shades.
        relief_lay(relief, shape_box((Rect){LEFT, TOP + row, WIDTH, 1}, 0),
                   (Piece){&DUSK, 10, {0, 0.5f - 0.27f * row}, {0, 0}});
    }
    relief_lay(relief, shape_box((Rect){LEFT, TOP + SKY_ROWS, WIDTH, 4}, 0),
               (Piece){.material = &RIDGE_BLUE, .height = 10});
    hardware_decal(relief, LEFT + 8, TOP + 5, ".#. ### ... .#.", &PAPER);
    hardware_decal(relief, LEFT, TOP + 2,
                   "..#.. ..#.. ..#.. ####. ##### ##### ###### ###### ########", &INK);
    hardware_decal(relief, LEFT + 2, TOP + 1, "#", &PAPER);
    tape_down(relief, (Point){314, 85.5f}, (Point){321, 88.5f}, 10.3f);
}

static void tape_note(Relief *relief) {
    relief_lay(relief, POLYGON({206, 145}, {219, 144}, {219, 152}, {216, 155}, {207, 155}),
               (Piece){&PAPER, 13.5f, {0, 0.15f}, {0, 0}});
    relief_lay(relief, POLYGON({216, 152}, {219, 152}, {216, 155}),
               (Piece){&PAPER, 14, {-0.5f, -0.5f}, {0, 0}});
    hardware_decal(relief, 208, 147,
                   "#.#..##.#. ##.##..#.# .......... .##.#.###. #..#.#.... .......... .#####....",
                   &THREAD);
    tape_down(relief, (Point){209, 144.5f}, (Point){216, 144}, 14);
}

void keepsakes_build(Relief *relief) {
    paint_tally(relief);
    tape_snapshot(relief);
    tape_note(relief);
}

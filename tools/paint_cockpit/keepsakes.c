// What the pilot has added: her tally, a snapshot of home, and a note to herself.
#include "hardware.h"
#include "sections.h"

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

// A sunset over the sea, behind a headland.
static void tape_snapshot(Relief *relief) {
    const Face card = {{303, 88}, {319, 87}, {320, 102}, {304, 103}};
    relief_fit(relief, face_part(card, 0, 0, 1, 1), (Piece){&TAPE, 10, {0, -0.5f}, {0, 0}});
    hardware_decal(relief, 305, 89, "############# ############# #############", &DUSK);
    hardware_decal(relief, 305, 91, "...######..## ############# #############", &RED_PAINT);
    hardware_decal(relief, 305, 92, "###.......... ......######. #############  ", &DUSK);
    hardware_decal(relief, 305, 93, ".....#######. ############# #############", &ORANGE_HOSE);
    hardware_decal(relief, 305, 96, "############# ############# ############# #############",
                   &RIDGE_BLUE);
    hardware_decal(relief, 312, 93, ".##. #### #### .... .##. .... .#..", &YELLOW_PAINT);
    hardware_decal(relief, 305, 91, "..#.. ..#.. ..#.. .###. ####. ##### ##### ###### #######",
                   &INK);
    tape_down(relief, (Point){314, 85.5f}, (Point){321, 88.5f}, 10.3f);
}

static void tape_note(Relief *relief) {
    relief_lay(relief, POLYGON({206, 145}, {219, 144}, {219, 152}, {216, 155}, {207, 155}),
               (Piece){&PAPER, 13.5f, {0, 0.15f}, {0, 0}});
    relief_lay(relief, POLYGON({216, 152}, {219, 152}, {216, 155}),
               (Piece){&PAPER, 14, {-0.5f, -0.5f}, {0, 0}});
    hardware_decal(relief, 208, 147,
                   "#.#..##.#. ##.##..#.# .......... .##.#.###. #..#.#.... .......... .#####....",
                   &LEATHER);
    tape_down(relief, (Point){209, 144.5f}, (Point){216, 144}, 14);
}

void keepsakes_build(Relief *relief) {
    paint_tally(relief);
    tape_snapshot(relief);
    tape_note(relief);
}

// The deck under the glass, and the two side consoles that stand on it turned toward the pilot.
#include "parts.h"
#include "plates.h"

// The top of the dash, running away from the pilot to the foot of the glass.
static void build_deck(Relief *relief) {
    const Face deck = {{38, 129}, {96, 137}, {96, 138}, {30, 138}};
    relief_lay(relief, face_part(deck, 0, 0, 1, 1), (Piece){&SLATE, 8.5f, {0, -0.1f}, {0, 0}});
    for (int x = 46; x < 62; x += 5) {
        relief_paint(relief, shape_box((Rect){x, 134, 4, 1}, 0), &VOID);
    }
    relief_fit(relief, POLYGON({34, 123}, {54, 130}, {96, 137}, {96, 139}, {53, 132.5f}, {34, 128}),
               (Piece){&RIDGE_GREY, 8.5f, {0.1f, 0.1f}, {1.2f, 0.7f}});
    hardware_rivet(relief, (Point){43, 127});
}

static void build_case(Relief *relief) {
    const Face lid = {{-2, 104}, {34, 113}, {28, 116}, {-2, 108.5f}};
    const Face flank = {{28, 116}, {34, 113}, {45, 140}, {39, 140}};
    relief_fit(relief, face_part(flank, 0, 0, 1, 1),
               (Piece){&RIDGE_GREY, 9.5f, {0.8f, 0}, {1, 0.6f}});
    relief_paint(relief, face_part(flank, 0, 0.28f, 1, 0.52f), &RIDGE_BLUE);
    relief_paint(relief, face_part(flank, 0, 0.58f, 1, 0.64f), &RIDGE_BLUE);
    relief_fit(relief, face_part(lid, 0, 0, 1, 1),
               (Piece){&RIDGE_GREY, 9.5f, {0.1f, -0.3f}, {1.2f, 0.8f}});
    relief_groove(relief, face_point(lid, 0.5f, 0.1f), face_point(lid, 0.46f, 1));
    relief_fit(relief, POLYGON({-4, 109}, {27, 117}, {38, 141}, {-4, 141}),
               (Piece){&SLATE, 9.5f, {0.1f, 0}, {1.2f, 1.4f}});
}

static void fit_weapons_console(Relief *relief) {
    relief_emboss(relief, POLYGON({-3, 112}, {19, 117.5f}, {19, 130}, {-3, 128}), &GUNMETAL,
                  (Bevel){1, -0.7f});
    for (int i = 0; i < 3; i++) {
        Point at = {3 + 6 * i, 117 + i};
        hardware_lamp(relief, (Rect){at.x - 1, at.y - 1, 3, 2}, i == 2 ? &DEAD_LAMP : &AMBER_LAMP);
        hardware_switch(relief, at.x - 1, at.y + 3, i != 2);
    }
    hardware_key(relief, (Rect){22, 121, 4, 8}, &RED_PAINT);
    relief_groove(relief, (Point){23, 124}, (Point){25, 124});
    hardware_hazard(relief, (Face){{0, 131}, {32, 132}, {34, 136}, {0, 136}}, 5);
}

static void fit_air_console(Relief *relief) {
    hardware_dial(relief, (Point){311.5f, 121.5f}, 7.5f, -0.8f);
    hardware_stencil(relief, 295, 120, "O2", &TAPE);
    hardware_knob(relief, (Point){291.5f, 131.5f}, 2.8f, 0.8f);
    hardware_lamp(relief, (Rect){297, 130, 3, 2}, &BLUE_LAMP);
    for (int i = 0; i < 4; i++) {
        hardware_key(relief, (Rect){303 + 4 * i, 131, 3, 3}, i == 3 ? &RED_PAINT : &RIDGE_GREY);
    }
}

void consoles_build(Relief *relief) {
    relief_both_sides(relief, build_deck);
    relief_both_sides(relief, build_case);
    fit_weapons_console(relief);
    fit_air_console(relief);
}

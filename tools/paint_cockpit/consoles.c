// The sills, and the two side consoles that stand on them turned toward the pilot.
#include "hardware.h"
#include "sections.h"

static void build_side(Relief *relief) {
    const Face sill = {{32, 120}, {72, 140}, {52, 140}, {32, 130}};
    relief_fit(relief, face_part(sill, 0, 0, 1, 1.4f),
               (Piece){&RIDGE_GREY, 7, {0.3f, 0}, {1.2f, 1.4f}});
    relief_paint(relief, face_part(sill, 0, 0.4f, 1, 0.85f), &RIDGE_BLUE);

    // The lid and the flank of the console's case, and then its front.
    const Face lid = {{-2, 104}, {34, 112}, {28, 116}, {-2, 109}};
    const Face flank = {{28, 116}, {34, 112}, {47, 140}, {40, 140}};
    relief_fit(relief, face_part(flank, 0, 0, 1, 1), (Piece){&SLATE, 9, {0.9f, -0.3f}, {1, 0.6f}});
    for (int i = 0; i < 5; i++) {
        float down = 0.25f + 0.11f * i;
        relief_paint(relief, face_part(flank, 0.25f, down, 0.8f, down + 0.05f), &RUBBER);
    }
    relief_fit(relief, face_part(lid, 0, 0, 1, 1),
               (Piece){&RIDGE_GREY, 9.5f, {0.1f, -0.4f}, {1.2f, 0.8f}});
    relief_groove(relief, face_point(lid, 0.5f, 0.1f), face_point(lid, 0.46f, 1));
    relief_fit(relief, POLYGON({-4, 109}, {27, 117}, {38, 141}, {-4, 141}),
               (Piece){&SLATE, 9.5f, {0.1f, 0}, {1.2f, 1.4f}});
}

static void fit_weapons_console(Relief *relief) {
    relief_emboss(relief, POLYGON({-3, 112}, {19, 117.5f}, {19, 130}, {-3, 129}), &GUNMETAL,
                  (Bevel){1, -0.7f});
    for (int i = 0; i < 3; i++) {
        Point at = {3 + 6 * i, 117 + i};
        hardware_lamp(relief, (Rect){at.x - 1, at.y - 1, 3, 2}, i == 2 ? &DEAD_LAMP : &AMBER_LAMP);
        hardware_toggle(relief, (Point){at.x, at.y + 7}, i != 2);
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
    relief_both_sides(relief, build_side);
    fit_weapons_console(relief);
    fit_air_console(relief);
}

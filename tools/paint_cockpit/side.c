// Looking left, with the seat at the left of the frame and the nose off to the right. The game
// mirrors it for the other side, so nothing here is lettered.
#include "parts.h"
#include "plates.h"
#include "structure.h"

static const SunPatch SUN[] = {{{36, 44}, 50},  {{270, 36}, 50},  {{130, 170}, 90},
                               {{14, 110}, 56}, {{306, 108}, 36}, {{280, 142}, 48},
                               {{150, 6}, 110}, {{0, 0}, 0}};
static const Hoop RAIL = {
    {{{40, 0}, {40, 11}}, {{150, -1}, {150, 8}}, {{262, 0}, {262, 11}}}, 3, 4};
static const Hoop ROLL_BAR = {
    {{{42, -4}, {59, -2}}, {{13, 48}, {29, 54}}, {{7, 112}, {24, 112}}, {{14, 180}, {33, 180}}},
    4,
    6};
static const Hoop BOW = {
    {{{258, -4}, {243, -2}}, {{314, 62}, {299, 68}}, {{321, 140}, {304, 140}}}, 3, 6};

static void build_rail(Relief *relief) {
    hoop_build(relief, &RAIL);
    for (int x = 152; x < 180; x += 9) {
        hardware_rivet(relief, hoop_point(&RAIL, (x - 40) / 111.0f, 0.5f));
    }
    hoop_conduit(relief, &RAIL, 0.4f, 0.95f);
    // A handle to haul the canopy shut by.
    for (int x = 186; x < 224; x += 36) {
        relief_fit(relief, shape_line((Point){x, 6}, (Point){x, 18}, 1.5f),
                   (Piece){&STEEL, 6, {0, 0}, {1.5f, 1.2f}});
    }
    relief_fit(relief, shape_box((Rect){183, 17, 42, 5}, 2),
               (Piece){&YELLOW_PAINT, 8, {0, -0.2f}, {2.5f, 1.6f}});
    for (int x = 187; x < 220; x += 7) {
        relief_paint(relief, POLYGON({x + 3, 17}, {x + 6, 17}, {x + 3, 22}, {x, 22}), &RUBBER);
    }
    for (int x = 182; x < 220; x += 36) {
        relief_fit(relief, shape_box((Rect){x, 3, 8, 8}, 1.5f),
                   (Piece){&SLATE, 8, {0, -0.2f}, {1.2f, 1}});
        hardware_bolt(relief, (Point){x + 4, 7});
    }
}

static void build_hoops(Relief *relief) {
    hoop_build(relief, &ROLL_BAR);
    hoop_livery(relief, &ROLL_BAR, 0.42f, 0.78f);
    hoop_holes(relief, &ROLL_BAR, 1.17f, 1.33f, 1);
    hoop_rivets(relief, &ROLL_BAR, 2, 2.8f, 7);
    hoop_collar(relief, &ROLL_BAR, 1, 0.14f);
    relief_fit(relief, POLYGON({38, -3}, {78, -3}, {74, 11}, {58, 14}, {51, 21}, {34, 14}),
               (Piece){&SLATE, 8, {0, -0.2f}, {1.2f, 1.2f}});
    hardware_bolt(relief, (Point){46, 11});
    hardware_bolt(relief, (Point){67, 5});

    hoop_build(relief, &BOW);
    hoop_conduit(relief, &BOW, 0.27f, 0.53f);
    hoop_livery(relief, &BOW, 0.6f, 0.84f);
    hoop_holes(relief, &BOW, 1.36f, 1.8f, 3);
    hoop_collar(relief, &BOW, 1, 0.11f);
    relief_fit(relief, POLYGON({232, -3}, {262, -3}, {269, 9}, {256, 18}, {249, 13}, {236, 11}),
               (Piece){&SLATE, 8, {0, -0.2f}, {1.2f, 1.2f}});
    hardware_bolt(relief, (Point){243, 5});
    hardware_bolt(relief, (Point){258, 9});
    structure_map_light(relief, (Point){310, 83}, 9);
}

static void build_sill(Relief *relief) {
    relief_fit(relief, POLYGON({20, 166}, {62, 174}, {176, 174}, {250, 161}, {250, 182}, {20, 182}),
               (Piece){&RIDGE_GREY, 8, {0, -0.3f}, {1.4f, 1}});
    for (int x = 44; x < 236; x += 8) {
        hardware_rivet(relief, (Point){x, 175});
    }
    relief_lay(relief, shape_box((Rect){-4, 178, 328, 30}, 0),
               (Piece){.material = &GUNMETAL, .height = 9});
    structure_padding(relief, (Rect){28, 177, 216, 6}, 6, 11);
}

// The lever that locks the canopy down, lying along the sill.
static void fit_latch(Relief *relief) {
    hardware_hazard(relief, (Face){{202, 172}, {242, 165}, {240, 176}, {202, 176}}, 5);
    relief_fit(relief, shape_line((Point){196, 171}, (Point){222, 158}, 1.5f),
               (Piece){&STEEL, 12, {0, 0}, {1.5f, 1.2f}});
    relief_fit(relief, shape_line((Point){219, 159.5f}, (Point){230, 154}, 3),
               (Piece){&RED_PAINT, 12, {0, 0}, {3, 2.5f}});
    relief_fit(relief, shape_disc((Point){195, 172}, 5.5f),
               (Piece){&SLATE, 12.5f, {0, -0.2f}, {1.5f, 1.2f}});
    hardware_bolt(relief, (Point){195, 172});
}

static void build_console(Relief *relief) {
    const Face lid = {{256, 140}, {324, 124}, {324, 130}, {261, 145}};
    const Face flank = {{256, 140}, {261, 145}, {248, 184}, {240, 184}};
    relief_fit(relief, face_part(flank, 0, 0, 1, 1),
               (Piece){&RIDGE_GREY, 11, {-0.5f, 0}, {1, 0.6f}});
    relief_paint(relief, face_part(flank, 0, 0.28f, 1, 0.52f), &RIDGE_BLUE);
    relief_paint(relief, face_part(flank, 0, 0.58f, 1, 0.64f), &RIDGE_BLUE);
    relief_fit(relief, face_part(lid, 0, 0, 1, 1),
               (Piece){&RIDGE_GREY, 11, {-0.1f, -0.3f}, {1.2f, 0.8f}});
    relief_groove(relief, face_point(lid, 0.5f, 0.1f), face_point(lid, 0.5f, 1));
    relief_fit(relief, POLYGON({262, 146}, {324, 131}, {324, 204}, {242, 204}),
               (Piece){&SLATE, 11, {-0.1f, 0}, {1.2f, 1.4f}});
    hardware_dial(relief, (Point){307.5f, 148.5f}, 9, 0.5f);
    relief_emboss(relief, POLYGON({265, 151}, {294, 144}, {294, 163}, {260, 166}), &GUNMETAL,
                  (Bevel){1, -0.7f});
    for (int i = 0; i < 4; i++) {
        hardware_lamp(relief, (Rect){268 + 6 * i, 153 - i, 3, 2},
                      i == 1 ? &DEAD_LAMP : &AMBER_LAMP);
        hardware_switch(relief, 268 + 6 * i, 157 - i, i != 1);
    }
    for (int i = 0; i < 6; i++) {
        hardware_key(relief, (Rect){260 + 6 * i, 172, 4, 4}, i == 5 ? &RED_PAINT : &RIDGE_GREY);
    }
    hardware_knob(relief, (Point){303.5f, 168.5f}, 3.5f, -0.8f);
    hardware_lamp(relief, (Rect){312, 166, 3, 3}, &BLUE_LAMP);
    structure_grille(relief, (Rect){280, 184, 34, 11});
}

// The case that the roll bar stands on, and the air hose that comes out from behind the seat.
static void build_air_case(Relief *relief) {
    relief_fit(relief, POLYGON({-4, 150}, {34, 156}, {47, 176}, {47, 204}, {-4, 204}),
               (Piece){&SLATE, 11, {0.1f, -0.1f}, {1.4f, 1.4f}});
    hardware_cable(relief,
                   (Cable){{{8, 138}, {44, 146}, {24, 186}, {45, 204}}, &ORANGE_HOSE, 3, 12, 17});
}

// The wing of the headrest and the bolster at the pilot's shoulder, with her harness over it.
static void build_seat(Relief *relief) {
    relief_fit(relief, shape_line((Point){2, 100}, (Point){4, 140}, 6),
               (Piece){&GUNMETAL, 12, {0, 0}, {4, 2}});
    relief_fit(relief, shape_line((Point){2, 84}, (Point){5, 108}, 11),
               (Piece){&LEATHER, 13, {0, -0.3f}, {9, 6}});
    relief_fit(relief, shape_line((Point){3, 142}, (Point){11, 210}, 16),
               (Piece){&LEATHER, 13, {0, -0.3f}, {12, 7}});
    for (int y = 82; y < 112; y += 3) {
        relief_paint(relief, shape_box((Rect){6 + (y - 82) / 8, y, 1, 2}, 0), &THREAD);
    }
    const Face strap = {{0, 127}, {7, 127}, {19, 204}, {11, 204}};
    relief_fit(relief, face_part(strap, 0, 0, 1, 1), (Piece){&TAPE, 20, {0, -0.3f}, {1, 0.5f}});
    relief_fit(relief, face_part(strap, -0.15f, 0.45f, 1.15f, 0.6f),
               (Piece){&BRASS, 20.5f, {0, -0.3f}, {1.2f, 1}});
    relief_paint(relief, face_part(strap, 0.15f, 0.5f, 0.85f, 0.55f), &RUBBER);
}

void side_build(Relief *relief) {
    relief->sun = SUN;
    build_rail(relief);
    build_hoops(relief);
    build_sill(relief);
    fit_latch(relief);
    build_console(relief);
    build_air_case(relief);
    build_seat(relief);
    structure_glance_strip(relief, 12);
}

// Looking back over the headrest and through the roll bar, with the ship's own tail beyond.
#include "parts.h"
#include "plates.h"
#include "structure.h"

static const SunPatch SUN[] = {{{44, 40}, 52},  {{276, 40}, 52},  {{156, 152}, 62},
                               {{44, 152}, 52}, {{270, 156}, 48}, {{160, 4}, 110},
                               {{4, 112}, 44},  {{316, 112}, 44}, {{0, 0}, 0}};
static const Hoop ROLL_BAR = {
    {{{170, -1}, {170, 7}}, {{62, -1}, {69, 10}}, {{5, 54}, {20, 61}}, {{-5, 160}, {12, 160}}},
    4,
    6};

static void build_roll_bar(Relief *relief) {
    // A strut braces it against the bulkhead.
    relief_fit(relief, shape_line((Point){11, 104}, (Point){44, 152}, 1.5f),
               (Piece){&STEEL, 4, {0, 0}, {1.5f, 1.3f}});
    relief_fit(relief, shape_line((Point){31, 133}, (Point){52, 164}, 3),
               (Piece){&SLATE, 4.5f, {0, 0}, {3, 2.4f}});
    hoop_build(relief, &ROLL_BAR);
    hoop_conduit(relief, &ROLL_BAR, 0.36f, 0.8f);
    hoop_conduit(relief, &ROLL_BAR, 1.2f, 1.5f);
    hoop_livery(relief, &ROLL_BAR, 1.58f, 1.84f);
    hoop_holes(relief, &ROLL_BAR, 2.28f, 2.78f, 4);
    hoop_collar(relief, &ROLL_BAR, 1, 0.11f);
    hoop_collar(relief, &ROLL_BAR, 2, 0.1f);
    structure_map_light(relief, (Point){9, 78}, 9);
}

// The canopy's hinge, with the lamp that shows it is locked.
static void fit_hinge(Relief *relief) {
    relief_fit(relief, POLYGON({140, -3}, {180, -3}, {180, 8}, {173, 14}, {147, 14}, {140, 8}),
               (Piece){&SLATE, 8, {0, -0.2f}, {1.2f, 1.2f}});
    hardware_bolt(relief, (Point){147, 6});
    hardware_bolt(relief, (Point){173, 6});
    hardware_lamp(relief, (Rect){156, 7, 8, 3}, &BLUE_LAMP);
}

static void build_bulkhead(Relief *relief) {
    const Face shoulder = {{-4, 145}, {58, 165}, {56, 170}, {-4, 152}};
    const Face shelf = {{58, 165}, {162, 173}, {162, 177}, {56, 170}};
    relief_fit(relief, POLYGON({-4, 151}, {56, 169}, {164, 176}, {164, 204}, {-4, 204}),
               (Piece){&SLATE, 9, {0, 0}, {0, 0}});
    relief_fit(relief, face_part(shelf, 0, 0, 1, 1),
               (Piece){&RIDGE_GREY, 9.5f, {0, -0.3f}, {1.2f, 0.8f}});
    relief_fit(relief, face_part(shoulder, 0, 0, 1, 1),
               (Piece){&RIDGE_GREY, 9.5f, {0.1f, -0.3f}, {1.2f, 0.8f}});
    relief_paint(relief, face_part(shoulder, 0.55f, 0, 0.75f, 1), &RIDGE_BLUE);
    relief_paint(relief, face_part(shoulder, 0.8f, 0, 0.85f, 1), &RIDGE_BLUE);
    for (int i = 0; i < 7; i++) {
        hardware_rivet(relief, face_point(shelf, 0.05f + 0.08f * i, 0.4f));
    }
}

static void fit_air_bottles(Relief *relief) {
    for (int i = 0; i < 2; i++) {
        int x = 12 + 19 * i;
        int y = 162 + 6 * i;
        relief_fit(relief, shape_box((Rect){x - 2, y - 12, 4, 7}, 0),
                   (Piece){&BRASS, 13, {0, 0}, {2, 1.5f}});
        relief_fit(relief, shape_box((Rect){x - 4, y - 14, 8, 3}, 1),
                   (Piece){&RED_PAINT, 14, {0, 0}, {1.5f, 1}});
        relief_fit(relief, shape_line((Point){x, y}, (Point){x, 210}, 7),
                   (Piece){&YELLOW_PAINT, 11, {0, 0}, {7, 5}});
        hardware_stencil(relief, x - 4, y + 3, "O2", &INK);
        relief_emboss(relief, shape_box((Rect){x - 8, 186, 16, 4}, 0), &STEEL, (Bevel){1, 0.6f});
    }
}

static void fit_transponder(Relief *relief) {
    hardware_cable(
        relief,
        (Cable){{{290, 168}, {270, 154}, {266, 182}, {240, 178}}, &ORANGE_HOSE, 2.2f, 11, 13});
    relief_fit(relief, shape_box((Rect){233, 174, 9, 8}, 1.5f),
               (Piece){&STEEL, 13, {0, 0}, {3, 2}});
    relief_fit(relief, shape_box((Rect){279, 160, 38, 44}, 2),
               (Piece){&RIDGE_GREY, 13, {0, 0}, {1.4f, 1.2f}});
    relief_paint(relief, shape_box((Rect){279, 173, 38, 3}, 0), &RIDGE_BLUE);
    hardware_stencil(relief, 283, 165, "IFF", &GUNMETAL);
    hardware_lamp(relief, (Rect){299, 166, 3, 3}, &AMBER_LAMP);
    hardware_lamp(relief, (Rect){304, 166, 3, 3}, &DEAD_LAMP);
    hardware_lamp(relief, (Rect){309, 166, 3, 3}, &RED_LAMP);
    hardware_dial(relief, (Point){290.5f, 186.5f}, 7.5f, 0.6f);
    structure_grille(relief, (Rect){302, 181, 11, 13});
}

// A guide rail of the seat, the top of its back, and a shoulder strap.
static void build_seat_side(Relief *relief) {
    const Face rail = {{115, 152}, {124, 149}, {124, 190}, {110, 190}};
    relief_fit(relief, face_part(rail, 0, 0, 1, 1),
               (Piece){&RIDGE_GREY, 11, {0, -0.2f}, {1.4f, 1.2f}});
    relief_paint(relief, face_part(rail, 0, 0, 1, 0.25f), &RED_PAINT);
    relief_fit(relief, shape_line((Point){104, 190}, (Point){140, 182}, 11),
               (Piece){&LEATHER, 12, {0, 0}, {8, 4}});
    const Face strap = {{118, 172}, {128, 171}, {127, 186}, {116, 186}};
    relief_fit(relief, face_part(strap, 0, 0, 1, 1), (Piece){&TAPE, 16, {0, -0.3f}, {1, 0.5f}});
    relief_fit(relief, shape_box((Rect){116, 177, 12, 3}, 1),
               (Piece){&BRASS, 16.5f, {0, -0.3f}, {1, 0.7f}});
}

// It curls forward round the helmet.
static void build_headrest_wing(Relief *relief) {
    relief_fit(relief, shape_grown(POLYGON({126, 157}, {134, 154}, {137, 171}, {131, 169}), 5.5f),
               (Piece){&LEATHER, 16, {0.15f, -0.15f}, {6, 4}});
    for (int i = 0; i < 5; i++) {
        relief_paint(relief, shape_box((Rect){129 + i, 155 + 4 * i, 1, 2}, 0), &THREAD);
    }
}

static void build_headrest(Relief *relief) {
    relief_fit(relief, shape_box((Rect){134, 170, 52, 20}, 2),
               (Piece){&GUNMETAL, 14, {0, -0.2f}, {1.5f, 1.2f}});
    relief_fit(relief, shape_box((Rect){132, 147, 56, 31}, 10),
               (Piece){&LEATHER, 14, {0, -0.1f}, {11, 5}});
    // The Ridge's chevrons, worn by the back of a helmet.
    for (int i = 0; i < 2; i++) {
        float y = 157 + 6 * i;
        relief_paint(
            relief,
            POLYGON({151, y + 5}, {160, y}, {169, y + 5}, {169, y + 8}, {160, y + 3}, {151, y + 8}),
            i ? &RIDGE_GREY : &RIDGE_BLUE);
    }
    relief_both_sides(relief, build_headrest_wing);
}

void astern_build(Relief *relief) {
    relief->sun = SUN;
    relief_both_sides(relief, build_roll_bar);
    fit_hinge(relief);
    relief_both_sides(relief, build_bulkhead);
    structure_grille(relief, (Rect){60, 175, 24, 5});
    fit_air_bottles(relief);
    fit_transponder(relief);
    relief_both_sides(relief, build_seat_side);
    build_headrest(relief);
    structure_glance_strip(relief, 18);
}

// Causeway's cockpit: a racer's, in red lacquer and chrome. scripts/causeway/cockpit.lua draws in
// its wells.
#include "hardware.h"
#include "sections.h"
#include "structure.h"

static const Rect LEFT_DISPLAY = {5, 155, 82, 42};
static const Rect SCOPE = {142, 2, 36, 30};
static const Rect TILE_LAMP = {124, 180, 72, 11};
static const Rect ROUTE = {108, 193, 104, 7};

static const Point BRACE_TOP = {141, 14}, BRACE_FOOT = {7, 144};

static void paint_chequer(Relief *relief, Rect rect, int size) {
    relief_paint(relief, shape_box(rect, 0), &RUBBER);
    for (int row = 0; row * size < rect.height; row++) {
        for (int x = row % 2 * size; x < rect.width; x += 2 * size) {
            relief_paint(relief, shape_box((Rect){rect.x + x, rect.y + row * size, size, size}, 0),
                         &IVORY);
        }
    }
}

static void build_window(Relief *relief) {
    relief_fit(relief, POLYGON({-4, -4}, {164, -4}, {164, 4}, {6, 4}, {6, 150}, {-4, 150}),
               (Piece){&GUNMETAL, 4, {0, 0}, {1.5f, 1.5f}});
    relief_lay(relief, POLYGON({-4, -4}, {164, -4}, {164, 3}, {4, 3}, {4, 150}, {-4, 150}),
               (Piece){&LACQUER, 5.5f, {0, -0.25f}, {1, 0.6f}});
    for (int x = 40; x < 120; x += 16) {
        hardware_rivet(relief, (Point){x, 0});
    }
    for (int y = 34; y < 124; y += 12) {
        hardware_rivet(relief, (Point){1, y});
    }
    relief_paint(relief, shape_box((Rect){0, 62, 4, 5}, 0), &IVORY);
    relief_paint(relief, shape_box((Rect){0, 74, 4, 5}, 0), &IVORY);

    relief_fit(relief, POLYGON({-3, -3}, {26, -3}, {26, 4}, {16, 5}, {7, 13}, {6, 22}, {-3, 22}),
               (Piece){&GUNMETAL, 7, {0, -0.35f}, {1.2f, 1.2f}});
    hardware_bolt(relief, (Point){21, 2});
    hardware_bolt(relief, (Point){3, 17});
    relief_emboss(relief, shape_disc((Point){6, 5}, 3.6f), &STEEL, (Bevel){1.4f, -1.2f});
    relief_paint(relief, shape_disc((Point){6, 5}, 2.3f), &VOID);
}

static Shape brace_part(float from, float to, float radius) {
    return shape_line(point_lerp(BRACE_TOP, BRACE_FOOT, from),
                      point_lerp(BRACE_TOP, BRACE_FOOT, to), radius);
}

static void fit_sleeve(Relief *relief, float from, float to, float radius, const Material *skin) {
    relief_fit(relief, brace_part(from, to, radius), (Piece){skin, 6, {0, 0}, {radius, radius}});
}

// A bare rod wherever the road can be behind it, and stouter at each end.
static void build_brace(Relief *relief) {
    relief_lay(relief, brace_part(0, 1, 1.75f), (Piece){.material = &RUBBER, .height = 4});
    relief_lay(relief, brace_part(0, 1, 1.05f), (Piece){&STEEL, 5, {0, -0.2f}, {1, 0.5f}});
    fit_sleeve(relief, 0.1f, 0.125f, 1.6f, &BRASS);
    fit_sleeve(relief, 0, 0.095f, 2.1f, &LACQUER);
    fit_sleeve(relief, 0.86f, 0.885f, 1.6f, &BRASS);
    fit_sleeve(relief, 0.89f, 1, 2.3f, &LACQUER);
    relief_fit(relief, POLYGON({-3, 128}, {6, 128}, {8, 136}, {14, 142}, {22, 148}, {-3, 148}),
               (Piece){&GUNMETAL, 8.5f, {0, -0.35f}, {1.2f, 1.2f}});
    hardware_bolt(relief, (Point){3, 133});
    hardware_bolt(relief, (Point){7, 141});
}

static void build_junction(Relief *relief) {
    relief_fit(relief,
               POLYGON({120, -3}, {200, -3}, {200, 3}, {188, 10}, {185, 22}, {181, 34}, {139, 34},
                       {135, 22}, {132, 10}, {120, 3}),
               (Piece){&LACQUER, 9, {0, -0.1f}, {1.6f, 1.4f}});
    relief_emboss(relief, shape_box(rect_grown(SCOPE, 2, 2), 1.5f), &STEEL, (Bevel){1, 0.8f});
    structure_well(relief, shape_box(SCOPE, 0), 9);
}

static void trim_junction(Relief *relief) {
    relief_paint(relief, POLYGON({126, 0}, {129, 0}, {139, 6}, {139, 8}), &IVORY);
    hardware_bolt(relief, (Point){137, 14});
}

// A pod for each display. Its lacquered cowl sweeps down the side of the dip.
static void build_pod(Relief *relief) {
    relief_fit(relief,
               POLYGON({-4, 145}, {84, 145}, {91, 147}, {95, 152}, {106, 174}, {110, 177},
                       {164, 177}, {164, 204}, {-4, 204}),
               (Piece){&LACQUER, 9, {0, 0}, {3.5f, 2.6f}});
    const Point stripe[] = {{-2, 149.5f}, {84, 149.5f}, {88.5f, 151}, {91, 154}, {103, 179}};
    for (int i = 0; i + 1 < COUNT_OF(stripe); i++) {
        relief_paint(relief, shape_line(stripe[i], stripe[i + 1], 0.6f), &IVORY);
    }
    relief_fit(relief, shape_box(rect_grown(LEFT_DISPLAY, 3, 2), 3),
               (Piece){&GUNMETAL, 12, {0, -0.2f}, {1.2f, 1.2f}});
    structure_well(relief, shape_box(LEFT_DISPLAY, 0), 11);
    relief_groove(relief, (Point){30.5f, 145}, (Point){30.5f, 151});
    hardware_rivet(relief, (Point){27, 147});
    hardware_rivet(relief, (Point){33, 147});
    hardware_rivet(relief, (Point){93, 170});
    hardware_rivet(relief, (Point){95, 176});
    structure_grille(relief, (Rect){93, 184, 8, 13});
}

static void build_sill(Relief *relief) {
    relief_fit(relief, POLYGON({108, 177}, {212, 177}, {216, 182}, {216, 204}, {104, 204}, {104, 182}),
               (Piece){&GUNMETAL, 12, {0, -0.2f}, {1.5f, 1.5f}});
    structure_well(relief, shape_box(TILE_LAMP, 0), 12);
    structure_well(relief, shape_box(ROUTE, 0), 12);
}

static void trim_sill(Relief *relief) {
    paint_chequer(relief, (Rect){109, 181, 12, 9}, 3);
}

static void cast_glow(Relief *relief, int x, Rgb color) {
    for (int step = -1; step <= 1; step++) {
        relief_glow(relief, (Glow){{x + 30 * step, 176}, 17, 40, color});
    }
}

void racer_build(Relief *relief) {
    static const SunPatch SUN[] = {{{10, 8}, 60},    {{310, 8}, 50},   {{160, 10}, 90},
                                   {{70, 146}, 70},  {{250, 146}, 60}, {{160, 176}, 80},
                                   {{70, 80}, 60},   {{250, 80}, 90},  {{0, 0}, 0}};
    relief->sun = SUN;
    relief_both_sides(relief, build_window);
    relief_both_sides(relief, build_brace);
    build_junction(relief);
    relief_both_sides(relief, trim_junction);
    relief_both_sides(relief, build_pod);
    build_sill(relief);
    relief_both_sides(relief, trim_sill);
    cast_glow(relief, 46, (Rgb){0, 6, 5});
    cast_glow(relief, CANVAS_WIDTH - 46, (Rgb){9, 5, 0});
}

// Causeway's cockpit: a racer's, in red lacquer and chrome. scripts/causeway/cockpit.lua draws in
// its wells.
#include "parts.h"
#include "plates.h"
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

// The posts and the header show a lacquered front, and a dark flank that runs away to the glass.
static void build_window(Relief *relief) {
    relief_fit(relief, shape_box((Rect){-4, -4, 170, 8}, 0),
               (Piece){&GUNMETAL, 4, {0, 0.9f}, {0, 0}});
    relief_fit(relief, shape_box((Rect){-4, 0, 10, 150}, 0),
               (Piece){&GUNMETAL, 6, {1, -0.4f}, {0, 0}});
    relief_lay(relief, POLYGON({-1, -0.5f}, {164, -0.5f}, {164, 3}, {4, 3}, {4, 150}, {-1, 150}),
               (Piece){&LACQUER, 5.5f, {0, 0}, {1.6f, 1.1f}});
    for (int x = 44; x < 120; x += 24) {
        relief_groove(relief, (Point){x + 0.5f, 0}, (Point){x + 0.5f, 3});
        hardware_rivet(relief, (Point){x + 3, 1});
    }
    for (int y = 28; y < 124; y += 12) {
        hardware_rivet(relief, (Point){1, y});
    }

    Shape gusset =
        POLYGON({-3, -3}, {24, -3}, {24, 2}, {21, 5}, {7, 5}, {7, 17}, {4, 20}, {-3, 20});
    relief_fit(relief, gusset, (Piece){&GUNMETAL, 7, {0, 0}, {1.2f, 1.2f}});
    hardware_bolt(relief, (Point){3, 2});
    hardware_bolt(relief, (Point){18, 2});
    hardware_bolt(relief, (Point){3, 14});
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
    fit_sleeve(relief, 0.14f, 0.165f, 1.6f, &BRASS);
    fit_sleeve(relief, 0, 0.135f, 2.1f, &LACQUER);
    fit_sleeve(relief, 0.81f, 0.835f, 1.6f, &BRASS);
    fit_sleeve(relief, 0.84f, 1, 2, &LACQUER);
    const Point boot = point_lerp(BRACE_TOP, BRACE_FOOT, 0.9f);
    hardware_cable(relief, (Cable){{boot, point_lerp(boot, BRACE_FOOT, 0.33f),
                                    point_lerp(boot, BRACE_FOOT, 0.67f), BRACE_FOOT},
                                   &GUNMETAL,
                                   2.8f,
                                   6,
                                   6});
    relief_fit(relief,
               POLYGON({-3, 126}, {4, 126}, {7, 129}, {7, 137}, {14, 143}, {14, 148}, {-3, 148}),
               (Piece){&GUNMETAL, 9, {0, -0.1f}, {1.2f, 1.2f}});
    hardware_bolt(relief, (Point){3, 131});
    hardware_bolt(relief, (Point){6, 141});
}

static void build_junction(Relief *relief) {
    relief_fit(relief,
               POLYGON({116, -3}, {204, -3}, {204, 3}, {190, 9}, {186, 20}, {181, 34}, {139, 34},
                       {134, 20}, {130, 9}, {116, 3}),
               (Piece){&LACQUER, 9, {0, 0}, {2.2f, 1.8f}});
    relief_fit(relief, shape_box(rect_grown(SCOPE, 2, 2), 1.5f),
               (Piece){&GUNMETAL, 11, {0, 0}, {1, 0.8f}});
    structure_well(relief, shape_box(SCOPE, 0), 10);
    relief_glow(relief, (Glow){{160, 18}, 16, 36, {1, 4, 8}});
}

static void trim_junction(Relief *relief) {
    relief_paint(relief, shape_line((Point){120, 1}, (Point){133, 6.5f}, 0.6f), &IVORY);
    relief_paint(relief, shape_line((Point){133, 6.5f}, (Point){138.5f, 21}, 0.6f), &IVORY);
    hardware_lamp(relief, (Rect){134, 1, 3, 2}, &AMBER_LAMP);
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
    paint_chequer(relief, (Rect){20, 146, 18, 6}, 2);
    hardware_knob(relief, (Point){95.5f, 177.5f}, 3, relief->mirrored ? 2.2f : -0.7f);
    hardware_rivet(relief, (Point){93, 168});
    structure_grille(relief, (Rect){93, 184, 8, 13});
}

static void build_sill(Relief *relief) {
    relief_fit(relief,
               POLYGON({108, 177}, {212, 177}, {216, 182}, {216, 204}, {104, 204}, {104, 182}),
               (Piece){&GUNMETAL, 12, {0, -0.2f}, {1.5f, 1.5f}});
    structure_well(relief, shape_box(TILE_LAMP, 0), 12);
    structure_well(relief, shape_box(ROUTE, 0), 12);
}

static void trim_sill(Relief *relief) {
    hardware_switch(relief, 109, 183, true);
    hardware_switch(relief, 114, 183, !relief->mirrored);
    hardware_lamp(relief, (Rect){119, 185, 2, 2}, relief->mirrored ? &DEAD_LAMP : &BLUE_LAMP);
}

static void cast_glow(Relief *relief, int x, Rgb color) {
    for (int step = -1; step <= 1; step++) {
        relief_glow(relief, (Glow){{x + 30 * step, 176}, 17, 40, color});
    }
}

void racer_build(Relief *relief) {
    static const SunPatch SUN[] = {{{10, 8}, 60},   {{310, 8}, 50},   {{160, 10}, 90},
                                   {{70, 146}, 70}, {{250, 146}, 60}, {{160, 176}, 80},
                                   {{70, 80}, 60},  {{250, 80}, 90},  {{0, 0}, 0}};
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

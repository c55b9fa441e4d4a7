// The bomber's cockpit. The tender built it with no place for a pilot: the girders are its work,
// and whatever is grey was bolted in afterwards.
#include "parts.h"
#include "picket/hud/cockpit_plate.h"

static void repaint_in_primer(HeightMap *map) {
    heightmap_repaint(map, &RIDGE_GREY, &PRIMER);
    heightmap_repaint(map, &RIDGE_BLUE, &YELLOW_PAINT);
    heightmap_repaint(map, &SLATE, &IRON);
}

static void add_weld(HeightMap *map, Point from, Point to) {
    int beads = (int)(hypotf(to.x - from.x, to.y - from.y) / 2);
    heightmap_paint(map, shape_line(from, to, 1.8f), &IRON);
    for (int i = 0; i <= beads; i++) {
        heightmap_emboss(map, shape_disc(point_lerp(from, to, (float)i / beads), 1.1f), &STEEL,
                         (Bevel){1, 0.5f});
    }
}

// ---- The tender's frame

static const Beam GIRDER = {
    {{{36, -14}, {54, 3}}, {{-7, 18}, {16, 30}}, {{-8, 92}, {15, 88}}, {{6, 140}, {36, 128}}},
    4,
    6};

static void build_lintel(HeightMap *map) {
    heightmap_mount(map, shape_rect(30, -4, 260, 10), (Surface){&IRON, 5, {0, 0}, {1.2f, 1}});
    part_hazard(map, (Quad){{58, 0}, {262, 0}, {262, 5}, {58, 5}}, 17);
    // The eye that it flew by, which has been unplugged.
    heightmap_mount(map, POLYGON({140, -3}, {180, -3}, {173, 10}, {147, 10}),
                    (Surface){&PRIMER, 7, {0, -0.1f}, {1.4f, 1.2f}});
    part_lamp(map, (Rect){151, 3, 18, 4}, &DEAD_LAMP);
}

static void build_girder(HeightMap *map) {
    beam_build(map, &GIRDER);
    beam_holes(map, &GIRDER, 0.25f, 0.85f, 3);
    beam_rivets(map, &GIRDER, 1.2f, 1.85f, 6);
    beam_collar(map, &GIRDER, 1, 0.14f);
    beam_collar(map, &GIRDER, 2, 0.14f);
    part_hazard(map,
                (Quad){beam_point(&GIRDER, 2.25f, 0), beam_point(&GIRDER, 2.8f, 0),
                       beam_point(&GIRDER, 2.8f, 0.66f), beam_point(&GIRDER, 2.25f, 0.66f)},
                3);
}

// One of the rams that work the torpedo clamps.
static void add_ram(HeightMap *map) {
    heightmap_mount(map, shape_line((Point){9, 40}, (Point){9, 66}, 1.8f),
                    (Surface){&STEEL, 8, {0, 0}, {1.8f, 1.8f}});
    heightmap_mount(map, shape_box((Rect){4, 58, 10, 26}, 1),
                    (Surface){&YELLOW_PAINT, 8, {0, 0}, {4.5f, 3}});
    heightmap_paint(map, shape_rect(4, 62, 10, 2), &RUBBER);
    heightmap_paint(map, shape_rect(4, 78, 10, 2), &RUBBER);
    part_bolt(map, (Point){9, 40});
    part_cable(map, (Cable){{{12, 80}, {20, 86}, {18, 104}, {30, 126}}, &GUNMETAL, 1.6f, 9, 14});
}

static void build_bulkhead(HeightMap *map) {
    heightmap_mount(map,
                    POLYGON({-4, 122}, {30, 122}, {38, 128}, {282, 128}, {290, 122}, {324, 122},
                            {324, 204}, {-4, 204}),
                    (Surface){&PRIMER, 9, {0, -0.05f}, {1.4f, 1.2f}});
    add_weld(map, (Point){0, 124}, (Point){29, 124});
}

// ---- What the fitters bolted in

// A plate from a wrecked lancer covers a hole in the right girder.
static void add_patch(HeightMap *map) {
    heightmap_mount(map, POLYGON({304, 45}, {322, 42}, {322, 76}, {305, 74}),
                    (Surface){&RIDGE_GREY, 8.5f, {0, -0.1f}, {1, 0.6f}});
    heightmap_paint(map, POLYGON({303, 62}, {322, 56}, {322, 63}, {303, 69}), &RIDGE_BLUE);
    part_bolt(map, (Point){308, 49});
    part_bolt(map, (Point){316, 71});
    add_weld(map, (Point){305, 75}, (Point){320, 77});
}

static void add_switch_box(HeightMap *map) {
    part_cable(map,
               (Cable){{{296, 108}, {299, 96}, {303, 84}, {312, 80}}, &RED_PAINT, 0.8f, 10, 0});
    part_cable(map,
               (Cable){{{303, 108}, {302, 98}, {310, 96}, {314, 82}}, &RIDGE_BLUE, 0.8f, 10, 0});
    heightmap_mount(map, POLYGON({286, 108}, {318, 105}, {320, 136}, {288, 138}),
                    (Surface){&SLATE, 12, {0, -0.15f}, {1.2f, 1.2f}});
    part_dial(map, (Point){296.5f, 116.5f}, 6.5f, 0.4f);
    for (int i = 0; i < 2; i++) {
        part_lamp(map, (Rect){306 + 6 * i, 109, 3, 2}, i ? &DEAD_LAMP : &BLUE_LAMP);
        part_switch(map, 306 + 6 * i, 114, i == 0);
    }
    heightmap_add(map, POLYGON({290, 126}, {318, 125}, {318, 134}, {290, 135}),
                  (Surface){&TAPE, 13.5f, {0, -0.1f}, {0, 0}});
    part_stencil(map, 293, 128, "GENTLY", &INK);
}

// The seat has no rails, so its harness is shackled to the frame.
static void add_harness(HeightMap *map) {
    heightmap_mount(map, POLYGON({11, 110}, {19, 112}, {8, 141}, {-3, 139}),
                    (Surface){&RIDGE_BLUE, 12, {0, 0}, {1, 0.5f}});
    heightmap_mount(map, shape_disc((Point){16, 109}, 4), (Surface){&STEEL, 13, {0, 0}, {1.5f, 1}});
    part_bolt(map, (Point){16, 109});
    heightmap_mount(map, POLYGON({4, 122}, {15, 125}, {13, 131}, {2, 128}),
                    (Surface){&STEEL, 13.5f, {0, -0.2f}, {1, 0.8f}});
    heightmap_paint(map, shape_line((Point){6, 125.5f}, (Point){11, 127}, 0.8f), &RUBBER);
    part_lamp(map, (Rect){21, 129, 5, 4}, &AMBER_LAMP);
}

// Each screen is in its own case, held to the bulkhead by straps.
static void add_screen_case(HeightMap *map) {
    const Rect screen = PLATE_TARGET_SCREEN;
    heightmap_mount(map, shape_box(rect_grown(screen, 2, 2), 1),
                    (Surface){&RIDGE_GREY, 11, {0, -0.1f}, {1, 0.8f}});
    for (int y = 157; y < 196; y += 28) {
        heightmap_mount(map, shape_box((Rect){1, y, 8, 6}, 1),
                        (Surface){&STEEL, 12, {0, 0}, {1, 0.6f}});
        part_bolt(map, (Point){4, y + 3});
    }
    part_screen_glow(map, screen);
}

// It is dark, so that the drive's red lamp shows against it.
static void build_radar_mount(HeightMap *map) {
    heightmap_mount(map, shape_rect(98, 140, 124, 64), (Surface){&IRON, 10, {0, 0.1f}, {1, 0.8f}});
    part_hazard(map, (Quad){{98, 141}, {126, 141}, {126, 148}, {98, 148}}, 3);
    part_hazard(map, (Quad){{194, 141}, {222, 141}, {222, 148}, {194, 148}}, 3);
    Point corners[8];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = point_on_circle(PLATE_RADAR, PLATE_RADAR_RADIUS + 8.5f, (i + 0.5f) * PI / 4);
    }
    heightmap_mount(map, shape_polygon(corners, COUNT_OF(corners)),
                    (Surface){&IRON, 12, {0, 0}, {1.5f, 1.5f}});
    heightmap_emboss(map, shape_disc(PLATE_RADAR, PLATE_RADAR_RADIUS + 2.4f), &YELLOW_PAINT,
                     (Bevel){1.2f, 0.8f});
    for (int i = 0; i < COUNT_OF(corners); i++) {
        part_bolt(map, point_lerp(corners[i], PLATE_RADAR, 0.09f));
    }
    for (int x = 104; x < 220; x += 112) {
        part_bolt(map, (Point){x, 153});
    }
}

void bomber_build(HeightMap *map) {
    static const SunPatch SUN[] = {{{24, 20}, 60},   {{296, 24}, 50}, {{160, 0}, 70},
                                   {{130, 132}, 90}, {{20, 108}, 40}, {{300, 118}, 40},
                                   {{0, 0}, 0}};
    map->sun = SUN;
    build_lintel(map);
    heightmap_mirror(map, build_girder);
    repaint_in_primer(map);
    add_ram(map);
    add_patch(map);
    build_bulkhead(map);
    add_harness(map);
    add_switch_box(map);
    heightmap_mirror(map, add_screen_case);
    build_radar_mount(map);
    part_instrument_wells(map);
}

// ---- The views to the side and astern

static const SunPatch GLANCE_SUN[] = {
    {{30, 30}, 70}, {{290, 30}, 70}, {{160, 0}, 80}, {{160, 170}, 130}, {{0, 0}, 0}};

static void build_post(HeightMap *map) {
    static const Beam POST = {
        {{{50, -12}, {68, 6}}, {{-4, 34}, {21, 44}}, {{-4, 180}, {21, 180}}}, 3, 6};
    beam_build(map, &POST);
    beam_holes(map, &POST, 0.25f, 0.8f, 3);
    beam_holes(map, &POST, 1.15f, 1.55f, 3);
    beam_collar(map, &POST, 1, 0.1f);
}

// A box of girders, with a plain plate across the bottom.
static void build_cage(HeightMap *map) {
    map->sun = GLANCE_SUN;
    heightmap_mount(map, shape_rect(30, -4, 260, 11), (Surface){&IRON, 5, {0, 0}, {1.2f, 1}});
    part_hazard(map, (Quad){{120, 0}, {200, 0}, {200, 6}, {120, 6}}, 7);
    heightmap_mirror(map, build_post);
    repaint_in_primer(map);
    heightmap_mount(map,
                    POLYGON({-4, 150}, {24, 150}, {46, 172}, {274, 172}, {296, 150}, {324, 150},
                            {324, 204}, {-4, 204}),
                    (Surface){&PRIMER, 9, {0, -0.05f}, {1.4f, 1.2f}});
    for (int x = 54; x < 270; x += 12) {
        part_rivet(map, (Point){x, 176});
    }
}

void bomber_side_build(HeightMap *map) {
    build_cage(map);
    // The lever that opens the torpedo clamps.
    part_hazard(map, (Quad){{272, 180}, {316, 180}, {316, 196}, {272, 196}}, 3);
    heightmap_mount(map, shape_line((Point){296, 170}, (Point){276, 134}, 2),
                    (Surface){&STEEL, 12, {0, 0}, {2, 1.6f}});
    heightmap_mount(map, shape_line((Point){270, 135}, (Point){281, 129}, 3.2f),
                    (Surface){&RED_PAINT, 13, {0, 0}, {3, 2.5f}});
    heightmap_mount(map, shape_disc((Point){297, 169}, 8),
                    (Surface){&RIDGE_GREY, 12.5f, {0, -0.2f}, {1.5f, 1.2f}});
    part_bolt(map, (Point){297, 169});
    side_seat_build(map);
    part_side_view_strip(map, 12);
}

void bomber_astern_build(HeightMap *map) {
    build_cage(map);
    // The socket where its own pilot was, and the cables that were cut to take it out.
    heightmap_mount(map, shape_box((Rect){6, 160, 34, 32}, 2),
                    (Surface){&IRON, 11, {0, -0.1f}, {1.4f, 1.2f}});
    for (int i = 0; i < 3; i++) {
        float x = 13 + 10 * i;
        part_lamp(map, (Rect){(int)x - 2, 184, 4, 3}, i == 1 ? &RED_LAMP : &DEAD_LAMP);
        part_cable(map, (Cable){{{x, 174}, {x, 160}, {x + 4, 150 + 3 * i}, {x + 16, 142 + 7 * i}},
                                i == 1 ? &YELLOW_PAINT : &GUNMETAL,
                                1.6f,
                                13,
                                0});
        heightmap_mount(map, shape_disc((Point){x + 16, 142 + 7 * i}, 1.4f),
                        (Surface){&BRASS, 15, {0, 0}, {1, 1}});
    }
    part_stencil(map, 282, 166, "NO STEP", &WHITE_PAINT);
    part_grille(map, (Rect){282, 178, 28, 15});
    astern_seat_build(map);
    part_side_view_strip(map, 18);
}

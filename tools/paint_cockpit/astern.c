// Looking back over the headrest and through the roll bar, with the ship's own tail beyond.
#include "parts.h"

static const SunPatch SUN[] = {{{44, 40}, 52},  {{276, 40}, 52},  {{156, 152}, 62},
                               {{44, 152}, 52}, {{270, 156}, 48}, {{160, 4}, 110},
                               {{4, 112}, 44},  {{316, 112}, 44}, {{0, 0}, 0}};
static const Beam ROLL_BAR = {
    {{{170, -1}, {170, 7}}, {{62, -1}, {69, 10}}, {{5, 54}, {20, 61}}, {{-5, 160}, {12, 160}}},
    4,
    6};

static void build_roll_bar(HeightMap *map) {
    // A strut braces the roll bar against the bulkhead.
    heightmap_mount(map, shape_line((Point){11, 104}, (Point){44, 152}, 1.5f),
                    (Surface){&STEEL, 4, {0, 0}, {1.5f, 1.3f}});
    heightmap_mount(map, shape_line((Point){31, 133}, (Point){52, 164}, 3),
                    (Surface){&SLATE, 4.5f, {0, 0}, {3, 2.4f}});
    beam_build(map, &ROLL_BAR);
    beam_conduit(map, &ROLL_BAR, 0.36f, 0.8f);
    beam_conduit(map, &ROLL_BAR, 1.2f, 1.5f);
    beam_stripes(map, &ROLL_BAR, 1.58f, 1.84f);
    beam_holes(map, &ROLL_BAR, 2.28f, 2.78f, 4);
    beam_collar(map, &ROLL_BAR, 1, 0.11f);
    beam_collar(map, &ROLL_BAR, 2, 0.1f);
    part_map_light(map, (Point){9, 78}, 9);
}

// The canopy's hinge, with the lamp that shows it is locked.
static void add_hinge(HeightMap *map) {
    heightmap_mount(map, POLYGON({140, -3}, {180, -3}, {180, 8}, {173, 14}, {147, 14}, {140, 8}),
                    (Surface){&SLATE, 8, {0, -0.2f}, {1.2f, 1.2f}});
    part_bolt(map, (Point){147, 6});
    part_bolt(map, (Point){173, 6});
    part_lamp(map, (Rect){156, 7, 8, 3}, &BLUE_LAMP);
}

static void build_bulkhead(HeightMap *map) {
    const Quad shoulder = {{-4, 145}, {58, 165}, {56, 170}, {-4, 152}};
    const Quad shelf = {{58, 165}, {162, 173}, {162, 177}, {56, 170}};
    heightmap_mount(map, POLYGON({-4, 151}, {56, 169}, {164, 176}, {164, 204}, {-4, 204}),
                    (Surface){&SLATE, 9, {0, 0}, {0, 0}});
    heightmap_mount(map, quad_part(shelf, 0, 0, 1, 1),
                    (Surface){&RIDGE_GREY, 9.5f, {0, -0.3f}, {1.2f, 0.8f}});
    heightmap_mount(map, quad_part(shoulder, 0, 0, 1, 1),
                    (Surface){&RIDGE_GREY, 9.5f, {0.1f, -0.3f}, {1.2f, 0.8f}});
    heightmap_paint(map, quad_part(shoulder, 0.55f, 0, 0.75f, 1), &RIDGE_BLUE);
    heightmap_paint(map, quad_part(shoulder, 0.8f, 0, 0.85f, 1), &RIDGE_BLUE);
    for (int i = 0; i < 7; i++) {
        part_rivet(map, quad_point(shelf, 0.05f + 0.08f * i, 0.4f));
    }
}

static void add_air_bottles(HeightMap *map) {
    for (int i = 0; i < 2; i++) {
        int x = 12 + 19 * i;
        int y = 162 + 6 * i;
        heightmap_mount(map, shape_rect(x - 2, y - 12, 4, 7),
                        (Surface){&BRASS, 13, {0, 0}, {2, 1.5f}});
        heightmap_mount(map, shape_box((Rect){x - 4, y - 14, 8, 3}, 1),
                        (Surface){&RED_PAINT, 14, {0, 0}, {1.5f, 1}});
        heightmap_mount(map, shape_line((Point){x, y}, (Point){x, 210}, 7),
                        (Surface){&YELLOW_PAINT, 11, {0, 0}, {7, 5}});
        part_stencil(map, x - 4, y + 3, "O2", &INK);
        heightmap_emboss(map, shape_rect(x - 8, 186, 16, 4), &STEEL, (Bevel){1, 0.6f});
    }
}

static void add_transponder(HeightMap *map) {
    part_cable(
        map, (Cable){{{290, 168}, {270, 154}, {266, 182}, {240, 178}}, &ORANGE_HOSE, 2.2f, 11, 13});
    heightmap_mount(map, shape_box((Rect){233, 174, 9, 8}, 1.5f),
                    (Surface){&STEEL, 13, {0, 0}, {3, 2}});
    heightmap_mount(map, shape_box((Rect){279, 160, 38, 44}, 2),
                    (Surface){&RIDGE_GREY, 13, {0, 0}, {1.4f, 1.2f}});
    heightmap_paint(map, shape_rect(279, 173, 38, 3), &RIDGE_BLUE);
    part_stencil(map, 283, 165, "IFF", &GUNMETAL);
    part_lamp(map, (Rect){299, 166, 3, 3}, &AMBER_LAMP);
    part_lamp(map, (Rect){304, 166, 3, 3}, &DEAD_LAMP);
    part_lamp(map, (Rect){309, 166, 3, 3}, &RED_LAMP);
    part_dial(map, (Point){290.5f, 186.5f}, 7.5f, 0.6f);
    part_grille(map, (Rect){302, 181, 11, 13});
}

// A guide rail of the seat, the top of its back, and a shoulder strap.
static void build_seat_side(HeightMap *map) {
    const Quad rail = {{115, 152}, {124, 149}, {124, 190}, {110, 190}};
    heightmap_mount(map, quad_part(rail, 0, 0, 1, 1),
                    (Surface){&RIDGE_GREY, 11, {0, -0.2f}, {1.4f, 1.2f}});
    heightmap_paint(map, quad_part(rail, 0, 0, 1, 0.25f), &RED_PAINT);
    heightmap_mount(map, shape_line((Point){104, 190}, (Point){140, 182}, 11),
                    (Surface){&LEATHER, 12, {0, 0}, {8, 4}});
    const Quad strap = {{118, 172}, {128, 171}, {127, 186}, {116, 186}};
    heightmap_mount(map, quad_part(strap, 0, 0, 1, 1), (Surface){&TAPE, 16, {0, -0.3f}, {1, 0.5f}});
    heightmap_mount(map, shape_box((Rect){116, 177, 12, 3}, 1),
                    (Surface){&BRASS, 16.5f, {0, -0.3f}, {1, 0.7f}});
}

// The side of the headrest, which curls forward round the pilot's helmet.
static void build_headrest_wing(HeightMap *map) {
    heightmap_mount(map, shape_grown(POLYGON({126, 157}, {134, 154}, {137, 171}, {131, 169}), 5.5f),
                    (Surface){&LEATHER, 16, {0.15f, -0.15f}, {6, 4}});
    for (int i = 0; i < 5; i++) {
        heightmap_paint(map, shape_rect(129 + i, 155 + 4 * i, 1, 2), &THREAD);
    }
}

static void build_headrest(HeightMap *map) {
    heightmap_mount(map, shape_box((Rect){134, 170, 52, 20}, 2),
                    (Surface){&GUNMETAL, 14, {0, -0.2f}, {1.5f, 1.2f}});
    heightmap_mount(map, shape_box((Rect){132, 147, 56, 31}, 10),
                    (Surface){&LEATHER, 14, {0, -0.1f}, {11, 5}});
    // The Ridge's chevrons.
    for (int i = 0; i < 2; i++) {
        float y = 157 + 6 * i;
        heightmap_paint(
            map,
            POLYGON({151, y + 5}, {160, y}, {169, y + 5}, {169, y + 8}, {160, y + 3}, {151, y + 8}),
            i ? &RIDGE_GREY : &RIDGE_BLUE);
    }
    heightmap_mirror(map, build_headrest_wing);
}

void astern_seat_build(HeightMap *map) {
    heightmap_mirror(map, build_seat_side);
    build_headrest(map);
}

void astern_build(HeightMap *map) {
    map->sun = SUN;
    heightmap_mirror(map, build_roll_bar);
    add_hinge(map);
    heightmap_mirror(map, build_bulkhead);
    part_grille(map, (Rect){60, 175, 24, 5});
    add_air_bottles(map);
    add_transponder(map);
    astern_seat_build(map);
    part_side_view_strip(map, 18);
}

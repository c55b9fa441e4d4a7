// Looking left, with the seat at the left of the frame and the nose off to the right. The game
// mirrors it for the other side, so nothing here is lettered.
#include "parts.h"

static const SunPatch SUN[] = {{{36, 44}, 50},  {{270, 36}, 50},  {{130, 170}, 90},
                               {{14, 110}, 56}, {{306, 108}, 36}, {{280, 142}, 48},
                               {{150, 6}, 110}, {{0, 0}, 0}};
static const Beam RAIL = {
    {{{40, 0}, {40, 11}}, {{150, -1}, {150, 8}}, {{262, 0}, {262, 11}}}, 3, 4};
static const Beam ROLL_BAR = {
    {{{42, -4}, {59, -2}}, {{13, 48}, {29, 54}}, {{7, 112}, {24, 112}}, {{14, 180}, {33, 180}}},
    4,
    6};
static const Beam BOW = {
    {{{258, -4}, {243, -2}}, {{314, 62}, {299, 68}}, {{321, 140}, {304, 140}}}, 3, 6};

static void build_rail(HeightMap *map) {
    beam_build(map, &RAIL);
    for (int x = 152; x < 180; x += 9) {
        part_rivet(map, beam_point(&RAIL, (x - 40) / 111.0f, 0.5f));
    }
    beam_conduit(map, &RAIL, 0.4f, 0.95f);
    // The handle that pulls the canopy shut.
    for (int x = 186; x < 224; x += 36) {
        heightmap_mount(map, shape_line((Point){x, 6}, (Point){x, 18}, 1.5f),
                        (Surface){&STEEL, 6, {0, 0}, {1.5f, 1.2f}});
    }
    heightmap_mount(map, shape_box((Rect){183, 17, 42, 5}, 2),
                    (Surface){&YELLOW_PAINT, 8, {0, -0.2f}, {2.5f, 1.6f}});
    for (int x = 187; x < 220; x += 7) {
        heightmap_paint(map, POLYGON({x + 3, 17}, {x + 6, 17}, {x + 3, 22}, {x, 22}), &RUBBER);
    }
    for (int x = 182; x < 220; x += 36) {
        heightmap_mount(map, shape_box((Rect){x, 3, 8, 8}, 1.5f),
                        (Surface){&SLATE, 8, {0, -0.2f}, {1.2f, 1}});
        part_bolt(map, (Point){x + 4, 7});
    }
}

static void build_beams(HeightMap *map) {
    beam_build(map, &ROLL_BAR);
    beam_stripes(map, &ROLL_BAR, 0.42f, 0.78f);
    beam_holes(map, &ROLL_BAR, 1.17f, 1.33f, 1);
    beam_rivets(map, &ROLL_BAR, 2, 2.8f, 7);
    beam_collar(map, &ROLL_BAR, 1, 0.14f);
    heightmap_mount(map, POLYGON({38, -3}, {78, -3}, {74, 11}, {58, 14}, {51, 21}, {34, 14}),
                    (Surface){&SLATE, 8, {0, -0.2f}, {1.2f, 1.2f}});
    part_bolt(map, (Point){46, 11});
    part_bolt(map, (Point){67, 5});

    beam_build(map, &BOW);
    beam_conduit(map, &BOW, 0.27f, 0.53f);
    beam_stripes(map, &BOW, 0.6f, 0.84f);
    beam_holes(map, &BOW, 1.36f, 1.8f, 3);
    beam_collar(map, &BOW, 1, 0.11f);
    heightmap_mount(map, POLYGON({232, -3}, {262, -3}, {269, 9}, {256, 18}, {249, 13}, {236, 11}),
                    (Surface){&SLATE, 8, {0, -0.2f}, {1.2f, 1.2f}});
    part_bolt(map, (Point){243, 5});
    part_bolt(map, (Point){258, 9});
    part_map_light(map, (Point){310, 83}, 9);
}

static void build_sill(HeightMap *map) {
    heightmap_mount(map,
                    POLYGON({20, 166}, {62, 174}, {176, 174}, {250, 161}, {250, 182}, {20, 182}),
                    (Surface){&RIDGE_GREY, 8, {0, -0.3f}, {1.4f, 1}});
    for (int x = 44; x < 236; x += 8) {
        part_rivet(map, (Point){x, 175});
    }
    heightmap_add(map, shape_rect(-4, 178, 328, 30), (Surface){.material = &GUNMETAL, .height = 9});
    part_padding(map, (Rect){28, 177, 216, 6}, 6, 11);
}

// The lever that locks the canopy down, lying along the sill.
static void add_latch(HeightMap *map) {
    part_hazard(map, (Quad){{202, 172}, {242, 165}, {240, 176}, {202, 176}}, 5);
    heightmap_mount(map, shape_line((Point){196, 171}, (Point){222, 158}, 1.5f),
                    (Surface){&STEEL, 12, {0, 0}, {1.5f, 1.2f}});
    heightmap_mount(map, shape_line((Point){219, 159.5f}, (Point){230, 154}, 3),
                    (Surface){&RED_PAINT, 12, {0, 0}, {3, 2.5f}});
    heightmap_mount(map, shape_disc((Point){195, 172}, 5.5f),
                    (Surface){&SLATE, 12.5f, {0, -0.2f}, {1.5f, 1.2f}});
    part_bolt(map, (Point){195, 172});
}

static void build_console(HeightMap *map) {
    const Quad lid = {{256, 140}, {324, 124}, {324, 130}, {261, 145}};
    const Quad flank = {{256, 140}, {261, 145}, {248, 184}, {240, 184}};
    part_console_case(map, flank, lid, 11, -0.5f);
    heightmap_groove(map, quad_point(lid, 0.5f, 0.1f), quad_point(lid, 0.5f, 1));
    heightmap_mount(map, POLYGON({262, 146}, {324, 131}, {324, 204}, {242, 204}),
                    (Surface){&SLATE, 11, {-0.1f, 0}, {1.2f, 1.4f}});
    part_dial(map, (Point){307.5f, 148.5f}, 9, 0.5f);
    heightmap_emboss(map, POLYGON({265, 151}, {294, 144}, {294, 163}, {260, 166}), &GUNMETAL,
                     (Bevel){1, -0.7f});
    for (int i = 0; i < 4; i++) {
        part_lamp(map, (Rect){268 + 6 * i, 153 - i, 3, 2}, i == 1 ? &DEAD_LAMP : &AMBER_LAMP);
        part_switch(map, 268 + 6 * i, 157 - i, i != 1);
    }
    for (int i = 0; i < 6; i++) {
        part_key(map, (Rect){260 + 6 * i, 172, 4, 4}, i == 5 ? &RED_PAINT : &RIDGE_GREY);
    }
    part_knob(map, (Point){303.5f, 168.5f}, 3.5f, -0.8f);
    part_lamp(map, (Rect){312, 166, 3, 3}, &BLUE_LAMP);
    part_grille(map, (Rect){280, 184, 34, 11});
}

// The case that the roll bar stands on, and the air hose that comes out from behind the seat.
static void build_air_case(HeightMap *map) {
    heightmap_mount(map, POLYGON({-4, 150}, {34, 156}, {47, 176}, {47, 204}, {-4, 204}),
                    (Surface){&SLATE, 11, {0.1f, -0.1f}, {1.4f, 1.4f}});
    part_cable(map, (Cable){{{8, 138}, {44, 146}, {24, 186}, {45, 204}}, &ORANGE_HOSE, 3, 12, 17});
}

// The wing of the headrest and the bolster at the pilot's shoulder, with her harness over it.
void side_seat_build(HeightMap *map) {
    heightmap_mount(map, shape_line((Point){2, 100}, (Point){4, 140}, 6),
                    (Surface){&GUNMETAL, 12, {0, 0}, {4, 2}});
    heightmap_mount(map, shape_line((Point){2, 84}, (Point){5, 108}, 11),
                    (Surface){&LEATHER, 13, {0, -0.3f}, {9, 6}});
    heightmap_mount(map, shape_line((Point){3, 142}, (Point){11, 210}, 16),
                    (Surface){&LEATHER, 13, {0, -0.3f}, {12, 7}});
    for (int y = 82; y < 112; y += 3) {
        heightmap_paint(map, shape_rect(6 + (y - 82) / 8, y, 1, 2), &THREAD);
    }
    const Quad strap = {{0, 127}, {7, 127}, {19, 204}, {11, 204}};
    heightmap_mount(map, quad_part(strap, 0, 0, 1, 1), (Surface){&TAPE, 20, {0, -0.3f}, {1, 0.5f}});
    heightmap_mount(map, quad_part(strap, -0.15f, 0.45f, 1.15f, 0.6f),
                    (Surface){&BRASS, 20.5f, {0, -0.3f}, {1.2f, 1}});
    heightmap_paint(map, quad_part(strap, 0.15f, 0.5f, 0.85f, 0.55f), &RUBBER);
}

void side_build(HeightMap *map) {
    map->sun = SUN;
    build_rail(map);
    build_beams(map);
    build_sill(map);
    add_latch(map);
    build_console(map);
    build_air_case(map);
    side_seat_build(map);
    part_side_view_strip(map, 12);
}

// The view ahead: the canopy frame, the side consoles, the instrument panel and the pilot's
// belongings.
#include "parts.h"
#include "picket/hud/cockpit_plate.h"

// ---- The canopy frame

// In both quads, `across` runs from the edge of the frame toward the gunsight.
static const Quad BOW = {{46, -1}, {60, -1}, {6, 53}, {-14, 53}};
static const Quad POST = {{-8, 53}, {9, 53}, {12, 112}, {-8, 112}};

// Draws the rubber seal, the side face and then the front face of a strut.
static void build_strut(HeightMap *map, Quad strut, Point flank) {
    heightmap_add(map, quad_part(strut, -0.08f, 0, 1, 1),
                  (Surface){.material = &RUBBER, .height = 4});
    heightmap_add(map, quad_part(strut, 0.5f, 0, 0.92f, 1),
                  (Surface){&RIDGE_GREY, 5.5f, flank, {0, 0}});
    heightmap_add(map, quad_part(strut, 0, -0.05f, 0.72f, 1.05f),
                  (Surface){&RIDGE_GREY, 5, {0, 0}, {1.2f, 1}});
}

static void build_bow(HeightMap *map) {
    build_strut(map, BOW, (Point){1, 0.25f});
    heightmap_paint(map, POLYGON({16, 25}, {25.5f, 32}, {18, 39.5f}, {8, 32}), &RIDGE_BLUE);
    heightmap_paint(map, POLYGON({6.5f, 33.5f}, {16.5f, 41}, {15, 42.5f}, {5, 35}), &RIDGE_BLUE);
    // A conduit runs down a channel in the upper half, under a clip.
    Shape channel = shape_line(quad_point(BOW, 0.38f, 0.1f), quad_point(BOW, 0.38f, 0.43f), 2);
    heightmap_emboss(map, channel, &GUNMETAL, (Bevel){0.01f, -0.5f});
    heightmap_emboss(map, shape_grown(channel, -1.1f), &BRASS, (Bevel){0.9f, 0.6f});
    Point clip = quad_point(BOW, 0.38f, 0.29f);
    heightmap_mount(map,
                    shape_line((Point){clip.x - 1.6f, clip.y - 1.6f},
                               (Point){clip.x + 1.6f, clip.y + 1.6f}, 1.4f),
                    (Surface){&SLATE, 6.2f, {0, -0.2f}, {1, 0.7f}});
}

// The bracket where the bow meets the overhead beam.
static void build_top_bracket(HeightMap *map) {
    heightmap_mount(map, POLYGON({50, -2}, {80, -2}, {60, 2.5f}, {54, 8}, {49, 6}),
                    (Surface){&RIDGE_GREY, 6.5f, {0.3f, 0.6f}, {0, 0}});
    heightmap_mount(map, POLYGON({44, -2}, {70, -2}, {57, 2}, {51, 8}, {42, 2}),
                    (Surface){&SLATE, 7, {0, -0.2f}, {1.2f, 1}});
    part_bolt(map, (Point){50, 3});
}

static void build_side_bracket(HeightMap *map) {
    heightmap_mount(map, POLYGON({8, 44}, {14, 46}, {11, 52}, {11, 62}, {6, 64}),
                    (Surface){&RIDGE_GREY, 7, {1.2f, 0.2f}, {0, 0}});
    heightmap_mount(map, POLYGON({1, 38}, {12, 46}, {8, 52}, {8, 64}, {-3, 64}, {-3, 42}),
                    (Surface){&SLATE, 7, {0, -0.25f}, {1.2f, 1.2f}});
    part_bolt(map, (Point){2, 44});
    part_bolt(map, (Point){6, 48});
    // A hooded map light that shines down the post.
    heightmap_add(map, shape_box((Rect){2, 61, 5, 3}, 1),
                  (Surface){&AMBER_LAMP, 8, {0, 0}, {2, 2}});
    heightmap_mount(map, POLYGON({3, 54}, {6, 54}, {8, 61}, {1, 61}),
                    (Surface){&STEEL, 8, {0, 0}, {3, 2.5f}});
    heightmap_add_light(map, (PointLight){{5, 69}, 14, 26, {9, 5, 0}});
}

static void build_side(HeightMap *map) {
    build_strut(map, POST, (Point){1.1f, 0});
    for (int y = 68; y < 104; y += 6) {
        part_rivet(map, (Point){1, y});
    }
    build_bow(map);
    build_top_bracket(map);
    build_side_bracket(map);
}

static void add_cables(HeightMap *map) {
    // The air hose loops out of the left post and down behind the console.
    part_cable(map, (Cable){{{-3, 74}, {9, 74}, {4, 100}, {22, 112}}, &ORANGE_HOSE, 2.5f, 6, 12});
    // A patch cord for the gun camera, hung between the two brackets of the right bow.
    part_cable(map, (Cable){{{272, 4}, {272, 24}, {292, 46}, {313, 47}}, &THREAD, 0.8f, 8, 0});
    heightmap_mount(map, shape_box((Rect){270, 3, 4, 5}, 1),
                    (Surface){&BRASS, 8.5f, {0, 0}, {1.5f, 1}});
}

// ---- The deck under the glass, and the side consoles

// The top of the dash, running away from the pilot to the foot of the glass.
static void build_deck(HeightMap *map) {
    const Quad deck = {{38, 129}, {96, 137}, {96, 138}, {30, 138}};
    heightmap_add(map, quad_part(deck, 0, 0, 1, 1), (Surface){&SLATE, 8.5f, {0, -0.1f}, {0, 0}});
    for (int x = 46; x < 62; x += 5) {
        heightmap_paint(map, shape_rect(x, 134, 4, 1), &VOID);
    }
    heightmap_mount(map,
                    POLYGON({34, 123}, {54, 130}, {96, 137}, {96, 139}, {53, 132.5f}, {34, 128}),
                    (Surface){&RIDGE_GREY, 8.5f, {0.1f, 0.1f}, {1.2f, 0.7f}});
    part_rivet(map, (Point){43, 127});
}

static void build_case(HeightMap *map) {
    const Quad lid = {{-2, 104}, {34, 113}, {28, 116}, {-2, 108.5f}};
    const Quad flank = {{28, 116}, {34, 113}, {45, 140}, {39, 140}};
    part_console_case(map, flank, lid, 9.5f, 0.8f);
    heightmap_groove(map, quad_point(lid, 0.5f, 0.1f), quad_point(lid, 0.46f, 1));
    heightmap_mount(map, POLYGON({-4, 109}, {27, 117}, {38, 141}, {-4, 141}),
                    (Surface){&SLATE, 9.5f, {0.1f, 0}, {1.2f, 1.4f}});
}

static void add_weapons_console(HeightMap *map) {
    heightmap_emboss(map, POLYGON({-3, 112}, {19, 117.5f}, {19, 130}, {-3, 128}), &GUNMETAL,
                     (Bevel){1, -0.7f});
    for (int i = 0; i < 3; i++) {
        Point at = {3 + 6 * i, 117 + i};
        part_lamp(map, (Rect){at.x - 1, at.y - 1, 3, 2}, i == 2 ? &DEAD_LAMP : &AMBER_LAMP);
        part_switch(map, at.x - 1, at.y + 3, i != 2);
    }
    part_key(map, (Rect){22, 121, 4, 8}, &RED_PAINT);
    heightmap_groove(map, (Point){23, 124}, (Point){25, 124});
    part_hazard(map, (Quad){{0, 131}, {32, 132}, {34, 136}, {0, 136}}, 5);
}

static void add_air_console(HeightMap *map) {
    part_dial(map, (Point){311.5f, 121.5f}, 7.5f, -0.8f);
    part_stencil(map, 295, 120, "O2", &TAPE);
    part_knob(map, (Point){291.5f, 131.5f}, 2.8f, 0.8f);
    part_lamp(map, (Rect){297, 130, 3, 2}, &BLUE_LAMP);
    for (int i = 0; i < 4; i++) {
        part_key(map, (Rect){303 + 4 * i, 131, 3, 3}, i == 3 ? &RED_PAINT : &RIDGE_GREY);
    }
}

// ---- The instrument panel

static void build_housing(HeightMap *map) {
    const Rect screen = PLATE_TARGET_SCREEN;
    heightmap_add(map, shape_rect(-4, 139, 170, 70), (Surface){.material = &GUNMETAL, .height = 9});
    heightmap_mount(map, shape_box(rect_grown(PLATE_POWER_STRIP, 3, 3), 1),
                    (Surface){&SLATE, 9.5f, {0, 0}, {1, 1}});
    Rect bezel = {-2, screen.y - 3, screen.x + screen.width + 5, screen.height + 7};
    heightmap_add(map, shape_box(bezel, 2.5f), (Surface){&SLATE, 10, {0, -0.15f}, {1, 1}});
    for (int i = 0; i < 5; i++) {
        part_key(map, (Rect){2, 157 + 7 * i, 4, 4}, &RIDGE_GREY);
    }
    for (int x = 22; x < 90; x += 12) {
        part_key(map, (Rect){x, 198, 7, 3}, &RIDGE_GREY);
    }
    part_bolt(map, (Point){4, 153});
    part_bolt(map, (Point){4, 195});
    part_rivet(map, (Point){2, 144});
    part_screen_glow(map, screen);
}

static void build_radar_rim(HeightMap *map) {
    heightmap_mount(map, shape_disc(PLATE_RADAR, PLATE_RADAR_RADIUS + 5),
                    (Surface){&GUNMETAL, 13, {0, 0}, {1.5f, 1.5f}});
    heightmap_emboss(map, shape_disc(PLATE_RADAR, PLATE_RADAR_RADIUS + 2.6f), &STEEL,
                     (Bevel){1.2f, 0.8f});
    for (int i = 0; i < 4; i++) {
        Point at = point_on_circle(PLATE_RADAR, PLATE_RADAR_RADIUS + 5.5f, PI / 4 + i * PI / 2);
        heightmap_add(map, shape_disc(at, 3.2f), (Surface){&GUNMETAL, 13.5f, {0, 0}, {1, 0.8f}});
        part_bolt(map, at);
    }
    heightmap_add_light(map, (PointLight){PLATE_RADAR, 16, 50, {0, 7, 7}});
}

static void build_pedestal(HeightMap *map) {
    heightmap_mount(map,
                    POLYGON({113, 136}, {207, 136}, {222, 144}, {222, 204}, {98, 204}, {98, 144}),
                    (Surface){&RIDGE_GREY, 12, {0, 0}, {1, 1}});
    heightmap_paint(map, shape_rect(98, 151, 124, 4), &RIDGE_BLUE);
    heightmap_paint(map, shape_box(rect_grown(PLATE_DRIVE_LAMP, 2, 2), 1), &GUNMETAL);
    build_radar_rim(map);
    part_lamp(map, (Rect){115, 145, 3, 3}, &AMBER_LAMP);
    part_lamp(map, (Rect){120, 145, 3, 3}, &DEAD_LAMP);
    part_stencil(map, 101, 145, "GEN", &GUNMETAL);
    part_knob(map, (Point){200.5f, 145.5f}, 3, 0.8f);
}

static void build_glare_shield(HeightMap *map) {
    part_padding(map, (Rect){-3, 136, 99, 6}, 3, 10.5f);
}

static void build_objective_housing(HeightMap *map) {
    const Rect row = PLATE_OBJECTIVE_ROW;
    float top = row.y - 1.4f, bottom = row.y + row.height + 2;
    float left = row.x - 8, right = CANVAS_WIDTH - left;
    heightmap_mount(map,
                    POLYGON({left + 5, top}, {right - 5, top}, {right, top + 5}, {right, bottom},
                            {left, bottom}, {left, top + 5}),
                    (Surface){&RIDGE_GREY, 12.5f, {0, 0}, {1, 1}});
    part_rivet(map, (Point){left + 3, row.y + 6});
    part_rivet(map, (Point){right - 4, row.y + 6});
}

static void build_instrument_panel(HeightMap *map) {
    heightmap_mirror(map, build_housing);
    build_pedestal(map);
    heightmap_mirror(map, build_glare_shield);
    build_objective_housing(map);
    part_instrument_wells(map);
}

// ---- The pilot's belongings: kill marks, a photograph and a note

static void paint_kill_marks(HeightMap *map) {
    for (int i = 0; i < 3; i++) {
        part_decal(map, 313, 68 + 6 * i, "..#.. ..#.. ##### #.#.#", &RED_PAINT);
    }
}

// A lighthouse on a headland, and the sun going down into the sea.
static void add_photograph(HeightMap *map) {
    enum { LEFT = 305, TOP = 89, WIDTH = 13, SKY_ROWS = 7 };
    heightmap_mount(map, POLYGON({303, 88}, {319, 87}, {320, 102}, {304, 103}),
                    (Surface){&TAPE, 10, {0, -0.5f}, {0, 0}});
    for (int row = 0; row < SKY_ROWS; row++) {
        // Each row faces the light a little more, which makes a gradient.
        heightmap_add(map, shape_rect(LEFT, TOP + row, WIDTH, 1),
                      (Surface){&DUSK, 10, {0, 0.5f - 0.27f * row}, {0, 0}});
    }
    heightmap_add(map, shape_rect(LEFT, TOP + SKY_ROWS, WIDTH, 4),
                  (Surface){.material = &RIDGE_BLUE, .height = 10});
    part_decal(map, LEFT + 8, TOP + 5, ".#. ### ... .#.", &PAPER);
    part_decal(map, LEFT, TOP + 2, "..#.. ..#.. ..#.. ####. ##### ##### ###### ###### ########",
               &INK);
    part_decal(map, LEFT + 2, TOP + 1, "#", &PAPER);
    part_tape(map, (Point){314, 85.5f}, (Point){321, 88.5f}, 10.3f);
}

static void add_note(HeightMap *map) {
    heightmap_add(map, POLYGON({206, 145}, {219, 144}, {219, 152}, {216, 155}, {207, 155}),
                  (Surface){&PAPER, 13.5f, {0, 0.15f}, {0, 0}});
    heightmap_add(map, POLYGON({216, 152}, {219, 152}, {216, 155}),
                  (Surface){&PAPER, 14, {-0.5f, -0.5f}, {0, 0}});
    part_decal(map, 208, 147,
               "#.#..##.#. ##.##..#.# .......... .##.#.###. #..#.#.... .......... .#####....",
               &THREAD);
    part_tape(map, (Point){209, 144.5f}, (Point){216, 144}, 14);
}

void ahead_build(HeightMap *map) {
    static const SunPatch SUN[] = {{{30, 26}, 42},   {{284, 26}, 46},  {{135, 138}, 75},
                                   {{26, 112}, 24},  {{288, 114}, 26}, {{60, 148}, 45},
                                   {{250, 148}, 40}, {{0, 0}, 0}};
    map->sun = SUN;
    heightmap_mirror(map, build_side);
    add_cables(map);
    heightmap_mirror(map, build_deck);
    heightmap_mirror(map, build_case);
    add_weapons_console(map);
    add_air_console(map);
    build_instrument_panel(map);
    paint_kill_marks(map);
    add_photograph(map);
    add_note(map);
}

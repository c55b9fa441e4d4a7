// The lancer's cockpit: a bubble on thin hoops, over a light panel in white enamel.
#include "parts.h"
#include "picket/hud/cockpit_plate.h"

// ---- The canopy

static void build_hoop(HeightMap *map) {
    part_cable(map, (Cable){{{17, 131}, {4, 70}, {38, 14}, {104, -4}}, &ENAMEL, 1.7f, 5, 0});
    heightmap_paint(map, POLYGON({10, 50}, {40, 60}, {36, 71}, {6, 62}), &RIDGE_BLUE);
    heightmap_paint(map, POLYGON({5, 65}, {35, 74}, {34, 77}, {4, 68}), &RIDGE_BLUE);
    // The hoop's foot is a hinge.
    heightmap_mount(map, POLYGON({12, 113}, {17, 112}, {25, 134}, {9, 136}),
                    (Surface){&RIDGE_BLUE, 7.5f, {0.1f, -0.1f}, {1.6f, 1.2f}});
    part_bolt(map, (Point){16, 124});
}

// A mirror on a stalk. It shows the lancer's own fin.
static void add_mirror(HeightMap *map) {
    heightmap_mount(map, shape_line((Point){268, 24}, (Point){263, 31}, 0.8f),
                    (Surface){&STEEL, 7, {0, 0}, {0.8f, 0.6f}});
    heightmap_mount(map, shape_line((Point){255, 32}, (Point){269, 38}, 4.4f),
                    (Surface){&ENAMEL, 8, {0, -0.1f}, {1.2f, 1}});
    heightmap_emboss(map, shape_line((Point){255, 32}, (Point){269, 38}, 3.1f), &INK,
                     (Bevel){0.5f, -0.3f});
    part_decal(map, 259, 33, "...# ..## ..## .### ######", &ENAMEL);
    part_decal(map, 255, 31, "#", &BLUE_LAMP);
}

// A brass washer on a ribbon, for luck.
static void add_charm(HeightMap *map) {
    part_cable(map, (Cable){{{300, 73}, {297, 80}, {295, 86}, {295, 93}}, &RED_PAINT, 0.7f, 8, 0});
    heightmap_mount(map, shape_disc((Point){295, 96}, 3.2f),
                    (Surface){&BRASS, 9, {0, -0.2f}, {1.2f, 0.8f}});
    heightmap_paint(map, shape_rect(294, 95, 2, 2), &RUBBER);
}

// ---- The instrument panel

// The coaming falls away to each side, so that the glass comes down past the panel's shoulders.
static void build_coaming(HeightMap *map) {
    heightmap_add(map, POLYGON({-4, 141}, {30, 132}, {162, 132}, {162, 204}, {-4, 204}),
                  (Surface){&ENAMEL, 9, {0, 0.1f}, {0, 0}});
    part_cable(map, (Cable){{{-4, 142}, {10, 134}, {22, 130}, {44, 130}}, &RIDGE_BLUE, 2.6f, 9, 0});
    const Rect screen = PLATE_TARGET_SCREEN;
    Rect pod = {screen.x - 3, PLATE_POWER_STRIP.y - 2, screen.width + 5, 59};
    heightmap_mount(map, shape_box(pod, 4), (Surface){&ENAMEL, 10.5f, {0, -0.15f}, {1.6f, 1.2f}});
    heightmap_paint(map, shape_rect(0, 150, 4, 50), &RIDGE_BLUE);
    for (int y = 156; y < 196; y += 9) {
        part_lamp(map, (Rect){1, y, 2, 3}, y == 174 ? &AMBER_LAMP : &BLUE_LAMP);
    }
    part_screen_glow(map, screen);
}

static void build_centre(HeightMap *map) {
    heightmap_mount(map, POLYGON({99, 138}, {221, 138}, {221, 204}, {99, 204}),
                    (Surface){&RIDGE_BLUE, 12, {0, -0.1f}, {1.4f, 1}});
    for (int side = -1; side <= 1; side += 2) { // the squadron's chevron
        heightmap_paint(map,
                        POLYGON({160 + side * 61, 141}, {160 + side * 61, 145},
                                {160 + side * 20, 158}, {160 + side * 20, 154}),
                        &ENAMEL);
    }
    heightmap_paint(map, shape_box(rect_grown(PLATE_DRIVE_LAMP, 2, 2), 2), &ENAMEL);
    heightmap_mount(map, shape_disc(PLATE_RADAR, PLATE_RADAR_RADIUS + 3.6f),
                    (Surface){&ENAMEL, 13, {0, 0}, {1.8f, 1.5f}});
    for (int i = 0; i < 12; i++) {
        Point at = point_on_circle(PLATE_RADAR, PLATE_RADAR_RADIUS + 2.4f, i * PI / 6);
        heightmap_paint(map, shape_disc(at, 0.9f), i == 0 ? &RED_PAINT : &SLATE);
    }
    part_knob(map, (Point){105.5f, 151.5f}, 2.8f, -0.8f);
    part_knob(map, (Point){214.5f, 151.5f}, 2.8f, 0.5f);
    part_lamp(map, (Rect){118, 142, 4, 2}, &AMBER_LAMP);
    part_lamp(map, (Rect){198, 142, 4, 2}, &DEAD_LAMP);
}

static void build_brow(HeightMap *map) {
    heightmap_mount(map, shape_box(rect_grown(PLATE_OBJECTIVE_ROW, 7, 1), 5),
                    (Surface){&ENAMEL, 12.5f, {0, -0.1f}, {1.4f, 1}});
    part_lamp(map, (Rect){33, 133, 2, 3}, &BLUE_LAMP);
    part_lamp(map, (Rect){285, 133, 2, 3}, &BLUE_LAMP);
}

// The burner's pressure, in a pod on the coaming.
static void add_gauge(HeightMap *map) {
    heightmap_mount(map, shape_disc((Point){34, 121}, 9),
                    (Surface){&ENAMEL, 9, {0, 0}, {1.5f, 1.2f}});
    part_dial(map, (Point){34, 121}, 6.8f, 0.9f);
}

void lancer_build(HeightMap *map) {
    static const SunPatch SUN[] = {{{40, 40}, 120}, {{280, 50}, 100}, {{150, 130}, 110},
                                   {{40, 140}, 70}, {{270, 140}, 60}, {{0, 0}, 0}};
    map->sun = SUN;
    heightmap_mirror(map, build_hoop);
    add_mirror(map);
    add_charm(map);
    add_gauge(map);
    heightmap_mirror(map, build_coaming);
    build_centre(map);
    build_brow(map);
    part_instrument_wells(map);
}

// ---- The views to the side and astern

static const SunPatch GLANCE_SUN[] = {{{160, 100}, 420}, {{0, 0}, 0}};

void lancer_side_build(HeightMap *map) {
    map->sun = GLANCE_SUN;
    part_cable(map, (Cable){{{296, 164}, {322, 90}, {290, 20}, {232, -4}}, &ENAMEL, 2, 5, 0});
    heightmap_paint(map, POLYGON({285, 64}, {315, 52}, {318, 65}, {288, 76}), &RIDGE_BLUE);
    part_cable(map, (Cable){{{26, 176}, {4, 96}, {18, 26}, {66, -4}}, &ENAMEL, 2.6f, 5, 0});
    heightmap_mount(
        map,
        POLYGON({-4, 168}, {70, 174}, {200, 174}, {270, 166}, {324, 150}, {324, 204}, {-4, 204}),
        (Surface){&ENAMEL, 9, {0, 0.1f}, {1.4f, 1}});
    part_cable(map,
               (Cable){{{20, 171}, {130, 178}, {250, 178}, {324, 149}}, &RIDGE_BLUE, 2.6f, 9, 0});
    // The throttle, which is always found fully open.
    heightmap_mount(map, shape_line((Point){284, 190}, (Point){312, 182}, 2),
                    (Surface){&RUBBER, 10, {0, 0}, {0, 0}});
    heightmap_mount(map, shape_line((Point){307, 183}, (Point){311, 168}, 1.4f),
                    (Surface){&STEEL, 13, {0, 0}, {1.4f, 1.2f}});
    heightmap_mount(map, shape_disc((Point){311, 166}, 4.5f),
                    (Surface){&RED_PAINT, 13, {0, 0}, {4, 3}});
    side_seat_build(map);
    heightmap_repaint(map, &LEATHER, &SLATE);
    part_side_view_strip(map, 12);
}

static void build_rear_hoop(HeightMap *map) {
    part_cable(map, (Cable){{{14, 170}, {-4, 80}, {36, 10}, {120, -4}}, &ENAMEL, 2.6f, 5, 0});
    heightmap_paint(map, POLYGON({5, 56}, {40, 66}, {36, 77}, {1, 68}), &RIDGE_BLUE);
    heightmap_add(map, POLYGON({-4, 160}, {60, 174}, {162, 174}, {162, 204}, {-4, 204}),
                  (Surface){&ENAMEL, 9, {0, 0.1f}, {0, 0}});
    part_cable(map,
               (Cable){{{-4, 158}, {30, 170}, {70, 175}, {130, 175}}, &RIDGE_BLUE, 2.6f, 9, 0});
    part_grille(map, (Rect){10, 182, 26, 11});
}

void lancer_astern_build(HeightMap *map) {
    map->sun = GLANCE_SUN;
    heightmap_mirror(map, build_rear_hoop);
    astern_seat_build(map);
    heightmap_repaint(map, &LEATHER, &SLATE);
    part_side_view_strip(map, 18);
}

// Causeway's cockpit: a racer's, in red lacquer and chrome. scripts/causeway/driver_view.lua draws
// in its instrument wells.
#include "parts.h"

static const Rect LEFT_DISPLAY = {5, 155, 82, 42};
static const Rect SCOPE = {142, 2, 36, 30};
static const Rect TILE_LAMP = {124, 180, 72, 11};
static const Rect ROUTE = {108, 193, 104, 7};

static const Point BRACE_TOP = {141, 14}, BRACE_FOOT = {7, 144};

static void paint_chequer(HeightMap *map, Rect rect, int size) {
    heightmap_paint(map, shape_box(rect, 0), &RUBBER);
    for (int row = 0; row * size < rect.height; row++) {
        for (int x = row % 2 * size; x < rect.width; x += 2 * size) {
            heightmap_paint(map, shape_rect(rect.x + x, rect.y + row * size, size, size), &IVORY);
        }
    }
}

// The window's posts and top bar have a lacquered front and a dark side.
static void build_window(HeightMap *map) {
    heightmap_mount(map, shape_rect(-4, -4, 170, 8), (Surface){&GUNMETAL, 4, {0, 0.9f}, {0, 0}});
    heightmap_mount(map, shape_rect(-4, 0, 10, 150), (Surface){&GUNMETAL, 6, {1, -0.4f}, {0, 0}});
    heightmap_add(map, POLYGON({-1, -0.5f}, {164, -0.5f}, {164, 3}, {4, 3}, {4, 150}, {-1, 150}),
                  (Surface){&LACQUER, 5.5f, {0, 0}, {1.6f, 1.1f}});
    for (int x = 44; x < 120; x += 24) {
        heightmap_groove(map, (Point){x + 0.5f, 0}, (Point){x + 0.5f, 3});
        part_rivet(map, (Point){x + 3, 1});
    }
    for (int y = 28; y < 124; y += 12) {
        part_rivet(map, (Point){1, y});
    }

    Shape gusset =
        POLYGON({-3, -3}, {24, -3}, {24, 2}, {21, 5}, {7, 5}, {7, 17}, {4, 20}, {-3, 20});
    heightmap_mount(map, gusset, (Surface){&GUNMETAL, 7, {0, 0}, {1.2f, 1.2f}});
    part_bolt(map, (Point){3, 2});
    part_bolt(map, (Point){18, 2});
    part_bolt(map, (Point){3, 14});
}

static Shape brace_part(float from, float to, float radius) {
    return shape_line(point_lerp(BRACE_TOP, BRACE_FOOT, from),
                      point_lerp(BRACE_TOP, BRACE_FOOT, to), radius);
}

static void add_sleeve(HeightMap *map, float from, float to, float radius,
                       const Material *material) {
    heightmap_mount(map, brace_part(from, to, radius),
                    (Surface){material, 6, {0, 0}, {radius, radius}});
}

// The brace is thin where it could hide the road, and thicker at each end.
static void build_brace(HeightMap *map) {
    heightmap_add(map, brace_part(0, 1, 1.75f), (Surface){.material = &RUBBER, .height = 4});
    heightmap_add(map, brace_part(0, 1, 1.05f), (Surface){&STEEL, 5, {0, -0.2f}, {1, 0.5f}});
    add_sleeve(map, 0.14f, 0.165f, 1.6f, &BRASS);
    add_sleeve(map, 0, 0.135f, 2.1f, &LACQUER);
    add_sleeve(map, 0.81f, 0.835f, 1.6f, &BRASS);
    add_sleeve(map, 0.84f, 1, 2, &LACQUER);
    const Point boot = point_lerp(BRACE_TOP, BRACE_FOOT, 0.9f);
    Point upper = point_lerp(boot, BRACE_FOOT, 0.33f);
    Point lower = point_lerp(boot, BRACE_FOOT, 0.67f);
    part_cable(map, (Cable){{boot, upper, lower, BRACE_FOOT}, &GUNMETAL, 2.8f, 6, 6});
    heightmap_mount(
        map, POLYGON({-3, 126}, {4, 126}, {7, 129}, {7, 137}, {14, 143}, {14, 148}, {-3, 148}),
        (Surface){&GUNMETAL, 9, {0, -0.1f}, {1.2f, 1.2f}});
    part_bolt(map, (Point){3, 131});
    part_bolt(map, (Point){6, 141});
}

static void build_junction(HeightMap *map) {
    heightmap_mount(map,
                    POLYGON({116, -3}, {204, -3}, {204, 3}, {190, 9}, {186, 20}, {181, 34},
                            {139, 34}, {134, 20}, {130, 9}, {116, 3}),
                    (Surface){&LACQUER, 9, {0, 0}, {2.2f, 1.8f}});
    heightmap_mount(map, shape_box(rect_grown(SCOPE, 2, 2), 1.5f),
                    (Surface){&GUNMETAL, 11, {0, 0}, {1, 0.8f}});
    part_well(map, shape_box(SCOPE, 0), 10);
    heightmap_add_light(map, (PointLight){{160, 18}, 16, 36, {1, 4, 8}});
}

static void trim_junction(HeightMap *map) {
    heightmap_paint(map, shape_line((Point){120, 1}, (Point){133, 6.5f}, 0.6f), &IVORY);
    heightmap_paint(map, shape_line((Point){133, 6.5f}, (Point){138.5f, 21}, 0.6f), &IVORY);
    part_lamp(map, (Rect){134, 1, 3, 2}, &AMBER_LAMP);
}

// A pod for each display. Its lacquered cowl slopes down to the sill between the pods.
static void build_pod(HeightMap *map) {
    heightmap_mount(map,
                    POLYGON({-4, 145}, {84, 145}, {91, 147}, {95, 152}, {106, 174}, {110, 177},
                            {164, 177}, {164, 204}, {-4, 204}),
                    (Surface){&LACQUER, 9, {0, 0}, {3.5f, 2.6f}});
    const Point stripe[] = {{-2, 149.5f}, {84, 149.5f}, {88.5f, 151}, {91, 154}, {103, 179}};
    for (int i = 0; i + 1 < COUNT_OF(stripe); i++) {
        heightmap_paint(map, shape_line(stripe[i], stripe[i + 1], 0.6f), &IVORY);
    }
    heightmap_mount(map, shape_box(rect_grown(LEFT_DISPLAY, 3, 2), 3),
                    (Surface){&GUNMETAL, 12, {0, -0.2f}, {1.2f, 1.2f}});
    part_well(map, shape_box(LEFT_DISPLAY, 0), 11);
    paint_chequer(map, (Rect){20, 146, 18, 6}, 2);
    part_knob(map, (Point){95.5f, 177.5f}, 3, map->mirrored ? 2.2f : -0.7f);
    part_rivet(map, (Point){93, 168});
    part_grille(map, (Rect){93, 184, 8, 13});
}

static void build_sill(HeightMap *map) {
    heightmap_mount(map,
                    POLYGON({108, 177}, {212, 177}, {216, 182}, {216, 204}, {104, 204}, {104, 182}),
                    (Surface){&GUNMETAL, 12, {0, -0.2f}, {1.5f, 1.5f}});
    part_well(map, shape_box(TILE_LAMP, 0), 12);
    part_well(map, shape_box(ROUTE, 0), 12);
}

static void trim_sill(HeightMap *map) {
    part_switch(map, 109, 183, true);
    part_switch(map, 114, 183, !map->mirrored);
    part_lamp(map, (Rect){119, 185, 2, 2}, map->mirrored ? &DEAD_LAMP : &BLUE_LAMP);
}

static void add_display_light(HeightMap *map, int x, Rgb color) {
    for (int step = -1; step <= 1; step++) {
        heightmap_add_light(map, (PointLight){{x + 30 * step, 176}, 17, 40, color});
    }
}

void racer_build(HeightMap *map) {
    static const SunPatch SUN[] = {{{10, 8}, 60},   {{310, 8}, 50},   {{160, 10}, 90},
                                   {{70, 146}, 70}, {{250, 146}, 60}, {{160, 176}, 80},
                                   {{70, 80}, 60},  {{250, 80}, 90},  {{0, 0}, 0}};
    map->sun = SUN;
    heightmap_mirror(map, build_window);
    heightmap_mirror(map, build_brace);
    build_junction(map);
    heightmap_mirror(map, trim_junction);
    heightmap_mirror(map, build_pod);
    build_sill(map);
    heightmap_mirror(map, trim_sill);
    add_display_light(map, 46, (Rgb){0, 6, 5});
    add_display_light(map, CANVAS_WIDTH - 46, (Rgb){9, 5, 0});
}

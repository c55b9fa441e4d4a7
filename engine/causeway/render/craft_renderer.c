#include "causeway/render/craft_renderer.h"

#include <stdlib.h>

#include "base/random.h"

enum { WHITE = 0xeef, RED = 0xe22, DARK = 0x334, GLASS = 0x3ce, GHOST = 0xcf0, OUTLINE = 0x112 };

typedef struct Panel {
    Pixel color;
    int count;
    Vec3 corners[4];
} Panel;

// The right half, in hundredths of a lane. The eye is always behind and above it.
static const Panel HALF[] = {
    {RED, 4, {{8, 8, 18}, {30, 5, -14}, {30, 5, -26}, {8, 8, -22}}},        // wing
    {DARK, 4, {{30, 5, -26}, {8, 8, -22}, {8, 4, -22}, {30, 3, -26}}},      // its trailing edge
    {WHITE, 4, {{29, 4, -10}, {31, 17, -22}, {31, 17, -31}, {29, 4, -27}}}, // fin
    {WHITE, 4, {{0, 9, 42}, {4, 7, 40}, {10, 8, 8}, {0, 15, 10}}},          // nose
    {WHITE, 4, {{0, 15, 10}, {10, 8, 8}, {10, 9, -24}, {0, 17, -24}}},      // back
    {GLASS, 3, {{0, 14, 22}, {6, 14, 2}, {0, 23, 2}}},                      // canopy
    {GLASS, 3, {{0, 23, 2}, {6, 14, 2}, {0, 18, -14}}},                     //
    {WHITE, 4, {{7, 15, -6}, {15, 13, -8}, {16, 13, -30}, {5, 16, -30}}},   // engine
    {DARK, 4, {{5, 16, -30}, {16, 13, -30}, {16, 4, -30}, {3, 4, -30}}},    // its nozzle
    {DARK, 4, {{0, 17, -25}, {5, 16, -30}, {3, 4, -30}, {0, 4, -25}}},      // tail
};
static const Vec3 NOZZLE = {10, 9, -31};
static const Point SHADOW[] = {{0, 36}, {30, -12}, {30, -28}, {-30, -28}, {-30, -12}};

static const Vec3 SUN = {-0.45f, 0.8f, -0.4f};
static const float GHOST_COVER = 0.7f, GHOST_GLOW = 0.8f;
static const float WRECK_SECONDS = 0.7f;

typedef struct Placed {
    Panel face;
    float distance;
} Placed;

static Vec3 on_road(Vec3 at, Vec3 hundredths) {
    return vec_add(
        at, vec_mul(hundredths, vec3(0.01f, 0.01f / BLOCK_DRAWN_HEIGHT, 0.01f / ROW_DRAWN_LENGTH)));
}

static int farthest_first(const void *one, const void *other) {
    float gap = ((const Placed *)other)->distance - ((const Placed *)one)->distance;
    return (gap > 0) - (gap < 0);
}

static Vec3 middle_of(const Panel *face) {
    Vec3 sum = {0};
    for (int i = 0; i < face->count; i++) {
        sum = vec_add(sum, face->corners[i]);
    }
    return vec_scale(sum, 1.0f / face->count);
}

// A face of a wreck tumbles away on its own.
static void fling(Panel *face, Random *random, float seconds) {
    Vec3 middle = middle_of(face);
    Basis tumbled = basis_from_angles(vec_scale(random_vector(random, 6, 14), seconds));
    Vec3 way = vec_add(vec_mul(middle, vec3(9, 14, 3)), random_vector(random, 60, 150));
    way.y += 120 - 380 * seconds;
    for (int i = 0; i < face->count; i++) {
        Vec3 turned = basis_to_world(tumbled, vec_sub(face->corners[i], middle));
        face->corners[i] = vec_add_scaled(vec_add_scaled(middle, turned, 0.7f), way, seconds);
    }
}

// Mirrored, turned, lit and put on the road.
static Placed place_face(const CraftVisual *visual, Vec3 at, Basis basis, int index) {
    Panel face = HALF[index / 2];
    Vec3 middle = middle_of(&face);
    for (int i = 0; i < face.count; i++) {
        face.corners[i].x *= index % 2 ? -1 : 1;
        face.corners[i] = basis_to_world(basis, face.corners[i]);
    }
    if (visual->wreck_seconds > 0) {
        Random random = random_stream((uint64_t)visual->position.z * 64 + index, "wreck");
        fling(&face, &random, visual->wreck_seconds);
    }
    Vec3 normal = vec_normalize(corners_area_normal(face.corners, face.count));
    Rgb lit = rgb_scale(rgb_of(face.color), 0.5f + 0.55f * fabsf(vec_dot(normal, SUN)));
    face.color = rgb_round(rgb_lerp(lit, rgb_of(GHOST), visual->is_ghost ? GHOST_GLOW : 0));
    for (int i = 0; i < face.count; i++) {
        face.corners[i] = on_road(at, face.corners[i]);
    }
    return (Placed){face, middle.z / 2 - middle.y};
}

// It has a dark outline, to stand out from a road of any colour.
static void draw_body(const CraftVisual *visual, const RoadCamera *camera, Vec3 at, Basis basis) {
    static const Point NUDGES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Placed placed[2 * COUNT_OF(HALF)];
    for (int i = 0; i < COUNT_OF(placed); i++) {
        placed[i] = place_face(visual, at, basis, i);
        for (int way = 0; way < COUNT_OF(NUDGES); way++) {
            RoadCamera nudged = *camera;
            nudged.projection.centre.x += NUDGES[way].x;
            nudged.projection.centre.y += NUDGES[way].y;
            road_camera_polygon(&nudged, placed[i].face.corners, placed[i].face.count,
                                rgb_of(OUTLINE));
        }
    }
    qsort(placed, COUNT_OF(placed), sizeof *placed, farthest_first);
    for (int i = 0; i < COUNT_OF(placed); i++) {
        const Panel *face = &placed[i].face;
        road_camera_polygon(camera, face->corners, face->count, rgb_of(face->color));
    }
}

static void draw_flames(const CraftVisual *visual, const RoadCamera *camera, Vec3 at, Basis basis,
                        double seconds) {
    float flame = visual->flame * (1 + 0.15f * (float)sin(seconds * 97));
    Rgb color = visual->flame > 1 ? (Rgb){8, 10, 20} : (Rgb){17, 8, 1};
    for (int way = -1; way <= 1 && flame > 0; way += 2) {
        for (int puff = 0; puff < 3; puff++) {
            Vec3 behind = {way * NOZZLE.x, NOZZLE.y, NOZZLE.z - puff * flame * 9};
            ScreenPoint seen =
                road_camera_project(camera, on_road(at, basis_to_world(basis, behind)));
            float radius = seen.scale * (0.06f + 0.07f * flame) * (1 - 0.2f * puff);
            canvas_glow(camera->canvas, seen.at, radius, color);
            if (puff == 0) {
                canvas_disc(camera->canvas, seen.at, radius / 3, 0xffc, 1);
            }
        }
    }
}

static void draw_blast(const CraftVisual *visual, const RoadCamera *camera, Vec3 at) {
    static const Rgb COOLING[] = {{15, 15, 14}, {15, 13, 3}, {15, 6, 1}, {8, 1, 1}, {2, 2, 3}};
    enum { BALLS = 14 };
    float age = minf(visual->wreck_seconds / WRECK_SECONDS, 1);
    Random random = random_stream((uint64_t)visual->position.z, "blast");
    for (int i = 0; i < BALLS; i++) {
        float lateness = (float)i / BALLS; // the last are innermost, and stay hot longest
        Vec3 out = vec_scale(random_direction(&random), (75 - 60 * lateness) * sqrtf(age));
        out.y = fabsf(out.y) + 10 + 30 * age;
        ScreenPoint seen = road_camera_project(camera, on_road(at, out));
        Rgb color = rgb_gradient(COOLING, COUNT_OF(COOLING), age * (1.7f - lateness));
        canvas_disc(camera->canvas, seen.at, seen.scale * (0.12f + 0.16f * sqrtf(age)),
                    rgb_round(color), ramp(age, 1, 0.45f));
    }
    ScreenPoint seen = road_camera_project(camera, on_road(at, vec3(0, 15, 0)));
    canvas_glow(camera->canvas, seen.at, seen.scale * 1.3f, rgb_scale((Rgb){14, 8, 2}, 1 - age));
}

void craft_draw(const CraftVisual *visual, const RoadCamera *camera, Vec3 at, double seconds) {
    RoadCamera own = *camera;
    own.cutout_radius = 0;
    if (visual->is_ghost) {
        // Near by it must not hide the craft. Far off it has too few pixels to spare any.
        own.alpha *= ramp(at.z, 2, 3.3f) * lerpf(GHOST_COVER, 1, ramp(at.z, 4.5f, 6.5f));
        own.haziness = 0;
    }
    Basis basis = basis_from_angles(vec3(visual->pitch, visual->yaw, visual->roll));
    if (visual->wreck_seconds > 0) {
        draw_blast(visual, &own, at);
        own.alpha *= ramp(visual->wreck_seconds, WRECK_SECONDS, WRECK_SECONDS * 0.7f);
    }
    draw_body(visual, &own, at, basis);
    if (visual->wreck_seconds == 0) {
        draw_flames(visual, &own, at, basis, seconds);
    }
}

void craft_draw_shadow(const RoadCamera *camera, Vec3 at, Vec3 tile) {
    Polygon shadow = {.count = COUNT_OF(SHADOW)};
    for (int i = 0; i < shadow.count; i++) {
        shadow.corners[i] = on_road(vec3(at.x, tile.y, at.z), vec3(SHADOW[i].x, 0, SHADOW[i].y));
    }
    const Plane sides[] = {{{1, 0, 0}, tile.x},
                           {{-1, 0, 0}, -tile.x - 1},
                           {{0, 0, 1}, tile.z},
                           {{0, 0, -1}, -tile.z - 1}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        polygon_clip(&shadow, sides[i], 0);
    }
    road_camera_shadow(camera, shadow.corners, shadow.count);
}

#include "causeway/render/craft_renderer.h"

#include <stdlib.h>

#include "base/random.h"

enum { WHITE = 0xeef, RED = 0xe22, DARK = 0x334, GLASS = 0x3ce, GHOST = 0xcf0, OUTLINE = 0x112 };

typedef struct CraftFace {
    Pixel color;
    int count;
    Vec3 corners[4];
} CraftFace;

// The right half of the model, in hundredths of a lane. It is only seen from behind and above.
static const CraftFace HALF_MODEL[] = {
    {RED, 4, {{8, 8, 18}, {30, 5, -14}, {30, 5, -26}, {8, 8, -22}}},        // wing
    {DARK, 4, {{30, 5, -26}, {8, 8, -22}, {8, 4, -22}, {30, 3, -26}}},      // trailing edge
    {WHITE, 4, {{29, 4, -10}, {31, 17, -22}, {31, 17, -31}, {29, 4, -27}}}, // fin
    {WHITE, 4, {{0, 9, 42}, {4, 7, 40}, {10, 8, 8}, {0, 15, 10}}},          // nose
    {WHITE, 4, {{0, 15, 10}, {10, 8, 8}, {10, 9, -24}, {0, 17, -24}}},      // back
    {GLASS, 3, {{0, 14, 22}, {6, 14, 2}, {0, 23, 2}}},                      // canopy
    {GLASS, 3, {{0, 23, 2}, {6, 14, 2}, {0, 18, -14}}},                     //
    {WHITE, 4, {{7, 15, -6}, {15, 13, -8}, {16, 13, -30}, {5, 16, -30}}},   // engine
    {DARK, 4, {{5, 16, -30}, {16, 13, -30}, {16, 4, -30}, {3, 4, -30}}},    // nozzle
    {DARK, 4, {{0, 17, -25}, {5, 16, -30}, {3, 4, -30}, {0, 4, -25}}},      // tail
};
static const Vec3 NOZZLE = {10, 9, -31};
static const Point SHADOW[] = {{0, 36}, {30, -12}, {30, -28}, {-30, -28}, {-30, -12}};

static const Vec3 SUN = {-0.45f, 0.8f, -0.4f};
static const float GHOST_ALPHA = 0.7f, GHOST_TINT = 0.8f;
static const float WRECK_SECONDS = 0.7f;

typedef struct SortedFace {
    CraftFace face;
    float distance;
    int index; // breaks ties, which each C library's qsort orders differently
} SortedFace;

static Vec3 model_to_road(Vec3 at, Vec3 offset) {
    return vec_add(
        at, vec_mul(offset, vec3(0.01f, 0.01f / BLOCK_DRAWN_HEIGHT, 0.01f / ROW_DRAWN_LENGTH)));
}

static int farthest_first(const void *first, const void *second) {
    const SortedFace *a = first;
    const SortedFace *b = second;
    float gap = b->distance - a->distance;
    return gap != 0 ? (gap > 0) - (gap < 0) : a->index - b->index;
}

static Vec3 centroid(const CraftFace *face) {
    Vec3 sum = {0};
    for (int i = 0; i < face->count; i++) {
        sum = vec_add(sum, face->corners[i]);
    }
    return vec_scale(sum, 1.0f / face->count);
}

// Makes one face of a wreck tumble away.
static void explode_face(CraftFace *face, Random *random, float seconds) {
    Vec3 middle = centroid(face);
    Basis tumbled = basis_from_angles(vec_scale(random_vector(random, 6, 14), seconds));
    Vec3 velocity = vec_add(vec_mul(middle, vec3(9, 14, 3)), random_vector(random, 60, 150));
    velocity.y += 120 - 380 * seconds;
    for (int i = 0; i < face->count; i++) {
        Vec3 turned = basis_to_world(tumbled, vec_sub(face->corners[i], middle));
        face->corners[i] = vec_add_scaled(vec_add_scaled(middle, turned, 0.7f), velocity, seconds);
    }
}

// Mirrors, rotates, lights and positions one face.
static SortedFace transform_face(const CraftVisual *visual, Vec3 at, Basis basis, int index) {
    CraftFace face = HALF_MODEL[index / 2];
    Vec3 middle = centroid(&face);
    for (int i = 0; i < face.count; i++) {
        face.corners[i].x *= index % 2 ? -1 : 1;
        face.corners[i] = basis_to_world(basis, face.corners[i]);
    }
    if (visual->wreck_seconds > 0) {
        Random random = random_stream((uint64_t)visual->position.z * 64 + index, "wreck");
        explode_face(&face, &random, visual->wreck_seconds);
    }
    Vec3 normal = vec_normalize(corners_area_normal(face.corners, face.count));
    Rgb lit = rgb_scale(rgb_of(face.color), 0.5f + 0.55f * fabsf(vec_dot(normal, SUN)));
    face.color = rgb_round(rgb_lerp(lit, rgb_of(GHOST), visual->is_ghost ? GHOST_TINT : 0));
    for (int i = 0; i < face.count; i++) {
        face.corners[i] = model_to_road(at, face.corners[i]);
    }
    return (SortedFace){face, middle.z / 2 - middle.y, index};
}

// The dark outline keeps the craft visible on a road of any colour.
static void draw_body(const CraftVisual *visual, const RoadCamera *camera, Vec3 at, Basis basis) {
    static const Point OUTLINE_OFFSETS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    SortedFace faces[2 * COUNT_OF(HALF_MODEL)];
    for (int i = 0; i < COUNT_OF(faces); i++) {
        faces[i] = transform_face(visual, at, basis, i);
        for (int j = 0; j < COUNT_OF(OUTLINE_OFFSETS); j++) {
            RoadCamera shifted = *camera;
            shifted.projection.centre.x += OUTLINE_OFFSETS[j].x;
            shifted.projection.centre.y += OUTLINE_OFFSETS[j].y;
            road_draw_polygon(&shifted, faces[i].face.corners, faces[i].face.count,
                              rgb_of(OUTLINE));
        }
    }
    qsort(faces, COUNT_OF(faces), sizeof *faces, farthest_first);
    for (int i = 0; i < COUNT_OF(faces); i++) {
        const CraftFace *face = &faces[i].face;
        road_draw_polygon(camera, face->corners, face->count, rgb_of(face->color));
    }
}

static void draw_flames(const CraftVisual *visual, const RoadCamera *camera, Vec3 at, Basis basis,
                        double seconds) {
    float flame = visual->flame * (1 + 0.15f * (float)sin(seconds * 97));
    Rgb color = visual->flame > 1 ? (Rgb){8, 10, 20} : (Rgb){17, 8, 1};
    for (int side = -1; side <= 1 && flame > 0; side += 2) {
        for (int puff = 0; puff < 3; puff++) {
            Vec3 behind = {side * NOZZLE.x, NOZZLE.y, NOZZLE.z - puff * flame * 9};
            ScreenPoint screen =
                road_project(camera, model_to_road(at, basis_to_world(basis, behind)));
            float radius = screen.scale * (0.06f + 0.07f * flame) * (1 - 0.2f * puff);
            canvas_glow(camera->canvas, screen.at, radius, color);
            if (puff == 0) {
                canvas_disc(camera->canvas, screen.at, radius / 3, 0xffc, 1);
            }
        }
    }
}

static void draw_explosion(const CraftVisual *visual, const RoadCamera *camera, Vec3 at) {
    static const Rgb COOLING[] = {{15, 15, 14}, {15, 13, 3}, {15, 6, 1}, {8, 1, 1}, {2, 2, 3}};
    enum { FIREBALLS = 14 };
    float age = minf(visual->wreck_seconds / WRECK_SECONDS, 1);
    Random random = random_stream((uint64_t)visual->position.z, "blast");
    for (int i = 0; i < FIREBALLS; i++) {
        float inwardness = (float)i / FIREBALLS; // the inner fireballs stay hot longest
        Vec3 out = vec_scale(random_direction(&random), (75 - 60 * inwardness) * sqrtf(age));
        out.y = fabsf(out.y) + 10 + 30 * age;
        ScreenPoint screen = road_project(camera, model_to_road(at, out));
        Rgb color = rgb_gradient(COOLING, COUNT_OF(COOLING), age * (1.7f - inwardness));
        canvas_disc(camera->canvas, screen.at, screen.scale * (0.12f + 0.16f * sqrtf(age)),
                    rgb_round(color), ramp(age, 1, 0.45f));
    }
    ScreenPoint screen = road_project(camera, model_to_road(at, vec3(0, 15, 0)));
    canvas_glow(camera->canvas, screen.at, screen.scale * 1.3f,
                rgb_scale((Rgb){14, 8, 2}, 1 - age));
}

void craft_draw(const CraftVisual *visual, const RoadCamera *camera, Vec3 at, double seconds) {
    RoadCamera faded = *camera;
    faded.cutout_radius = 0;
    if (visual->is_ghost) {
        // Fade a near ghost so that it does not hide the player. Keep a distant one solid.
        faded.alpha *= ramp(at.z, 2, 3.3f) * lerpf(GHOST_ALPHA, 1, ramp(at.z, 4.5f, 6.5f));
        faded.haziness = 0;
    }
    Basis basis = basis_from_angles(vec3(visual->pitch, visual->yaw, visual->roll));
    if (visual->wreck_seconds > 0) {
        draw_explosion(visual, &faded, at);
        faded.alpha *= ramp(visual->wreck_seconds, WRECK_SECONDS, WRECK_SECONDS * 0.7f);
    }
    draw_body(visual, &faded, at, basis);
    if (visual->wreck_seconds == 0) {
        draw_flames(visual, &faded, at, basis, seconds);
    }
}

void craft_draw_shadow(const RoadCamera *camera, Vec3 at, Vec3 tile) {
    Polygon shadow = {.count = COUNT_OF(SHADOW)};
    for (int i = 0; i < shadow.count; i++) {
        shadow.corners[i] =
            model_to_road(vec3(at.x, tile.y, at.z), vec3(SHADOW[i].x, 0, SHADOW[i].y));
    }
    const Plane sides[] = {{{1, 0, 0}, tile.x},
                           {{-1, 0, 0}, -tile.x - 1},
                           {{0, 0, 1}, tile.z},
                           {{0, 0, -1}, -tile.z - 1}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        polygon_clip(&shadow, sides[i], 0);
    }
    road_draw_shadow(camera, shadow.corners, shadow.count);
}

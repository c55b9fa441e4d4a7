// Dust and wreckage that drift round the camera. None of it can be hit.
#include "picket/render/scene_objects.h"

#include "gfx/noise.h"

static const float DUST_REACH = 130;             // metres from the camera
static const float DUST_STREAK_SECONDS = 0.035f; // of travel, for the length of a speck
static const float WRECKAGE_REACH = 1100;
static const Vec3 WRECKAGE_VELOCITY = {-9, 2, -14}; // m/s
static const float WRECKAGE_CLEARANCE = 70;         // metres that it keeps from the camera

static Vec3 scatter(int index, int salt) {
    return vec3(noise_cell(index, salt, index * 7) - 0.5f,
                noise_cell(index, salt + 1, index * 7 + 1) - 0.5f,
                noise_cell(index, salt + 2, index * 7 + 2) - 0.5f);
}

// Each speck repeats in a grid of cubes. Returns the offset from the eye to the nearest copy.
static Vec3 nearest_copy(int index, Vec3 eye, float reach) {
    Vec3 cubes = vec_add_scaled(scatter(index, 0), eye, -0.5f / reach);
    return vec_scale(vec_sub(cubes, vec3(floor_int(cubes.x + 0.5f), floor_int(cubes.y + 0.5f),
                                         floor_int(cubes.z + 0.5f))),
                     2 * reach);
}

static void add_dust(DrawList *draw_list, const Environment *environment, Vec3 velocity) {
    Vec3 eye = draw_list->camera->pose.position;
    for (int i = 0; i < environment->dust_count; i++) {
        Vec3 offset = nearest_copy(i, eye, DUST_REACH);
        float nearness = ramp(vec_length(offset), DUST_REACH, DUST_REACH / 3);
        if (nearness > 0.2f) {
            Vec3 speck = vec_add(eye, offset);
            Rgb color = rgb_lerp(environment->sky.void_color, environment->dust_color,
                                 0.3f + nearness * 0.7f);
            draw_list_add_streak(
                draw_list,
                (TaperedStreak){speck, vec_add_scaled(speck, velocity, DUST_STREAK_SECONDS),
                                .color = rgb_round(color)});
        }
    }
}

static void add_wreckage(RenderContext *context, const Environment *environment) {
    Vec3 eye = context->draw_list.camera->pose.position;
    for (int i = 0; i < environment->wreckage_count; i++) {
        Vec3 offset = nearest_copy(i, vec_add_scaled(eye, WRECKAGE_VELOCITY, -context->seconds),
                                   WRECKAGE_REACH);
        float distance = vec_length(offset);
        if (distance < WRECKAGE_REACH) {
            Pose pose = {
                vec_add_scaled(eye, vec_normalize(offset), hypotf(distance, WRECKAGE_CLEARANCE)),
                basis_from_angles(vec_add_scaled(vec_scale(scatter(i, 3), 2 * PI), scatter(i, 6),
                                                 context->seconds))};
            scene_add_hull(context, environment->wreckage[i % environment->wreckage_kinds], pose,
                           0);
        }
    }
}

void dust_add(RenderContext *context, const Environment *environment, Vec3 velocity) {
    add_dust(&context->draw_list, environment, velocity);
    add_wreckage(context, environment);
}

void dust_add_with_structure(RenderContext *context, const Environment *environment) {
    if (environment->location.structure) {
        scene_add_hull(context, environment->location.structure, (Pose){.basis = BASIS_IDENTITY},
                       0);
    }
    dust_add(context, environment, vec3(0, 0, 0));
}

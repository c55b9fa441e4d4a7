#include "gfx/light.h"

static float apparent_size(PointLight point, Vec3 eye) {
    return point.reach / (point.reach + vec_distance(point.at, eye));
}

void light_add_point(SceneLighting *light, PointLight point, Vec3 eye) {
    if (light->point_count < LIGHT_MAX_POINTS) {
        light->points[light->point_count++] = point;
        return;
    }
    PointLight *smallest = light->points;
    for (PointLight *other = smallest; other < light->points + LIGHT_MAX_POINTS; other++) {
        smallest = apparent_size(*other, eye) < apparent_size(*smallest, eye) ? other : smallest;
    }
    *smallest = apparent_size(point, eye) > apparent_size(*smallest, eye) ? point : *smallest;
}

// A face has a single colour, so a face much larger than the light's reach gets little of it.
static float point_light_on(PointLight point, Vec3 centre, Vec3 normal, float radius) {
    Vec3 offset = vec_sub(point.at, centre);
    float per_reach = 1 / (point.reach + radius);
    float nearness = maxf(1 - vec_length(offset) * per_reach, 0);
    return vec_dot(offset, normal) < 0 ? 0 : nearness * nearness * point.reach * per_reach;
}

static Rgb daylight_on(const SceneLighting *light, Vec3 normal, Vec3 to_eye) {
    // Fill light favours the viewer's direction and +y, so that faces in shadow still differ.
    float fill = 0.8f + 0.3f * vec_dot(normal, to_eye) + 0.35f * normal.y;
    float sunward = maxf(0, vec_dot(normal, light->to_sun));
    // The square root brightens glancing light. The linear part keeps different slopes distinct.
    float day = lerpf(sunward, sqrtf(sunward), 0.4f);
    float gloss = ramp(vec_dot(normal, vec_normalize(vec_add(light->to_sun, to_eye))), 0.9f, 1);
    return rgb_add(rgb_scale(light->fill, fill * (1 - 0.55f * day)), light->sun,
                   day * 0.78f + gloss * 0.15f);
}

static Pixel apply_haze(const SceneLighting *light, Rgb color, bool glows, float distance) {
    float depth = light->haze_distance > 0 ? distance / light->haze_distance : 0;
    depth *= glows ? depth / 8 : depth;
    color = rgb_lerp(color, light->haze, depth / (1 + depth));
    // Rounding all three channels the same way keeps a grey from turning green or mauve.
    return rgb_round(rgb_add(color, (Rgb){1, 1, 1}, (int)(color.g + 0.5f) - color.g));
}

// Debris can be seen from either side, so each normal is first turned toward the eye.
VECTORIZED void light_shade(Pixel colors[restrict BATCH], const SceneLighting *light,
                            const ShadeBatch *batch, Vec3 eye) {
    Vec3Batch normals;
    Vec3Batch sums; // red, green and blue
    for (int i = 0; i < batch->count; i++) {
        Vec3 to_eye = vec_direction(batch_get(&batch->centre, i), eye);
        Vec3 normal = batch_get(&batch->normal, i);
        normal = vec_scale(normal, copysignf(1, vec_dot(normal, to_eye)));
        Rgb day = daylight_on(light, normal, to_eye);
        batch_set(&normals, i, normal);
        batch_set(&sums, i, vec3(day.r, day.g, day.b));
    }
    for (const PointLight *point = light->points; point < light->points + light->point_count;
         point++) {
        Vec3 color = {point->color.r, point->color.g, point->color.b};
        for (int i = 0; i < batch->count; i++) {
            float share = point_light_on(*point, batch_get(&batch->centre, i),
                                         batch_get(&normals, i), batch->radius[i]);
            batch_set(&sums, i, vec_add_scaled(batch_get(&sums, i), color, share));
        }
    }
    for (int i = 0; i < batch->count; i++) {
        Rgb base = rgb_of(batch->color[i]);
        Rgb lit = rgb_lit(base, (Rgb){sums.x[i], sums.y[i], sums.z[i]});
        colors[i] = apply_haze(light, rgb_lerp(lit, base, batch->glows[i]), batch->glows[i],
                               vec_distance(batch_get(&batch->centre, i), eye));
    }
}

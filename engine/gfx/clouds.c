#include "gfx/clouds.h"

#include "gfx/noise.h"

static const float BANK_SQUASH = 1.3f; // stretches banks along their circle
static const float SUNWARD_STEP = 0.022f;

// Domain-warped noise: other noise displaces its input, which makes it curl.
static void warped_noise(float values[BATCH], const Cloud *cloud, const Vec3 rays[BATCH],
                         float squash, float warp) {
    Vec3 pole = cloud->pole;
    Vec3 points[BATCH];
    Vec3 warp_points[2][BATCH];
    EACH_IN_BATCH(i) {
        Vec3 squashed = vec_add_scaled(rays[i], pole, vec_dot(rays[i], pole) * squash);
        Vec3 point = vec_add_scaled(vec_scale(squashed, cloud->grain), pole, 9);
        points[i] = point;
        warp_points[0][i] = vec3(point.y, point.z + 7, point.x);
        warp_points[1][i] = vec3(point.z + 3, point.x, point.y);
    }
    float push[2][BATCH];
    noise_batch(push[0], warp_points[0], 1, 2);
    noise_batch(push[1], warp_points[1], 1, 2);
    EACH_IN_BATCH(i) {
        points[i] = vec_add_scaled(points[i], vec3(push[0][i], push[1][i], 0), warp);
    }
    noise_batch(values, points, 1, 5);
}

static bool any_positive(const float values[BATCH]) {
    int count = 0;
    EACH_IN_BATCH(i) {
        count += values[i] > 0;
    }
    return count > 0;
}

// Sets 1 on the cloud's circle, falling to 0 at its width. Returns false if all are 0.
static bool find_band(float band[BATCH], const Cloud *cloud, const Vec3 rays[BATCH]) {
    float circle_cos = cloud->circle_cos;
    float circle_sin = cloud->circle_sin;
    float per_width = 1 / cloud->width;
    EACH_IN_BATCH(i) {
        float ray_cos = vec_dot(rays[i], cloud->pole);
        float ray_sin = sqrtf(maxf(1 - ray_cos * ray_cos, 0));
        bool over_90_degrees = ray_cos * circle_cos + ray_sin * circle_sin < 0;
        float off = over_90_degrees ? 1 : fabsf(ray_sin * circle_cos - ray_cos * circle_sin);
        band[i] = maxf(1 - off * per_width, 0);
    }
    return any_positive(band);
}

static void blend_glow(TexelColor colors[BATCH], const Cloud *cloud, const Vec3 rays[BATCH]) {
    float band[BATCH];
    if (!find_band(band, cloud, rays)) {
        return;
    }
    float wisps[BATCH];
    warped_noise(wisps, cloud, rays, 0, 1.8f);
    EACH_IN_BATCH(i) {
        float density = ramp(wisps[i] + band[i] * 0.35f, 0.55f, 1.1f);
        float filament = ramp(fabsf(wisps[i] - 0.58f), 0.035f, 0) * 0.14f * band[i];
        colors[i].color = rgb_add(colors[i].color, cloud->color, (density + filament) * band[i]);
    }
}

// Depth is positive inside the bank. Returns false if no ray is inside.
static bool find_depth(float depth[BATCH], const Cloud *cloud, const Vec3 rays[BATCH]) {
    float band[BATCH];
    float billows[BATCH] = {0};
    if (find_band(band, cloud, rays)) {
        warped_noise(billows, cloud, rays, BANK_SQUASH, 0.7f);
    }
    EACH_IN_BATCH(i) {
        depth[i] = billows[i] + sqrtf(band[i]) * 0.52f - 0.93f;
    }
    return any_positive(depth);
}

// A bank is lit where it thins toward the sun, and most brightly near the sun.
static void blend_bank(TexelColor colors[BATCH], const Cloud *cloud, const Vec3 rays[BATCH],
                       Vec3 to_sun) {
    float depth[BATCH];
    if (!find_depth(depth, cloud, rays)) {
        return;
    }
    Vec3 sunward[BATCH];
    EACH_IN_BATCH(i) {
        sunward[i] = vec_normalize(
            vec_add_scaled(rays[i], vec_normalize(vec_reject(to_sun, rays[i])), SUNWARD_STEP));
    }
    float sunward_depth[BATCH];
    find_depth(sunward_depth, cloud, sunward);
    EACH_IN_BATCH(i) {
        float slope =
            (depth[i] - sunward_depth[i]) / (SUNWARD_STEP * (cloud->grain + 1 / cloud->width));
        float nearness = 0.45f + 0.55f * ramp(vec_dot(rays[i], to_sun), 0.3f, 1);
        float lit =
            ramp(slope, -0.15f, 0.75f) * (0.3f + 0.7f * ramp(depth[i], 0.22f, 0)) * nearness;
        Rgb color = rgb_lerp(rgb_scale(cloud->color, 1.1f - depth[i] * 1.5f), cloud->edge, lit);
        float cover = cloud->cover * ramp(depth[i], 0, lerpf(0.25f, 0.04f, cloud->cover));
        colors[i] = (TexelColor){rgb_lerp(colors[i].color, color, cover),
                                 colors[i].transparency * (1 - cover)};
    }
}

VECTORIZED void cloud_blend(TexelColor colors[restrict BATCH], const Cloud *cloud,
                            const Vec3 rays[BATCH], Vec3 to_sun) {
    if (cloud->cover > 0) {
        blend_bank(colors, cloud, rays, to_sun);
    } else {
        blend_glow(colors, cloud, rays);
    }
}

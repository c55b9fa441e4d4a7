#include "gfx/clouds.h"

#include "gfx/noise.h"

static const float BANK_SQUASH = 1.3f; // banks are drawn out along their circle
static const float SUNWARD_STEP = 0.022f;

// Noise that has been stirred by more noise, so that it curls.
static float stirred(Vec3 point, float stir) {
    Vec3 push = {noise_at(vec3(point.y, point.z + 7, point.x), 2),
                 noise_at(vec3(point.z + 3, point.x, point.y), 2), 0};
    return noise_at(vec_along(point, push, stir), 5);
}

static float band_at(const Cloud *cloud, Vec3 ray) {
    float off = fabsf(vec_angle(ray, cloud->pole) - cloud->radius);
    return ramp(sinf(minf(off, PI / 2)), cloud->width, 0);
}

static Tint glow_over(Tint behind, const Cloud *cloud, Vec3 ray) {
    float band = band_at(cloud, ray);
    float wisps = stirred(vec_along(vec_scale(ray, cloud->grain), cloud->pole, 9), 1.8f);
    float density = ramp(wisps + band * 0.35f, 0.55f, 1.1f);
    float filament = ramp(fabsf(wisps - 0.58f), 0.035f, 0) * 0.14f * band;
    behind.color = rgb_add(behind.color, cloud->color, (density + filament) * band);
    return behind;
}

// Positive inside the bank.
static float depth_at(const Cloud *cloud, Vec3 ray) {
    Vec3 point = vec_scale(vec_along(ray, cloud->pole, vec_dot(ray, cloud->pole) * BANK_SQUASH),
                           cloud->grain);
    return stirred(vec_along(point, cloud->pole, 9), 0.7f) + sqrtf(band_at(cloud, ray)) * 0.52f -
           0.93f;
}

static Tint bank_over(Tint behind, const Cloud *cloud, Vec3 ray, Vec3 to_sun) {
    float depth = depth_at(cloud, ray);
    if (depth <= 0) {
        return behind;
    }
    // It is lit where it thins toward the sun, and most of all near it.
    Vec3 sunward = vec_unit(vec_along(ray, vec_unit(vec_across(to_sun, ray)), SUNWARD_STEP));
    float slope =
        (depth - depth_at(cloud, sunward)) / (SUNWARD_STEP * (cloud->grain + 1 / cloud->width));
    float nearness = 0.45f + 0.55f * ramp(vec_dot(ray, to_sun), 0.3f, 1);
    float lit = ramp(slope, -0.15f, 0.75f) * (0.3f + 0.7f * ramp(depth, 0.22f, 0)) * nearness;
    Rgb color = rgb_lerp(rgb_scale(cloud->color, 1.1f - depth * 1.5f), cloud->edge, lit);
    float cover = cloud->cover * ramp(depth, 0, lerpf(0.25f, 0.04f, cloud->cover));
    return (Tint){rgb_lerp(behind.color, color, cover), behind.extra * (1 - cover)};
}

Tint cloud_over(Tint behind, const Cloud *cloud, Vec3 ray, Vec3 to_sun) {
    if (band_at(cloud, ray) == 0) {
        return behind;
    }
    return cloud->cover > 0 ? bank_over(behind, cloud, ray, to_sun) : glow_over(behind, cloud, ray);
}

#include "picket/render/planet_surface.h"

#include "base/basis.h"
#include "gfx/noise.h"

static const float SEA_LEVEL = 0.5f;

static void add_towns(SurfaceSample samples[BATCH], const Vec3 points[BATCH],
                      const float heights[BATCH]) {
    float regions[BATCH];
    float towns[BATCH];
    noise_batch(regions, points, 9, 2);
    noise_batch(towns, points, 90, 1);
    EACH_IN_BATCH(i) {
        float lowland = heights[i] > SEA_LEVEL ? ramp(heights[i], SEA_LEVEL + 0.7f, SEA_LEVEL) : 0;
        samples[i].glow = ramp(towns[i] * lowland * ramp(regions[i], 0.25f, 0.6f), 0.42f, 0.8f);
    }
}

static void add_clouds(SurfaceSample samples[BATCH], const Vec3 points[BATCH],
                       const float heights[BATCH], float cloudiness) {
    Vec3 blown[BATCH];
    EACH_IN_BATCH(i) {
        blown[i] = vec3(points[i].x * 3 + 9, points[i].y * 3 + heights[i], points[i].z * 7);
    }
    float vapour[BATCH];
    noise_batch(vapour, blown, 1, 4);
    EACH_IN_BATCH(i) {
        float cloud = ramp(vapour[i] + cloudiness * 0.4f, 0.68f, 0.85f);
        samples[i] = (SurfaceSample){rgb_lerp(samples[i].color, rgb_of(EGA_WHITE), cloud),
                                     samples[i].glow * (1 - cloud * 0.7f)};
    }
}

// Cracks run from the break like meridians from a pole. They wander, and narrow with distance.
static void add_cracks(SurfaceSample samples[BATCH], const Vec3 points[BATCH],
                       Vec3 break_direction) {
    enum { CRACKS = 7 };
    Basis axes = basis_facing(break_direction);
    float wander[BATCH];
    noise_batch(wander, points, 3.5f, 3);
    EACH_IN_BATCH(i) {
        Vec3 local = basis_to_local(axes, points[i]);
        float turns = (maths_atan2(local.y, local.x) / (2 * PI) + 1) * CRACKS + wander[i] * 1.1f;
        int nearest = (int)(turns + 0.5f);
        float from_crack = fabsf(turns - nearest) * vec_length(vec3(local.x, local.y, 0));
        float remaining = ramp(local.z, -1.8f + noise_cell(nearest % CRACKS, 1, 1) * 1.2f, 0.8f);
        float depth = ramp(from_crack, 0.001f + 0.2f * remaining, 0) * minf(1, remaining * 3);
        samples[i] = (SurfaceSample){rgb_scale(samples[i].color, ramp(depth, 0.25f, 0)),
                                     ramp(depth, 0.35f, 0.9f)};
    }
}

// Each cell of a grid may hold a crater. Returns how much its slopes brighten the ground.
static float crater_at(const PlanetSurface *surface, Vec3 point, float cells) {
    Vec3 grid = vec_scale(point, cells);
    int x = noise_floor(grid.x);
    int y = noise_floor(grid.y);
    int z = noise_floor(grid.z);
    float radius = 0.2f + 0.2f * noise_cell(y, z, x);
    Vec3 offset = vec_sub(grid, vec3(x + 0.5f, y + 0.5f, z + 0.5f));
    float out = vec_length(offset) / radius;
    if (noise_cell(x, y, z) > surface->craters || out > 1.25f) {
        return 0;
    }
    float sunward = vec_dot(vec_normalize(vec_reject(offset, point)), surface->to_sun);
    return out > 1 ? sunward * 0.3f + 0.08f : -sunward * out * out * 0.7f - 0.12f;
}

static void add_craters(SurfaceSample samples[BATCH], const Vec3 points[BATCH],
                        const PlanetSurface *surface) {
    EACH_IN_BATCH(i) {
        float slopes = crater_at(surface, points[i], 2.7f) + crater_at(surface, points[i], 4.3f) +
                       crater_at(surface, points[i], 8.1f);
        samples[i].color = rgb_scale(samples[i].color, 1 + slopes);
    }
}

VECTORIZED void planet_surface_sample(SurfaceSample samples[restrict BATCH],
                                      const PlanetSurface *surface, const Vec3 points[BATCH]) {
    Vec3 squashed[BATCH];
    EACH_IN_BATCH(i) {
        squashed[i] = vec_mul(points[i], vec3(2.2f, 2.2f, lerpf(2.2f, 9, surface->bands)));
    }
    float heights[BATCH];
    noise_batch(heights, squashed, 1, 5);
    EACH_IN_BATCH(i) {
        heights[i] = ramp(heights[i], 0.2f, 0.8f);
        float latitude = points[i].z * 0.5f + 0.5f + (heights[i] - 0.5f) * 0.13f;
        samples[i] = (SurfaceSample){rgb_gradient(surface->colors.stops, surface->colors.count,
                                                  lerpf(heights[i], latitude, surface->bands)),
                                     0};
    }
    if (surface->craters > 0) {
        add_craters(samples, points, surface);
    }
    if (surface->broken) {
        add_cracks(samples, points, surface->break_direction);
        return;
    }
    if (surface->has_towns) {
        add_towns(samples, points, heights);
    }
    if (surface->clouds > 0) {
        add_clouds(samples, points, heights, surface->clouds);
    }
}

#include "view/terrain.h"

#include "base/basis.h"
#include "gfx/noise.h"

static const float SHORE = 0.5f; // the height above which there is land to settle

static float towns_at(Vec3 point, float height) {
    float lowland = height > SHORE ? ramp(height, SHORE + 0.7f, SHORE) : 0;
    float settled = ramp(noise_at(vec_scale(point, 9), 2), 0.25f, 0.6f);
    return ramp(noise_at(vec_scale(point, 90), 1) * lowland * settled, 0.42f, 0.8f);
}

// Each runs from the wound, as a meridian from a pole, and wanders and narrows as it goes.
static float cracks_at(const Terrain *terrain, Vec3 point) {
    enum { CRACKS = 7 };
    Vec3 local = basis_to_local(basis_facing(terrain->wound), point);
    float wander = noise_at(vec_scale(point, 3.5f), 3) * 1.1f;
    float turns = (atan2f(local.y, local.x) / (2 * PI) + 1) * CRACKS + wander;
    float from_crack = fabsf(turns - roundf(turns)) * hypotf(local.x, local.y);
    float left = ramp(local.z, -1.8f + noise_cell((int)roundf(turns) % CRACKS, 1, 1) * 1.2f, 0.8f);
    return ramp(from_crack, 0.001f + 0.2f * left, 0) * minf(1, left * 3);
}

// Each cell of a grid may hold one. Returns how much brighter its slopes make the ground.
static float crater_at(const Terrain *terrain, Vec3 point, float cells) {
    Vec3 grid = vec_scale(point, cells);
    int x = (int)floorf(grid.x);
    int y = (int)floorf(grid.y);
    int z = (int)floorf(grid.z);
    float radius = 0.2f + 0.2f * noise_cell(y, z, x);
    Vec3 offset = vec_sub(grid, vec3(x + 0.5f, y + 0.5f, z + 0.5f));
    float out = vec_length(offset) / radius;
    if (noise_cell(x, y, z) > terrain->craters || out > 1.25f) {
        return 0;
    }
    float sunward = vec_dot(vec_unit(vec_across(offset, point)), terrain->to_sun);
    return out > 1 ? sunward * 0.3f + 0.08f : -sunward * out * out * 0.7f - 0.12f;
}

static Tint paint_ground(const void *subject, Vec3 point) {
    const Terrain *terrain = subject;
    Vec3 squashed = {point.x * 2.2f, point.y * 2.2f, point.z * lerpf(2.2f, 9, terrain->bands)};
    float height = ramp(noise_at(squashed, 5), 0.2f, 0.8f);
    float latitude = point.z * 0.5f + 0.5f + (height - 0.5f) * 0.13f;
    Rgb color = rgb_gradient(terrain->colors.stops, terrain->colors.count,
                             lerpf(height, latitude, terrain->bands));
    color = rgb_scale(color, 1 + crater_at(terrain, point, 2.7f) + crater_at(terrain, point, 4.3f) +
                                 crater_at(terrain, point, 8.1f));
    if (terrain->broken) {
        float crack = cracks_at(terrain, point);
        return (Tint){rgb_scale(color, ramp(crack, 0.25f, 0)), ramp(crack, 0.35f, 0.9f)};
    }
    float cloud = 0;
    if (terrain->clouds > 0) {
        float vapour = noise_at(vec3(point.x * 3 + 9, point.y * 3 + height, point.z * 7), 4);
        cloud = ramp(vapour + terrain->clouds * 0.4f, 0.68f, 0.85f);
    }
    return (Tint){rgb_lerp(color, rgb_of(EGA_WHITE), cloud),
                  towns_at(point, height) * (1 - cloud * 0.7f)};
}

Tint terrain_at(const Terrain *terrain, Vec3 point) {
    return cube_map_at(terrain->map, point, paint_ground, terrain);
}

// Noise is too slow to work out for every pixel of every frame, so it is kept in a cube map. Each
// texel is made the first time that it is seen, so a planet that is never drawn costs nothing.
#include "view/terrain.h"

#include <stdbool.h>

#include "gfx/noise.h"

enum { FACES = 6, SIDE = 256, STEPS = 16 }; // STEPS to each of a pixel's levels
static const float SHORE = 0.5f;            // the height above which there is land to settle

typedef struct Texel {
    uint8_t r, g, b;
    uint8_t towns : 7, made : 1;
} Texel;

Terrain terrain_new(Arena *arena, Gradient colors, float bands, float clouds) {
    return (Terrain){colors, bands, clouds, ARENA_NEW(arena, Texel, FACES * SIDE * SIDE)};
}

static float towns_at(Vec3 point, float height) {
    float lowland = height > SHORE ? ramp(height, SHORE + 0.7f, SHORE) : 0;
    float settled = ramp(noise_at(vec_scale(point, 9), 2), 0.25f, 0.6f);
    return ramp(noise_at(vec_scale(point, 70), 1) * lowland * settled, 0.42f, 0.8f);
}

static Texel make_texel(const Terrain *terrain, Vec3 point) {
    Vec3 squashed = {point.x * 2.2f, point.y * 2.2f, point.z * lerpf(2.2f, 9, terrain->bands)};
    float height = ramp(noise_at(squashed, 4), 0.2f, 0.8f);
    float latitude = point.z * 0.5f + 0.5f + (height - 0.5f) * 0.13f;
    Rgb color = rgb_gradient(terrain->colors.stops, terrain->colors.count,
                             lerpf(height, latitude, terrain->bands));
    float cloud = 0;
    if (terrain->clouds > 0) {
        float vapour = noise_at(vec3(point.x * 3 + 9, point.y * 3 + height, point.z * 7), 4);
        cloud = ramp(vapour + terrain->clouds * 0.4f, 0.68f, 0.85f);
    }
    color = rgb_scale(rgb_lerp(color, rgb_of(EGA_WHITE), cloud), STEPS);
    float towns = towns_at(point, height) * (1 - cloud * 0.7f);
    return (Texel){(uint8_t)color.r, (uint8_t)color.g, (uint8_t)color.b, (uint8_t)(towns * STEPS),
                   true};
}

Ground terrain_at(const Terrain *terrain, Vec3 point) {
    float axes[] = {point.x, point.y, point.z};
    int major = fabsf(point.x) > fabsf(point.y) ? 0 : 1;
    major = fabsf(point.z) > fabsf(axes[major]) ? 2 : major;
    float reach = fabsf(axes[major]);
    int index = 2 * major + (axes[major] < 0);
    // The point moves to the middle of its texel, so the texel is the same whoever asks first.
    for (int i = 1; i <= 2; i++) {
        float *axis = &axes[(major + i) % 3];
        int cell = clampi((int)((*axis / reach + 1) * SIDE / 2), 0, SIDE - 1);
        *axis = (2 * cell + 1.0f) / SIDE - 1;
        index = index * SIDE + cell;
    }
    Texel *texel = &terrain->map[index];
    if (!texel->made) {
        axes[major] = copysignf(1, axes[major]);
        *texel = make_texel(terrain, vec_unit(vec3(axes[0], axes[1], axes[2])));
    }
    return (Ground){rgb_scale((Rgb){texel->r, texel->g, texel->b}, 1.0f / STEPS),
                    (float)texel->towns / STEPS};
}

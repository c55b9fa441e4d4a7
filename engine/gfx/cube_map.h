// A picture of everything round a point, for what is too slow to work out at every pixel of every
// frame. Each texel is painted the first time that it is seen, so one never drawn costs nothing.
#pragma once

#include "base/arena.h"
#include "base/vec.h"
#include "gfx/color.h"

typedef struct Tint {
    Rgb color;
    float extra; // 0 to 1, for the painter's own use
} Tint;

// `direction` is a unit vector.
typedef Tint CubePainter(const void *subject, Vec3 direction);

typedef struct Texel {
    uint8_t r, g, b;
    uint8_t extra : 7, painted : 1;
} Texel;

typedef struct CubeMap {
    Texel *texels;
} CubeMap;

enum { CUBE_MAP_SIDE = 320, CUBE_MAP_STEPS = 12, CUBE_MAP_WHOLE = 127 };

CubeMap cube_map_new(Arena *arena);
void cube_map_paint(CubeMap map, int index, CubePainter *paint, const void *subject);

// `direction` may be of any length.
static inline Tint cube_map_at(CubeMap map, Vec3 direction, CubePainter *paint,
                               const void *subject) {
    float axes[] = {direction.x, direction.y, direction.z, direction.x, direction.y};
    int major = fabsf(axes[0]) > fabsf(axes[1]) ? 0 : 1;
    major = fabsf(axes[2]) > fabsf(axes[major]) ? 2 : major;
    const float half = CUBE_MAP_SIDE / 2.0f;
    float scale = (half - 0.01f) / fabsf(axes[major]);
    int index = 2 * major + (axes[major] < 0);
    index = index * CUBE_MAP_SIDE + (int)(axes[major + 1] * scale + half);
    index = index * CUBE_MAP_SIDE + (int)(axes[major + 2] * scale + half);
    if (!map.texels[index].painted) {
        cube_map_paint(map, index, paint, subject);
    }
    Texel texel = map.texels[index];
    return (Tint){rgb_scale((Rgb){texel.r, texel.g, texel.b}, 1.0f / CUBE_MAP_STEPS),
                  texel.extra * (1.0f / CUBE_MAP_WHOLE)};
}

// How everything round a point is laid out on a mural: as six squares, one above another.
#pragma once

#include "base/vec.h"
#include "gfx/canvas.h"

enum { CUBE_MAP_SIDE = 320, CUBE_MAP_TEXELS = 6 * CUBE_MAP_SIDE * CUBE_MAP_SIDE };

// `ray` may be of any length.
static inline int cube_map_index(Vec3 ray) {
    const float half = CUBE_MAP_SIDE / 2.0f;
    float longest = maxf(maxf(fabsf(ray.x), fabsf(ray.y)), fabsf(ray.z));
    int axis = fabsf(ray.x) == longest ? 0 : fabsf(ray.y) == longest ? 1 : 2;
    float ahead = axis == 0 ? ray.x : axis == 1 ? ray.y : ray.z;
    float down = axis == 1 ? ray.z : ray.y;
    float across = axis == 0 ? ray.z : ray.x;
    float scale = (half - 0.01f) / longest;
    int row = (2 * axis + (ahead < 0)) * CUBE_MAP_SIDE + (int)(down * scale + half);
    return row * CUBE_MAP_SIDE + (int)(across * scale + half);
}

// The unit ray through a place on the mural.
static inline Vec3 cube_map_ray(Point place) {
    int face = (int)(place.y / CUBE_MAP_SIDE);
    int axis = face / 2;
    float ahead = face % 2 ? -1 : 1;
    float down = (place.y - face * CUBE_MAP_SIDE) * (2.0f / CUBE_MAP_SIDE) - 1;
    float across = place.x * (2.0f / CUBE_MAP_SIDE) - 1;
    return vec_normalize(vec3(axis == 0 ? ahead : across, axis == 1 ? ahead : down,
                              axis == 0   ? across
                              : axis == 1 ? down
                                          : ahead));
}

#include "gfx/cube_map.h"

enum { FACES = 6 };

CubeMap cube_map_new(Arena *arena) {
    return (CubeMap){ARENA_NEW(arena, Texel, FACES * CUBE_MAP_SIDE * CUBE_MAP_SIDE)};
}

static float middle_of(int cell) {
    return (2 * cell + 1.0f) / CUBE_MAP_SIDE - 1;
}

static uint8_t steps_of(float level) {
    return (uint8_t)clampf(level * CUBE_MAP_STEPS + 0.5f, 0, UINT8_MAX);
}

// At the texel's middle, so that it is the same whoever asks first.
void cube_map_paint(CubeMap map, int index, CubePainter *paint, const void *subject) {
    int face = index / (CUBE_MAP_SIDE * CUBE_MAP_SIDE);
    float axes[3];
    axes[face / 2] = face % 2 ? -1 : 1;
    axes[(face / 2 + 1) % 3] = middle_of(index / CUBE_MAP_SIDE % CUBE_MAP_SIDE);
    axes[(face / 2 + 2) % 3] = middle_of(index % CUBE_MAP_SIDE);
    Tint tint = paint(subject, vec_unit(vec3(axes[0], axes[1], axes[2])));
    map.texels[index] =
        (Texel){steps_of(tint.color.r), steps_of(tint.color.g), steps_of(tint.color.b),
                (uint8_t)(clampf(tint.extra, 0, 1) * CUBE_MAP_WHOLE), 1};
}

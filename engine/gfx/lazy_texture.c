#include "gfx/lazy_texture.h"

#include <string.h>

static const Texel PAINTED = 0x80000000;

static Texel steps_of(float level) {
    return (Texel)(int)(clampf(level, 0, 15) * TEXEL_STEPS + 0.5f);
}

static Texel texel_of(UnpackedTexel value) {
    return PAINTED |
           (Texel)(int)(clampf(value.transparency, 0, 1) * TEXEL_TRANSPARENT + 0.5f) << 24 |
           steps_of(value.color.r) << 16 | steps_of(value.color.g) << 8 | steps_of(value.color.b);
}

VECTORIZED static void paint_tile(const LazyTexture *texture, int index) {
    int width = texture->width;
    int left = index % width / TEXTURE_TILE * TEXTURE_TILE;
    int top = index / width / TEXTURE_TILE * TEXTURE_TILE;
    Point positions[BATCH];
    EACH_IN_BATCH(i) {
        int y = top + i / TEXTURE_TILE;
        positions[i] = (Point){left + i % TEXTURE_TILE + 0.5f, y + 0.5f};
    }
    UnpackedTexel colors[BATCH];
    texture->paint(texture->subject, positions, colors);
    Texel texels[BATCH];
    EACH_IN_BATCH(i) {
        texels[i] = texel_of(colors[i]);
    }
    for (int row = 0; row < TEXTURE_TILE; row++) {
        memcpy(&texture->texels[(top + row) * width + left], &texels[row * TEXTURE_TILE],
               sizeof(Texel[TEXTURE_TILE]));
    }
}

// Returns false if any of the texels is not yet painted.
VECTORIZED static bool gather(const Texel *from, const int *indices, int count,
                              Texel *restrict to) {
    Texel common = PAINTED;
    for (int i = 0; i < count; i++) {
        to[i] = from[indices[i]];
        common &= to[i];
    }
    return common;
}

void lazy_texture_read(const LazyTexture *texture, const int *indices, int count, Texel *texels) {
    if (gather(texture->texels, indices, count, texels)) {
        return;
    }
    for (int i = 0; i < count; i++) {
        if (!texture->texels[indices[i]]) {
            paint_tile(texture, indices[i]);
        }
        texels[i] = texture->texels[indices[i]];
    }
}

#include "gfx/lazy_texture.h"

#include <string.h>

static const Texel PAINTED = 0x80000000;

static Texel steps_of(float level) {
    return (Texel)(int)(clampf(level, 0, 15) * TEXEL_STEPS + 0.5f);
}

static Texel texel_of(Tint tint) {
    return PAINTED | (Texel)(int)(clampf(tint.clearness, 0, 1) * TEXEL_CLEAR + 0.5f) << 24 |
           steps_of(tint.color.r) << 16 | steps_of(tint.color.g) << 8 | steps_of(tint.color.b);
}

VECTORIZED static void paint_patch(const Mural *mural, int index) {
    int width = mural->width;
    int left = index % width / MURAL_PATCH * MURAL_PATCH;
    int top = index / width / MURAL_PATCH * MURAL_PATCH;
    Point places[BATCH];
    EACH_IN_BATCH(i) {
        int y = top + i / MURAL_PATCH;
        places[i] = (Point){left + i % MURAL_PATCH + 0.5f, y + 0.5f};
    }
    Tint tints[BATCH];
    mural->paint(mural->subject, places, tints);
    Texel texels[BATCH];
    EACH_IN_BATCH(i) {
        texels[i] = texel_of(tints[i]);
    }
    for (int row = 0; row < MURAL_PATCH; row++) {
        memcpy(&mural->texels[(top + row) * width + left], &texels[row * MURAL_PATCH],
               sizeof(Texel[MURAL_PATCH]));
    }
}

// False if any of them is not yet painted.
VECTORIZED static bool gather(const Texel *from, const int *indices, int count,
                              Texel *restrict to) {
    Texel common = PAINTED;
    for (int i = 0; i < count; i++) {
        to[i] = from[indices[i]];
        common &= to[i];
    }
    return common;
}

void mural_read(const Mural *mural, const int *indices, int count, Texel *texels) {
    if (gather(mural->texels, indices, count, texels)) {
        return;
    }
    for (int i = 0; i < count; i++) {
        if (!mural->texels[indices[i]]) {
            paint_patch(mural, indices[i]);
        }
        texels[i] = mural->texels[indices[i]];
    }
}

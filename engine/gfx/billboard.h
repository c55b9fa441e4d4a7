// A mural of something round and far away. It is drawn square on, whatever part of the window it is
// in: true perspective would stretch it to an egg near the edges.
#pragma once

#include "base/arena.h"
#include "gfx/camera.h"
#include "gfx/lazy_texture.h"

typedef struct Billboard Billboard;

// For each pixel, how much shows through what is in front, up to TEXEL_TRANSPARENT.
typedef struct CloudMask {
    uint8_t transparency[CANVAS_HEIGHT][CANVAS_WIDTH];
} CloudMask;

// `offsets` lie across the line of sight, `away`, and are in the subject's radii.
typedef void BillboardPainter(const void *subject, Vec3 away, const Vec3 offsets[BATCH],
                              TexelColor colors[BATCH]);

// The same subject must be given for as long as the billboard lasts.
typedef struct BillboardParams {
    BillboardPainter *paint;
    const void *subject;
    Vec3 away;                   // the unit direction to it, which must be ahead of the camera
    float spread;                // its radius over its distance
    float reach;                 // of all that is painted, in its radii
    float radius;                // on the canvas, in pixel widths
    const CloudMask *cloud_mask; // that it shows through, or NULL
} BillboardParams;

Billboard *billboard_new(Arena *arena);

// It is painted afresh whenever it has turned or grown by enough to show.
void billboard_draw(Canvas *canvas, const Camera *camera, Billboard *billboard,
                    BillboardParams showing);

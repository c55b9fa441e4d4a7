// A mural of something round and far away. It is drawn square on, whatever part of the window it is
// in: true perspective would stretch it to an egg near the edges.
#pragma once

#include "base/arena.h"
#include "gfx/camera.h"
#include "gfx/lazy_texture.h"

typedef struct Billboard Billboard;

// For each pixel, how much shows through what is in front, up to TEXEL_CLEAR.
typedef struct Overcast {
    uint8_t clearness[CANVAS_HEIGHT][CANVAS_WIDTH];
} Overcast;

// `offsets` lie across the line of sight, `away`, and are in the subject's radii.
typedef void BillboardPainter(const void *subject, Vec3 away, const Vec3 offsets[BATCH],
                              Tint tints[BATCH]);

// The same subject must be given for as long as the billboard lasts.
typedef struct Showing {
    BillboardPainter *paint;
    const void *subject;
    Vec3 away;                // the unit direction to it, which must be ahead of the camera
    float spread;             // its radius over its distance
    float reach;              // of all that is painted, in its radii
    float radius;             // on the canvas, in pixel widths
    const Overcast *overcast; // that it shows through, or NULL
} Showing;

Billboard *billboard_new(Arena *arena);

// It is painted afresh whenever it has turned or grown by enough to show.
void billboard_draw(Canvas *canvas, const Camera *camera, Billboard *billboard, Showing showing);

// A lazily painted texture of something round and far away, such as a sun or a planet. It is drawn
// undistorted anywhere on screen: true perspective would stretch it to an ellipse near the edges.
#pragma once

#include "base/arena.h"
#include "gfx/camera.h"
#include "gfx/lazy_texture.h"

typedef struct Billboard Billboard;

// The transparency of the clouds at each pixel, from 0 to TEXEL_TRANSPARENT.
typedef struct CloudMask {
    uint8_t transparency[CANVAS_HEIGHT][CANVAS_WIDTH];
} CloudMask;

// `offsets` are perpendicular to the view `direction`, and are in the subject's radii.
typedef void BillboardPainter(const void *subject, Vec3 direction, const Vec3 offsets[BATCH],
                              UnpackedTexel colors[BATCH]);

// A billboard must be drawn with the same subject for its whole life.
typedef struct BillboardParams {
    BillboardPainter *paint;
    const void *subject;
    Vec3 direction;              // unit vector to the subject, which must be ahead of the camera
    float spread;                // the subject's radius divided by its distance
    float reach;                 // the radius of the painted area, in the subject's radii
    float radius;                // the subject's radius on the canvas, in pixel widths
    const CloudMask *cloud_mask; // clouds in front of the subject, or NULL
} BillboardParams;

Billboard *billboard_new(Arena *arena);

// Repaints the texture whenever the subject has turned or grown enough to show.
void billboard_draw(Canvas *canvas, const Camera *camera, Billboard *billboard,
                    BillboardParams params);

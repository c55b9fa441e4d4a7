#include "heightmap.h"

#include <assert.h>

#include "authoring/chroma_key.h"

// The keyer's blocks are 3 or 4 pixels across. Spreading each evenly over its own pixel of the
// plate keeps an edge on a whole number from bleeding into the next.
static float place_along(int pixel, int plate_size, int source_size) {
    int block = (2 * pixel + 1) * plate_size / (2 * source_size);
    int start = chroma_key_block_start(block, plate_size, source_size);
    int end = chroma_key_block_start(block + 1, plate_size, source_size);
    return block + (pixel - start + 0.5f) / (end - start);
}

static int pixel_along(float place, int plate_size, int source_size) {
    return clampi((int)(place * source_size / plate_size), 0, source_size - 1);
}

Point relief_place(int column, int row) {
    return (Point){place_along(column, CANVAS_WIDTH, SOURCE_WIDTH),
                   place_along(row, CANVAS_HEIGHT, SOURCE_HEIGHT)};
}

const Texel *relief_at(const Relief *relief, Point point) {
    return &relief->texels[pixel_along(point.y, CANVAS_HEIGHT, SOURCE_HEIGHT)]
                          [pixel_along(point.x, CANVAS_WIDTH, SOURCE_WIDTH)];
}

// The pixels of the source that a shape might touch.
static Rect bounds_of(const Shape *shape) {
    Point low = shape->corners[0];
    Point high = low;
    for (int i = 1; i < shape->count; i++) {
        low = (Point){minf(low.x, shape->corners[i].x), minf(low.y, shape->corners[i].y)};
        high = (Point){maxf(high.x, shape->corners[i].x), maxf(high.y, shape->corners[i].y)};
    }
    float margin = maxf(shape->radius, 0) + 1;
    int left = pixel_along(low.x - margin, CANVAS_WIDTH, SOURCE_WIDTH);
    int top = pixel_along(low.y - margin, CANVAS_HEIGHT, SOURCE_HEIGHT);
    return (Rect){left, top, pixel_along(high.x + margin, CANVAS_WIDTH, SOURCE_WIDTH) + 1 - left,
                  pixel_along(high.y + margin, CANVAS_HEIGHT, SOURCE_HEIGHT) + 1 - top};
}

static float bevel_height(const Shape *shape, Bevel bevel, Point point) {
    float short_of_top = 1 - minf(shape_depth(shape, point) / bevel.width, 1);
    return bevel.rise * (1 - short_of_top * short_of_top);
}

static void add_bevel(Texel *texel, const Shape *shape, Bevel bevel, Point at) {
    const float step = 0.02f;
    float height = bevel_height(shape, bevel, at);
    texel->height += height;
    texel->facing.x += (height - bevel_height(shape, bevel, (Point){at.x + step, at.y})) / step;
    texel->facing.y += (height - bevel_height(shape, bevel, (Point){at.x, at.y + step})) / step;
    texel->edge = bevel.rise > 0 ? ramp(shape_depth(shape, at), 2.5f, 0.5f) : 0;
}

static void apply(Relief *relief, Shape shape, Piece piece, bool follows_surface) {
    if (relief->mirrored) {
        piece.facing.x = -piece.facing.x;
        for (int i = 0; i < shape.count; i++) {
            shape.corners[i].x = CANVAS_WIDTH - shape.corners[i].x;
        }
    }
    Rect bounds = bounds_of(&shape);
    for (int row = bounds.y; row < bounds.y + bounds.height; row++) {
        for (int column = bounds.x; column < bounds.x + bounds.width; column++) {
            Texel *texel = &relief->texels[row][column];
            Point at = relief_place(column, row);
            if ((follows_surface && !texel->material) || shape_depth(&shape, at) < 0) {
                continue;
            }
            if (!follows_surface) {
                *texel = (Texel){.height = piece.height, .facing = piece.facing};
            }
            texel->material = piece.material ? piece.material : texel->material;
            if (piece.bevel.width > 0) {
                add_bevel(texel, &shape, piece.bevel, at);
            }
        }
    }
}

void relief_lay(Relief *relief, Shape shape, Piece piece) {
    apply(relief, shape, piece, false);
}

void relief_fit(Relief *relief, Shape shape, Piece piece) {
    relief_lay(relief, shape_grown(shape, 0.9f),
               (Piece){.material = &RUBBER, .height = piece.height - 0.5f});
    relief_lay(relief, shape, piece);
}

void relief_emboss(Relief *relief, Shape shape, const Material *material, Bevel bevel) {
    apply(relief, shape, (Piece){.material = material, .bevel = bevel}, true);
}

void relief_paint(Relief *relief, Shape shape, const Material *material) {
    apply(relief, shape, (Piece){.material = material}, true);
}

void relief_groove(Relief *relief, Point from, Point to) {
    relief_emboss(relief, shape_line(from, to, 1), NULL, (Bevel){1, -0.8f});
}

void relief_glow(Relief *relief, Glow glow) {
    assert(relief->glow_count < RELIEF_MAX_GLOWS);
    glow.at.x = relief->mirrored ? CANVAS_WIDTH - glow.at.x : glow.at.x;
    relief->glows[relief->glow_count++] = glow;
}

void relief_both_sides(Relief *relief, void (*paint)(Relief *)) {
    paint(relief);
    relief->mirrored = true;
    paint(relief);
    relief->mirrored = false;
}

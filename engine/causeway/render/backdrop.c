#include "causeway/render/backdrop.h"

#include "causeway/render/road_camera.h"
#include "causeway/sim/road.h"

// In lanes. It is longer than a row is drawn, so that the scenery seems to pass faster.
static const double ROW_LENGTH = 2;

static void find_painted(WallLayer *wall, const LayerImage *image) {
    for (int y = 0; y < image->height; y++) {
        const LayerPixel *row = layer_image_row(image, y);
        struct ColumnRange columns = {0, image->width};
        while (columns.first < columns.end && row[columns.first] == 0) {
            columns.first++;
        }
        while (columns.first < columns.end && row[columns.end - 1] == 0) {
            columns.end--;
        }
        wall->painted[y] = columns;
    }
}

static LayerPixel sky_at(const Gradient *sky, int y) {
    return layer_pixel(rgb_gradient(sky->stops, sky->count, (float)y / CANVAS_HEIGHT), 1);
}

static void paint_layer(BackdropLayer *layer, Arena *arena) {
    for (int variant = 0; variant < layer->variants; variant++) {
        LayerImage *image = &layer->images[variant];
        *image = layer_image_new(arena, layer->area.width, layer->area.height);
        for (int i = 0; i < layer->stroke_count; i++) {
            stroke_paint(layer->strokes[i], image, layer->area.x, variant);
        }
        if (layer->kind == LAYER_WALL) {
            find_painted(&layer->wall, image);
        } else {
            layer_image_make_mipmaps(image, arena);
        }
    }
}

void backdrop_draw(Backdrop *backdrop, Canvas *canvas, Vec3 eye, double seconds) {
    LayerImage *frame = &backdrop->frame;
    if (!frame->pixels) {
        *frame = layer_image_new(backdrop->arena, CANVAS_WIDTH, CANVAS_HEIGHT);
        for (int i = 0; i < backdrop->layer_count; i++) {
            paint_layer(&backdrop->layers[i], backdrop->arena);
        }
    }
    Rect clip = canvas->clip;
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        LayerPixel sky = sky_at(&backdrop->sky, y);
        LayerPixel *row = layer_image_row(frame, y);
        for (int x = clip.x; x < clip.x + clip.width; x++) {
            row[x] = sky;
        }
    }
    BackdropView view = {eye.x - ROAD_LANES / 2.0, eye.y * BLOCK_DRAWN_HEIGHT, eye.z * ROW_LENGTH,
                         seconds};
    for (int i = 0; i < backdrop->layer_count; i++) {
        backdrop_layer_draw(&backdrop->layers[i], frame, clip, view);
    }
    layer_image_dither(frame, canvas);
}

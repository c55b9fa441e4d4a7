#include "causeway/render/backdrop.h"

#include "causeway/render/road_camera.h"
#include "causeway/sim/road.h"

// In lanes. It is longer than a row is drawn, so that the scenery seems to pass faster.
static const double ROW_LENGTH = 2;

static void find_painted(Wall *wall, const Cel *cel) {
    for (int y = 0; y < cel->height; y++) {
        const Ink *row = cel_row(cel, y);
        struct Extent extent = {0, cel->width};
        while (extent.first < extent.past && row[extent.first] == 0) {
            extent.first++;
        }
        while (extent.first < extent.past && row[extent.past - 1] == 0) {
            extent.past--;
        }
        wall->painted[y] = extent;
    }
}

static Ink sky_at(const Gradient *sky, int y) {
    return ink_of(rgb_gradient(sky->stops, sky->count, (float)y / CANVAS_HEIGHT), 1);
}

static void paint_layer(Layer *layer, Arena *arena) {
    for (int variant = 0; variant < layer->variants; variant++) {
        Cel *cel = &layer->cels[variant];
        *cel = cel_new(arena, layer->area.width, layer->area.height);
        for (int i = 0; i < layer->stroke_count; i++) {
            stroke_paint(layer->strokes[i], cel, layer->area.x, variant);
        }
        if (layer->kind == LAYER_WALL) {
            find_painted(&layer->wall, cel);
        } else {
            cel_shrink(cel, arena);
        }
    }
}

void backdrop_draw(Backdrop *backdrop, Canvas *canvas, Vec3 eye, double seconds) {
    Cel *frame = &backdrop->frame;
    if (!frame->inks) {
        *frame = cel_new(backdrop->arena, CANVAS_WIDTH, CANVAS_HEIGHT);
        for (int i = 0; i < backdrop->layer_count; i++) {
            paint_layer(&backdrop->layers[i], backdrop->arena);
        }
    }
    Rect clip = canvas->clip;
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        Ink sky = sky_at(&backdrop->sky, y);
        Ink *row = cel_row(frame, y);
        for (int x = clip.x; x < clip.x + clip.width; x++) {
            row[x] = sky;
        }
    }
    Vantage vantage = {eye.x - ROAD_LANES / 2.0, eye.y * LENS_BLOCK, eye.z * ROW_LENGTH, seconds};
    for (int i = 0; i < backdrop->layer_count; i++) {
        layer_draw(&backdrop->layers[i], frame, clip, vantage);
    }
    cel_dither(frame, canvas);
}

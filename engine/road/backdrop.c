#include "road/backdrop.h"

#include "road/road.h"

// In lanes. They only set how fast the scenery seems to pass, and how far it sinks in a jump.
static const double ROW_LENGTH = 2, BLOCK_HEIGHT = 0.6;

static void find_painted(Wall *wall, const Sheet *sheet) {
    for (int y = 0; y < sheet->height; y++) {
        const Texel *row = sheet_row(sheet, y);
        struct Extent extent = {0, sheet->width};
        while (extent.first < extent.past && row[extent.first] == 0) {
            extent.first++;
        }
        while (extent.first < extent.past && row[extent.past - 1] == 0) {
            extent.past--;
        }
        wall->painted[y] = extent;
    }
}

static Texel sky_at(const Gradient *sky, int y) {
    return texel_of(rgb_gradient(sky->stops, sky->count, (float)y / CANVAS_HEIGHT), 1);
}

static void paint_layer(Layer *layer, Arena *arena) {
    for (int variant = 0; variant < layer->variants; variant++) {
        Sheet *sheet = &layer->sheets[variant];
        *sheet = sheet_new(arena, layer->area.width, layer->area.height);
        for (int i = 0; i < layer->stroke_count; i++) {
            stroke_paint(layer->strokes[i], sheet, layer->area.x, variant);
        }
        if (layer->kind == LAYER_WALL) {
            find_painted(&layer->wall, sheet);
        } else {
            sheet_shrink(sheet, arena);
        }
    }
}

void backdrop_draw(Backdrop *backdrop, Canvas *canvas, Vec3 eye, double seconds) {
    Sheet *frame = &backdrop->frame;
    if (!frame->texels) {
        *frame = sheet_new(backdrop->arena, CANVAS_WIDTH, CANVAS_HEIGHT);
        for (int i = 0; i < backdrop->layer_count; i++) {
            paint_layer(&backdrop->layers[i], backdrop->arena);
        }
    }
    Rect clip = canvas->clip;
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        Texel sky = sky_at(&backdrop->sky, y);
        Texel *row = sheet_row(frame, y);
        for (int x = clip.x; x < clip.x + clip.width; x++) {
            row[x] = sky;
        }
    }
    Outlook outlook = {eye.x - ROAD_LANES / 2.0, eye.y * BLOCK_HEIGHT, eye.z * ROW_LENGTH, seconds};
    for (int i = 0; i < backdrop->layer_count; i++) {
        layer_draw(&backdrop->layers[i], frame, clip, outlook);
    }
    sheet_dither(frame, canvas);
}

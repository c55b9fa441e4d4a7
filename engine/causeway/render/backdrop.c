// Paints a backdrop's layers once, then composites them for each frame.
#include "causeway/render/backdrop.h"

#include "causeway/render/road_camera.h"
#include "causeway/sim/road.h"
#include "gfx/noise.h"

static const float FOCAL_LENGTH = 200; // in pixels
static const float NEAR_FADE = 3;      // lanes at which a scattered billboard has faded out
static const float MIDDLE = CANVAS_WIDTH / 2.0f;
static const double SWAY_RATE = 0.9; // radians per second
static const double PULSE_RATE = 0.7;
static const float SWAY_RIPPLE = 0.11f; // radians per row
static const double ROW_LENGTH = 2; // lanes; longer than a row is drawn, to exaggerate the speed

enum { FIXED_ONE = 1 << 16 };

typedef struct BackdropView {
    double x, y, z; // in lanes from the middle of the start line
    double seconds;
} BackdropView;

static double wrap(double value, double period) {
    double rest = fmod(value, period);
    return rest < 0 ? rest + period : rest;
}

// Blends pixels[x] onto column x + shift, for each x in `visible`.
static void blend_row(LayerImage *frame, Rect clip, int y, const LayerPixel *pixels,
                      ColumnRange visible, int shift, LayerOpacityAndHaze fade) {
    int left = maxi(visible.first + shift, clip.x);
    int right = mini(visible.end + shift, clip.x + clip.width);
    if (left < right && y >= clip.y && y < clip.y + clip.height) {
        layer_pixels_blend(layer_image_row(frame, y) + left, pixels + (left - shift), right - left,
                           fade);
    }
}

static void draw_distant_image(const BackdropLayer *layer, LayerImage *frame, Rect clip,
                               BackdropView view) {
    const DistantImageLayer *distant = &layer->distant;
    const LayerImage *image = &layer->images[0];
    float max_shift = PARALLAX_MARGIN - distant->sway;
    double slide =
        clampf(-view.x * distant->parallax, -max_shift, max_shift) + view.seconds * distant->drift;
    int drop = (int)clampf(view.y * distant->parallax / PIXEL_ASPECT, -max_shift, max_shift);
    float pulse = (float)sin(view.seconds * PULSE_RATE + layer->seed) / 2 + 0.5f;
    LayerOpacityAndHaze fade = {.opacity = 1 - distant->pulse * pulse};
    float phase = (float)wrap(view.seconds * SWAY_RATE + layer->seed, 2 * PI);
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        int row = clampi(y - drop, 0, image->height - 1);
        float sway = distant->sway * sinf(phase + row * SWAY_RIPPLE);
        int shift = (int)wrap(slide + sway + 0.5, image->width) - PARALLAX_MARGIN;
        const LayerPixel *pixels = layer_image_row(image, row);
        blend_row(frame, clip, y, pixels, distant->painted[row], shift, fade);
        blend_row(frame, clip, y, pixels, distant->painted[row], shift - image->width, fade);
    }
}

static uint32_t fixed_point(double pixels) {
    return (uint32_t)(wrap(pixels, PLANE_SIZE) * FIXED_ONE);
}

// Samples one scanline of a plane, `distance` lanes away and `rows` pixels from the horizon.
static void sample_plane(const BackdropLayer *layer, BackdropView view, float distance, float rows,
                         LayerPixel pixels[CANVAS_WIDTH]) {
    const FloorOrCeilingLayer *plane = &layer->plane;
    double scale = PLANE_SIZE / plane->span;
    double step = distance / FOCAL_LENGTH * scale;
    double x = view.x * scale - MIDDLE * step;
    double z = -(view.z + view.seconds * layer->speed + distance) * scale;
    Point turn = {cosf(plane->turn), sinf(plane->turn)};
    uint32_t u = fixed_point(x * turn.x - z * turn.y);
    uint32_t v = fixed_point(x * turn.y + z * turn.x);
    uint32_t u_step = fixed_point(step * turn.x);
    uint32_t v_step = fixed_point(step * turn.y);

    // A pixel covers far more depth than width, so choose a mipmap between the two.
    int mip_level;
    const LayerImage *image = layer_image_mipmap(
        &layer->images[0], (float)step * sqrtf(FOCAL_LENGTH / rows) / 2, &mip_level);
    uint32_t mask = (uint32_t)image->width - 1;
    int shift = 16 + mip_level;
    for (int i = 0; i < CANVAS_WIDTH; i++, u += u_step, v += v_step) {
        pixels[i] = image->pixels[(v >> shift & mask) * image->width + (u >> shift & mask)];
    }
}

// A run of columns in which a plane's horizon has the same y.
typedef struct LevelHorizonSegment {
    ColumnRange columns;
    int y;
} LevelHorizonSegment;

static int trace_horizon(const FloorOrCeilingLayer *plane, LevelHorizonSegment runs[CANVAS_WIDTH]) {
    int count = 0;
    for (int x = 0; x < CANVAS_WIDTH; x++) {
        float across = x + 0.5f - plane->limb.x;
        float squared = plane->limb_radius * plane->limb_radius - across * across;
        if (plane->limb_radius > 0 && squared <= 0) {
            continue;
        }
        int y = plane->limb_radius > 0 ? (int)(plane->limb.y - sqrtf(squared) / PIXEL_ASPECT)
                                       : BACKDROP_HORIZON;
        if (count == 0 || runs[count - 1].y != y) {
            runs[count++] = (LevelHorizonSegment){{x, x}, y};
        }
        runs[count - 1].columns.end++;
    }
    return count;
}

static void draw_floor_or_ceiling(const BackdropLayer *layer, LayerImage *frame, Rect clip,
                                  BackdropView view) {
    bool is_floor = layer->plane.height < 0;
    float eye_height = maxf((float)(view.y - layer->plane.height) * (is_floor ? 1 : -1), 1);
    LevelHorizonSegment runs[CANVAS_WIDTH];
    int run_count = trace_horizon(&layer->plane, runs);
    int rows = 0;
    for (int i = 0; i < run_count; i++) {
        rows = maxi(rows, is_floor ? clip.y + clip.height - runs[i].y : runs[i].y - clip.y);
    }
    for (int row = 0; row < rows; row++) {
        float distance = eye_height * FOCAL_LENGTH / PIXEL_ASPECT / (row + 0.5f);
        LayerOpacityAndHaze fade = {.opacity = 1 - distance / layer->reach};
        if (fade.opacity <= 0) {
            continue;
        }
        LayerPixel pixels[CANVAS_WIDTH];
        sample_plane(layer, view, distance, row + 0.5f, pixels);
        for (int i = 0; i < run_count; i++) {
            int y = runs[i].y + (is_floor ? row : -1 - row);
            blend_row(frame, clip, y, pixels, runs[i].columns, 0, fade);
        }
    }
}

// Draws a billboard, at least one pixel in size. `foot` is the middle of its bottom edge.
static void draw_billboard(const LayerImage *image, LayerImage *frame, Rect clip, Point foot,
                           float width, LayerOpacityAndHaze fade) {
    Point size = {maxf(width, 1), maxf(width * image->height / image->width, 1)};
    Point corner = {foot.x - size.x / 2, foot.y - size.y};
    int left = (int)ceilf(clampf(corner.x - 0.5f, clip.x, clip.x + clip.width));
    int right = (int)ceilf(clampf(corner.x + size.x - 0.5f, clip.x, clip.x + clip.width));
    int top = (int)ceilf(clampf(corner.y - 0.5f, clip.y, clip.y + clip.height));
    int bottom = (int)ceilf(clampf(foot.y - 0.5f, clip.y, clip.y + clip.height));
    int mip_level;
    image = layer_image_mipmap(image, image->width / size.x, &mip_level);
    int columns[CANVAS_WIDTH];
    for (int x = left; x < right; x++) {
        columns[x] =
            clampi((int)((x + 0.5f - corner.x) / size.x * image->width), 0, image->width - 1);
    }
    for (int y = top; y < bottom && left < right; y++) {
        int down = (int)((y + 0.5f - corner.y) / size.y * image->height);
        const LayerPixel *row = layer_image_row(image, clampi(down, 0, image->height - 1));
        LayerPixel pixels[CANVAS_WIDTH];
        for (int x = left; x < right; x++) {
            pixels[x] = row[columns[x]];
        }
        layer_pixels_blend(layer_image_row(frame, y) + left, pixels + left, right - left, fade);
    }
}

// Billboards are numbered along the road. A hash of the number gives each its position and size.
static void draw_scatter(const BackdropLayer *layer, LayerImage *frame, Rect clip,
                         BackdropView view) {
    const ScatterLayer *scatter = &layer->scatter;
    double spacing = layer->reach / scatter->count;
    double travelled = wrap(view.z + view.seconds * layer->speed, spacing * (1 << 24));
    int nearest = (int)(travelled / spacing);
    for (int number = nearest + scatter->count; number >= nearest; number--) {
        float random[4];
        for (int i = 0; i < COUNT_OF(random); i++) {
            random[i] = noise_cell((int)(noise_cell(number, i, 0) * 0x1p24f), layer->seed, i);
        }
        float distance = (float)((number + (double)random[0]) * spacing - travelled);
        float depth = distance / layer->reach;
        LayerOpacityAndHaze fade = {ramp(depth, 1, 0.8f) * ramp(distance, NEAR_FADE, 2 * NEAR_FADE),
                                    scatter->haziness * depth, scatter->haze};
        if (fade.opacity == 0) {
            continue;
        }
        float x = lerpf(scatter->across.x, scatter->across.y, random[1]) * (number % 2 ? -1 : 1);
        float range = maxf(scatter->height.y - scatter->height.x, 0.01f);
        double y =
            scatter->height.x + wrap(random[2] * range + view.seconds * scatter->rise, range);
        float scale = FOCAL_LENGTH / distance;
        Point foot = {MIDDLE + (float)(x - view.x) * scale,
                      BACKDROP_HORIZON + (float)(view.y - y) * scale / PIXEL_ASPECT};
        draw_billboard(&layer->images[number / 2 % layer->variants], frame, clip, foot,
                       lerpf(scatter->width.x, scatter->width.y, random[3]) * scale, fade);
    }
}

static void find_painted(DistantImageLayer *distant, const LayerImage *image) {
    for (int y = 0; y < image->height; y++) {
        const LayerPixel *row = layer_image_row(image, y);
        ColumnRange columns = {0, image->width};
        while (columns.first < columns.end && row[columns.first] == 0) {
            columns.first++;
        }
        while (columns.first < columns.end && row[columns.end - 1] == 0) {
            columns.end--;
        }
        distant->painted[y] = columns;
    }
}

static void paint_layer(BackdropLayer *layer, Arena *arena) {
    for (int variant = 0; variant < layer->variants; variant++) {
        LayerImage *image = &layer->images[variant];
        *image = layer_image_new(arena, layer->area.width, layer->area.height);
        for (int i = 0; i < layer->stroke_count; i++) {
            stroke_paint(layer->strokes[i], image, layer->area.x, variant);
        }
        if (layer->kind == LAYER_DISTANT_IMAGE) {
            find_painted(&layer->distant, image);
        } else {
            layer_image_make_mipmaps(image, arena);
        }
    }
}

void backdrop_draw(Backdrop *backdrop, Canvas *canvas, Vec3 eye, double seconds) {
    static void (*const DRAW_LAYER[])(const BackdropLayer *, LayerImage *, Rect, BackdropView) = {
        draw_distant_image, draw_floor_or_ceiling, draw_scatter};
    LayerImage *frame = &backdrop->frame;
    if (!frame->pixels) {
        *frame = layer_image_new(backdrop->arena, CANVAS_WIDTH, CANVAS_HEIGHT);
        for (int i = 0; i < backdrop->layer_count; i++) {
            paint_layer(&backdrop->layers[i], backdrop->arena);
        }
    }
    Rect clip = canvas->clip;
    const Gradient *gradient = &backdrop->sky;
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        LayerPixel sky = layer_pixel(
            rgb_gradient(gradient->stops, gradient->count, (float)y / CANVAS_HEIGHT), 1);
        LayerPixel *row = layer_image_row(frame, y);
        for (int x = clip.x; x < clip.x + clip.width; x++) {
            row[x] = sky;
        }
    }
    BackdropView view = {eye.x - ROAD_LANES / 2.0, eye.y * BLOCK_DRAWN_HEIGHT, eye.z * ROW_LENGTH,
                         seconds};
    for (int i = 0; i < backdrop->layer_count; i++) {
        const BackdropLayer *layer = &backdrop->layers[i];
        DRAW_LAYER[layer->kind](layer, frame, clip, view);
    }
    layer_image_dither(frame, canvas);
}

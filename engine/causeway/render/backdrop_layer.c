#include "causeway/render/backdrop_layer.h"

#include "gfx/noise.h"

static const float FOCUS = 200; // pixel widths that a lane spans, one lane away
static const float NEAREST = 3; // lanes; what is scattered has faded out by then
static const float MIDDLE = CANVAS_WIDTH / 2.0f;
static const double SWAY_RATE = 0.9; // radians a second
static const double PULSE_RATE = 0.7;
static const float SWAY_RIPPLE = 0.11f; // radians a row

enum { FIXED_ONE = 1 << 16 };

static double wrapped(double value, double period) {
    double rest = fmod(value, period);
    return rest < 0 ? rest + period : rest;
}

// inks[x] goes to column x + shift, for each x from `first` to before `end`.
static void lay_row(LayerImage *frame, Rect clip, int y, const LayerPixel *pixels,
                    struct ColumnRange visible, int shift, Fade fade) {
    int left = maxi(visible.first + shift, clip.x);
    int right = mini(visible.end + shift, clip.x + clip.width);
    if (left < right && y >= clip.y && y < clip.y + clip.height) {
        layer_pixels_blend(layer_image_row(frame, y) + left, pixels + (left - shift), right - left,
                           fade);
    }
}

static void draw_wall(const BackdropLayer *layer, LayerImage *frame, Rect clip, BackdropView view) {
    const WallLayer *wall = &layer->wall;
    const LayerImage *image = &layer->images[0];
    float room = WALL_MARGIN - wall->sway;
    double slide = clampf(-view.x * wall->parallax, -room, room) + view.seconds * wall->drift;
    int drop = (int)clampf(view.y * wall->parallax / PIXEL_ASPECT, -room, room);
    float breath = (float)sin(view.seconds * PULSE_RATE + layer->seed) / 2 + 0.5f;
    Fade fade = {.opacity = 1 - wall->pulse * breath};
    float phase = (float)wrapped(view.seconds * SWAY_RATE + layer->seed, 2 * PI);
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        int row = clampi(y - drop, 0, image->height - 1);
        float sway = wall->sway * sinf(phase + row * SWAY_RIPPLE);
        int shift = (int)wrapped(slide + sway + 0.5, image->width) - WALL_MARGIN;
        lay_row(frame, clip, y, layer_image_row(image, row), wall->painted[row], shift, fade);
        lay_row(frame, clip, y, layer_image_row(image, row), wall->painted[row],
                shift - image->width, fade);
    }
}

static uint32_t fixed_point(double pixels) {
    return (uint32_t)(wrapped(pixels, PLANE_SIZE) * FIXED_ONE);
}

// The line across a plain that is `distance` away and shows `rows` from the horizon.
static void sample_plain(const BackdropLayer *layer, BackdropView view, float distance, float rows,
                         LayerPixel pixels[CANVAS_WIDTH]) {
    const PlaneLayer *plane = &layer->plane;
    double scale = PLANE_SIZE / plane->span;
    double step = distance / FOCUS * scale;
    double x = view.x * scale - MIDDLE * step;
    double z = -(view.z + view.seconds * layer->speed + distance) * scale;
    Point turn = {cosf(plane->turn), sinf(plane->turn)};
    uint32_t u = fixed_point(x * turn.x - z * turn.y);
    uint32_t v = fixed_point(x * turn.y + z * turn.x);
    uint32_t u_step = fixed_point(step * turn.x);
    uint32_t v_step = fixed_point(step * turn.y);

    // A pixel covers far more of the plain along than across. The copy is chosen in between.
    int mip_level;
    const LayerImage *image =
        layer_image_mipmap(&layer->images[0], (float)step * sqrtf(FOCUS / rows) / 2, &mip_level);
    uint32_t mask = (uint32_t)image->width - 1;
    int shift = 16 + mip_level;
    for (int i = 0; i < CANVAS_WIDTH; i++, u += u_step, v += v_step) {
        pixels[i] = image->pixels[(v >> shift & mask) * image->width + (u >> shift & mask)];
    }
}

// A stretch of columns over which a plain's horizon is level.
typedef struct Level {
    struct ColumnRange columns;
    int y;
} Level;

static int trace_horizon(const PlaneLayer *plane, Level levels[CANVAS_WIDTH]) {
    int count = 0;
    for (int x = 0; x < CANVAS_WIDTH; x++) {
        float across = x + 0.5f - plane->limb.x;
        float squared = plane->limb_radius * plane->limb_radius - across * across;
        if (plane->limb_radius > 0 && squared <= 0) {
            continue;
        }
        int y = plane->limb_radius > 0 ? (int)(plane->limb.y - sqrtf(squared) / PIXEL_ASPECT)
                                       : BACKDROP_HORIZON;
        if (count == 0 || levels[count - 1].y != y) {
            levels[count++] = (Level){{x, x}, y};
        }
        levels[count - 1].columns.end++;
    }
    return count;
}

static void draw_plain(const BackdropLayer *layer, LayerImage *frame, Rect clip,
                       BackdropView view) {
    bool is_floor = layer->plane.height < 0;
    float apart = maxf((float)(view.y - layer->plane.height) * (is_floor ? 1 : -1), 1);
    Level levels[CANVAS_WIDTH];
    int level_count = trace_horizon(&layer->plane, levels);
    int rows = 0;
    for (int i = 0; i < level_count; i++) {
        rows = maxi(rows, is_floor ? clip.y + clip.height - levels[i].y : levels[i].y - clip.y);
    }
    for (int row = 0; row < rows; row++) {
        float distance = apart * FOCUS / PIXEL_ASPECT / (row + 0.5f);
        Fade fade = {.opacity = 1 - distance / layer->reach};
        if (fade.opacity <= 0) {
            continue;
        }
        LayerPixel pixels[CANVAS_WIDTH];
        sample_plain(layer, view, distance, row + 0.5f, pixels);
        for (int i = 0; i < level_count; i++) {
            int y = levels[i].y + (is_floor ? row : -1 - row);
            lay_row(frame, clip, y, pixels, levels[i].columns, 0, fade);
        }
    }
}

// `foot` is the middle of its bottom edge. It is never drawn smaller than a pixel.
static void draw_scaled(const LayerImage *image, LayerImage *frame, Rect clip, Point foot,
                        float width, Fade fade) {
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

// The copies are numbered along the road, and a copy's number decides all else about it.
static void draw_scatter(const BackdropLayer *layer, LayerImage *frame, Rect clip,
                         BackdropView view) {
    const ScatterLayer *scatter = &layer->scatter;
    double spacing = layer->reach / scatter->count;
    double travelled = wrapped(view.z + view.seconds * layer->speed, spacing * (1 << 24));
    int nearest = (int)(travelled / spacing);
    for (int number = nearest + scatter->count; number >= nearest; number--) {
        float chances[4];
        for (int i = 0; i < COUNT_OF(chances); i++) {
            chances[i] = noise_cell((int)(noise_cell(number, i, 0) * 0x1p24f), layer->seed, i);
        }
        float distance = (float)((number + (double)chances[0]) * spacing - travelled);
        float farness = distance / layer->reach;
        Fade fade = {ramp(farness, 1, 0.8f) * ramp(distance, NEAREST, 2 * NEAREST),
                     scatter->haziness * farness, scatter->haze};
        if (fade.opacity == 0) {
            continue;
        }
        float x = lerpf(scatter->across.x, scatter->across.y, chances[1]) * (number % 2 ? -1 : 1);
        float range = maxf(scatter->height.y - scatter->height.x, 0.01f);
        double y =
            scatter->height.x + wrapped(chances[2] * range + view.seconds * scatter->rise, range);
        float scale = FOCUS / distance;
        Point foot = {MIDDLE + (float)(x - view.x) * scale,
                      BACKDROP_HORIZON + (float)(view.y - y) * scale / PIXEL_ASPECT};
        draw_scaled(&layer->images[number / 2 % layer->variants], frame, clip, foot,
                    lerpf(scatter->width.x, scatter->width.y, chances[3]) * scale, fade);
    }
}

void backdrop_layer_draw(const BackdropLayer *layer, LayerImage *frame, Rect clip,
                         BackdropView view) {
    switch (layer->kind) {
    case LAYER_WALL:
        draw_wall(layer, frame, clip, view);
        break;
    case LAYER_PLANE:
        draw_plain(layer, frame, clip, view);
        break;
    case LAYER_SCATTER:
        draw_scatter(layer, frame, clip, view);
        break;
    }
}

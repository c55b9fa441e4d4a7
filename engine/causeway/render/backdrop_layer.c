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

// inks[x] goes to column x + shift, for each x from `first` to before `past`.
static void lay_row(Cel *frame, Rect clip, int y, const Ink *inks, struct Extent extent, int shift,
                    Veil veil) {
    int left = maxi(extent.first + shift, clip.x);
    int right = mini(extent.past + shift, clip.x + clip.width);
    if (left < right && y >= clip.y && y < clip.y + clip.height) {
        inks_lay(cel_row(frame, y) + left, inks + (left - shift), right - left, veil);
    }
}

static void draw_wall(const Layer *layer, Cel *frame, Rect clip, Vantage vantage) {
    const Wall *wall = &layer->wall;
    const Cel *cel = &layer->cels[0];
    float room = WALL_MARGIN - wall->sway;
    double slide = clampf(-vantage.x * wall->parallax, -room, room) + vantage.seconds * wall->drift;
    int drop = (int)clampf(vantage.y * wall->parallax / PIXEL_ASPECT, -room, room);
    float breath = (float)sin(vantage.seconds * PULSE_RATE + layer->seed) / 2 + 0.5f;
    Veil veil = {.opacity = 1 - wall->pulse * breath};
    float phase = (float)wrapped(vantage.seconds * SWAY_RATE + layer->seed, 2 * PI);
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        int row = clampi(y - drop, 0, cel->height - 1);
        float sway = wall->sway * sinf(phase + row * SWAY_RIPPLE);
        int shift = (int)wrapped(slide + sway + 0.5, cel->width) - WALL_MARGIN;
        lay_row(frame, clip, y, cel_row(cel, row), wall->painted[row], shift, veil);
        lay_row(frame, clip, y, cel_row(cel, row), wall->painted[row], shift - cel->width, veil);
    }
}

static uint32_t fixed_point(double pixels) {
    return (uint32_t)(wrapped(pixels, PLAIN_SIDE) * FIXED_ONE);
}

// The line across a plain that is `distance` away and shows `rows` from the horizon.
static void sample_plain(const Layer *layer, Vantage vantage, float distance, float rows,
                         Ink inks[CANVAS_WIDTH]) {
    const Plain *plain = &layer->plain;
    double scale = PLAIN_SIDE / plain->span;
    double step = distance / FOCUS * scale;
    double x = vantage.x * scale - MIDDLE * step;
    double z = -(vantage.z + vantage.seconds * layer->speed + distance) * scale;
    Point turn = {cosf(plain->turn), sinf(plain->turn)};
    uint32_t u = fixed_point(x * turn.x - z * turn.y);
    uint32_t v = fixed_point(x * turn.y + z * turn.x);
    uint32_t u_step = fixed_point(step * turn.x);
    uint32_t v_step = fixed_point(step * turn.y);

    // A pixel covers far more of the plain along than across. The copy is chosen in between.
    int halvings;
    const Cel *cel =
        cel_for_step(&layer->cels[0], (float)step * sqrtf(FOCUS / rows) / 2, &halvings);
    uint32_t mask = (uint32_t)cel->width - 1;
    int shift = 16 + halvings;
    for (int i = 0; i < CANVAS_WIDTH; i++, u += u_step, v += v_step) {
        inks[i] = cel->inks[(v >> shift & mask) * cel->width + (u >> shift & mask)];
    }
}

// A stretch of columns over which a plain's horizon is level.
typedef struct Level {
    struct Extent columns;
    int y;
} Level;

static int trace_horizon(const Plain *plain, Level levels[CANVAS_WIDTH]) {
    int count = 0;
    for (int x = 0; x < CANVAS_WIDTH; x++) {
        float across = x + 0.5f - plain->limb.x;
        float squared = plain->limb_radius * plain->limb_radius - across * across;
        if (plain->limb_radius > 0 && squared <= 0) {
            continue;
        }
        int y = plain->limb_radius > 0 ? (int)(plain->limb.y - sqrtf(squared) / PIXEL_ASPECT)
                                       : BACKDROP_HORIZON;
        if (count == 0 || levels[count - 1].y != y) {
            levels[count++] = (Level){{x, x}, y};
        }
        levels[count - 1].columns.past++;
    }
    return count;
}

static void draw_plain(const Layer *layer, Cel *frame, Rect clip, Vantage vantage) {
    bool is_floor = layer->plain.height < 0;
    float apart = maxf((float)(vantage.y - layer->plain.height) * (is_floor ? 1 : -1), 1);
    Level levels[CANVAS_WIDTH];
    int level_count = trace_horizon(&layer->plain, levels);
    int rows = 0;
    for (int i = 0; i < level_count; i++) {
        rows = maxi(rows, is_floor ? clip.y + clip.height - levels[i].y : levels[i].y - clip.y);
    }
    for (int row = 0; row < rows; row++) {
        float distance = apart * FOCUS / PIXEL_ASPECT / (row + 0.5f);
        Veil veil = {.opacity = 1 - distance / layer->reach};
        if (veil.opacity <= 0) {
            continue;
        }
        Ink inks[CANVAS_WIDTH];
        sample_plain(layer, vantage, distance, row + 0.5f, inks);
        for (int i = 0; i < level_count; i++) {
            int y = levels[i].y + (is_floor ? row : -1 - row);
            lay_row(frame, clip, y, inks, levels[i].columns, 0, veil);
        }
    }
}

// `foot` is the middle of its bottom edge. It is never drawn smaller than a pixel.
static void draw_scaled(const Cel *cel, Cel *frame, Rect clip, Point foot, float width, Veil veil) {
    Point size = {maxf(width, 1), maxf(width * cel->height / cel->width, 1)};
    Point corner = {foot.x - size.x / 2, foot.y - size.y};
    int left = (int)ceilf(clampf(corner.x - 0.5f, clip.x, clip.x + clip.width));
    int right = (int)ceilf(clampf(corner.x + size.x - 0.5f, clip.x, clip.x + clip.width));
    int top = (int)ceilf(clampf(corner.y - 0.5f, clip.y, clip.y + clip.height));
    int bottom = (int)ceilf(clampf(foot.y - 0.5f, clip.y, clip.y + clip.height));
    int halvings;
    cel = cel_for_step(cel, cel->width / size.x, &halvings);
    int columns[CANVAS_WIDTH];
    for (int x = left; x < right; x++) {
        columns[x] = clampi((int)((x + 0.5f - corner.x) / size.x * cel->width), 0, cel->width - 1);
    }
    for (int y = top; y < bottom && left < right; y++) {
        int down = (int)((y + 0.5f - corner.y) / size.y * cel->height);
        const Ink *row = cel_row(cel, clampi(down, 0, cel->height - 1));
        Ink inks[CANVAS_WIDTH];
        for (int x = left; x < right; x++) {
            inks[x] = row[columns[x]];
        }
        inks_lay(cel_row(frame, y) + left, inks + left, right - left, veil);
    }
}

// The copies are numbered along the road, and a copy's number decides all else about it.
static void draw_scatter(const Layer *layer, Cel *frame, Rect clip, Vantage vantage) {
    const Scatter *scatter = &layer->scatter;
    double spacing = layer->reach / scatter->count;
    double travelled = wrapped(vantage.z + vantage.seconds * layer->speed, spacing * (1 << 24));
    int nearest = (int)(travelled / spacing);
    for (int number = nearest + scatter->count; number >= nearest; number--) {
        float chances[4];
        for (int i = 0; i < COUNT_OF(chances); i++) {
            chances[i] = noise_cell((int)(noise_cell(number, i, 0) * 0x1p24f), layer->seed, i);
        }
        float distance = (float)((number + (double)chances[0]) * spacing - travelled);
        float farness = distance / layer->reach;
        Veil veil = {ramp(farness, 1, 0.8f) * ramp(distance, NEAREST, 2 * NEAREST),
                     scatter->haziness * farness, scatter->haze};
        if (veil.opacity == 0) {
            continue;
        }
        float x = lerpf(scatter->across.x, scatter->across.y, chances[1]) * (number % 2 ? -1 : 1);
        float range = maxf(scatter->height.y - scatter->height.x, 0.01f);
        double y = scatter->height.x +
                   wrapped(chances[2] * range + vantage.seconds * scatter->rise, range);
        float scale = FOCUS / distance;
        Point foot = {MIDDLE + (float)(x - vantage.x) * scale,
                      BACKDROP_HORIZON + (float)(vantage.y - y) * scale / PIXEL_ASPECT};
        draw_scaled(&layer->cels[number / 2 % layer->variants], frame, clip, foot,
                    lerpf(scatter->width.x, scatter->width.y, chances[3]) * scale, veil);
    }
}

void layer_draw(const Layer *layer, Cel *frame, Rect clip, Vantage vantage) {
    switch (layer->kind) {
    case LAYER_WALL:
        draw_wall(layer, frame, clip, vantage);
        break;
    case LAYER_PLAIN:
        draw_plain(layer, frame, clip, vantage);
        break;
    case LAYER_SCATTER:
        draw_scatter(layer, frame, clip, vantage);
        break;
    }
}

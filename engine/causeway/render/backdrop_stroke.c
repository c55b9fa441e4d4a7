#include "causeway/render/backdrop_stroke.h"

#include "gfx/noise.h"

static const float CONTRAST = 1.7f;    // summed octaves huddle round the middle
static const float RELIEF_STEP = 1.5f; // pixels
static const float TURNS_BIAS = 16;    // keeps the place where noise is mirrored far out of sight

// How far through its period a value is, from 0 to below 1.
static float around(float value, float period) {
    float turns = fabsf(value / period + TURNS_BIAS);
    return turns - (float)(int)turns;
}

static float octave_at(Point share, int columns, int rows, int seed) {
    Point at = {share.x * columns, share.y * rows};
    int left = (int)at.x;
    int top = (int)at.y;
    int right = left + 1 < columns ? left + 1 : 0;
    int bottom = top + 1 < rows ? top + 1 : 0;
    float across = noise_smoothstep(at.x - left);
    return lerpf(lerpf(noise_cell(left, top, seed), noise_cell(right, top, seed), across),
                 lerpf(noise_cell(left, bottom, seed), noise_cell(right, bottom, seed), across),
                 noise_smoothstep(at.y - top));
}

float grain_at(const Grain *grain, float x, float y) {
    Point share = {around(x, grain->period.x), around(y, grain->period.y)};
    float sum = 0;
    float total = 0;
    float weight = 1;
    for (int i = 0, columns = grain->columns, rows = grain->rows; i < grain->octaves; i++) {
        float value = octave_at(share, columns, rows, grain->seed + i);
        sum += lerpf(value, 0.9f - fabsf(2 * value - 1), grain->sharp) * weight;
        total += weight;
        weight /= 2;
        // An odd number keeps the octaves' grids from lining up.
        columns = 2 * columns + (columns > 1 ? 1 : -1);
        rows = 2 * rows + (rows > 1 ? 1 : -1);
    }
    return clampf((sum / total - 0.5f) * CONTRAST + 0.5f, 0, 1);
}

static Dab roughened(const Stroke *stroke, Point at, Dab dab) {
    float value = grain_at(&stroke->grain, at.x, at.y);
    if (stroke->tatter_edge > 0) {
        dab.cover = ramp(value - lerpf(1, stroke->tatter, dab.cover), 0, stroke->tatter_edge);
    }
    dab.tone += (value - 0.5f) * stroke->mottle;
    if (stroke->relief > 0 && dab.cover > 0) {
        float sunward = grain_at(&stroke->grain, at.x + stroke->light.x * RELIEF_STEP,
                                 at.y + stroke->light.y * RELIEF_STEP);
        dab.shade = clampf(dab.shade + (sunward - value) * stroke->relief, 0, 1);
    }
    return dab;
}

// `turn` is the cosine and sine of the tilt.
static Dab dab_at(const Stroke *stroke, Point pixel, Point turn) {
    Point from = {pixel.x - stroke->centre.x, (pixel.y - stroke->centre.y) * PIXEL_ASPECT};
    Point local = {from.x * turn.x + from.y * turn.y,
                   (from.y * turn.x - from.x * turn.y) / PIXEL_ASPECT};
    if (stroke->warp > 0) {
        const Grain *grain = &stroke->warp_grain;
        Point opposite = {pixel.x + grain->period.x / 2, pixel.y + grain->period.y / 2};
        local.x += (2 * grain_at(grain, pixel.x, pixel.y) - 1) * stroke->warp;
        local.y += (2 * grain_at(grain, opposite.x, opposite.y) - 1) * stroke->warp;
    }
    Spot spot = {{stroke->centre.x + local.x, stroke->centre.y + local.y},
                 local.x / stroke->half.x,
                 local.y / stroke->half.y};
    if (fabsf(spot.u) > 1 || fabsf(spot.v) > 1) {
        return (Dab){0};
    }
    Dab dab = stroke_shape(stroke, spot);
    if (stroke->fade_from != stroke->fade_to) {
        dab.cover *= noise_smoothstep(ramp((spot.v + 1) / 2, stroke->fade_to, stroke->fade_from));
    }
    bool is_rough = stroke->mottle > 0 || stroke->relief > 0 || stroke->tatter_edge > 0;
    return is_rough && dab.cover > 0 ? roughened(stroke, spot.at, dab) : dab;
}

static Ink blended(const Stroke *stroke, Dab dab, Ink under) {
    Rgb color = rgb_gradient(stroke->colors.stops, stroke->colors.count, dab.tone);
    color = rgb_lerp(color, stroke->shadow, dab.shade * stroke->shading);
    float cover = dab.cover * stroke->opacity;
    Rgb old = ink_color(under);
    float old_cover = ink_cover(under);
    switch (stroke->blend) {
    case BLEND_ADD:
        return ink_of(rgb_add(old, color, cover), old_cover);
    case BLEND_INSIDE:
        return ink_of(rgb_lerp(old, rgb_scale(color, old_cover), cover), old_cover);
    case BLEND_ERASE:
        return ink_of(rgb_scale(old, 1 - cover), old_cover * (1 - cover));
    default:
        return ink_of(rgb_lerp(old, color, cover), lerpf(old_cover, 1, cover));
    }
}

void stroke_paint(Stroke stroke, Cel *cel, int left, int variant) {
    enum { SEEDS_APART = 7919 };
    stroke.grain.seed += variant * SEEDS_APART;
    stroke.warp_grain.seed += variant * SEEDS_APART;
    stroke.shape_grain.seed += variant * SEEDS_APART;

    Point turn = {cosf(stroke.tilt), sinf(stroke.tilt)};
    float wide = fabsf(stroke.half.x) + stroke.warp;
    float tall = (fabsf(stroke.half.y) + stroke.warp) * PIXEL_ASPECT;
    Point reach = {fabsf(wide * turn.x) + fabsf(tall * turn.y),
                   (fabsf(wide * turn.y) + fabsf(tall * turn.x)) / PIXEL_ASPECT};
    int first = maxi((int)(stroke.centre.x - left - reach.x), 0);
    int last = mini((int)(stroke.centre.x - left + reach.x), cel->width - 1);
    int bottom = mini((int)(stroke.centre.y + reach.y), cel->height - 1);
    for (int y = maxi((int)(stroke.centre.y - reach.y), 0); y <= bottom; y++) {
        Ink *row = cel_row(cel, y);
        for (int x = first; x <= last; x++) {
            if (stroke.blend >= BLEND_INSIDE && row[x] == 0) {
                continue;
            }
            Dab dab = dab_at(&stroke, (Point){left + x + 0.5f, y + 0.5f}, turn);
            if (dab.cover > 0) {
                row[x] = blended(&stroke, dab, row[x]);
            }
        }
    }
}

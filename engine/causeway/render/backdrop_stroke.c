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

float tiling_noise_at(const TilingNoise *noise, float x, float y) {
    Point share = {around(x, noise->period.x), around(y, noise->period.y)};
    float sum = 0;
    float total = 0;
    float weight = 1;
    for (int i = 0, columns = noise->columns, rows = noise->rows; i < noise->octaves; i++) {
        float value = octave_at(share, columns, rows, noise->seed + i);
        sum += lerpf(value, 0.9f - fabsf(2 * value - 1), noise->sharp) * weight;
        total += weight;
        weight /= 2;
        // An odd number keeps the octaves' grids from lining up.
        columns = 2 * columns + (columns > 1 ? 1 : -1);
        rows = 2 * rows + (rows > 1 ? 1 : -1);
    }
    return clampf((sum / total - 0.5f) * CONTRAST + 0.5f, 0, 1);
}

static ShapeSample roughened(const Stroke *stroke, Point at, ShapeSample sample) {
    float value = tiling_noise_at(&stroke->noise, at.x, at.y);
    if (stroke->tatter_edge > 0) {
        sample.alpha = ramp(value - lerpf(1, stroke->tatter, sample.alpha), 0, stroke->tatter_edge);
    }
    sample.tone += (value - 0.5f) * stroke->mottle;
    if (stroke->relief > 0 && sample.alpha > 0) {
        float sunward = tiling_noise_at(&stroke->noise, at.x + stroke->light.x * RELIEF_STEP,
                                        at.y + stroke->light.y * RELIEF_STEP);
        sample.shade = clampf(sample.shade + (sunward - value) * stroke->relief, 0, 1);
    }
    return sample;
}

// `turn` is the cosine and sine of the tilt.
static ShapeSample sample_at(const Stroke *stroke, Point pixel, Point turn) {
    Point from = {pixel.x - stroke->centre.x, (pixel.y - stroke->centre.y) * PIXEL_ASPECT};
    Point local = {from.x * turn.x + from.y * turn.y,
                   (from.y * turn.x - from.x * turn.y) / PIXEL_ASPECT};
    if (stroke->warp > 0) {
        const TilingNoise *noise = &stroke->warp_noise;
        Point opposite = {pixel.x + noise->period.x / 2, pixel.y + noise->period.y / 2};
        local.x += (2 * tiling_noise_at(noise, pixel.x, pixel.y) - 1) * stroke->warp;
        local.y += (2 * tiling_noise_at(noise, opposite.x, opposite.y) - 1) * stroke->warp;
    }
    StrokePoint point = {{stroke->centre.x + local.x, stroke->centre.y + local.y},
                         local.x / stroke->half.x,
                         local.y / stroke->half.y};
    if (fabsf(point.u) > 1 || fabsf(point.v) > 1) {
        return (ShapeSample){0};
    }
    ShapeSample sample = stroke_sample_shape(stroke, point);
    if (stroke->fade_from != stroke->fade_to) {
        sample.alpha *=
            noise_smoothstep(ramp((point.v + 1) / 2, stroke->fade_to, stroke->fade_from));
    }
    bool is_rough = stroke->mottle > 0 || stroke->relief > 0 || stroke->tatter_edge > 0;
    return is_rough && sample.alpha > 0 ? roughened(stroke, point.at, sample) : sample;
}

static LayerPixel blended(const Stroke *stroke, ShapeSample sample, LayerPixel under) {
    Rgb color = rgb_gradient(stroke->colors.stops, stroke->colors.count, sample.tone);
    color = rgb_lerp(color, stroke->shadow, sample.shade * stroke->shading);
    float alpha = sample.alpha * stroke->opacity;
    Rgb old = layer_pixel_color(under);
    float old_alpha = layer_pixel_alpha(under);
    switch (stroke->blend) {
    case BLEND_ADD:
        return layer_pixel(rgb_add(old, color, alpha), old_alpha);
    case BLEND_INSIDE:
        return layer_pixel(rgb_lerp(old, rgb_scale(color, old_alpha), alpha), old_alpha);
    case BLEND_ERASE:
        return layer_pixel(rgb_scale(old, 1 - alpha), old_alpha * (1 - alpha));
    default:
        return layer_pixel(rgb_lerp(old, color, alpha), lerpf(old_alpha, 1, alpha));
    }
}

void stroke_paint(Stroke stroke, LayerImage *image, int left, int variant) {
    enum { SEEDS_APART = 7919 };
    stroke.noise.seed += variant * SEEDS_APART;
    stroke.warp_noise.seed += variant * SEEDS_APART;
    stroke.shape_noise.seed += variant * SEEDS_APART;

    Point turn = {cosf(stroke.tilt), sinf(stroke.tilt)};
    float wide = fabsf(stroke.half.x) + stroke.warp;
    float tall = (fabsf(stroke.half.y) + stroke.warp) * PIXEL_ASPECT;
    Point reach = {fabsf(wide * turn.x) + fabsf(tall * turn.y),
                   (fabsf(wide * turn.y) + fabsf(tall * turn.x)) / PIXEL_ASPECT};
    int first = maxi((int)(stroke.centre.x - left - reach.x), 0);
    int last = mini((int)(stroke.centre.x - left + reach.x), image->width - 1);
    int bottom = mini((int)(stroke.centre.y + reach.y), image->height - 1);
    for (int y = maxi((int)(stroke.centre.y - reach.y), 0); y <= bottom; y++) {
        LayerPixel *row = layer_image_row(image, y);
        for (int x = first; x <= last; x++) {
            if (stroke.blend >= BLEND_INSIDE && row[x] == 0) {
                continue;
            }
            ShapeSample sample = sample_at(&stroke, (Point){left + x + 0.5f, y + 0.5f}, turn);
            if (sample.alpha > 0) {
                row[x] = blended(&stroke, sample, row[x]);
            }
        }
    }
}

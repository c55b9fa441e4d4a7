#include "causeway/render/backdrop_stroke.h"

#include "gfx/noise.h"

static const float CONTRAST = 1.7f;    // summed octaves cluster around 0.5
static const float RELIEF_STEP = 1.5f; // pixels
static const float TURNS_BIAS = 16;    // moves the point where the noise mirrors far off the image
static const float CROSS_STAR_FRACTION = 0.03f; // the brightest stars are drawn as crosses

// The fractional part of value / period.
static float phase_of(float value, float period) {
    float turns = fabsf(value / period + TURNS_BIAS);
    return turns - (float)(int)turns;
}

static float octave_at(Point phase, int columns, int rows, int seed) {
    Point at = {phase.x * columns, phase.y * rows};
    int left = (int)at.x;
    int top = (int)at.y;
    int right = left + 1 < columns ? left + 1 : 0;
    int bottom = top + 1 < rows ? top + 1 : 0;
    float across = noise_smoothstep(at.x - left);
    return lerpf(lerpf(noise_cell(left, top, seed), noise_cell(right, top, seed), across),
                 lerpf(noise_cell(left, bottom, seed), noise_cell(right, bottom, seed), across),
                 noise_smoothstep(at.y - top));
}

// Returns 0 to 1.
static float tiling_noise_at(const TilingNoise *noise, float x, float y) {
    Point phase = {phase_of(x, noise->period.x), phase_of(y, noise->period.y)};
    float sum = 0;
    float total = 0;
    float weight = 1;
    for (int i = 0, columns = noise->columns, rows = noise->rows; i < noise->octaves; i++) {
        float value = octave_at(phase, columns, rows, noise->seed + i);
        sum += lerpf(value, 0.9f - fabsf(2 * value - 1), noise->sharp) * weight;
        total += weight;
        weight /= 2;
        // An odd number keeps the octaves' grids from lining up.
        columns = 2 * columns + (columns > 1 ? 1 : -1);
        rows = 2 * rows + (rows > 1 ? 1 : -1);
    }
    return clampf((sum / total - 0.5f) * CONTRAST + 0.5f, 0, 1);
}

// A pixel in a stroke's own space, with the tilt and the warp undone.
typedef struct StrokeLocalPixel {
    Point at;
    float u, v; // across and down the box, from -1 to 1
} StrokeLocalPixel;

// A shape's value at one point. Each field is from 0 to 1.
typedef struct ShapeSample {
    float alpha;
    float tone;  // position in the colour gradient
    float shade; // how much of the shadow colour to mix in
} ShapeSample;

static float fraction_down(StrokeLocalPixel point) {
    return (point.v + 1) / 2;
}

static float radius_of(StrokeLocalPixel point) {
    return sqrtf(point.u * point.u + point.v * point.v);
}

// `along` is from -1 to 1.
static float profile_at(const PaintStroke *stroke, float along) {
    int last = stroke->profile_count - 1;
    float position = clampf((along + 1) / 2, 0, 1) * last;
    int index = (int)position;
    return lerpf(stroke->profile[index], stroke->profile[mini(index + 1, last)], position - index);
}

static float shade_for_normal(const PaintStroke *stroke, Vec3 normal) {
    return ramp(vec_dot(normal, stroke->light), 0.7f, -0.1f);
}

// Antialiases a round edge over about a pixel. `inside` is the distance from the edge, in radii.
static float round_edge(const PaintStroke *stroke, StrokeLocalPixel point, float inside) {
    float slope = fabsf(point.u / stroke->half.x) + fabsf(point.v / stroke->half.y);
    return ramp(inside, 0, slope + 1e-6f);
}

static float star_chance(const PaintStroke *stroke, int x, int y) {
    // Hash twice, because one round leaves its rare values lined up in rows.
    int seed = stroke->shape_noise.seed;
    return noise_cell((int)(noise_cell(x, y, seed) * 0x1p24f), y, x) / stroke->density;
}

static ShapeSample stars(const PaintStroke *stroke, StrokeLocalPixel point) {
    int x = floor_int(point.at.x);
    int y = floor_int(point.at.y);
    float chance = star_chance(stroke, x, y);
    if (chance < 1) {
        return (ShapeSample){.alpha = 1, .tone = sqrtf(chance)};
    }
    float beside = minf(minf(star_chance(stroke, x - 1, y), star_chance(stroke, x + 1, y)),
                        minf(star_chance(stroke, x, y - 1), star_chance(stroke, x, y + 1)));
    return (ShapeSample){.alpha = beside < CROSS_STAR_FRACTION ? 0.6f : 0, .tone = 0.5f};
}

static ShapeSample glow(const PaintStroke *stroke, StrokeLocalPixel point) {
    float radius = radius_of(point);
    if (stroke->rays > 0 && radius < 1) {
        const TilingNoise *noise = &stroke->shape_noise;
        float bearing = maths_atan2(point.v, point.u) / (2 * PI) * noise->period.x;
        radius *= 1 + stroke->rays * tiling_noise_at(noise, bearing, 0);
    }
    float left = maxf(1 - radius, 0);
    return (ShapeSample){.alpha = left * left, .tone = radius};
}

static ShapeSample ring(const PaintStroke *stroke, StrokeLocalPixel point) {
    float radius = radius_of(point);
    float tone = (radius - stroke->inner) / (1 - stroke->inner);
    if (tone < 0 || tone > 1) {
        return (ShapeSample){0};
    }
    bool has_hole = stroke->inner > 0;
    float alpha =
        round_edge(stroke, point, minf(1 - radius, has_hole ? radius - stroke->inner : 1));
    if (stroke->soft > 0) {
        alpha *=
            noise_smoothstep(ramp(has_hole ? minf(tone, 1 - tone) : 1 - tone, 0, stroke->soft));
    }
    return (ShapeSample){.alpha = alpha, .tone = tone};
}

static ShapeSample globe(const PaintStroke *stroke, StrokeLocalPixel point) {
    float radius = radius_of(point);
    if (radius >= 1) {
        return (ShapeSample){0};
    }
    Vec3 normal = {point.u, point.v, sqrtf(1 - radius * radius)};
    float latitude =
        point.v * 0.96f - normal.z * 0.28f; // the view is from slightly above the equator
    return (ShapeSample){round_edge(stroke, point, 1 - radius), (latitude + 1) / 2,
                         shade_for_normal(stroke, normal)};
}

// As a fraction of the box's height.
static float ridge_height(const PaintStroke *stroke, float x) {
    float height = profile_at(stroke, (x - stroke->centre.x) / stroke->half.x) *
                   lerpf(1, tiling_noise_at(&stroke->shape_noise, x, 0), stroke->jag);
    return stroke->steps > 0 ? roundf(height * stroke->steps) / stroke->steps : height;
}

static ShapeSample ridge(const PaintStroke *stroke, StrokeLocalPixel point) {
    float box_height = 2 * fabsf(stroke->half.y);
    float height = ridge_height(stroke, point.at.x);
    float depth = (height - 1 + fraction_down(point)) * box_height;
    if (depth <= 0) {
        return (ShapeSample){0};
    }
    // Light a slope like the crest above it, with a sideways wander that grows with depth.
    float x = point.at.x + (tiling_noise_at(&stroke->noise, point.at.x, point.at.y) - 0.5f) * depth;
    float slope =
        (ridge_height(stroke, x + 1.5f) - ridge_height(stroke, x - 1.5f)) * box_height / 3;
    return (ShapeSample){minf(depth, 1), (fraction_down(point) + depth / (height * box_height)) / 2,
                         ramp(slope * stroke->light.x, -0.12f, 0.12f)};
}

// A girder tower: two legs, with a strut and a cross in each bay. `across` is from -1 to 1.
static float lattice_alpha(const PaintStroke *stroke, StrokeLocalPixel point, float across,
                           float half_width) {
    float bay = 2 * fabsf(stroke->half.y) / stroke->lattice;
    float down = fmodf(fraction_down(point) * stroke->lattice, 1);
    float to_leg = (1 - fabsf(across)) * half_width - 1.2f;
    float to_cross = fabsf(fabsf(across) - fabsf(2 * down - 1)) / hypotf(1 / half_width, 2 / bay);
    return ramp(minf(to_leg, minf(to_cross, down * bay - 0.5f)), 1.1f, 0.4f);
}

static ShapeSample spire(const PaintStroke *stroke, StrokeLocalPixel point) {
    float width = profile_at(stroke, point.v);
    if (fabsf(point.u) >= width) {
        return (ShapeSample){0};
    }
    float across = point.u / width;
    float half_width = width * fabsf(stroke->half.x);
    float alpha = minf((1 - fabsf(across)) * half_width + 0.3f, 1);
    if (stroke->lattice > 0) {
        alpha *= lattice_alpha(stroke, point, across, half_width);
    }
    if (stroke->steps > 0) {
        across = (floorf((across + 1) / 2 * stroke->steps) + 0.5f) * 2 / stroke->steps - 1;
    }
    Vec3 normal = {across, 0, sqrtf(maxf(1 - across * across, 0))};
    return (ShapeSample){alpha, fraction_down(point), shade_for_normal(stroke, normal)};
}

// Wraps an index that is at most one period out of range.
static int wrap_index(int index, int period) {
    return index < 0 ? index + period : index >= period ? index - period : index;
}

// Voronoi cells.
static ShapeSample cracks(const PaintStroke *stroke, StrokeLocalPixel point) {
    const TilingNoise *noise = &stroke->shape_noise;
    Point at = {point.at.x / noise->period.x * noise->columns,
                point.at.y / noise->period.y * noise->rows};
    Point cell = {floorf(at.x), floorf(at.y)};
    int column = wrap_index((int)cell.x % noise->columns, noise->columns);
    int row = wrap_index((int)cell.y % noise->rows, noise->rows);
    float nearest = 9;
    float second = 9;
    float shade = 0;
    for (int down = -1; down <= 1; down++) {
        int y = wrap_index(row + down, noise->rows);
        for (int across = -1; across <= 1; across++) {
            int x = wrap_index(column + across, noise->columns);
            Point chance = {noise_cell(x, y, noise->seed), noise_cell(y, noise->seed, x)};
            Point to = {cell.x + across + chance.x - at.x, cell.y + down + chance.y - at.y};
            float distance = to.x * to.x + to.y * to.y;
            shade = distance < nearest ? chance.x : shade;
            second = minf(second, maxf(distance, nearest));
            nearest = minf(nearest, distance);
        }
    }
    return (ShapeSample){1, (sqrtf(second) - sqrtf(nearest)) / stroke->soft, shade};
}

static ShapeSample wash(const PaintStroke *stroke, StrokeLocalPixel point) {
    (void)stroke;
    return (ShapeSample){.alpha = 1, .tone = fraction_down(point)};
}

static ShapeSample (*const SHAPE_SAMPLERS[])(const PaintStroke *, StrokeLocalPixel) = {
    [SHAPE_WASH] = wash,   [SHAPE_STARS] = stars, [SHAPE_GLOW] = glow,   [SHAPE_RING] = ring,
    [SHAPE_GLOBE] = globe, [SHAPE_RIDGE] = ridge, [SHAPE_SPIRE] = spire, [SHAPE_CRACKS] = cracks};

static ShapeSample apply_noise(const PaintStroke *stroke, Point at, ShapeSample sample) {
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

// `rotation` is the cosine and sine of the tilt.
static ShapeSample sample_at(const PaintStroke *stroke, Point pixel, Point rotation) {
    Point from = {pixel.x - stroke->centre.x, (pixel.y - stroke->centre.y) * PIXEL_ASPECT};
    Point local = {from.x * rotation.x + from.y * rotation.y,
                   (from.y * rotation.x - from.x * rotation.y) / PIXEL_ASPECT};
    if (stroke->warp > 0) {
        const TilingNoise *noise = &stroke->warp_noise;
        Point opposite = {pixel.x + noise->period.x / 2, pixel.y + noise->period.y / 2};
        local.x += (2 * tiling_noise_at(noise, pixel.x, pixel.y) - 1) * stroke->warp;
        local.y += (2 * tiling_noise_at(noise, opposite.x, opposite.y) - 1) * stroke->warp;
    }
    StrokeLocalPixel point = {{stroke->centre.x + local.x, stroke->centre.y + local.y},
                              local.x / stroke->half.x,
                              local.y / stroke->half.y};
    if (fabsf(point.u) > 1 || fabsf(point.v) > 1) {
        return (ShapeSample){0};
    }
    ShapeSample sample = SHAPE_SAMPLERS[stroke->shape](stroke, point);
    if (stroke->fade_from != stroke->fade_to) {
        sample.alpha *=
            noise_smoothstep(ramp(fraction_down(point), stroke->fade_to, stroke->fade_from));
    }
    bool has_noise = stroke->mottle > 0 || stroke->relief > 0 || stroke->tatter_edge > 0;
    return has_noise && sample.alpha > 0 ? apply_noise(stroke, point.at, sample) : sample;
}

static LayerPixel blend_sample(const PaintStroke *stroke, ShapeSample sample, LayerPixel under) {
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

void stroke_paint(PaintStroke stroke, LayerImage *image, int left, int variant) {
    enum { SEED_STRIDE = 7919 };
    stroke.noise.seed += variant * SEED_STRIDE;
    stroke.warp_noise.seed += variant * SEED_STRIDE;
    stroke.shape_noise.seed += variant * SEED_STRIDE;

    Point rotation = {cosf(stroke.tilt), sinf(stroke.tilt)};
    float half_width = fabsf(stroke.half.x) + stroke.warp;
    float half_height = (fabsf(stroke.half.y) + stroke.warp) * PIXEL_ASPECT;
    Point extent = {fabsf(half_width * rotation.x) + fabsf(half_height * rotation.y),
                    (fabsf(half_width * rotation.y) + fabsf(half_height * rotation.x)) /
                        PIXEL_ASPECT};
    int first = maxi((int)(stroke.centre.x - left - extent.x), 0);
    int last = mini((int)(stroke.centre.x - left + extent.x), image->width - 1);
    int bottom = mini((int)(stroke.centre.y + extent.y), image->height - 1);
    for (int y = maxi((int)(stroke.centre.y - extent.y), 0); y <= bottom; y++) {
        LayerPixel *row = layer_image_row(image, y);
        for (int x = first; x <= last; x++) {
            if (stroke.blend >= BLEND_INSIDE && row[x] == 0) {
                continue;
            }
            ShapeSample sample = sample_at(&stroke, (Point){left + x + 0.5f, y + 0.5f}, rotation);
            if (sample.alpha > 0) {
                row[x] = blend_sample(&stroke, sample, row[x]);
            }
        }
    }
}

// The shapes that a stroke of paint can have.
#include "causeway/render/backdrop_stroke.h"
#include "gfx/noise.h"

static const float SPARKLING_SHARE = 0.03f; // of stars, which are drawn as crosses

static float down_of(StrokePoint point) {
    return (point.v + 1) / 2;
}

static float radius_of(StrokePoint point) {
    return sqrtf(point.u * point.u + point.v * point.v);
}

// `along` is from -1 to 1.
static float profile_at(const Stroke *stroke, float along) {
    int last = stroke->profile_count - 1;
    float position = clampf((along + 1) / 2, 0, 1) * last;
    int index = (int)position;
    return lerpf(stroke->profile[index], stroke->profile[mini(index + 1, last)], position - index);
}

static float shade_facing(const Stroke *stroke, Vec3 normal) {
    return ramp(vec_dot(normal, stroke->light), 0.7f, -0.1f);
}

// Smooths a round edge over about a pixel. `inside` is in radii.
static float round_edge(const Stroke *stroke, StrokePoint point, float inside) {
    float slope = fabsf(point.u / stroke->half.x) + fabsf(point.v / stroke->half.y);
    return ramp(inside, 0, slope + 1e-6f);
}

static float star_chance(const Stroke *stroke, int x, int y) {
    // One round of the hash leaves its rare values in rows.
    int seed = stroke->shape_noise.seed;
    return noise_cell((int)(noise_cell(x, y, seed) * 0x1p24f), y, x) / stroke->density;
}

static ShapeSample stars(const Stroke *stroke, StrokePoint point) {
    int x = floor_int(point.at.x);
    int y = floor_int(point.at.y);
    float chance = star_chance(stroke, x, y);
    if (chance < 1) {
        return (ShapeSample){.alpha = 1, .tone = sqrtf(chance)};
    }
    float beside = minf(minf(star_chance(stroke, x - 1, y), star_chance(stroke, x + 1, y)),
                        minf(star_chance(stroke, x, y - 1), star_chance(stroke, x, y + 1)));
    return (ShapeSample){.alpha = beside < SPARKLING_SHARE ? 0.6f : 0, .tone = 0.5f};
}

static ShapeSample glow(const Stroke *stroke, StrokePoint point) {
    float radius = radius_of(point);
    if (stroke->rays > 0 && radius < 1) {
        const TilingNoise *noise = &stroke->shape_noise;
        float bearing = maths_atan2(point.v, point.u) / (2 * PI) * noise->period.x;
        radius *= 1 + stroke->rays * tiling_noise_at(noise, bearing, 0);
    }
    float left = maxf(1 - radius, 0);
    return (ShapeSample){.alpha = left * left, .tone = radius};
}

static ShapeSample ring(const Stroke *stroke, StrokePoint point) {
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

static ShapeSample globe(const Stroke *stroke, StrokePoint point) {
    float radius = radius_of(point);
    if (radius >= 1) {
        return (ShapeSample){0};
    }
    Vec3 normal = {point.u, point.v, sqrtf(1 - radius * radius)};
    float latitude = point.v * 0.96f - normal.z * 0.28f; // seen from a little above its equator
    return (ShapeSample){round_edge(stroke, point, 1 - radius), (latitude + 1) / 2,
                         shade_facing(stroke, normal)};
}

// As a share of the box's height.
static float ridge_height(const Stroke *stroke, float x) {
    float height = profile_at(stroke, (x - stroke->centre.x) / stroke->half.x) *
                   lerpf(1, tiling_noise_at(&stroke->shape_noise, x, 0), stroke->jag);
    return stroke->steps > 0 ? roundf(height * stroke->steps) / stroke->steps : height;
}

static ShapeSample ridge(const Stroke *stroke, StrokePoint point) {
    float tall = 2 * fabsf(stroke->half.y);
    float height = ridge_height(stroke, point.at.x);
    float depth = (height - 1 + down_of(point)) * tall;
    if (depth <= 0) {
        return (ShapeSample){0};
    }
    // A slope is lit as the crest above it is, but the spurs wander as they come down.
    float x = point.at.x + (tiling_noise_at(&stroke->noise, point.at.x, point.at.y) - 0.5f) * depth;
    float slope = (ridge_height(stroke, x + 1.5f) - ridge_height(stroke, x - 1.5f)) * tall / 3;
    return (ShapeSample){minf(depth, 1), (down_of(point) + depth / (height * tall)) / 2,
                         ramp(slope * stroke->light.x, -0.12f, 0.12f)};
}

// Legs at the sides, and a strut and a cross in each bay. `across` is from -1 to 1.
static float lattice_cover(const Stroke *stroke, StrokePoint point, float across,
                           float half_width) {
    float bay = 2 * fabsf(stroke->half.y) / stroke->lattice;
    float down = fmodf(down_of(point) * stroke->lattice, 1);
    float to_leg = (1 - fabsf(across)) * half_width - 1.2f;
    float to_cross = fabsf(fabsf(across) - fabsf(2 * down - 1)) / hypotf(1 / half_width, 2 / bay);
    return ramp(minf(to_leg, minf(to_cross, down * bay - 0.5f)), 1.1f, 0.4f);
}

static ShapeSample spire(const Stroke *stroke, StrokePoint point) {
    float width = profile_at(stroke, point.v);
    if (fabsf(point.u) >= width) {
        return (ShapeSample){0};
    }
    float across = point.u / width;
    float half_width = width * fabsf(stroke->half.x);
    float alpha = minf((1 - fabsf(across)) * half_width + 0.3f, 1);
    if (stroke->lattice > 0) {
        alpha *= lattice_cover(stroke, point, across, half_width);
    }
    if (stroke->steps > 0) {
        across = (floorf((across + 1) / 2 * stroke->steps) + 0.5f) * 2 / stroke->steps - 1;
    }
    Vec3 normal = {across, 0, sqrtf(maxf(1 - across * across, 0))};
    return (ShapeSample){alpha, down_of(point), shade_facing(stroke, normal)};
}

// Brings an index that is at most one period out back into range.
static int wrapped(int index, int period) {
    return index < 0 ? index + period : index >= period ? index - period : index;
}

// Plates, each being all that is nearest to one of a scattering of points.
static ShapeSample cracks(const Stroke *stroke, StrokePoint point) {
    const TilingNoise *noise = &stroke->shape_noise;
    Point at = {point.at.x / noise->period.x * noise->columns,
                point.at.y / noise->period.y * noise->rows};
    Point cell = {floorf(at.x), floorf(at.y)};
    int column = wrapped((int)cell.x % noise->columns, noise->columns);
    int row = wrapped((int)cell.y % noise->rows, noise->rows);
    float nearest = 9;
    float second = 9;
    float shade = 0;
    for (int down = -1; down <= 1; down++) {
        int y = wrapped(row + down, noise->rows);
        for (int across = -1; across <= 1; across++) {
            int x = wrapped(column + across, noise->columns);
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

ShapeSample stroke_sample_shape(const Stroke *stroke, StrokePoint point) {
    switch (stroke->shape) {
    case SHAPE_STARS:
        return stars(stroke, point);
    case SHAPE_GLOW:
        return glow(stroke, point);
    case SHAPE_RING:
        return ring(stroke, point);
    case SHAPE_GLOBE:
        return globe(stroke, point);
    case SHAPE_RIDGE:
        return ridge(stroke, point);
    case SHAPE_SPIRE:
        return spire(stroke, point);
    case SHAPE_CRACKS:
        return cracks(stroke, point);
    default:
        return (ShapeSample){.alpha = 1, .tone = down_of(point)};
    }
}

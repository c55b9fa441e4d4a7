// The shapes that a stroke of paint can have.
#include "causeway/render/backdrop_stroke.h"
#include "gfx/noise.h"

static const float SPARKLING_SHARE = 0.03f; // of stars, which are drawn as crosses

static float down_of(Spot spot) {
    return (spot.v + 1) / 2;
}

static float radius_of(Spot spot) {
    return sqrtf(spot.u * spot.u + spot.v * spot.v);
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
static float round_edge(const Stroke *stroke, Spot spot, float inside) {
    float slope = fabsf(spot.u / stroke->half.x) + fabsf(spot.v / stroke->half.y);
    return ramp(inside, 0, slope + 1e-6f);
}

static float star_chance(const Stroke *stroke, int x, int y) {
    // One round of the hash leaves its rare values in rows.
    int seed = stroke->shape_grain.seed;
    return noise_cell((int)(noise_cell(x, y, seed) * 0x1p24f), y, x) / stroke->density;
}

static Dab stars(const Stroke *stroke, Spot spot) {
    int x = floor_int(spot.at.x);
    int y = floor_int(spot.at.y);
    float chance = star_chance(stroke, x, y);
    if (chance < 1) {
        return (Dab){.cover = 1, .tone = sqrtf(chance)};
    }
    float beside = minf(minf(star_chance(stroke, x - 1, y), star_chance(stroke, x + 1, y)),
                        minf(star_chance(stroke, x, y - 1), star_chance(stroke, x, y + 1)));
    return (Dab){.cover = beside < SPARKLING_SHARE ? 0.6f : 0, .tone = 0.5f};
}

static Dab glow(const Stroke *stroke, Spot spot) {
    float radius = radius_of(spot);
    if (stroke->rays > 0 && radius < 1) {
        const Grain *grain = &stroke->shape_grain;
        float bearing = maths_atan2(spot.v, spot.u) / (2 * PI) * grain->period.x;
        radius *= 1 + stroke->rays * grain_at(grain, bearing, 0);
    }
    float left = maxf(1 - radius, 0);
    return (Dab){.cover = left * left, .tone = radius};
}

static Dab ring(const Stroke *stroke, Spot spot) {
    float radius = radius_of(spot);
    float tone = (radius - stroke->inner) / (1 - stroke->inner);
    if (tone < 0 || tone > 1) {
        return (Dab){0};
    }
    bool has_hole = stroke->inner > 0;
    float cover = round_edge(stroke, spot, minf(1 - radius, has_hole ? radius - stroke->inner : 1));
    if (stroke->soft > 0) {
        cover *=
            noise_smoothstep(ramp(has_hole ? minf(tone, 1 - tone) : 1 - tone, 0, stroke->soft));
    }
    return (Dab){.cover = cover, .tone = tone};
}

static Dab globe(const Stroke *stroke, Spot spot) {
    float radius = radius_of(spot);
    if (radius >= 1) {
        return (Dab){0};
    }
    Vec3 normal = {spot.u, spot.v, sqrtf(1 - radius * radius)};
    float latitude = spot.v * 0.96f - normal.z * 0.28f; // seen from a little above its equator
    return (Dab){round_edge(stroke, spot, 1 - radius), (latitude + 1) / 2,
                 shade_facing(stroke, normal)};
}

// As a share of the box's height.
static float ridge_height(const Stroke *stroke, float x) {
    float height = profile_at(stroke, (x - stroke->centre.x) / stroke->half.x) *
                   lerpf(1, grain_at(&stroke->shape_grain, x, 0), stroke->jag);
    return stroke->steps > 0 ? roundf(height * stroke->steps) / stroke->steps : height;
}

static Dab ridge(const Stroke *stroke, Spot spot) {
    float tall = 2 * fabsf(stroke->half.y);
    float height = ridge_height(stroke, spot.at.x);
    float depth = (height - 1 + down_of(spot)) * tall;
    if (depth <= 0) {
        return (Dab){0};
    }
    // A slope is lit as the crest above it is, but the spurs wander as they come down.
    float x = spot.at.x + (grain_at(&stroke->grain, spot.at.x, spot.at.y) - 0.5f) * depth;
    float slope = (ridge_height(stroke, x + 1.5f) - ridge_height(stroke, x - 1.5f)) * tall / 3;
    return (Dab){minf(depth, 1), (down_of(spot) + depth / (height * tall)) / 2,
                 ramp(slope * stroke->light.x, -0.12f, 0.12f)};
}

// Legs at the sides, and a strut and a cross in each bay. `across` is from -1 to 1.
static float lattice_cover(const Stroke *stroke, Spot spot, float across, float half_width) {
    float bay = 2 * fabsf(stroke->half.y) / stroke->lattice;
    float down = fmodf(down_of(spot) * stroke->lattice, 1);
    float to_leg = (1 - fabsf(across)) * half_width - 1.2f;
    float to_cross = fabsf(fabsf(across) - fabsf(2 * down - 1)) / hypotf(1 / half_width, 2 / bay);
    return ramp(minf(to_leg, minf(to_cross, down * bay - 0.5f)), 1.1f, 0.4f);
}

static Dab spire(const Stroke *stroke, Spot spot) {
    float width = profile_at(stroke, spot.v);
    if (fabsf(spot.u) >= width) {
        return (Dab){0};
    }
    float across = spot.u / width;
    float half_width = width * fabsf(stroke->half.x);
    float cover = minf((1 - fabsf(across)) * half_width + 0.3f, 1);
    if (stroke->lattice > 0) {
        cover *= lattice_cover(stroke, spot, across, half_width);
    }
    if (stroke->steps > 0) {
        across = (floorf((across + 1) / 2 * stroke->steps) + 0.5f) * 2 / stroke->steps - 1;
    }
    Vec3 normal = {across, 0, sqrtf(maxf(1 - across * across, 0))};
    return (Dab){cover, down_of(spot), shade_facing(stroke, normal)};
}

// Brings an index that is at most one period out back into range.
static int wrapped(int index, int period) {
    return index < 0 ? index + period : index >= period ? index - period : index;
}

// Plates, each being all that is nearest to one of a scattering of points.
static Dab cracks(const Stroke *stroke, Spot spot) {
    const Grain *grain = &stroke->shape_grain;
    Point at = {spot.at.x / grain->period.x * grain->columns,
                spot.at.y / grain->period.y * grain->rows};
    Point cell = {floorf(at.x), floorf(at.y)};
    int column = wrapped((int)cell.x % grain->columns, grain->columns);
    int row = wrapped((int)cell.y % grain->rows, grain->rows);
    float nearest = 9;
    float second = 9;
    float shade = 0;
    for (int down = -1; down <= 1; down++) {
        int y = wrapped(row + down, grain->rows);
        for (int across = -1; across <= 1; across++) {
            int x = wrapped(column + across, grain->columns);
            Point chance = {noise_cell(x, y, grain->seed), noise_cell(y, grain->seed, x)};
            Point to = {cell.x + across + chance.x - at.x, cell.y + down + chance.y - at.y};
            float distance = to.x * to.x + to.y * to.y;
            shade = distance < nearest ? chance.x : shade;
            second = minf(second, maxf(distance, nearest));
            nearest = minf(nearest, distance);
        }
    }
    return (Dab){1, (sqrtf(second) - sqrtf(nearest)) / stroke->soft, shade};
}

Dab stroke_shape(const Stroke *stroke, Spot spot) {
    switch (stroke->shape) {
    case SHAPE_STARS:
        return stars(stroke, spot);
    case SHAPE_GLOW:
        return glow(stroke, spot);
    case SHAPE_RING:
        return ring(stroke, spot);
    case SHAPE_GLOBE:
        return globe(stroke, spot);
    case SHAPE_RIDGE:
        return ridge(stroke, spot);
    case SHAPE_SPIRE:
        return spire(stroke, spot);
    case SHAPE_CRACKS:
        return cracks(stroke, spot);
    default:
        return (Dab){.cover = 1, .tone = down_of(spot)};
    }
}

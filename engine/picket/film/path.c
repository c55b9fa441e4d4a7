#include "picket/film/path.h"

static const float QUATERNION_STEPS = 1024;
static const float HYSTERESIS = 0.75f; // steps, so that rounding errors do not look like movement
enum { POSITION_COMPONENTS = 3, CLOSE_TICKS = 2 };

// Returns x, y, z and w, times some factor. The row with the largest diagonal is the most exact.
static void quaternion_of(Basis basis, float quaternion[4]) {
    Vec3 r = basis.right, u = basis.up, f = basis.forward;
    const float rows[4][4] = {{1 + r.x - u.y - f.z, r.y + u.x, r.z + f.x, u.z - f.y},
                              {r.y + u.x, 1 - r.x + u.y - f.z, u.z + f.y, f.x - r.z},
                              {r.z + f.x, u.z + f.y, 1 - r.x - u.y + f.z, r.y - u.x},
                              {u.z - f.y, f.x - r.z, r.y - u.x, 1 + r.x + u.y + f.z}};
    int best = 0;
    for (int i = 1; i < 4; i++) {
        best = rows[i][i] > rows[best][best] ? i : best;
    }
    for (int i = 0; i < 4; i++) {
        quaternion[i] = rows[best][i] / (2 * sqrtf(rows[best][best]));
    }
}

static Basis basis_of(const float quaternion[4]) {
    float x = quaternion[0], y = quaternion[1], z = quaternion[2], w = quaternion[3];
    float length_squared = x * x + y * y + z * z + w * w;
    if (length_squared < 1) {
        return BASIS_IDENTITY;
    }
    float s = 2 / length_squared;
    Vec3 up = {s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)};
    Vec3 forward = {s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y)};
    return (Basis){vec_cross(up, forward), up, forward};
}

// The pose in the path's steps. Of a rotation's two quaternions, this takes the nearer to the last.
static void to_components(const Path *path, Pose pose, float components[PATH_COMPONENTS]) {
    float steps = FOOTAGE_STEPS_PER_METRE * (float)path->precision;
    components[0] = pose.position.x * steps;
    components[1] = pose.position.y * steps;
    components[2] = pose.position.z * steps;
    quaternion_of(pose.basis, components + POSITION_COMPONENTS);
    float agreement = 0;
    for (int i = POSITION_COMPONENTS; i < PATH_COMPONENTS; i++) {
        agreement += components[i] * (float)series_last(path->components[i]);
    }
    for (int i = POSITION_COMPONENTS; i < PATH_COMPONENTS; i++) {
        components[i] *= copysignf(QUATERNION_STEPS * (float)path->precision, agreement);
    }
}

void path_add(Path *path, Arena *arena, Pose pose, int tick, int last_sampled) {
    float components[PATH_COMPONENTS];
    to_components(path, pose, components);
    bool has_moved = path->ticks.count == 0;
    for (int i = 0; i < PATH_COMPONENTS; i++) {
        has_moved |= fabsf(components[i] - (float)series_last(path->components[i])) > HYSTERESIS;
    }
    if (!has_moved) {
        return;
    }
    bool stood_still = path->ticks.count > 0 && series_last(path->ticks) < last_sampled;
    // Two poses very close in time would give a poor velocity, so the new one replaces the old.
    bool replaces = path->ticks.count > 1 && tick - series_last(path->ticks) < CLOSE_TICKS;
    if (stood_still) {
        series_push(&path->ticks, arena, last_sampled);
    }
    path->ticks.count -= replaces;
    series_push(&path->ticks, arena, tick);
    for (int i = 0; i < PATH_COMPONENTS; i++) {
        Series *series = &path->components[i];
        if (stood_still) {
            series_push(series, arena, series_last(*series));
        }
        series->count -= replaces;
        series_push(series, arena, footage_round(components[i]));
    }
}

// A Hermite spline, whose slope at each pose is that between its two neighbours.
PathPoint path_at(const Path *path, int tick) {
    int last = path->ticks.count - 1;
    if (last < 0) {
        return (PathPoint){.pose.basis = BASIS_IDENTITY};
    }
    const int32_t *ticks = path->ticks.values;
    int from = clampi(series_count_up_to(path->ticks, tick) - 1, 0, maxi(last - 1, 0));
    int to = mini(from + 1, last), before = maxi(from - 1, 0), after = mini(to + 1, last);
    float span = maxf((float)ticks[to] - (float)ticks[from], 1);
    float t = clampf(((float)tick - (float)ticks[from]) / span, 0, 1);
    float first_share = span / maxf((float)ticks[to] - (float)ticks[before], 1);
    float second_share = span / maxf((float)ticks[after] - (float)ticks[from], 1);

    float values[PATH_COMPONENTS], rates[PATH_COMPONENTS];
    for (int i = 0; i < PATH_COMPONENTS; i++) {
        const int32_t *keys = path->components[i].values;
        float rise = (float)keys[to] - (float)keys[from];
        float first_slope = ((float)keys[to] - (float)keys[before]) * first_share;
        float second_slope = ((float)keys[after] - (float)keys[from]) * second_share;
        float square = 3 * rise - 2 * first_slope - second_slope;
        float cube = first_slope + second_slope - 2 * rise;
        values[i] = (float)keys[from] + t * (first_slope + t * (square + t * cube));
        rates[i] = (first_slope + t * (2 * square + t * 3 * cube)) / span;
    }
    float metres = 1 / (FOOTAGE_STEPS_PER_METRE * (float)path->precision);
    float per_second = tick > ticks[last] ? 0 : metres * TICKS_PER_SECOND;
    return (PathPoint){{vec_scale(vec3(values[0], values[1], values[2]), metres),
                        basis_of(values + POSITION_COMPONENTS)},
                       vec_scale(vec3(rates[0], rates[1], rates[2]), per_second)};
}

// 3D vectors. Space is left-handed: +x right, +y up, +z forward. One unit is a metre.
#pragma once

#include <stdbool.h>

#include "base/maths.h"

typedef struct Vec3 {
    float x, y, z;
} Vec3;

static inline Vec3 vec3(float x, float y, float z) {
    return (Vec3){x, y, z};
}

static inline bool vec_equal(Vec3 a, Vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline Vec3 vec_add(Vec3 a, Vec3 b) {
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec3 vec_sub(Vec3 a, Vec3 b) {
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec3 vec_scale(Vec3 v, float factor) {
    return vec3(v.x * factor, v.y * factor, v.z * factor);
}

// Component by component.
static inline Vec3 vec_mul(Vec3 v, Vec3 factors) {
    return vec3(v.x * factors.x, v.y * factors.y, v.z * factors.z);
}

static inline Vec3 vec_add_scaled(Vec3 from, Vec3 direction, float amount) {
    return vec_add(from, vec_scale(direction, amount));
}

static inline Vec3 vec_lerp(Vec3 from, Vec3 to, float t) {
    return vec_add_scaled(from, vec_sub(to, from), t);
}

static inline Vec3 vec_min(Vec3 a, Vec3 b) {
    return vec3(minf(a.x, b.x), minf(a.y, b.y), minf(a.z, b.z));
}

static inline Vec3 vec_max(Vec3 a, Vec3 b) {
    return vec3(maxf(a.x, b.x), maxf(a.y, b.y), maxf(a.z, b.z));
}

static inline float vec_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec_cross(Vec3 a, Vec3 b) {
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline float vec_length(Vec3 v) {
    return sqrtf(vec_dot(v, v));
}

static inline float vec_distance(Vec3 a, Vec3 b) {
    return vec_length(vec_sub(a, b));
}

// A vector too short to have a direction gives +z, never NaN.
static inline Vec3 vec_normalize(Vec3 v) {
    float length = vec_length(v);
    return length > 1e-12f ? vec_scale(v, 1 / length) : vec3(0, 0, 1);
}

static inline Vec3 vec_direction(Vec3 from, Vec3 to) {
    return vec_normalize(vec_sub(to, from));
}

// The component of `v` perpendicular to the unit vector `axis`.
static inline Vec3 vec_reject(Vec3 v, Vec3 axis) {
    return vec_add_scaled(v, axis, -vec_dot(v, axis));
}

static inline Vec3 vec_nearest_on_segment(Vec3 from, Vec3 to, Vec3 point) {
    Vec3 span = vec_sub(to, from);
    float along = vec_dot(vec_sub(point, from), span) / maxf(vec_dot(span, span), 1e-12f);
    return vec_add_scaled(from, span, clampf(along, 0, 1));
}

static inline float vec_angle(Vec3 a, Vec3 b) {
    return maths_atan2(vec_length(vec_cross(a, b)), vec_dot(a, b));
}

// The unit vector `from`, turned toward the unit vector `to` by at most this angle.
static inline Vec3 vec_rotate_toward(Vec3 from, Vec3 to, float angle) {
    if (vec_angle(from, to) <= angle) {
        return to;
    }
    Vec3 aside = vec_normalize(vec_reject(to, from));
    return vec_normalize(
        vec_add_scaled(vec_scale(from, maths_cos(angle)), aside, maths_sin(angle)));
}

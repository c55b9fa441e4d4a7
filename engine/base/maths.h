// Scalar maths that gives the same bits on every platform. The C library's sin and atan2 do not,
// so the sim uses these. Angles are in radians.
#pragma once

#include <math.h>

#define PI 3.14159265358979f
#define DEGREES (PI / 180)
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

float maths_sin(float angle);
float maths_cos(float angle);
float maths_atan2(float y, float x);

static inline float minf(float a, float b) {
    return a < b ? a : b;
}

static inline float maxf(float a, float b) {
    return a > b ? a : b;
}

static inline float clampf(float value, float low, float high) {
    return minf(maxf(value, low), high);
}

static inline int mini(int a, int b) {
    return a < b ? a : b;
}

static inline int maxi(int a, int b) {
    return a > b ? a : b;
}

static inline int clampi(int value, int low, int high) {
    return mini(maxi(value, low), high);
}

// Faster than floorf on a CPU that has no floor instruction.
static inline int floor_int(float value) {
    int truncated = (int)value;
    return truncated - (value < truncated);
}

static inline float lerpf(float from, float to, float t) {
    return from + (to - from) * t;
}

// 0 at `from`, 1 at `to`, and clamped outside that range.
static inline float ramp(float value, float from, float to) {
    return clampf((value - from) / (to - from), 0, 1);
}

static inline float approach(float value, float goal, float step) {
    return value + clampf(goal - value, -step, step);
}

#include "base/maths.h"

// Sums are in double so that the series' error, not rounding, decides the last bit of the float.
static const double HALF_TURN = 3.14159265358979323846;

static double sine(double angle) {
    double half_turns = floor(angle / HALF_TURN + 0.5);
    double x = angle - half_turns * HALF_TURN;
    double series = 1;
    for (int n = 12; n >= 2; n -= 2) {
        series = 1 - series * x * x / (n * (n + 1));
    }
    return floor(half_turns / 2) == half_turns / 2 ? x * series : -x * series;
}

float maths_sin(float angle) {
    return angle == 0 ? angle : (float)sine(angle);
}

float maths_cos(float angle) {
    return angle == 0 ? 1 : (float)sine(angle + HALF_TURN / 2);
}

// For |x| <= 1. Halving the angle first makes the series converge in a few terms.
static double arctangent(double x) {
    double half = x / (1 + sqrt(1 + x * x));
    double series = 0;
    for (int n = 15; n >= 1; n -= 2) {
        series = 1.0 / n - series * half * half;
    }
    return 2 * half * series;
}

float maths_atan2(float y, float x) {
    if (fabsf(y) > fabsf(x)) {
        return (float)(copysign(HALF_TURN / 2, y) - arctangent((double)x / y));
    }
    if (x == 0) {
        return 0;
    }
    return (float)(arctangent((double)y / x) + (x < 0 ? copysign(HALF_TURN, y) : 0));
}

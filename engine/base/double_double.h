// Arithmetic with about 100 bits of precision, on numbers that are the sum of two doubles. It needs
// every operation to round once, so it relies on -ffp-contract=off. Operands must be under 2^995.
#pragma once

#include <math.h>

typedef struct DoubleDouble {
    double high; // the nearest double to the number
    double low;  // the rest
} DoubleDouble;

static inline DoubleDouble dd(double value) {
    return (DoubleDouble){value, 0};
}

// Exact.
static inline DoubleDouble dd_sum(double a, double b) {
    double sum = a + b;
    double b_share = sum - a;
    return (DoubleDouble){sum, (a - (sum - b_share)) + (b - b_share)};
}

// The first 26 bits, so that the product of two such halves is exact.
static inline double dd_upper_half(double value) {
    double shifted = value * (0x1p27 + 1);
    return shifted - (shifted - value);
}

// Exact.
static inline DoubleDouble dd_product(double a, double b) {
    double a1 = dd_upper_half(a), a2 = a - a1;
    double b1 = dd_upper_half(b), b2 = b - b1;
    return (DoubleDouble){a * b, a1 * b1 - a * b + a1 * b2 + a2 * b1 + a2 * b2};
}

static inline DoubleDouble dd_negate(DoubleDouble a) {
    return (DoubleDouble){-a.high, -a.low};
}

static inline DoubleDouble dd_add(DoubleDouble a, DoubleDouble b) {
    DoubleDouble sum = dd_sum(a.high, b.high);
    return dd_sum(sum.high, sum.low + (a.low + b.low));
}

static inline DoubleDouble dd_sub(DoubleDouble a, DoubleDouble b) {
    return dd_add(a, dd_negate(b));
}

static inline DoubleDouble dd_mul(DoubleDouble a, DoubleDouble b) {
    DoubleDouble product = dd_product(a.high, b.high);
    return dd_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

static inline DoubleDouble dd_div(DoubleDouble a, DoubleDouble b) {
    double quotient = a.high / b.high;
    return dd_sum(quotient, dd_sub(a, dd_mul(b, dd(quotient))).high / b.high);
}

static inline DoubleDouble dd_sqrt(DoubleDouble a) {
    double root = sqrt(a.high);
    return root == 0 ? a : dd_sum(root, dd_sub(a, dd_product(root, root)).high / (2 * root));
}

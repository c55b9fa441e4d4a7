// Each function reduces its argument to a short range, and sums a Taylor series there. The
// reduction and the leading terms are in double-double, so that the result is in effect rounded
// only once.
#include "base/portable_libm.h"

#include <stdbool.h>
#include <stdint.h>

#include "base/double_double.h"
#include "base/maths.h"

static const DoubleDouble ONE = {1, 0};
static const DoubleDouble HALF_PI = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
static const DoubleDouble LN_2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

// Below this, x^2 is too small to change a result that is about x or 1.
static const double TINY = 0x1p-28;

// x 2^exponent. Some C libraries' ldexp rounds a subnormal result twice.
static double scale(double x, int exponent) {
    return x * ldexp(1, exponent / 2) * ldexp(1, exponent - exponent / 2);
}

// 1/first! + z/(first + step)! + z^2/(first + 2 step)! + ... + z^n/last!
static double factorial_series(double z, int first, int step, int last) {
    // clang-format off
    static const double INVERSE_FACTORIALS[] = {
        1, 1, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720, 1.0 / 5040, 1.0 / 40320,
        1.0 / 362880, 1.0 / 3628800, 1.0 / 39916800, 1.0 / 479001600, 1.0 / 6227020800,
        1.0 / 87178291200, 1.0 / 1307674368000, 1.0 / 20922789888000, 1.0 / 355687428096000,
        1.0 / 6402373705728000};
    // clang-format on
    double sum = 0;
    for (int n = last; n >= first; n -= step) {
        sum = INVERSE_FACTORIALS[n] + z * sum;
    }
    return sum;
}

// x (1 + z/3 + z^2/5 + ...), for |z| < 0.03. This is atan x if z = -x^2, and atanh x if z = x^2.
static DoubleDouble odd_series(DoubleDouble x, DoubleDouble z) {
    static const DoubleDouble THIRD = {0x1.5555555555555p-2, 0x1.5555555555555p-56};
    double tail = 0;
    for (int n = 27; n >= 5; n -= 2) {
        tail = 1.0 / n + z.high * tail;
    }
    return dd_add(x, dd_mul(dd_mul(x, z), dd_add(THIRD, dd_mul(z, dd(tail)))));
}

// Angles

typedef struct ReducedAngle {
    unsigned quarter_turns;
    DoubleDouble rest; // within pi/4 of 0
} ReducedAngle;

// 32 bits of 1/(2 pi), from the given number of places after the point.
static uint32_t bits_of_inverse_turn(int place) {
    enum { ZEROS = 64 }; // before the point
    static const uint32_t BITS[] = {
        0x00000000, 0x00000000, 0x28be60db, 0x9391054a, 0x7f09d5f4, 0x7d4d3770, 0x36d8a566,
        0x4f10e410, 0x7f9458ea, 0xf7aef158, 0x6dc91b8e, 0x909374b8, 0x01924bba, 0x82746487,
        0x3f877ac7, 0x2c4a69cf, 0xba208d7d, 0x4baed121, 0x3a671c09, 0xad17df90, 0x4e64758e,
        0x60d4ce7d, 0x272117e2, 0xef7e4a0e, 0xc7fe25ff, 0xf7816603, 0xfbcbc462, 0xd6829b47,
        0xdb4d9fb3, 0xc9f2c26d, 0xd3d18fd9, 0xa797fa8b, 0x5d49eeb1, 0xfaf97c5e, 0xcf41ce7d,
        0xe294a4ba, 0x9afed7ec, 0x47e35742, 0x1580cc11};
    int word = (place + ZEROS) / 32, bit = (place + ZEROS) % 32;
    return (uint32_t)(((uint64_t)BITS[word] << 32 | BITS[word + 1]) >> (32 - bit));
}

// Payne and Hanek's method, for a finite angle >= 0. The angle is an integer times 2^exponent, so
// the first `exponent` bits of 1/(2 pi) add only whole turns, and are skipped.
static ReducedAngle reduce_angle(double angle) {
    enum { WORDS = 6 }; // enough for the double that is nearest to a multiple of pi/2
    if (angle <= HALF_PI.high / 2) {
        return (ReducedAngle){0, dd(angle)};
    }
    int exponent;
    uint64_t integer = (uint64_t)(frexp(angle, &exponent) * 0x1p53);
    exponent -= 53;

    uint32_t turns[WORDS]; // the fraction of a turn, most significant word first
    uint64_t carry = 0;
    for (int i = WORDS - 1; i >= 0; i--) {
        uint64_t bits = bits_of_inverse_turn(exponent + 32 * i);
        uint64_t low = (integer & UINT32_MAX) * bits + (carry & UINT32_MAX);
        turns[i] = (uint32_t)low;
        carry = (integer >> 32) * bits + (low >> 32) + (carry >> 32);
    }

    double unit = 0x1p-30; // of the first word, in quarter turns
    double nearest = floor(turns[0] * unit + 0.5);
    DoubleDouble rest = dd(turns[0] * unit - nearest);
    for (int i = 1; i < WORDS; i++) {
        unit *= 0x1p-32;
        rest = dd_add(rest, dd(turns[i] * unit));
    }
    return (ReducedAngle){(unsigned)nearest, dd_mul(rest, HALF_PI)};
}

static DoubleDouble sine(ReducedAngle angle, unsigned extra_quarter_turns) {
    unsigned quarter = angle.quarter_turns + extra_quarter_turns;
    DoubleDouble x = angle.rest, square = dd_mul(x, x), result;
    if (quarter % 2 == 0) {
        double tail = square.high * factorial_series(-square.high, 5, 2, 17);
        result = dd_mul(x, dd_sub(ONE, dd_mul(square, dd_sum(1.0 / 6, -tail))));
    } else {
        double tail = square.high * factorial_series(-square.high, 4, 2, 18);
        result = dd_sub(ONE, dd_mul(square, dd_sum(1.0 / 2, -tail)));
    }
    return quarter % 4 < 2 ? result : dd_negate(result);
}

// Makes an odd function of one that was computed for |x|.
static double odd(double x, double result) {
    return signbit(x) ? -result : result;
}

double portable_sin(double x) {
    return isfinite(x) ? odd(x, sine(reduce_angle(fabs(x)), 0).high) : NAN;
}

double portable_cos(double x) {
    return isfinite(x) ? sine(reduce_angle(fabs(x)), 1).high : NAN;
}

double portable_tan(double x) {
    if (!isfinite(x)) {
        return NAN;
    }
    ReducedAngle angle = reduce_angle(fabs(x));
    return odd(x, dd_div(sine(angle, 0), sine(angle, 1)).high);
}

// For 0 <= x <= 1.
static DoubleDouble arctangent(DoubleDouble x) {
    static const DoubleDouble OF_QUARTERS[] = {{0, 0},
                                               {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
                                               {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
                                               {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
                                               {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55}};
    int quarters = (int)(x.high * 4 + 0.5);
    DoubleDouble known = dd(quarters / 4.0);
    DoubleDouble rest = dd_div(dd_sub(x, known), dd_add(ONE, dd_mul(x, known)));
    return dd_add(OF_QUARTERS[quarters], odd_series(rest, dd_negate(dd_mul(rest, rest))));
}

// The angle of the point (x, y), or of (-x, y). Neither is negative, and the larger is about 1.
static double polar_angle(DoubleDouble y, DoubleDouble x, bool is_x_negated) {
    DoubleDouble angle =
        y.high > x.high ? dd_sub(HALF_PI, arctangent(dd_div(x, y))) : arctangent(dd_div(y, x));
    return is_x_negated ? dd_sub(dd_add(HALF_PI, HALF_PI), angle).high : angle.high;
}

// sqrt(1 - x^2)
static DoubleDouble other_leg(double x) {
    return dd_sqrt(dd_mul(dd_sum(1, x), dd_sum(1, -x)));
}

double portable_asin(double x) {
    return fabs(x) <= 1 ? odd(x, polar_angle(dd(fabs(x)), other_leg(x), false)) : NAN;
}

double portable_acos(double x) {
    return fabs(x) <= 1 ? polar_angle(other_leg(x), dd(fabs(x)), x < 0) : NAN;
}

double portable_atan2(double y, double x) {
    if (isnan(x) || isnan(y)) {
        return NAN;
    }
    double up = fabs(y), across = fabs(x);
    if (up < across * TINY && x > 0) {
        return y / x;
    }
    if (isinf(up) || isinf(across)) {
        up = up == INFINITY;
        across = across == INFINITY;
    } else if (up == 0) {
        across = 1;
    }
    int exponent;
    frexp(fmax(up, across), &exponent);
    return odd(y, polar_angle(dd(scale(up, -exponent)), dd(scale(across, -exponent)), signbit(x)));
}

// Powers and logarithms

// e^x, for |x| < 750, as a fraction that is near 1 and a power of two.
static DoubleDouble split_exponential(DoubleDouble x, int *exponent) {
    *exponent = (int)floor(x.high / LN_2.high + 0.5);
    DoubleDouble rest = dd_sub(x, dd_mul(LN_2, dd(*exponent)));
    double tail = rest.high * factorial_series(rest.high, 3, 1, 15);
    return dd_add(dd_add(ONE, rest), dd_mul(dd_mul(rest, rest), dd_sum(1.0 / 2, tail)));
}

static double exponential(DoubleDouble x) {
    int exponent;
    double fraction = split_exponential(x, &exponent).high;
    return scale(fraction, exponent);
}

// e^x is zero or infinite beyond this.
static const double MAX_EXPONENT = 750;

double portable_exp(double x) {
    if (isnan(x)) {
        return NAN;
    }
    return exponential(dd(fmax(fmin(x, MAX_EXPONENT), -MAX_EXPONENT)));
}

// (e^|x| + sign e^-|x|) / 2, as a fraction and a power of two.
static DoubleDouble split_hyperbolic(double x, int sign, int *exponent) {
    DoubleDouble rising = split_exponential(dd(fmin(fabs(x), MAX_EXPONENT)), exponent);
    DoubleDouble falling = dd_div(dd(scale(sign, -2 * mini(*exponent, 100))), rising);
    *exponent -= 1;
    return dd_add(rising, falling);
}

static double hyperbolic(double x, int sign) {
    int exponent;
    double fraction = split_hyperbolic(x, sign, &exponent).high;
    return scale(fraction, exponent);
}

double portable_sinh(double x) {
    return fabs(x) >= TINY ? odd(x, hyperbolic(x, -1)) : x;
}

double portable_cosh(double x) {
    return isnan(x) ? NAN : hyperbolic(x, 1);
}

double portable_tanh(double x) {
    if (isnan(x) || fabs(x) < TINY) {
        return x;
    }
    int exponent; // the same for both, so it cancels
    DoubleDouble numerator = split_hyperbolic(x, -1, &exponent);
    return odd(x, dd_div(numerator, split_hyperbolic(x, 1, &exponent)).high);
}

static DoubleDouble logarithm(double x) {
    if (!isfinite(x) || x <= 0) {
        return dd(x == 0 ? -INFINITY : x > 0 ? INFINITY : NAN);
    }
    int exponent;
    double fraction = frexp(x, &exponent);
    if (fraction < sqrt(0.5)) {
        fraction *= 2;
        exponent--;
    }
    DoubleDouble ratio = dd_div(dd(fraction - 1), dd_sum(fraction, 1));
    DoubleDouble half = odd_series(ratio, dd_mul(ratio, ratio));
    return dd_add(dd_mul(LN_2, dd(exponent)), dd_add(half, half));
}

double portable_log(double x) {
    return logarithm(x).high;
}

double portable_log_base(double x, double base) {
    DoubleDouble of_x = logarithm(x), of_base = logarithm(base);
    double estimate = of_x.high / of_base.high;
    return isnormal(estimate) ? dd_div(of_x, of_base).high : estimate;
}

double portable_pow(double x, double y) {
    bool is_y_whole = floor(y) == y, is_y_odd = is_y_whole && floor(y / 2) != y / 2;
    if (y == 0 || x == 1 || (x == -1 && is_y_whole)) {
        return is_y_odd ? x : 1;
    }
    if (x < 0 && isfinite(x) && !is_y_whole) {
        return NAN;
    }
    DoubleDouble of_x = logarithm(fabs(x));
    double estimate = of_x.high * y;
    double magnitude =
        fabs(estimate) < MAX_EXPONENT ? exponential(dd_mul(of_x, dd(y))) : portable_exp(estimate);
    return is_y_odd ? odd(x, magnitude) : magnitude;
}

// Compares the project's maths with the C library's, which is within an ulp of the truth.
#include "support/unit.h"

#include <float.h>
#include <string.h>

#include "base/maths.h"
#include "base/portable_libm.h"
#include "base/random.h"

enum { SAMPLES = 100000 };

static const double SPECIAL[] = {
    0,
    DBL_TRUE_MIN,
    DBL_MIN,
    0x1p-28,
    0.5,
    1,
    2,
    3,
    709.78,
    710.4,
    745.1,
    0x1p53,
    1e22,
    DBL_MAX,
    INFINITY,
    NAN,
    0x1.921fb54442d18p+0,
    0x1.6ac5b262ca1ffp+849}; // the nearest double to a multiple of pi/2

// Each special value, with each sign.
enum { SPECIALS = 2 * COUNT_OF(SPECIAL) };

static double special(int index) {
    return index % 2 ? -SPECIAL[index / 2] : SPECIAL[index / 2];
}

static double random_argument(Random *random) {
    uint64_t bits = random_bits(random);
    double unit = (double)(bits >> 11) * 0x1p-52 - 1;
    double any;
    memcpy(&any, &bits, sizeof any);
    const double choices[] = {any,
                              unit,
                              unit * 10,
                              unit * 760,
                              round(unit * 40),
                              1 + ldexp(unit, -random_below(random, 54)),
                              ldexp(unit, random_below(random, 100) - 60)};
    return choices[random_below(random, COUNT_OF(choices))];
}

// Zeros and infinities must be equal, with the same sign. Otherwise neighbours are close enough.
static void expect_close(const char *name, double x, double y, double ours, long double wanted) {
    double rounded = (double)wanted;
    bool is_close = isnan(rounded) ? isnan(ours)
                    : isinf(rounded) || wanted == 0
                        ? ours == rounded && signbit(ours) == signbit(rounded)
                        : nextafter(ours, rounded) == rounded;
    if (!is_close) {
        fail_msg("%s(%a, %a) is %a, not %a", name, x, y, ours, rounded);
    }
}

static void compare_unary(double x) {
    static const struct {
        const char *name;
        double (*ours)(double);
        long double (*theirs)(long double);
    } FUNCTIONS[] = {{"sin", portable_sin, sinl},    {"cos", portable_cos, cosl},
                     {"tan", portable_tan, tanl},    {"asin", portable_asin, asinl},
                     {"acos", portable_acos, acosl}, {"exp", portable_exp, expl},
                     {"sinh", portable_sinh, sinhl}, {"cosh", portable_cosh, coshl},
                     {"tanh", portable_tanh, tanhl}, {"log", portable_log, logl}};
    for (int i = 0; i < COUNT_OF(FUNCTIONS); i++) {
        expect_close(FUNCTIONS[i].name, x, 0, FUNCTIONS[i].ours(x), FUNCTIONS[i].theirs(x));
    }
}

static void compare_binary(double x, double y) {
    expect_close("atan2", x, y, portable_atan2(x, y), atan2l(x, y));
    expect_close("pow", x, y, portable_pow(x, y), powl(x, y));
    expect_close("log_base", x, y, portable_log_base(x, y), logl(x) / logl(y));
}

static void special_arguments_give_what_c_gives(void **state) {
    (void)state;
    for (int i = 0; i < SPECIALS; i++) {
        compare_unary(special(i));
        for (int j = 0; j < SPECIALS; j++) {
            compare_binary(special(i), special(j));
        }
    }
}

static void random_arguments_are_within_an_ulp(void **state) {
    (void)state;
    Random random = random_stream(1, "libm");
    for (int i = 0; i < SAMPLES; i++) {
        double x = random_argument(&random);
        compare_unary(x);
        compare_binary(x, random_argument(&random));
        // A result near overflow or underflow magnifies the error in pow's logarithm the most.
        compare_binary(x, random_between(&random, -745, 710) / log(fabs(x)));
    }
}

static void whole_powers_and_their_logarithms_are_exact(void **state) {
    (void)state;
    for (int base = 2; base <= 100; base++) {
        int exponent = 0;
        for (int64_t power = 1; power < INT64_C(1) << 53; power *= base, exponent++) {
            assert_true(portable_pow(base, exponent) == (double)power);
            assert_true(portable_log_base((double)power, base) == exponent);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(special_arguments_give_what_c_gives),
        cmocka_unit_test(random_arguments_are_within_an_ulp),
        cmocka_unit_test(whole_powers_and_their_logarithms_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

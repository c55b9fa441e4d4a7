// The functions of <math.h> whose last bit differs between C libraries, written so that they give
// the same bits on every platform. Scripts use these; the sim has cheaper ones in base/maths.h.
//
// Each is within one unit in the last place, for any argument. Zeros, infinities and NaN behave as
// in C, but errno is never set.
#pragma once

double portable_sin(double x);
double portable_cos(double x);
double portable_tan(double x);
double portable_asin(double x);
double portable_acos(double x);
double portable_atan2(double y, double x);

double portable_exp(double x);
double portable_sinh(double x);
double portable_cosh(double x);
double portable_tanh(double x);
double portable_pow(double x, double y);

double portable_log(double x);
double portable_log_base(double x, double base); // exact if x is a whole power of the base

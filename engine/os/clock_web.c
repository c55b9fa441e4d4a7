#include "os/clock.h"

#include <emscripten.h>
#include <math.h>
#include <time.h>

double clock_seconds(void) {
    return emscripten_get_now() / 1000;
}

// A browser has no CPU clock, so this counts real time. Only the start of a long gap between two
// readings counts, because the computer may have been asleep. The result is scaled to native speed,
// so that a script within its time limit natively is within it here.
double clock_cpu_seconds(void) {
    static const double LONGEST_GAP = 0.25, SLOWDOWN = 2.5;
    static double used, last_reading;
    double now = clock_seconds();
    used += fmin(now - last_reading, LONGEST_GAP) / SLOWDOWN;
    last_reading = now;
    return used;
}

uint64_t clock_unix_nanoseconds(void) {
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): asks for clock_gettime

#include "os/clock.h"

#include <time.h>

enum { NANOSECONDS_PER_SECOND = 1000000000 };

static uint64_t read_nanoseconds(clockid_t which) {
    struct timespec now = {0};
    clock_gettime(which, &now);
    return (uint64_t)now.tv_sec * NANOSECONDS_PER_SECOND + (uint64_t)now.tv_nsec;
}

double clock_seconds(void) {
    return (double)read_nanoseconds(CLOCK_MONOTONIC) / NANOSECONDS_PER_SECOND;
}

double clock_cpu_seconds(void) {
    return (double)read_nanoseconds(CLOCK_PROCESS_CPUTIME_ID) / NANOSECONDS_PER_SECOND;
}

uint64_t clock_unix_nanoseconds(void) {
    return read_nanoseconds(CLOCK_REALTIME);
}

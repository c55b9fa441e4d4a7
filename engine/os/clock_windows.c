#include "os/clock.h"

#include <windows.h>

enum { NANOSECONDS_PER_UNIT = 100 };                   // of a FILETIME
static const uint64_t UNIX_EPOCH = 116444736000000000; // in those units, since 1601

static uint64_t units_of(FILETIME time) {
    return (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

double clock_seconds(void) {
    LARGE_INTEGER count, per_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&per_second);
    return (double)count.QuadPart / (double)per_second.QuadPart;
}

// Workers are threads, and a script must not be charged for the others' time.
double clock_cpu_seconds(void) {
    FILETIME created, exited, kernel = {0}, user = {0};
    GetThreadTimes(GetCurrentThread(), &created, &exited, &kernel, &user);
    return (double)(units_of(kernel) + units_of(user)) * NANOSECONDS_PER_UNIT / 1e9;
}

uint64_t clock_unix_nanoseconds(void) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return (units_of(now) - UNIX_EPOCH) * NANOSECONDS_PER_UNIT;
}

// The benchmark's parts, and their helpers. Each part prints its own results.
#pragma once

#include <cJSON.h>

#include "base/error.h"
#include "os/clock.h"

void bench_fill(void);
void bench_synth(void);
void bench_frame(void);
void bench_crowd(void);
void bench_films(void);
void bench_missions(void);
void bench_start(void);
void bench_idle(void);

// Sorts `samples` in place.
double median_of(double *samples, int count);

// Prints our time, the peer's time and their ratio. --json includes the ratio if it has a name.
void report_ratio(const char *name, const char *what, double ours, double peer);

// The median seconds that SDL takes over this many frames of the 2,000 triangles.
double sdl_fill_seconds(int frames);

// The ids of the campaign's missions.
const cJSON *campaign_missions(void);

// Prints `cause` and exits, unless `ok`.
void require(bool ok, const char *cause);

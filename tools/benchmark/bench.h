// What the benchmark's parts share. Each part prints its own lines.
#pragma once

#include <cJSON.h>

#include "base/error.h"

void bench_fill(cJSON *ratios);
void bench_synth(cJSON *ratios);
void bench_frame(cJSON *ratios);
void bench_crowd(cJSON *ratios);
void bench_missions(cJSON *ratios);
void bench_start(cJSON *ratios);
void bench_idle(cJSON *ratios);

// Sorts the samples.
double median_of(double *samples, int count);

// Prints two medians in seconds, and notes the peer's over ours if the ratio has a name.
void report_race(cJSON *ratios, const char *name, const char *what, double ours, double peers);

// The median seconds that SDL takes over this many frames of the 2,000 triangles.
double sdl_fill_seconds(int frames);

// The ids of the campaign's missions.
const cJSON *campaign_missions(void);

// Ends the benchmark, unless `ok`.
void insist(bool ok, const char *cause);

// The time that this thread has been running, which leaves out what other programs take.
double processor_seconds(void);

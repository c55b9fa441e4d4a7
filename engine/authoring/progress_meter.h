// How far a long job has got, on standard error. A terminal gets one line that keeps changing, and
// a log gets a new line now and then.
#pragma once

typedef struct ProgressMeter {
    const char *job, *units;
    int total;
    double began, shown;
    int width; // of the line that is on the terminal
} ProgressMeter;

ProgressMeter progress_begin(const char *job, const char *units, int total);

// `share` is of the whole job's work, which its units need not divide evenly.
void progress_show(ProgressMeter *progress, int done, double share);

void progress_end(ProgressMeter *progress);

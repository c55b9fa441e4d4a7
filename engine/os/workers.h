// Work done in copies of the running program, as many at once as there are cores. Each copy starts
// with all that the program had at that moment, and nothing that it changes comes back but its
// result.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Branches {
    unsigned char *results;
    size_t result_size;
    int count, started, finished;
} Branches;

typedef void BranchWork(void *context, void *result);

// Results start zeroed, and that of a branch which could not start, or crashed, stays so.
void branches_open(Branches *branches, int count, size_t result_size);
void branches_close(Branches *branches);

// Starts the next one, as soon as a core is free.
void branches_start(Branches *branches, BranchWork *work, void *context);

// Waits for one to finish. Returns false if none is running.
bool branches_wait(Branches *branches);

// They are numbered from 0, in the order in which they were started.
void *branches_result(const Branches *branches, int index);

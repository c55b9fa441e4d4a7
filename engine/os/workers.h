// Work done in copies of the running program, as many at once as there are cores. Each copy starts
// with all that the program had at that moment, and nothing that it changes comes back but its
// result.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Workers {
    unsigned char *results;
    size_t result_size;
    int count, started, finished;
} Workers;

typedef void WorkerFunction(void *context, void *result);

// Results start zeroed, and that of a branch which could not start, or crashed, stays so.
void workers_open(Workers *workers, int count, size_t result_size);
void workers_close(Workers *workers);

// Starts the next one, as soon as a core is free.
void workers_start(Workers *workers, WorkerFunction *work, void *context);

// Waits for one to finish. Returns false if none is running.
bool workers_wait(Workers *workers);

// They are numbered from 0, in the order in which they were started.
void *workers_result(const Workers *workers, int index);

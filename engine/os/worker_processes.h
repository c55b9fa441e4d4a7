// Runs jobs in parallel, one per core. Each worker is a copy of the whole process as it was when
// the job started. Only the job's result comes back; anything else that the worker changes is lost.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct WorkerProcesses {
    unsigned char *results;
    size_t result_size;
    int count, started, finished;
} WorkerProcesses;

typedef void WorkerFunction(void *context, void *result);

// Makes room for `count` results, all zeroed. A job that cannot start leaves its result zeroed, and
// one that crashes leaves what it had written. Wait for every job before closing.
void workers_open(WorkerProcesses *workers, int count, size_t result_size);
void workers_close(WorkerProcesses *workers);

// Starts the next job, first waiting for a free core.
void workers_start(WorkerProcesses *workers, WorkerFunction *work, void *context);

// Waits for any one job to finish. Returns false if none is running.
bool workers_wait(WorkerProcesses *workers);

// Jobs are numbered from 0, in the order that they were started.
void *workers_result(const WorkerProcesses *workers, int index);

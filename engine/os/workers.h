// Runs jobs in parallel, one per core. A worker is a forked process on POSIX, a thread on Windows,
// and a plain call in the browser. A job must therefore change no global state, and must return
// everything in its result.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Whether each job runs in its own copy of the process, as it was when the job started. Such a job
// may change anything and need free nothing, and its crash ends no other job.
extern const bool WORKERS_ARE_FORKED;

// Jobs are numbered from 0, in the order that they were started.
typedef void WorkerFunction(const void *context, int job, void *result);

typedef struct Workers {
    // The caller fills these in.
    WorkerFunction *work;
    const void *context;
    int count;
    size_t result_size;

    unsigned char *results;
    int started, finished;
    void *semaphore; // Windows only
} Workers;

// Makes room for the results, all zeroed. A job that cannot start leaves its result zeroed, and
// one that crashes leaves what it had written. Wait for every job before closing.
void workers_open(Workers *workers);
void workers_close(Workers *workers);

// Starts the next job, first waiting for a free core.
void workers_start(Workers *workers);

// Waits for any one job to finish. Returns false if none is running.
bool workers_wait(Workers *workers);

static inline void *workers_result(const Workers *workers, int job) {
    return workers->results + (size_t)job * workers->result_size;
}

#include "os/workers.h"

#include <assert.h>
#include <process.h>
#include <stdlib.h>
#include <windows.h>

const bool WORKERS_ARE_FORKED = false;

typedef struct Job {
    const Workers *workers;
    int number;
} Job;

void workers_open(Workers *workers) {
    workers->results = calloc((size_t)workers->count, workers->result_size);
    workers->semaphore = CreateSemaphoreW(NULL, 0, workers->count, NULL);
    assert(workers->results && workers->semaphore);
}

void workers_close(Workers *workers) {
    assert(workers->finished == workers->started);
    CloseHandle(workers->semaphore);
    free(workers->results);
}

static void run_job(void *argument) {
    Job job = *(Job *)argument;
    free(argument);
    job.workers->work(job.workers->context, job.number, workers_result(job.workers, job.number));
    ReleaseSemaphore(job.workers->semaphore, 1, NULL);
}

void workers_start(Workers *workers) {
    if (workers->started - workers->finished >=
        (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS)) {
        workers_wait(workers);
    }
    Job *job = malloc(sizeof *job);
    assert(job);
    *job = (Job){workers, workers->started++};
    // A size of 0 gives the thread as large a stack as the main thread's.
    if (_beginthread(run_job, 0, job) == (uintptr_t)-1) {
        free(job);
        workers->finished++;
    }
}

bool workers_wait(Workers *workers) {
    if (workers->finished == workers->started) {
        return false;
    }
    WaitForSingleObject(workers->semaphore, INFINITE);
    workers->finished++;
    return true;
}

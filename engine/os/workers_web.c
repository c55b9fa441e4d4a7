// A page has no processes, and no threads unless its server allows them. Each job runs at once.
#include "os/workers.h"

#include <assert.h>
#include <stdlib.h>

const bool WORKERS_ARE_FORKED = false;

void workers_open(Workers *workers) {
    workers->results = calloc((size_t)workers->count, workers->result_size);
    assert(workers->results);
}

void workers_close(Workers *workers) {
    free(workers->results);
}

void workers_start(Workers *workers) {
    int job = workers->started++;
    workers->work(workers->context, job, workers_result(workers, job));
    workers->finished++;
}

bool workers_wait(Workers *workers) {
    (void)workers;
    return false;
}

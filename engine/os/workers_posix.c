#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): asks for MAP_ANONYMOUS

#include "os/workers.h"

#include <assert.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

const bool WORKERS_ARE_FORKED = true;

void workers_open(Workers *workers) {
    workers->results = mmap(NULL, (size_t)workers->count * workers->result_size,
                            PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert(workers->results != MAP_FAILED);
}

void workers_close(Workers *workers) {
    assert(workers->finished == workers->started);
    munmap(workers->results, (size_t)workers->count * workers->result_size);
}

void workers_start(Workers *workers) {
    if (workers->started - workers->finished >= sysconf(_SC_NPROCESSORS_ONLN)) {
        workers_wait(workers);
    }
    int job = workers->started++;
    fflush(NULL); // or the child would print the buffered text again
    pid_t child = fork();
    if (child == 0) {
        workers->work(workers->context, job, workers_result(workers, job));
        _exit(0);
    }
    workers->finished += child < 0;
}

bool workers_wait(Workers *workers) {
    if (workers->finished == workers->started) {
        return false;
    }
    wait(NULL);
    workers->finished++;
    return true;
}

#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): asks for MAP_ANONYMOUS

#include "os/worker_processes.h"

#include <assert.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

void workers_open(WorkerProcesses *workers, int count, size_t result_size) {
    void *shared = mmap(NULL, (size_t)count * result_size, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert(shared != MAP_FAILED);
    *workers = (WorkerProcesses){.results = shared, .result_size = result_size, .count = count};
}

void workers_close(WorkerProcesses *workers) {
    assert(workers->finished == workers->started);
    munmap(workers->results, (size_t)workers->count * workers->result_size);
}

void workers_start(WorkerProcesses *workers, WorkerFunction *work, void *context) {
    if (workers->started - workers->finished >= sysconf(_SC_NPROCESSORS_ONLN)) {
        workers_wait(workers);
    }
    void *result = workers_result(workers, workers->started++);
    fflush(NULL); // or the child would print the buffered text again
    pid_t child = fork();
    if (child == 0) {
        work(context, result);
        _exit(0);
    }
    workers->finished += child < 0;
}

bool workers_wait(WorkerProcesses *workers) {
    if (workers->finished == workers->started) {
        return false;
    }
    wait(NULL);
    workers->finished++;
    return true;
}

void *workers_result(const WorkerProcesses *workers, int index) {
    assert(index < workers->count);
    return workers->results + (size_t)index * workers->result_size;
}

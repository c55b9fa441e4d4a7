#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): asks for MAP_ANONYMOUS

#include "os/workers.h"

#include <SDL.h>
#include <assert.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

void branches_open(Branches *branches, int count, size_t result_size) {
    void *shared = mmap(NULL, (size_t)count * result_size, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert(shared != MAP_FAILED);
    *branches = (Branches){.results = shared, .result_size = result_size, .count = count};
}

void branches_close(Branches *branches) {
    assert(branches->finished == branches->started);
    munmap(branches->results, (size_t)branches->count * branches->result_size);
}

void branches_start(Branches *branches, BranchWork *work, void *context) {
    if (branches->started - branches->finished >= SDL_GetCPUCount()) {
        branches_wait(branches);
    }
    void *result = branches_result(branches, branches->started++);
    fflush(NULL); // or the copy would print it again
    pid_t copy = fork();
    if (copy == 0) {
        work(context, result);
        _exit(0);
    }
    branches->finished += copy < 0;
}

bool branches_wait(Branches *branches) {
    if (branches->finished == branches->started) {
        return false;
    }
    wait(NULL);
    branches->finished++;
    return true;
}

void *branches_result(const Branches *branches, int index) {
    assert(index < branches->count);
    return branches->results + (size_t)index * branches->result_size;
}

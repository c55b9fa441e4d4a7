#include "heap_usage.h"

#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/maths.h"

long memory_in_use(void) {
#ifdef __GLIBC__
    // Small freed blocks wait in a cache and count as used, so fill that to make it constant.
    for (size_t size = 8; size <= 2048; size += 8) {
        void *volatile blocks[16];
        for (int i = 0; i < COUNT_OF(blocks); i++) {
            blocks[i] = malloc(size);
        }
        for (int i = 0; i < COUNT_OF(blocks); i++) {
            free(blocks[i]);
        }
    }
    struct mallinfo2 heap = mallinfo2();
    return (long)(heap.uordblks + heap.hblkhd);
#else
    return -1;
#endif
}

// zlib streams in memory. They carry a checksum. Results live in the arena.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

typedef struct Bytes {
    uint8_t *data;
    size_t size;
} Bytes;

Bytes compression_pack(Arena *arena, Bytes plain);

// Fails unless the stream is whole and gives exactly `size` bytes. A zero follows them.
bool compression_unpack(Arena *arena, Bytes packed, size_t size, Bytes *plain);

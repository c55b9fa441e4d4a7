#include "base/compression.h"

#include <assert.h>
#include <zlib.h>

Bytes compression_pack(Arena *arena, Bytes plain) {
    uLongf size = compressBound((uLong)plain.size);
    uint8_t *packed = arena_alloc(arena, size);
    int status = compress(packed, &size, plain.data, (uLong)plain.size);
    assert(status == Z_OK);
    return (Bytes){packed, size};
}

bool compression_unpack(Arena *arena, Bytes packed, size_t size, Bytes *plain) {
    *plain = (Bytes){arena_alloc(arena, size + 1), size};
    uLongf found = (uLongf)size;
    return uncompress(plain->data, &found, packed.data, (uLong)packed.size) == Z_OK &&
           found == size;
}

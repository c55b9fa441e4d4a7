// Detects tables whose keys collide in Lua's hash. Lua rehashes a table within one instruction,
// which nothing can interrupt, and with colliding keys a rehash takes quadratic time.
//
// Lua's API does not expose a table's hash part, so this code reads the allocator's blocks. It
// recognises a hash part by its size. It follows no pointers, and never reads outside a block.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct HashCollisionDetector {
    struct HashPart *parts; // the large ones only
    int count;
    unsigned samples;
} HashCollisionDetector;

// Whether a block of this size could be a large hash part. Pass only such blocks to the next three.
bool key_collisions_watches(size_t size);

// False if rehashing a full table into a new block of this size would take too long.
bool key_collisions_allow_rehash(const HashCollisionDetector *collisions, size_t size);

// Adding zeroes the block, which must be newly allocated.
void key_collisions_add(HashCollisionDetector *collisions, void *block, size_t size);
void key_collisions_remove(HashCollisionDetector *collisions, const void *block);

// Samples a different slot on each call. True if that slot starts too long a collision chain.
bool key_collisions_find_long_chain(HashCollisionDetector *collisions);

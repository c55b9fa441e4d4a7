// Finds tables whose keys collide in Lua's hash. Lua rebuilds a table's hash part in one
// instruction, which nothing can interrupt, and with colliding keys that takes quadratic time.
//
// Lua's API does not show a hash part, so this reads the blocks that the allocator hands out for
// them. It knows them by their size, follows no pointer in them, and never leaves their bounds.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct KeyCollisions {
    struct HashPart *parts; // the large ones only
    int count;
    unsigned samples;
} KeyCollisions;

// Whether a block of this size could be a large hash part. The next three are only for those.
bool key_collisions_watches(size_t size);

// False if a full table would take too long to move into a new block of this size.
bool key_collisions_allow_rehash(const KeyCollisions *collisions, size_t size);

// The block must be new. It is zeroed.
void key_collisions_add(KeyCollisions *collisions, void *block, size_t size);
void key_collisions_remove(KeyCollisions *collisions, const void *block);

// Looks at one slot of one table, a different one each time. True if too many keys share it.
bool key_collisions_find_long_chain(KeyCollisions *collisions);

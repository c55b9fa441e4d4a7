#include "lua/key_collisions.h"

#include <limits.h>
#include <lua.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/arena.h"

_Static_assert(LUA_VERSION_NUM == 504, "Slot and the hashes of numbers are those of Lua 5.4");

enum {
    MAX_CHAIN_LENGTH = 2048,
    MAX_COLLIDING_PAIRS = 50000000, // a rehash takes one step for each
    MIN_SLOTS_WATCHED = 2 * MAX_CHAIN_LENGTH,
    // Keys up to this may move to the array part, and are too dense to collide much.
    MAX_ARRAY_INDEX = 1 << 23,
    TYPE_BITS = 0x0f,
    INTEGER_TAG = LUA_TNUMBER,
    FLOAT_TAG = LUA_TNUMBER | 0x10,
};

typedef union Value {
    void *pointer;
    lua_Integer integer;
    lua_Number number;
} Value;

// The layout of Lua's Node.
typedef struct LuaHashNode {
    Value value;
    unsigned char value_tag, key_tag;
    int next; // offset to the chain's next slot; 0 at its end
    Value key;
} LuaHashNode;

typedef struct HashPart {
    const LuaHashNode *slots;
    size_t count;
} HashPart;

bool key_collisions_watches(size_t size) {
    size_t slots = size / sizeof(LuaHashNode);
    return slots >= MIN_SLOTS_WATCHED && size % sizeof(LuaHashNode) == 0 &&
           (slots & (slots - 1)) == 0;
}

// Only a full table is rehashed. Lua fills the low slots last.
static bool is_full(HashPart part) {
    for (size_t i = 0; i < part.count; i++) {
        if (part.slots[i].key_tag == LUA_TNIL) {
            return false;
        }
    }
    return true;
}

// False unless the key is a number that could collide. A script cannot make other kinds of key
// collide on purpose, because their hashes depend on addresses.
static bool hash_number_key(const LuaHashNode *slot, lua_Unsigned *hash) {
    if ((slot->value_tag & TYPE_BITS) == LUA_TNIL) {
        return false;
    }
    if (slot->key_tag == INTEGER_TAG) {
        *hash = (lua_Unsigned)slot->key.integer;
        return *hash > MAX_ARRAY_INDEX;
    }
    if (slot->key_tag != FLOAT_TAG || !isfinite(slot->key.number)) {
        return false;
    }
    int exponent;
    double leading_bits = frexp(slot->key.number, &exponent) * -(double)INT_MIN;
    unsigned sum = (unsigned)exponent + (unsigned)(int)leading_bits;
    *hash = sum <= INT_MAX ? sum : ~sum;
    return true;
}

// Returns 0 if the keys would not fit in `new_slots`, since another table must be the one growing.
static uint64_t count_colliding_pairs(HashPart part, size_t new_slots) {
    Arena scratch = {0};
    uint32_t *chain_lengths = NULL;
    uint64_t pairs = 0;
    size_t keys = 0;
    for (size_t i = 0; i < part.count && keys <= new_slots; i++) {
        lua_Unsigned hash;
        if (hash_number_key(&part.slots[i], &hash)) {
            chain_lengths =
                chain_lengths ? chain_lengths : ARENA_NEW(&scratch, uint32_t, new_slots);
            pairs += chain_lengths[hash % (new_slots - 1)]++;
            keys++;
        }
    }
    arena_free(&scratch);
    return keys <= new_slots ? pairs : 0;
}

bool key_collisions_allow_rehash(const HashCollisionDetector *collisions, size_t size) {
    size_t new_slots = size / sizeof(LuaHashNode);
    for (int i = 0; i < collisions->count; i++) {
        HashPart part = collisions->parts[i];
        uint64_t max_keys = part.count < new_slots ? part.count : new_slots;
        if (max_keys * max_keys / 2 > MAX_COLLIDING_PAIRS && is_full(part) &&
            count_colliding_pairs(part, new_slots) > MAX_COLLIDING_PAIRS) {
            return false;
        }
    }
    return true;
}

void key_collisions_add(HashCollisionDetector *collisions, void *block, size_t size) {
    HashPart *parts = realloc(collisions->parts, sizeof *parts * (size_t)(collisions->count + 1));
    if (parts) {
        parts[collisions->count++] = (HashPart){memset(block, 0, size), size / sizeof(LuaHashNode)};
        collisions->parts = parts;
    }
}

void key_collisions_remove(HashCollisionDetector *collisions, const void *block) {
    for (int i = 0; i < collisions->count; i++) {
        if (collisions->parts[i].slots == block) {
            collisions->parts[i] = collisions->parts[--collisions->count];
        }
    }
    if (collisions->count == 0) {
        free(collisions->parts);
        collisions->parts = NULL;
    }
}

bool key_collisions_find_long_chain(HashCollisionDetector *collisions) {
    static const uint64_t SCATTER = 0x9e3779b97f4a7c15;
    if (collisions->count == 0) {
        return false;
    }
    // The newest table is the likeliest to be growing, so it gets every second sample.
    unsigned sample = collisions->samples++;
    int which = sample % 2 ? (int)(sample / 2) % collisions->count : collisions->count - 1;
    HashPart part = collisions->parts[which];
    size_t at = (size_t)(sample * SCATTER >> 32) % part.count;
    for (int keys = 0; keys < MAX_CHAIN_LENGTH; keys++) {
        const LuaHashNode *slot = &part.slots[at];
        at += (size_t)slot->next;
        if (slot->key_tag == LUA_TNIL || slot->next == 0 || at >= part.count) {
            return false;
        }
    }
    return true;
}

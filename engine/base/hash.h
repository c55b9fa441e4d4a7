// A running 64-bit hash of values, never of raw structs, so padding and byte order cannot reach it.
#pragma once

#include <stdint.h>
#include <string.h>

#include "base/vec.h"

static inline uint64_t hash_int(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15U + 1;
    return hash ^ (hash >> 29);
}

static inline uint64_t hash_float(uint64_t hash, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return hash_int(hash, bits);
}

static inline uint64_t hash_vec(uint64_t hash, Vec3 v) {
    return hash_float(hash_float(hash_float(hash, v.x), v.y), v.z);
}

static inline uint64_t hash_text(uint64_t hash, const char *text) {
    for (; *text; text++) {
        hash = hash_int(hash, (unsigned char)*text);
    }
    return hash_int(hash, 0);
}

// Smooth repeatable noise, for clouds and the faces of planets. All values are from 0 to 1.
#pragma once

#include <stdint.h>

#include "base/vec.h"

// Unrelated from one whole-numbered cell to the next.
static inline float noise_cell(int x, int y, int z) {
    uint32_t bits =
        (uint32_t)x * 0x9e3779b1U ^ (uint32_t)y * 0x85ebca77U ^ (uint32_t)z * 0xc2b2ae3dU;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return (float)(bits >> 8) * 0x1p-24f;
}

// How far to go from one cell's value to the next, `t` of the way between them.
static inline float noise_eased(float t) {
    return t * t * (3 - 2 * t);
}

// Features are about one unit across, with each further octave half the size of the last.
float noise_at(Vec3 point, int octaves);

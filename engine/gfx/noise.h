// Deterministic value noise, for clouds and planets. All results are from 0 to 1.
#pragma once

#include <stdint.h>

#include "base/batch.h"

// A hash of a cell's coordinates.
static inline float noise_cell(int x, int y, int z) {
    uint32_t bits =
        (uint32_t)x * 0x9e3779b1U ^ (uint32_t)y * 0x85ebca77U ^ (uint32_t)z * 0xc2b2ae3dU;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return (float)(bits >> 8) * 0x1p-24f;
}

// A fast floor, for coordinates above -1024.
static inline int noise_floor(float coordinate) {
    return (int)(coordinate + 1024) - 1024;
}

static inline float noise_smoothstep(float t) {
    return t * t * (3 - 2 * t);
}

#define NOISE_GAIN 0.55f // the amplitude of each octave, relative to the one before

static inline float noise_octave(Vec3 point) {
    int x = noise_floor(point.x);
    int y = noise_floor(point.y);
    int z = noise_floor(point.z);
    Vec3 t = {noise_smoothstep(point.x - x), noise_smoothstep(point.y - y),
              noise_smoothstep(point.z - z)};
    float layers[2];
    for (int i = 0; i < 2; i++) {
        layers[i] =
            lerpf(lerpf(noise_cell(x, y, z + i), noise_cell(x + 1, y, z + i), t.x),
                  lerpf(noise_cell(x, y + 1, z + i), noise_cell(x + 1, y + 1, z + i), t.x), t.y);
    }
    return lerpf(layers[0], layers[1], t.z);
}

// Swapping the axes keeps the octaves' grids from lining up.
static inline Vec3 noise_in_next_octave(Vec3 point) {
    return vec3(point.y * 2.03f + 5.2f, point.z * 2.03f + 1.3f, point.x * 2.03f + 7.7f);
}

// Features are about one unit across. Each further octave is half the size of the last.
static inline float noise_at(Vec3 point, int octaves) {
    float sum = 0;
    float total = 0;
    float weight = 1;
#pragma GCC unroll 3
    for (int octave = 0; octave < octaves; octave++) {
        sum += noise_octave(point) * weight;
        point = noise_in_next_octave(point);
        total += weight;
        weight *= NOISE_GAIN;
    }
    return sum / total;
}

// The same for a batch of points, each multiplied by `scale`.
void noise_batch(float values[BATCH], const Vec3 points[BATCH], float scale, int octaves);

#include "synth/modulators.h"

#include <assert.h>

#include "base/simd.h"

// A linear congruential generator is random enough to hear, and cheap.
enum { NOISE_FACTOR = 1664525, NOISE_OFFSET = 1013904223 };

static float push_per_output(const Operator *op) {
    return op->loop_gain * (PUSH_PER_RADIAN / 2);
}

// A phase that never runs backwards cannot ring, after a sawtooth's edge or at a wave's corner.
static float most_retreat(const Operator *op) {
    return (float)op->phase_step * ((1 << PUSH_BITS) / PHASE_PER_CYCLE);
}

static float push_per_noise(const Operator *op) {
    return op->scatter * (PUSH_PER_RADIAN * 2 / PHASE_PER_CYCLE);
}

static inline float next_modulation(Operator *op, float level) {
    op->push =
        maxf((op->last + op->before_last) * push_per_output(op), op->push - most_retreat(op));
    op->before_last = op->last;
    op->last = wave_at(op->wave, phase_pushed(op->phase, op->push)) * level;
    op->noise = op->noise * NOISE_FACTOR + NOISE_OFFSET;
    float output = op->last;
    if (op->scatter > 0) {
        float scattered = op->push + (float)(int32_t)op->noise * push_per_noise(op);
        output = wave_at(op->wave, phase_pushed(op->phase, scattered)) * level;
    }
    op->phase += op->phase_step;
    return output;
}

static void render_plain(Operator *const *modulators, int count) {
    for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
        for (int i = 0; i < count; i++) {
            Operator *op = modulators[i];
            op->block[frame] = next_modulation(op, ramp_at(op->level, frame));
        }
    }
}

#if WITH_AVX
#include <immintrin.h>

// Eight of each, with C's own operators.
typedef __m256 Floats;
typedef uint32_t Bits __attribute__((vector_size(32)));

enum { LANES = 8 };

// Eight modulators side by side.
typedef struct Octet {
    Floats level, level_step, push_per_output, most_retreat, push_per_noise;
    Floats push, last, before_last, fold, mean;
    Bits phase, phase_step, noise, mute;
    bool scatters;
    Floats block[BLOCK_FRAMES];
} Octet;

AVX2_CODE static void take_in(Octet *octet, Operator *const *ops, int count) {
    octet->scatters = false;
    for (int lane = 0; lane < LANES; lane++) {
        const Operator *op = ops[mini(lane, count - 1)];
        octet->level[lane] = op->level.from;
        octet->level_step[lane] = op->level.step;
        octet->push_per_output[lane] = push_per_output(op);
        octet->most_retreat[lane] = most_retreat(op);
        octet->push_per_noise[lane] = push_per_noise(op);
        octet->push[lane] = op->push;
        octet->last[lane] = op->last;
        octet->before_last[lane] = op->before_last;
        octet->phase[lane] = op->phase;
        octet->phase_step[lane] = op->phase_step;
        octet->noise[lane] = op->noise;
        octet->fold[lane] = op->wave.fold;
        octet->mute[lane] = op->wave.mute;
        octet->mean[lane] = op->wave.mean;
        octet->scatters |= op->scatter > 0;
    }
}

AVX2_CODE static inline Floats waves_at(const Octet *octet, Floats push) {
    Bits pushed = octet->phase + ((Bits)_mm256_cvttps_epi32(push) << (PHASE_BITS - PUSH_BITS));
    Floats x = _mm256_cvtepi32_ps((__m256i)pushed) * (2 / PHASE_PER_CYCLE);
    Floats sine = WAVE_SINE_OF(x, x * x);
    Floats sounding = (Floats)((pushed & octet->mute) == 0);
    return _mm256_and_ps(_mm256_max_ps(sine, sine * octet->fold), sounding) - octet->mean;
}

AVX2_CODE static inline void step(Octet *octet, int frame) {
    Floats level = octet->level + octet->level_step * (float)frame;
    octet->push = _mm256_max_ps((octet->last + octet->before_last) * octet->push_per_output,
                                octet->push - octet->most_retreat);
    octet->before_last = octet->last;
    octet->block[frame] = octet->last = waves_at(octet, octet->push) * level;
    octet->noise = octet->noise * NOISE_FACTOR + NOISE_OFFSET;
    if (octet->scatters) {
        Floats noise = _mm256_cvtepi32_ps((__m256i)octet->noise);
        octet->block[frame] = waves_at(octet, octet->push + noise * octet->push_per_noise) * level;
    }
    octet->phase += octet->phase_step;
}

// Rows become columns: three perfect shuffles of 64 cards do that.
AVX2_CODE static inline void transpose(Floats rows[LANES]) {
    for (int round = 0; round < 3; round++) {
        Floats shuffled[LANES];
        for (int i = 0; i < LANES / 2; i++) {
            Floats low = _mm256_unpacklo_ps(rows[i], rows[i + LANES / 2]);
            Floats high = _mm256_unpackhi_ps(rows[i], rows[i + LANES / 2]);
            shuffled[2 * i] = _mm256_permute2f128_ps(low, high, 0x20);
            shuffled[2 * i + 1] = _mm256_permute2f128_ps(low, high, 0x31);
        }
        for (int i = 0; i < LANES; i++) {
            rows[i] = shuffled[i];
        }
    }
}

AVX2_CODE static void deal_out(Octet *octet, Operator *const *ops, int count) {
    for (int frame = 0; frame < BLOCK_FRAMES; frame += LANES) {
        transpose(&octet->block[frame]);
    }
    for (int lane = 0; lane < count; lane++) {
        Operator *op = ops[lane];
        op->push = octet->push[lane];
        op->last = octet->last[lane];
        op->before_last = octet->before_last[lane];
        op->phase = octet->phase[lane];
        op->noise = octet->noise[lane];
        for (int frame = 0; frame < BLOCK_FRAMES; frame += LANES) {
            _mm256_storeu_ps(&op->block[frame], octet->block[frame + lane]);
        }
    }
}

AVX2_CODE static void render_avx2(Operator *const *modulators, int count) {
    Octet octets[MAX_MODULATORS / LANES];
    for (int first = 0; first < count; first += LANES) {
        take_in(&octets[first / LANES], modulators + first, count - first);
    }
    for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
        for (int first = 0; first < count; first += LANES) {
            step(&octets[first / LANES], frame);
        }
    }
    for (int first = 0; first < count; first += LANES) {
        deal_out(&octets[first / LANES], modulators + first, mini(count - first, LANES));
    }
}

#endif

void modulators_render(Operator *const *modulators, int count) {
    assert(count <= MAX_MODULATORS);
    SIMD_SELECT(render)(modulators, count);
}

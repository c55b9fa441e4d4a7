// Renders the modulators, which takes most of the synth's time. With feedback, each sample depends
// on the one before. So all the modulators advance together, and the CPU overlaps their work.
#include <assert.h>

#include "base/simd_dispatch.h"
#include "synth/operator.h"

// A linear congruential generator is cheap, and sounds random enough.
enum { NOISE_FACTOR = 1664525, NOISE_OFFSET = 1013904223 };

static float shift_per_output(const Operator *op) {
    return op->loop_gain * (SHIFT_PER_RADIAN / 2);
}

// Limits how fast the shift can fall, so the phase never runs backwards. That would cause ringing
// after a sawtooth's edge or at a wave's corner.
static float max_shift_drop(const Operator *op) {
    return (float)op->phase_step * ((1 << SHIFT_BITS) / PHASE_PER_CYCLE);
}

static float shift_per_noise(const Operator *op) {
    return op->scatter * (SHIFT_PER_RADIAN * 2 / PHASE_PER_CYCLE);
}

static inline float next_modulation(Operator *op, float level) {
    op->shift =
        maxf((op->last + op->before_last) * shift_per_output(op), op->shift - max_shift_drop(op));
    op->before_last = op->last;
    op->last = wave_at(op->wave, phase_shifted(op->phase, op->shift)) * level;
    op->noise = op->noise * NOISE_FACTOR + NOISE_OFFSET;
    float output = op->last;
    if (op->scatter > 0) {
        float scattered = op->shift + (float)(int32_t)op->noise * shift_per_noise(op);
        output = wave_at(op->wave, phase_shifted(op->phase, scattered)) * level;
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

// Vectors of eight, which work with C's operators.
typedef __m256 Floats;
typedef uint32_t Bits __attribute__((vector_size(32)));

enum { LANES = 8 };

// Eight modulators side by side.
typedef struct ModulatorLanes {
    Floats level, level_step, shift_per_output, max_shift_drop, shift_per_noise;
    Floats shift, last, before_last, fold, mean;
    Bits phase, phase_step, noise, mute;
    bool scatters;
    Floats block[BLOCK_FRAMES];
} ModulatorLanes;

AVX2_CODE static void load_lanes(ModulatorLanes *lanes, Operator *const *ops, int count) {
    lanes->scatters = false;
    for (int lane = 0; lane < LANES; lane++) {
        const Operator *op = ops[mini(lane, count - 1)];
        lanes->level[lane] = op->level.from;
        lanes->level_step[lane] = op->level.step;
        lanes->shift_per_output[lane] = shift_per_output(op);
        lanes->max_shift_drop[lane] = max_shift_drop(op);
        lanes->shift_per_noise[lane] = shift_per_noise(op);
        lanes->shift[lane] = op->shift;
        lanes->last[lane] = op->last;
        lanes->before_last[lane] = op->before_last;
        lanes->phase[lane] = op->phase;
        lanes->phase_step[lane] = op->phase_step;
        lanes->noise[lane] = op->noise;
        lanes->fold[lane] = op->wave.fold;
        lanes->mute[lane] = op->wave.mute;
        lanes->mean[lane] = op->wave.mean;
        lanes->scatters |= op->scatter > 0;
    }
}

AVX2_CODE static inline Floats waves_at(const ModulatorLanes *lanes, Floats shift) {
    Bits shifted = lanes->phase + ((Bits)_mm256_cvttps_epi32(shift) << (PHASE_BITS - SHIFT_BITS));
    Floats x = _mm256_cvtepi32_ps((__m256i)shifted) * (2 / PHASE_PER_CYCLE);
    Floats sine = WAVE_SINE_OF(x, x * x);
    Floats sounding = (Floats)((shifted & lanes->mute) == 0);
    return _mm256_and_ps(_mm256_max_ps(sine, sine * lanes->fold), sounding) - lanes->mean;
}

AVX2_CODE static inline void step(ModulatorLanes *lanes, int frame) {
    Floats level = lanes->level + lanes->level_step * (float)frame;
    lanes->shift = _mm256_max_ps((lanes->last + lanes->before_last) * lanes->shift_per_output,
                                 lanes->shift - lanes->max_shift_drop);
    lanes->before_last = lanes->last;
    lanes->block[frame] = lanes->last = waves_at(lanes, lanes->shift) * level;
    lanes->noise = lanes->noise * NOISE_FACTOR + NOISE_OFFSET;
    if (lanes->scatters) {
        Floats noise = _mm256_cvtepi32_ps((__m256i)lanes->noise);
        lanes->block[frame] =
            waves_at(lanes, lanes->shift + noise * lanes->shift_per_noise) * level;
    }
    lanes->phase += lanes->phase_step;
}

// Interleaving the two halves of an 8x8 matrix three times transposes it.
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

AVX2_CODE static void store_lanes(ModulatorLanes *lanes, Operator *const *ops, int count) {
    for (int frame = 0; frame < BLOCK_FRAMES; frame += LANES) {
        transpose(&lanes->block[frame]);
    }
    for (int lane = 0; lane < count; lane++) {
        Operator *op = ops[lane];
        op->shift = lanes->shift[lane];
        op->last = lanes->last[lane];
        op->before_last = lanes->before_last[lane];
        op->phase = lanes->phase[lane];
        op->noise = lanes->noise[lane];
        for (int frame = 0; frame < BLOCK_FRAMES; frame += LANES) {
            _mm256_storeu_ps(&op->block[frame], lanes->block[frame + lane]);
        }
    }
}

AVX2_CODE static void render_avx2(Operator *const *modulators, int count) {
    ModulatorLanes groups[MAX_MODULATORS / LANES];
    for (int first = 0; first < count; first += LANES) {
        load_lanes(&groups[first / LANES], modulators + first, count - first);
    }
    for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
        for (int first = 0; first < count; first += LANES) {
            step(&groups[first / LANES], frame);
        }
    }
    for (int first = 0; first < count; first += LANES) {
        store_lanes(&groups[first / LANES], modulators + first, mini(count - first, LANES));
    }
}

#endif

void modulators_render(Operator *const *modulators, int count) {
    assert(count <= MAX_MODULATORS);
    SIMD_SELECT(render)(modulators, count);
}

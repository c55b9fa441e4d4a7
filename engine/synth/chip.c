#include "synth/chip.h"

#include <stdbool.h>

#include "synth/block.h"

#define TREMOLO_HERTZ 3.7f
#define VIBRATO_HERTZ 6.1f

static float wave_at(Wave wave, int index) {
    float sine = maths_sin(2 * PI * (float)index / WAVE_SIZE);
    bool rising = index % (WAVE_SIZE / 2) < WAVE_SIZE / 4;
    switch (wave) {
    case WAVE_HALF:
        return maxf(sine, 0);
    case WAVE_ABSOLUTE:
        return fabsf(sine);
    case WAVE_QUARTER:
        return rising ? fabsf(sine) : 0;
    default:
        return sine;
    }
}

// Three of the waves never go below zero. Left so, each note would start with a thump.
static void centre(float *wave) {
    float mean = 0;
    for (int i = 0; i < WAVE_SIZE; i++) {
        mean += wave[i] / WAVE_SIZE;
    }
    for (int i = 0; i < WAVE_SIZE; i++) {
        wave[i] -= mean;
    }
}

void chip_init(Chip *chip) {
    *chip = (Chip){0};
    for (Wave wave = 0; wave < WAVE_COUNT; wave++) {
        for (int i = 0; i < WAVE_SIZE; i++) {
            chip->waves[wave][i] = wave_at(wave, i);
        }
        centre(chip->waves[wave]);
    }
}

static float swing(float *turn, float hertz) {
    *turn = fmodf(*turn + hertz * BLOCK_SECONDS, 1);
    return maths_sin(2 * PI * *turn);
}

void chip_step(Chip *chip) {
    chip->tremolo = (1 + swing(&chip->tremolo_turn, TREMOLO_HERTZ)) / 2;
    chip->vibrato = swing(&chip->vibrato_turn, VIBRATO_HERTZ);
}

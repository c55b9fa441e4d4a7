// What all operators share, as they do on the OPL2: four waves, one tremolo and one vibrato.
#pragma once

typedef enum Wave { WAVE_SINE, WAVE_HALF, WAVE_ABSOLUTE, WAVE_QUARTER, WAVE_COUNT } Wave;

enum { WAVE_BITS = 11, WAVE_SIZE = 1 << WAVE_BITS };

typedef struct Chip {
    float waves[WAVE_COUNT][WAVE_SIZE];
    float tremolo; // 0 to 1
    float vibrato; // -1 to 1
    float tremolo_turn, vibrato_turn;
} Chip;

void chip_init(Chip *chip);

// Moves on by one block.
void chip_step(Chip *chip);

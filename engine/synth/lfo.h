// What all operators share, as they do on the OPL2: one tremolo and one vibrato.
#pragma once

// It starts as zeroes.
typedef struct Chip {
    float tremolo; // 0 to 1
    float vibrato; // -1 to 1
    float tremolo_turn, vibrato_turn;
} Chip;

// Moves on by one block.
void chip_step(Chip *chip);

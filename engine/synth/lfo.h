// What all operators share, as they do on the OPL2: one tremolo and one vibrato.
#pragma once

// It starts as zeroes.
typedef struct Lfo {
    float tremolo; // 0 to 1
    float vibrato; // -1 to 1
    float tremolo_turn, vibrato_turn;
} Lfo;

// Moves on by one block.
void lfo_step(Lfo *lfo);

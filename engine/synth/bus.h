// Makes a sum of voices safe to play: takes out its DC, and holds its peaks under a ceiling.
#pragma once

#include "synth/block.h"

typedef struct Bus {
    float ceiling;
    float offsets[CHANNELS]; // the DC
    Block held;              // the limiter looks one block ahead
    float held_limit;        // the most gain that block can take
    Slope gain;
} Bus;

void bus_init(Bus *bus, float ceiling);

// Takes in one block, and adds the one before it to `output`.
void bus_pass(Bus *bus, const Block *input, Block *output);

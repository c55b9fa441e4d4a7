#include "synth/lfo.h"

#include "synth/audio_block.h"

#define TREMOLO_HERTZ 3.7f
#define VIBRATO_HERTZ 6.1f

static float swing(float *turn, float hertz) {
    *turn = fmodf(*turn + hertz * BLOCK_SECONDS, 1);
    return maths_sin(2 * PI * *turn);
}

void chip_step(Chip *chip) {
    chip->tremolo = (1 + swing(&chip->tremolo_turn, TREMOLO_HERTZ)) / 2;
    chip->vibrato = swing(&chip->vibrato_turn, VIBRATO_HERTZ);
}

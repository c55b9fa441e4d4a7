#include "synth/lfo.h"

#include "synth/audio_block.h"

#define TREMOLO_HERTZ 3.7f
#define VIBRATO_HERTZ 6.1f

static float swing(float *turn, float hertz) {
    *turn = fmodf(*turn + hertz * BLOCK_SECONDS, 1);
    return maths_sin(2 * PI * *turn);
}

void lfo_step(Lfo *lfo) {
    lfo->tremolo = (1 + swing(&lfo->tremolo_turn, TREMOLO_HERTZ)) / 2;
    lfo->vibrato = swing(&lfo->vibrato_turn, VIBRATO_HERTZ);
}

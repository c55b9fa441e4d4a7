// Speakers' voices: a blip for each of a line's first syllables. docs/modding/soundtrack.md
// describes the files.
#pragma once

#include "picket/sim/speaker.h"
#include "synth/sound_player.h"

// Plays the syllable, if any, that began in the last `elapsed` seconds.
void speech_play(SoundPlayer *sound, Speaker speaker, float elapsed);

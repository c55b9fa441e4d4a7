// What a sortie sounds like, whether it is played or saved.
#pragma once

#include "picket/flight/sortie.h"
#include "picket/sound/sound.h"

Verdict sortie_sound_verdict(const Sortie *sortie);

// Call at launch and once after each tick.
void sortie_sound_follow(const Sortie *sortie, Sound *sound);

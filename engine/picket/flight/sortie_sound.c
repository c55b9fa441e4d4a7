#include "picket/flight/sortie_sound.h"

Verdict sortie_sound_verdict(const Sortie *sortie) {
    switch (sortie->report.outcome) {
    case OUTCOME_WON:
        return VERDICT_WON;
    case OUTCOME_LOST:
        return VERDICT_LOST;
    default:
        return VERDICT_NONE;
    }
}

void sortie_sound_follow(const Sortie *sortie, Sound *sound) {
    sound_follow(sound, sortie->world);
    sound_conduct(sound, sortie->world, sortie_sound_verdict(sortie));
}

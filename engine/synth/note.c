#include "synth/note.h"

bool pitch_read(const char **cursor, float *pitch) {
    static const int ABOVE_C[] = {9, 11, 0, 2, 4, 5, 7}; // A to G
    const char *at = *cursor;
    if (*at < 'A' || *at > 'G') {
        return false;
    }
    int semitone = ABOVE_C[*at++ - 'A'];
    if (*at == '#' || *at == 'b') {
        semitone += *at++ == '#' ? 1 : -1;
    }
    if (*at < '0' || *at > '9') {
        return false;
    }
    *pitch = (float)((*at - '0' + 1) * SEMITONES_PER_OCTAVE + semitone);
    *cursor = at + 1;
    return true;
}

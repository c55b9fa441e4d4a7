#include "synth/score.h"

// The OPL2 has no audio effects, so echo and chorus each use a second voice.
#define ECHO_GAIN 0.28f
#define ECHO_BRIGHTNESS 0.7f
#define CHORUS_GAIN 0.7071f // two detuned voices are then as loud as one
#define CHORUS_SPREAD 0.7f

static const PlayParams DYNAMICS[] = {
    [DYNAMIC_NORMAL] = {.gain = 1, .brightness = 1},
    [DYNAMIC_SOFT] = {.gain = 0.5f, .brightness = 0.85f},
    [DYNAMIC_ACCENT] = {.gain = 1.35f, .brightness = 1.12f},
};

static void append_voices(Tune *tune, Arena *arena, const Track *track, TuneNote played) {
    if (track->chorus == 0) {
        ARENA_PUSH(arena, tune->notes, tune->note_count, played);
        return;
    }
    played.params.gain *= CHORUS_GAIN;
    for (int side = -1; side <= 1; side += 2) {
        played.params.pan = CHORUS_SPREAD * (float)side;
        played.params.bend = track->chorus / CENTS_PER_SEMITONE / 2 * (float)side;
        ARENA_PUSH(arena, tune->notes, tune->note_count, played);
    }
}

static void append_note(Tune *tune, Arena *arena, const Track *track, PartNote written) {
    Note note = {
        .patch = track->patch,
        .pitch = written.pitch,
        .gain = track->gain,
        .pan = track->pan,
        .hold = (float)written.length * tune->step_seconds * track->gate,
    };
    TuneNote played = {tune->step_count, note, DYNAMICS[written.dynamic]};
    append_voices(tune, arena, track, played);
    if (track->echo_steps > 0) {
        played.note.delay = (float)track->echo_steps * tune->step_seconds;
        played.note.pan = track->pan > 0 ? track->pan - 1 : track->pan + 1;
        played.params.gain *= ECHO_GAIN;
        played.params.brightness *= ECHO_BRIGHTNESS;
        ARENA_PUSH(arena, tune->notes, tune->note_count, played);
    }
}

bool score_append(const Score *score, const Section *section, Arena *arena, Tune *tune) {
    int next_notes[SCORE_MAX_TRACKS] = {0};
    for (int step = 0; step < section->step_count; step++, tune->step_count++) {
        for (int track = 0; track < score->track_count; track++) {
            const Part *part = &section->parts[track];
            if (part->note_count == 0) {
                continue;
            }
            int part_step = step % part->step_count;
            int next = part_step == 0 ? 0 : next_notes[track];
            for (; next < part->note_count && part->notes[next].step == part_step; next++) {
                append_note(tune, arena, &score->tracks[track], part->notes[next]);
            }
            next_notes[track] = next;
        }
        if (tune->note_count > SCORE_MAX_NOTES) {
            return false;
        }
    }
    return true;
}

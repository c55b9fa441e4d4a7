#include "synth/tune.h"

#include "base/text.h"
#include "synth/audio_block.h"
#include "synth/tune_part.h"

enum {
    MIN_TEMPO = 20,
    MAX_TEMPO = 400,
    MAX_BEATS = 12,
    MAX_BEAT_STEPS = 12,
    MAX_ECHO_STEPS = 32,
    MAX_CHORUS = 100,
    MAX_SHIFT = 24,
    MAX_BARS = 4096,
    SECONDS_PER_MINUTE = 60,
};
#define MIN_GATE 0.05f
#define MAX_GATE 64.0f
#define DEFAULT_GATE 0.95f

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

enum { SCORE_MAX_TRACKS = 24, SCORE_MAX_SECTIONS = 64, SCORE_MAX_NOTES = 100000 };

typedef struct Track {
    const Patch *patch;
    float gain, pan;
    float gate;       // the share of a note's length that the key is down for
    float drum_pitch; // of the hits in a grid
    float chorus;     // cents
    int echo_steps;
} Track;

typedef struct Section {
    Part parts[SCORE_MAX_TRACKS];
    int step_count; // of the longest part; the others repeat to fill it
} Section;

// A tune as it is written, before repeats are expanded.
typedef struct UnexpandedScore {
    Track tracks[SCORE_MAX_TRACKS];
    int track_count;
    Section sections[SCORE_MAX_SECTIONS];
    int section_count;
} UnexpandedScore;

// A line starts with one of these, or with the name of a track.
typedef enum TuneKeyword {
    KEY_TEMPO,
    KEY_TRACK,
    KEY_SECTION,
    KEY_INTRO,
    KEY_LOOP,
    KEY_COUNT
} TuneKeyword;

typedef struct TuneReader {
    Tokenizer tokens;
    Arena scratch;
    const PatchSet *patches;
    UnexpandedScore *score;
    Tune *tune;
    Section *section;                                         // the current one, if any
    const char *line_words[KEY_COUNT + SCORE_MAX_TRACKS + 1]; // keywords, then tracks
    const char *section_names[SCORE_MAX_SECTIONS + 1];
} TuneReader;

static void read_tempo(TuneReader *reader) {
    Tokenizer *tokens = &reader->tokens;
    if (reader->tune->bar_steps > 0) {
        tokenizer_fail(tokens, "the tempo is given twice");
    }
    float tempo = tokenizer_number(tokens, MIN_TEMPO, MAX_TEMPO);
    enum { BEATS, STEPS };
    static const char *const OPTIONS[] = {"beats", "steps", NULL};
    int beats = 4;
    int beat_steps = 4;
    while (tokenizer_next(tokens)) {
        if (tokenizer_choice(tokens, "option", OPTIONS) == BEATS) {
            beats = tokenizer_integer(tokens, 1, MAX_BEATS);
        } else {
            beat_steps = tokenizer_integer(tokens, 1, MAX_BEAT_STEPS);
        }
    }
    reader->tune->bar_steps = beats * beat_steps;
    reader->tune->step_seconds = SECONDS_PER_MINUTE / tempo / (float)beat_steps;
}

// Reads a name into names[count], if the list has room and does not hold it already.
static bool read_new_name(TuneReader *reader, const char **names, int count, int max) {
    Tokenizer *tokens = &reader->tokens;
    if (count == max) {
        tokenizer_fail(tokens, "a tune can have at most %d %ss", max, tokens->word);
    } else if (tokenizer_require(tokens, "a name") && text_find(tokens->word, names) >= 0) {
        tokenizer_fail(tokens, "the name '%s' is already in use", tokens->word);
    } else {
        names[count] = arena_format(&reader->scratch, "%s", tokens->word);
    }
    return !tokens->failed;
}

static float read_pitch(Tokenizer *tokens) {
    const char *cursor = tokens->word;
    float pitch = PITCH_MIDDLE_C;
    if (tokenizer_require(tokens, "a pitch") && (!pitch_read(&cursor, &pitch) || *cursor)) {
        tokenizer_fail(tokens, "expected a pitch such as C4, F#2 or Bb5, found '%s'", tokens->word);
    }
    return pitch;
}

static void read_track_option(Tokenizer *tokens, Track *track) {
    enum { GAIN, PAN, GATE, PITCH, CHORUS, ECHO };
    static const char *const OPTIONS[] = {"gain", "pan", "gate", "pitch", "chorus", "echo", NULL};
    switch (tokenizer_choice(tokens, "option", OPTIONS)) {
    case GAIN:
        track->gain =
            decibels_to_gain(tokenizer_number(tokens, NOTE_MIN_DECIBELS, NOTE_MAX_DECIBELS));
        break;
    case PAN:
        track->pan = tokenizer_number(tokens, -1, 1);
        break;
    case GATE:
        track->gate = tokenizer_number(tokens, MIN_GATE, MAX_GATE);
        break;
    case PITCH:
        track->drum_pitch = read_pitch(tokens);
        break;
    case CHORUS:
        track->chorus = tokenizer_number(tokens, 0, MAX_CHORUS);
        break;
    case ECHO:
        track->echo_steps = tokenizer_integer(tokens, 0, MAX_ECHO_STEPS);
        break;
    }
}

static void read_track(TuneReader *reader) {
    Tokenizer *tokens = &reader->tokens;
    UnexpandedScore *score = reader->score;
    if (!read_new_name(reader, reader->line_words, KEY_COUNT + score->track_count,
                       KEY_COUNT + SCORE_MAX_TRACKS) ||
        !tokenizer_require(tokens, "a patch")) {
        return;
    }
    Track *track = &score->tracks[score->track_count++];
    *track = (Track){.gain = 1, .gate = DEFAULT_GATE, .drum_pitch = PITCH_MIDDLE_C};
    int patch = tokenizer_choice(tokens, "patch", reader->patches->names);
    track->patch = patch < 0 ? NULL : &reader->patches->patches[patch];
    while (tokenizer_next(tokens)) {
        read_track_option(tokens, track);
    }
}

// The rest of "section NAME from OTHER [shift N]".
static void copy_parts(TuneReader *reader) {
    static const char *const FROM[] = {"from", NULL};
    static const char *const SHIFT[] = {"shift", NULL};
    Tokenizer *tokens = &reader->tokens;
    tokenizer_choice(tokens, "option", FROM);
    tokenizer_require(tokens, "a section");
    int source = tokenizer_choice(tokens, "section", reader->section_names);
    int shift = 0;
    if (tokenizer_next(tokens)) {
        tokenizer_choice(tokens, "option", SHIFT);
        shift = tokenizer_integer(tokens, -MAX_SHIFT, MAX_SHIFT);
    }
    for (int i = 0; !tokens->failed && i < reader->score->track_count; i++) {
        Part *part = &reader->section->parts[i];
        *part = part_copy(&reader->score->sections[source].parts[i], &reader->scratch, shift);
        part->line = tokens->line;
    }
}

static void read_section(TuneReader *reader) {
    UnexpandedScore *score = reader->score;
    if (read_new_name(reader, reader->section_names, score->section_count, SCORE_MAX_SECTIONS)) {
        reader->section = &score->sections[score->section_count++];
        if (tokenizer_next(&reader->tokens)) {
            copy_parts(reader);
        }
    }
}

static void read_part(TuneReader *reader, int track) {
    Section *section = reader->section;
    if (!section) {
        tokenizer_fail(&reader->tokens, "notes need a 'section' line above them");
        return;
    }
    Part *part = &section->parts[track];
    part_read(part, &reader->scratch, &reader->tokens, reader->tune->bar_steps,
              reader->score->tracks[track].drum_pitch);
}

// A part that does not fit its section a whole number of times has most likely lost a bar.
static void close_section(TuneReader *reader) {
    Section *section = reader->section;
    int bar_steps = reader->tune->bar_steps;
    for (int i = 0; section && i < reader->score->track_count; i++) {
        section->step_count = maxi(section->step_count, section->parts[i].step_count);
    }
    for (int i = 0; section && i < reader->score->track_count; i++) {
        const Part *part = &section->parts[i];
        if (part->step_count > 0 && section->step_count % part->step_count != 0) {
            reader->tokens.line = part->line;
            tokenizer_fail(&reader->tokens, "'%s' has %d bars, which cannot repeat to fill %d",
                           reader->line_words[KEY_COUNT + i], part->step_count / bar_steps,
                           section->step_count / bar_steps);
        }
    }
    reader->section = NULL;
}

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

// Appends the section's notes to the tune. False if that exceeds SCORE_MAX_NOTES.
static bool score_append(const UnexpandedScore *score, const Section *section, Arena *arena,
                         Tune *tune) {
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

static void append_section(TuneReader *reader) {
    Tokenizer *tokens = &reader->tokens;
    Tune *tune = reader->tune;
    int index = tokenizer_choice(tokens, "section", reader->section_names);
    if (index < 0) {
        return;
    }
    const Section *section = &reader->score->sections[index];
    if (section->step_count == 0) {
        tokenizer_fail(tokens, "section '%s' is empty", tokens->word);
    } else if (tune->step_count + section->step_count > MAX_BARS * tune->bar_steps ||
               !score_append(reader->score, section, &reader->scratch, tune)) {
        tokenizer_fail(tokens, "a tune can have at most %d bars and %d notes", MAX_BARS,
                       SCORE_MAX_NOTES);
    }
}

static void add_loop_entry(TuneReader *reader) {
    Tune *tune = reader->tune;
    if (tune->loop_entry_count == TUNE_MAX_LOOP_ENTRIES) {
        tokenizer_fail(&reader->tokens, "a loop can have at most %d entry points",
                       TUNE_MAX_LOOP_ENTRIES);
    } else {
        tune->loop_entries[tune->loop_entry_count++] = tune->step_count;
    }
}

static void read_order(TuneReader *reader, TuneKeyword keyword) {
    Tokenizer *tokens = &reader->tokens;
    bool has_loop = reader->tune->loop_entry_count > 0;
    if (keyword == KEY_INTRO && has_loop) {
        tokenizer_fail(tokens, "'intro' must come before 'loop'");
    } else if (keyword == KEY_LOOP && !has_loop) {
        add_loop_entry(reader);
    }
    for (bool more = tokenizer_require(tokens, "a section"); more; more = tokenizer_next(tokens)) {
        if (keyword == KEY_LOOP && text_equal(tokens->word, "|")) {
            add_loop_entry(reader);
            tokenizer_require(tokens, "a section");
        }
        append_section(reader);
    }
}

static void read_line(TuneReader *reader) {
    int first_word = tokenizer_choice(&reader->tokens, "keyword or track", reader->line_words);
    if (first_word != KEY_TEMPO && reader->tune->bar_steps == 0) {
        tokenizer_fail(&reader->tokens, "a tune starts with a line such as 'tempo 120'");
    }
    if (reader->tokens.failed) {
        return;
    }
    if (first_word >= KEY_COUNT) {
        read_part(reader, first_word - KEY_COUNT);
        return;
    }
    close_section(reader);
    if (first_word == KEY_TEMPO) {
        read_tempo(reader);
    } else if (first_word == KEY_TRACK) {
        read_track(reader);
    } else if (first_word == KEY_SECTION) {
        read_section(reader);
    } else {
        read_order(reader, (TuneKeyword)first_word);
    }
}

bool tune_read(Arena *arena, TextFile file, const PatchSet *patches, Tune *tune, Error *error) {
    *tune = (Tune){0};
    TuneReader reader = {
        .tokens = {.file = file, .error = error},
        .patches = patches,
        .tune = tune,
        .line_words = {"tempo", "track", "section", "intro", "loop"},
    };
    reader.score = ARENA_NEW(&reader.scratch, UnexpandedScore, 1);
    while (tokenizer_next_line(&reader.tokens)) {
        read_line(&reader);
    }
    if (tune->loop_entry_count == 0) {
        tokenizer_fail(&reader.tokens, "a tune ends with a 'loop' line that lists its sections");
    }
    // Growing the list left its shorter copies behind, so only the last is kept.
    tune->notes = tune->note_count > 0 ? ARENA_COPY(arena, tune->notes, tune->note_count) : NULL;
    arena_free(&reader.scratch);
    return !reader.tokens.failed;
}

float tune_seconds(const Tune *tune) {
    return (float)tune->step_count * tune->step_seconds;
}

#include "synth/tune_part.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "synth/note.h"

enum { CHORD_MAX_PITCHES = 6, HIGHEST_PITCH = 132 };

static void add_note(Part *part, Arena *arena, PartNote note) {
    note.step = part->step_count;
    ARENA_PUSH(arena, part->notes, part->note_count, note);
}

static bool is_grid(const char *word) {
    return word[strspn(word, "xXo.")] == '\0';
}

static void read_grid(Part *part, Arena *arena, const char *grid, float pitch) {
    for (; *grid; grid++, part->step_count++) {
        if (*grid != '.') {
            NoteDynamic dynamic = *grid == 'X' ? DYNAMIC_ACCENT : DYNAMIC_NORMAL;
            dynamic = *grid == 'o' ? DYNAMIC_SOFT : dynamic;
            add_note(
                part, arena,
                (PartNote){.length = 1, .pitch = pitch, .dynamic = dynamic, .from_grid = true});
        }
    }
}

static bool skip(const char **cursor, char mark) {
    bool found = **cursor == mark;
    *cursor += found;
    return found;
}

// Returns the number of pitches, or 0 if they are malformed.
static int read_pitches(const char **cursor, float pitches[CHORD_MAX_PITCHES]) {
    int count = 0;
    do {
        if (count == CHORD_MAX_PITCHES || !pitch_read(cursor, &pitches[count++])) {
            return 0;
        }
    } while (skip(cursor, '+'));
    return count;
}

static NoteDynamic read_dynamic(const char **cursor) {
    if (skip(cursor, '!')) {
        return DYNAMIC_ACCENT;
    }
    return skip(cursor, '?') ? DYNAMIC_SOFT : DYNAMIC_NORMAL;
}

static void read_length(Part *part, Tokenizer *tokens, const char **cursor, int bar_steps) {
    if (!skip(cursor, ':')) {
        return;
    }
    char *end;
    long length = strtol(*cursor, &end, 10);
    *cursor = end;
    if (length < 1 || length > bar_steps) {
        tokenizer_fail(tokens, "the length in '%s' must be from 1 to %d steps", tokens->word,
                       bar_steps);
    } else {
        part->length = (int)length;
    }
}

// Lengthens the note or chord that has just ended.
static void tie(Part *part, Tokenizer *tokens) {
    int first = part->note_count;
    while (first > 0 &&
           part->notes[first - 1].step + part->notes[first - 1].length == part->step_count) {
        part->notes[--first].length += part->length;
    }
    if (first == part->note_count) {
        tokenizer_fail(tokens, "'%s' has no note before it to tie to", tokens->word);
    }
}

// A note, chord, rest or tie.
static void read_symbol(Part *part, Arena *arena, Tokenizer *tokens, int bar_steps) {
    const char *cursor = tokens->word;
    bool is_tie = skip(&cursor, '-');
    bool is_rest = !is_tie && skip(&cursor, 'r');
    float pitches[CHORD_MAX_PITCHES];
    int count = is_tie || is_rest ? 0 : read_pitches(&cursor, pitches);
    read_length(part, tokens, &cursor, bar_steps);
    NoteDynamic dynamic = read_dynamic(&cursor);
    if (*cursor || !(is_tie || is_rest || count > 0)) {
        tokenizer_fail(tokens,
                       "cannot read '%s'; notes look like F#4, Bb3:8, D3+A3:4!, r:2 or x..o",
                       tokens->word);
    } else if (part->length == 0) {
        tokenizer_fail(tokens, "the first note needs a length, as in '%s:4'", tokens->word);
    } else if (is_tie) {
        tie(part, tokens);
    }
    for (int i = 0; i < count; i++) {
        add_note(part, arena,
                 (PartNote){.length = part->length, .pitch = pitches[i], .dynamic = dynamic});
    }
    part->step_count += part->length;
}

// Repeats only the notes that began in the previous bar.
static void repeat_bar(Part *part, Arena *arena, Tokenizer *tokens, int bar_steps) {
    if (part->step_count < bar_steps) {
        tokenizer_fail(tokens, "'%%' has no bar before it to repeat");
    }
    int count = part->note_count;
    for (int i = 0; i < count; i++) {
        PartNote note = part->notes[i];
        if (note.step >= part->step_count - bar_steps) {
            note.step += bar_steps;
            ARENA_PUSH(arena, part->notes, part->note_count, note);
        }
    }
    part->step_count += bar_steps;
}

static void check_bar(const Part *part, Tokenizer *tokens, int bar_start, int bar_steps) {
    int steps = part->step_count - bar_start;
    if (steps != bar_steps) {
        tokenizer_fail(tokens, "bar %d of this part has %d steps; it needs %d",
                       bar_start / bar_steps + 1, steps, bar_steps);
    } else if (part->step_count > PART_MAX_BARS * bar_steps) {
        tokenizer_fail(tokens, "a section can have at most %d bars", PART_MAX_BARS);
    }
}

void part_read(Part *part, Arena *arena, Tokenizer *tokens, int bar_steps, float drum_pitch) {
    if (part->is_copy) {
        *part = (Part){0};
    }
    part->line = tokens->line;
    int bar_start = part->step_count;
    for (bool more = tokenizer_require(tokens, "notes"); more; more = tokenizer_next(tokens)) {
        if (text_equal(tokens->word, "|")) {
            check_bar(part, tokens, bar_start, bar_steps);
            bar_start = part->step_count;
        } else if (text_equal(tokens->word, "%") && part->step_count == bar_start) {
            repeat_bar(part, arena, tokens, bar_steps);
        } else if (is_grid(tokens->word)) {
            read_grid(part, arena, tokens->word, drum_pitch);
        } else {
            read_symbol(part, arena, tokens, bar_steps);
        }
    }
    if (part->step_count != bar_start) {
        check_bar(part, tokens, bar_start, bar_steps);
    }
}

Part part_copy(const Part *part, Arena *arena, int shift) {
    Part copy = *part;
    copy.is_copy = true;
    copy.notes = ARENA_NEW(arena, PartNote, part->note_count);
    for (int i = 0; i < part->note_count; i++) {
        copy.notes[i] = part->notes[i];
        if (!copy.notes[i].from_grid) {
            copy.notes[i].pitch = minf(copy.notes[i].pitch + (float)shift, HIGHEST_PITCH);
        }
    }
    return copy;
}

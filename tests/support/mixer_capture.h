// A mixer for tests, a buffer that captures its output, and measurements of that buffer.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "synth/audio_block.h"
#include "synth/mixer.h"
#include "synth/voice.h"

enum { SECOND = SOUND_RATE, MAX_FRAMES = 4 * SECOND, MINUS_ONE_DBFS = 29204 };

// The limit on the second difference of a sound with no clicks. A low sine's is 1 or 2, and a
// click's is as large as the amplitude.
enum { SMOOTH_BEND = 120 };

static Arena arena;
static Patch sine;
static const PatchSet PATCHES = {(const char *[]){"sine", NULL}, &sine};
static Mixer *mixer;
static int16_t captured[MAX_FRAMES][CHANNELS];
static int captured_frames;

static inline TextFile file_of(const char *text) {
    return (TextFile){"test", text, strlen(text)};
}

static inline void restart(void) {
    mixer = mixer_new(&arena);
    captured_frames = 0;
}

static inline int set_up(void **state) {
    (void)state;
    Error error;
    restart();
    return !patch_read(file_of("{\"carrier\": {\"release\": 0.05}}"), &sine, &error);
}

static inline int tear_down(void **state) {
    (void)state;
    arena_free(&arena);
    return 0;
}

static inline const SoundEffect *effect_of(const char *pitch, const char *patch) {
    const char *text = arena_format(
        &arena, "{\"notes\": [{\"pitch\": \"%s\", \"gain\": -12, \"patch\": %s}]}", pitch, patch);
    SoundEffect *effect = ARENA_NEW(&arena, SoundEffect, 1);
    Error error;
    if (!effect_read(&arena, file_of(text), &PATCHES, effect, &error)) {
        fail_msg("%s", error.text);
    }
    return effect;
}

static inline const Tune *tune_of(const char *text) {
    Tune *tune = ARENA_NEW(&arena, Tune, 1);
    Error error;
    if (!tune_read(&arena, file_of(text), &PATCHES, tune, &error)) {
        fail_msg("%s", error.text);
    }
    return tune;
}

static inline void record(int frames) {
    assert_true(captured_frames + frames <= MAX_FRAMES);
    mixer_render(mixer, captured[captured_frames], frames);
    captured_frames += frames;
}

static inline void record_note(const char *pitch, const char *patch) {
    restart();
    mixer_play(mixer, effect_of(pitch, patch), DEFAULT_PLAY_PARAMS);
    record(SECOND);
}

// The amplitude of one frequency in the left channel, between two times.
static inline double level_between(double hertz, double from, double to) {
    const double turn = 2 * acos(-1);
    int first = (int)(from * SECOND);
    int count = (int)((to - from) * SECOND);
    double real = 0;
    double imaginary = 0;
    for (int i = 0; i < count; i++) {
        double sample = captured[first + i][LEFT] * (1 - cos(turn * i / count));
        real += sample * cos(turn * hertz * i / SECOND);
        imaginary += sample * sin(turn * hertz * i / SECOND);
    }
    return 2 * hypot(real, imaginary) / count;
}

static inline double level(double hertz) {
    return level_between(hertz, 0.1, 1);
}

static inline int peak_between(int channel, int from, int to) {
    int peak = 0;
    for (int i = from; i < to; i++) {
        peak = maxi(peak, abs(captured[i][channel]));
    }
    return peak;
}

static inline int sharpest_bend(void) {
    int bend = 0;
    for (int i = 2; i < captured_frames; i++) {
        bend =
            maxi(bend, abs(captured[i][LEFT] - 2 * captured[i - 1][LEFT] + captured[i - 2][LEFT]));
    }
    return bend;
}

typedef struct BadInput {
    const char *text, *place, *cause;
} BadInput;

static inline void assert_reported(bool ok, const Error *error, BadInput mistake) {
    if (ok || strstr(error->text, mistake.place) != error->text ||
        !strstr(error->text, mistake.cause)) {
        fail_msg("expected '%s ... %s', got '%s'", mistake.place, mistake.cause, error->text);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

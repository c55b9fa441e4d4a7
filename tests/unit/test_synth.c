#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "synth/block.h"
#include "synth/mixer.h"
#include "synth/pool.h"
#include "treble.h"

enum { SECOND = SYNTH_RATE, MOST_FRAMES = 4 * SECOND, MINUS_ONE_DBFS = 29204 };

// A low sine bends by a sample or two a frame, and a click by as much as the sine is high.
enum { SMOOTH_BEND = 120 };

#define TUNE_HEAD "tempo 120\ntrack t sine gain -20\nsection a\n"

static Arena arena;
static Patch sine;
static const PatchSet PATCHES = {(const char *[]){"sine", NULL}, &sine};
static Mixer *mixer;
static int16_t tape[MOST_FRAMES][CHANNELS];
static int taped;

static TextFile file_of(const char *text) {
    return (TextFile){"test", text, strlen(text)};
}

static void restart(void) {
    mixer = mixer_new(&arena);
    taped = 0;
}

static int set_up(void **state) {
    (void)state;
    Error error;
    restart();
    return !patch_read(file_of("{\"carrier\": {\"release\": 0.05}}"), &sine, &error);
}

static int tear_down(void **state) {
    (void)state;
    arena_free(&arena);
    return 0;
}

static const Effect *effect_of(const char *pitch, const char *patch) {
    const char *text = arena_format(
        &arena, "{\"notes\": [{\"pitch\": \"%s\", \"gain\": -12, \"patch\": %s}]}", pitch, patch);
    Effect *effect = ARENA_NEW(&arena, Effect, 1);
    Error error;
    if (!effect_read(&arena, file_of(text), &PATCHES, effect, &error)) {
        fail_msg("%s", error.text);
    }
    return effect;
}

static const Tune *tune_of(const char *text) {
    Tune *tune = ARENA_NEW(&arena, Tune, 1);
    Error error;
    if (!tune_read(&arena, file_of(text), &PATCHES, tune, &error)) {
        fail_msg("%s", error.text);
    }
    return tune;
}

static void record(int frames) {
    assert_true(taped + frames <= MOST_FRAMES);
    mixer_render(mixer, tape[taped], frames);
    taped += frames;
}

static void record_note(const char *pitch, const char *patch) {
    restart();
    mixer_play(mixer, effect_of(pitch, patch), MANNER_PLAIN);
    record(SECOND);
}

// The amplitude of one frequency in the left channel, between two times.
static double level_between(double hertz, double from, double to) {
    const double turn = 2 * acos(-1);
    int first = (int)(from * SECOND);
    int count = (int)((to - from) * SECOND);
    double real = 0;
    double imaginary = 0;
    for (int i = 0; i < count; i++) {
        double sample = tape[first + i][LEFT] * (1 - cos(turn * i / count));
        real += sample * cos(turn * hertz * i / SECOND);
        imaginary += sample * sin(turn * hertz * i / SECOND);
    }
    return 2 * hypot(real, imaginary) / count;
}

static double level(double hertz) {
    return level_between(hertz, 0.1, 1);
}

static int peak_between(int channel, int from, int to) {
    int peak = 0;
    for (int i = from; i < to; i++) {
        peak = maxi(peak, abs(tape[i][channel]));
    }
    return peak;
}

static int sharpest_bend(void) {
    int bend = 0;
    for (int i = 2; i < taped; i++) {
        bend = maxi(bend, abs(tape[i][LEFT] - 2 * tape[i - 1][LEFT] + tape[i - 2][LEFT]));
    }
    return bend;
}

static double hertz_by_crossings(void) {
    int first = 0;
    int last = 0;
    int cycles = -1;
    for (int i = SECOND / 10; i < taped; i++) {
        if (tape[i - 1][LEFT] < 0 && tape[i][LEFT] >= 0) {
            first = ++cycles == 0 ? i : first;
            last = i;
        }
    }
    return (double)cycles * SECOND / (last - first);
}

static void notes_are_in_tune(void **state) {
    (void)state;
    static const struct {
        const char *pitch, *patch;
        double hertz;
    } CASES[] = {
        {"A4", "{}", 440},
        {"E1", "{}", 41.203},
        {"F#3", "{}", 184.997},
        {"Bb7", "{}", 3729.31},
        {"A4", "{\"carrier\": {\"multiple\": 0.5}}", 220},
        {"A2", "{\"carrier\": {\"multiple\": 15}}", 1650},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        record_note(CASES[i].pitch, CASES[i].patch);
        assert_true(fabs(1200 * log2(hertz_by_crossings() / CASES[i].hertz)) < 5);
    }
}

static void sidebands_follow_the_bessel_functions(void **state) {
    (void)state;
    static const double BESSEL_AT_2[] = {0.2239, 0.5767, 0.3528, 0.1289, 0.0340};
    record_note("A3", "{\"carrier\": {\"multiple\": 10}}");
    double whole = level(2200);
    record_note("A3", "{\"depth\": 2, \"carrier\": {\"multiple\": 10}}");
    for (int n = -4; n <= 4; n++) {
        assert_float_equal(level(2200 + 220 * n) / whole, BESSEL_AT_2[abs(n)], 0.01);
        assert_true(level(2310 + 220 * n) / whole < 0.001);
    }
}

static void each_wave_has_its_harmonics(void **state) {
    (void)state;
    record_note("A4", "{\"carrier\": {\"wave\": \"half\"}}");
    assert_float_equal(level(880) / level(440), 4 / (3 * PI), 0.01);
    record_note("A4", "{\"carrier\": {\"wave\": \"absolute\"}}");
    assert_true(level(440) / level(880) < 0.01);
    assert_float_equal(level(1760) / level(880), 0.2, 0.01);
    record_note("A4", "{\"carrier\": {\"wave\": \"quarter\"}}");
    assert_true(level(440) / level(880) < 0.01);
    assert_float_equal(level(1760) / level(880), 0.369, 0.01);
}

static void full_feedback_is_noise(void **state) {
    (void)state;
    record_note("A4", "{\"depth\": 2.4, \"feedback\": 2}");
    assert_true(level(5060) + level(9020) < 1);
    record_note("A4", "{\"depth\": 2.4, \"feedback\": 7}");
    assert_true(level(5060) + level(9020) > 10);
}

static void assert_no_whistle(const char *pitch, const char *patch, float brightness) {
    restart();
    mixer_play(mixer, effect_of(pitch, patch), (Manner){.gain = 1, .brightness = brightness});
    record(SECOND / 4);
    Treble treble = treble_of(tape[0], taped);
    if (treble.over_below > -3 && treble.over_whole > -60) {
        fail_msg("%s at %s, brightness %g: %.1f dB", patch, pitch, brightness, treble.over_below);
    }
}

// White noise would measure 0 dB, and a whistle well over.
static void no_feedback_whistles_and_noise_rolls_off(void **state) {
    (void)state;
    static const char *const WAVES[] = {"sine", "half", "absolute", "quarter"};
    for (int wave = 0; wave < COUNT_OF(WAVES); wave++) {
        for (int quarters = 8; quarters <= 28; quarters++) {
            const char *patch = arena_format(
                &arena, "{\"depth\": 1.5, \"feedback\": %g, \"modulator\": {\"wave\": \"%s\"}}",
                quarters / 4.0, WAVES[wave]);
            assert_no_whistle("A1", patch, 1);
            assert_no_whistle("A4", patch, 1);
            assert_no_whistle("A3", patch, 0.6f);
            assert_no_whistle("A3", patch, 2);
        }
    }
}

static void tremolo_and_vibrato_have_the_chips_rates(void **state) {
    (void)state;
    record_note("A4", "{\"carrier\": {\"tremolo\": 5}}");
    record(3 * SECOND);
    assert_true(level_between(443.7, 0, 4) > 10 * level_between(446.1, 0, 4));
    record_note("A4", "{\"carrier\": {\"vibrato\": 14}}");
    record(3 * SECOND);
    assert_true(level_between(446.1, 0, 4) > 10 * level_between(443.7, 0, 4));
}

static void each_operator_has_its_own_envelope(void **state) {
    (void)state;
    record_note("A4", "{\"depth\": 1, \"modulator\": {\"multiple\": 3, \"decay\": 0.4},"
                      "\"carrier\": {\"decay\": 0.4, \"sustain\": 0.5}}");
    assert_true(level_between(1760, 0, 0.1) > 500 && level_between(1760, 0.6, 1) < 1);
    double full = INT16_MAX * gain_of_decibels(-12) * sqrt(0.5);
    assert_float_equal(level_between(440, 0.6, 1) / full, 0.5, 0.01);
}

static void eighteen_notes_sound_at_once(void **state) {
    (void)state;
    mixer_set_tune(
        mixer,
        tune_of("tempo 60\ntrack t sine gain -36\ntrack u sine gain -36\ntrack v sine gain -36\n"
                "section a\nt C4+D4+E4+F#4+G#4+A#4:16\nu C5+D5+E5+F#5+G#5+A#5:16\n"
                "v C6+D6+E6+F#6+G#6+A#6:16\nloop a"),
        0);
    record(SECOND);
    for (int i = 0; i < 18; i++) {
        assert_in_range(level(261.626 * exp2(i / 6.0)), 350, 380);
    }
}

static void no_patch_carries_dc(void **state) {
    (void)state;
    static const char *const LOPSIDED[] = {
        "{\"carrier\": {\"wave\": \"half\"}}",
        "{\"carrier\": {\"wave\": \"absolute\"}}",
        "{\"depth\": 2, \"feedback\": 4, \"modulator\": {\"wave\": \"quarter\"}}",
    };
    for (int i = 0; i < COUNT_OF(LOPSIDED); i++) {
        record_note("A4", LOPSIDED[i]);
        assert_true(level(0) < 2);
    }
}

static void pan_moves_a_sound_and_keeps_its_power(void **state) {
    (void)state;
    record_note("A4", "{}");
    double middle = level(440);
    assert_int_equal(peak_between(LEFT, 0, taped), peak_between(RIGHT, 0, taped));
    restart();
    mixer_play(mixer, effect_of("A4", "{}"), (Manner){.gain = 1, .pan = -1});
    record(SECOND);
    assert_int_equal(peak_between(RIGHT, 0, taped), 0);
    assert_float_equal(level(440) / middle, sqrt(2), 0.01);
}

static void nothing_makes_it_clip(void **state) {
    (void)state;
    const Effect *harsh = effect_of("C2", "{\"depth\": 25, \"feedback\": 7, \"sweep\": 96}");
    const float extremes[] = {1, 1e30f, -1e30f, NAN, INFINITY};
    mixer_set_tune(mixer,
                   tune_of("tempo 400\ntrack t sine gain 12 gate 9 pan -1\nsection a\n"
                           "t XXXXXXXXXXXXXXXX\nloop a"),
                   0);
    for (int i = 0; i < 400; i++) {
        Manner manner = {extremes[i % 5], extremes[i / 5 % 5], extremes[i / 25 % 5],
                         extremes[i / 3 % 5]};
        mixer_play(mixer, harsh, manner);
        mixer_hold(mixer, i % MIXER_SLOTS, harsh, manner);
        record(100);
    }
    assert_in_range(peak_between(LEFT, taped / 2, taped), MINUS_ONE_DBFS / 2, MINUS_ONE_DBFS);
    assert_true(peak_between(LEFT, 0, taped) < MINUS_ONE_DBFS);
    assert_true(peak_between(RIGHT, 0, taped) < MINUS_ONE_DBFS);
}

static void a_stolen_voice_does_not_click(void **state) {
    (void)state;
    const Effect *faint = effect_of("A4", "{}");
    const Effect *steady = effect_of("A2", "{}");
    Effect crowd = *steady;
    crowd.notes[0].gain = 100; // so that it keeps its voice, though it stays silent throughout
    crowd.notes[0].delay = 10;
    for (int i = 0; i < POOL_VOICES - 1; i++) {
        mixer_play(mixer, &crowd, MANNER_PLAIN);
    }
    for (int i = 0; i < 40; i++) {
        mixer_play(mixer, steady, (Manner){.gain = 1 + (float)i / 100});
        mixer_play(mixer, faint, (Manner){.gain = 0.5f});
        record(1111);
    }
    assert_true(peak_between(LEFT, taped - 1111, taped) > 7500 && level(440) < 100);
    assert_true(sharpest_bend() < SMOOTH_BEND);
}

static void steering_and_limiting_do_not_click(void **state) {
    (void)state;
    const Effect *drone = effect_of("A2", "{\"depth\": 1}");
    for (int i = 0; i < 60; i++) {
        float jump = (float)(i % 2);
        mixer_hold(mixer, 0, drone, (Manner){8 * jump, 1 - 2 * jump, 7 * jump, jump});
        record(1111);
    }
    mixer_release(mixer, 0);
    record(SECOND);
    assert_true(peak_between(LEFT, 0, taped) > 10000 && sharpest_bend() < SMOOTH_BEND);
    assert_int_equal(peak_between(LEFT, taped - 1000, taped), 0);
}

static void tunes_change_on_the_bar_line_and_fade_without_a_click(void **state) {
    (void)state;
    mixer_set_tune(mixer, tune_of(TUNE_HEAD "t A2:16 | -\nloop a"), 0);
    record(SECOND / 2);
    mixer_set_tune(mixer, tune_of(TUNE_HEAD "t A3:16\nloop a"), 0);
    record(2 * SECOND);
    mixer_set_tune(mixer, NULL, 0);
    record(3 * SECOND / 2);
    assert_true(level_between(110, 1.8, 2) > 2000 && level_between(220, 1.8, 2) < 10);
    assert_true(level_between(220, 2.05, 2.25) > 2000 && level_between(110, 2.05, 2.25) < 10);
    assert_in_range(level_between(220, 2.9, 3.1), 900, 1400);
    assert_int_equal(peak_between(LEFT, taped - 1000, taped), 0);
    assert_true(sharpest_bend() < SMOOTH_BEND);
}

static void the_intro_plays_once_and_the_loop_for_ever(void **state) {
    (void)state;
    mixer_set_tune(mixer,
                   tune_of("tempo 120 beats 1 steps 2\ntrack t sine gain -20\n"
                           "section a\nt A3:2\nsection b\nt A4:2 | A5\nintro a\nloop b"),
                   0);
    record(3 * SECOND);
    static const double HERTZ[] = {220, 440, 880, 440, 880, 440};
    for (int bar = 0; bar < COUNT_OF(HERTZ); bar++) {
        assert_true(level_between(HERTZ[bar], bar * 0.5 + 0.05, bar * 0.5 + 0.45) > 2000);
    }
}

#define SHORT_BARS "tempo 120 beats 1 steps 2\ntrack t sine gain -20\n"

// For tunes of SHORT_BARS, from the start of the tape. 0 is silence.
static void assert_bars(const double *hertz, int count) {
    for (int bar = 0; bar < count; bar++) {
        double from = bar * 0.5 + 0.1;
        assert_true(hertz[bar] > 0 ? level_between(hertz[bar], from, from + 0.3) > 2000
                                   : peak_between(LEFT, (int)(from * SECOND), taped) == 0);
    }
}

static void a_way_in_is_taken_after_the_intro_and_only_once(void **state) {
    (void)state;
    const Tune *tune = tune_of(
        SHORT_BARS "section a\nt A3:2\nsection b\nt A4:2\nsection c\nt A5:2\nintro a\nloop b | c");
    mixer_set_tune(mixer, tune, 3);
    record(5 * SECOND / 2);
    assert_bars((double[]){220, 880, 440, 880, 440}, 5);
}

static void a_new_edition_carries_on_from_the_same_place(void **state) {
    (void)state;
    const Tune *first = tune_of(SHORT_BARS "section a\nt A3:2 | A3 | A3 | A3\nloop a");
    const Tune *edited = tune_of(SHORT_BARS "section a\nt A4:2 | A5 | A6 | A4\nloop a");
    const Tune *cut = tune_of(SHORT_BARS "section a\nt A2:2 | A3\nloop a");
    const Tune *editions[] = {first, edited, edited, cut, NULL};
    mixer_set_tune(mixer, first, 0);
    record(SECOND * 9 / 20);
    for (int i = 1; i < COUNT_OF(editions); i++) {
        mixer_replace_tune(mixer, editions[i - 1], editions[i]);
        record(SECOND / 2);
    }
    assert_bars((double[]){220, 880, 1760, 110, 0}, 5);
}

static void bars_repeat_and_sections_borrow(void **state) {
    (void)state;
    const Tune *tune = tune_of(SHORT_BARS "track u sine\ntrack d sine pitch C2\n"
                                          "section a\nt r:1 C4 | %\nu E4:2\nd x.\n"
                                          "section b from a shift -2\nu G4:2 | r\nloop b a");
    static const int NOTES[][2] = {{0, 67}, {0, 36}, {1, 58}, {2, 36}, {3, 58}, {4, 64},
                                   {4, 36}, {5, 60}, {6, 64}, {6, 36}, {7, 60}};
    assert_int_equal(tune->note_count, COUNT_OF(NOTES));
    for (int i = 0; i < COUNT_OF(NOTES); i++) {
        assert_int_equal(tune->notes[i].step, NOTES[i][0]);
        assert_int_equal(tune->notes[i].note.pitch, NOTES[i][1]);
    }
}

static void effects_leave_the_tune_alone(void **state) {
    (void)state;
    mixer_set_tune(mixer, tune_of(TUNE_HEAD "t A2+A3+A4:16\nloop a"), 0);
    record(SECOND / 2);
    const Effect *din = effect_of("A6", "{}");
    for (int i = 0; i < 200; i++) {
        mixer_play(mixer, din, (Manner){.gain = 2 + (float)i / 100});
        record(200);
    }
    for (int hertz = 110; hertz <= 440; hertz *= 2) {
        assert_float_equal(level_between(hertz, 0.6, 1.4) / level_between(hertz, 0.1, 0.5), 1,
                           0.01);
    }
}

static void the_split_between_calls_changes_nothing(void **state) {
    (void)state;
    static int16_t whole[SECOND][CHANNELS];
    const Tune *tune = tune_of(TUNE_HEAD "t x.o.X.o. C3:4 E3+G3\nloop a");
    const Effect *noise = effect_of("C3", "{\"depth\": 3, \"feedback\": 7, \"jitter\": 12}");
    static const int PIECES[] = {SECOND / 2, 1, 63, 735};
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        restart();
        mixer_set_tune(mixer, tune, 0);
        while (taped < SECOND) {
            record(PIECES[i]);
            if (taped == SECOND / 2) {
                mixer_play(mixer, noise, MANNER_PLAIN);
            }
        }
        if (i == 0) {
            memcpy(whole, tape, sizeof whole);
        }
        assert_memory_equal(whole, tape, sizeof whole);
    }
}

static void the_notation_means_what_it_says(void **state) {
    (void)state;
    const Tune *tune = tune_of("# comment\r\ntempo 60 beats 2\r\n\r\ntrack\tt sine gate 1\r\n"
                               "track d sine pitch C2\r\nsection a\r\n"
                               "\tt F#4:2 r Bb3+D4:4! | -:2 C4:6? # comment\r\n"
                               "d .x......\r\nloop a\r\n");
    static const struct {
        int step, pitch, length;
    } NOTES[] = {{0, 66, 2}, {1, 36, 1}, {4, 58, 6}, {4, 62, 6}, {9, 36, 1}, {10, 60, 6}};
    assert_int_equal(tune->step_count, 16);
    assert_int_equal(tune->note_count, COUNT_OF(NOTES));
    for (int i = 0; i < COUNT_OF(NOTES); i++) {
        assert_int_equal(tune->notes[i].step, NOTES[i].step);
        assert_int_equal(tune->notes[i].note.pitch, NOTES[i].pitch);
        assert_int_equal(lroundf(tune->notes[i].note.hold / 0.25f), NOTES[i].length);
    }
    assert_true(tune->notes[2].manner.gain > 1 && tune->notes[5].manner.gain < 1);
}

static void bar_lines_need_no_spaces_and_any_line_end_will_do(void **state) {
    (void)state;
    const Tune *plain =
        tune_of(TUNE_HEAD "t C4:8 A4:8 | % | x...x...x...x... | D4!  r |\nloop a | a");
    static const char *const SAME[] = {
        TUNE_HEAD "t C4:8 A4:8|%|x...x...x...x... |D4! r|# comment | C4\nloop a|a",
        "# comment\rtempo 120\r\rtrack t sine gain -20 # comment\rsection a\r"
        "t C4:8 A4:8 | % | x...x...x...x... | D4! r\rloop a | a\r",
    };
    for (int i = 0; i < COUNT_OF(SAME); i++) {
        const Tune *tune = tune_of(SAME[i]);
        assert_int_equal(tune->way_in_count, 2);
        assert_int_equal(tune->step_count, plain->step_count);
        assert_int_equal(tune->note_count, plain->note_count);
        for (int n = 0; n < tune->note_count; n++) {
            assert_int_equal(tune->notes[n].step, plain->notes[n].step);
            assert_int_equal(tune->notes[n].note.pitch, plain->notes[n].note.pitch);
        }
    }
}

typedef struct Mistake {
    const char *text, *place, *cause;
} Mistake;

static void assert_reported(bool ok, const Error *error, Mistake mistake) {
    if (ok || strstr(error->text, mistake.place) != error->text ||
        !strstr(error->text, mistake.cause)) {
        fail_msg("expected '%s ... %s', got '%s'", mistake.place, mistake.cause, error->text);
    }
}

static void a_bad_tune_names_its_line(void **state) {
    (void)state;
    static const Mistake MISTAKES[] = {
        {"", "test:1:", "'loop'"},
        {"\ntrack t sine", "test:2:", "tempo 120"},
        {"tempo nan", "test:1:", "from 20 to 400"},
        {"tempo 90\r\ntrack t sinn", "test:2:", "did you mean 'sine'"},
        {"tempo 90\r\r# comment\rtrack t sinn\r", "test:4:", "did you mean 'sine'"},
        {"tempo 90\r\n\r\n", "test:2:", "'loop'"},
        {"tempo 90\ntrack t sine gain", "test:2:", "expected a number"},
        {"tempo 90\ntrack loop sine", "test:2:", "is taken"},
        {"tempo 90\ntrack t sine\nt C4:16", "test:3:", "'section'"},
        {TUNE_HEAD "t H4:16", "test:4:", "'H4:16'"},
        {TUNE_HEAD "t C4", "test:4:", "needs a length"},
        {TUNE_HEAD "t C4:99999999999999999999", "test:4:", "from 1 to 16"},
        {TUNE_HEAD "t C4:16 | C4:15 |", "test:4:", "bar 2 of this part has 15"},
        {TUNE_HEAD "t r:8 -", "test:4:", "tie"},
        {TUNE_HEAD "t C4:16\nloop b", "test:5:", "unknown section"},
        {TUNE_HEAD "t % | C4:16", "test:4:", "no bar before"},
        {TUNE_HEAD "t C4:16\nsection b from c", "test:5:", "unknown section"},
        {TUNE_HEAD "t C4:16\nsection b from a shift 25", "test:5:", "from -24 to 24"},
        {TUNE_HEAD "t C4:16\nloop a |", "test:5:", "expected a section"},
        {TUNE_HEAD "loop a", "test:4:", "empty"},
        {"tempo 90\ntrack t sine\ntrack u sine\nsection a\nt r:16 | r\nu r:16 | r | r\nloop a",
         "test:5:", "2 bars"},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Tune tune;
        Error error = {""};
        bool ok = tune_read(&arena, file_of(MISTAKES[i].text), &PATCHES, &tune, &error);
        assert_reported(ok, &error, MISTAKES[i]);
    }
}

static void a_bad_effect_or_patch_names_its_line(void **state) {
    (void)state;
    static const Mistake MISTAKES[] = {
        {"{\n\"notes\": []}", "test:2:", "1 to 12"},
        {"{\r\r\n\"notes\": []}", "test:3:", "1 to 12"},
        {"{\r\"notes\": ?}", "test:2:10:", ""},
        {"{\"notes\": [\n{\"patch\": \"sin\", \"pitch\": \"C4\"}]}", "test:2:", "'sine'"},
        {"{\"notes\": [{\"patch\": {},\n\n\"pitch\": \"C\"}]}", "test:3:", "a pitch"},
        {"{\"notes\": [{\"patch\": {\n\"feedback\": 8}}]}", "test:2:", "0 to 7"},
        {"{\"notes\": [{\"patch\": {\"carrier\": {\n\"multiple\": 1.5}}}]}", "test:2:", "whole"},
        {"{\"notes\": [{\"patch\": {\"carrier\": {\n\"wave\": \"saw\"}}}]}", "test:2:", "saw"},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Effect effect;
        Error error = {""};
        bool ok = effect_read(&arena, file_of(MISTAKES[i].text), &PATCHES, &effect, &error);
        assert_reported(ok, &error, MISTAKES[i]);
    }
}

static void a_mangled_tune_plays_or_is_refused(void **state) {
    (void)state;
    static const char GOOD[] = "tempo 200 beats 2\ntrack t sine echo 3 chorus 9 pitch C2\n"
                               "section a\nt C4:2 r Eb4+G4! - | x.o.X... | %\n"
                               "section b from a shift 2\nintro a\nloop a | b\n";
    static const char MARKS[] = "\n |:+-#!.x09Cr%";
    for (size_t at = 0; at < strlen(GOOD); at++) {
        for (size_t mark = 0; mark < sizeof MARKS; mark++) {
            char *text = arena_format(&arena, "%s", GOOD);
            text[at] = MARKS[mark];
            Tune *tune = ARENA_NEW(&arena, Tune, 1);
            Error error;
            if (tune_read(&arena, file_of(text), &PATCHES, tune, &error)) {
                restart();
                mixer_set_tune(mixer, tune, 0);
                record(BLOCK_FRAMES);
            } else {
                assert_memory_equal(error.text, "test:", strlen("test:"));
            }
        }
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(notes_are_in_tune),
        TEST(sidebands_follow_the_bessel_functions),
        TEST(each_wave_has_its_harmonics),
        TEST(full_feedback_is_noise),
        TEST(no_feedback_whistles_and_noise_rolls_off),
        TEST(tremolo_and_vibrato_have_the_chips_rates),
        TEST(each_operator_has_its_own_envelope),
        TEST(eighteen_notes_sound_at_once),
        TEST(no_patch_carries_dc),
        TEST(pan_moves_a_sound_and_keeps_its_power),
        TEST(nothing_makes_it_clip),
        TEST(a_stolen_voice_does_not_click),
        TEST(steering_and_limiting_do_not_click),
        TEST(tunes_change_on_the_bar_line_and_fade_without_a_click),
        TEST(the_intro_plays_once_and_the_loop_for_ever),
        TEST(a_way_in_is_taken_after_the_intro_and_only_once),
        TEST(a_new_edition_carries_on_from_the_same_place),
        TEST(bars_repeat_and_sections_borrow),
        TEST(effects_leave_the_tune_alone),
        TEST(the_split_between_calls_changes_nothing),
        TEST(the_notation_means_what_it_says),
        TEST(bar_lines_need_no_spaces_and_any_line_end_will_do),
        TEST(a_bad_tune_names_its_line),
        TEST(a_bad_effect_or_patch_names_its_line),
        TEST(a_mangled_tune_plays_or_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

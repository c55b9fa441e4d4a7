// Tunes: their notation, and how they are played.
#include "support/mixer_capture.h"

#define TUNE_HEAD "tempo 120\ntrack t sine gain -20\nsection a\n"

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
    assert_int_equal(peak_between(LEFT, captured_frames - 1000, captured_frames), 0);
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

// For tunes of SHORT_BARS, from the start of the recording. 0 is silence.
static void assert_bars(const double *hertz, int count) {
    for (int bar = 0; bar < count; bar++) {
        double from = bar * 0.5 + 0.1;
        assert_true(hertz[bar] > 0
                        ? level_between(hertz[bar], from, from + 0.3) > 2000
                        : peak_between(LEFT, (int)(from * SECOND), captured_frames) == 0);
    }
}

static void a_loop_entry_is_used_after_the_intro_and_only_once(void **state) {
    (void)state;
    const Tune *tune = tune_of(
        SHORT_BARS "section a\nt A3:2\nsection b\nt A4:2\nsection c\nt A5:2\nintro a\nloop b | c");
    mixer_set_tune(mixer, tune, 3);
    record(5 * SECOND / 2);
    assert_bars((double[]){220, 880, 440, 880, 440}, 5);
}

static void a_reloaded_tune_continues_from_the_same_step(void **state) {
    (void)state;
    const Tune *first = tune_of(SHORT_BARS "section a\nt A3:2 | A3 | A3 | A3\nloop a");
    const Tune *edited = tune_of(SHORT_BARS "section a\nt A4:2 | A5 | A6 | A4\nloop a");
    const Tune *cut = tune_of(SHORT_BARS "section a\nt A2:2 | A3\nloop a");
    const Tune *versions[] = {first, edited, edited, cut, NULL};
    mixer_set_tune(mixer, first, 0);
    record(SECOND * 9 / 20);
    for (int i = 1; i < COUNT_OF(versions); i++) {
        mixer_replace_tune(mixer, versions[i - 1], versions[i]);
        record(SECOND / 2);
    }
    assert_bars((double[]){220, 880, 1760, 110, 0}, 5);
}

static void bars_repeat_and_sections_copy_each_other(void **state) {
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
    const SoundEffect *loud = effect_of("A6", "{}");
    for (int i = 0; i < 200; i++) {
        mixer_play(mixer, loud, (PlayParams){.gain = 2 + (float)i / 100});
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
    const SoundEffect *noise = effect_of("C3", "{\"depth\": 3, \"feedback\": 7, \"jitter\": 12}");
    static const int PIECES[] = {SECOND / 2, 1, 63, 735};
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        restart();
        mixer_set_tune(mixer, tune, 0);
        while (captured_frames < SECOND) {
            record(PIECES[i]);
            if (captured_frames == SECOND / 2) {
                mixer_play(mixer, noise, DEFAULT_PLAY_PARAMS);
            }
        }
        if (i == 0) {
            memcpy(whole, captured, sizeof whole);
        }
        assert_memory_equal(whole, captured, sizeof whole);
    }
}

static void each_symbol_of_the_notation_is_parsed(void **state) {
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
    assert_true(tune->notes[2].params.gain > 1 && tune->notes[5].params.gain < 1);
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
        assert_int_equal(tune->loop_entry_count, 2);
        assert_int_equal(tune->step_count, plain->step_count);
        assert_int_equal(tune->note_count, plain->note_count);
        for (int n = 0; n < tune->note_count; n++) {
            assert_int_equal(tune->notes[n].step, plain->notes[n].step);
            assert_int_equal(tune->notes[n].note.pitch, plain->notes[n].note.pitch);
        }
    }
}

static void a_bad_tune_names_its_line(void **state) {
    (void)state;
    static const BadInput MISTAKES[] = {
        {"", "test:1:", "'loop'"},
        {"\ntrack t sine", "test:2:", "tempo 120"},
        {"tempo nan", "test:1:", "from 20 to 400"},
        {"tempo 90\r\ntrack t sinn", "test:2:", "did you mean 'sine'"},
        {"tempo 90\r\r# comment\rtrack t sinn\r", "test:4:", "did you mean 'sine'"},
        {"tempo 90\r\n\r\n", "test:2:", "'loop'"},
        {"tempo 90\ntrack t sine gain", "test:2:", "expected a number"},
        {"tempo 90\ntrack loop sine", "test:2:", "already in use"},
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

static void a_corrupted_tune_plays_or_is_refused(void **state) {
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

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(tunes_change_on_the_bar_line_and_fade_without_a_click),
        TEST(the_intro_plays_once_and_the_loop_for_ever),
        TEST(a_loop_entry_is_used_after_the_intro_and_only_once),
        TEST(a_reloaded_tune_continues_from_the_same_step),
        TEST(bars_repeat_and_sections_copy_each_other),
        TEST(effects_leave_the_tune_alone),
        TEST(the_split_between_calls_changes_nothing),
        TEST(each_symbol_of_the_notation_is_parsed),
        TEST(bar_lines_need_no_spaces_and_any_line_end_will_do),
        TEST(a_bad_tune_names_its_line),
        TEST(a_corrupted_tune_plays_or_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

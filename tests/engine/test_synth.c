// The voice and the mixer.
#include "support/mixer_capture.h"
#include "support/treble.h"

static double hertz_by_crossings(void) {
    int first = 0;
    int last = 0;
    int cycles = -1;
    for (int i = SECOND / 10; i < captured_frames; i++) {
        if (captured[i - 1][LEFT] < 0 && captured[i][LEFT] >= 0) {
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
    mixer_play(mixer, effect_of(pitch, patch), (PlayParams){.gain = 1, .brightness = brightness});
    record(SECOND / 4);
    Treble treble = treble_of(captured[0], captured_frames);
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

static void tremolo_and_vibrato_have_the_opl2_rates(void **state) {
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
    double full = INT16_MAX * decibels_to_gain(-12) * sqrt(0.5);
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
    assert_int_equal(peak_between(LEFT, 0, captured_frames),
                     peak_between(RIGHT, 0, captured_frames));
    restart();
    mixer_play(mixer, effect_of("A4", "{}"), (PlayParams){.gain = 1, .pan = -1});
    record(SECOND);
    assert_int_equal(peak_between(RIGHT, 0, captured_frames), 0);
    assert_float_equal(level(440) / middle, sqrt(2), 0.01);
}

static void nothing_makes_it_clip(void **state) {
    (void)state;
    const SoundEffect *harsh = effect_of("C2", "{\"depth\": 25, \"feedback\": 7, \"sweep\": 96}");
    const float extremes[] = {1, 1e30f, -1e30f, NAN, INFINITY};
    mixer_set_tune(mixer,
                   tune_of("tempo 400\ntrack t sine gain 12 gate 9 pan -1\nsection a\n"
                           "t XXXXXXXXXXXXXXXX\nloop a"),
                   0);
    for (int i = 0; i < 400; i++) {
        PlayParams params = {extremes[i % 5], extremes[i / 5 % 5], extremes[i / 25 % 5],
                             extremes[i / 3 % 5]};
        mixer_play(mixer, harsh, params);
        mixer_hold(mixer, i % MIXER_SLOTS, harsh, params);
        record(100);
    }
    assert_in_range(peak_between(LEFT, captured_frames / 2, captured_frames), MINUS_ONE_DBFS / 2,
                    MINUS_ONE_DBFS);
    assert_true(peak_between(LEFT, 0, captured_frames) < MINUS_ONE_DBFS);
    assert_true(peak_between(RIGHT, 0, captured_frames) < MINUS_ONE_DBFS);
}

static void a_stolen_voice_does_not_click(void **state) {
    (void)state;
    const SoundEffect *faint = effect_of("A4", "{}");
    const SoundEffect *steady = effect_of("A2", "{}");
    SoundEffect crowd = *steady;
    crowd.notes[0].gain = 100; // so that it keeps its voice, though it stays silent throughout
    crowd.notes[0].delay = 10;
    for (int i = 0; i < POOL_VOICES - 1; i++) {
        mixer_play(mixer, &crowd, DEFAULT_PLAY_PARAMS);
    }
    for (int i = 0; i < 40; i++) {
        mixer_play(mixer, steady, (PlayParams){.gain = 1 + (float)i / 100});
        mixer_play(mixer, faint, (PlayParams){.gain = 0.5f});
        record(1111);
    }
    assert_true(peak_between(LEFT, captured_frames - 1111, captured_frames) > 7500 &&
                level(440) < 100);
    assert_true(sharpest_bend() < SMOOTH_BEND);
}

static void changing_params_and_limiting_do_not_click(void **state) {
    (void)state;
    const SoundEffect *drone = effect_of("A2", "{\"depth\": 1}");
    for (int i = 0; i < 60; i++) {
        float jump = (float)(i % 2);
        mixer_hold(mixer, 0, drone, (PlayParams){8 * jump, 1 - 2 * jump, 7 * jump, jump});
        record(1111);
    }
    mixer_release(mixer, 0);
    record(SECOND);
    assert_true(peak_between(LEFT, 0, captured_frames) > 10000 && sharpest_bend() < SMOOTH_BEND);
    assert_int_equal(peak_between(LEFT, captured_frames - 1000, captured_frames), 0);
}

static void a_bad_effect_or_patch_names_its_line(void **state) {
    (void)state;
    static const BadInput MISTAKES[] = {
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
        SoundEffect effect;
        Error error = {""};
        bool ok = effect_read(&arena, file_of(MISTAKES[i].text), &PATCHES, &effect, &error);
        assert_reported(ok, &error, MISTAKES[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(notes_are_in_tune),
        TEST(sidebands_follow_the_bessel_functions),
        TEST(each_wave_has_its_harmonics),
        TEST(full_feedback_is_noise),
        TEST(no_feedback_whistles_and_noise_rolls_off),
        TEST(tremolo_and_vibrato_have_the_opl2_rates),
        TEST(each_operator_has_its_own_envelope),
        TEST(eighteen_notes_sound_at_once),
        TEST(no_patch_carries_dc),
        TEST(pan_moves_a_sound_and_keeps_its_power),
        TEST(nothing_makes_it_clip),
        TEST(a_stolen_voice_does_not_click),
        TEST(changing_params_and_limiting_do_not_click),
        TEST(a_bad_effect_or_patch_names_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

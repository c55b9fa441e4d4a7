// Every tune and effect that the game ships, rendered and measured.
#include "support/unit.h"

#include <stdlib.h>

#include "support/treble.h"
#include "synth/audio_block.h"
#include "synth/mixer.h"
#include "synth/sound_player.h"

enum { SECOND = SOUND_RATE, MAX_FRAMES = 130 * SECOND, MINUS_ONE_DBFS = 29204 };
enum { LONGEST_EFFECT_SECONDS = 8, MAX_OFFSET = 16 }; // that is -66 dBFS
#define TUNE_LEVEL (-22.0)                            // dBFS RMS

// These tunes loop for as long as a flight or a road takes.
static const char *const LONG_TUNES[] = {"patrol", "combat", "revenants", "finale",  "causeway",
                                         "zarah",  "vela",   "karst",     "sirocco", "nimbus",
                                         "erebus", "sere",   "moloch",    "halcyon", "tenebra"};

static Arena arena;
static SoundBank *bank;
static Mixer *mixer;
static int16_t captured[MAX_FRAMES][CHANNELS];
static int captured_frames;

// A mixer with a moment of silence already recorded, so that the first sound's start is judged too.
static void restart(void) {
    arena_free(&arena);
    mixer = mixer_new(&arena);
    captured_frames = BLOCK_FRAMES;
}

static void record(float seconds) {
    int frames = (int)(seconds * SECOND);
    assert_true(captured_frames + frames <= MAX_FRAMES);
    mixer_render(mixer, captured[captured_frames], frames);
    captured_frames += frames;
}

static const Tune *tune_named(const char *name) {
    const Tune *tune = sound_bank_tune(bank, name);
    assert_non_null(tune);
    return tune;
}

static int curvature_at(int channel, int frame) {
    return abs(captured[frame + 1][channel] - 2 * captured[frame][channel] +
               captured[frame - 1][channel]);
}

// A click is a corner far sharper than any near it. A sawtooth's corners have others a cycle away,
// and a drum's have noise after them.
static bool is_click(int channel, int frame) {
    enum { MIN_CURVATURE = 100, TIMES_SHARPER = 3, OWN_WIDTH = 3, REACH = SECOND / 30 };
    int curvature = curvature_at(channel, frame);
    for (int away = OWN_WIDTH; curvature >= MIN_CURVATURE && away < REACH; away++) {
        if (TIMES_SHARPER * curvature_at(channel, maxi(frame - away, 1)) > curvature ||
            TIMES_SHARPER * curvature_at(channel, mini(frame + away, captured_frames - 2)) >
                curvature) {
            return false;
        }
    }
    return curvature >= MIN_CURVATURE;
}

// Returns NULL if the recording is clean.
static const char *find_defect(void) {
    for (int channel = 0; channel < CHANNELS; channel++) {
        int64_t sum = 0;
        for (int frame = 1; frame < captured_frames - 1; frame++) {
            sum += captured[frame][channel];
            if (abs(captured[frame][channel]) >= MINUS_ONE_DBFS) {
                return "clips";
            }
            if (is_click(channel, frame)) {
                return "clicks";
            }
        }
        if (llabs(sum / captured_frames) > MAX_OFFSET) {
            return "has a DC offset";
        }
    }
    return NULL;
}

static void assert_clean(const char *name) {
    const char *found = find_defect();
    if (found) {
        fail_msg("%s %s", name, found);
    }
    // A high harmonic may stand out if it is faint, and hiss may be strong if it is falling away.
    Treble treble = treble_of(captured[0], captured_frames);
    if (treble.over_whole > -30 && treble.over_below > -3) {
        fail_msg("%s whistles at %.1f dB", name, treble.over_whole);
    }
}

static double level(int channel, int from, int to) {
    double energy = 0;
    for (int frame = from; frame < to; frame++) {
        energy += (double)captured[frame][channel] * captured[frame][channel];
    }
    return 10 * log10(energy / (to - from) / INT16_MAX / INT16_MAX + 1e-12);
}

static void record_lament(void) {
    restart();
    mixer_set_tune(mixer, tune_named("lament"), 0);
    record(2);
}

TEST(the_checks_find_a_planted_click_splice_offset_and_clip) {
    record_lament();
    assert_null(find_defect());
    captured[SECOND][RIGHT] += 600;
    assert_string_equal(find_defect(), "clicks");

    record_lament();
    int cut = SECOND;
    while (captured[cut][LEFT] < 2000) {
        cut++;
    }
    for (int frame = cut; frame < captured_frames; frame++) {
        captured[frame][LEFT] = 0;
    }
    assert_string_equal(find_defect(), "clicks");

    record_lament();
    for (int frame = BLOCK_FRAMES; frame < captured_frames; frame++) {
        captured[frame][LEFT] += 2 * MAX_OFFSET;
    }
    assert_string_equal(find_defect(), "has a DC offset");

    record_lament();
    for (int frame = 0; frame < captured_frames; frame++) {
        captured[frame][LEFT] = (int16_t)clampf(8.0f * captured[frame][LEFT], INT16_MIN, INT16_MAX);
    }
    assert_string_equal(find_defect(), "clips");
}

TEST(each_tune_is_clean_level_and_unbroken_through_its_loop) {
    for (const char **name = bank->tune_names; *name; name++) {
        const Tune *tune = tune_named(*name);
        restart();
        mixer_set_tune(mixer, tune, 0);
        record(tune_seconds(tune) + 1);
        assert_clean(*name);
        assert_float_equal(level(LEFT, 0, captured_frames), TUNE_LEVEL, 1.5);
        assert_float_equal(level(LEFT, 0, captured_frames), level(RIGHT, 0, captured_frames), 1.5);
        for (int frame = 0; frame + SECOND < captured_frames; frame += SECOND) {
            assert_true(level(LEFT, frame, frame + SECOND) > TUNE_LEVEL - 15);
        }
    }
}

// Drums can hide a click in a tune, so each instrument is also heard alone.
TEST(each_patch_starts_and_stops_cleanly) {
    const PatchSet *set = &bank->patches;
    for (int i = 0; set->names[i]; i++) {
        Note note = {
            .patch = &set->patches[i], .pitch = PITCH_MIDDLE_C, .gain = 0.2f, .hold = 0.3f};
        SoundEffect effect = {.notes = {note}, .note_count = 1};
        restart();
        mixer_play(mixer, &effect, DEFAULT_PLAY_PARAMS);
        record(effect_seconds(&effect));
        assert_clean(set->names[i]);
    }
}

TEST(each_effect_is_clean_and_dies_away) {
    for (int i = 0; bank->effect_names[i]; i++) {
        const SoundEffect *effect = &bank->effects[i];
        restart();
        if (effect_seconds(effect) < LONGEST_EFFECT_SECONDS) {
            mixer_play(mixer, effect, DEFAULT_PLAY_PARAMS);
            record(effect_seconds(effect) + 0.1f);
        } else {
            mixer_hold(mixer, 0, effect, DEFAULT_PLAY_PARAMS);
            record(1);
            mixer_release(mixer, 0);
            record(2);
        }
        assert_clean(bank->effect_names[i]);
        assert_true(level(LEFT, 0, captured_frames) > -50 &&
                    level(LEFT, captured_frames - 500, captured_frames) < -80);
    }
}

static double loudest_tick_of(const char *name) {
    enum { TICK = SECOND / 60 };
    const SoundEffect *effect = sound_bank_effect(bank, name);
    assert_non_null(effect);
    restart();
    mixer_play(mixer, effect, DEFAULT_PLAY_PARAMS);
    record(1);
    double loudest = -INFINITY;
    for (int frame = 0; frame + TICK <= captured_frames; frame += TICK) {
        loudest = fmax(loudest, level(LEFT, frame, frame + TICK));
    }
    return loudest;
}

TEST(road_effects_are_heard_over_the_tune) {
    static const char *const EVENTS[] = {"road_jump",  "road_land",   "road_bump",   "road_scrape",
                                         "road_crash", "road_mine",   "road_fall",   "road_empty",
                                         "road_fuel",  "road_oxygen", "road_boost",  "road_warning",
                                         "road_go",    "road_gate",   "road_record", "road_medal"};
    for (int i = 0; i < COUNT_OF(EVENTS); i++) {
        double over = loudest_tick_of(EVENTS[i]) - TUNE_LEVEL;
        if (over < 4) {
            fail_msg("%s is only %.1f dB over the tune", EVENTS[i], over);
        }
    }
    assert_true(loudest_tick_of("road_engine") < TUNE_LEVEL - 4);
}

static bool bars_match(const Tune *tune, int first, int second, int bars) {
    const TuneNote *end = tune->notes + tune->note_count;
    const TuneNote *a = tune->notes;
    const TuneNote *b = tune->notes;
    while (a < end && a->step < first * tune->bar_steps) {
        a++;
    }
    while (b < end && b->step < second * tune->bar_steps) {
        b++;
    }
    for (; a < end && a->step < (first + bars) * tune->bar_steps; a++, b++) {
        if (b == end || b->step - a->step != (second - first) * tune->bar_steps ||
            a->note.pitch != b->note.pitch || a->note.patch != b->note.patch) {
            return false;
        }
    }
    return true;
}

TEST(long_tunes_last_a_minute_with_no_four_bars_heard_twice) {
    enum { PHRASE = 4 };
    for (int i = 0; i < COUNT_OF(LONG_TUNES); i++) {
        const Tune *tune = tune_named(LONG_TUNES[i]);
        assert_true((float)(tune->step_count - tune->loop_entries[0]) * tune->step_seconds >= 60);
        int bars = tune->step_count / tune->bar_steps;
        assert_true(bars_match(tune, 0, 0, PHRASE));
        for (int first = 0; first < bars; first++) {
            for (int second = first + 1; second + PHRASE <= bars; second++) {
                if (bars_match(tune, first, second, PHRASE)) {
                    fail_msg("%s repeats bar %d at bar %d", LONG_TUNES[i], first + 1, second + 1);
                }
            }
        }
    }
}

static int set_up(void **state) {
    Error error;
    bank = open_game_files(state) == 0 ? sound_bank_read(&error) : NULL;
    return bank ? 0 : -1;
}

static int tear_down(void **state) {
    sound_bank_free(bank);
    arena_free(&arena);
    return close_game_files(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_checks_find_a_planted_click_splice_offset_and_clip),
        cmocka_unit_test(each_tune_is_clean_level_and_unbroken_through_its_loop),
        cmocka_unit_test(each_patch_starts_and_stops_cleanly),
        cmocka_unit_test(each_effect_is_clean_and_dies_away),
        cmocka_unit_test(road_effects_are_heard_over_the_tune),
        cmocka_unit_test(long_tunes_last_a_minute_with_no_four_bars_heard_twice),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

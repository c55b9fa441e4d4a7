// The music of whole flights.
#include "support/unit.h"

#include <stdlib.h>

#include "base/text.h"
#include "picket/ai/autopilot.h"
#include "picket/bindings/bindings.h"
#include "picket/sound/flight_sound.h"

enum { SECOND = TICKS_PER_SECOND, TICK_FRAMES = SOUND_RATE / SECOND, MAX_TICKS = 900 * SECOND };
enum { MINUS_ONE_DBFS = 29204 };

static Arena arena;

static Sortie *launch(const char *mission) {
    Sortie *sortie = sortie_open((SortieParams){.mission = mission, .pilot = "", .seed = 1},
                                 bind_mission_library);
    sortie_launch(sortie);
    assert_string_equal(sortie->report.reason.text, "");
    return sortie;
}

typedef struct Programme {
    const char *tunes, *timed; // "patrol combat", and with the second at which each was called for
    int shortest_ticks;        // of those that another tune of the flight took over from
} Programme;

static Programme programme_of(const char *mission, const char *pilot) {
    Sortie *sortie = launch(mission);
    Autopilot autopilot;
    assert_true(autopilot_start(&autopilot, pilot, 1));
    MusicState music = {0};
    Programme programme = {"", "", MAX_TICKS};
    const char *playing = "";
    int since = -MAX_TICKS;
    for (const World *world = sortie->world; !music.finished;) {
        Outcome outcome = sortie->report.outcome;
        assert_true(world->tick < MAX_TICKS && outcome != OUTCOME_ERROR);
        const char *tune = music_choose(&music, world, outcome);
        if (!text_equal(tune, playing)) {
            playing = arena_format(&arena, "%s", tune);
            programme.tunes = arena_format(&arena, "%s%s ", programme.tunes, tune);
            programme.timed =
                arena_format(&arena, "%s%d:%s ", programme.timed, (world->tick + 1) / SECOND, tune);
            if (outcome == OUTCOME_OPEN) {
                programme.shortest_ticks = mini(programme.shortest_ticks, world->tick - since);
            }
            since = world->tick;
        }
        sortie_tick(sortie, autopilot_fly(&autopilot, world));
    }
    assert_null(music_choose(&music, sortie->world, OUTCOME_WON));
    sortie_close(sortie);
    return programme;
}

TEST(each_cause_has_its_tune_and_a_mission_can_name_one) {
    assert_string_equal(
        programme_of(PICKET_DATA "/tests/fixtures/music_changes.lua", "idle").timed,
        "0:patrol 2:combat 11:patrol 12:revenants 14: 16:lament 29:revenants 36:patrol "
        "38:finale 40:wardroom 42:finale 44:title 46:victory ");
}

TEST(the_music_follows_a_real_fight_without_flapping) {
    Programme won = programme_of(PICKET_DATA "/tests/fixtures/skirmish.lua", "ace");
    assert_string_equal(won.tunes, "patrol combat patrol victory ");
    assert_true(won.shortest_ticks > 8 * SECOND);
    assert_string_equal(programme_of(PICKET_DATA "/tests/fixtures/skirmish.lua", "idle").tunes,
                        "patrol combat lament ");
}

static const char *tune_after(MusicState *music, World *world, int ticks) {
    const char *tune = NULL;
    for (int i = 0; i < ticks; i++) {
        world->tick++;
        tune = music_choose(music, world, OUTCOME_OPEN);
    }
    return tune;
}

TEST(a_fight_begins_nearer_than_it_ends_and_a_launch_forgets_it) {
    Error error;
    HullCache hull_cache = {.arena = &arena};
    const Hull *hull = hull_load(&hull_cache, "raider", &error);
    World *world = world_new(&arena, 1, hull);
    Ship *enemy = world_spawn(
        world, (SpawnParams){.hull = hull, .name = "", .side = SIDE_HOSTILE, .facing = {0, 0, 1}});
    static const struct {
        float range;
        const char *tune;
    } STEPS[] = {
        {2000, "patrol"}, {1400, "combat"}, {2000, "combat"}, {2700, "patrol"}, {2000, "patrol"}};
    MusicState music = {0};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        enemy->pose.position.z = STEPS[i].range;
        assert_string_equal(tune_after(&music, world, 10 * SECOND), STEPS[i].tune);
    }
    world_emit(
        world,
        (Event){.kind = EVENT_HULL_HIT, .ship = enemy->id, .other = world_player(world)->id});
    enemy->ai.order.kind = ORDER_HOLD;
    assert_string_equal(tune_after(&music, world, 1), "patrol");
    enemy->ai.order.kind = ORDER_NONE;
    assert_string_equal(tune_after(&music, world, 1), "combat");
    world->tick = world->event_count = 0;
    assert_string_equal(music_choose(&music, world, OUTCOME_OPEN), "patrol");

    text_copy(world->tune, sizeof world->tune, "lament");
    assert_string_equal(music_choose(&music, world, OUTCOME_WON), "lament");
}

TEST(a_win_has_no_fanfare_while_a_wingman_is_mourned) {
    Error error;
    HullCache hull_cache = {.arena = &arena};
    World *world = world_new(&arena, 1, hull_load(&hull_cache, "raider", &error));
    world->seat.radio = (RadioLine){.priority = RADIO_LAST_WORDS, .end_tick = 3 * SECOND};
    MusicState music = {0};
    assert_string_equal(tune_after(&music, world, 3 * SECOND - 1), "");
    assert_string_equal(tune_after(&music, world, 12 * SECOND), "lament");
    MusicState later = music;
    assert_string_equal(music_choose(&music, world, OUTCOME_WON), "lament");
    tune_after(&later, world, 2 * SECOND);
    assert_string_equal(music_choose(&later, world, OUTCOME_WON), "victory");
}

static double energy_of(const int16_t *samples) {
    double energy = 0;
    for (int i = 0; i < 2 * TICK_FRAMES; i++) {
        energy += (double)samples[i] * samples[i];
    }
    return energy;
}

TEST(the_busiest_fight_peaks_under_full_scale_with_all_of_the_tune_in_it) {
    Error error;
    Sortie *sortie = launch(PICKET_DATA "/tests/fixtures/loud_battle.lua");
    FlightSound states[3] = {0};
    SoundPlayer *both = sound_new(&error);
    SoundPlayer *music = sound_new(&error);
    SoundPlayer *effects = sound_new(&error);
    Autopilot ace;
    assert_true(autopilot_start(&ace, "ace", 1));
    int peak = 0;
    double music_energy = 0;
    double effects_energy = 0;
    while (sortie->report.outcome == OUTCOME_OPEN) {
        sortie_play_sound(sortie, &(FlightCamera){0}, &states[0], both);
        const char *tune = music_choose(&states[1].music, sortie->world, OUTCOME_OPEN);
        if (!sound_play_music(music, tune)) {
            sound_cut_music(music);
        }
        flight_sound_play_effects(&states[2], effects, sortie->world,
                                  ship_viewpoint(world_player(sortie->world)));
        int16_t heard[3][2 * TICK_FRAMES];
        sound_render(both, heard[0], TICK_FRAMES);
        sound_render(music, heard[1], TICK_FRAMES);
        sound_render(effects, heard[2], TICK_FRAMES);
        for (int i = 0; i < 2 * TICK_FRAMES; i++) {
            peak = maxi(peak, abs(heard[0][i]));
            assert_true(abs(heard[0][i] - heard[1][i] - heard[2][i]) <= 2);
        }
        music_energy += energy_of(heard[1]);
        effects_energy += energy_of(heard[2]);
        sortie_tick(sortie, autopilot_fly(&ace, sortie->world));
    }
    assert_in_range(peak, MINUS_ONE_DBFS * 3 / 4, MINUS_ONE_DBFS - 1);
    assert_in_range(10 * log10(effects_energy / music_energy), 1, 9);
    sound_free(both);
    sound_free(music);
    sound_free(effects);
    sortie_close(sortie);
}

static int tear_down(void **state) {
    arena_free(&arena);
    return close_game_files(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cause_has_its_tune_and_a_mission_can_name_one),
        cmocka_unit_test(the_music_follows_a_real_fight_without_flapping),
        cmocka_unit_test(a_fight_begins_nearer_than_it_ends_and_a_launch_forgets_it),
        cmocka_unit_test(a_win_has_no_fanfare_while_a_wingman_is_mourned),
        cmocka_unit_test(the_busiest_fight_peaks_under_full_scale_with_all_of_the_tune_in_it),
    };
    return cmocka_run_group_tests(tests, open_game_files, tear_down);
}

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/files.h"
#include "sim/drive.h"
#include "sound/sound.h"

enum { SECOND = TICKS_PER_SECOND, TICK_FRAMES = SOUND_RATE / SECOND };
#define SILENT (-90.0)     // dBFS
#define TUNE_LEVEL (-22.0) // dBFS RMS

static const Hull DRONE = {.hp = 1, .mesh.radius = 8};
static const Hull FIGHTER = {.hp = 1, .speed = 200, .burner_speed = 400, .mesh.radius = 16};
static const Hull FRIGATE = {.hp = 1, .mesh.radius = 45};

static Arena arena;
static Sound *sound;
static World *world;
static Ship *player;

// Levels are in dBFS.
typedef struct Heard {
    double left, right, both, loudest_tick, peak;
    int crossings; // of zero, which go up with pitch
} Heard;

static int tear_down(void **state) {
    (void)state;
    sound_free(sound);
    sound = NULL;
    arena_free(&arena);
    return 0;
}

static int set_up(void **state) {
    tear_down(state);
    Error error;
    sound = sound_new(&error);
    if (!sound) {
        print_error("%s\n", error.text);
        return 1;
    }
    world = world_new(&arena, 1, &FIGHTER);
    player = world_player(world);
    return 0;
}

static double decibels(double energy, int samples) {
    return 10 * log10(energy / samples + 1e-12);
}

static Heard listen(int ticks) {
    Heard heard = {.loudest_tick = -INFINITY};
    double left = 0;
    double right = 0;
    double peak = 0;
    for (int tick = 0; tick < ticks; tick++) {
        int16_t frames[TICK_FRAMES][2];
        sound_render(sound, frames[0], TICK_FRAMES);
        double before = left + right;
        for (int i = 0; i < TICK_FRAMES; i++) {
            double l = (double)frames[i][0] / INT16_MAX;
            double r = (double)frames[i][1] / INT16_MAX;
            left += l * l;
            right += r * r;
            peak = fmax(peak, fmax(l * l, r * r));
            heard.crossings += i > 0 && (frames[i][0] < 0) != (frames[i - 1][0] < 0);
        }
        heard.loudest_tick =
            fmax(heard.loudest_tick, decibels(left + right - before, 2 * TICK_FRAMES));
    }
    heard.left = decibels(left, ticks * TICK_FRAMES);
    heard.right = decibels(right, ticks * TICK_FRAMES);
    heard.both = decibels(left + right, 2 * ticks * TICK_FRAMES);
    heard.peak = decibels(peak, 1);
    return heard;
}

static ShipId spawn(const Hull *hull) {
    return world_spawn(world, (Spawn){.hull = hull, .name = "", .facing = {0, 0, 1}})->id;
}

// The event alone, with no engine under it, until it has died away.
static Heard hear_event(EventKind kind, ShipId ship, ShipId other, Vec3 at) {
    world->event_count = 0;
    world_emit(world, (Event){kind, ship, other, at});
    sound_follow(sound, world);
    world->event_count = 0;
    for (int tick = 0; tick < SECOND; tick++) {
        sound_follow(sound, world);
    }
    sound_hush(sound);
    return listen(6 * SECOND);
}

static Heard hear_flight(int ticks) {
    world->event_count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        sound_follow(sound, world);
        listen(1);
    }
    return listen(SECOND / 2);
}

static void names_are_checked(void **state) {
    (void)state;
    static const char *const SCREEN_EFFECTS[] = {"menu_move", "menu_select", "error"};
    assert_false(sound_play_effect(sound, "nothing"));
    assert_false(sound_play_music(sound, "nothing"));
    assert_true(listen(SECOND).peak < SILENT);
    for (int i = 0; i < COUNT_OF(SCREEN_EFFECTS); i++) {
        assert_true(sound_play_effect(sound, SCREEN_EFFECTS[i]));
        assert_true(listen(SECOND).loudest_tick > TUNE_LEVEL + 3);
    }
}

static void patrol_sits_at_its_level_and_fades(void **state) {
    (void)state;
    assert_true(sound_play_music(sound, "patrol"));
    Heard heard = listen(120 * SECOND);
    assert_float_equal(heard.both, TUNE_LEVEL, 1.5);
    assert_float_equal(heard.left, heard.right, 1.5);
    assert_true(sound_play_music(sound, NULL));
    assert_true(listen(2 * SECOND).peak > SILENT);
    assert_true(listen(SECOND).peak < SILENT);
}

static void naming_the_same_tune_changes_nothing(void **state) {
    sound_play_music(sound, "patrol");
    listen(SECOND);
    Heard undisturbed = listen(6 * SECOND);
    set_up(state);
    sound_play_music(sound, "patrol");
    listen(SECOND);
    sound_play_music(sound, "patrol");
    assert_true(listen(6 * SECOND).both == undisturbed.both);
}

static void events_stand_above_the_tune_and_then_end(void **state) {
    (void)state;
    ShipId ships[] = {player->id, spawn(&DRONE)};
    for (EventKind kind = EVENT_SHOT; kind <= EVENT_OBJECTIVE_FAILED; kind++) {
        for (int i = 0; i < 2 && kind != EVENT_DRIVE_START; i++) {
            Heard heard = hear_event(kind, ships[i], ships[1 - i], vec3(0, 0, 20));
            assert_true(heard.loudest_tick > TUNE_LEVEL + 4);
            assert_true(listen(1).peak < SILENT);
        }
    }
}

static void sounds_pan_and_fade_from_the_players_seat(void **state) {
    (void)state;
    ShipId enemy = spawn(&FIGHTER);
    Heard near = hear_event(EVENT_SHOT, enemy, NO_SHIP, vec3(100, 0, 0));
    Heard far = hear_event(EVENT_SHOT, enemy, NO_SHIP, vec3(1500, 0, 0));
    assert_true(near.right > near.left + 6 && near.both > far.both + 9);
    assert_true(hear_event(EVENT_SHOT, enemy, NO_SHIP, vec3(9000, 0, 0)).peak < SILENT);
    player->pose.basis = basis_facing(vec3(0, 0, -1));
    Heard turned = hear_event(EVENT_SHOT, enemy, NO_SHIP, vec3(100, 0, 0));
    assert_true(turned.left > turned.right + 6);
}

static void larger_ships_make_larger_explosions(void **state) {
    (void)state;
    Vec3 at = vec3(0, 0, 400);
    double blast = hear_event(EVENT_BLAST, spawn(&FRIGATE), NO_SHIP, at).both;
    double drone = hear_event(EVENT_DESTROYED, spawn(&DRONE), NO_SHIP, at).both;
    double fighter = hear_event(EVENT_DESTROYED, spawn(&FIGHTER), NO_SHIP, at).both;
    double frigate = hear_event(EVENT_DESTROYED, spawn(&FRIGATE), NO_SHIP, at).both;
    assert_true(fighter > fmax(drone, blast) + 2 && frigate > fighter + 2);
}

static void being_hit_is_heavier_than_hitting(void **state) {
    (void)state;
    ShipId enemy = spawn(&FIGHTER);
    for (EventKind kind = EVENT_SHIELD_HIT; kind <= EVENT_HULL_HIT; kind++) {
        Heard taken = hear_event(kind, player->id, enemy, vec3(-10, 0, 0));
        Heard given = hear_event(kind, enemy, player->id, vec3(0, 0, 1200));
        assert_true(taken.both > given.both + 4 && taken.left > taken.right + 3);
        assert_true(given.loudest_tick > TUNE_LEVEL + 4);
    }
}

static void the_engine_follows_the_ship_until_hushed(void **state) {
    (void)state;
    Heard idle = hear_flight(SECOND);
    player->controls.throttle = 1;
    player->speed = FIGHTER.speed;
    Heard full = hear_flight(SECOND);
    player->burning = true;
    Heard burning = hear_flight(SECOND);
    assert_true(idle.both > -45 && full.both > idle.both + 4 && burning.both > full.both + 4);
    assert_true(full.crossings > idle.crossings && full.both < TUNE_LEVEL);
    sound_hush(sound);
    listen(2 * SECOND);
    assert_true(listen(1).peak < SILENT);
    assert_true(hear_flight(SECOND).both > full.both);
    player->fate = FATE_DESTROYED;
    assert_true(hear_flight(2 * SECOND).peak < SILENT);
}

static void the_drive_rises_and_winds_down(void **state) {
    (void)state;
    Heard engine = hear_flight(SECOND);
    world->drive.ticks = DRIVE_SPIN_TICKS / 4;
    Heard early = hear_flight(1);
    world->drive.ticks = DRIVE_SPIN_TICKS - 1;
    Heard late = hear_flight(1);
    assert_true(late.crossings > 2 * early.crossings && late.both > early.both + 3);
    world->drive.ticks = 0;
    Heard falling = hear_flight(SECOND / 2);
    assert_true(falling.crossings < late.crossings && falling.both > engine.both + 6);
    assert_float_equal(hear_flight(2 * SECOND).both, engine.both, 2);
}

static void a_storm_of_events_does_not_clip(void **state) {
    (void)state;
    ShipId ships[] = {player->id, spawn(&FRIGATE), spawn(&FIGHTER), NO_SHIP};
    sound_play_music(sound, "patrol");
    for (int i = 0; i < 2000; i++) {
        EventKind kind = (EventKind)(i % (EVENT_OBJECTIVE_FAILED + 1));
        world_emit(world, (Event){.kind = kind, .ship = ships[i % COUNT_OF(ships)]});
    }
    for (int tick = 0; tick < 2 * SECOND; tick++) {
        sound_follow(sound, world);
        assert_true(listen(1).peak < -1);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(int argc, char **argv) {
    (void)argc;
    Error error;
    if (!files_open(argv[0], PICKET_DATA, &error)) {
        print_error("%s\n", error.text);
        return 1;
    }
    const struct CMUnitTest tests[] = {
        TEST(names_are_checked),
        TEST(patrol_sits_at_its_level_and_fades),
        TEST(naming_the_same_tune_changes_nothing),
        TEST(events_stand_above_the_tune_and_then_end),
        TEST(sounds_pan_and_fade_from_the_players_seat),
        TEST(larger_ships_make_larger_explosions),
        TEST(being_hit_is_heavier_than_hitting),
        TEST(the_engine_follows_the_ship_until_hushed),
        TEST(the_drive_rises_and_winds_down),
        TEST(a_storm_of_events_does_not_clip),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    files_close();
    return failures;
}

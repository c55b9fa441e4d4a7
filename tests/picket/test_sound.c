#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "app/register_actions.h"
#include "base/files.h"
#include "picket/sim/jump_drive.h"
#include "picket/sim/missiles.h"
#include "picket/sound/flight_sound.h"

enum { SECOND = TICKS_PER_SECOND, TICK_FRAMES = SOUND_RATE / SECOND };
#define SILENT (-90.0)     // dBFS
#define TUNE_LEVEL (-22.0) // dBFS RMS

static const Hull DRONE = {.hp = 1, .mesh.radius = 8};
static const Hull FIGHTER = {.hp = 1, .speed = 200, .burner_speed = 400, .mesh.radius = 16};
static const Hull FRIGATE = {.hp = 1, .mesh.radius = 45};
static const Hull TURRET = {.kind = HULL_TURRET, .hp = 1, .mesh.radius = 8};

static Arena arena;
static SoundPlayer *sound;
static FlightSound flight;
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
    flight = (FlightSound){0};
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

static void play_tick(void) {
    flight_sound_play_effects(&flight, sound, world, ship_viewpoint(player));
}

static ShipId spawn(const Hull *hull) {
    return world_spawn(world, (SpawnParams){.hull = hull, .name = "", .facing = {0, 0, 1}})->id;
}

// The event alone, with no engine under it, until it has died away.
static Heard hear_event(EventKind kind, ShipId ship, ShipId other, Vec3 at) {
    world->event_count = 0;
    world_emit(world, (Event){kind, ship, other, at});
    play_tick();
    world->event_count = 0;
    for (int tick = 0; tick < SECOND; tick++) {
        play_tick();
    }
    sound_stop_loops(sound);
    return listen(6 * SECOND);
}

static Heard hear_flight(int ticks) {
    world->event_count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        play_tick();
        listen(1);
    }
    return listen(SECOND / 2);
}

// Sends one at the player from the left, in place of any other.
static void send_missile(float seconds_off) {
    const float speed = 200;
    Bolt body = {.position = {-speed * seconds_off, 0, 0}, .velocity = {speed, 0, 0}};
    world->missiles[0] = (Missile){.body = body, .target = player->id};
    world->missile_count = 1;
}

// In four seconds, in which there must be no other kind.
static int count_beeps(AlarmLevel level) {
    MissileAlarm alarm = {0};
    int beeps = 0;
    for (int tick = 0; tick < 4 * SECOND; tick++) {
        SoundCue cue = missile_alarm_update(&alarm, world, ship_viewpoint(player));
        if (cue.params.gain > 0) {
            assert_int_equal(alarm.level, level);
            beeps++;
        }
    }
    return beeps;
}

static void names_are_checked(void **state) {
    (void)state;
    static const char *const SCREEN_EFFECTS[] = {"menu_move", "menu_select", "error"};
    assert_false(sound_play_effect(sound, "nothing", DEFAULT_PLAY_PARAMS));
    assert_false(sound_play_music(sound, "nothing"));
    assert_true(listen(SECOND).peak < SILENT);
    for (int i = 0; i < COUNT_OF(SCREEN_EFFECTS); i++) {
        assert_true(sound_play_effect(sound, SCREEN_EFFECTS[i], DEFAULT_PLAY_PARAMS));
        assert_true(listen(SECOND).loudest_tick > TUNE_LEVEL + 3);
    }
}

static void stopping_the_music_fades_it(void **state) {
    (void)state;
    assert_true(sound_play_music(sound, "patrol"));
    listen(SECOND);
    assert_true(sound_play_music(sound, NULL));
    assert_true(listen(2 * SECOND).peak > SILENT);
    assert_true(listen(SECOND).peak < SILENT);
}

static void naming_the_same_tune_or_reading_it_again_changes_nothing(void **state) {
    sound_play_music(sound, "patrol");
    listen(SECOND);
    Heard undisturbed = listen(6 * SECOND);
    set_up(state);
    sound_play_music(sound, "patrol");
    listen(SECOND);
    sound_play_music(sound, "patrol");
    Error error;
    sound_set_bank(sound, sound_bank_read(&error));
    sound_play_music(sound, "patrol");
    assert_true(listen(6 * SECOND).both == undisturbed.both);
}

// How much louder it begins after it has been played once and stopped, than after only silence.
static double gain_on_return(void **state, const char *tune) {
    double levels[2];
    for (int before = 0; before < 2; before++) {
        set_up(state);
        sound_play_music(sound, before ? tune : NULL);
        listen(SECOND);
        sound_play_music(sound, NULL);
        listen(2 * SECOND);
        sound_play_music(sound, tune);
        levels[before] = listen(5 * SECOND).both;
    }
    return levels[1] - levels[0];
}

static void a_flight_piece_comes_back_by_another_way_in(void **state) {
    assert_float_equal(gain_on_return(state, "title"), 0, 0.01);
    assert_true(gain_on_return(state, "patrol") > 1);
}

static void events_stand_above_the_tune_and_then_end(void **state) {
    (void)state;
    ShipId ships[] = {player->id, spawn(&DRONE)};
    for (EventKind kind = 0; kind < EVENT_COUNT; kind++) {
        for (int i = 0; i < 2; i++) {
            Heard heard = hear_event(kind, ships[i], ships[1 - i], vec3(0, 0, 20));
            const EventKindInfo *type = &EVENT_KIND_INFO[kind];
            bool silent =
                !type->sound.effect && !(type->own_sound.effect && ships[i] == player->id);
            assert_true(silent ? heard.peak < SILENT : heard.loudest_tick > TUNE_LEVEL + 4);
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

static void each_gun_and_store_has_its_own_sound(void **state) {
    (void)state;
    static const Hull HULLS[] = {
        {.hp = 1},
        {.hp = 1, .guns.sound = "lancer_gun", .rack.kind = MISSILE_ROCKET},
        {.hp = 1, .guns.sound = "bomber_gun", .rack.kind = MISSILE_TORPEDO}};
    static const char *const EFFECTS[][2] = {
        {"own_gun", "own_launch"}, {"lancer_gun", "own_rocket"}, {"bomber_gun", "own_torpedo"}};
    for (int i = 0; i < 2 * COUNT_OF(HULLS); i++) {
        player->hull = &HULLS[i / 2];
        Event event = {.kind = i % 2 ? EVENT_LAUNCH : EVENT_SHOT, .ship = player->id};
        assert_string_equal(event_sound(world, ship_viewpoint(player), event).effect,
                            EFFECTS[i / 2][i % 2]);
        assert_true(hear_event(event.kind, player->id, NO_SHIP, event.at).loudest_tick >
                    TUNE_LEVEL + 4);
    }
}

static void a_listener_outside_the_ship_hears_it_from_there(void **state) {
    (void)state;
    Viewpoint camera = {.pose = {{500, 0, 0}, BASIS_IDENTITY}};
    SoundCue shot = event_sound(world, camera, (Event){.kind = EVENT_SHOT, .ship = player->id});
    assert_string_equal(shot.effect, "other_gun");
    assert_true(shot.params.pan < -0.5f && shot.params.gain < 0.5f);
    world->event_count = 0;
    flight_sound_play_effects(&flight, sound, world, camera);
    assert_true(listen(SECOND).peak < SILENT); // no engine
}

static void larger_ships_make_larger_explosions(void **state) {
    (void)state;
    Vec3 at = vec3(0, 0, 400);
    double blast = hear_event(EVENT_BREAK_UP_BLAST, spawn(&FRIGATE), NO_SHIP, at).both;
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
    sound_stop_loops(sound);
    listen(2 * SECOND);
    assert_true(listen(1).peak < SILENT);
    assert_true(hear_flight(SECOND).both > full.both);
    player->status = STATUS_DESTROYED;
    assert_true(hear_flight(2 * SECOND).peak < SILENT);
}

static void the_drive_rises_and_winds_down(void **state) {
    (void)state;
    Heard engine = hear_flight(SECOND);
    world->seat.drive.ticks = DRIVE_SPIN_TICKS / 4;
    Heard early = hear_flight(1);
    world->seat.drive.ticks = DRIVE_SPIN_TICKS - 1;
    Heard late = hear_flight(1);
    assert_true(late.crossings > 2 * early.crossings && late.both > early.both + 3);
    world->seat.drive.ticks = 0;
    Heard falling = hear_flight(SECOND / 2);
    assert_true(falling.crossings < late.crossings && falling.both > engine.both + 6);
    assert_float_equal(hear_flight(2 * SECOND).both, engine.both, 2);
}

static void missiles_and_tows_are_heard_where_they_are(void **state) {
    (void)state;
    static const EventKind KINDS[] = {EVENT_LAUNCH, EVENT_MISSILE_BURST, EVENT_THROUGH_RING,
                                      EVENT_HOOKED, EVENT_LINE_HIT,      EVENT_LINE_BROKEN};
    ShipId enemy = spawn(&FIGHTER);
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        ShipId ship = KINDS[i] == EVENT_MISSILE_BURST ? NO_SHIP : enemy;
        Heard near = hear_event(KINDS[i], ship, NO_SHIP, vec3(-100, 0, 0));
        Heard far = hear_event(KINDS[i], ship, NO_SHIP, vec3(3000, 0, 0));
        assert_true(near.left > near.right + 6 && near.both > far.both + 6);
    }
    assert_true(hear_event(EVENT_LINE_HIT, enemy, player->id, vec3(0, 0, 1200)).loudest_tick >
                TUNE_LEVEL + 4);
}

static void a_harmless_touch_is_only_a_bump(void **state) {
    (void)state;
    Event touch = {EVENT_COLLISION, player->id, spawn(&FRIGATE), {0, 0, 10}};
    world_emit(world, (Event){EVENT_HULL_HIT, player->id, spawn(&DRONE), touch.at});
    assert_string_equal(event_sound(world, ship_viewpoint(player), touch).effect, "bump");
    world_emit(world, (Event){EVENT_SHIELD_HIT, touch.ship, touch.other, touch.at});
    assert_string_equal(event_sound(world, ship_viewpoint(player), touch).effect, "collision");
}

static void an_order_clicks_once_and_a_call_is_light(void **state) {
    (void)state;
    Vec3 here = {0};
    Heard one = hear_event(EVENT_ORDER_ACCEPTED, spawn(&FIGHTER), NO_SHIP, here);
    for (EventKind kind = EVENT_ORDER_ACCEPTED; kind <= EVENT_ORDER_NO_TARGET; kind++) {
        world_emit(world, (Event){.kind = kind, .ship = spawn(&FIGHTER)});
    }
    play_tick();
    sound_stop_loops(sound);
    assert_float_equal(listen(6 * SECOND).both, one.both, 1.5);
    double call = hear_event(EVENT_WING_CALL, NO_SHIP, NO_SHIP, here).both;
    assert_true(call < hear_event(EVENT_RADIO, NO_SHIP, NO_SHIP, here).both - 3);
}

static void the_seeker_hisses_growls_and_then_holds_a_tone(void **state) {
    (void)state;
    Heard engine = hear_flight(SECOND);
    player->missiles = 1;
    player->controls.missiles = true;
    Heard armed = hear_flight(SECOND);
    assert_true(armed.crossings > 2 * engine.crossings && armed.both < TUNE_LEVEL - 6);
    player->seeker.charge = 10;
    Heard early = hear_flight(SECOND);
    player->seeker.charge = 90;
    Heard late = hear_flight(SECOND);
    assert_true(early.both > armed.both + 6 && late.both > early.both + 3);
    assert_true(late.crossings > 1.5 * early.crossings);
    player->seeker.locked = true;
    Heard locked = hear_flight(SECOND);
    assert_true(locked.both > TUNE_LEVEL && locked.loudest_tick < locked.both + 1);
    player->seeker.charge = 60;
    assert_float_equal(hear_flight(SECOND).crossings, locked.crossings, 10);
    player->missiles = 0;
    assert_float_equal(hear_flight(SECOND).both, engine.both, 2);
}

static void warnings_follow_the_worst_threat(void **state) {
    (void)state;
    assert_int_equal(count_beeps(ALARM_OFF), 0);
    world_ship(world, spawn(&FIGHTER))->seeker.target = player->id;
    assert_true(count_beeps(ALARM_SEEKER) > 4);
    send_missile(8);
    int far = count_beeps(ALARM_MISSILE);
    send_missile(4);
    int nearer = count_beeps(ALARM_MISSILE);
    send_missile(MISSILES_BREAK_SECONDS + 0.1f);
    assert_true(far > 4 && nearer > far && count_beeps(ALARM_MISSILE) > 2 * nearer);
    send_missile(MISSILES_BREAK_SECONDS - 0.1f);
    assert_true(count_beeps(ALARM_BREAK) > nearer);
    world->missiles[0].target = NO_SHIP;
    assert_true(count_beeps(ALARM_SEEKER) > 4);
    player->status = STATUS_DESTROYED;
    assert_int_equal(count_beeps(ALARM_OFF), 0);
}

static void the_warning_to_break_comes_at_once_and_is_loud(void **state) {
    (void)state;
    send_missile(3);
    Heard beep = hear_flight(1);
    assert_true(beep.loudest_tick > TUNE_LEVEL + 9 && beep.left > beep.right + 3);
    send_missile(1);
    Heard siren = hear_flight(1);
    assert_true(siren.both > beep.both + 3);
}

static void events_make_room_for_a_missile_warning(void **state) {
    (void)state;
    ShipId enemy = spawn(&FRIGATE);
    Heard plain = hear_event(EVENT_DESTROYED, enemy, NO_SHIP, vec3(0, 0, 2500));
    send_missile(8);
    Heard warned = hear_event(EVENT_DESTROYED, enemy, NO_SHIP, vec3(0, 0, 2500));
    assert_true(warned.right < plain.right - 2);
}

static void events_recede_under_last_words(void **state) {
    (void)state;
    Heard plain = hear_event(EVENT_SHOT, player->id, NO_SHIP, vec3(0, 0, 0));
    world->seat.radio = (RadioLine){.priority = RADIO_LAST_WORDS, .end_tick = SECOND};
    world->tick = 1;
    assert_true(hear_event(EVENT_SHOT, player->id, NO_SHIP, vec3(0, 0, 0)).both < plain.both - 8);
}

static void a_voice_is_silent_under_the_missile_alarm(void **state) {
    double levels[2][2];
    for (int i = 0; i < 4; i++) {
        int has_missile = i / 2, has_line = i % 2;
        set_up(state);
        if (has_missile) {
            send_missile(8);
        }
        world->seat.radio = (RadioLine){"Anyone", "Go", .end_tick = has_line * SECOND};
        for (world->tick = 0; world->tick < SECOND / 4; world->tick++) {
            play_tick();
        }
        sound_stop_loops(sound);
        levels[has_missile][has_line] = listen(SECOND).both;
    }
    assert_true(levels[0][1] > levels[0][0] + 3);
    assert_true(levels[1][1] == levels[1][0]);
}

static void a_cut_tune_stops_with_no_click_and_the_next_starts_at_once(void **state) {
    (void)state;
    sound_play_music(sound, "lament");
    listen(SECOND);
    sound_cut_music(sound);
    Heard first = listen(1), second = listen(1);
    assert_true(first.both > second.both && second.both > first.both - 12);
    listen(4);
    assert_true(listen(1).peak < TUNE_LEVEL - 40);
    sound_play_music(sound, "patrol");
    listen(SECOND);
    sound_cut_music(sound);
    sound_play_music(sound, "lament");
    listen(SECOND / 4);
    assert_float_equal(listen(SECOND).both, TUNE_LEVEL, 4);
}

static void a_close_fast_pass_is_heard_on_its_side(void **state) {
    (void)state;
    Heard engine = hear_flight(SECOND);
    Ship *ship = world_ship(world, spawn(&FIGHTER));
    ship->velocity = vec3(0, 0, -300);
    ship->pose.position = vec3(40, 0, 50);
    Heard coming = hear_flight(SECOND);
    float coming_bend = loop_sounds_flyby(world, ship_viewpoint(player)).bend;
    ship->pose.position = vec3(-40, 0, -50);
    Heard going = hear_flight(SECOND);
    assert_true(coming.both > TUNE_LEVEL + 3);
    // The noise in it hides its pitch from a count of crossings.
    assert_true(loop_sounds_flyby(world, ship_viewpoint(player)).bend < 0 && coming_bend > 0);
    assert_true(coming.right > coming.left + 3 && going.left > going.right + 3);
    player->velocity = ship->velocity;
    assert_float_equal(hear_flight(SECOND).both, engine.both, 2);
    player->velocity = vec3(0, 0, 0);
    ship->hull = &TURRET;
    assert_float_equal(hear_flight(SECOND).both, engine.both, 2);
    ship->hull = &FIGHTER;
    ship->pose.position = vec3(400, 0, 0);
    assert_float_equal(hear_flight(SECOND).both, engine.both, 2);
}

static void the_scanner_rises_only_while_it_works(void **state) {
    (void)state;
    Heard engine = hear_flight(SECOND);
    Error error;
    HullCache hull_cache = {.arena = &arena};
    const Hull *hull = hull_load(&hull_cache, "raider", &error);
    assert_non_null(hull);
    Ship *subject = world_ship(world, spawn(hull));
    subject->pose.position = vec3(0, 0, 200);
    Objective *scan = &world->objectives[world->objective_count++];
    *scan = (Objective){.goal = GOAL_SCAN, .marker.ship = subject->id, .range = 300};
    Heard begun = hear_flight(SECOND);
    scan->progress = 0.9f;
    assert_true(begun.loudest_tick > TUNE_LEVEL &&
                hear_flight(SECOND).crossings > 2 * begun.crossings);
    subject->pose.position = vec3(200, 0, 0);
    assert_float_equal(hear_flight(SECOND).both, engine.both, 2);
    subject->pose.position = vec3(0, 0, 200);
    scan->goal = GOAL_REACH;
    assert_float_equal(hear_flight(SECOND).both, engine.both, 2);
}

static void a_storm_of_events_does_not_clip(void **state) {
    (void)state;
    ShipId ships[] = {player->id, spawn(&FRIGATE), spawn(&FIGHTER), NO_SHIP};
    sound_play_music(sound, "patrol");
    send_missile(1);
    for (int i = 0; i < 2000; i++) {
        EventKind kind = (EventKind)(i % EVENT_COUNT);
        world_emit(world, (Event){.kind = kind, .ship = ships[i % COUNT_OF(ships)]});
    }
    for (int tick = 0; tick < 2 * SECOND; tick++) {
        play_tick();
        assert_true(listen(1).peak < -1);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(int argc, char **argv) {
    (void)argc;
    register_game_actions();
    Error error;
    if (!files_open(argv[0], PICKET_DATA, &error)) {
        print_error("%s\n", error.text);
        return 1;
    }
    const struct CMUnitTest tests[] = {
        TEST(names_are_checked),
        TEST(stopping_the_music_fades_it),
        TEST(naming_the_same_tune_or_reading_it_again_changes_nothing),
        TEST(a_flight_piece_comes_back_by_another_way_in),
        TEST(events_stand_above_the_tune_and_then_end),
        TEST(sounds_pan_and_fade_from_the_players_seat),
        TEST(each_gun_and_store_has_its_own_sound),
        TEST(a_listener_outside_the_ship_hears_it_from_there),
        TEST(larger_ships_make_larger_explosions),
        TEST(being_hit_is_heavier_than_hitting),
        TEST(the_engine_follows_the_ship_until_hushed),
        TEST(the_drive_rises_and_winds_down),
        TEST(missiles_and_tows_are_heard_where_they_are),
        TEST(a_harmless_touch_is_only_a_bump),
        TEST(an_order_clicks_once_and_a_call_is_light),
        TEST(the_seeker_hisses_growls_and_then_holds_a_tone),
        TEST(warnings_follow_the_worst_threat),
        TEST(the_warning_to_break_comes_at_once_and_is_loud),
        TEST(events_make_room_for_a_missile_warning),
        TEST(events_recede_under_last_words),
        TEST(a_voice_is_silent_under_the_missile_alarm),
        TEST(a_cut_tune_stops_with_no_click_and_the_next_starts_at_once),
        TEST(a_close_fast_pass_is_heard_on_its_side),
        TEST(the_scanner_rises_only_while_it_works),
        TEST(a_storm_of_events_does_not_clip),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    files_close();
    return failures;
}

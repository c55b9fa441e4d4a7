#include "support/unit.h"

#include "picket/ai/autopilot.h"
#include "picket/bindings/bindings.h"
#include "picket/flight/live_flight.h"

static Arena arena;
static Canvas canvas;

static HudAssets assets = {0};

static Sortie *launch(HudAssets *drawn_with) {
    Sortie *sortie =
        sortie_open((SortieParams){.mission = "1", .pilot = "", .seed = 3, .assets = drawn_with},
                    bind_mission_library);
    sortie_launch(sortie);
    assert_string_equal(sortie->report.reason.text, "");
    return sortie;
}

static Sortie *flown_by_ace(void) {
    Sortie *sortie = launch(NULL);
    Autopilot ace;
    assert_true(autopilot_start(&ace, "ace", 3));
    while (sortie->report.outcome == OUTCOME_OPEN) {
        sortie_tick(sortie, autopilot_fly(&ace, sortie->world));
    }
    assert_int_equal(sortie->report.outcome, OUTCOME_WON);
    return sortie;
}

TEST(recorded_controls_give_the_same_hash_at_every_tick_even_while_being_drawn) {
    Sortie *original = flown_by_ace();
    Sortie *replay = launch(&assets);
    for (int i = 1; i < original->recording.count; i++) {
        sortie_tick(replay, original->recording.ticks[i].controls);
        assert_int_equal(replay->recording.ticks[i].hash, original->recording.ticks[i].hash);
        if (i % 50 == 0) {
            flight_renderer_draw(&canvas, &replay->view, replay->world, &(FlightCamera){0}, 0.5f,
                                 (HudPlayerInput){0});
        }
    }
    assert_int_equal(replay->report.outcome, OUTCOME_WON);
    sortie_close(original);
    sortie_close(replay);
}

TEST(a_changed_control_shows_in_the_hash_at_that_tick) {
    enum { CHANGED = 200 };
    Sortie *original = flown_by_ace();
    Sortie *replay = launch(NULL);
    for (int i = 1; i <= CHANGED; i++) {
        Controls controls = original->recording.ticks[i].controls;
        controls.roll += i == CHANGED ? 0.001f : 0;
        sortie_tick(replay, controls);
        assert_int_equal(replay->recording.ticks[i].hash == original->recording.ticks[i].hash,
                         i < CHANGED);
    }
    sortie_close(original);
    sortie_close(replay);
}

TEST(a_scene_shows_the_players_ship_from_any_viewpoint_outside_it) {
    Sortie *sortie = launch(&assets);
    const Ship *player = world_player(sortie->world);
    SceneParams params = {.viewpoint.pose = {{0, 0, -30}, BASIS_IDENTITY},
                          .centre = {CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f},
                          .focal = CAMERA_FOCAL,
                          .between = 1};
    Pixel centres[2];
    for (int is_inside = 0; is_inside <= 1; is_inside++) {
        params.viewpoint.ship = is_inside ? player->id : NO_SHIP;
        canvas.clip = CANVAS_RECT;
        scene_draw(&canvas, &sortie->view.scene, sortie->world, params);
        centres[is_inside] = canvas.pixels[CANVAS_HEIGHT / 2][CANVAS_WIDTH / 2];
    }
    assert_int_not_equal(centres[0], centres[1]);
    sortie_close(sortie);
}

static int frame_difference(const Canvas *a, const Canvas *b) {
    int count = 0;
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            count += a->pixels[y][x] != b->pixels[y][x];
        }
    }
    return count;
}

TEST(the_picture_moves_between_ticks) {
    static Canvas earlier;
    Sortie *sortie = launch(&assets);
    for (int i = 0; i < 60; i++) {
        flight_renderer_draw(&earlier, &sortie->view, sortie->world, &(FlightCamera){0}, 1,
                             (HudPlayerInput){0});
        sortie_tick(sortie, (Controls){.yaw = 0.3f});
    }
    int differences[3];
    for (int i = 0; i < 3; i++) {
        flight_renderer_draw(&canvas, &sortie->view, sortie->world, &(FlightCamera){0}, i / 2.0f,
                             (HudPlayerInput){0});
        differences[i] = frame_difference(&earlier, &canvas);
    }
    assert_true(differences[0] * 10 < differences[1] && differences[1] < differences[2]);
    sortie_close(sortie);
}

// A key goes down or up every sixth of a second, which is a whole number of frames at each rate.
static uint64_t hash_at_frame_rate(int rate) {
    enum { SECONDS = 20, CHANGES_A_SECOND = 6 };
    static const Key KEYS[] = {KEY_UP, KEY_DOWN, KEY_LEFT,  KEY_RIGHT, KEY_A,
                               KEY_W,  KEY_TAB,  KEY_SPACE, KEY_F,     KEY_M,
                               KEY_T,  KEY_V,    KEY_X,     KEY_2,     KEY_4};
    LiveFlight live = {
        .sortie = sortie_open((SortieParams){.mission = PICKET_DATA "/tests/fixtures/melee.lua",
                                             .pilot = "",
                                             .seed = 3,
                                             .assets = &assets},
                              bind_mission_library)};
    Input input = {0};
    Random random = random_stream(1, "fingers");
    bool down[COUNT_OF(KEYS)] = {false};
    for (int frame = 0; frame < SECONDS * rate; frame++) {
        input_begin_frame(&input);
        if (frame % (rate / CHANGES_A_SECOND) == 0) {
            int key = random_below(&random, COUNT_OF(KEYS));
            down[key] = !down[key];
            input_key(&input, KEYS[key], down[key]);
        }
        live_begin_frame(&live, &input, 1.0 / rate);
        while (live_step(&live)) {
        }
        live.camera.kind = (CameraKind)(frame / 20 % CAMERA_FREE); // at other ticks for each rate
        live_draw(&live, &canvas, NULL);
    }
    const Report *report = &live.sortie->report;
    assert_int_equal(report->ticks, SECONDS * TICKS_PER_SECOND);
    assert_true(report->hits_taken > 0);
    uint64_t hash = report->hash;
    sortie_close(live.sortie);
    return hash;
}

TEST(a_flight_is_the_same_at_30_60_and_144_frames_a_second_through_any_camera) {
    uint64_t hash = hash_at_frame_rate(60);
    assert_int_equal(hash_at_frame_rate(30), hash);
    assert_int_equal(hash_at_frame_rate(144), hash);
}

static Controls after_tapping(FlightInput *flight_input, Key key, ShipStateForInput readings) {
    Input input = {0};
    input_key(&input, key, true);
    input_key(&input, key, false);
    flight_input_update(flight_input, &input);
    return flight_input_controls(flight_input, readings);
}

TEST(the_throttle_follows_the_target_until_the_pilot_moves_it) {
    FlightInput flight_input = {0};
    ShipStateForInput readings = {.has_target = true, .target_throttle = 0.4f};
    assert_float_equal(after_tapping(&flight_input, KEY_M, readings).throttle, 0.4f, 1e-6);
    readings.target_throttle = 0.7f;
    assert_float_equal(flight_input_controls(&flight_input, readings).throttle, 0.7f, 1e-6);
    float moved = after_tapping(&flight_input, KEY_S, readings).throttle;
    readings.target_throttle = 0.1f;
    assert_true(moved > 0.6f && flight_input_controls(&flight_input, readings).throttle == moved);
}

TEST(missiles_stay_armed_until_the_key_is_pressed_again_or_they_run_out) {
    FlightInput flight_input = {0};
    ShipStateForInput loaded = {.has_missiles = true};
    assert_true(after_tapping(&flight_input, KEY_F, loaded).missiles &&
                flight_input_controls(&flight_input, loaded).missiles);
    assert_false(after_tapping(&flight_input, KEY_F, loaded).missiles);
    assert_true(after_tapping(&flight_input, KEY_F, loaded).missiles);
    assert_false(flight_input_controls(&flight_input, (ShipStateForInput){0}).missiles);
}

TEST(a_press_and_release_between_two_ticks_counts_once) {
    Input input = {0};
    FlightInput flight_input = {0};
    input_key(&input, KEY_SPACE, true);
    input_key(&input, KEY_SPACE, false);
    flight_input_update(&flight_input, &input);
    input_begin_frame(&input);
    flight_input_update(&flight_input, &input);
    assert_true(flight_input_controls(&flight_input, (ShipStateForInput){0}).fire);
    assert_false(flight_input_controls(&flight_input, (ShipStateForInput){0}).fire);
}

TEST(the_mouse_is_a_stick_that_stays_where_it_is_put_until_a_key_takes_over) {
    Input input = {.mouse_dy = -5000};
    FlightInput flight_input = {0};
    flight_input_update(&flight_input, &input);
    input_begin_frame(&input);
    flight_input_update(&flight_input, &input);
    assert_float_equal(flight_input_controls(&flight_input, (ShipStateForInput){0}).pitch, 1, 1e-6);
    assert_float_equal(flight_input_controls(&flight_input, (ShipStateForInput){0}).pitch, 1, 1e-6);
    input_key(&input, KEY_LEFT, true);
    flight_input_update(&flight_input, &input);
    Controls controls = flight_input_controls(&flight_input, (ShipStateForInput){0});
    assert_true(controls.pitch == 0 && controls.yaw < 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recorded_controls_give_the_same_hash_at_every_tick_even_while_being_drawn),
        cmocka_unit_test(a_changed_control_shows_in_the_hash_at_that_tick),
        cmocka_unit_test(the_picture_moves_between_ticks),
        cmocka_unit_test(a_flight_is_the_same_at_30_60_and_144_frames_a_second_through_any_camera),
        cmocka_unit_test(the_throttle_follows_the_target_until_the_pilot_moves_it),
        cmocka_unit_test(missiles_stay_armed_until_the_key_is_pressed_again_or_they_run_out),
        cmocka_unit_test(a_press_and_release_between_two_ticks_counts_once),
        cmocka_unit_test(the_mouse_is_a_stick_that_stays_where_it_is_put_until_a_key_takes_over),
    };
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}

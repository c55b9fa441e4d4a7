#include "unit.h"

#include "input/helm.h"
#include "script/sortie.h"
#include "sim/autopilot.h"

static Arena arena;
static Canvas canvas;

static Sortie *launch(const Fittings *fittings) {
    Sortie *sortie =
        sortie_open((SortiePlan){.mission = "1", .pilot = "", .seed = 3, .fittings = fittings});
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
    Error error;
    Sortie *original = flown_by_ace();
    Sortie *replay = launch(view_fit_out(&arena, actions_spell_keys, &error));
    for (int i = 0; i < original->recording.count; i++) {
        sortie_tick(replay, original->recording.ticks[i].controls);
        assert_int_equal(replay->report.hash, original->recording.ticks[i].hash);
        if (i % 50 == 0) {
            view_draw(&canvas, &replay->view, replay->world, 0.5f, (Posture){0});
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
    for (int i = 0; i <= CHANGED; i++) {
        Controls controls = original->recording.ticks[i].controls;
        controls.roll += i == CHANGED ? 0.001f : 0;
        sortie_tick(replay, controls);
        assert_int_equal(replay->report.hash == original->recording.ticks[i].hash, i < CHANGED);
    }
    sortie_close(original);
    sortie_close(replay);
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
    Error error;
    Sortie *sortie = launch(view_fit_out(&arena, actions_spell_keys, &error));
    for (int i = 0; i < 60; i++) {
        view_draw(&earlier, &sortie->view, sortie->world, 1, (Posture){0});
        sortie_tick(sortie, (Controls){.yaw = 0.3f});
    }
    int differences[3];
    for (int i = 0; i < 3; i++) {
        view_draw(&canvas, &sortie->view, sortie->world, i / 2.0f, (Posture){0});
        differences[i] = frame_difference(&earlier, &canvas);
    }
    assert_true(differences[0] * 10 < differences[1] && differences[1] < differences[2]);
    sortie_close(sortie);
}

TEST(a_press_and_release_between_two_ticks_counts_once) {
    Input input = {0};
    Helm helm = {0};
    input_key(&input, KEY_SPACE, true);
    input_key(&input, KEY_SPACE, false);
    helm_listen(&helm, &input);
    input_begin_frame(&input);
    helm_listen(&helm, &input);
    assert_true(helm_controls(&helm, (Readings){0}).fire);
    assert_false(helm_controls(&helm, (Readings){0}).fire);
}

TEST(the_mouse_is_a_stick_that_stays_where_it_is_put_until_a_key_takes_over) {
    Input input = {.mouse_dy = -5000};
    Helm helm = {0};
    helm_listen(&helm, &input);
    input_begin_frame(&input);
    helm_listen(&helm, &input);
    assert_float_equal(helm_controls(&helm, (Readings){0}).pitch, 1, 1e-6);
    assert_float_equal(helm_controls(&helm, (Readings){0}).pitch, 1, 1e-6);
    input_key(&input, KEY_LEFT, true);
    helm_listen(&helm, &input);
    Controls controls = helm_controls(&helm, (Readings){0});
    assert_true(controls.pitch == 0 && controls.yaw < 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recorded_controls_give_the_same_hash_at_every_tick_even_while_being_drawn),
        cmocka_unit_test(a_changed_control_shows_in_the_hash_at_that_tick),
        cmocka_unit_test(the_picture_moves_between_ticks),
        cmocka_unit_test(a_press_and_release_between_two_ticks_counts_once),
        cmocka_unit_test(the_mouse_is_a_stick_that_stays_where_it_is_put_until_a_key_takes_over),
    };
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}

// The action tables, the names of keys, and the default bindings.
#include "support/unit.h"

#include <stdio.h>
#include <string.h>

#include "input/input.h"
#include "input/key_labels.h"
#include "picket/ai/autopilot.h"
#include "picket/bindings/bindings.h"
#include "picket/flight/sortie.h"

TEST(every_key_has_a_name_of_its_own_that_reads_back) {
    for (DeviceKind kind = 0; kind < DEVICE_KIND_COUNT; kind++) {
        Device device = {.kind = kind};
        Key first = kind == DEVICE_KEYBOARD ? KEY_NONE + 1 : KEY_FIRST_BUTTON;
        Key end = kind == DEVICE_KEYBOARD ? KEY_FIRST_BUTTON : KEY_COUNT;
        for (Key key = first; key < end; key++) {
            Chord chord = (Chord)key | (key % 2 ? SHIFTED : 0);
            KeyLabel name = key_names_write_chord(&device, chord);
            assert_int_equal(key_names_read_chord(&device, name.text), chord);
        }
    }
}

static bool conflict(Action a, Action b) {
    return action_is(a, SCOPE_GLOBAL) || action_is(b, SCOPE_GLOBAL) ||
           strcmp(action_info(a)->group->context, action_info(b)->group->context) == 0;
}

static void assert_no_conflict(ActionSet actions) {
    for (Action a = 0; a < action_count(); a++) {
        for (Action b = 0; b < a && action_set_has(actions, a); b++) {
            if (action_set_has(actions, b) && conflict(a, b)) {
                fail_msg("%s and %s share a default", action_info(a)->name, action_info(b)->name);
            }
        }
    }
}

TEST(no_default_does_two_things_in_one_game) {
    for (DeviceKind kind = 0; kind < DEVICE_KIND_COUNT; kind++) {
        Device device = {.kind = kind, .layout = {.axes = 4, .buttons = 16, .hats = 1}};
        device_reset(&device);
        for (Key key = KEY_NONE + 1; key < KEY_COUNT; key++) {
            assert_no_conflict(
                action_set_without(device_actions(&device, key, false), SCOPE_MENUS));
            assert_no_conflict(action_set_without(device_actions(&device, key, true), SCOPE_MENUS));
        }
    }
}

TEST(every_row_is_complete) {
    for (Action action = 0; action < action_count(); action++) {
        const ActionInfo *info = action_info(action);
        assert_true(info->caption || info->caption_key);
        assert_true(!info->help_after || action_find(info->help_after) != NO_ACTION);
    }
    for (PlayerCommand command = COMMAND_NONE + 1; command < COMMAND_COUNT; command++) {
        assert_non_null(command_action_name(command));
    }
}

// The extra actions fill every remaining slot. The last is on F9, and all the others are on F10.
TEST(a_table_can_take_the_actions_far_beyond_64) {
    static const ActionGroup GROUP = {"EXTRA", "extra", SCOPE_GAMEPLAY};
    static ActionInfo rows[MAX_ACTIONS];
    static char names[MAX_ACTIONS][24];
    static Input input;
    ActionTable extra = {"Extra", rows, MAX_ACTIONS - action_count()};
    assert_true(extra.count > 64);
    for (int i = 0; i < extra.count; i++) {
        snprintf(names[i], sizeof names[i], "extra_%d", i);
        rows[i] = (ActionInfo){names[i], &GROUP, "Extra", .keyboard = {KEY_F10}};
    }
    rows[extra.count - 1] = (ActionInfo){"last", &GROUP, "Last", .keyboard = {KEY_F9}};
    actions_register(
        (const ActionTable *const[]){&PICKET_ACTIONS, &CAUSEWAY_ACTIONS, &extra, NULL});
    device_reset(device_at(KEYBOARD_DEVICE));

    input_key(&input, KEY_F9, true);
    assert_true(input_pressed(&input, "last"));
    for (Action action = 0; action < MAX_ACTIONS; action++) {
        assert_int_equal(input_held(&input, action_info(action)->name), action == MAX_ACTIONS - 1);
    }
    input_key(&input, KEY_F9, false);
    input_key(&input, KEY_F10, true);
    for (int i = 0; i < extra.count; i++) {
        assert_int_equal(input_held(&input, rows[i].name), i < extra.count - 1);
    }
    char text[64];
    key_labels_expand(text, sizeof text, "{key:last} {key:extra_1} {key:extra} {key:fire}");
    assert_string_equal(text, "F9 F10 {key:extra} Space");
    register_game_actions();
}

static uint64_t hash_of_the_first_lesson(void) {
    Sortie *sortie =
        sortie_open((SortieParams){.mission = "1", .pilot = "", .seed = 3}, bind_mission_library);
    sortie_launch(sortie);
    Autopilot ace;
    assert_true(autopilot_start(&ace, "ace", 3));
    while (sortie->report.outcome == OUTCOME_OPEN) {
        sortie_tick(sortie, autopilot_fly(&ace, sortie->world));
    }
    assert_int_equal(sortie->report.outcome, OUTCOME_WON);
    uint64_t hash = sortie->report.hash;
    sortie_close(sortie);
    return hash;
}

TEST(key_names_do_not_reach_the_hash) {
    uint64_t hash = hash_of_the_first_lesson();
    Device *keyboard = device_at(KEYBOARD_DEVICE);
    memset(keyboard->bindings, 0, sizeof keyboard->bindings);
    KeyLabel label = label_of_action(action_named("drive"));
    assert_string_equal(label.text, "(unbound)");
    assert_int_equal(hash_of_the_first_lesson(), hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_has_a_name_of_its_own_that_reads_back),
        cmocka_unit_test(no_default_does_two_things_in_one_game),
        cmocka_unit_test(every_row_is_complete),
        cmocka_unit_test(a_table_can_take_the_actions_far_beyond_64),
        cmocka_unit_test(key_names_do_not_reach_the_hash),
    };
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}

#include "support/unit.h"

#include <string.h>

#include "input/default_bindings.h"
#include "input/device_registry.h"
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

TEST(no_default_does_two_things_in_one_game) {
    for (DeviceKind kind = 0; kind < DEVICE_KIND_COUNT; kind++) {
        Device device = {.kind = kind, .layout = {.axes = 4, .buttons = 16, .hats = 1}};
        defaults_apply(&device);
        for (int i = 2; i < 2 * KEY_COUNT; i++) {
            ActionSet actions = device_meaning(&device, (Key)(i / 2), i % 2) & ~MENU_ACTIONS;
            ActionSet in_flight = actions & ~ROAD_ACTIONS;
            ActionSet on_road = actions & ~(FLIGHT_ACTIONS | EDITOR_ACTIONS);
            ActionSet in_editor = actions & (~PLAY_ACTIONS | EDITOR_ACTIONS);
            assert_int_equal(in_flight & (in_flight - 1), 0);
            assert_int_equal(on_road & (on_road - 1), 0);
            assert_int_equal(in_editor & (in_editor - 1), 0);
        }
    }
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
    memset(device_at(KEYBOARD_DEVICE)->bindings, 0, sizeof(Bindings));
    KeyLabel label = label_of_action(ACTION_DRIVE);
    assert_string_equal(label.text, "(unbound)");
    assert_int_equal(hash_of_the_first_lesson(), hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_has_a_name_of_its_own_that_reads_back),
        cmocka_unit_test(no_default_does_two_things_in_one_game),
        cmocka_unit_test(key_names_do_not_reach_the_hash),
    };
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}

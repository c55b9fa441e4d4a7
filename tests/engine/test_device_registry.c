// Which saved controls a device gets. SDL's virtual devices have no serial number, so these cases
// cannot use them.
#include "support/unit.h"

#include <string.h>

#include "input/device_registry.h"

#define OLD_GUID "030000004f0400000ab1000000010000"
#define NEW_GUID "0300a1b24f0400000ab1000000016800"
#define OLD_NAME_GUID "0500000041726361646520537469636b"

static const DeviceLayout LAYOUT = {.axes = 4, .buttons = 16};
enum { DEFAULT_BUTTON = 0 };

static void clear_registry(void) {
    memset(device_registry(), 0, sizeof(DeviceRegistry));
}

static void bind_fire(int device, int button) {
    devices_mark_customised(device_at(device));
    device_at(device)->bindings[action_named("fire")][0] = KEY_OF_BUTTON(button);
}

static void add_saved_device(DeviceIdentity identity, int button) {
    bind_fire(devices_find_or_add(identity, DEVICE_STICK, LAYOUT), button);
}

static int plug(DeviceIdentity identity) {
    return devices_connect(identity, DEVICE_STICK, LAYOUT);
}

static int fire_button(int device) {
    return device_at(device)->bindings[action_named("fire")][0] - KEY_OF_BUTTON(0);
}

TEST(an_exact_match_takes_its_controls_back_from_a_device_that_was_found_first) {
    clear_registry();
    add_saved_device((DeviceIdentity){NEW_GUID, "Stick", "right", 1}, 5);
    int left = plug((DeviceIdentity){NEW_GUID, "Stick", "left", 0});
    int right = plug((DeviceIdentity){NEW_GUID, "Stick", "right", 0});
    assert_int_equal(fire_button(left), DEFAULT_BUTTON);
    assert_int_equal(fire_button(right), 5);
    assert_string_equal(device_at(left)->reported.serial, "left");
}

TEST(serial_numbers_and_names_tell_devices_apart_after_a_change_of_guid) {
    clear_registry();
    add_saved_device((DeviceIdentity){OLD_GUID, "Stick", "right", 1}, 5);
    add_saved_device((DeviceIdentity){OLD_GUID, "Stick", "left", 1}, 6);
    add_saved_device((DeviceIdentity){OLD_GUID, "Port 2", "", 1}, 7);
    int first_port = plug((DeviceIdentity){NEW_GUID, "Port 1", "", 0});
    int second_port = plug((DeviceIdentity){NEW_GUID, "Port 2", "", 0});
    int left = plug((DeviceIdentity){NEW_GUID, "Stick", "left", 0});
    int right = plug((DeviceIdentity){NEW_GUID, "Stick", "right", 0});
    assert_int_equal(fire_button(first_port), DEFAULT_BUTTON);
    assert_int_equal(fire_button(second_port), 7);
    assert_int_equal(fire_button(left), 6);
    assert_int_equal(fire_button(right), 5);
}

TEST(a_second_instance_keeps_its_controls_when_serial_numbers_appear) {
    clear_registry();
    add_saved_device((DeviceIdentity){OLD_GUID, "Stick", "", 2}, 5);
    int first = plug((DeviceIdentity){OLD_GUID, "Stick", "A", 0});
    int second = plug((DeviceIdentity){OLD_GUID, "Stick", "B", 0});
    assert_int_equal(fire_button(first), DEFAULT_BUTTON);
    assert_int_equal(fire_button(second), 5);
    devices_disconnect(first);
    devices_disconnect(second);
    assert_int_equal(fire_button(plug((DeviceIdentity){OLD_GUID, "Stick", "B", 0})), 5);
}

TEST(changing_borrowed_controls_leaves_those_of_their_owner) {
    clear_registry();
    add_saved_device((DeviceIdentity){NEW_GUID, "Stick", "right", 1}, 5);
    int left = plug((DeviceIdentity){NEW_GUID, "Stick", "left", 0});
    assert_int_equal(fire_button(left), 5);
    bind_fire(left, 6);
    assert_int_equal(fire_button(plug((DeviceIdentity){NEW_GUID, "Stick", "right", 0})), 5);
    assert_int_equal(fire_button(left), 6);
}

TEST(a_device_with_no_vendor_goes_by_its_whole_name) {
    clear_registry();
    add_saved_device((DeviceIdentity){OLD_NAME_GUID, "Arcade Stick 1", "", 1}, 5);
    add_saved_device((DeviceIdentity){"00000000000000000000000000000000", "Box", "", 1}, 6);
    int other = plug((DeviceIdentity){"0500c1d2417263616465205374690000", "Arcade Stick 2", "", 0});
    int blank = plug((DeviceIdentity){"0000e1f2000000000000000000000000", "Pedals", "", 0});
    assert_int_equal(fire_button(other), DEFAULT_BUTTON);
    assert_int_equal(fire_button(blank), DEFAULT_BUTTON);
    int same = plug((DeviceIdentity){"0500a1b2417263616465205374690000", "Arcade Stick 1", "", 0});
    assert_int_equal(fire_button(same), 5);
}

TEST(a_gamepad_never_takes_the_controls_of_a_stick) {
    clear_registry();
    add_saved_device((DeviceIdentity){OLD_GUID, "Pad", "", 1}, 5);
    int pad = devices_connect((DeviceIdentity){NEW_GUID, "Pad", "", 0}, DEVICE_GAMEPAD, LAYOUT);
    assert_false(device_at(pad)->customised);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exact_match_takes_its_controls_back_from_a_device_that_was_found_first),
        cmocka_unit_test(serial_numbers_and_names_tell_devices_apart_after_a_change_of_guid),
        cmocka_unit_test(a_second_instance_keeps_its_controls_when_serial_numbers_appear),
        cmocka_unit_test(changing_borrowed_controls_leaves_those_of_their_owner),
        cmocka_unit_test(a_device_with_no_vendor_goes_by_its_whole_name),
        cmocka_unit_test(a_gamepad_never_takes_the_controls_of_a_stick),
    };
    register_game_actions();
    return cmocka_run_group_tests(tests, NULL, NULL);
}

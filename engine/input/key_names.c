// The tables of names and labels for every key, button, hat and axis.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "input/key_labels.h"

#define SHIFT_PREFIX "shift+"

typedef struct NameTableRow {
    const char *name, *label;
} NameTableRow;

typedef struct GamepadButtonNames {
    const char *name, *label, *playstation_label;
} GamepadButtonNames;

static const NameTableRow KEYBOARD[KEY_FIRST_BUTTON] = {
    [KEY_ENTER] = {"enter", "Enter"},
    [KEY_ESCAPE] = {"escape", "Esc"},
    [KEY_BACKSPACE] = {"backspace", "Backspace"},
    [KEY_TAB] = {"tab", "Tab"},
    [KEY_SPACE] = {"space", "Space"},
    [KEY_MINUS] = {"minus", "-"},
    [KEY_EQUALS] = {"equals", "="},
    [KEY_LEFT_BRACKET] = {"left_bracket", "["},
    [KEY_RIGHT_BRACKET] = {"right_bracket", "]"},
    [KEY_BACKSLASH] = {"backslash", "\\"},
    [KEY_HASH] = {"hash", "#"},
    [KEY_SEMICOLON] = {"semicolon", ";"},
    [KEY_APOSTROPHE] = {"apostrophe", "'"},
    [KEY_GRAVE] = {"grave", "`"},
    [KEY_COMMA] = {"comma", ","},
    [KEY_PERIOD] = {"period", "."},
    [KEY_SLASH] = {"slash", "/"},
    [KEY_CAPS_LOCK] = {"caps_lock", "Caps Lock"},
    [KEY_PRINT_SCREEN] = {"print_screen", "Print"},
    [KEY_SCROLL_LOCK] = {"scroll_lock", "Scroll Lock"},
    [KEY_PAUSE] = {"pause", "Pause"},
    [KEY_INSERT] = {"insert", "Insert"},
    [KEY_HOME] = {"home", "Home"},
    [KEY_PAGE_UP] = {"page_up", "Page Up"},
    [KEY_DELETE] = {"delete", "Delete"},
    [KEY_END] = {"end", "End"},
    [KEY_PAGE_DOWN] = {"page_down", "Page Down"},
    [KEY_RIGHT] = {"right", "→"},
    [KEY_LEFT] = {"left", "←"},
    [KEY_DOWN] = {"down", "↓"},
    [KEY_UP] = {"up", "↑"},
    [KEY_NUM_LOCK] = {"num_lock", "Num Lock"},
    [KEY_PAD_DIVIDE] = {"keypad_divide", "Num /"},
    [KEY_PAD_MULTIPLY] = {"keypad_multiply", "Num *"},
    [KEY_PAD_MINUS] = {"keypad_minus", "Num -"},
    [KEY_PAD_PLUS] = {"keypad_plus", "Num +"},
    [KEY_PAD_ENTER] = {"keypad_enter", "Num Enter"},
    [KEY_PAD_PERIOD] = {"keypad_period", "Num ."},
    [KEY_ISO_EXTRA] = {"iso_extra", "<"},
    [KEY_MENU] = {"menu", "Menu"},
    [KEY_LEFT_CTRL] = {"left_ctrl", "Left Ctrl"},
    [KEY_LEFT_SHIFT] = {"left_shift", "Left Shift"},
    [KEY_LEFT_ALT] = {"left_alt", "Left Alt"},
    [KEY_LEFT_SUPER] = {"left_super", "Left Super"},
    [KEY_RIGHT_CTRL] = {"right_ctrl", "Right Ctrl"},
    [KEY_RIGHT_SHIFT] = {"right_shift", "Right Shift"},
    [KEY_RIGHT_ALT] = {"right_alt", "Right Alt"},
    [KEY_RIGHT_SUPER] = {"right_super", "Right Super"},
    [KEY_MOUSE_LEFT] = {"mouse_left", "Left button"},
    [KEY_MOUSE_MIDDLE] = {"mouse_middle", "Middle button"},
    [KEY_MOUSE_RIGHT] = {"mouse_right", "Right button"},
    [KEY_MOUSE_4] = {"mouse_4", "Mouse 4"},
    [KEY_MOUSE_5] = {"mouse_5", "Mouse 5"},
    [KEY_WHEEL_UP] = {"wheel_up", "Wheel↑"},
    [KEY_WHEEL_DOWN] = {"wheel_down", "Wheel↓"},
};

static const GamepadButtonNames GAMEPAD_BUTTONS[] = {
    {"a", "A", "Cross"},
    {"b", "B", "Circle"},
    {"x", "X", "Square"},
    {"y", "Y", "Triangle"},
    {"back", "Back", "Share"},
    {"guide", "Guide", "PS"},
    {"start", "Start", "Options"},
    {"left_stick", "LS click", "L3"},
    {"right_stick", "RS click", "R3"},
    {"left_bumper", "LB", "L1"},
    {"right_bumper", "RB", "R1"},
    {"dpad_up", "D-pad↑", "D-pad↑"},
    {"dpad_down", "D-pad↓", "D-pad↓"},
    {"dpad_left", "D-pad←", "D-pad←"},
    {"dpad_right", "D-pad→", "D-pad→"},
    {"extra", "Extra", "Mute"},
    {"paddle_1", "P1", "P1"},
    {"paddle_2", "P2", "P2"},
    {"paddle_3", "P3", "P3"},
    {"paddle_4", "P4", "P4"},
    {"touchpad", "Touchpad", "Touchpad"},
};

static const NameTableRow GAMEPAD_AXIS_NAMES[GAMEPAD_AXES] = {
    {"left_x", "Left stick ←→"},      {"left_y", "Left stick ↑↓"},
    {"right_x", "Right stick ←→"},    {"right_y", "Right stick ↑↓"},
    {"left_trigger", "Left trigger"}, {"right_trigger", "Right trigger"}};

static const NameTableRow HAT_DIRECTION_NAMES[HAT_DIRECTIONS] = {
    {"up", "↑"}, {"right", "→"}, {"down", "↓"}, {"left", "←"}};
static const NameTableRow AXIS_DIRECTION_NAMES[AXIS_DIRECTIONS] = {
    {"plus", "+"}, {"minus", "-"}, {"rising", ""}, {"falling", ""}};

KeyLabel label_printf(const char *format, ...) {
    KeyLabel label;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    return label;
}

static KeyNameAndLabel make_names(const char *name, const char *label) {
    return (KeyNameAndLabel){label_printf("%s", name), label_printf("%s", label)};
}

static KeyNameAndLabel numbered(const char *name, const char *label, int number) {
    return (KeyNameAndLabel){label_printf("%s%d", name, number),
                             label_printf("%s%d", label, number)};
}

static KeyNameAndLabel name_keyboard_key(int key) {
    if (key >= KEY_A && key <= KEY_Z) {
        return (KeyNameAndLabel){label_printf("%c", 'a' + key - KEY_A),
                                 label_printf("%c", 'A' + key - KEY_A)};
    }
    if (key >= KEY_1 && key <= KEY_0) {
        return numbered("", "", (key - KEY_1 + 1) % 10);
    }
    if (key >= KEY_F1 && key <= KEY_F12) {
        return numbered("f", "F", key - KEY_F1 + 1);
    }
    if (key >= KEY_PAD_1 && key <= KEY_PAD_0) {
        return numbered("keypad_", "Num ", (key - KEY_PAD_1 + 1) % 10);
    }
    return KEYBOARD[key].name ? make_names(KEYBOARD[key].name, KEYBOARD[key].label)
                              : numbered("key_", "Key ", key);
}

// A stick and a throttle are used together, so their labels must differ.
static const char *label_prefix(const Device *device) {
    return device->kind == DEVICE_THROTTLE ? "Thr " : device->kind == DEVICE_OTHER ? "Aux " : "";
}

static KeyNameAndLabel name_button(const Device *device, int button) {
    const char *prefix = label_prefix(device);
    if (device->kind != DEVICE_GAMEPAD || button >= COUNT_OF(GAMEPAD_BUTTONS)) {
        return numbered("button_", *prefix ? prefix : "Btn ", button + 1);
    }
    GamepadButtonNames names = GAMEPAD_BUTTONS[button];
    return make_names(names.name,
                      device->layout.playstation ? names.playstation_label : names.label);
}

static KeyNameAndLabel name_hat(const Device *device, int hat, HatDirection direction) {
    NameTableRow names = HAT_DIRECTION_NAMES[direction];
    const char *prefix = label_prefix(device);
    KeyLabel number = hat == 0 ? (KeyLabel){""} : label_printf(" %d", hat + 1);
    return (KeyNameAndLabel){
        label_printf("hat_%d_%s", hat + 1, names.name),
        label_printf("%s%s%s%s", prefix, *prefix ? "hat" : "Hat", number.text, names.label)};
}

KeyNameAndLabel key_names_of_axis(const Device *device, int axis) {
    if (device->kind == DEVICE_KEYBOARD) {
        return axis == 0 ? make_names("mouse_x", "Mouse ←→") : make_names("mouse_y", "Mouse ↑↓");
    }
    if (device->kind == DEVICE_GAMEPAD && axis < GAMEPAD_AXES) {
        return make_names(GAMEPAD_AXIS_NAMES[axis].name, GAMEPAD_AXIS_NAMES[axis].label);
    }
    if (device->kind == DEVICE_STICK && axis < 2) {
        return axis == 0 ? make_names("axis_1", "Stick ←→") : make_names("axis_2", "Stick ↑↓");
    }
    return numbered("axis_", "Axis ", axis + 1);
}

static KeyLabel label_axis_direction(const Device *device, int axis, AxisDirection direction) {
    static const char *const ARROWS[2][AXIS_DIRECTIONS] = {{"→", "←", "←→", "←→"},
                                                           {"↓", "↑", "↑↓", "↑↓"}};
    if (device->kind == DEVICE_GAMEPAD && axis < LEFT_TRIGGER) {
        return label_printf("%s%s", axis < RIGHT_X ? "LS" : "RS", ARROWS[axis % 2][direction]);
    }
    if (device->kind == DEVICE_GAMEPAD) {
        return label_printf("%c%c", axis == LEFT_TRIGGER ? 'L' : 'R',
                            device->layout.playstation ? '2' : 'T');
    }
    if (device->kind == DEVICE_STICK && axis < 2) {
        return label_printf("Stick%s", ARROWS[axis][direction]);
    }
    return label_printf("%s%s %d%s", label_prefix(device), *label_prefix(device) ? "axis" : "Axis",
                        axis + 1, AXIS_DIRECTION_NAMES[direction].label);
}

KeyNameAndLabel key_names_of_key(const Device *device, Key key) {
    if (key == KEY_NONE || (key < KEY_FIRST_BUTTON) != (device->kind == DEVICE_KEYBOARD)) {
        return make_names("", "");
    }
    if (key < KEY_FIRST_BUTTON) {
        return name_keyboard_key(key);
    }
    if (key < KEY_FIRST_HAT) {
        return name_button(device, (int)key - KEY_FIRST_BUTTON);
    }
    if (key < KEY_FIRST_AXIS) {
        int number = (int)key - KEY_FIRST_HAT;
        return name_hat(device, number / HAT_DIRECTIONS, number % HAT_DIRECTIONS);
    }
    KeyLabel axis = key_names_of_axis(device, key_axis(key)).name;
    return (KeyNameAndLabel){
        label_printf("%s_%s", axis.text, AXIS_DIRECTION_NAMES[key_axis_direction(key)].name),
        label_axis_direction(device, key_axis(key), key_axis_direction(key))};
}

KeyLabel key_names_write_chord(const Device *device, Chord chord) {
    KeyLabel name = key_names_of_key(device, chord_key(chord)).name;
    return label_printf("%s%s", chord & SHIFTED ? SHIFT_PREFIX : "", name.text);
}

Chord key_names_read_chord(const Device *device, const char *name) {
    bool shifted = text_starts_with(name, SHIFT_PREFIX);
    name += shifted ? strlen(SHIFT_PREFIX) : 0;
    for (Key key = KEY_NONE; key < KEY_COUNT && *name; key++) {
        KeyLabel candidate = key_names_of_key(device, key).name;
        if (text_equal(name, candidate.text)) {
            return (Chord)key | (shifted ? SHIFTED : 0);
        }
    }
    return KEY_NONE;
}

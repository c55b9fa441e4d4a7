#include "input/key_names.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"

#define SHIFT_PREFIX "shift+"

enum { KEY_PAD_1 = 89, KEY_PAD_0 = 98 };

typedef struct Words {
    const char *name, *label;
} Words;

typedef struct GamepadWords {
    const char *name, *label, *playstation_label;
} GamepadWords;

static const Words KEYBOARD[KEY_FIRST_BUTTON] = {
    [40] = {"enter", "Enter"},
    [41] = {"escape", "Esc"},
    [42] = {"backspace", "Backspace"},
    [43] = {"tab", "Tab"},
    [44] = {"space", "Space"},
    [45] = {"minus", "-"},
    [46] = {"equals", "="},
    [47] = {"left_bracket", "["},
    [48] = {"right_bracket", "]"},
    [49] = {"backslash", "\\"},
    [50] = {"hash", "#"},
    [51] = {"semicolon", ";"},
    [52] = {"apostrophe", "'"},
    [53] = {"grave", "`"},
    [54] = {"comma", ","},
    [55] = {"period", "."},
    [56] = {"slash", "/"},
    [57] = {"caps_lock", "Caps Lock"},
    [70] = {"print_screen", "Print"},
    [71] = {"scroll_lock", "Scroll Lock"},
    [72] = {"pause", "Pause"},
    [73] = {"insert", "Insert"},
    [74] = {"home", "Home"},
    [75] = {"page_up", "Page Up"},
    [76] = {"delete", "Delete"},
    [77] = {"end", "End"},
    [78] = {"page_down", "Page Down"},
    [79] = {"right", "→"},
    [80] = {"left", "←"},
    [81] = {"down", "↓"},
    [82] = {"up", "↑"},
    [83] = {"num_lock", "Num Lock"},
    [84] = {"keypad_divide", "Num /"},
    [85] = {"keypad_multiply", "Num *"},
    [86] = {"keypad_minus", "Num -"},
    [87] = {"keypad_plus", "Num +"},
    [88] = {"keypad_enter", "Num Enter"},
    [99] = {"keypad_period", "Num ."},
    [100] = {"iso_extra", "<"},
    [101] = {"menu", "Menu"},
    [224] = {"left_ctrl", "Left Ctrl"},
    [225] = {"left_shift", "Left Shift"},
    [226] = {"left_alt", "Left Alt"},
    [227] = {"left_super", "Left Super"},
    [228] = {"right_ctrl", "Right Ctrl"},
    [229] = {"right_shift", "Right Shift"},
    [230] = {"right_alt", "Right Alt"},
    [231] = {"right_super", "Right Super"},
    [KEY_MOUSE_LEFT] = {"mouse_left", "Left button"},
    [KEY_MOUSE_MIDDLE] = {"mouse_middle", "Middle button"},
    [KEY_MOUSE_RIGHT] = {"mouse_right", "Right button"},
    [KEY_MOUSE_4] = {"mouse_4", "Mouse 4"},
    [KEY_MOUSE_5] = {"mouse_5", "Mouse 5"},
    [KEY_WHEEL_UP] = {"wheel_up", "Wheel↑"},
    [KEY_WHEEL_DOWN] = {"wheel_down", "Wheel↓"},
};

static const GamepadWords GAMEPAD_BUTTONS[] = {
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

static const Words GAMEPAD_AXIS_WORDS[GAMEPAD_AXES] = {
    {"left_x", "Left stick ←→"},      {"left_y", "Left stick ↑↓"},
    {"right_x", "Right stick ←→"},    {"right_y", "Right stick ↑↓"},
    {"left_trigger", "Left trigger"}, {"right_trigger", "Right trigger"}};

static const Words HAT_WAY_WORDS[HAT_DIRECTIONS] = {
    {"up", "↑"}, {"right", "→"}, {"down", "↓"}, {"left", "←"}};
static const Words AXIS_WAY_WORDS[AXIS_DIRECTIONS] = {
    {"plus", "+"}, {"minus", "-"}, {"rising", ""}, {"falling", ""}};

static const KeyNames NAMELESS = {{""}, {""}};

KeyLabel label_printf(const char *format, ...) {
    KeyLabel label;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    return label;
}

static KeyNames naming(const char *name, const char *label) {
    return (KeyNames){label_printf("%s", name), label_printf("%s", label)};
}

static KeyNames numbered(const char *name, const char *label, int number) {
    return (KeyNames){label_printf("%s%d", name, number), label_printf("%s%d", label, number)};
}

static KeyNames name_on_keyboard(int key) {
    if (key >= KEY_A && key <= KEY_Z) {
        return (KeyNames){label_printf("%c", 'a' + key - KEY_A),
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
    return KEYBOARD[key].name ? naming(KEYBOARD[key].name, KEYBOARD[key].label)
                              : numbered("key_", "Key ", key);
}

// A stick and a throttle are used together, so their labels must differ.
static const char *owner(const Device *device) {
    return device->kind == DEVICE_THROTTLE ? "Thr " : device->kind == DEVICE_OTHER ? "Aux " : "";
}

static KeyNames name_button(const Device *device, int button) {
    if (device->kind != DEVICE_GAMEPAD) {
        return numbered("button_", *owner(device) ? owner(device) : "Btn ", button + 1);
    }
    if (button >= COUNT_OF(GAMEPAD_BUTTONS)) {
        return numbered("button_", "Btn ", button + 1);
    }
    GamepadWords words = GAMEPAD_BUTTONS[button];
    return naming(words.name, device->layout.playstation ? words.playstation_label : words.label);
}

static KeyNames name_hat(const Device *device, int hat, HatDirection direction) {
    Words words = HAT_WAY_WORDS[direction];
    const char *word = *owner(device) ? "hat" : "Hat";
    return (KeyNames){label_printf("hat_%d_%s", hat + 1, words.name),
                      hat == 0
                          ? label_printf("%s%s%s", owner(device), word, words.label)
                          : label_printf("%s%s %d%s", owner(device), word, hat + 1, words.label)};
}

KeyNames key_names_of_axis(const Device *device, int axis) {
    if (device->kind == DEVICE_KEYBOARD) {
        return axis == 0 ? naming("mouse_x", "Mouse ←→") : naming("mouse_y", "Mouse ↑↓");
    }
    if (device->kind == DEVICE_GAMEPAD && axis < GAMEPAD_AXES) {
        return naming(GAMEPAD_AXIS_WORDS[axis].name, GAMEPAD_AXIS_WORDS[axis].label);
    }
    if (device->kind == DEVICE_STICK && axis < 2) {
        return axis == 0 ? naming("axis_1", "Stick ←→") : naming("axis_2", "Stick ↑↓");
    }
    return numbered("axis_", "Axis ", axis + 1);
}

static KeyLabel label_axis_way(const Device *device, int axis, AxisDirection direction) {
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
    return label_printf("%s%s %d%s", owner(device), *owner(device) ? "axis" : "Axis", axis + 1,
                        AXIS_WAY_WORDS[direction].label);
}

KeyNames key_names_of_key(const Device *device, Key key) {
    if (key == KEY_NONE || (key < KEY_FIRST_BUTTON) != (device->kind == DEVICE_KEYBOARD)) {
        return NAMELESS;
    }
    if (key < KEY_FIRST_BUTTON) {
        return name_on_keyboard(key);
    }
    if (key < KEY_FIRST_HAT) {
        return name_button(device, (int)key - KEY_FIRST_BUTTON);
    }
    if (key < KEY_FIRST_AXIS) {
        int number = (int)key - KEY_FIRST_HAT;
        return name_hat(device, number / HAT_DIRECTIONS, number % HAT_DIRECTIONS);
    }
    KeyLabel axis = key_names_of_axis(device, key_axis(key)).name;
    return (KeyNames){
        label_printf("%s_%s", axis.text, AXIS_WAY_WORDS[key_axis_direction(key)].name),
        label_axis_way(device, key_axis(key), key_axis_direction(key))};
}

KeyLabel key_names_write_chord(const Device *device, Chord chord) {
    KeyLabel name = key_names_of_key(device, chord_key(chord)).name;
    return label_printf("%s%s", chord & SHIFTED ? SHIFT_PREFIX : "", name.text);
}

Chord key_names_read_chord(const Device *device, const char *name) {
    bool shifted = strncmp(name, SHIFT_PREFIX, strlen(SHIFT_PREFIX)) == 0;
    name += shifted ? strlen(SHIFT_PREFIX) : 0;
    for (Key key = KEY_NONE; key < KEY_COUNT && *name; key++) {
        KeyLabel candidate = key_names_of_key(device, key).name;
        if (text_equal(name, candidate.text)) {
            return (Chord)key | (shifted ? SHIFTED : 0);
        }
    }
    return KEY_NONE;
}

// Key codes. A Key is anything that can be pressed: a keyboard key, a button, or one direction of a
// hat or an axis.
#pragma once

#include <stdbool.h>

enum { MAX_BUTTONS = 128, MAX_HATS = 4, MAX_AXES = 16 }; // on one device

typedef enum DeviceKind {
    DEVICE_KEYBOARD, // includes the mouse
    DEVICE_GAMEPAD,
    DEVICE_STICK,
    DEVICE_THROTTLE,
    DEVICE_OTHER, // pedals, a wheel or a switch box
    DEVICE_KIND_COUNT
} DeviceKind;

typedef unsigned Modifiers;
enum { MODIFIER_SHIFT = 1, MODIFIER_CONTROL = 2, MODIFIER_ALT = 4 }; // Cmd counts as Ctrl

typedef enum HatDirection { HAT_UP, HAT_RIGHT, HAT_DOWN, HAT_LEFT, HAT_DIRECTIONS } HatDirection;

// Opposite directions differ in their lowest bit.
typedef enum AxisDirection {
    AXIS_PLUS,    // from the centre to the right, or toward the player
    AXIS_MINUS,   // from the centre to the left, or away from the player
    AXIS_RISING,  // the whole travel from -1 to 1, as on a trigger or a lever
    AXIS_FALLING, // the whole travel from 1 to -1
    AXIS_DIRECTIONS
} AxisDirection;

enum { LEFT_X, LEFT_Y, RIGHT_X, RIGHT_Y, LEFT_TRIGGER, RIGHT_TRIGGER, GAMEPAD_AXES };

// A keyboard key's code is its USB HID usage, so it names a position whatever the layout.
// clang-format off
typedef enum Key {
    KEY_NONE,
    KEY_A = 4, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
    KEY_N, KEY_O, KEY_P, KEY_Q, KEY_R, KEY_S, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z,
    KEY_1, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0,
    KEY_ENTER, KEY_ESCAPE, KEY_BACKSPACE, KEY_TAB, KEY_SPACE,
    KEY_MINUS, KEY_EQUALS, KEY_LEFT_BRACKET, KEY_RIGHT_BRACKET, KEY_BACKSLASH, KEY_HASH,
    KEY_SEMICOLON, KEY_APOSTROPHE, KEY_GRAVE, KEY_COMMA, KEY_PERIOD, KEY_SLASH, KEY_CAPS_LOCK,
    KEY_F1, KEY_F2, KEY_F3, KEY_F4, KEY_F5, KEY_F6, KEY_F7, KEY_F8, KEY_F9, KEY_F10, KEY_F11,
    KEY_F12, KEY_PRINT_SCREEN, KEY_SCROLL_LOCK, KEY_PAUSE,
    KEY_INSERT, KEY_HOME, KEY_PAGE_UP, KEY_DELETE, KEY_END, KEY_PAGE_DOWN,
    KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP,
    KEY_NUM_LOCK, KEY_PAD_DIVIDE, KEY_PAD_MULTIPLY, KEY_PAD_MINUS, KEY_PAD_PLUS, KEY_PAD_ENTER,
    KEY_PAD_1, KEY_PAD_0 = KEY_PAD_1 + 9, KEY_PAD_PERIOD,
    KEY_ISO_EXTRA, // beside the left Shift on ISO keyboards
    KEY_MENU,
    KEY_LEFT_CTRL = 224, KEY_LEFT_SHIFT, KEY_LEFT_ALT, KEY_LEFT_SUPER,
    KEY_RIGHT_CTRL, KEY_RIGHT_SHIFT, KEY_RIGHT_ALT, KEY_RIGHT_SUPER,

    KEYBOARD_KEYS = 256,
    KEY_MOUSE_LEFT = KEYBOARD_KEYS, KEY_MOUSE_MIDDLE, KEY_MOUSE_RIGHT, KEY_MOUSE_4, KEY_MOUSE_5,
    KEY_WHEEL_UP, KEY_WHEEL_DOWN,

    KEY_FIRST_BUTTON,
    GAMEPAD_A = KEY_FIRST_BUTTON, GAMEPAD_B, GAMEPAD_X, GAMEPAD_Y,
    GAMEPAD_BACK, GAMEPAD_GUIDE, GAMEPAD_START,
    GAMEPAD_LEFT_STICK, GAMEPAD_RIGHT_STICK, GAMEPAD_LEFT_BUMPER, GAMEPAD_RIGHT_BUMPER,
    GAMEPAD_UP, GAMEPAD_DOWN, GAMEPAD_LEFT, GAMEPAD_RIGHT,

    KEY_FIRST_HAT = KEY_FIRST_BUTTON + MAX_BUTTONS,
    KEY_FIRST_AXIS = KEY_FIRST_HAT + MAX_HATS * HAT_DIRECTIONS,
    KEY_COUNT = KEY_FIRST_AXIS + MAX_AXES * AXIS_DIRECTIONS
} Key;
// clang-format on

// Buttons, hats and axes count from 0 here, and from 1 wherever the player sees them.
#define KEY_OF_BUTTON(button) (KEY_FIRST_BUTTON + (button))
#define KEY_OF_HAT(hat, direction) (KEY_FIRST_HAT + HAT_DIRECTIONS * (hat) + (direction))
#define KEY_OF_AXIS(axis, direction) (KEY_FIRST_AXIS + AXIS_DIRECTIONS * (axis) + (direction))

static inline bool key_is_axis(Key key) {
    return key >= KEY_FIRST_AXIS;
}

static inline int key_axis(Key key) {
    return ((int)key - KEY_FIRST_AXIS) / AXIS_DIRECTIONS;
}

static inline AxisDirection key_axis_direction(Key key) {
    return (AxisDirection)((key - KEY_FIRST_AXIS) % AXIS_DIRECTIONS);
}

// What an action is bound to: a Key, plus any of these bits.
typedef int Chord;
enum {
    SHIFTED = 1 << 10, // the shift action must be held too
    FIXED = 1 << 11,   // in an action's defaults only: the player cannot remove this binding
};
_Static_assert((int)KEY_COUNT <= (int)SHIFTED, "a chord has room for any key");

static inline Key chord_key(Chord chord) {
    return (Key)(chord & (SHIFTED - 1));
}

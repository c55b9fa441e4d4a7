// A key is anything that can be pressed: on the keyboard or mouse, a button, or one way of a hat or
// an axis. The keyboard's are numbered by position, with their USB HID usage, whatever the layout.
#pragma once

#include <stdbool.h>

enum { MAX_BUTTONS = 128, MAX_HATS = 4, MAX_AXES = 16 };

typedef enum DeviceKind {
    DEVICE_KEYBOARD, // and mouse
    DEVICE_GAMEPAD,
    DEVICE_STICK,
    DEVICE_THROTTLE,
    DEVICE_OTHER, // pedals, a wheel or a box of switches
    DEVICE_KIND_COUNT
} DeviceKind;

// A set of these bits. Cmd counts as Ctrl.
typedef unsigned Modifiers;
enum { MODIFIER_SHIFT = 1, MODIFIER_CONTROL = 2, MODIFIER_ALT = 4 };

typedef enum HatDirection { HAT_UP, HAT_RIGHT, HAT_DOWN, HAT_LEFT, HAT_DIRECTIONS } HatDirection;

// An axis is pressed out from its middle, like a stick, or from one end to the other, like a
// trigger or a lever. Opposite ways differ in their lowest bit.
typedef enum AxisDirection {
    AXIS_PLUS,
    AXIS_MINUS,
    AXIS_RISING,
    AXIS_FALLING,
    AXIS_DIRECTIONS
} AxisDirection;

// A gamepad's. On every device, plus is to the right and toward the player.
enum { LEFT_X, LEFT_Y, RIGHT_X, RIGHT_Y, LEFT_TRIGGER, RIGHT_TRIGGER, GAMEPAD_AXES };

typedef enum Key {
    KEY_NONE = 0,
    KEY_A = 4,
    KEY_C = 6,
    KEY_D = 7,
    KEY_E = 8,
    KEY_F = 9,
    KEY_G = 10,
    KEY_H = 11,
    KEY_J = 13,
    KEY_M = 16,
    KEY_N = 17,
    KEY_P = 19,
    KEY_Q = 20,
    KEY_R = 21,
    KEY_S = 22,
    KEY_T = 23,
    KEY_V = 25,
    KEY_W = 26,
    KEY_X = 27,
    KEY_Y = 28,
    KEY_Z = 29,
    KEY_1 = 30,
    KEY_2,
    KEY_3,
    KEY_4,
    KEY_5,
    KEY_0 = 39,
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_GRAVE = 53,
    KEY_SLASH = 56,
    KEY_F1 = 58,
    KEY_F2,
    KEY_F3,
    KEY_F4,
    KEY_F5,
    KEY_F6,
    KEY_F7,
    KEY_F8,
    KEY_F11 = 68,
    KEY_F12 = 69,
    KEY_HOME = 74,
    KEY_PAGE_UP,
    KEY_DELETE,
    KEY_END,
    KEY_PAGE_DOWN,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_PAD_ENTER = 88,
    KEY_ISO_EXTRA = 100, // beside the left Shift, outside America
    KEY_LEFT_SHIFT = 225,

    KEY_MOUSE_LEFT = 256,
    KEY_MOUSE_MIDDLE,
    KEY_MOUSE_RIGHT,
    KEY_MOUSE_4,
    KEY_MOUSE_5,
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN,

    KEY_FIRST_BUTTON,
    GAMEPAD_A = KEY_FIRST_BUTTON,
    GAMEPAD_B,
    GAMEPAD_X,
    GAMEPAD_Y,
    GAMEPAD_BACK,
    GAMEPAD_GUIDE,
    GAMEPAD_START,
    GAMEPAD_LEFT_STICK,
    GAMEPAD_RIGHT_STICK,
    GAMEPAD_LEFT_BUMPER,
    GAMEPAD_RIGHT_BUMPER,
    GAMEPAD_UP,
    GAMEPAD_DOWN,
    GAMEPAD_LEFT,
    GAMEPAD_RIGHT,

    KEY_FIRST_HAT = KEY_FIRST_BUTTON + MAX_BUTTONS,
    KEY_FIRST_AXIS = KEY_FIRST_HAT + MAX_HATS * HAT_DIRECTIONS,
    KEY_COUNT = KEY_FIRST_AXIS + MAX_AXES * AXIS_DIRECTIONS
} Key;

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

// A key, with SHIFTED added if the shift action must be held with it.
typedef int Chord;
enum { SHIFTED = 1 << 10 };
_Static_assert((int)KEY_COUNT <= (int)SHIFTED, "a chord has room for any key");

static inline Key chord_key(Chord chord) {
    return (Key)(chord & ~SHIFTED);
}

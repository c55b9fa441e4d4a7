// Keys and buttons, by position. A key's number is its USB HID usage, whatever the layout.
#pragma once

typedef enum Key {
    KEY_NONE = 0,
    KEY_A = 4,
    KEY_D = 7,
    KEY_J = 13,
    KEY_N = 17,
    KEY_P = 19,
    KEY_R = 21,
    KEY_S = 22,
    KEY_T = 23,
    KEY_W = 26,
    KEY_Y = 28,
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_F1 = 58,
    KEY_F5 = 62,
    KEY_F11 = 68,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_PAD_ENTER = 88,
    KEY_LEFT_SHIFT = 225,

    KEY_MOUSE_LEFT = 256,
    KEY_MOUSE_MIDDLE,
    KEY_MOUSE_RIGHT,
    KEY_COUNT
} Key;

// The mouse as a stick that stays where it is put, so that a steady turn takes no dragging.
#pragma once

#include "input/input.h"

typedef struct MouseStick {
    float x, y; // within the unit circle; +y is down
} MouseStick;

// Where this frame's motion leaves it.
MouseStick mouse_stick_moved(MouseStick stick, const Input *input);

// What it asks for: nothing in the dead zone, and little near it.
MouseStick mouse_stick_response(MouseStick stick);

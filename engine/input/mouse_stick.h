// Turns mouse motion into a virtual joystick. The stick stays where the mouse leaves it, so a
// steady turn needs no dragging.
#pragma once

#include "input/input.h"

typedef struct MouseStick {
    float x, y; // within the unit circle; +y is down
} MouseStick;

// Returns the stick after this frame's mouse motion.
MouseStick mouse_stick_moved(MouseStick stick, const Input *input);

// Applies the dead zone, and a curve that gives fine control near the centre.
MouseStick mouse_stick_response(MouseStick stick);

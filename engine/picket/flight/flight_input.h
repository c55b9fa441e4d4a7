// Turns a person's keys, mouse and axes into Controls. Frames and ticks come at different rates, so
// the helm listens every frame and is asked every tick.
#pragma once

#include "input/mouse_stick.h"
#include "picket/sim/controls.h"

typedef struct Lever {
    bool seen;
    bool leads;    // it was the last thing to set the throttle
    float setting; // when it last led, or was first seen
} Lever;

typedef struct Helm {
    bool held[ACTION_COUNT];
    bool tapped[ACTION_COUNT];       // since the last tick, so that no press is too short to count
    float keys_x, keys_y;            // the stick as the arrow keys hold it
    float pressure[ACTION_THROTTLE]; // on the graded actions, from axes
    MouseStick mouse;
    Lever levers[MAX_DEVICES];
    float throttle;
    bool matching; // the throttle follows the target's speed, until the pilot moves it
    bool missiles; // are armed
} Helm;

// What the helm needs to know of the flight.
typedef struct Readings {
    bool has_target, has_missiles;
    float target_throttle; // the setting that would give the target's speed
} Readings;

void helm_listen(Helm *helm, const Input *input);
Controls helm_controls(Helm *helm, Readings readings);

// Where the pilot is looking, in radians to the right of the nose.
float helm_glance(const Helm *helm);

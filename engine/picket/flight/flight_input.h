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

typedef struct FlightInput {
    bool held[ACTION_COUNT];
    bool tapped[ACTION_COUNT];       // since the last tick, so that no press is too short to count
    float keys_x, keys_y;            // the stick as the arrow keys hold it
    float pressure[ACTION_THROTTLE]; // on the graded actions, from axes
    MouseStick mouse;
    Lever levers[MAX_DEVICES];
    float throttle;
    bool matching; // the throttle follows the target's speed, until the pilot moves it
    bool missiles; // are armed
} FlightInput;

// What the helm needs to know of the flight.
typedef struct ShipReadings {
    bool has_target, has_missiles;
    float target_throttle; // the setting that would give the target's speed
} ShipReadings;

void flight_input_update(FlightInput *flight_input, const Input *input);
Controls flight_input_controls(FlightInput *flight_input, ShipReadings readings);

// Where the pilot is looking, in radians to the right of the nose.
float flight_input_look_angle(const FlightInput *flight_input);

// Turns the player's keys, mouse and axes into Controls. Frames and ticks come at different rates,
// so input is collected every frame and converted every tick.
#pragma once

#include "input/mouse_stick.h"
#include "picket/sim/controls.h"

typedef struct ThrottleLever {
    bool seen;
    bool in_control; // this lever was the last thing to set the throttle
    float position;  // when it was last in control, or first seen
} ThrottleLever;

typedef struct FlightInput {
    ActionSet held;
    ActionSet tapped; // pressed since the last tick, so that no press is too short to count
    float axis_amounts[MAX_ACTIONS];
    float key_yaw, key_pitch; // ramped up while a key is held
    MouseStick mouse;
    ThrottleLever levers[MAX_DEVICES];
    float throttle;
    bool matching; // the throttle follows the target's speed until the player moves it
    bool missiles; // armed
} FlightInput;

// The state of the player's ship that the controls depend on.
typedef struct ShipStateForInput {
    bool has_target, has_missiles;
    float target_throttle; // the throttle that would match the target's speed
    bool is_compressed;    // time is, so the controls are slowed to feel as they usually do
} ShipStateForInput;

void flight_input_update(FlightInput *flight, const Input *input);               // every frame
Controls flight_input_controls(FlightInput *flight, ShipStateForInput readings); // every tick

// Where the pilot is looking, in radians to the right of the nose.
float flight_input_look_angle(const FlightInput *flight);

// What to tell a player whom the mouse is turning, until she has once brought it back. Or NULL.
const char *flight_input_hint(const FlightInput *flight);

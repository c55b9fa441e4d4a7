#include "picket/flight/flight_input.h"

#include "base/maths.h"
#include "picket/flight/action_table.h"
#include "picket/flight/time_compression.h"

static const float LEVER_JITTER = 0.04f; // a lever that moves less has not been touched
static const float STICK_DRIFT = 0.1f;   // a stick that is pushed less is not in use
static const float THROTTLE_PER_WHEEL_NOTCH = 0.125f;
static const float THROTTLE_SECONDS = 1.2f; // from zero to full
// A key starts gently, so that a tap moves the gunsight by about a ship's width.
static const float KEY_INITIAL_AMOUNT = 0.25f;
static const float KEY_RAMP_SECONDS = 0.35f;

static bool held(const FlightInput *flight, const char *action) {
    return action_set_has(flight->held, action_named(action));
}

static bool tapped(const FlightInput *flight, const char *action) {
    return action_set_has(flight->tapped, action_named(action));
}

static bool active(const FlightInput *flight, const char *action) {
    return held(flight, action) || tapped(flight, action);
}

// Takes the throttle away from speed matching and from every lever.
static void set_throttle(FlightInput *flight, float throttle) {
    flight->throttle = clampf(throttle, 0, 1);
    flight->matching = false;
    for (int i = 0; i < MAX_DEVICES; i++) {
        flight->levers[i].in_control = false;
    }
}

static void follow_lever(FlightInput *flight, const Input *input, int device) {
    ThrottleLever *lever = &flight->levers[device];
    float position;
    if (!input_lever(input, device, action_named("throttle"), &position)) {
        *lever = (ThrottleLever){0};
    } else if (!lever->seen) {
        *lever = (ThrottleLever){.seen = true, .position = position};
    } else if (lever->in_control || fabsf(position - lever->position) > LEVER_JITTER) {
        set_throttle(flight, position);
        *lever = (ThrottleLever){.seen = true, .in_control = true, .position = position};
    }
}

static void handle_press(FlightInput *flight, Press press) {
    bool faster = action_set_has(press.actions, action_named("faster"));
    bool slower = action_set_has(press.actions, action_named("slower"));
    // The wheel cannot be held, so each notch moves the throttle by a whole step.
    if ((faster || slower) && (press.key == KEY_WHEEL_UP || press.key == KEY_WHEEL_DOWN)) {
        float step = slower ? -THROTTLE_PER_WHEEL_NOTCH : THROTTLE_PER_WHEEL_NOTCH;
        set_throttle(flight, flight->throttle + step);
    } else {
        flight->tapped = action_set_union(flight->tapped, press.actions);
    }
}

static bool is_turning(MouseStick stick) {
    MouseStick response = mouse_stick_response(stick);
    return maxf(fabsf(response.x), fabsf(response.y)) > STICK_DRIFT;
}

// Whether a move of the mouse ends a turn, or reverses it.
static bool ends_turn(MouseStick from, MouseStick to) {
    return is_turning(from) && (!is_turning(to) || from.x * to.x + from.y * to.y < 0);
}

const char *flight_input_hint(const FlightInput *flight) {
    return is_turning(flight->mouse) && !device_registry()->has_centred_mouse
               ? "Move the mouse back to stop turning"
               : NULL;
}

void flight_input_update(FlightInput *flight, const Input *input) {
    flight->held = input_held_actions(input);
    for (Action action = 0; action < action_count(); action++) {
        if (action_is(action, ACTION_ANALOG)) {
            flight->axis_amounts[action] = input_axis_amount(input, action);
        }
    }
    // The frame in which a flight begins or resumes still holds the menu's presses.
    for (int i = 0; i < input->press_count && input->mode != INPUT_MENUS; i++) {
        handle_press(flight, input->presses[i]);
    }
    for (int device = 0; device < device_registry()->count; device++) {
        follow_lever(flight, input, device);
    }
    MouseStick moved = mouse_stick_moved(flight->mouse, input);
    device_registry()->has_centred_mouse |= ends_turn(flight->mouse, moved);
    flight->mouse = moved;
}

static float from_keys(const FlightInput *flight, const char *less, const char *more) {
    return (float)active(flight, more) - (float)active(flight, less);
}

static float from_axes(const FlightInput *flight, const char *less, const char *more) {
    return flight->axis_amounts[action_named(more)] - flight->axis_amounts[action_named(less)];
}

static float from_either(const FlightInput *flight, const char *less, const char *more) {
    return clampf(from_keys(flight, less, more) + from_axes(flight, less, more), -1, 1);
}

// The share of its usual real time that a tick takes.
static float pace_of(ShipStateForInput readings) {
    return readings.is_compressed ? 1.0f / COMPRESSION_SCALE : 1;
}

static float ramp_key(float amount, float direction, float pace) {
    float so_far = maxf(amount * direction, KEY_INITIAL_AMOUNT);
    return direction * minf(1, so_far + pace * TICK_SECONDS / KEY_RAMP_SECONDS);
}

static void update_throttle(FlightInput *flight, ShipStateForInput readings) {
    float push = from_either(flight, "slower", "faster");
    flight->matching = flight->matching != tapped(flight, "match_speed") && readings.has_target;
    if (push != 0) {
        set_throttle(flight,
                     flight->throttle + push * pace_of(readings) * TICK_SECONDS / THROTTLE_SECONDS);
    } else if (flight->matching) {
        set_throttle(flight, readings.target_throttle);
        flight->matching = true;
    }
}

// Clears this tick's taps and returns the first command among them. A tick carries one command, so
// any other commands stay tapped for later ticks.
static PlayerCommand consume_taps(FlightInput *flight) {
    PlayerCommand first = COMMAND_NONE;
    ActionSet waiting = {0};
    for (PlayerCommand command = COMMAND_NONE + 1; command < COMMAND_COUNT; command++) {
        const char *action = command_action_name(command);
        if (tapped(flight, action) && first == COMMAND_NONE) {
            first = command;
        } else if (tapped(flight, action)) {
            action_set_put(&waiting, action_named(action), true);
        }
    }
    flight->tapped = waiting;
    return first;
}

Controls flight_input_controls(FlightInput *flight, ShipStateForInput readings) {
    float pace = pace_of(readings);
    flight->key_yaw = ramp_key(flight->key_yaw, from_keys(flight, "nose_left", "nose_right"), pace);
    flight->key_pitch =
        ramp_key(flight->key_pitch, from_keys(flight, "nose_down", "nose_up"), pace);
    float yaw = flight->key_yaw + from_axes(flight, "nose_left", "nose_right");
    float pitch = flight->key_pitch + from_axes(flight, "nose_down", "nose_up");
    // A knock to the mouse must not leave a player who uses keys or a stick in a steady turn.
    bool ignores_mouse = maxf(fabsf(yaw), fabsf(pitch)) > STICK_DRIFT;
    if (ignores_mouse || active(flight, "centre_stick")) {
        flight->mouse = (MouseStick){0};
    }
    MouseStick mouse = mouse_stick_response(flight->mouse);
    if (ignores_mouse || is_turning(flight->mouse)) {
        device_registry()->is_mouse_steering = !ignores_mouse;
    }
    update_throttle(flight, readings);
    flight->missiles = flight->missiles != tapped(flight, "missiles") && readings.has_missiles;

    Controls controls = {
        .pitch = pace * clampf(pitch - mouse.y, -1, 1),
        .yaw = pace * clampf(yaw + mouse.x, -1, 1),
        .roll = pace * from_either(flight, "roll_left", "roll_right"),
        .throttle = flight->throttle,
        .burner = active(flight, "burner"),
        .fire = active(flight, "fire"),
        .drive = active(flight, "drive"),
        .missiles = flight->missiles,
    };
    controls.command = consume_taps(flight);
    return controls;
}

float flight_input_look_angle(const FlightInput *flight) {
    float side = (float)held(flight, "look_right") - (float)held(flight, "look_left");
    return held(flight, "look_back") ? PI : side * PI / 2;
}

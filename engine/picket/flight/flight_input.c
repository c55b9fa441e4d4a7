#include "picket/flight/flight_input.h"

#include "base/maths.h"

static const float LEVER_TREMBLE = 0.04f; // a lever that moves less has not been touched
static const float STICK_DRIFT = 0.1f;    // nor has a stick that asks for less
static const float WHEEL_STEP = 0.125f;
static const float THROTTLE_SECONDS = 1.2f; // from shut to full
// A key starts gently, so that a tap moves the sight by a ship's width and not across the sky.
static const float KEY_FIRST_PUSH = 0.25f;
static const float KEY_RISE_SECONDS = 0.35f;

// Whatever moved last has the throttle.
static void set_throttle(FlightInput *flight_input, float throttle) {
    flight_input->throttle = clampf(throttle, 0, 1);
    flight_input->matching = false;
    for (int i = 0; i < MAX_DEVICES; i++) {
        flight_input->levers[i].leads = false;
    }
}

static void follow_lever(FlightInput *flight_input, const Input *input, int device) {
    Lever *lever = &flight_input->levers[device];
    float setting;
    if (!input_lever(input, device, &setting)) {
        *lever = (Lever){0};
    } else if (!lever->seen) {
        *lever = (Lever){.seen = true, .setting = setting};
    } else if (lever->leads || fabsf(setting - lever->setting) > LEVER_TREMBLE) {
        set_throttle(flight_input, setting);
        *lever = (Lever){.seen = true, .leads = true, .setting = setting};
    }
}

static void take_press(FlightInput *flight_input, Press press) {
    // The wheel cannot be held, so a notch of it moves the throttle by a whole step.
    ActionSet throttling = press.actions & ACTIONS_BETWEEN(ACTION_FASTER, ACTION_SLOWER);
    if (throttling && (press.key == KEY_WHEEL_UP || press.key == KEY_WHEEL_DOWN)) {
        float step = throttling == ACTION_BIT(ACTION_FASTER) ? WHEEL_STEP : -WHEEL_STEP;
        set_throttle(flight_input, flight_input->throttle + step);
        return;
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        flight_input->tapped[action] |= (press.actions & ACTION_BIT(action)) != 0;
    }
}

void flight_input_update(FlightInput *flight_input, const Input *input) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        flight_input->held[action] = input_held(input, action);
    }
    for (Action action = 0; action < ACTION_THROTTLE; action++) {
        flight_input->pressure[action] = input_pressure(input, action);
    }
    // The frame in which a flight begins or resumes still has the menu's presses in it.
    for (int i = 0; i < input->press_count && input->mode != INPUT_MENUS; i++) {
        take_press(flight_input, input->presses[i]);
    }
    for (int device = 0; device < device_registry()->count; device++) {
        follow_lever(flight_input, input, device);
    }
    flight_input->mouse = mouse_stick_moved(flight_input->mouse, input);
}

static bool active(const FlightInput *flight_input, Action action) {
    return flight_input->held[action] || flight_input->tapped[action];
}

static float by_keys(const FlightInput *flight_input, Action less, Action more) {
    return (float)active(flight_input, more) - (float)active(flight_input, less);
}

static float by_axes(const FlightInput *flight_input, Action less, Action more) {
    return flight_input->pressure[more] - flight_input->pressure[less];
}

static float by_either(const FlightInput *flight_input, Action less, Action more) {
    return clampf(by_keys(flight_input, less, more) + by_axes(flight_input, less, more), -1, 1);
}

static float lean_on_key(float stick, float direction) {
    float already = maxf(stick * direction, KEY_FIRST_PUSH);
    return direction * minf(1, already + TICK_SECONDS / KEY_RISE_SECONDS);
}

// One a tick. Any others that were tapped wait their turn.
static PlayerCommand take_command(FlightInput *flight_input) {
    for (PlayerCommand command = COMMAND_NONE + 1; command < COMMAND_COUNT; command++) {
        if (flight_input->tapped[actions_for_command(command)]) {
            flight_input->tapped[actions_for_command(command)] = false;
            return command;
        }
    }
    return COMMAND_NONE;
}

static void move_throttle(FlightInput *flight_input, ShipReadings readings) {
    float push = by_either(flight_input, ACTION_SLOWER, ACTION_FASTER);
    flight_input->matching =
        flight_input->matching != flight_input->tapped[ACTION_MATCH_SPEED] && readings.has_target;
    if (push != 0) {
        set_throttle(flight_input, flight_input->throttle + push * TICK_SECONDS / THROTTLE_SECONDS);
    } else if (flight_input->matching) {
        set_throttle(flight_input, readings.target_throttle);
        flight_input->matching = true;
    }
}

float flight_input_look_angle(const FlightInput *flight_input) {
    float side =
        (float)flight_input->held[ACTION_LOOK_RIGHT] - (float)flight_input->held[ACTION_LOOK_LEFT];
    return flight_input->held[ACTION_LOOK_BACK] ? PI : side * PI / 2;
}

Controls flight_input_controls(FlightInput *flight_input, ShipReadings readings) {
    flight_input->keys_x = lean_on_key(flight_input->keys_x,
                                       by_keys(flight_input, ACTION_NOSE_LEFT, ACTION_NOSE_RIGHT));
    flight_input->keys_y =
        lean_on_key(flight_input->keys_y, by_keys(flight_input, ACTION_NOSE_DOWN, ACTION_NOSE_UP));
    float yaw = flight_input->keys_x + by_axes(flight_input, ACTION_NOSE_LEFT, ACTION_NOSE_RIGHT);
    float pitch = flight_input->keys_y + by_axes(flight_input, ACTION_NOSE_DOWN, ACTION_NOSE_UP);
    // Someone on the keys or a stick must not be left turning by a mouse that was knocked.
    if (maxf(fabsf(yaw), fabsf(pitch)) > STICK_DRIFT || active(flight_input, ACTION_CENTRE_STICK)) {
        flight_input->mouse = (MouseStick){0};
    }
    MouseStick mouse = mouse_stick_response(flight_input->mouse);
    move_throttle(flight_input, readings);
    flight_input->missiles =
        flight_input->missiles != flight_input->tapped[ACTION_MISSILES] && readings.has_missiles;

    Controls controls = {
        .pitch = clampf(pitch - mouse.y, -1, 1),
        .yaw = clampf(yaw + mouse.x, -1, 1),
        .roll = by_either(flight_input, ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT),
        .throttle = flight_input->throttle,
        .burner = active(flight_input, ACTION_BURNER),
        .fire = active(flight_input, ACTION_FIRE),
        .drive = active(flight_input, ACTION_DRIVE),
        .missiles = flight_input->missiles,
        .command = take_command(flight_input),
    };
    for (Action action = 0; action < ACTION_TARGET_NEAREST; action++) {
        flight_input->tapped[action] = false;
    }
    return controls;
}

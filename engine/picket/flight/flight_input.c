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
static void set_throttle(Helm *helm, float throttle) {
    helm->throttle = clampf(throttle, 0, 1);
    helm->matching = false;
    for (int i = 0; i < MAX_DEVICES; i++) {
        helm->levers[i].leads = false;
    }
}

static void follow_lever(Helm *helm, const Input *input, int device) {
    Lever *lever = &helm->levers[device];
    float setting;
    if (!input_lever(input, device, &setting)) {
        *lever = (Lever){0};
    } else if (!lever->seen) {
        *lever = (Lever){.seen = true, .setting = setting};
    } else if (lever->leads || fabsf(setting - lever->setting) > LEVER_TREMBLE) {
        set_throttle(helm, setting);
        *lever = (Lever){.seen = true, .leads = true, .setting = setting};
    }
}

static void take_press(Helm *helm, Press press) {
    // The wheel cannot be held, so a notch of it moves the throttle by a whole step.
    ActionSet throttling = press.actions & ACTIONS_BETWEEN(ACTION_FASTER, ACTION_SLOWER);
    if (throttling && (press.key == KEY_WHEEL_UP || press.key == KEY_WHEEL_DOWN)) {
        float step = throttling == ACTION_BIT(ACTION_FASTER) ? WHEEL_STEP : -WHEEL_STEP;
        set_throttle(helm, helm->throttle + step);
        return;
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        helm->tapped[action] |= (press.actions & ACTION_BIT(action)) != 0;
    }
}

void helm_listen(Helm *helm, const Input *input) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        helm->held[action] = input_held(input, action);
    }
    for (Action action = 0; action < ACTION_THROTTLE; action++) {
        helm->pressure[action] = input_pressure(input, action);
    }
    // The frame in which a flight begins or resumes still has the menu's presses in it.
    for (int i = 0; i < input->press_count && input->mode != INPUT_MENUS; i++) {
        take_press(helm, input->presses[i]);
    }
    for (int device = 0; device < rig_get()->count; device++) {
        follow_lever(helm, input, device);
    }
    helm->mouse = mouse_stick_moved(helm->mouse, input);
}

static bool active(const Helm *helm, Action action) {
    return helm->held[action] || helm->tapped[action];
}

static float by_keys(const Helm *helm, Action less, Action more) {
    return (float)active(helm, more) - (float)active(helm, less);
}

static float by_axes(const Helm *helm, Action less, Action more) {
    return helm->pressure[more] - helm->pressure[less];
}

static float by_either(const Helm *helm, Action less, Action more) {
    return clampf(by_keys(helm, less, more) + by_axes(helm, less, more), -1, 1);
}

static float lean_on_key(float stick, float direction) {
    float already = maxf(stick * direction, KEY_FIRST_PUSH);
    return direction * minf(1, already + TICK_SECONDS / KEY_RISE_SECONDS);
}

// One a tick. Any others that were tapped wait their turn.
static PlayerCommand take_command(Helm *helm) {
    for (PlayerCommand command = COMMAND_NONE + 1; command < COMMAND_COUNT; command++) {
        if (helm->tapped[actions_for_command(command)]) {
            helm->tapped[actions_for_command(command)] = false;
            return command;
        }
    }
    return COMMAND_NONE;
}

static void move_throttle(Helm *helm, Readings readings) {
    float push = by_either(helm, ACTION_SLOWER, ACTION_FASTER);
    helm->matching = helm->matching != helm->tapped[ACTION_MATCH_SPEED] && readings.has_target;
    if (push != 0) {
        set_throttle(helm, helm->throttle + push * TICK_SECONDS / THROTTLE_SECONDS);
    } else if (helm->matching) {
        set_throttle(helm, readings.target_throttle);
        helm->matching = true;
    }
}

float helm_glance(const Helm *helm) {
    float side = (float)helm->held[ACTION_LOOK_RIGHT] - (float)helm->held[ACTION_LOOK_LEFT];
    return helm->held[ACTION_LOOK_BACK] ? PI : side * PI / 2;
}

Controls helm_controls(Helm *helm, Readings readings) {
    helm->keys_x = lean_on_key(helm->keys_x, by_keys(helm, ACTION_NOSE_LEFT, ACTION_NOSE_RIGHT));
    helm->keys_y = lean_on_key(helm->keys_y, by_keys(helm, ACTION_NOSE_DOWN, ACTION_NOSE_UP));
    float yaw = helm->keys_x + by_axes(helm, ACTION_NOSE_LEFT, ACTION_NOSE_RIGHT);
    float pitch = helm->keys_y + by_axes(helm, ACTION_NOSE_DOWN, ACTION_NOSE_UP);
    // Someone on the keys or a stick must not be left turning by a mouse that was knocked.
    if (maxf(fabsf(yaw), fabsf(pitch)) > STICK_DRIFT || active(helm, ACTION_CENTRE_STICK)) {
        helm->mouse = (MouseStick){0};
    }
    MouseStick mouse = mouse_stick_response(helm->mouse);
    move_throttle(helm, readings);
    helm->missiles = helm->missiles != helm->tapped[ACTION_MISSILES] && readings.has_missiles;

    Controls controls = {
        .pitch = clampf(pitch - mouse.y, -1, 1),
        .yaw = clampf(yaw + mouse.x, -1, 1),
        .roll = by_either(helm, ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT),
        .throttle = helm->throttle,
        .burner = active(helm, ACTION_BURNER),
        .fire = active(helm, ACTION_FIRE),
        .drive = active(helm, ACTION_DRIVE),
        .missiles = helm->missiles,
        .command = take_command(helm),
    };
    for (Action action = 0; action < ACTION_TARGET_NEAREST; action++) {
        helm->tapped[action] = false;
    }
    return controls;
}

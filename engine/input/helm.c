#include "input/helm.h"

#include "base/maths.h"

static const float MOUSE_TRAVEL = 260; // counts from the middle to full deflection
static const float MOUSE_DEAD_ZONE = 0.06f;
static const float WHEEL_STEP = 0.125f;
static const float THROTTLE_SECONDS = 1.2f; // from shut to full
// A key starts gently, so that a tap moves the sight by a ship's width and not across the sky.
static const float KEY_FIRST_PUSH = 0.25f;
static const float KEY_RISE_SECONDS = 0.35f;

void helm_listen(Helm *helm, const Input *input) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        helm->held[action] = input_held(input, action);
        helm->tapped[action] |= input_pressed(input, action);
    }
    helm->throttle = clampf(helm->throttle + input->wheel * WHEEL_STEP, 0, 1);
    helm->matching &= input->wheel == 0;
    float x = helm->mouse_x + input->mouse_dx / MOUSE_TRAVEL;
    float y = helm->mouse_y + input->mouse_dy / MOUSE_TRAVEL;
    float excess = maxf(1, sqrtf(x * x + y * y));
    helm->mouse_x = x / excess;
    helm->mouse_y = y / excess;
}

static bool active(const Helm *helm, Action action) {
    return helm->held[action] || helm->tapped[action];
}

static float axis(const Helm *helm, Action less, Action more) {
    return (float)active(helm, more) - (float)active(helm, less);
}

static float lean_on_key(float stick, float direction) {
    float already = maxf(stick * direction, KEY_FIRST_PUSH);
    return direction * minf(1, already + TICK_SECONDS / KEY_RISE_SECONDS);
}

// The share of the mouse's offset that counts: none in the dead zone, and little near it.
static float mouse_gain(const Helm *helm) {
    float offset = sqrtf(helm->mouse_x * helm->mouse_x + helm->mouse_y * helm->mouse_y);
    float push = ramp(offset, MOUSE_DEAD_ZONE, 1);
    return push > 0 ? push * (0.4f + 0.6f * push) / offset : 0;
}

// One a tick. Any others that were tapped wait their turn.
static Command take_command(Helm *helm) {
    for (Command command = COMMAND_NONE + 1; command < COMMAND_COUNT; command++) {
        if (helm->tapped[actions_for_command(command)]) {
            helm->tapped[actions_for_command(command)] = false;
            return command;
        }
    }
    return COMMAND_NONE;
}

static void move_throttle(Helm *helm, Readings readings) {
    float lever = axis(helm, ACTION_SLOWER, ACTION_FASTER) * TICK_SECONDS / THROTTLE_SECONDS;
    helm->matching =
        helm->matching != helm->tapped[ACTION_MATCH_SPEED] && readings.has_target && lever == 0;
    helm->throttle =
        clampf(helm->matching ? readings.target_throttle : helm->throttle + lever, 0, 1);
}

float helm_glance(const Helm *helm) {
    float side = (float)helm->held[ACTION_LOOK_RIGHT] - (float)helm->held[ACTION_LOOK_LEFT];
    return helm->held[ACTION_LOOK_BACK] ? PI : side * PI / 2;
}

Controls helm_controls(Helm *helm, Readings readings) {
    helm->keys_x = lean_on_key(helm->keys_x, axis(helm, ACTION_NOSE_LEFT, ACTION_NOSE_RIGHT));
    helm->keys_y = lean_on_key(helm->keys_y, axis(helm, ACTION_NOSE_DOWN, ACTION_NOSE_UP));
    // Someone on the keys must not be left turning by a mouse that was knocked.
    if (helm->keys_x != 0 || helm->keys_y != 0 || active(helm, ACTION_CENTRE_STICK)) {
        helm->mouse_x = helm->mouse_y = 0;
    }
    move_throttle(helm, readings);
    helm->missiles = helm->missiles != helm->tapped[ACTION_MISSILES] && readings.has_missiles;

    Controls controls = {
        .pitch = helm->keys_y - helm->mouse_y * mouse_gain(helm),
        .yaw = helm->keys_x + helm->mouse_x * mouse_gain(helm),
        .roll = axis(helm, ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT),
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

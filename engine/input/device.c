#include "input/device.h"

#include <string.h>

#include "base/maths.h"

enum { THIRD_AXIS = 2, NO_AXIS = MAX_AXES };

typedef struct TwistAndLeverAxes {
    int twist, lever;
} TwistAndLeverAxes;

static bool is_off_centre(const Device *device, int axis) {
    return device->layout.off_centre >> axis & 1;
}

// Only bindings in the same game as `asking` compete with that action for the axis.
static bool player_has_bound_third_axis(const Device *device, Action asking) {
    for (Action action = 0; action < action_count(); action++) {
        bool competes = action_set_has(device->rebound, action) &&
                        action_is_in_game(action, action_table(asking));
        for (int i = 0; i < MAX_CHORDS && competes; i++) {
            Key key = chord_key(device->bindings[action][i]);
            if (key_is_axis(key) && key_axis(key) == THIRD_AXIS) {
                return true;
            }
        }
    }
    return false;
}

// A joystick does not report what its axes are for. The guess uses the common layouts, and the fact
// that a twist springs back to its centre while a lever stays where it was left.
static TwistAndLeverAxes guess_axes(const Device *device, Action asking) {
    static const TwistAndLeverAxes FROM_FOUR_AXES[] = {{2, 3}, {3, 2}, {5, 2}};
    int axes = device->layout.axes;
    if (device->kind == DEVICE_THROTTLE) { // a self-centring thumb stick may come before the lever
        return (TwistAndLeverAxes){NO_AXIS, axes < 3 || is_off_centre(device, 0) ? 0 : THIRD_AXIS};
    }
    if (axes >= 4) {
        TwistAndLeverAxes guess = FROM_FOUR_AXES[mini(axes - 4, COUNT_OF(FROM_FOUR_AXES) - 1)];
        bool swapped = is_off_centre(device, guess.twist) && !is_off_centre(device, guess.lever);
        return swapped ? (TwistAndLeverAxes){guess.lever, guess.twist} : guess;
    }
    int third = player_has_bound_third_axis(device, asking) ? NO_AXIS : THIRD_AXIS;
    return device->has_throttle_unit
               ? (TwistAndLeverAxes){is_off_centre(device, THIRD_AXIS) ? NO_AXIS : third, NO_AXIS}
               : (TwistAndLeverAxes){NO_AXIS, third};
}

static bool is_twist_or_lever(Chord chord) {
    return key_is_axis(chord_key(chord)) && key_axis(chord_key(chord)) >= STICK_TWIST;
}

static bool has_key(DeviceLayout layout, Key key) {
    if (key_is_axis(key)) {
        return key_axis(key) < layout.axes;
    }
    return (int)key <
           (key >= KEY_FIRST_HAT ? KEY_OF_HAT(layout.hats, 0) : KEY_OF_BUTTON(layout.buttons));
}

// Returns KEY_NONE if the joystick lacks a key of the chord, so that no hint names such a key.
static Chord fit_to_joystick(const Device *device, Action action, Chord chord) {
    Key key = chord_key(chord);
    if (is_twist_or_lever(chord)) {
        TwistAndLeverAxes axes = guess_axes(device, action);
        int axis = key_axis(key) == STICK_TWIST ? axes.twist : axes.lever;
        key = KEY_OF_AXIS(axis, key_axis_direction(key));
    }
    Key shift_key = chord & SHIFTED
                        ? chord_key(action_defaults(action_with(ACTION_SHIFT), device->kind)[0])
                        : KEY_NONE;
    bool fits = has_key(device->layout, key) && has_key(device->layout, shift_key);
    return fits ? (Chord)key | (chord & SHIFTED) : KEY_NONE;
}

static void bind_defaults(Device *device, Action action) {
    bool is_joystick = device->kind == DEVICE_STICK || device->kind == DEVICE_THROTTLE;
    const Chord *defaults = action_defaults(action, device->kind);
    Chord chords[MAX_CHORDS] = {KEY_NONE};
    for (int i = 0, count = 0; i < MAX_CHORDS; i++) {
        Chord chord = is_joystick ? fit_to_joystick(device, action, defaults[i]) : defaults[i];
        if (chord && !(defaults[i] & FIXED)) {
            chords[count++] = chord;
        }
    }
    memcpy(device->bindings[action], chords, sizeof chords);
}

static AxisSettings default_axis_settings(DeviceKind kind, int axis) {
    // The right stick's wide dead zones keep a push along one axis from moving the other.
    static const AxisSettings GAMEPAD[GAMEPAD_AXES] = {
        [LEFT_X] = {false, 0.15f, 0.6f},   [LEFT_Y] = {false, 0.15f, 0.6f},
        [RIGHT_X] = {false, 0.25f, 1},     [RIGHT_Y] = {false, 0.35f, 1},
        [LEFT_TRIGGER] = {false, 0.1f, 2}, [RIGHT_TRIGGER] = {false, 0.1f, 2}};
    if (kind == DEVICE_GAMEPAD && axis < GAMEPAD_AXES) {
        return GAMEPAD[axis];
    }
    return (AxisSettings){.dead_zone = kind == DEVICE_KEYBOARD ? 0.06f : 0.08f, .sensitivity = 1};
}

void device_reset(Device *device) {
    device->mouse_steers = device->kind == DEVICE_KEYBOARD;
    device->customised = false;
    device->rebound = (ActionSet){0};
    for (Action action = 0; action < action_count(); action++) {
        bind_defaults(device, action);
    }
    for (int axis = 0; axis < MAX_AXES; axis++) {
        device->axis_settings[axis] = default_axis_settings(device->kind, axis);
    }
}

bool device_binding_is_guessed(const Device *device, Action action) {
    return device->kind == DEVICE_STICK && device->layout.axes == 3 &&
           is_twist_or_lever(action_info(action)->stick[0]) &&
           !action_set_has(device->rebound, action);
}

void device_update_guessed_bindings(Device *device) {
    for (Action action = 0; action < action_count(); action++) {
        if (device_binding_is_guessed(device, action)) {
            bind_defaults(device, action);
        }
    }
}

Key device_apply_invert(const Device *device, Key key) {
    bool inverted = key_is_axis(key) && device->axis_settings[key_axis(key)].invert;
    return inverted ? (Key)KEY_OF_AXIS(key_axis(key), key_axis_direction(key) ^ 1) : key;
}

static ActionSet actions_bound_to(const Device *device, Chord chord) {
    ActionSet actions = {0};
    for (Action action = 0; action < action_count(); action++) {
        const Chord *chords =
            chord & FIXED ? action_defaults(action, device->kind) : device->bindings[action];
        for (int i = 0; i < MAX_CHORDS; i++) {
            if (chords[i] == chord) {
                action_set_put(&actions, action, true);
            }
        }
    }
    return actions;
}

ActionSet device_fixed_actions(const Device *device, Key key) {
    return actions_bound_to(device, FIXED | (Chord)key);
}

ActionSet device_actions(const Device *device, Key key, bool shifted) {
    Chord plain = device_apply_invert(device, key);
    ActionSet bound = actions_bound_to(device, plain);
    ActionSet with_shift = shifted ? actions_bound_to(device, plain | SHIFTED) : (ActionSet){0};
    if (!action_set_is_empty(with_shift)) {
        // Shifted bindings replace the plain ones, but only in the game that has the shift action.
        const ActionTable *game = action_table(action_with(ACTION_SHIFT));
        for (Action action = 0; action < action_count(); action++) {
            bool keeps_plain = action_set_has(bound, action) && !action_is_in_game(action, game);
            action_set_put(&bound, action, keeps_plain || action_set_has(with_shift, action));
        }
    }
    // No binding may interfere with a fixed key in the menus, even in a file edited by hand.
    ActionSet fixed = device_fixed_actions(device, key);
    return action_set_is_empty(fixed)
               ? bound
               : action_set_union(fixed, action_set_without(bound, SCOPE_GLOBAL | SCOPE_MENUS));
}

float device_axis_amount(const Device *device, Key key, float position) {
    AxisSettings settings = device->axis_settings[key_axis(key)];
    AxisDirection direction = key_axis_direction(key);
    float along = direction == AXIS_PLUS || direction == AXIS_RISING ? position : -position;
    // A lever has a dead zone at both ends, so that a worn lever still closes and opens fully.
    float push = direction == AXIS_PLUS || direction == AXIS_MINUS
                     ? ramp(along, settings.dead_zone, 1)
                     : ramp(along, settings.dead_zone - 1, 1 - settings.dead_zone);
    // This curve reaches 1 at the end of the travel, whatever the sensitivity.
    return settings.sensitivity * push / (settings.sensitivity * push + (1 - push));
}

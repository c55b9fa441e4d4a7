#include "input/input.h"

#include <stdlib.h>

#include "base/maths.h"

static const double REPEAT_DELAY = 0.4; // seconds
static const double REPEAT_PERIOD = 0.09;
// The gap between these two keeps a jittery axis from pressing more than once.
static const float AXIS_PRESS_THRESHOLD = 0.5f;
static const float AXIS_RELEASE_THRESHOLD = 0.35f;
static const float AXIS_REST_TOLERANCE = 0.3f;

// The scopes whose actions have an effect now.
static ActionFlags active_scopes(const Input *input) {
    bool game_runs = input->mode == INPUT_GAMEPLAY || input_any_held(input, ACTION_RUNS_GAME);
    return SCOPE_GLOBAL | SCOPE_TOOL | (game_runs ? SCOPE_GAMEPLAY : SCOPE_MENUS);
}

// Marks the keyboard keys that are held for an action with any of these flags.
static void mark_used_keys(Input *input, ActionFlags flags) {
    KeyState *keys = input->devices[KEYBOARD_DEVICE].keys;
    for (Key key = KEY_NONE; key < KEYBOARD_KEYS; key++) {
        keys[key].used_by_action |= keys[key].down && action_set_any(keys[key].actions, flags);
    }
}

void input_begin_frame(Input *input) {
    input->press_count = 0;
    input->text.typed[0] = '\0';
    input->mouse_dx = input->mouse_dy = input->wheel = 0;
    input->pointer_moved = false;
    input->interruption = PAUSE_REASON_NONE;
    input->muted = input->mute_next_frame;
    input->mute_next_frame = false;
    mark_used_keys(input, active_scopes(input));
}

static void queue_press(Input *input, Press press) {
    if (input->press_count < INPUT_MAX_PRESSES) {
        input->presses[input->press_count++] = press;
    }
}

static bool axis_holds_menu_direction(const DeviceState *state) {
    for (Key key = KEY_FIRST_AXIS; key < KEY_COUNT; key++) {
        if (action_set_any(state->keys[key].actions, ACTION_DIRECTION)) {
            return true;
        }
    }
    return false;
}

static ActionSet triggered_actions(const Input *input, Press press) {
    if (press.device == KEYBOARD_DEVICE && text_input_uses_key(&input->text, press.key)) {
        return (ActionSet){0};
    }
    ActionSet actions = device_actions(device_at(press.device), press.key, press.shifted);
    if (input->mode == INPUT_GAMEPLAY) {
        action_set_put(&actions, action_named("back"), false);
    }
    // A stick that is pushed diagonally moves through a menu in one direction only.
    if (key_is_axis(press.key) && axis_holds_menu_direction(&input->devices[press.device])) {
        actions = action_set_without(actions, ACTION_DIRECTION);
    }
    return input->muted ? action_set_only(actions, ACTION_SHIFT) : actions;
}

// Whether the press triggers an active action that it would not trigger without the shift action.
static bool needs_shift(const Input *input, Press press) {
    ActionSet active = action_set_only(press.actions, active_scopes(input));
    ActionSet plain = device_actions(device_at(press.device), press.key, false);
    for (Action action = 0; action < action_count(); action++) {
        if (action_set_has(active, action) && !action_set_has(plain, action)) {
            return true;
        }
    }
    return false;
}

Modifiers input_modifiers(const Input *input) {
    const KeyState *keys = input->devices[KEYBOARD_DEVICE].keys;
    Modifiers held = 0;
    Modifiers unused = 0;
    for (Key key = KEY_NONE; key < KEYBOARD_KEYS; key++) {
        Modifiers modifier = keys[key].down ? device_registry()->key_modifiers[key] : 0;
        held |= modifier;
        unused |= keys[key].used_by_action ? 0 : modifier;
    }
    return held & MODIFIER_ALT ? unused & ~(Modifiers)MODIFIER_CONTROL : unused;
}

static void press_key(Input *input, int device, Key key) {
    Press press = {.device = device, .key = key, .shifted = input_any_held(input, ACTION_SHIFT)};
    press.actions = triggered_actions(input, press);
    if (needs_shift(input, press)) {
        mark_used_keys(input, ACTION_SHIFT);
    }
    press.modifiers = input_modifiers(input);

    KeyState *state = &input->devices[device].keys[key];
    bool leaves_menu =
        input->mode == INPUT_MENUS && action_set_any(press.actions, ACTION_LEAVES_MENU);
    state->down = true;
    state->actions =
        action_set_without(press.actions, leaves_menu ? SCOPE_GAMEPLAY | SCOPE_TOOL : 0);
    mark_used_keys(input, active_scopes(input));

    if (key_is_axis(key)) {
        // Each move of an axis presses several of its directions. Report only the bound ones.
        if (action_set_is_empty(state->actions)) {
            return;
        }
        press.actions = action_set_without(press.actions, ACTION_ANALOG);
    }
    queue_press(input, press);
    device_registry()->last_used = device;
    input->repeating = press;
    input->repeating.actions = action_set_only(press.actions, ACTION_REPEATS);
    input->next_repeat = 0;
}

void input_device_key(Input *input, int device, Key key, bool down) {
    KeyState *state = &input->devices[device].keys[key];
    if (!down) {
        *state = (KeyState){.seen_at_rest = state->seen_at_rest};
    } else if (!state->down) {
        press_key(input, device, key);
    }
}

void input_set_already_down(Input *input, int device, Key key) {
    input->devices[device].keys[key].down = true;
}

void input_key(Input *input, int key, bool down) {
    if (key > KEY_NONE && key < KEY_FIRST_BUTTON) {
        input_device_key(input, KEYBOARD_DEVICE, (Key)key, down);
    }
}

void input_wheel(Input *input, int notches) {
    input->wheel += notches;
    Key key = notches > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN;
    for (int i = 0; i < mini(abs(notches), INPUT_MAX_PRESSES); i++) {
        input_key(input, key, true);
        input_key(input, key, false);
    }
}

void input_device_axis(Input *input, int device, int axis, float position) {
    static const float REST_POSITIONS[AXIS_DIRECTIONS] = {[AXIS_RISING] = -1, [AXIS_FALLING] = 1};
    input->devices[device].axes[axis] = position;
    input->devices[device].axis_reported[axis] = true;
    for (AxisDirection direction = 0; direction < AXIS_DIRECTIONS; direction++) {
        Key key = KEY_OF_AXIS(axis, direction);
        KeyState *state = &input->devices[device].keys[key];
        state->seen_at_rest |= fabsf(position - REST_POSITIONS[direction]) < AXIS_REST_TOLERANCE;
        float threshold = state->down ? AXIS_RELEASE_THRESHOLD : AXIS_PRESS_THRESHOLD;
        bool is_pushed = device_axis_amount(device_at(device), key, position) > threshold;
        input_device_key(input, device, key, state->seen_at_rest && is_pushed);
    }
}

void input_unplug(Input *input, int device) {
    input->devices[device] = (DeviceState){0};
    input->interruption = PAUSE_REASON_CONTROLLER;
    devices_disconnect(device);
}

void input_end_frame(Input *input, double now) {
    Press *press = &input->repeating;
    if (!input->devices[press->device].keys[press->key].down || input->mode == INPUT_GAMEPLAY ||
        input->muted) {
        press->actions = (ActionSet){0};
    }
    if (input->next_repeat == 0) {
        input->next_repeat = now + REPEAT_DELAY;
    } else if (!action_set_is_empty(press->actions) && now >= input->next_repeat) {
        input->next_repeat = now + REPEAT_PERIOD;
        queue_press(input, *press);
    }
}

void input_discard_presses(Input *input) {
    for (const Press *press = input->presses; press < input->presses + input->press_count;
         press++) {
        input->devices[press->device].keys[press->key].actions = (ActionSet){0};
    }
    input->press_count = 0;
    input->repeating.actions = (ActionSet){0};
}

ActionSet input_held_actions(const Input *input) {
    ActionSet held = {0};
    for (int device = 0; device < device_registry()->count; device++) {
        for (Key key = KEY_NONE; key < KEY_COUNT; key++) {
            const KeyState *state = &input->devices[device].keys[key];
            if (state->down) {
                ActionFlags excluded = key_is_axis(key) ? ACTION_ANALOG : 0;
                held = action_set_union(held, action_set_without(state->actions, excluded));
            }
        }
    }
    return held;
}

bool input_held(const Input *input, const char *action) {
    return action_set_has(input_held_actions(input), action_named(action));
}

bool input_any_held(const Input *input, ActionFlags flags) {
    return action_set_any(input_held_actions(input), flags);
}

bool input_pressed(const Input *input, const char *action) {
    Action wanted = action_named(action);
    for (int i = 0; i < input->press_count; i++) {
        if (action_set_has(input->presses[i].actions, wanted)) {
            return true;
        }
    }
    return false;
}

// The amount from one direction of one axis; 0 if the shift action gives it another meaning now.
static float key_amount(const Input *input, int index, Key key, Action action) {
    const Device *device = device_at(index);
    const KeyState *state = &input->devices[index].keys[key];
    ActionSet actions = action_set_is_empty(state->actions)
                            ? device_actions(device, key, input_any_held(input, ACTION_SHIFT))
                            : state->actions;
    return state->seen_at_rest && action_set_has(actions, action)
               ? device_axis_amount(device, key, input->devices[index].axes[key_axis(key)])
               : 0;
}

float input_axis_amount(const Input *input, Action action) {
    float amount = 0;
    for (int index = 0; index < device_registry()->count; index++) {
        const Device *device = device_at(index);
        for (int i = 0; i < MAX_CHORDS; i++) {
            Key key = device_apply_invert(device, chord_key(device->bindings[action][i]));
            amount = maxf(amount, key_is_axis(key) ? key_amount(input, index, key, action) : 0);
        }
    }
    return amount;
}

bool input_lever(const Input *input, int device, Action action, float *position) {
    const Device *owner = device_at(device);
    const DeviceState *state = &input->devices[device];
    Key key = device_apply_invert(owner, chord_key(owner->bindings[action][0]));
    if (!key_is_axis(key) || !state->axis_reported[key_axis(key)]) {
        return false;
    }
    *position = device_axis_amount(owner, key, state->axes[key_axis(key)]);
    return true;
}

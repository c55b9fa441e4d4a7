#include "input/input.h"

#include <stdlib.h>

#include "base/maths.h"

static const double REPEAT_DELAY = 0.4;
static const double REPEAT_PERIOD = 0.09;
// These differ, so that a trembling axis is pressed only once.
static const float PRESSES_AT = 0.5f;
static const float RELEASES_AT = 0.35f;
static const float RESTS_WITHIN = 0.3f;

#define WAYS_OUT_OF_A_MENU ACTIONS_BETWEEN(ACTION_ACCEPT, ACTION_CLICK)

// The actions that have an effect now. Stepping or fast-forwarding a paused flight flies the ship.
static ActionSet effective_actions(const Input *input) {
    bool is_flying = input->mode == INPUT_FLIGHT || input_held(input, ACTION_STEP) ||
                     input_held(input, ACTION_FAST_FORWARD);
    return is_flying ? ~MENU_ACTIONS : ~(FLIGHT_ACTIONS | DRIVING_ACTIONS);
}

static void mark_acting_keys(Input *input, ActionSet actions) {
    KeyState *keys = input->devices[KEYBOARD_DEVICE].keys;
    for (Key key = KEY_NONE; key < KEY_MOUSE_LEFT; key++) {
        keys[key].has_acted |= (keys[key].asks & actions) != 0;
    }
}

void input_begin_frame(Input *input) {
    input->press_count = 0;
    input->text.typed[0] = '\0';
    input->mouse_dx = input->mouse_dy = input->wheel = 0;
    input->pointer_moved = false;
    input->interruption = INTERRUPTION_NONE;
    input->muted = input->mute_next_frame;
    input->mute_next_frame = false;
    mark_acting_keys(input, effective_actions(input));
}

static void add_press(Input *input, Press press) {
    if (input->press_count < INPUT_MAX_PRESSES) {
        input->presses[input->press_count++] = press;
    }
}

static bool axis_asks_direction(const DeviceState *state) {
    for (Key key = KEY_FIRST_AXIS; key < KEY_COUNT; key++) {
        if (state->keys[key].asks & MENU_DIRECTIONS) {
            return true;
        }
    }
    return false;
}

static ActionSet meaning_now(const Input *input, Press press) {
    ActionSet actions = device_meaning(device_at(press.device), press.key, press.shifted);
    if (input->mode == INPUT_FLIGHT) {
        actions &= ~ACTION_BIT(ACTION_BACK);
    }
    // A stick pushed at a slant moves through a menu in only one direction.
    if (key_is_axis(press.key) && axis_asks_direction(&input->devices[press.device])) {
        actions &= ~MENU_DIRECTIONS;
    }
    if (press.device == KEYBOARD_DEVICE && text_input_uses_key(&input->text, press.key)) {
        return 0;
    }
    return input->muted ? actions & ACTION_BIT(ACTION_SHIFT) : actions;
}

Modifiers input_modifiers(const Input *input) {
    const KeyState *keys = input->devices[KEYBOARD_DEVICE].keys;
    const DeviceRegistry *registry = device_registry();
    Modifiers held = 0;
    Modifiers spare = 0;
    for (Key key = KEY_NONE; key < KEY_MOUSE_LEFT; key++) {
        held |= keys[key].down ? registry->key_modifiers[key] : 0;
        spare |= keys[key].down && !keys[key].has_acted ? registry->key_modifiers[key] : 0;
    }
    return held & MODIFIER_ALT ? spare & ~(Modifiers)MODIFIER_CONTROL : spare;
}

static void press_key(Input *input, int device, Key key) {
    Press press = {.device = device, .key = key, .shifted = input_held(input, ACTION_SHIFT)};
    press.actions = meaning_now(input, press);
    ActionSet second_layer = press.actions & ~device_meaning(device_at(device), key, false);
    if (second_layer & effective_actions(input)) {
        mark_acting_keys(input, ACTION_BIT(ACTION_SHIFT));
    }
    press.modifiers = input_modifiers(input);
    bool spent = input->mode == INPUT_MENUS && (press.actions & WAYS_OUT_OF_A_MENU);
    input->devices[device].keys[key].asks = press.actions & ~(spent ? PLAY_ACTIONS : 0);
    if (key_is_axis(key)) {
        press.actions &= ~GRADED_ACTIONS;
    }
    // Each move of an axis presses several ways of it, and those that mean nothing are no news.
    if (key_is_axis(key) && !input->devices[device].keys[key].asks) {
        return;
    }
    add_press(input, press);
    device_registry()->last_used = device;
    input->repeating = press;
    input->repeating.actions &= REPEATING_ACTIONS;
    input->next_repeat = 0;
}

void input_device_key(Input *input, int device, Key key, bool down) {
    KeyState *state = &input->devices[device].keys[key];
    if (down && !state->down) {
        press_key(input, device, key);
        mark_acting_keys(input, effective_actions(input));
    } else if (!down) {
        state->asks = 0;
        state->has_acted = false;
    }
    state->down = down;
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
    DeviceState *state = &input->devices[device];
    state->axes[axis] = position;
    state->reported[axis] = true;
    for (AxisDirection direction = 0; direction < AXIS_DIRECTIONS; direction++) {
        Key key = KEY_OF_AXIS(axis, direction);
        KeyState *key_state = &state->keys[key];
        key_state->rested |= fabsf(position - device_resting_position(key)) < RESTS_WITHIN;
        float pressure = key_state->rested ? device_pressure(device_at(device), key, position) : 0;
        input_device_key(input, device, key,
                         pressure > (key_state->down ? RELEASES_AT : PRESSES_AT));
    }
}

void input_unplug(Input *input, int device) {
    input->devices[device] = (DeviceState){0};
    input->interruption = INTERRUPTION_CONTROLLER;
    devices_disconnect(device);
}

void input_end_frame(Input *input, double now) {
    Press *press = &input->repeating;
    if (!input->devices[press->device].keys[press->key].down || input->mode == INPUT_FLIGHT ||
        input->muted) {
        press->actions = 0;
    }
    if (input->next_repeat == 0) {
        input->next_repeat = now + REPEAT_DELAY;
    } else if (press->actions && now >= input->next_repeat) {
        input->next_repeat = now + REPEAT_PERIOD;
        add_press(input, *press);
    }
}

bool input_held(const Input *input, Action action) {
    Key end = ACTION_BIT(action) & GRADED_ACTIONS ? KEY_FIRST_AXIS : KEY_COUNT;
    for (int device = 0; device < device_registry()->count; device++) {
        for (Key key = KEY_NONE; key < end; key++) {
            if (input->devices[device].keys[key].asks & ACTION_BIT(action)) {
                return true;
            }
        }
    }
    return false;
}

bool input_pressed(const Input *input, Action action) {
    for (int i = 0; i < input->press_count; i++) {
        if (input->presses[i].actions & ACTION_BIT(action)) {
            return true;
        }
    }
    return false;
}

static float pressure_toward(const Input *input, int index, Key key, Action action) {
    const Device *device = device_at(index);
    const DeviceState *state = &input->devices[index];
    KeyState key_state = state->keys[key];
    ActionSet asks = key_state.down && key_state.asks
                         ? key_state.asks
                         : device_meaning(device, key, input_held(input, ACTION_SHIFT));
    return key_state.rested && (asks & ACTION_BIT(action))
               ? device_pressure(device, key, state->axes[key_axis(key)])
               : 0;
}

float input_pressure(const Input *input, Action action) {
    float most = 0;
    for (int index = 0; index < device_registry()->count; index++) {
        const Device *device = device_at(index);
        for (int i = 0; i < MAX_CHORDS; i++) {
            Key key = device_real_key(device, chord_key(device->bindings[action][i]));
            most = maxf(most, key_is_axis(key) ? pressure_toward(input, index, key, action) : 0);
        }
    }
    return most;
}

bool input_lever(const Input *input, int device, float *setting) {
    const Device *owner = device_at(device);
    const DeviceState *state = &input->devices[device];
    Key key = device_real_key(owner, chord_key(owner->bindings[ACTION_THROTTLE][0]));
    if (!key_is_axis(key) || !state->reported[key_axis(key)]) {
        return false;
    }
    *setting = device_pressure(owner, key, state->axes[key_axis(key)]);
    return true;
}

#include "input/device.h"

#include "base/maths.h"
#include "input/default_bindings.h"

Key device_real_key(const Device *device, Key key) {
    bool inverted = key_is_axis(key) && device->axis_settings[key_axis(key)].invert;
    return inverted ? (Key)KEY_OF_AXIS(key_axis(key), key_axis_direction(key) ^ 1) : key;
}

static ActionSet actions_on(const Bindings bindings, Chord chord) {
    ActionSet actions = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (int i = 0; i < MAX_CHORDS; i++) {
            actions |= bindings[action][i] == chord ? ACTION_BIT(action) : 0;
        }
    }
    return actions;
}

ActionSet device_fixed_actions(const Device *device, Key key) {
    return actions_on(FIXED_BINDINGS[device->kind], key);
}

ActionSet device_meaning(const Device *device, Key key, bool shifted) {
    Chord plain = device_real_key(device, key);
    ActionSet second = shifted ? actions_on(device->bindings, plain | SHIFTED) : 0;
    // The shift is for flight, and takes nothing from the road.
    ActionSet bound =
        second | (actions_on(device->bindings, plain) & (second ? ROAD_ACTIONS : ~(ActionSet)0));
    ActionSet fixed = device_fixed_actions(device, key);
    // Nothing may get in the way of a fixed key in the menus, even in a file edited by hand.
    return fixed ? fixed | (bound & PLAY_ACTIONS) : bound;
}

float device_resting_position(Key key) {
    static const float RESTS[AXIS_DIRECTIONS] = {[AXIS_RISING] = -1, [AXIS_FALLING] = 1};
    return RESTS[key_axis_direction(key)];
}

float device_pressure(const Device *device, Key key, float position) {
    AxisSettings settings = device->axis_settings[key_axis(key)];
    AxisDirection direction = key_axis_direction(key);
    float along = direction == AXIS_PLUS || direction == AXIS_RISING ? position : -position;
    // A lever has slack at both ends, so that a worn one still shuts and opens fully.
    float push = direction == AXIS_PLUS || direction == AXIS_MINUS
                     ? ramp(along, settings.dead_zone, 1)
                     : ramp(along, settings.dead_zone - 1, 1 - settings.dead_zone);
    // At any sensitivity, the end of the travel gives all there is.
    return settings.sensitivity * push / (settings.sensitivity * push + (1 - push));
}

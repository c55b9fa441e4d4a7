#include "input/default_bindings.h"

#include <string.h>

#include "base/maths.h"

#define BUTTON(number) KEY_OF_BUTTON((number)-1) // as printed on a stick
#define HAT(direction) KEY_OF_HAT(0, HAT_##direction)
#define AXIS(axis, direction) KEY_OF_AXIS(axis, AXIS_##direction)

enum { STICK_X, STICK_Y, THIRD_AXIS };

const Bindings FIXED_BINDINGS[DEVICE_KIND_COUNT] = {
    [DEVICE_KEYBOARD] =
        {
            [ACTION_PAUSE] = {KEY_ESCAPE},
            [ACTION_MENU_UP] = {KEY_UP},
            [ACTION_MENU_DOWN] = {KEY_DOWN},
            [ACTION_MENU_LEFT] = {KEY_LEFT},
            [ACTION_MENU_RIGHT] = {KEY_RIGHT},
            [ACTION_ACCEPT] = {KEY_ENTER},
            [ACTION_BACK] = {KEY_ESCAPE, KEY_MOUSE_RIGHT},
            [ACTION_CLICK] = {KEY_MOUSE_LEFT},
            [ACTION_SCROLL_UP] = {KEY_WHEEL_UP},
            [ACTION_SCROLL_DOWN] = {KEY_WHEEL_DOWN},
        },
    [DEVICE_GAMEPAD] =
        {
            [ACTION_PAUSE] = {GAMEPAD_START},
            [ACTION_MENU_UP] = {GAMEPAD_UP, AXIS(LEFT_Y, MINUS)},
            [ACTION_MENU_DOWN] = {GAMEPAD_DOWN, AXIS(LEFT_Y, PLUS)},
            [ACTION_MENU_LEFT] = {GAMEPAD_LEFT, AXIS(LEFT_X, MINUS)},
            [ACTION_MENU_RIGHT] = {GAMEPAD_RIGHT, AXIS(LEFT_X, PLUS)},
            [ACTION_ACCEPT] = {GAMEPAD_A},
            [ACTION_BACK] = {GAMEPAD_B},
        },
    [DEVICE_STICK] =
        {
            [ACTION_MENU_UP] = {HAT(UP), AXIS(STICK_Y, MINUS)},
            [ACTION_MENU_DOWN] = {HAT(DOWN), AXIS(STICK_Y, PLUS)},
            [ACTION_MENU_LEFT] = {HAT(LEFT), AXIS(STICK_X, MINUS)},
            [ACTION_MENU_RIGHT] = {HAT(RIGHT), AXIS(STICK_X, PLUS)},
            [ACTION_ACCEPT] = {BUTTON(1)},
            [ACTION_BACK] = {BUTTON(2)},
        },
};

static const Bindings KEYBOARD = {
    [ACTION_NOSE_UP] = {KEY_UP},
    [ACTION_NOSE_DOWN] = {KEY_DOWN},
    [ACTION_NOSE_LEFT] = {KEY_LEFT},
    [ACTION_NOSE_RIGHT] = {KEY_RIGHT},
    [ACTION_ROLL_LEFT] = {KEY_A},
    [ACTION_ROLL_RIGHT] = {KEY_D},
    [ACTION_FASTER] = {KEY_W, KEY_WHEEL_UP},
    [ACTION_SLOWER] = {KEY_S, KEY_WHEEL_DOWN},
    [ACTION_BURNER] = {KEY_TAB, KEY_LEFT_SHIFT, KEY_MOUSE_RIGHT},
    [ACTION_FIRE] = {KEY_SPACE, KEY_MOUSE_LEFT},
    [ACTION_DRIVE] = {KEY_J},
    [ACTION_CENTRE_STICK] = {KEY_MOUSE_MIDDLE},
    [ACTION_MISSILES] = {KEY_F},
    [ACTION_MATCH_SPEED] = {KEY_M},
    [ACTION_LOOK_LEFT] = {KEY_Q},
    [ACTION_LOOK_RIGHT] = {KEY_E},
    [ACTION_LOOK_BACK] = {KEY_V},
    [ACTION_TARGET_NEAREST] = {KEY_R},
    [ACTION_TARGET_NEXT] = {KEY_T},
    [ACTION_TARGET_AHEAD] = {KEY_Y},
    [ACTION_TARGET_ATTACKER] = {KEY_G},
    [ACTION_TARGET_PART] = {KEY_H},
    [ACTION_NEXT_OBJECTIVE] = {KEY_N},
    [ACTION_POWER_GUNS] = {KEY_Z},
    [ACTION_POWER_SHIELDS] = {KEY_X},
    [ACTION_POWER_ENGINES] = {KEY_C},
    [ACTION_WING_FORM_UP] = {KEY_1},
    [ACTION_WING_BREAK] = {KEY_2},
    [ACTION_WING_ATTACK] = {KEY_3},
    [ACTION_WING_COVER] = {KEY_4},
    [ACTION_WING_HOME] = {KEY_5},
    [ACTION_STEER_LEFT] = {KEY_LEFT, KEY_A},
    [ACTION_STEER_RIGHT] = {KEY_RIGHT, KEY_D},
    [ACTION_ACCELERATE] = {KEY_UP, KEY_W},
    [ACTION_BRAKE] = {KEY_DOWN, KEY_S},
    [ACTION_JUMP] = {KEY_SPACE},
    [ACTION_RESTART] = {KEY_R, KEY_BACKSPACE},
    [ACTION_NEXT_BRUSH] = {KEY_E},
    [ACTION_PREVIOUS_BRUSH] = {KEY_Q},
    [ACTION_NEXT_HEIGHT] = {KEY_R},
    [ACTION_ERASE] = {KEY_X, KEY_DELETE},
    [ACTION_PAUSE] = {KEY_P},
    [ACTION_HELP] = {KEY_F1},
    [ACTION_RELOAD] = {KEY_F5},
    [ACTION_FULL_SCREEN] = {KEY_F11},
    [ACTION_SCREENSHOT] = {KEY_F12},
    [ACTION_OVERLAY] = {KEY_F2},
    [ACTION_AUTOPILOT] = {KEY_F3},
    [ACTION_CONSOLE] = {KEY_F4, KEY_GRAVE},
    [ACTION_HOLD] = {KEY_F6},
    [ACTION_STEP] = {KEY_F7},
    [ACTION_FAST_FORWARD] = {KEY_F8},
    [ACTION_MENU_UP] = {KEY_W},
    [ACTION_MENU_DOWN] = {KEY_S},
    [ACTION_MENU_LEFT] = {KEY_A},
    [ACTION_MENU_RIGHT] = {KEY_D},
    [ACTION_ACCEPT] = {KEY_PAD_ENTER, KEY_SPACE},
};

static const Bindings GAMEPAD = {
    [ACTION_NOSE_UP] = {AXIS(LEFT_Y, PLUS)},
    [ACTION_NOSE_DOWN] = {AXIS(LEFT_Y, MINUS)},
    [ACTION_NOSE_LEFT] = {AXIS(LEFT_X, MINUS)},
    [ACTION_NOSE_RIGHT] = {AXIS(LEFT_X, PLUS)},
    [ACTION_ROLL_LEFT] = {AXIS(RIGHT_X, MINUS)},
    [ACTION_ROLL_RIGHT] = {AXIS(RIGHT_X, PLUS)},
    [ACTION_FASTER] = {AXIS(RIGHT_Y, MINUS)},
    [ACTION_SLOWER] = {AXIS(RIGHT_Y, PLUS)},
    [ACTION_SHIFT] = {GAMEPAD_LEFT_BUMPER},
    [ACTION_BURNER] = {AXIS(LEFT_TRIGGER, RISING)},
    [ACTION_FIRE] = {AXIS(RIGHT_TRIGGER, RISING)},
    [ACTION_DRIVE] = {GAMEPAD_Y},
    [ACTION_MISSILES] = {GAMEPAD_B},
    [ACTION_MATCH_SPEED] = {GAMEPAD_X},
    [ACTION_LOOK_LEFT] = {SHIFTED | AXIS(RIGHT_X, MINUS)},
    [ACTION_LOOK_RIGHT] = {SHIFTED | AXIS(RIGHT_X, PLUS)},
    [ACTION_LOOK_BACK] = {GAMEPAD_RIGHT_STICK, SHIFTED | AXIS(RIGHT_Y, PLUS)},
    [ACTION_TARGET_NEAREST] = {GAMEPAD_A},
    [ACTION_TARGET_NEXT] = {GAMEPAD_RIGHT_BUMPER},
    [ACTION_TARGET_AHEAD] = {GAMEPAD_UP},
    [ACTION_TARGET_ATTACKER] = {GAMEPAD_LEFT},
    [ACTION_TARGET_PART] = {GAMEPAD_RIGHT},
    [ACTION_NEXT_OBJECTIVE] = {GAMEPAD_DOWN},
    [ACTION_POWER_GUNS] = {SHIFTED | GAMEPAD_LEFT},
    [ACTION_POWER_SHIELDS] = {SHIFTED | GAMEPAD_UP},
    [ACTION_POWER_ENGINES] = {SHIFTED | GAMEPAD_RIGHT},
    [ACTION_WING_FORM_UP] = {SHIFTED | GAMEPAD_X},
    [ACTION_WING_BREAK] = {SHIFTED | GAMEPAD_B},
    [ACTION_WING_ATTACK] = {SHIFTED | GAMEPAD_A},
    [ACTION_WING_COVER] = {SHIFTED | GAMEPAD_Y},
    [ACTION_WING_HOME] = {SHIFTED | GAMEPAD_DOWN},
    [ACTION_STEER_LEFT] = {AXIS(LEFT_X, MINUS), GAMEPAD_LEFT},
    [ACTION_STEER_RIGHT] = {AXIS(LEFT_X, PLUS), GAMEPAD_RIGHT},
    [ACTION_ACCELERATE] = {AXIS(RIGHT_TRIGGER, RISING), GAMEPAD_UP},
    [ACTION_BRAKE] = {AXIS(LEFT_TRIGGER, RISING), GAMEPAD_DOWN},
    [ACTION_JUMP] = {GAMEPAD_A},
    [ACTION_RESTART] = {GAMEPAD_Y},
    [ACTION_NEXT_BRUSH] = {GAMEPAD_RIGHT_BUMPER},
    [ACTION_PREVIOUS_BRUSH] = {GAMEPAD_LEFT_BUMPER},
    [ACTION_NEXT_HEIGHT] = {GAMEPAD_Y},
    [ACTION_ERASE] = {GAMEPAD_X},
    [ACTION_HELP] = {GAMEPAD_BACK},
};

// The twist and the lever are added according to its shape.
static const Bindings STICK = {
    [ACTION_NOSE_UP] = {AXIS(STICK_Y, PLUS)},
    [ACTION_NOSE_DOWN] = {AXIS(STICK_Y, MINUS)},
    [ACTION_NOSE_LEFT] = {AXIS(STICK_X, MINUS)},
    [ACTION_NOSE_RIGHT] = {AXIS(STICK_X, PLUS)},
    [ACTION_FIRE] = {BUTTON(1)},
    [ACTION_MISSILES] = {BUTTON(2)},
    [ACTION_TARGET_NEAREST] = {BUTTON(3)},
    [ACTION_BURNER] = {BUTTON(4)},
    [ACTION_TARGET_NEXT] = {BUTTON(5)},
    [ACTION_DRIVE] = {BUTTON(6)},
    [ACTION_SHIFT] = {BUTTON(7)},
    [ACTION_PAUSE] = {BUTTON(8)},
    [ACTION_MATCH_SPEED] = {BUTTON(9)},
    [ACTION_TARGET_ATTACKER] = {BUTTON(10)},
    [ACTION_TARGET_PART] = {BUTTON(11)},
    [ACTION_NEXT_OBJECTIVE] = {BUTTON(12)},
    [ACTION_TARGET_AHEAD] = {HAT(UP)},
    [ACTION_LOOK_LEFT] = {HAT(LEFT)},
    [ACTION_LOOK_RIGHT] = {HAT(RIGHT)},
    [ACTION_LOOK_BACK] = {HAT(DOWN)},
    [ACTION_POWER_GUNS] = {SHIFTED | HAT(LEFT)},
    [ACTION_POWER_SHIELDS] = {SHIFTED | HAT(UP)},
    [ACTION_POWER_ENGINES] = {SHIFTED | HAT(RIGHT)},
    [ACTION_WING_FORM_UP] = {SHIFTED | BUTTON(2)},
    [ACTION_WING_BREAK] = {SHIFTED | BUTTON(3)},
    [ACTION_WING_ATTACK] = {SHIFTED | BUTTON(5)},
    [ACTION_WING_COVER] = {SHIFTED | BUTTON(6)},
    [ACTION_WING_HOME] = {SHIFTED | HAT(DOWN)},
    [ACTION_STEER_LEFT] = {AXIS(STICK_X, MINUS)},
    [ACTION_STEER_RIGHT] = {AXIS(STICK_X, PLUS)},
    [ACTION_ACCELERATE] = {AXIS(STICK_Y, MINUS)},
    [ACTION_BRAKE] = {AXIS(STICK_Y, PLUS)},
    [ACTION_JUMP] = {BUTTON(1)},
    [ACTION_RESTART] = {BUTTON(3)},
    [ACTION_NEXT_HEIGHT] = {BUTTON(3)},
    [ACTION_ERASE] = {BUTTON(4)},
    [ACTION_PREVIOUS_BRUSH] = {BUTTON(5)},
    [ACTION_NEXT_BRUSH] = {BUTTON(6)},
};

static const Bindings THROTTLE = {
    [ACTION_BURNER] = {BUTTON(1)},         [ACTION_MATCH_SPEED] = {BUTTON(2)},
    [ACTION_DRIVE] = {BUTTON(3)},          [ACTION_POWER_GUNS] = {HAT(LEFT)},
    [ACTION_POWER_SHIELDS] = {HAT(UP)},    [ACTION_POWER_ENGINES] = {HAT(RIGHT)},
    [ACTION_NEXT_OBJECTIVE] = {HAT(DOWN)},
};

static const Bindings NOTHING = {{KEY_NONE}};

ActionSet defaults_guessed_actions(const Device *device) {
    ActionSet actions =
        ACTION_BIT(ACTION_THROTTLE) | ACTIONS_BETWEEN(ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT);
    return device->kind == DEVICE_STICK && device->layout.axes == 3 ? actions & ~device->rebound
                                                                    : 0;
}

static bool player_has_bound_third_axis(const Device *device) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        bool counts = ACTION_BIT(action) & device->rebound & ~ROAD_ACTIONS;
        for (int i = 0; i < MAX_CHORDS && counts; i++) {
            Key key = chord_key(device->bindings[action][i]);
            if (key_is_axis(key) && key_axis(key) == THIRD_AXIS) {
                return true;
            }
        }
    }
    return false;
}

void defaults_guess_third_axis(Device *device) {
    Chord guesses[ACTION_COUNT] = {KEY_NONE};
    bool is_free = !player_has_bound_third_axis(device);
    if (is_free && !device->beside_throttle) {
        guesses[ACTION_THROTTLE] = AXIS(THIRD_AXIS, FALLING);
    } else if (is_free && !(device->layout.off_centre >> THIRD_AXIS & 1)) { // a twist springs back
        guesses[ACTION_ROLL_LEFT] = AXIS(THIRD_AXIS, MINUS);
        guesses[ACTION_ROLL_RIGHT] = AXIS(THIRD_AXIS, PLUS);
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (defaults_guessed_actions(device) & ACTION_BIT(action)) {
            device->bindings[action][0] = guesses[action];
        }
    }
}

// Nothing says what an axis is for. These are the usual places, by how many a stick has.
static void bind_twist_and_lever(Device *device) {
    static const struct { int twist, lever; } PLACES[] = {{2, 3}, {3, 2}, {5, 2}};
    if (device->layout.axes < 4) {
        defaults_guess_third_axis(device);
        return;
    }
    int row = mini(device->layout.axes - 4, COUNT_OF(PLACES) - 1);
    int twist = PLACES[row].twist;
    int lever = PLACES[row].lever;
    // A twist springs back to its middle, and a lever stays where it was left.
    uint32_t off_centre = device->layout.off_centre;
    if ((off_centre >> twist & 1) && !(off_centre >> lever & 1)) {
        twist = PLACES[row].lever;
        lever = PLACES[row].twist;
    }
    device->bindings[ACTION_THROTTLE][0] = AXIS(lever, FALLING);
    device->bindings[ACTION_ROLL_LEFT][0] = AXIS(twist, MINUS);
    device->bindings[ACTION_ROLL_RIGHT][0] = AXIS(twist, PLUS);
}

// The lever is a throttle unit's first axis, unless a sprung thumb stick comes before it.
static void bind_lever(Device *device) {
    DeviceLayout layout = device->layout;
    int lever = layout.axes < 3 || (layout.off_centre & 1) ? 0 : 2;
    device->bindings[ACTION_THROTTLE][0] = layout.axes > 0 ? AXIS(lever, FALLING) : KEY_NONE;
}

static bool has_key(DeviceLayout layout, Key key) {
    if (key_is_axis(key)) {
        return key_axis(key) < layout.axes;
    }
    return (int)key <
           (key >= KEY_FIRST_HAT ? KEY_OF_HAT(layout.hats, 0) : KEY_OF_BUTTON(layout.buttons));
}

// So that the game never names a button that is not there.
static void drop_missing_keys(Device *device) {
    bool can_shift = has_key(device->layout, chord_key(device->bindings[ACTION_SHIFT][0]));
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Chord chord = device->bindings[action][0];
        if (!has_key(device->layout, chord_key(chord)) || ((chord & SHIFTED) && !can_shift)) {
            device->bindings[action][0] = KEY_NONE;
        }
    }
}

static AxisSettings usual_tuning(DeviceKind kind, int axis) {
    // The right stick is slack, so that rolling leaves the throttle alone.
    static const AxisSettings GAMEPADS[GAMEPAD_AXES] = {
        [LEFT_X] = {false, 0.15f, 0.6f},   [LEFT_Y] = {false, 0.15f, 0.6f},
        [RIGHT_X] = {false, 0.25f, 1},     [RIGHT_Y] = {false, 0.35f, 1},
        [LEFT_TRIGGER] = {false, 0.1f, 2}, [RIGHT_TRIGGER] = {false, 0.1f, 2}};
    if (kind == DEVICE_GAMEPAD && axis < GAMEPAD_AXES) {
        return GAMEPADS[axis];
    }
    return (AxisSettings){.dead_zone = kind == DEVICE_KEYBOARD ? 0.06f : 0.08f, .sensitivity = 1};
}

void defaults_apply(Device *device) {
    static const Bindings *const USUAL[DEVICE_KIND_COUNT] = {&KEYBOARD, &GAMEPAD, &STICK, &THROTTLE,
                                                             &NOTHING};
    memcpy(device->bindings, USUAL[device->kind], sizeof(Bindings));
    for (int axis = 0; axis < MAX_AXES; axis++) {
        device->axis_settings[axis] = usual_tuning(device->kind, axis);
    }
    device->mouse_steers = device->kind == DEVICE_KEYBOARD;
    device->customised = false;
    device->rebound = 0;
    if (device->kind == DEVICE_STICK) {
        bind_twist_and_lever(device);
        drop_missing_keys(device);
    } else if (device->kind == DEVICE_THROTTLE) {
        bind_lever(device);
        drop_missing_keys(device);
    }
}

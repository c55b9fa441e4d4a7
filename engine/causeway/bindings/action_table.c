#include "causeway/bindings/action_table.h"

#include "base/maths.h"

static const ActionGroup DRIVING = {"DRIVING", "road", SCOPE_GAMEPLAY};
static const ActionGroup EDITOR = {"ROAD EDITOR", "editor", SCOPE_TOOL};

// The screens and the manual list the rows in this order. ActionInfo describes the fields.
// clang-format off
static const ActionInfo ROWS[] = {
    {"steer_left", &DRIVING, .caption_key = "controls.steer_left",
     .flags = ACTION_ANALOG | ACTION_HELD, .axis = "Steering", .keyboard = {KEY_LEFT, KEY_A},
     .gamepad = {AXIS(LEFT_X, MINUS), GAMEPAD_LEFT}, .stick = {AXIS(STICK_X, MINUS)}},
    {"steer_right", &DRIVING, .caption_key = "controls.steer_right",
     .flags = ACTION_ANALOG | ACTION_HELD, .axis = "Steering", .keyboard = {KEY_RIGHT, KEY_D},
     .gamepad = {AXIS(LEFT_X, PLUS), GAMEPAD_RIGHT}, .stick = {AXIS(STICK_X, PLUS)}},
    {"accelerate", &DRIVING, .caption_key = "controls.accelerate",
     .flags = ACTION_HELD, .axis = "Speed", .keyboard = {KEY_UP, KEY_W},
     .gamepad = {AXIS(RIGHT_TRIGGER, RISING), GAMEPAD_UP}, .stick = {AXIS(STICK_Y, MINUS)}},
    {"brake", &DRIVING, .caption_key = "controls.brake",
     .flags = ACTION_HELD, .axis = "Speed", .keyboard = {KEY_DOWN, KEY_S},
     .gamepad = {AXIS(LEFT_TRIGGER, RISING), GAMEPAD_DOWN}, .stick = {AXIS(STICK_Y, PLUS)}},
    {"jump", &DRIVING, .caption_key = "controls.jump",
     .keyboard = {KEY_SPACE}, .gamepad = {GAMEPAD_A}, .stick = {BUTTON(1)}},
    {"restart", &DRIVING, .caption_key = "controls.restart",
     .keyboard = {KEY_R, KEY_BACKSPACE}, .gamepad = {GAMEPAD_Y}, .stick = {BUTTON(3)}},

    {"next_brush", &EDITOR, .caption_key = "controls.next_brush",
     .keyboard = {KEY_E}, .gamepad = {GAMEPAD_RIGHT_BUMPER}, .stick = {BUTTON(6)}},
    {"previous_brush", &EDITOR, .caption_key = "controls.previous_brush",
     .keyboard = {KEY_Q}, .gamepad = {GAMEPAD_LEFT_BUMPER}, .stick = {BUTTON(5)}},
    {"next_height", &EDITOR, .caption_key = "controls.next_height",
     .keyboard = {KEY_R}, .gamepad = {GAMEPAD_Y}, .stick = {BUTTON(3)}},
    {"erase", &EDITOR, .caption_key = "controls.erase",
     .keyboard = {KEY_X, KEY_DELETE}, .gamepad = {GAMEPAD_X}, .stick = {BUTTON(4)}},
};
// clang-format on

const ActionTable CAUSEWAY_ACTIONS = {"Causeway", ROWS, COUNT_OF(ROWS)};

#include "picket/flight/action_table.h"

#include <stddef.h>

#include "base/maths.h"

static const ActionGroup FLYING = {"FLYING", "flight", SCOPE_GAMEPLAY};
static const ActionGroup FIGHTING = {"FIGHTING", "flight", SCOPE_GAMEPLAY};
static const ActionGroup TARGETS = {"TARGETS", "flight", SCOPE_GAMEPLAY};
static const ActionGroup WING = {"WING", "flight", SCOPE_GAMEPLAY};
static const ActionGroup LOOKING = {"LOOKING", "flight", SCOPE_GAMEPLAY};
static const ActionGroup WORKBENCH = {"MISSION AUTHOR", "global", SCOPE_GLOBAL};
static const ActionGroup FILMS = {"FILMS", "films", SCOPE_TOOL};
static const ActionGroup FILM_ROOM = {"WATCHING A FILM", "film_room", SCOPE_TOOL};
static const ActionGroup MAP = {"MAP AND RELOAD", "map", SCOPE_TOOL};

// The screens and the manual list the rows in this order. ActionInfo describes the fields.
// clang-format off
static const ActionInfo ROWS[] = {
    {"nose_up", &FLYING, "Nose up", .flags = ACTION_ANALOG, .axis = "Pitch",
     .keyboard = {KEY_UP}, .gamepad = {AXIS(LEFT_Y, PLUS)}, .stick = {AXIS(STICK_Y, PLUS)},
     .help = "Point the nose"},
    {"nose_down", &FLYING, "Nose down", .flags = ACTION_ANALOG, .axis = "Pitch",
     .keyboard = {KEY_DOWN}, .gamepad = {AXIS(LEFT_Y, MINUS)}, .stick = {AXIS(STICK_Y, MINUS)},
     .help = "Point the nose"},
    {"nose_left", &FLYING, "Nose left", .flags = ACTION_ANALOG, .axis = "Yaw",
     .keyboard = {KEY_LEFT}, .gamepad = {AXIS(LEFT_X, MINUS)}, .stick = {AXIS(STICK_X, MINUS)},
     .help = "Point the nose"},
    {"nose_right", &FLYING, "Nose right", .flags = ACTION_ANALOG, .axis = "Yaw",
     .keyboard = {KEY_RIGHT}, .gamepad = {AXIS(LEFT_X, PLUS)}, .stick = {AXIS(STICK_X, PLUS)},
     .help = "Point the nose"},
    {"roll_left", &FLYING, "Roll left", .flags = ACTION_ANALOG, .axis = "Roll",
     .keyboard = {KEY_A}, .gamepad = {AXIS(RIGHT_X, MINUS)}, .stick = {AXIS(STICK_TWIST, MINUS)},
     .help = "Roll"},
    {"roll_right", &FLYING, "Roll right", .flags = ACTION_ANALOG, .axis = "Roll",
     .keyboard = {KEY_D}, .gamepad = {AXIS(RIGHT_X, PLUS)}, .stick = {AXIS(STICK_TWIST, PLUS)},
     .help = "Roll"},
    {"faster", &FLYING, "Faster", .flags = ACTION_ANALOG, .axis = "Throttle",
     .keyboard = {KEY_W, KEY_WHEEL_UP}, .gamepad = {AXIS(RIGHT_Y, MINUS)},
     .help = "Throttle up, down", .lever_label = "Lever↑"},
    {"slower", &FLYING, "Slower", .flags = ACTION_ANALOG, .axis = "Throttle",
     .keyboard = {KEY_S, KEY_WHEEL_DOWN}, .gamepad = {AXIS(RIGHT_Y, PLUS)},
     .help = "Throttle up, down", .lever_label = "Lever↓"},
    {"throttle", &FLYING, "Throttle lever",
     .flags = ACTION_ANALOG | ACTION_LEVER | ACTION_NOT_IN_HELP,
     .stick = {AXIS(STICK_LEVER, FALLING)}, .throttle = {AXIS(STICK_LEVER, FALLING)},
     .note = "The lever sets the throttle whenever you move it."},
    {"match_speed", &FLYING, "Match speed",
     .keyboard = {KEY_M}, .gamepad = {GAMEPAD_X}, .stick = {BUTTON(9)}, .throttle = {BUTTON(2)},
     .note = "The throttle follows the target's speed."},
    {"burner", &FLYING, "Burner", .keyboard = {KEY_TAB, KEY_LEFT_SHIFT, KEY_MOUSE_RIGHT},
     .gamepad = {AXIS(LEFT_TRIGGER, RISING)}, .stick = {BUTTON(4)}, .throttle = {BUTTON(1)}},
    {"drive", &FLYING, "Jump or warp", .flags = ACTION_HELD,
     .keyboard = {KEY_J}, .gamepad = {GAMEPAD_Y}, .stick = {BUTTON(6)}, .throttle = {BUTTON(3)},
     .note = "Hold the key down to charge the drive.", .help = "Hold to jump or warp"},
    {"compress_time", &FLYING, "Compress time", .keyboard = {KEY_U},
     .gamepad = {SHIFTED | GAMEPAD_LEFT_STICK}, .stick = {SHIFTED | BUTTON(11)},
     .note = "Time runs fast until something happens.", .help = "Fast time, radio log"},
    {"centre_stick", &FLYING, "Centre the mouse", .keyboard = {KEY_MOUSE_MIDDLE},
     .help_after = "nose_right"},
    {"shift", &FLYING, "Second layer", .flags = ACTION_SHIFT | ACTION_HELD | ACTION_NOT_IN_HELP,
     .gamepad = {GAMEPAD_LEFT_BUMPER}, .stick = {BUTTON(7)},
     .note = "Hold this with another key to bind or use a second action."},

    {"fire", &FIGHTING, "Fire", .keyboard = {KEY_SPACE, KEY_MOUSE_LEFT},
     .gamepad = {AXIS(RIGHT_TRIGGER, RISING)}, .stick = {BUTTON(1)}},
    {"missiles", &FIGHTING, "Missiles or guns",
     .keyboard = {KEY_F}, .gamepad = {GAMEPAD_B}, .stick = {BUTTON(2)}},
    {"power_guns", &FIGHTING, "Power to guns", .command = COMMAND_POWER_GUNS,
     .keyboard = {KEY_Z}, .gamepad = {SHIFTED | GAMEPAD_LEFT},
     .stick = {SHIFTED | HAT(LEFT)}, .throttle = {HAT(LEFT)}},
    {"power_shields", &FIGHTING, "Power to shields", .command = COMMAND_POWER_SHIELDS,
     .keyboard = {KEY_X}, .gamepad = {SHIFTED | GAMEPAD_UP},
     .stick = {SHIFTED | HAT(UP)}, .throttle = {HAT(UP)}},
    {"power_engines", &FIGHTING, "Power to engines", .command = COMMAND_POWER_ENGINES,
     .keyboard = {KEY_C}, .gamepad = {SHIFTED | GAMEPAD_RIGHT},
     .stick = {SHIFTED | HAT(RIGHT)}, .throttle = {HAT(RIGHT)}},

    {"target_nearest", &TARGETS, "Nearest hostile", .command = COMMAND_TARGET_NEAREST,
     .keyboard = {KEY_R}, .gamepad = {GAMEPAD_A}, .stick = {BUTTON(3)}, .help = "Nearest, next"},
    {"target_next", &TARGETS, "Next target", .command = COMMAND_TARGET_NEXT,
     .keyboard = {KEY_T}, .gamepad = {GAMEPAD_RIGHT_BUMPER}, .stick = {BUTTON(5)},
     .help = "Nearest, next"},
    {"target_ahead", &TARGETS, "What is ahead", .command = COMMAND_TARGET_AHEAD,
     .keyboard = {KEY_Y}, .gamepad = {GAMEPAD_UP}, .stick = {HAT(UP)}},
    {"target_attacker", &TARGETS, "My attacker", .command = COMMAND_TARGET_ATTACKER,
     .keyboard = {KEY_G}, .gamepad = {GAMEPAD_LEFT}, .stick = {BUTTON(10)}},
    {"target_part", &TARGETS, "Turret or node", .command = COMMAND_TARGET_PART,
     .keyboard = {KEY_H}, .gamepad = {GAMEPAD_RIGHT}, .stick = {BUTTON(11)}},
    {"next_objective", &TARGETS, "Next objective", .command = COMMAND_NEXT_OBJECTIVE,
     .keyboard = {KEY_N}, .gamepad = {GAMEPAD_DOWN}, .stick = {BUTTON(12)},
     .throttle = {HAT(DOWN)}},

    {"wing_form_up", &WING, "Form up", .command = COMMAND_WING_FORM_UP,
     .keyboard = {KEY_1}, .gamepad = {SHIFTED | GAMEPAD_X}, .stick = {SHIFTED | BUTTON(2)},
     .help = "Form up, break"},
    {"wing_break", &WING, "Break and attack", .command = COMMAND_WING_BREAK,
     .keyboard = {KEY_2}, .gamepad = {SHIFTED | GAMEPAD_B}, .stick = {SHIFTED | BUTTON(3)},
     .help = "Form up, break"},
    {"wing_attack", &WING, "Attack my target", .command = COMMAND_WING_ATTACK,
     .keyboard = {KEY_3}, .gamepad = {SHIFTED | GAMEPAD_A}, .stick = {SHIFTED | BUTTON(5)}},
    {"wing_cover", &WING, "Cover me", .command = COMMAND_WING_COVER,
     .keyboard = {KEY_4}, .gamepad = {SHIFTED | GAMEPAD_Y}, .stick = {SHIFTED | BUTTON(6)}},
    {"wing_home", &WING, "Go home", .command = COMMAND_WING_HOME,
     .keyboard = {KEY_5}, .gamepad = {SHIFTED | GAMEPAD_DOWN}, .stick = {SHIFTED | HAT(DOWN)},
     .help = "Go home, hurt first"},
    {"wing_select", &WING, "Choose a wingman", .command = COMMAND_WING_SELECT,
     .keyboard = {KEY_6}, .gamepad = {SHIFTED | AXIS(RIGHT_Y, MINUS)}, .stick = {SHIFTED | BUTTON(4)},
     .note = "The next order is for her alone."},

    {"look_left", &LOOKING, "Look left", .flags = ACTION_HELD,
     .keyboard = {KEY_Q}, .gamepad = {SHIFTED | AXIS(RIGHT_X, MINUS)}, .stick = {HAT(LEFT)},
     .help = "Look left, right, back", .help_after = "burner"},
    {"look_right", &LOOKING, "Look right", .flags = ACTION_HELD,
     .keyboard = {KEY_E}, .gamepad = {SHIFTED | AXIS(RIGHT_X, PLUS)}, .stick = {HAT(RIGHT)},
     .help = "Look left, right, back", .help_after = "look_left"},
    {"look_back", &LOOKING, "Look behind", .flags = ACTION_HELD, .keyboard = {KEY_V},
     .gamepad = {GAMEPAD_RIGHT_STICK, SHIFTED | AXIS(RIGHT_Y, PLUS)}, .stick = {HAT(DOWN)},
     .help = "Look left, right, back", .help_after = "look_right"},
    {"camera", &LOOKING, "Next view", .keyboard = {KEY_O}, .gamepad = {GAMEPAD_LEFT_STICK},
     .stick = {SHIFTED | BUTTON(9)}, .note = "Cockpit, chase, padlock, fly-by and missile.",
     .help = "Next view, padlock", .help_after = "look_back"},
    {"padlock", &LOOKING, "Padlock view", .keyboard = {KEY_L},
     .gamepad = {SHIFTED | GAMEPAD_RIGHT_BUMPER}, .stick = {SHIFTED | BUTTON(10)},
     .note = "Keeps your ship and the target in view.",
     .help = "Next view, padlock", .help_after = "camera"},
    {"radio_log", &LOOKING, "Radio log", .keyboard = {KEY_7}, .gamepad = {SHIFTED | GAMEPAD_RIGHT_STICK},
     .stick = {SHIFTED | BUTTON(12)}, .note = "Pauses, and shows what has been said.",
     .help = "Fast time, radio log", .help_after = "compress_time"},

    {"overlay", &WORKBENCH, "Script overlay", .keyboard = {KEY_F2}},
    {"autopilot", &WORKBENCH, "Autopilot", .keyboard = {KEY_F3}, .help = "Autopilot on, off"},
    {"console", &WORKBENCH, "Lua console", .keyboard = {KEY_F4, KEY_GRAVE}},
    {"map", &WORKBENCH, "Map", .keyboard = {KEY_B}, .gamepad = {SHIFTED | GAMEPAD_BACK}},
    {"hold", &WORKBENCH, "Stop time", .keyboard = {KEY_F6}, .browser = {KEY_COMMA}},
    {"step", &WORKBENCH, "Step one tick", .flags = ACTION_RUNS_GAME | ACTION_REPEATS,
     .keyboard = {KEY_F7}, .browser = {KEY_PERIOD}},
    {"fast_forward", &WORKBENCH, "Fast-forward", .flags = ACTION_RUNS_GAME, .keyboard = {KEY_F8},
     .note = "Hold the key down to fast-forward.", .help = "Hold to fast-forward"},

    {"watch_film", &FILMS, "Watch the film", .keyboard = {KEY_F}, .gamepad = {GAMEPAD_Y}, .stick = {BUTTON(3)},
     .note = "In a debrief, or on a dead pilot's record."},
    {"film_name", &FILMS, "Name a film",
     .keyboard = {KEY_N}, .gamepad = {GAMEPAD_X}, .stick = {BUTTON(4)}},
    {"film_export", &FILMS, "Export a film",
     .keyboard = {KEY_E}, .gamepad = {GAMEPAD_RIGHT_BUMPER}, .stick = {BUTTON(5)}},
    {"film_delete", &FILMS, "Delete a film", .keyboard = {KEY_DELETE, KEY_BACKSPACE},
     .gamepad = {GAMEPAD_LEFT_BUMPER}, .stick = {BUTTON(6)}},

    {"film_reverse", &FILM_ROOM, "Reverse",
     .keyboard = {KEY_R}, .gamepad = {GAMEPAD_LEFT_STICK}, .stick = {BUTTON(11)}},
    {"film_slower", &FILM_ROOM, "Play slower", .keyboard = {KEY_MINUS, KEY_PAD_MINUS},
     .note = "Menu down does this too."},
    {"film_faster", &FILM_ROOM, "Play faster", .keyboard = {KEY_EQUALS, KEY_PAD_PLUS},
     .note = "Menu up does this too."},
    {"film_step_back", &FILM_ROOM, "Step back", .flags = ACTION_REPEATS,
     .keyboard = {KEY_Z}, .gamepad = {AXIS(LEFT_TRIGGER, RISING)}, .stick = {BUTTON(9)}},
    {"film_step", &FILM_ROOM, "Step forward", .flags = ACTION_REPEATS,
     .keyboard = {KEY_X}, .gamepad = {AXIS(RIGHT_TRIGGER, RISING)}, .stick = {BUTTON(10)}},
    {"film_previous_mark", &FILM_ROOM, "Previous mark", .flags = ACTION_REPEATS,
     .keyboard = {KEY_LEFT_BRACKET}, .gamepad = {GAMEPAD_LEFT_BUMPER}, .stick = {BUTTON(5)}},
    {"film_next_mark", &FILM_ROOM, "Next mark", .flags = ACTION_REPEATS,
     .keyboard = {KEY_RIGHT_BRACKET}, .gamepad = {GAMEPAD_RIGHT_BUMPER}, .stick = {BUTTON(6)}},
    {"film_camera", &FILM_ROOM, "Next camera",
     .keyboard = {KEY_C, KEY_O}, .gamepad = {GAMEPAD_X}, .stick = {BUTTON(3)}},
    {"film_ship", &FILM_ROOM, "Follow next ship",
     .keyboard = {KEY_T}, .gamepad = {GAMEPAD_Y}, .stick = {BUTTON(4)}},
    {"film_hud", &FILM_ROOM, "HUD on, off",
     .keyboard = {KEY_H}, .gamepad = {GAMEPAD_RIGHT_STICK}, .stick = {BUTTON(12)}},
    {"film_take_over", &FILM_ROOM, "Take the controls", .keyboard = {KEY_G},
     .note = "The film's menu has this too."},
    {"film_rise", &FILM_ROOM, "Free camera up", .flags = ACTION_HELD, .keyboard = {KEY_PAGE_UP}},
    {"film_sink", &FILM_ROOM, "Free camera down", .flags = ACTION_HELD, .keyboard = {KEY_PAGE_DOWN}},

    {"map_zoom_in", &MAP, "Zoom in", .flags = ACTION_REPEATS, .keyboard = {KEY_E},
     .gamepad = {AXIS(RIGHT_TRIGGER, RISING)}, .stick = {BUTTON(6)}},
    {"map_zoom_out", &MAP, "Zoom out", .flags = ACTION_REPEATS, .keyboard = {KEY_Q},
     .gamepad = {AXIS(LEFT_TRIGGER, RISING)}, .stick = {BUTTON(4)}},
    {"map_turn", &MAP, "Above or side",
     .keyboard = {KEY_V}, .gamepad = {GAMEPAD_Y}, .stick = {BUTTON(3)}},
    {"map_next_ship", &MAP, "Next ship",
     .keyboard = {KEY_T}, .gamepad = {GAMEPAD_RIGHT_BUMPER}, .stick = {BUTTON(5)}},
    {"map_fit", &MAP, "Show all", .keyboard = {KEY_F}, .gamepad = {GAMEPAD_X}, .stick = {BUTTON(9)}},
    {"go_to_change", &MAP, "Go to the change", .keyboard = {KEY_C},
     .gamepad = {GAMEPAD_RIGHT_STICK}, .stick = {BUTTON(10)},
     .note = "After a reload, goes back to just before your edit."},
};
// clang-format on

const ActionTable PICKET_ACTIONS = {"Picket", ROWS, COUNT_OF(ROWS)};

const char *command_action_name(PlayerCommand command) {
    for (int i = 0; i < COUNT_OF(ROWS) && command != COMMAND_NONE; i++) {
        if (ROWS[i].command == (int)command) {
            return ROWS[i].name;
        }
    }
    return NULL;
}

// What the player can ask for.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "picket/sim/controls.h"

typedef enum Action {
    ACTION_NOSE_UP,
    ACTION_NOSE_DOWN,
    ACTION_NOSE_LEFT,
    ACTION_NOSE_RIGHT,
    ACTION_ROLL_LEFT,
    ACTION_ROLL_RIGHT,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_THROTTLE, // a lever's position
    ACTION_SHIFT,    // held, it gives other keys their second meaning
    ACTION_BURNER,
    ACTION_FIRE,
    ACTION_DRIVE,
    ACTION_CENTRE_STICK,
    ACTION_MISSILES,
    ACTION_MATCH_SPEED,
    ACTION_LOOK_LEFT,
    ACTION_LOOK_RIGHT,
    ACTION_LOOK_BACK,
    // From here, one for each Command, in its order.
    ACTION_TARGET_NEAREST,
    ACTION_TARGET_NEXT,
    ACTION_TARGET_AHEAD,
    ACTION_TARGET_ATTACKER,
    ACTION_TARGET_PART,
    ACTION_NEXT_OBJECTIVE,
    ACTION_POWER_GUNS,
    ACTION_POWER_SHIELDS,
    ACTION_POWER_ENGINES,
    ACTION_WING_FORM_UP,
    ACTION_WING_BREAK,
    ACTION_WING_ATTACK,
    ACTION_WING_COVER,
    ACTION_WING_HOME,
    ACTION_STEER_LEFT,
    ACTION_STEER_RIGHT,
    ACTION_ACCELERATE,
    ACTION_BRAKE,
    ACTION_JUMP,
    ACTION_RESTART,
    ACTION_NEXT_BRUSH,
    ACTION_PREVIOUS_BRUSH,
    ACTION_NEXT_HEIGHT,
    ACTION_ERASE,
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_RELOAD,
    ACTION_FULL_SCREEN,
    ACTION_SCREENSHOT,
    ACTION_OVERLAY,
    ACTION_AUTOPILOT,
    ACTION_CONSOLE,
    ACTION_HOLD,
    ACTION_STEP,
    ACTION_FAST_FORWARD,
    ACTION_MENU_UP,
    ACTION_MENU_DOWN,
    ACTION_MENU_LEFT,
    ACTION_MENU_RIGHT,
    ACTION_ACCEPT,
    ACTION_BACK,
    ACTION_CLICK,
    ACTION_SCROLL_UP,
    ACTION_SCROLL_DOWN,
    ACTION_COUNT
} Action;

_Static_assert(ACTION_WING_HOME + 1 - ACTION_TARGET_NEAREST ==
                   COMMAND_COUNT - COMMAND_TARGET_NEAREST,
               "each command has an action");

static inline Action actions_for_command(PlayerCommand command) {
    return (Action)(ACTION_TARGET_NEAREST + command - COMMAND_TARGET_NEAREST);
}

// As scripts and files spell them. The list ends with NULL.
extern const char *const ACTION_NAMES[ACTION_COUNT + 1];

typedef uint64_t ActionSet;
_Static_assert(ACTION_COUNT <= 64, "a set has a bit for each action");
#define ACTION_BIT(action) ((ActionSet)1 << (action))
#define ACTIONS_BETWEEN(first, last) (ACTION_BIT((last) + 1) - ACTION_BIT(first))

// An action in none of these works everywhere.
#define FLIGHT_ACTIONS ACTIONS_BETWEEN(ACTION_NOSE_UP, ACTION_WING_HOME)
#define ROAD_ACTIONS ACTIONS_BETWEEN(ACTION_STEER_LEFT, ACTION_ERASE)
#define MENU_ACTIONS ACTIONS_BETWEEN(ACTION_MENU_UP, ACTION_SCROLL_DOWN)

#define EDITOR_ACTIONS ACTIONS_BETWEEN(ACTION_NEXT_BRUSH, ACTION_ERASE) // among the road's
#define DRIVING_ACTIONS (ROAD_ACTIONS & ~EDITOR_ACTIONS)
#define PLAY_ACTIONS (FLIGHT_ACTIONS | ROAD_ACTIONS)
#define MENU_DIRECTIONS ACTIONS_BETWEEN(ACTION_MENU_UP, ACTION_MENU_RIGHT)

// These are asked for again and again while their key is held.
#define REPEATING_ACTIONS (MENU_DIRECTIONS | ACTION_BIT(ACTION_STEP))

// An axis asks for more or less of these, where it would merely press any other.
#define GRADED_ACTIONS                                                                             \
    (ACTIONS_BETWEEN(ACTION_NOSE_UP, ACTION_THROTTLE) |                                            \
     ACTIONS_BETWEEN(ACTION_STEER_LEFT, ACTION_STEER_RIGHT))

// Copies text, putting the label of its key in place of each {key:ACTION}. The whole of it fits in
// KEY_EXPANSION_FACTOR times the room.
enum { KEY_EXPANSION_FACTOR = 4 };
void key_labels_expand(char *to, size_t size, const char *text);

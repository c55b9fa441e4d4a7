// What the player can ask for, and which keys ask for it.
#pragma once

#include <stddef.h>

#include "base/controls.h"
#include "input/keys.h"

typedef enum Action {
    ACTION_NOSE_UP,
    ACTION_NOSE_DOWN,
    ACTION_NOSE_LEFT,
    ACTION_NOSE_RIGHT,
    ACTION_ROLL_LEFT,
    ACTION_ROLL_RIGHT,
    ACTION_FASTER,
    ACTION_SLOWER,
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
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_RELOAD,
    ACTION_FULL_SCREEN,
    ACTION_SCREENSHOT,
    ACTION_MENU_UP,
    ACTION_MENU_DOWN,
    ACTION_MENU_LEFT,
    ACTION_MENU_RIGHT,
    ACTION_ACCEPT,
    ACTION_BACK,
    ACTION_CLICK,
    ACTION_COUNT
} Action;

_Static_assert(ACTION_PAUSE - ACTION_TARGET_NEAREST == COMMAND_COUNT - COMMAND_TARGET_NEAREST,
               "each command has an action");

static inline Action actions_for_command(Command command) {
    return (Action)(ACTION_TARGET_NEAREST + command - COMMAND_TARGET_NEAREST);
}

enum { BINDING_MOST_KEYS = 3 };

typedef struct Binding {
    const char *action; // its name in scripts
    const char *label;  // of the first key
    Key keys[BINDING_MOST_KEYS];
} Binding;

extern const Binding BINDINGS[ACTION_COUNT];

// Copies text, putting the label of its key in place of each {key:ACTION}.
void actions_spell_keys(char *to, size_t size, const char *text);

// Input actions: the things that a player can bind keys to. Each action is one row of a table. The
// menu and window actions are in actions.c, and each game registers a table of its own.
#pragma once

#include <stdint.h>

#include "input/keys.h"

enum {
    MAX_ACTIONS = 256, // in all tables together; this only sizes arrays, so raise it when needed
    MAX_CHORDS = 3,    // for one action on one device
    NO_ACTION = -1,
};

typedef unsigned ActionFlags;
enum {
    // The scope says when an action works. Every ActionGroup has exactly one of these.
    SCOPE_GAMEPLAY = 1 << 0, // while the game runs
    SCOPE_TOOL = 1 << 1,     // in a screen that also uses the menu actions, such as an editor
    SCOPE_GLOBAL = 1 << 2,
    SCOPE_MENUS = 1 << 3,

    ACTION_ANALOG = 1 << 4,         // an axis gives it an amount, in place of a press
    ACTION_LEVER = 1 << 5,          // takes the whole travel of one axis, and no keys
    ACTION_SHIFT = 1 << 6,          // holding it selects the SHIFTED bindings
    ACTION_HELD = 1 << 7,           // is useless unless held, so the wheel cannot be bound to it
    ACTION_REPEATS = 1 << 8,        // auto-repeats while held, except during gameplay
    ACTION_RUNS_GAME = 1 << 9,      // holding it runs a paused game
    ACTION_DIRECTION = 1 << 10,     // moves through a menu
    ACTION_LEAVES_MENU = 1 << 11,   // its key does nothing in the gameplay that it resumes
    ACTION_NOT_IN_HELP = 1 << 12,   // is left off the F1 screen
    ACTION_NOT_IN_OPTIONS = 1 << 13 // is left off the screens that change bindings
};

// Actions that are listed together.
typedef struct ActionGroup {
    const char *heading;
    const char *context; // actions conflict over a key if they share a context, or one is global
    ActionFlags scope;
} ActionGroup;

// One row of a table. Every field after `caption` is optional.
typedef struct ActionInfo {
    const char *name; // in C, Lua, controls.json and {key:NAME}; unique among all tables
    const ActionGroup *group;
    const char *caption;     // NULL if there is a `caption_key`
    const char *caption_key; // the key of a translated caption, for lib/strings.lua

    // Default bindings. FIXED chords come first.
    Chord keyboard[MAX_CHORDS], gamepad[MAX_CHORDS], stick[MAX_CHORDS], throttle[MAX_CHORDS];
    Chord browser[MAX_CHORDS]; // replaces `keyboard` in a page, where the browser has a use for it

    ActionFlags flags;
    int command;             // the game's own code for this action
    const char *axis;        // names a pair of opposite actions, which can share one analogue axis
    const char *lever_label; // stands for the action's key on a device that only has a lever
    const char *note;        // shown under the list of bindings
    const char *help;        // the caption on the F1 screen; neighbours with equal text share a row
    const char *help_after;  // the action that this one follows there, if not the one above
} ActionInfo;

// For writing default bindings. A joystick's twist and lever are found by its number of axes.
enum { STICK_X, STICK_Y, STICK_TWIST, STICK_LEVER };
#define BUTTON(number) KEY_OF_BUTTON((number)-1) // as printed on the device
#define HAT(direction) KEY_OF_HAT(0, HAT_##direction)
#define AXIS(axis, direction) KEY_OF_AXIS(axis, AXIS_##direction)

typedef struct ActionTable {
    const char *game; // its title; NULL for the menu and window actions
    const ActionInfo *rows;
    int count;
} ActionTable;

// Sets the games' tables, which must outlive their use. The list ends with NULL. Call this before
// any device is used, because a device copies its defaults from the tables.
void actions_register(const ActionTable *const *games);

// Chooses between the `browser` and `keyboard` defaults. Call this too before any device is used.
void actions_use_browser_keys(bool on);

typedef int Action; // an index from 0 to action_count() - 1, which may differ between releases

int action_count(void);
const ActionInfo *action_info(Action action);
const ActionTable *action_table(Action action);

// Whether the action is one of this game's, or a menu or window action.
bool action_is_in_game(Action action, const ActionTable *game);

// Whether the action has any of these flags or scopes.
bool action_is(Action action, ActionFlags flags);

// MAX_CHORDS chords, padded with KEY_NONE.
const Chord *action_defaults(Action action, DeviceKind kind);

Action action_find(const char *name);  // NO_ACTION if there is none
Action action_named(const char *name); // asserts that there is one
Action action_with(ActionFlags flags); // the first with any of these flags, or NO_ACTION

typedef struct ActionSet {
    uint32_t words[(MAX_ACTIONS + 31) / 32];
} ActionSet;

static inline bool action_set_has(ActionSet set, Action action) {
    return set.words[action / 32] >> (action % 32) & 1;
}

void action_set_put(ActionSet *set, Action action, bool is_member);
bool action_set_is_empty(ActionSet set);
ActionSet action_set_union(ActionSet a, ActionSet b);

// These select members by whether they have any of the flags.
ActionSet action_set_only(ActionSet set, ActionFlags flags);
ActionSet action_set_without(ActionSet set, ActionFlags flags);
bool action_set_any(ActionSet set, ActionFlags flags);

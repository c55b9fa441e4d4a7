#include "input/actions.h"

#include <assert.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"

static const ActionGroup GAME = {"GAME", "global", SCOPE_GLOBAL};
static const ActionGroup MENUS = {"MENUS", "menus", SCOPE_MENUS};

// The FIXED bindings guarantee a way to pause and to use the menus.
// clang-format off
static const ActionInfo SHARED_ROWS[] = {
    {"pause", &GAME, "Pause", .caption_key = "controls.pause",
     .keyboard = {FIXED | KEY_ESCAPE, KEY_P}, .gamepad = {FIXED | GAMEPAD_START},
     .stick = {BUTTON(8)}},
    {"help", &GAME, "List the keys", .flags = ACTION_NOT_IN_HELP,
     .keyboard = {KEY_F1}, .gamepad = {GAMEPAD_BACK}},
    {"screenshot", &GAME, "Screenshot", .keyboard = {KEY_F12}, .browser = {KEY_F9},
     .help = "Full screen, picture", .help_after = "full_screen"},
    {"full_screen", &GAME, "Full screen", .keyboard = {KEY_F11}, .browser = {KEY_F10},
     .help = "Full screen, picture"},
    {"reload", &GAME, "Reload", .keyboard = {KEY_F5}, .help = "Reload the files",
     .note = "Reloads the files. With the right Shift, restarts a flight too."},

    {"menu_up", &MENUS, "Menu up", .flags = ACTION_DIRECTION | ACTION_REPEATS,
     .keyboard = {FIXED | KEY_UP, KEY_W},
     .gamepad = {FIXED | GAMEPAD_UP, FIXED | AXIS(LEFT_Y, MINUS)},
     .stick = {FIXED | HAT(UP), FIXED | AXIS(STICK_Y, MINUS)}},
    {"menu_down", &MENUS, "Menu down", .flags = ACTION_DIRECTION | ACTION_REPEATS,
     .keyboard = {FIXED | KEY_DOWN, KEY_S},
     .gamepad = {FIXED | GAMEPAD_DOWN, FIXED | AXIS(LEFT_Y, PLUS)},
     .stick = {FIXED | HAT(DOWN), FIXED | AXIS(STICK_Y, PLUS)}},
    {"menu_left", &MENUS, "Menu left", .flags = ACTION_DIRECTION | ACTION_REPEATS,
     .keyboard = {FIXED | KEY_LEFT, KEY_A},
     .gamepad = {FIXED | GAMEPAD_LEFT, FIXED | AXIS(LEFT_X, MINUS)},
     .stick = {FIXED | HAT(LEFT), FIXED | AXIS(STICK_X, MINUS)}},
    {"menu_right", &MENUS, "Menu right", .flags = ACTION_DIRECTION | ACTION_REPEATS,
     .keyboard = {FIXED | KEY_RIGHT, KEY_D},
     .gamepad = {FIXED | GAMEPAD_RIGHT, FIXED | AXIS(LEFT_X, PLUS)},
     .stick = {FIXED | HAT(RIGHT), FIXED | AXIS(STICK_X, PLUS)}},
    {"accept", &MENUS, "Choose", .flags = ACTION_LEAVES_MENU,
     .keyboard = {FIXED | KEY_ENTER, KEY_PAD_ENTER, KEY_SPACE},
     .gamepad = {FIXED | GAMEPAD_A}, .stick = {FIXED | BUTTON(1)}},
    {"back", &MENUS, "Go back", .flags = ACTION_LEAVES_MENU,
     .keyboard = {FIXED | KEY_ESCAPE, FIXED | KEY_MOUSE_RIGHT},
     .gamepad = {FIXED | GAMEPAD_B}, .stick = {FIXED | BUTTON(2)}},
    {"click", &MENUS, "Click", .flags = ACTION_LEAVES_MENU | ACTION_NOT_IN_OPTIONS,
     .keyboard = {FIXED | KEY_MOUSE_LEFT}},
    {"scroll_up", &MENUS, "Scroll up", .flags = ACTION_NOT_IN_OPTIONS,
     .keyboard = {FIXED | KEY_WHEEL_UP}},
    {"scroll_down", &MENUS, "Scroll down", .flags = ACTION_NOT_IN_OPTIONS,
     .keyboard = {FIXED | KEY_WHEEL_DOWN}},
};
// clang-format on

static const ActionTable SHARED = {NULL, SHARED_ROWS, COUNT_OF(SHARED_ROWS)};

static struct {
    const ActionInfo *rows[MAX_ACTIONS];
    const ActionTable *tables[MAX_ACTIONS];
    int count;
    bool uses_browser_keys;
} registered;

static void add_table(const ActionTable *table) {
    for (int i = 0; i < table->count; i++) {
        assert(registered.count < MAX_ACTIONS && "raise MAX_ACTIONS");
        assert(action_find(table->rows[i].name) == NO_ACTION && "two actions have one name");
        registered.rows[registered.count] = &table->rows[i];
        registered.tables[registered.count++] = table;
    }
}

void actions_register(const ActionTable *const *games) {
    registered.count = 0;
    add_table(&SHARED);
    for (; *games; games++) {
        add_table(*games);
    }
}

void actions_use_browser_keys(bool on) {
    registered.uses_browser_keys = on;
}

int action_count(void) {
    assert(registered.count > 0 && "call actions_register first");
    return registered.count;
}

const ActionInfo *action_info(Action action) {
    return registered.rows[action];
}

const ActionTable *action_table(Action action) {
    return registered.tables[action];
}

bool action_is_in_game(Action action, const ActionTable *game) {
    return action_table(action) == game || action_table(action) == &SHARED;
}

bool action_is(Action action, ActionFlags flags) {
    return (action_info(action)->flags | action_info(action)->group->scope) & flags;
}

const Chord *action_defaults(Action action, DeviceKind kind) {
    static const Chord NONE[MAX_CHORDS] = {KEY_NONE};
    const ActionInfo *info = action_info(action);
    const Chord *keys =
        registered.uses_browser_keys && info->browser[0] ? info->browser : info->keyboard;
    const Chord *by_kind[DEVICE_KIND_COUNT] = {keys, info->gamepad, info->stick, info->throttle,
                                               NONE};
    return by_kind[kind];
}

Action action_find(const char *name) {
    for (Action action = 0; action < registered.count; action++) {
        if (text_equal(name, action_info(action)->name)) {
            return action;
        }
    }
    return NO_ACTION;
}

Action action_named(const char *name) {
    Action action = action_find(name);
    assert(action != NO_ACTION && "no action has this name");
    return action;
}

Action action_with(ActionFlags flags) {
    for (Action action = 0; action < registered.count; action++) {
        if (action_is(action, flags)) {
            return action;
        }
    }
    return NO_ACTION;
}

void action_set_put(ActionSet *set, Action action, bool is_member) {
    uint32_t *word = &set->words[action / 32];
    uint32_t bit = (uint32_t)1 << (action % 32);
    *word = is_member ? *word | bit : *word & ~bit;
}

bool action_set_is_empty(ActionSet set) {
    return memcmp(&set, &(ActionSet){0}, sizeof set) == 0;
}

ActionSet action_set_union(ActionSet a, ActionSet b) {
    for (int i = 0; i < COUNT_OF(a.words); i++) {
        a.words[i] |= b.words[i];
    }
    return a;
}

static ActionSet filter(ActionSet set, ActionFlags flags, bool keep_matches) {
    for (Action action = 0; action < registered.count; action++) {
        if (action_set_has(set, action)) {
            action_set_put(&set, action, action_is(action, flags) == keep_matches);
        }
    }
    return set;
}

ActionSet action_set_only(ActionSet set, ActionFlags flags) {
    return filter(set, flags, true);
}

ActionSet action_set_without(ActionSet set, ActionFlags flags) {
    return filter(set, flags, false);
}

bool action_set_any(ActionSet set, ActionFlags flags) {
    return !action_set_is_empty(action_set_only(set, flags));
}

#include "input/actions.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

const Binding BINDINGS[ACTION_COUNT] = {
    [ACTION_NOSE_UP] = {"nose_up", "↑", {KEY_UP}},
    [ACTION_NOSE_DOWN] = {"nose_down", "↓", {KEY_DOWN}},
    [ACTION_NOSE_LEFT] = {"nose_left", "←", {KEY_LEFT}},
    [ACTION_NOSE_RIGHT] = {"nose_right", "→", {KEY_RIGHT}},
    [ACTION_ROLL_LEFT] = {"roll_left", "A", {KEY_A}},
    [ACTION_ROLL_RIGHT] = {"roll_right", "D", {KEY_D}},
    [ACTION_FASTER] = {"faster", "W", {KEY_W}},
    [ACTION_SLOWER] = {"slower", "S", {KEY_S}},
    [ACTION_BURNER] = {"burner", "Tab", {KEY_TAB, KEY_LEFT_SHIFT, KEY_MOUSE_RIGHT}},
    [ACTION_FIRE] = {"fire", "Space", {KEY_SPACE, KEY_MOUSE_LEFT}},
    [ACTION_DRIVE] = {"drive", "J", {KEY_J}},
    [ACTION_CENTRE_STICK] = {"centre_stick", "Middle button", {KEY_MOUSE_MIDDLE}},
    [ACTION_MISSILES] = {"missiles", "F", {KEY_F}},
    [ACTION_MATCH_SPEED] = {"match_speed", "M", {KEY_M}},
    [ACTION_LOOK_LEFT] = {"look_left", "Q", {KEY_Q}},
    [ACTION_LOOK_RIGHT] = {"look_right", "E", {KEY_E}},
    [ACTION_LOOK_BACK] = {"look_back", "V", {KEY_V}},
    [ACTION_TARGET_NEAREST] = {"target_nearest", "R", {KEY_R}},
    [ACTION_TARGET_NEXT] = {"target_next", "T", {KEY_T}},
    [ACTION_TARGET_AHEAD] = {"target_ahead", "Y", {KEY_Y}},
    [ACTION_TARGET_ATTACKER] = {"target_attacker", "G", {KEY_G}},
    [ACTION_TARGET_PART] = {"target_part", "H", {KEY_H}},
    [ACTION_NEXT_OBJECTIVE] = {"next_objective", "N", {KEY_N}},
    [ACTION_POWER_GUNS] = {"power_guns", "Z", {KEY_Z}},
    [ACTION_POWER_SHIELDS] = {"power_shields", "X", {KEY_X}},
    [ACTION_POWER_ENGINES] = {"power_engines", "C", {KEY_C}},
    [ACTION_WING_FORM_UP] = {"wing_form_up", "1", {KEY_1}},
    [ACTION_WING_BREAK] = {"wing_break", "2", {KEY_2}},
    [ACTION_WING_ATTACK] = {"wing_attack", "3", {KEY_3}},
    [ACTION_WING_COVER] = {"wing_cover", "4", {KEY_4}},
    [ACTION_WING_HOME] = {"wing_home", "5", {KEY_5}},
    [ACTION_PAUSE] = {"pause", "P", {KEY_P}},
    [ACTION_HELP] = {"help", "F1", {KEY_F1}},
    [ACTION_RELOAD] = {"reload", "F5", {KEY_F5}},
    [ACTION_FULL_SCREEN] = {"full_screen", "F11", {KEY_F11}},
    [ACTION_SCREENSHOT] = {"screenshot", "F12", {KEY_F12}},
    [ACTION_MENU_UP] = {"menu_up", "↑", {KEY_UP, KEY_W}},
    [ACTION_MENU_DOWN] = {"menu_down", "↓", {KEY_DOWN, KEY_S}},
    [ACTION_MENU_LEFT] = {"menu_left", "←", {KEY_LEFT, KEY_A}},
    [ACTION_MENU_RIGHT] = {"menu_right", "→", {KEY_RIGHT, KEY_D}},
    [ACTION_ACCEPT] = {"accept", "Enter", {KEY_ENTER, KEY_PAD_ENTER, KEY_SPACE}},
    [ACTION_BACK] = {"back", "Esc", {KEY_ESCAPE}},
    [ACTION_CLICK] = {"click", "Left button", {KEY_MOUSE_LEFT}},
};

// If *text starts with {key:ACTION}, steps past it and returns the binding.
static const Binding *take_placeholder(const char **text) {
    for (int i = 0; i < ACTION_COUNT && **text == '{'; i++) {
        char placeholder[48];
        size_t length =
            (size_t)snprintf(placeholder, sizeof placeholder, "{key:%s}", BINDINGS[i].action);
        if (strncmp(*text, placeholder, length) == 0) {
            *text += length;
            return &BINDINGS[i];
        }
    }
    return NULL;
}

void actions_spell_keys(char *to, size_t size, const char *text) {
    *to = '\0';
    for (size_t used = 0; *text;) {
        const char *piece = text;
        const Binding *binding = take_placeholder(&text);
        if (!binding) {
            text_next(&text);
        }
        size_t length = binding ? strlen(binding->label) : (size_t)(text - piece);
        if (used + length >= size) {
            break;
        }
        memcpy(to + used, binding ? binding->label : piece, length);
        used += length;
        to[used] = '\0';
    }
}

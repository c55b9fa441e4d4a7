#include "input/actions.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "input/key_labels.h"

const char *const ACTION_NAMES[ACTION_COUNT + 1] = {
    [ACTION_NOSE_UP] = "nose_up",
    [ACTION_NOSE_DOWN] = "nose_down",
    [ACTION_NOSE_LEFT] = "nose_left",
    [ACTION_NOSE_RIGHT] = "nose_right",
    [ACTION_ROLL_LEFT] = "roll_left",
    [ACTION_ROLL_RIGHT] = "roll_right",
    [ACTION_FASTER] = "faster",
    [ACTION_SLOWER] = "slower",
    [ACTION_THROTTLE] = "throttle",
    [ACTION_SHIFT] = "shift",
    [ACTION_BURNER] = "burner",
    [ACTION_FIRE] = "fire",
    [ACTION_DRIVE] = "drive",
    [ACTION_CENTRE_STICK] = "centre_stick",
    [ACTION_MISSILES] = "missiles",
    [ACTION_MATCH_SPEED] = "match_speed",
    [ACTION_LOOK_LEFT] = "look_left",
    [ACTION_LOOK_RIGHT] = "look_right",
    [ACTION_LOOK_BACK] = "look_back",
    [ACTION_TARGET_NEAREST] = "target_nearest",
    [ACTION_TARGET_NEXT] = "target_next",
    [ACTION_TARGET_AHEAD] = "target_ahead",
    [ACTION_TARGET_ATTACKER] = "target_attacker",
    [ACTION_TARGET_PART] = "target_part",
    [ACTION_NEXT_OBJECTIVE] = "next_objective",
    [ACTION_POWER_GUNS] = "power_guns",
    [ACTION_POWER_SHIELDS] = "power_shields",
    [ACTION_POWER_ENGINES] = "power_engines",
    [ACTION_WING_FORM_UP] = "wing_form_up",
    [ACTION_WING_BREAK] = "wing_break",
    [ACTION_WING_ATTACK] = "wing_attack",
    [ACTION_WING_COVER] = "wing_cover",
    [ACTION_WING_HOME] = "wing_home",
    [ACTION_STEER_LEFT] = "steer_left",
    [ACTION_STEER_RIGHT] = "steer_right",
    [ACTION_ACCELERATE] = "accelerate",
    [ACTION_BRAKE] = "brake",
    [ACTION_JUMP] = "jump",
    [ACTION_RESTART] = "restart",
    [ACTION_NEXT_BRUSH] = "next_brush",
    [ACTION_PREVIOUS_BRUSH] = "previous_brush",
    [ACTION_NEXT_HEIGHT] = "next_height",
    [ACTION_ERASE] = "erase",
    [ACTION_PAUSE] = "pause",
    [ACTION_HELP] = "help",
    [ACTION_RELOAD] = "reload",
    [ACTION_FULL_SCREEN] = "full_screen",
    [ACTION_SCREENSHOT] = "screenshot",
    [ACTION_OVERLAY] = "overlay",
    [ACTION_AUTOPILOT] = "autopilot",
    [ACTION_CONSOLE] = "console",
    [ACTION_HOLD] = "hold",
    [ACTION_STEP] = "step",
    [ACTION_FAST_FORWARD] = "fast_forward",
    [ACTION_MENU_UP] = "menu_up",
    [ACTION_MENU_DOWN] = "menu_down",
    [ACTION_MENU_LEFT] = "menu_left",
    [ACTION_MENU_RIGHT] = "menu_right",
    [ACTION_ACCEPT] = "accept",
    [ACTION_BACK] = "back",
    [ACTION_CLICK] = "click",
    [ACTION_SCROLL_UP] = "scroll_up",
    [ACTION_SCROLL_DOWN] = "scroll_down",
};

_Static_assert(sizeof(KeyLabel) <= KEY_EXPANSION_FACTOR * (sizeof "{key:back}" - 1),
               "the longest label can stand in for the shortest placeholder");

// If *text starts with {key:ACTION}, steps past it and gives the action's label.
static bool take_placeholder(const char **text, KeyLabel *label) {
    for (Action action = 0; action < ACTION_COUNT && **text == '{'; action++) {
        char placeholder[48];
        size_t length =
            (size_t)snprintf(placeholder, sizeof placeholder, "{key:%s}", ACTION_NAMES[action]);
        if (strncmp(*text, placeholder, length) == 0) {
            *text += length;
            *label = label_of_action(action);
            return true;
        }
    }
    return false;
}

void key_labels_expand(char *to, size_t size, const char *text) {
    *to = '\0';
    for (size_t used = 0; *text;) {
        const char *piece = text;
        KeyLabel label;
        bool labelled = take_placeholder(&text, &label);
        if (!labelled) {
            text_next(&text);
        }
        size_t length = labelled ? strlen(label.text) : (size_t)(text - piece);
        if (used + length >= size) {
            break;
        }
        memcpy(to + used, labelled ? label.text : piece, length);
        used += length;
        to[used] = '\0';
    }
}

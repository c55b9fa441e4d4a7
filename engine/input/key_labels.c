#include "input/key_labels.h"

#include <string.h>

#include "base/text.h"
#include "input/device_registry.h"

// Digits are left out: every layout prints them on their keys, even where typing them needs Shift.
static bool varies_with_layout(Key key) {
    return (key >= KEY_A && key <= KEY_Z) || (key >= KEY_MINUS && key <= KEY_SLASH) ||
           key == KEY_ISO_EXTRA;
}

static bool is_printable_latin1(uint32_t character) {
    return (character > ' ' && character <= '~') || (character >= U'¡' && character <= U'ÿ');
}

static uint32_t to_upper(uint32_t character) {
    bool is_lower = (character >= 'a' && character <= 'z') ||
                    (character >= U'à' && character <= U'þ' && character != U'÷');
    return is_lower ? character - ('a' - 'A') : character;
}

KeyLabel label_of_key(const Device *device, Key key) {
    uint32_t code = varies_with_layout(key) ? to_upper(device_registry()->key_characters[key]) : 0;
    if (!is_printable_latin1(code)) { // the font may lack it
        return key_names_of_key(device, key).label;
    }
    return code < 0x80 ? (KeyLabel){{(char)code}}
                       : (KeyLabel){{(char)(0xc0 | code >> 6), (char)(0x80 | (code & 0x3f))}};
}

static KeyLabel label_of_bound_key(const Device *device, Chord chord) {
    return label_of_key(device, device_apply_invert(device, chord_key(chord)));
}

// The first binding of the action that has this flag, or KEY_NONE.
static Chord binding_with(const Device *device, ActionFlags flag) {
    Action action = action_with(flag);
    return action == NO_ACTION ? KEY_NONE : device->bindings[action][0];
}

// A shift key on any device shifts them all. Prefers `device`, and gives NULL if none has one.
static const Device *device_with_shift_key(const Device *device) {
    if (binding_with(device, ACTION_SHIFT)) {
        return device;
    }
    for (int i = 0; i < device_registry()->count; i++) {
        if (device_at(i)->connected && binding_with(device_at(i), ACTION_SHIFT)) {
            return device_at(i);
        }
    }
    return NULL;
}

KeyLabel label_of_chord(const Device *device, Chord chord) {
    KeyLabel key = label_of_bound_key(device, chord);
    if (!(chord & SHIFTED)) {
        return key;
    }
    const Device *owner = device_with_shift_key(device);
    KeyLabel shift =
        owner ? label_of_bound_key(owner, binding_with(owner, ACTION_SHIFT)) : label_printf("?");
    return label_printf("%s+%s", shift.text, key.text);
}

// Empty if the device cannot trigger the action.
static KeyLabel label_on_device(const Device *device, Action action) {
    const ActionInfo *info = action_info(action);
    Chord first_default = action_defaults(action, device->kind)[0];
    Key fixed = first_default & FIXED ? chord_key(first_default) : KEY_NONE;
    if (fixed && action_is(action, SCOPE_MENUS)) {
        // The keyboard's bare arrow also describes a d-pad, a hat and a stick.
        return action_is(action, ACTION_DIRECTION)
                   ? label_of_key(device_at(KEYBOARD_DEVICE), chord_key(info->keyboard[0]))
                   : label_of_key(device, fixed);
    }
    for (int i = 0; i < MAX_CHORDS; i++) {
        Chord chord = device->bindings[action][i];
        if (chord && (!(chord & SHIFTED) || device_with_shift_key(device))) {
            return label_of_chord(device, chord);
        }
    }
    if (info->lever_label && binding_with(device, ACTION_LEVER)) {
        return label_printf("%s", info->lever_label);
    }
    return label_of_key(device, fixed);
}

static bool is_joystick(int index) {
    return device_at(index)->kind != DEVICE_KEYBOARD && device_at(index)->kind != DEVICE_GAMEPAD;
}

// Lower ranks are preferred. A stick, a throttle and pedals are used together.
static int device_rank(int index) {
    int last_used = device_registry()->last_used;
    if (index == last_used) {
        return 0;
    }
    if (is_joystick(index) && is_joystick(last_used)) {
        return 1;
    }
    return index == KEYBOARD_DEVICE ? 2 : 3;
}

KeyLabel label_of_action(Action action) {
    KeyLabel best = {"(unbound)"};
    int best_rank = INT32_MAX;
    for (int i = 0; i < device_registry()->count; i++) {
        if (device_at(i)->connected && device_rank(i) < best_rank) {
            KeyLabel label = label_on_device(device_at(i), action);
            if (*label.text) {
                best = label;
                best_rank = device_rank(i);
            }
        }
    }
    return best;
}

// If *text starts with `opening`, `name` and a closing brace, advances past them.
static bool read_tag(const char **text, const char *opening, const char *name) {
    if (!text_starts_with(*text, opening) || !text_starts_with(*text + strlen(opening), name)) {
        return false;
    }
    const char *end = *text + strlen(opening) + strlen(name);
    *text = *end == '}' ? end + 1 : *text;
    return *end == '}';
}

// If *text starts with {key:ACTION}, advances past it and returns the action.
static Action read_placeholder(const char **text) {
    for (Action action = 0; **text == '{' && action < action_count(); action++) {
        if (read_tag(text, "{key:", action_info(action)->name)) {
            return action;
        }
    }
    return NO_ACTION;
}

const char *const STEERING_DEVICE_NAMES[] = {"keys", "mouse", "controller", "any"};

// Advances past any {device:NAME} tags, and the text that is for other devices.
static const char *skip_other_devices(const char *text, SteeringDevice device) {
    for (bool is_shown = true; *text;) {
        const char *before = text;
        for (SteeringDevice named = 0; named <= STEERING_DEVICE_COUNT && text == before; named++) {
            if (read_tag(&text, "{device:", STEERING_DEVICE_NAMES[named])) {
                is_shown = named == device || named == STEERING_DEVICE_COUNT;
            }
        }
        if (text == before && is_shown) {
            break;
        }
        text += text == before;
    }
    return text;
}

void key_labels_for_device(char *to, const char *text, SteeringDevice device) {
    while (*(text = skip_other_devices(text, device))) {
        *to++ = *text++;
    }
    *to = '\0';
}

static SteeringDevice steering_device(void) {
    return device_registry()->is_mouse_steering              ? STEERING_MOUSE
           : device_registry()->last_used == KEYBOARD_DEVICE ? STEERING_KEYS
                                                             : STEERING_CONTROLLER;
}

void key_labels_expand(char *to, size_t size, const char *text) {
    *to = '\0';
    for (size_t used = 0; *(text = skip_other_devices(text, steering_device()));) {
        const char *piece = text;
        size_t length;
        KeyLabel label;
        Action action = read_placeholder(&text);
        if (action == NO_ACTION) {
            text_next(&text);
            length = (size_t)(text - piece);
        } else {
            label = label_of_action(action);
            piece = label.text;
            length = strlen(piece);
        }
        if (used + length >= size) {
            break;
        }
        memcpy(to + used, piece, length);
        used += length;
        to[used] = '\0';
    }
}

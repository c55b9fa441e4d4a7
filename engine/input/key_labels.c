#include "input/key_labels.h"

#include "input/default_bindings.h"
#include "input/device_registry.h"

// Digits are left out: every layout prints them on their keys, even where they take Shift.
static bool varies_with_layout(Key key) {
    return (key >= KEY_A && key <= KEY_Z) || (key > KEY_SPACE && key <= KEY_SLASH) ||
           key == KEY_ISO_EXTRA;
}

static bool font_shows(uint32_t character) {
    return (character > ' ' && character <= '~') || (character >= U'¡' && character <= U'ÿ');
}

static uint32_t capital(uint32_t character) {
    bool small = (character >= 'a' && character <= 'z') ||
                 (character >= U'à' && character <= U'þ' && character != U'÷');
    return small ? character - ('a' - 'A') : character;
}

KeyLabel label_of_key(const Device *device, Key key) {
    uint32_t cap = varies_with_layout(key) ? capital(device_registry()->key_caps[key]) : 0;
    if (!font_shows(cap)) {
        return key_names_of_key(device, key).label;
    }
    return cap < 0x80 ? (KeyLabel){{(char)cap}}
                      : (KeyLabel){{(char)(0xc0 | cap >> 6), (char)(0x80 | (cap & 0x3f))}};
}

// Shift on one device shifts them all. Gives this one if it has its own, and NULL if none has.
static const Device *find_shifter(const Device *device) {
    const DeviceRegistry *registry = device_registry();
    const Device *shifter = device->bindings[ACTION_SHIFT][0] ? device : NULL;
    for (int i = 0; i < registry->count && !shifter; i++) {
        const Device *other = &registry->devices[i];
        shifter = other->connected && other->bindings[ACTION_SHIFT][0] ? other : NULL;
    }
    return shifter;
}

static KeyLabel label_bound_key(const Device *device, Chord chord) {
    return label_of_key(device, device_real_key(device, chord_key(chord)));
}

KeyLabel label_of_chord(const Device *device, Chord chord) {
    KeyLabel key = label_bound_key(device, chord);
    if (!(chord & SHIFTED)) {
        return key;
    }
    const Device *shifter = find_shifter(device);
    KeyLabel shift =
        shifter ? label_bound_key(shifter, shifter->bindings[ACTION_SHIFT][0]) : label_printf("?");
    return label_printf("%s+%s", shift.text, key.text);
}

// Empty if the device has no way to ask for it.
static KeyLabel label_on(const Device *device, Action action) {
    Key fixed = (Key)FIXED_BINDINGS[device->kind][action][0];
    if (fixed && (ACTION_BIT(action) & MENU_ACTIONS)) {
        // A bare arrow serves for a d-pad, a hat and a stick alike.
        bool is_direction = (ACTION_BIT(action) & MENU_DIRECTIONS) != 0;
        return is_direction ? label_of_key(device_at(KEYBOARD_DEVICE),
                                           (Key)FIXED_BINDINGS[DEVICE_KEYBOARD][action][0])
                            : label_of_key(device, fixed);
    }
    for (int i = 0; i < MAX_CHORDS; i++) {
        Chord chord = device->bindings[action][i];
        if (chord && (!(chord & SHIFTED) || find_shifter(device))) {
            return label_of_chord(device, chord);
        }
    }
    if ((action == ACTION_FASTER || action == ACTION_SLOWER) &&
        device->bindings[ACTION_THROTTLE][0]) {
        return label_printf("Lever%s", action == ACTION_FASTER ? "↑" : "↓");
    }
    return label_of_key(device, fixed);
}

static bool is_joystick(const Device *device) {
    return device->kind != DEVICE_KEYBOARD && device->kind != DEVICE_GAMEPAD;
}

// Lower is nearer. A stick, a throttle and pedals are all under the player's hands at once.
static int reach(const DeviceRegistry *registry, int index) {
    const Device *device = &registry->devices[index];
    if (index == registry->last_used) {
        return 0;
    }
    if (is_joystick(device) && is_joystick(&registry->devices[registry->last_used])) {
        return 1;
    }
    return index == KEYBOARD_DEVICE ? 2 : 3;
}

KeyLabel label_of_action(Action action) {
    const DeviceRegistry *registry = device_registry();
    KeyLabel best = {"(unbound)"};
    int nearest = INT32_MAX;
    for (int i = 0; i < registry->count; i++) {
        if (registry->devices[i].connected && reach(registry, i) < nearest) {
            KeyLabel label = label_on(&registry->devices[i], action);
            if (*label.text) {
                best = label;
                nearest = reach(registry, i);
            }
        }
    }
    return best;
}

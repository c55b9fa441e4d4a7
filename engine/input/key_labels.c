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

Label label_of_key(const Device *device, Key key) {
    uint32_t cap = varies_with_layout(key) ? capital(rig_get()->key_caps[key]) : 0;
    if (!font_shows(cap)) {
        return key_names_of_key(device, key).label;
    }
    return cap < 0x80 ? (Label){{(char)cap}}
                      : (Label){{(char)(0xc0 | cap >> 6), (char)(0x80 | (cap & 0x3f))}};
}

// Shift on one device shifts them all. Gives this one if it has its own, and NULL if none has.
static const Device *find_shifter(const Device *device) {
    const Rig *rig = rig_get();
    const Device *shifter = device->bindings[ACTION_SHIFT][0] ? device : NULL;
    for (int i = 0; i < rig->count && !shifter; i++) {
        const Device *other = &rig->devices[i];
        shifter = other->connected && other->bindings[ACTION_SHIFT][0] ? other : NULL;
    }
    return shifter;
}

static Label label_bound_key(const Device *device, Chord chord) {
    return label_of_key(device, device_real_key(device, chord_key(chord)));
}

Label label_of_chord(const Device *device, Chord chord) {
    Label key = label_bound_key(device, chord);
    if (!(chord & SHIFTED)) {
        return key;
    }
    const Device *shifter = find_shifter(device);
    Label shift =
        shifter ? label_bound_key(shifter, shifter->bindings[ACTION_SHIFT][0]) : label_printf("?");
    return label_printf("%s+%s", shift.text, key.text);
}

// Empty if the device has no way to ask for it.
static Label label_on(const Device *device, Action action) {
    Key fixed = (Key)FIXED_BINDINGS[device->kind][action][0];
    if (fixed && (ACTION_BIT(action) & MENU_ACTIONS)) {
        // A bare arrow serves for a d-pad, a hat and a stick alike.
        bool is_direction = (ACTION_BIT(action) & MENU_DIRECTIONS) != 0;
        return is_direction ? label_of_key(rig_device(THE_KEYBOARD),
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
static int reach(const Rig *rig, int index) {
    const Device *device = &rig->devices[index];
    if (index == rig->last_used) {
        return 0;
    }
    if (is_joystick(device) && is_joystick(&rig->devices[rig->last_used])) {
        return 1;
    }
    return index == THE_KEYBOARD ? 2 : 3;
}

Label label_of_action(Action action) {
    const Rig *rig = rig_get();
    Label best = {"(unbound)"};
    int nearest = INT32_MAX;
    for (int i = 0; i < rig->count; i++) {
        if (rig->devices[i].connected && reach(rig, i) < nearest) {
            Label label = label_on(&rig->devices[i], action);
            if (*label.text) {
                best = label;
                nearest = reach(rig, i);
            }
        }
    }
    return best;
}

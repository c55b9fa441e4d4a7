// Every device that is plugged in or has saved settings. The registry is global, because there is
// one player. It starts with a US keyboard and a mouse.
#pragma once

#include "input/device.h"

enum { MAX_DEVICES = 32, KEYBOARD_DEVICE = 0, NO_DEVICE = -1 };

typedef struct DeviceRegistry {
    Device devices[MAX_DEVICES];
    int count;
    int last_used;
    bool is_mouse_steering; // the game sets this
    bool has_centred_mouse; // and this, once the player has ended a turn with the mouse
    uint32_t key_characters[KEYBOARD_KEYS]; // what each key types in this layout; 0 if unknown
    Modifiers key_modifiers[KEYBOARD_KEYS]; // the modifier that each key is, if any
} DeviceRegistry;

DeviceRegistry *device_registry(void);

static inline Device *device_at(int index) {
    return &device_registry()->devices[index];
}

// The lower-case letter that a key stands for in a Ctrl shortcut, or 0. A letter that the layout
// lacks is on the key that has it in the US layout.
char keyboard_shortcut_letter(Key key);

// Returns the index of the device with this identity. An unknown device is added, unplugged and
// with default settings. Returns NO_DEVICE if the registry is full.
int devices_find_or_add(DeviceIdentity identity, DeviceKind kind, DeviceLayout layout);

// The same for a device that has just been plugged in; `identity.instance` is ignored. Without an
// exact match, the device borrows the customised settings of the closest match of the same model.
int devices_connect(DeviceIdentity identity, DeviceKind kind, DeviceLayout layout);
void devices_disconnect(int index);

// Call this before changing a device's settings for the player.
void devices_mark_customised(Device *device);

// Call this after changing a device's kind: a stick's defaults depend on any separate throttle.
void devices_update_sticks(void);

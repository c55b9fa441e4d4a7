// Every device that the player has, plugged in or remembered. There is one player, so there is one
// rig. Until something is added it is a US keyboard and a mouse, with their defaults.
#pragma once

#include "input/device.h"

enum { MAX_DEVICES = 32, KEYBOARD_DEVICE = 0, NO_DEVICE = -1 };

typedef struct DeviceRegistry {
    Device devices[MAX_DEVICES];
    int count;
    int last_used;
    uint32_t key_caps[KEY_MOUSE_LEFT];       // the character that each key types, or 0 if unknown
    Modifiers key_modifiers[KEY_MOUSE_LEFT]; // the modifier that each key is, if any
} DeviceRegistry;

DeviceRegistry *device_registry(void);

static inline Device *device_at(int device) {
    return &device_registry()->devices[device];
}

// The small letter that a key stands for in a Ctrl shortcut, or 0. A letter that the keyboard
// layout lacks is on the key that has it in the US layout.
char keyboard_shortcut_letter(Key key);

// The place of the device with this identity. One that is not known is added, with its defaults;
// NO_DEVICE if there is no room.
int devices_find_or_add(DeviceIdentity identity, DeviceKind kind, DeviceLayout layout);

// The same for a device that has just been plugged in, which is the first twin not already here.
// With no exact match, it gets the changed controls of the nearest match of the same model.
int devices_connect(DeviceIdentity identity, DeviceKind kind, DeviceLayout layout);
void devices_disconnect(int device);

// Call this before the player changes a device's controls.
void devices_mark_customised(Device *device);

// Call this after a device's kind has changed: a stick's defaults depend on any throttle unit.
void devices_update_sticks(void);

// Every device that the player has, plugged in or remembered. There is one player, so there is one
// rig. Until something is added it is a US keyboard and a mouse, with their defaults.
#pragma once

#include "input/device.h"

enum { MOST_DEVICES = 32, THE_KEYBOARD = 0, NO_DEVICE = -1 };

typedef struct Rig {
    Device devices[MOST_DEVICES];
    int count;
    int last_used;
    uint32_t key_caps[KEY_MOUSE_LEFT]; // the character that each key types, or 0 if unknown
} Rig;

Rig *rig_get(void);

static inline Device *rig_device(int device) {
    return &rig_get()->devices[device];
}

// The place of the device with this identity. One that is not known is added, with its defaults;
// NO_DEVICE if there is no room.
int rig_remember(Identity identity, DeviceKind kind, Shape shape);

// The same for a device that has just been plugged in, which is the first twin not already here.
int rig_connect(Identity identity, DeviceKind kind, Shape shape);
void rig_disconnect(int device);

#include "input/rig.h"

#include "base/text.h"
#include "input/defaults.h"

Rig *rig_get(void) {
    static Rig rig;
    if (rig.count == 0) {
        rig.devices[rig.count++] = (Device){.identity = {.name = "Keyboard and mouse", .twin = 1},
                                            .kind = DEVICE_KEYBOARD,
                                            .shape = {.axes = 2},
                                            .connected = true};
        defaults_apply(&rig.devices[THE_KEYBOARD]);
    }
    return &rig;
}

char rig_shortcut_letter(Key key) {
    const uint32_t *caps = rig_get()->key_caps;
    if (key < KEY_MOUSE_LEFT && caps[key] >= 'a' && caps[key] <= 'z') {
        return (char)caps[key];
    }
    if (key < KEY_A || key > KEY_Z) {
        return 0;
    }
    uint32_t us_letter = 'a' + key - KEY_A;
    for (Key other = KEY_A; other < KEY_MOUSE_LEFT; other++) {
        if (caps[other] == us_letter) {
            return 0;
        }
    }
    return (char)us_letter;
}

// The player may call a stick a throttle, but a gamepad's keys are numbered differently.
static bool is_same(const Device *device, const Identity *identity, DeviceKind kind) {
    const Identity *own = &device->identity;
    return text_equal(own->guid, identity->guid) && text_equal(own->name, identity->name) &&
           text_equal(own->serial, identity->serial) && own->twin == identity->twin &&
           (device->kind == DEVICE_GAMEPAD) == (kind == DEVICE_GAMEPAD);
}

static int find_room(Rig *rig) {
    if (rig->count < MOST_DEVICES) {
        return rig->count++;
    }
    for (int i = 0; i < rig->count; i++) {
        if (!rig->devices[i].connected && !rig->devices[i].customised) {
            return i;
        }
    }
    return NO_DEVICE;
}

int rig_remember(Identity identity, DeviceKind kind, Shape shape) {
    Rig *rig = rig_get();
    if (kind == DEVICE_KEYBOARD) {
        return THE_KEYBOARD;
    }
    for (int i = THE_KEYBOARD + 1; i < rig->count; i++) {
        if (is_same(&rig->devices[i], &identity, kind)) {
            return i;
        }
    }
    int place = find_room(rig);
    if (place != NO_DEVICE) {
        rig->devices[place] =
            (Device){.identity = identity, .kind = kind, .guessed_kind = kind, .shape = shape};
        defaults_apply(&rig->devices[place]);
    }
    return place;
}

int rig_connect(Identity identity, DeviceKind kind, Shape shape) {
    for (identity.twin = 1;; identity.twin++) {
        int place = rig_remember(identity, kind, shape);
        if (place == NO_DEVICE) {
            return NO_DEVICE;
        }
        Device *device = rig_device(place);
        if (!device->connected) {
            device->connected = true;
            device->shape = shape;
            device->guessed_kind = kind;
            if (!device->customised) {
                device->kind = kind;
                defaults_apply(device);
            }
            return place;
        }
    }
}

void rig_disconnect(int device) {
    Rig *rig = rig_get();
    rig->devices[device].connected = false;
    if (rig->last_used == device) {
        rig->last_used = THE_KEYBOARD;
    }
}

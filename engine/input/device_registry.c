#include "input/device_registry.h"

#include "input/default_bindings.h"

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
static int match(const Device *device, const Identity *own, const Identity *other,
                 DeviceKind kind) {
    bool same_keys = (device->kind == DEVICE_GAMEPAD) == (kind == DEVICE_GAMEPAD);
    return same_keys ? identity_match(own, other) : 0;
}

static int find_room(Rig *rig) {
    if (rig->count < MAX_DEVICES) {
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
        const Device *device = &rig->devices[i];
        if (match(device, &device->identity, &identity, kind) == IDENTITY_EXACT_MATCH) {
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

static int count_connected(const Identity *identity, DeviceKind kind, int least_match) {
    const Rig *rig = rig_get();
    int count = 0;
    for (const Device *device = rig->devices + 1; device < rig->devices + rig->count; device++) {
        count +=
            device->connected && match(device, &device->reported, identity, kind) >= least_match;
    }
    return count;
}

// How good a claim a device that is being plugged in has to these controls; 0 for none.
static int claim_to(const Device *known, const Identity *reported, DeviceKind kind) {
    int claim = match(known, &known->identity, reported, kind);
    if (known->connected) {
        claim = claim > identity_match(&known->identity, &known->reported) ? claim : 0;
    } else if (match(known, &known->reported, reported, kind) == IDENTITY_EXACT_MATCH) {
        return IDENTITY_EXACT_MATCH;
    }
    // The controls of a second twin wait for the second device of that model.
    bool is_its_turn = known->identity.twin <= 1 + count_connected(reported, kind, 1);
    return claim == IDENTITY_EXACT_MATCH || (known->customised && is_its_turn) ? claim : 0;
}

static int find_best_claim(const Identity *reported, DeviceKind kind) {
    const Rig *rig = rig_get();
    int best = NO_DEVICE;
    int best_claim = 0;
    for (int i = THE_KEYBOARD + 1; i < rig->count; i++) {
        int claim = claim_to(&rig->devices[i], reported, kind);
        bool is_earlier_twin = best != NO_DEVICE && claim == best_claim &&
                               rig->devices[i].identity.twin < rig->devices[best].identity.twin;
        if (claim > best_claim || is_earlier_twin) {
            best = i;
            best_claim = claim;
        }
    }
    return best;
}

static int attach(Identity reported, DeviceKind kind, Shape shape) {
    int place = find_best_claim(&reported, kind);
    place = place == NO_DEVICE ? rig_remember(reported, kind, shape) : place;
    if (place == NO_DEVICE) {
        return NO_DEVICE;
    }
    Device *device = rig_device(place);
    Device before = *device;
    device->connected = true;
    device->reported = reported;
    device->shape = shape;
    device->guessed_kind = kind;
    if (!device->customised) {
        device->kind = kind;
        defaults_apply(device);
    }
    if (!before.connected) {
        return place;
    }
    // A device with a weaker claim had these controls. It gets others, and keeps its place.
    int other = attach(before.reported, before.guessed_kind, before.shape);
    if (other != NO_DEVICE) {
        before = *rig_device(other);
        *rig_device(other) = *device;
    }
    *device = before;
    return other;
}

int rig_connect(Identity identity, DeviceKind kind, Shape shape) {
    identity.twin = 1;
    while (count_connected(&identity, kind, IDENTITY_EXACT_MATCH) > 0) {
        identity.twin++;
    }
    int place = attach(identity, kind, shape);
    rig_update_sticks();
    return place;
}

void rig_disconnect(int device) {
    Rig *rig = rig_get();
    rig->devices[device].connected = false;
    if (rig->last_used == device) {
        rig->last_used = THE_KEYBOARD;
    }
    rig_update_sticks();
}

void rig_update_sticks(void) {
    Rig *rig = rig_get();
    bool has_throttle = false;
    for (int i = 0; i < rig->count; i++) {
        has_throttle |= rig->devices[i].connected && rig->devices[i].kind == DEVICE_THROTTLE;
    }
    for (int i = 0; i < rig->count; i++) {
        rig->devices[i].beside_throttle = has_throttle;
        defaults_guess_third_axis(&rig->devices[i]);
    }
}

void rig_customise(Device *device) {
    if (device->connected && device->kind != DEVICE_KEYBOARD) {
        // The controls may be on loan from another device of the model, which must keep them.
        bool is_loan = identity_serials_differ(&device->identity, &device->reported);
        int spare = is_loan ? find_room(rig_get()) : NO_DEVICE;
        if (spare != NO_DEVICE) {
            *rig_device(spare) = *device;
            rig_device(spare)->connected = false;
            rig_device(spare)->reported = device->identity;
        }
        device->identity = device->reported;
    }
    device->customised = true;
}

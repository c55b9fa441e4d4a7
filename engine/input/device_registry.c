#include "input/device_registry.h"

#include "input/default_bindings.h"

DeviceRegistry *device_registry(void) {
    static DeviceRegistry registry;
    if (registry.count == 0) {
        registry.devices[registry.count++] =
            (Device){.identity = {.name = "Keyboard and mouse", .twin = 1},
                     .kind = DEVICE_KEYBOARD,
                     .layout = {.axes = 2},
                     .connected = true};
        defaults_apply(&registry.devices[KEYBOARD_DEVICE]);
    }
    return &registry;
}

char keyboard_shortcut_letter(Key key) {
    const uint32_t *caps = device_registry()->key_caps;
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
static int match(const Device *device, const DeviceIdentity *own, const DeviceIdentity *other,
                 DeviceKind kind) {
    bool same_keys = (device->kind == DEVICE_GAMEPAD) == (kind == DEVICE_GAMEPAD);
    return same_keys ? identity_match(own, other) : 0;
}

static int find_room(DeviceRegistry *registry) {
    if (registry->count < MAX_DEVICES) {
        return registry->count++;
    }
    for (int i = 0; i < registry->count; i++) {
        if (!registry->devices[i].connected && !registry->devices[i].customised) {
            return i;
        }
    }
    return NO_DEVICE;
}

int devices_find_or_add(DeviceIdentity identity, DeviceKind kind, DeviceLayout layout) {
    DeviceRegistry *registry = device_registry();
    if (kind == DEVICE_KEYBOARD) {
        return KEYBOARD_DEVICE;
    }
    for (int i = KEYBOARD_DEVICE + 1; i < registry->count; i++) {
        const Device *device = &registry->devices[i];
        if (match(device, &device->identity, &identity, kind) == IDENTITY_EXACT_MATCH) {
            return i;
        }
    }
    int place = find_room(registry);
    if (place != NO_DEVICE) {
        registry->devices[place] =
            (Device){.identity = identity, .kind = kind, .guessed_kind = kind, .layout = layout};
        defaults_apply(&registry->devices[place]);
    }
    return place;
}

static int count_connected(const DeviceIdentity *identity, DeviceKind kind, int least_match) {
    const DeviceRegistry *registry = device_registry();
    int count = 0;
    for (const Device *device = registry->devices + 1; device < registry->devices + registry->count;
         device++) {
        count +=
            device->connected && match(device, &device->reported, identity, kind) >= least_match;
    }
    return count;
}

// How good a claim a device that is being plugged in has to these controls; 0 for none.
static int claim_to(const Device *known, const DeviceIdentity *reported, DeviceKind kind) {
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

static int find_best_claim(const DeviceIdentity *reported, DeviceKind kind) {
    const DeviceRegistry *registry = device_registry();
    int best = NO_DEVICE;
    int best_claim = 0;
    for (int i = KEYBOARD_DEVICE + 1; i < registry->count; i++) {
        int claim = claim_to(&registry->devices[i], reported, kind);
        bool is_earlier_twin =
            best != NO_DEVICE && claim == best_claim &&
            registry->devices[i].identity.twin < registry->devices[best].identity.twin;
        if (claim > best_claim || is_earlier_twin) {
            best = i;
            best_claim = claim;
        }
    }
    return best;
}

static int attach(DeviceIdentity reported, DeviceKind kind, DeviceLayout layout) {
    int place = find_best_claim(&reported, kind);
    place = place == NO_DEVICE ? devices_find_or_add(reported, kind, layout) : place;
    if (place == NO_DEVICE) {
        return NO_DEVICE;
    }
    Device *device = device_at(place);
    Device before = *device;
    device->connected = true;
    device->reported = reported;
    device->layout = layout;
    device->guessed_kind = kind;
    if (!device->customised) {
        device->kind = kind;
        defaults_apply(device);
    }
    if (!before.connected) {
        return place;
    }
    // A device with a weaker claim had these controls. It gets others, and keeps its place.
    int other = attach(before.reported, before.guessed_kind, before.layout);
    if (other != NO_DEVICE) {
        before = *device_at(other);
        *device_at(other) = *device;
    }
    *device = before;
    return other;
}

int devices_connect(DeviceIdentity identity, DeviceKind kind, DeviceLayout layout) {
    identity.twin = 1;
    while (count_connected(&identity, kind, IDENTITY_EXACT_MATCH) > 0) {
        identity.twin++;
    }
    int place = attach(identity, kind, layout);
    devices_update_sticks();
    return place;
}

void devices_disconnect(int device) {
    DeviceRegistry *registry = device_registry();
    registry->devices[device].connected = false;
    if (registry->last_used == device) {
        registry->last_used = KEYBOARD_DEVICE;
    }
    devices_update_sticks();
}

void devices_update_sticks(void) {
    DeviceRegistry *registry = device_registry();
    bool has_throttle = false;
    for (int i = 0; i < registry->count; i++) {
        has_throttle |=
            registry->devices[i].connected && registry->devices[i].kind == DEVICE_THROTTLE;
    }
    for (int i = 0; i < registry->count; i++) {
        registry->devices[i].beside_throttle = has_throttle;
        defaults_guess_third_axis(&registry->devices[i]);
    }
}

void devices_mark_customised(Device *device) {
    if (device->connected && device->kind != DEVICE_KEYBOARD) {
        // The controls may be on loan from another device of the model, which must keep them.
        bool is_loan = identity_serials_differ(&device->identity, &device->reported);
        int spare = is_loan ? find_room(device_registry()) : NO_DEVICE;
        if (spare != NO_DEVICE) {
            *device_at(spare) = *device;
            device_at(spare)->connected = false;
            device_at(spare)->reported = device->identity;
        }
        device->identity = device->reported;
    }
    device->customised = true;
}

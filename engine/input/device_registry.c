#include "input/device_registry.h"

#include <string.h>

#include "base/text.h"

// SDL's GUID is eight fields of four hex digits. With no vendor, the start of the device's name
// fills the fields from VENDOR to VERSION. NAME_CRC and DRIVER vary with SDL's release.
enum { BUS, NAME_CRC, VENDOR, AFTER_VENDOR, PRODUCT, AFTER_PRODUCT, VERSION, DRIVER };
enum { FIELD_DIGITS = 4 };

enum { NO_MATCH, SAME_MODEL, EXACT_MATCH = 100 };

DeviceRegistry *device_registry(void) {
    static DeviceRegistry registry;
    if (registry.count == 0) {
        Device *keyboard = &registry.devices[registry.count++];
        *keyboard = (Device){.identity = {.name = "Keyboard and mouse", .instance = 1},
                             .kind = DEVICE_KEYBOARD,
                             .layout = {.axes = 2},
                             .connected = true};
        device_reset(keyboard);
    }
    return &registry;
}

char keyboard_shortcut_letter(Key key) {
    const uint32_t *characters = device_registry()->key_characters;
    if (key < KEYBOARD_KEYS && characters[key] >= 'a' && characters[key] <= 'z') {
        return (char)characters[key];
    }
    if (key < KEY_A || key > KEY_Z) {
        return 0;
    }
    uint32_t us_letter = 'a' + key - KEY_A;
    for (Key other = KEY_A; other < KEYBOARD_KEYS; other++) {
        if (characters[other] == us_letter) {
            return 0;
        }
    }
    return (char)us_letter;
}

static bool is_zero(const char *guid, size_t field) {
    return strncmp(guid + field * FIELD_DIGITS, "0000", FIELD_DIGITS) == 0;
}

static bool fields_equal(const char *a, const char *b, size_t first, size_t last) {
    size_t start = first * FIELD_DIGITS;
    return strncmp(a + start, b + start, (last + 1) * FIELD_DIGITS - start) == 0;
}

static bool has_vendor_and_product(const char *guid) {
    return !is_zero(guid, VENDOR) && is_zero(guid, AFTER_VENDOR) && !is_zero(guid, PRODUCT) &&
           is_zero(guid, AFTER_PRODUCT);
}

static bool serials_conflict(const DeviceIdentity *a, const DeviceIdentity *b) {
    return *a->serial && *b->serial && !text_equal(a->serial, b->serial);
}

// From NO_MATCH to EXACT_MATCH: how likely it is that two identities are the same device.
static int match_score(const DeviceIdentity *a, const DeviceIdentity *b) {
    bool same_name = text_equal(a->name, b->name);
    bool same_serial = text_equal(a->serial, b->serial);
    if (text_equal(a->guid, b->guid) && same_name && same_serial && a->instance == b->instance) {
        return EXACT_MATCH;
    }
    if (strlen(a->guid) != sizeof a->guid - 1 || strlen(b->guid) != sizeof b->guid - 1) {
        return NO_MATCH;
    }
    bool same_bus = fields_equal(a->guid, b->guid, BUS, BUS);
    bool same_model = fields_equal(a->guid, b->guid, VENDOR, AFTER_PRODUCT) &&
                      (has_vendor_and_product(a->guid) || (same_bus && same_name));
    // Each term outweighs all the terms after it.
    int evidence = 8 * (same_serial && *a->serial) + 4 * !serials_conflict(a, b) + 2 * same_name +
                   (same_bus && fields_equal(a->guid, b->guid, VERSION, VERSION));
    return same_model ? SAME_MODEL + evidence : NO_MATCH;
}

// The player may call a stick a throttle, but a gamepad's keys are numbered differently.
static bool is_compatible(const Device *device, DeviceKind kind) {
    return device->kind != DEVICE_KEYBOARD &&
           (device->kind == DEVICE_GAMEPAD) == (kind == DEVICE_GAMEPAD);
}

static int allocate_index(DeviceRegistry *registry) {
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
    if (kind == DEVICE_KEYBOARD) {
        return KEYBOARD_DEVICE;
    }
    for (int i = 0; i < device_registry()->count; i++) {
        if (is_compatible(device_at(i), kind) &&
            match_score(&device_at(i)->identity, &identity) == EXACT_MATCH) {
            return i;
        }
    }
    int index = allocate_index(device_registry());
    if (index != NO_DEVICE) {
        *device_at(index) =
            (Device){.identity = identity, .kind = kind, .detected_kind = kind, .layout = layout};
        device_reset(device_at(index));
    }
    return index;
}

static int count_connected(const DeviceIdentity *identity, DeviceKind kind, int min_score) {
    int count = 0;
    for (int i = 0; i < device_registry()->count; i++) {
        const Device *device = device_at(i);
        count += device->connected && is_compatible(device, kind) &&
                 match_score(&device->reported, identity) >= min_score;
    }
    return count;
}

// How strong a claim newly plugged-in hardware has to the settings of a known device.
static int claim_score(const Device *known, const DeviceIdentity *reported, DeviceKind kind) {
    if (!is_compatible(known, kind)) {
        return NO_MATCH;
    }
    if (!known->connected && match_score(&known->reported, reported) == EXACT_MATCH) {
        return EXACT_MATCH;
    }
    int score = match_score(&known->identity, reported);
    if (known->connected && score <= match_score(&known->identity, &known->reported)) {
        return NO_MATCH;
    }
    // Settings saved for instance 2 are kept for the second device of that model.
    bool is_next = known->identity.instance <= 1 + count_connected(reported, kind, SAME_MODEL);
    return score == EXACT_MATCH || (known->customised && is_next) ? score : NO_MATCH;
}

static int find_best_claim(const DeviceIdentity *reported, DeviceKind kind) {
    int best = NO_DEVICE;
    int best_score = NO_MATCH;
    for (int i = 0; i < device_registry()->count; i++) {
        int score = claim_score(device_at(i), reported, kind);
        bool wins_tie = best != NO_DEVICE && score == best_score &&
                        device_at(i)->identity.instance < device_at(best)->identity.instance;
        if (score > best_score || wins_tie) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

static int attach(DeviceIdentity reported, DeviceKind kind, DeviceLayout layout) {
    int index = find_best_claim(&reported, kind);
    index = index == NO_DEVICE ? devices_find_or_add(reported, kind, layout) : index;
    if (index == NO_DEVICE) {
        return NO_DEVICE;
    }
    Device *device = device_at(index);
    Device displaced = *device;
    device->connected = true;
    device->reported = reported;
    device->layout = layout;
    device->detected_kind = kind;
    if (!device->customised) {
        device->kind = kind;
        device_reset(device);
    }
    if (!displaced.connected) {
        return index;
    }
    // Hardware with a weaker claim was using these settings. It gets other settings but must keep
    // its index, so the two entries change places.
    int other = attach(displaced.reported, displaced.detected_kind, displaced.layout);
    if (other != NO_DEVICE) {
        displaced = *device_at(other);
        *device_at(other) = *device;
    }
    *device = displaced;
    return other;
}

int devices_connect(DeviceIdentity identity, DeviceKind kind, DeviceLayout layout) {
    identity.instance = 1;
    while (count_connected(&identity, kind, EXACT_MATCH) > 0) {
        identity.instance++;
    }
    int index = attach(identity, kind, layout);
    devices_update_sticks();
    return index;
}

void devices_disconnect(int index) {
    device_at(index)->connected = false;
    if (device_registry()->last_used == index) {
        device_registry()->last_used = KEYBOARD_DEVICE;
    }
    devices_update_sticks();
}

void devices_update_sticks(void) {
    bool has_throttle_unit = false;
    for (int i = 0; i < device_registry()->count; i++) {
        has_throttle_unit |= device_at(i)->connected && device_at(i)->kind == DEVICE_THROTTLE;
    }
    for (int i = 0; i < device_registry()->count; i++) {
        device_at(i)->has_throttle_unit = has_throttle_unit;
        device_update_guessed_bindings(device_at(i));
    }
}

void devices_mark_customised(Device *device) {
    if (device->connected && device->kind != DEVICE_KEYBOARD) {
        // If the settings are borrowed from another device of this model, that device keeps a copy.
        bool is_borrowed = serials_conflict(&device->identity, &device->reported);
        int copy = is_borrowed ? allocate_index(device_registry()) : NO_DEVICE;
        if (copy != NO_DEVICE) {
            *device_at(copy) = *device;
            device_at(copy)->connected = false;
            device_at(copy)->reported = device->identity;
        }
        device->identity = device->reported;
    }
    device->customised = true;
}

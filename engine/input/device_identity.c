#include "input/device_identity.h"

#include <string.h>

#include "base/text.h"

// SDL's GUID is eight fields of four hex digits. With no vendor, the start of the device's name
// fills those from VENDOR to VERSION. The CRC and the driver's bytes vary with SDL's release.
enum { BUS, NAME_CRC, VENDOR, AFTER_VENDOR, PRODUCT, AFTER_PRODUCT, VERSION, DRIVER };
enum { FIELD_DIGITS = 4 };

static const char *field_of(const DeviceIdentity *identity, size_t field) {
    return identity->guid + field * FIELD_DIGITS;
}

static bool is_zero(const DeviceIdentity *identity, size_t field) {
    return strncmp(field_of(identity, field), "0000", FIELD_DIGITS) == 0;
}

static bool fields_equal(const DeviceIdentity *a, const DeviceIdentity *b, size_t first,
                         size_t last) {
    return strncmp(field_of(a, first), field_of(b, first), (last + 1 - first) * FIELD_DIGITS) == 0;
}

static bool has_vendor_and_product(const DeviceIdentity *identity) {
    return !is_zero(identity, VENDOR) && is_zero(identity, AFTER_VENDOR) &&
           !is_zero(identity, PRODUCT) && is_zero(identity, AFTER_PRODUCT);
}

bool identity_serials_differ(const DeviceIdentity *a, const DeviceIdentity *b) {
    return *a->serial && *b->serial && !text_equal(a->serial, b->serial);
}

int identity_match(const DeviceIdentity *a, const DeviceIdentity *b) {
    bool same_name = text_equal(a->name, b->name);
    bool same_serial = text_equal(a->serial, b->serial);
    if (text_equal(a->guid, b->guid) && same_name && same_serial && a->twin == b->twin) {
        return IDENTITY_EXACT_MATCH;
    }
    if (strlen(a->guid) != sizeof a->guid - 1 || strlen(b->guid) != sizeof b->guid - 1) {
        return 0;
    }
    bool same_bus = fields_equal(a, b, BUS, BUS);
    bool same_model = fields_equal(a, b, VENDOR, AFTER_PRODUCT) &&
                      (has_vendor_and_product(a) || (same_bus && same_name));
    // Each clue outweighs all those after it.
    int clues = 8 * (same_serial && *a->serial) + 4 * !identity_serials_differ(a, b) +
                2 * same_name + (same_bus && fields_equal(a, b, VERSION, VERSION));
    return same_model ? 1 + clues : 0;
}

// What a device is known by from one day to the next, and how well two such identities match.
#pragma once

#include <stdbool.h>

typedef struct DeviceIdentity {
    char guid[33], name[128], serial[64];
    int twin; // from 1, among devices that are alike in all else
} DeviceIdentity;

enum { IDENTITY_EXACT_MATCH = 100 };

// 0 for different models. Otherwise higher, the likelier it is that they are the same device.
int identity_match(const DeviceIdentity *a, const DeviceIdentity *b);

// Whether both have a serial number, and the two differ.
bool identity_serials_differ(const DeviceIdentity *a, const DeviceIdentity *b);

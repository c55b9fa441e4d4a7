// A zip's table of contents. PhysicsFS unpacks zips, but it believes whatever the table says, and
// neither checks what comes out nor says why an entry cannot be read.
#pragma once

#include <stdint.h>

#include "base/arena.h"
#include "base/error.h"

typedef struct ZipEntry {
    const char *name; // as it is stored, but with '/' between folders
    uint32_t checksum;
} ZipEntry;

typedef struct Zip {
    ZipEntry *entries;
    int count;
} Zip;

// Fails for a zip that is over the limits, or has an entry that cannot or must not be unpacked.
bool zip_read(Zip *zip, Arena *arena, const char *system_path, Error *error);

// NULL if there is none of that name.
const ZipEntry *zip_find(const Zip *zip, const char *name);

bool zip_is_intact(const ZipEntry *entry, const unsigned char *bytes, size_t size);

// A zip's table of contents. PhysicsFS unpacks zips, but it believes whatever the table says, takes
// names as bytes, and neither checks what comes out nor says why an entry cannot be read. So the
// table is checked here, and PhysicsFS is given a new one.
#pragma once

#include <stdint.h>

#include "base/arena.h"
#include "base/error.h"

typedef struct ZipEntry {
    const char *name; // in UTF-8, with '/' between folders
    uint32_t checksum;
} ZipEntry;

typedef struct Zip {
    ZipEntry *entries; // less those that are ignored
    int count;
    bool has_guessed_names;  // some were in a code page, which had to be guessed
    bool has_unmarked_names; // some that are not ASCII are not marked as UTF-8, though they may be
    size_t table_offset;     // in the file
    unsigned char *table;    // of `entries`, followed by the records that end a zip
    size_t table_size;
} Zip;

// Fails for a zip that is over the limits, or has an entry that cannot or must not be unpacked.
bool zip_read(Zip *zip, Arena *arena, const char *system_path, Error *error);

// Mounts it in PhysicsFS with its new table. The path and the arena must last until it is
// unmounted.
bool zip_mount(const Zip *zip, const char *system_path, const char *mount_point);

// NULL if there is none of that name.
const ZipEntry *zip_find(const Zip *zip, const char *name);

bool zip_is_intact(const ZipEntry *entry, const unsigned char *bytes, size_t size);

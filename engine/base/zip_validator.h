// Validates a zip's table of contents. PhysicsFS does the unpacking, but it trusts the table, takes
// names as raw bytes, verifies no checksums and does not say why an entry cannot be read. So this
// code checks the table, and gives PhysicsFS a cleaned copy.
#pragma once

#include <stdint.h>

#include "base/arena.h"
#include "base/error.h"

typedef struct ZipEntry {
    const char *name; // in UTF-8, with '/' between folders
    uint32_t checksum;
} ZipEntry;

typedef struct ZipDirectory {
    ZipEntry *entries; // without ignored files
    int count;
    bool has_guessed_names;  // some names' code page had to be guessed
    bool has_unmarked_names; // some non-ASCII names are not marked as UTF-8
    size_t table_offset;     // in the file
    unsigned char *table;    // the cleaned table, followed by the zip's end records
    size_t table_size;
} ZipDirectory;

// Fails for a zip that is over the limits, or has an entry that cannot or must not be unpacked.
bool zip_read(ZipDirectory *zip, Arena *arena, const char *system_path, Error *error);

// Mounts the zip with its cleaned table. The path and the arena must outlive the mount.
bool zip_mount(const ZipDirectory *zip, const char *system_path, const char *mount_point);

// NULL if no entry has that name.
const ZipEntry *zip_find(const ZipDirectory *zip, const char *name);

// Whether unpacked bytes match the entry's CRC.
bool zip_is_intact(const ZipEntry *entry, const unsigned char *bytes, size_t size);

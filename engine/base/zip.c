#include "base/zip.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/console.h"
#include "base/file_name.h"
#include "base/text.h"

enum { MOST_FILES = 5000, MOST_MEGABYTES = 128, MOST_DEPTH = 16, MOST_TABLE_BYTES = 2 << 20 };

// The sizes of the format's records, and where their fields are. Zip64 adds a record and its
// locator before the last, and an extra field to an entry.
enum { END_SIZE = 22, END_TABLE_SIZE = 12, END64_SIZE = 76, END64_TABLE_SIZE = 40 };
enum { LOCATOR_SIZE = 20, LOCATOR_OFFSET = 8 };
enum { FLAGS = 8, METHOD = 10, CHECKSUM = 16, UNPACKED = 24, NAME_SIZE = 28, EXTRA_SIZE = 30 };
enum { COMMENT_SIZE = 32, UNIX_MODE = 40, ENTRY_SIZE = 46 };
enum { ENCRYPTED = 1, STORED = 0, DEFLATED = 8, EXTRA_ZIP64 = 1, UNIX_LINK = 0xa };

typedef struct Bytes {
    const unsigned char *start, *end;
    size_t skipped; // of the file, before a tail
} Bytes;

static size_t number_at(const unsigned char *bytes, int size) {
    size_t number = 0;
    while (size--) {
        number = number << 8 | bytes[size];
    }
    return number;
}

static bool damaged(const char *path, Error *error) {
    return error_set(error, "%s: this zip is empty, damaged or incomplete", path);
}

static bool over_limit(const char *path, Error *error) {
    return error_set(error, "%s: unpacked, it is over the limit of %d files or %d MB", path,
                     MOST_FILES, MOST_MEGABYTES);
}

static bool read_tail(Arena *scratch, const char *path, Bytes *tail, Error *error) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return error_set(error, "%s: %s", path, strerror(errno));
    }
    if (fseek(stream, -MOST_TABLE_BYTES, SEEK_END) != 0) {
        (void)fseek(stream, 0, SEEK_SET); // it is shorter than that
    }
    size_t skipped = (size_t)ftell(stream);
    unsigned char *bytes = arena_alloc(scratch, MOST_TABLE_BYTES);
    *tail = (Bytes){bytes, bytes + fread(bytes, 1, MOST_TABLE_BYTES, stream), skipped};
    fclose(stream);
    return true;
}

// It ends where the last record starts, and a comment of any length follows that.
static bool find_table(const char *path, Bytes tail, Bytes *table, Error *error) {
    ptrdiff_t at = tail.end - tail.start - END_SIZE;
    while (at >= 0 && memcmp(tail.start + at, "PK\5\6", 4) != 0) {
        at--;
    }
    if (at < 0) {
        return text_ends_with(path, ".zip")
                   ? damaged(path, error)
                   : error_set(error, "%s: a mod must be a folder or a zip file", path);
    }
    size_t size = number_at(tail.start + at + END_TABLE_SIZE, 4);
    if (at >= LOCATOR_SIZE && memcmp(tail.start + at - LOCATOR_SIZE, "PK\6\7", 4) == 0) {
        size_t offset = number_at(tail.start + at - LOCATOR_SIZE + LOCATOR_OFFSET, 8);
        at -= END64_SIZE;
        // PhysicsFS would end the program over this.
        if (at < 0 || offset != tail.skipped + (size_t)at ||
            memcmp(tail.start + at, "PK\6\6", 4) != 0) {
            return damaged(path, error);
        }
        size = number_at(tail.start + at + END64_TABLE_SIZE, 4);
    }
    if (size == 0 || size > (size_t)at) {
        bool was_cut_off = size > 0 && tail.skipped > 0;
        return was_cut_off ? over_limit(path, error) : damaged(path, error);
    }
    *table = (Bytes){.start = tail.start + at - size, .end = tail.start + at};
    return true;
}

// The length of the entry that the table starts with, or 0 if that is not a whole one.
static size_t entry_length(Bytes table) {
    size_t room = (size_t)(table.end - table.start);
    if (room < ENTRY_SIZE || memcmp(table.start, "PK\1\2", 4) != 0) {
        return 0;
    }
    size_t length = ENTRY_SIZE + number_at(table.start + NAME_SIZE, 2) +
                    number_at(table.start + EXTRA_SIZE, 2) +
                    number_at(table.start + COMMENT_SIZE, 2);
    return length <= room ? length : 0;
}

static double unpacked_megabytes(const unsigned char *entry) {
    size_t size = number_at(entry + UNPACKED, 4);
    const unsigned char *extras = entry + ENTRY_SIZE + number_at(entry + NAME_SIZE, 2);
    size_t length = size == UINT32_MAX ? number_at(entry + EXTRA_SIZE, 2) : 0;
    for (size_t at = 0; at + 12 <= length; at += 4 + number_at(extras + at + 2, 2)) {
        size = number_at(extras + at, 2) == EXTRA_ZIP64 ? number_at(extras + at + 4, 8) : size;
    }
    return (double)size / (1 << 20);
}

static const char *name_of(Arena *arena, const unsigned char *entry) {
    char *name = arena_format(arena, "%.*s", (int)number_at(entry + NAME_SIZE, 2),
                              (const char *)entry + ENTRY_SIZE);
    for (char *slash = strchr(name, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    return name;
}

// Why it cannot be used, or NULL.
static const char *objection_to(Arena *scratch, const unsigned char *entry, const char *name) {
    console_add_name(name);
    const char *fenced = arena_format(scratch, "/%s/", name);
    int depth = 0;
    for (const char *letter = name; *letter; letter++) {
        depth += *letter == '/';
    }
    size_t method = number_at(entry + METHOD, 2);
    if (*name == '/' || strstr(fenced, "/../") || strstr(fenced, "/./")) {
        return "is not a plain path inside the zip";
    }
    if (depth > MOST_DEPTH || strlen(name) != number_at(entry + NAME_SIZE, 2)) {
        return "is damaged, or too many folders deep";
    }
    if (number_at(entry + UNIX_MODE, 2) >> 12 == UNIX_LINK) {
        return "is a link; zip the file itself";
    }
    if (number_at(entry + FLAGS, 2) & ENCRYPTED) {
        return "needs a password; zip it without one";
    }
    return method == STORED || method == DEFLATED ? NULL
                                                  : "is not packed with Deflate, as is usual";
}

static bool read_entries(Zip *zip, Arena *arena, Arena *scratch, const char *path, Error *error) {
    Bytes tail = {0}, table = {0};
    if (!read_tail(scratch, path, &tail, error) || !find_table(path, tail, &table, error)) {
        return false;
    }
    double megabytes = 0;
    while (table.start < table.end) {
        size_t length = entry_length(table);
        if (!length) {
            return damaged(path, error);
        }
        ZipEntry entry = {name_of(arena, table.start),
                          (uint32_t)number_at(table.start + CHECKSUM, 4)};
        const char *objection = objection_to(scratch, table.start, entry.name);
        if (objection) {
            char shown[120];
            text_copy(shown, sizeof shown, file_name_as_typed(scratch, entry.name));
            return error_set(error, "%s: '%s' %s", path, shown, objection);
        }
        ARENA_PUSH(arena, zip->entries, zip->count, entry);
        megabytes += unpacked_megabytes(table.start);
        table.start += length;
    }
    return (zip->count <= MOST_FILES && megabytes <= MOST_MEGABYTES) || over_limit(path, error);
}

bool zip_read(Zip *zip, Arena *arena, const char *system_path, Error *error) {
    Arena scratch = {0};
    *zip = (Zip){0};
    bool ok = read_entries(zip, arena, &scratch, system_path, error);
    arena_free(&scratch);
    return ok;
}

const ZipEntry *zip_find(const Zip *zip, const char *name) {
    for (int i = 0; i < zip->count; i++) {
        if (text_equal(zip->entries[i].name, name)) {
            return &zip->entries[i];
        }
    }
    return NULL;
}

bool zip_is_intact(const ZipEntry *entry, const unsigned char *bytes, size_t size) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1) * 0xedb88320u;
        }
    }
    return ~crc == entry->checksum;
}

#include "base/mod_pack.h"

#include <stdint.h>
#include <string.h>
#include <zlib.h>

#include "base/files.h"

enum {
    MAX_ENTRIES = 5000, // these two are the most that zip_read accepts
    MAX_MEGABYTES = 128,
    ZIP_VERSION = 20,
    UTF8_NAMES = 1 << 11,
    FIRST_DOS_DATE = 0x21,
    ZLIB_HEADER_SIZE = 2, // around the Deflate data that a zip holds
    ZLIB_TRAILER_SIZE = 4,
};

typedef struct ByteList {
    Arena *arena;
    unsigned char *bytes;
    int count;
} ByteList;

typedef struct ZipWriter {
    ByteList files, table;
    int entry_count;
    size_t unpacked_size;
} ZipWriter;

static void put_bytes(ByteList *list, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ARENA_PUSH(list->arena, list->bytes, list->count, ((const unsigned char *)bytes)[i]);
    }
}

static void put_number(ByteList *list, uint64_t number, int size) {
    for (int i = 0; i < size; i++) {
        ARENA_PUSH(list->arena, list->bytes, list->count, (unsigned char)(number >> 8 * i));
    }
}

// The fields that an entry's own header shares with its row in the table of contents.
static void put_description(ByteList *list, const char *name, BinaryFile file, size_t packed_size) {
    put_number(list, ZIP_VERSION, 2);
    put_number(list, UTF8_NAMES, 2);
    put_number(list, Z_DEFLATED, 2);
    put_number(list, 0, 2); // the time
    put_number(list, FIRST_DOS_DATE, 2);
    put_number(list, crc32(0, file.bytes, (uInt)file.size), 4);
    put_number(list, packed_size, 4);
    put_number(list, file.size, 4);
    put_number(list, strlen(name), 2);
    put_number(list, 0, 2); // no extra fields
}

static bool add_entry(ZipWriter *zip, Arena *scratch, const char *name, BinaryFile file,
                      Error *error) {
    zip->unpacked_size += file.size;
    if (++zip->entry_count > MAX_ENTRIES || zip->unpacked_size > (size_t)MAX_MEGABYTES << 20) {
        return error_set(error, "%s: a mod can have at most %d files and %d MB", file.name,
                         MAX_ENTRIES, MAX_MEGABYTES);
    }
    uLongf size = compressBound((uLong)file.size);
    unsigned char *packed = arena_alloc(scratch, size);
    if (compress(packed, &size, file.bytes, (uLong)file.size) != Z_OK) {
        return error_set(error, "%s: there is not enough memory to pack this", file.name);
    }
    size -= ZLIB_HEADER_SIZE + ZLIB_TRAILER_SIZE;

    put_bytes(&zip->table, "PK\1\2", 4);
    put_number(&zip->table, ZIP_VERSION, 2);
    put_description(&zip->table, name, file, size);
    put_number(&zip->table, 0, 6); // no comment, the first disk, and no internal attributes
    put_number(&zip->table, 0, 4); // no external attributes
    put_number(&zip->table, (uint64_t)zip->files.count, 4);
    put_bytes(&zip->table, name, strlen(name));

    put_bytes(&zip->files, "PK\3\4", 4);
    put_description(&zip->files, name, file, size);
    put_bytes(&zip->files, name, strlen(name));
    put_bytes(&zip->files, packed + ZLIB_HEADER_SIZE, size);
    return true;
}

static void append_table(ZipWriter *zip) {
    ByteList *out = &zip->files;
    int table_offset = out->count;
    put_bytes(out, zip->table.bytes, (size_t)zip->table.count);
    put_bytes(out, "PK\5\6", 4);
    put_number(out, 0, 4); // disk numbers
    put_number(out, (uint64_t)zip->entry_count, 2);
    put_number(out, (uint64_t)zip->entry_count, 2);
    put_number(out, (uint64_t)zip->table.count, 4);
    put_number(out, (uint64_t)table_offset, 4);
    put_number(out, 0, 2); // no comment
}

static bool pack_folder(const MountedMod *mod, const char *system_path, Error *error) {
    Arena arena = {0};
    ZipWriter zip = {.files.arena = &arena, .table.arena = &arena};
    bool ok = true;
    for (const char **path = mod_list_all(&arena, mod).files; ok && *path; path++) {
        Arena scratch = {0};
        ModFile source;
        BinaryFile file = {0};
        if (mod_find(&scratch, mod, *path, &source)) {
            ok = files_read_found_binary(&scratch, source, &file, error) &&
                 add_entry(&zip, &scratch, *path, file, error);
        }
        arena_free(&scratch);
    }
    append_table(&zip);
    ok = ok &&
         (zip.entry_count > 0 || error_set(error, "%s: this mod has no files", mod->system_path)) &&
         files_write_system(system_path, zip.files.bytes, (size_t)zip.files.count, error);
    arena_free(&arena);
    return ok;
}

bool mod_pack(const MountedMod *mod, const char *system_path, Error *error) {
    if (mod->zip.count == 0) {
        return pack_folder(mod, system_path, error);
    }
    FILE *stream = files_open_input(mod->system_path, error);
    if (!stream) {
        return false;
    }
    bool ok = fs_write(system_path, (WriteSource){.stream = stream}) ||
              error_from_errno(error, system_path);
    fclose(stream);
    return ok;
}

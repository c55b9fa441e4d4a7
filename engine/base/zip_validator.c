#include "base/zip_validator.h"

#include <physfs.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/console.h"
#include "base/file_name_encoding.h"
#include "base/text.h"
#include "os/fs.h"

enum { MAX_FILES = 5000, MAX_MEGABYTES = 128, MAX_DEPTH = 16, MAX_NAME_BYTES = 4096 };
enum { MAX_TABLE_MEGABYTES = 64 }; // some 500,000 entries, ignored ones included
enum { TAIL_BYTES = 128 << 10 };   // enough for the end records and the longest comment

// The sizes of the format's records, and the offsets of their fields. Zip64 adds a record and its
// locator before the end record, and an extra field to each entry.
enum { END_SIZE = 22, END_COUNTS = 8, END_TABLE_SIZE = 12, END_COMMENT_SIZE = 20 };
enum { END64_SIZE = 76, END64_COUNTS = 24, END64_TABLE_SIZE = 40 };
enum { LOCATOR_SIZE = 20, LOCATOR_OFFSET = 8 };
enum { SYSTEM = 5, FLAGS = 8, METHOD = 10, CHECKSUM = 16, UNPACKED = 24, NAME_SIZE = 28 };
enum { EXTRA_SIZE = 30, COMMENT_SIZE = 32, UNIX_MODE = 40, ENTRY_SIZE = 46 };

// Values of those fields.
enum { SYSTEM_DOS = 0, UNIX_LINK = 0xa };
enum { ENCRYPTED = 1, UTF8_NAME = 0x800 };
enum { STORED = 0, DEFLATED = 8 };
enum { EXTRA_ZIP64 = 1, EXTRA_UNICODE_NAME = 0x7075, UNICODE_CHECKSUM = 1, UNICODE_TEXT = 5 };

typedef struct ByteSpan {
    const unsigned char *start;
    size_t size;
} ByteSpan;

typedef struct ZipReader {
    ZipDirectory *zip;
    Arena *arena, scratch;
    const char *path;
    FILE *stream;
    ByteSpan table, ending;        // the original table and end records
    const unsigned char **records; // in `table`, one for each of the zip's entries
    CodePage page;
    double megabytes;
    Error *error;
} ZipReader;

static size_t read_number(const unsigned char *bytes, int size) {
    size_t number = 0;
    while (size--) {
        number = number << 8 | bytes[size];
    }
    return number;
}

static void write_number(unsigned char *bytes, int size, uint64_t number) {
    for (int i = 0; i < size; i++) {
        bytes[i] = (unsigned char)(number >> 8 * i);
    }
}

static bool damaged(const ZipReader *reader) {
    return error_set(reader->error, "%s: this zip is empty, damaged or incomplete", reader->path);
}

static ByteSpan read_bytes(ZipReader *reader, size_t offset, size_t size) {
    unsigned char *bytes = arena_alloc(&reader->scratch, size);
    bool found = fseek(reader->stream, (long)offset, SEEK_SET) == 0;
    return (ByteSpan){bytes, found ? fread(bytes, 1, size, reader->stream) : 0};
}

// The table ends where the end records start. A comment of any length may follow those.
static bool read_table(ZipReader *reader) {
    long length = fseek(reader->stream, 0, SEEK_END) == 0 ? ftell(reader->stream) : 0;
    size_t skipped = length > TAIL_BYTES ? (size_t)length - TAIL_BYTES : 0;
    ByteSpan tail = read_bytes(reader, skipped, TAIL_BYTES);
    ptrdiff_t at = (ptrdiff_t)tail.size - END_SIZE;
    while (at >= 0 && memcmp(tail.start + at, "PK\5\6", 4) != 0) {
        at--;
    }
    if (at < 0) {
        return text_ends_with(reader->path, ".zip")
                   ? damaged(reader)
                   : error_set(reader->error, "%s: a mod must be a folder or a zip file",
                               reader->path);
    }
    size_t size = read_number(tail.start + at + END_TABLE_SIZE, 4);
    reader->ending = (ByteSpan){tail.start + at, END_SIZE};
    if (at >= LOCATOR_SIZE && memcmp(tail.start + at - LOCATOR_SIZE, "PK\6\7", 4) == 0) {
        size_t offset = read_number(tail.start + at - LOCATOR_SIZE + LOCATOR_OFFSET, 8);
        at -= END64_SIZE;
        // PhysicsFS would abort the program on this.
        if (at < 0 || offset != skipped + (size_t)at || memcmp(tail.start + at, "PK\6\6", 4) != 0) {
            return damaged(reader);
        }
        size = read_number(tail.start + at + END64_TABLE_SIZE, 4);
        reader->ending = (ByteSpan){tail.start + at, END64_SIZE + END_SIZE};
    }
    if (size == 0 || size > skipped + (size_t)at) {
        return damaged(reader);
    }
    if (size > MAX_TABLE_MEGABYTES << 20) {
        return error_set(reader->error, "%s: its list of files is over the limit of %d MB",
                         reader->path, MAX_TABLE_MEGABYTES);
    }
    reader->zip->table_offset = skipped + (size_t)at - size;
    reader->table = read_bytes(reader, reader->zip->table_offset, size);
    return reader->table.size == size || damaged(reader);
}

// Takes an entry's record off the front of the table. NULL if no whole one is there.
static const unsigned char *next_record(ByteSpan *table) {
    const unsigned char *record = table->start;
    if (table->size < ENTRY_SIZE || memcmp(record, "PK\1\2", 4) != 0) {
        return NULL;
    }
    size_t length = ENTRY_SIZE + read_number(record + NAME_SIZE, 2) +
                    read_number(record + EXTRA_SIZE, 2) + read_number(record + COMMENT_SIZE, 2);
    if (length > table->size) {
        return NULL;
    }
    *table = (ByteSpan){record + length, table->size - length};
    return record;
}

static ByteSpan extras_of(const unsigned char *record) {
    return (ByteSpan){record + ENTRY_SIZE + read_number(record + NAME_SIZE, 2),
                      read_number(record + EXTRA_SIZE, 2)};
}

// Empty if the record has no such field.
static ByteSpan extra_field(const unsigned char *record, size_t id) {
    ByteSpan extras = extras_of(record);
    for (size_t at = 0, size; at + 4 <= extras.size; at += 4 + size) {
        size = read_number(extras.start + at + 2, 2);
        if (read_number(extras.start + at, 2) == id && at + 4 + size <= extras.size) {
            return (ByteSpan){extras.start + at + 4, size};
        }
    }
    return (ByteSpan){0};
}

static double unpacked_megabytes(const unsigned char *record) {
    size_t size = read_number(record + UNPACKED, 4);
    ByteSpan large = extra_field(record, EXTRA_ZIP64);
    return (double)(size == UINT32_MAX && large.size >= 8 ? read_number(large.start, 8) : size) /
           (1 << 20);
}

// 7-Zip and WinRAR store a copy in UTF-8, with the checksum of the original name.
static ByteSpan stored_name(const unsigned char *record) {
    ByteSpan name = {record + ENTRY_SIZE, read_number(record + NAME_SIZE, 2)};
    ByteSpan copy = extra_field(record, EXTRA_UNICODE_NAME);
    bool has_copy = copy.size > UNICODE_TEXT && read_number(copy.start + UNICODE_CHECKSUM, 4) ==
                                                    crc32_z(0, name.start, name.size);
    return has_copy ? (ByteSpan){copy.start + UNICODE_TEXT, copy.size - UNICODE_TEXT} : name;
}

// False if the name is empty, has a zero in it, or had to be cut short.
static bool copy_name(char name[static MAX_NAME_BYTES + 1], const unsigned char *record) {
    ByteSpan stored = stored_name(record);
    size_t size = stored.size < MAX_NAME_BYTES ? stored.size : MAX_NAME_BYTES;
    memcpy(name, stored.start, size);
    name[size] = '\0';
    return size > 0 && strlen(name) == stored.size;
}

// One guess serves the whole zip, so that a folder has the same name in every entry.
static CodePage guess_code_page(ByteSpan table) {
    bool is_japanese = false;
    for (const unsigned char *record; (record = next_record(&table));) {
        char name[MAX_NAME_BYTES + 1];
        int score =
            copy_name(name, record) && !text_is_utf8(name) ? file_name_japanese_score(name) : 0;
        if (score < 0) {
            return CODE_PAGE_WESTERN;
        }
        is_japanese |= score > 0;
    }
    return is_japanese ? CODE_PAGE_JAPANESE : CODE_PAGE_WESTERN;
}

// Turns backslashes into slashes, and drops "./". The name must already be decoded, because in
// Shift-JIS the second byte of a character can be a backslash.
static char *normalize_path(Arena *arena, const char *name) {
    char *path = arena_alloc(arena, strlen(name) + 1), *end = path;
    while (*name) {
        size_t length = strcspn(name, "/\\");
        if (length != 1 || *name != '.') {
            memcpy(end, name, length);
            end += length;
            *end = name[length] ? '/' : '\0';
            end++;
        }
        name += length + strspn(name + length, "/\\");
    }
    return path;
}

// Why the entry cannot be used, or NULL.
static const char *entry_problem(const unsigned char *record, const char *name) {
    int depth = 0;
    for (const char *letter = name; *letter; letter++) {
        depth += *letter == '/';
    }
    size_t method = read_number(record + METHOD, 2);
    if (depth > MAX_DEPTH) {
        return "is too many folders deep";
    }
    if (read_number(record + UNIX_MODE, 2) >> 12 == UNIX_LINK) {
        return "is a link; zip the file itself";
    }
    if (read_number(record + FLAGS, 2) & ENCRYPTED) {
        return "needs a password; zip it without one";
    }
    return method == STORED || method == DEFLATED
               ? NULL
               : "uses a compression method that the game cannot read; zip it again with Deflate";
}

static bool refuse_entry(const ZipReader *reader, const char *name, const char *problem) {
    char shown[120];
    text_copy(shown, sizeof shown, name);
    console_add_name(shown);
    return error_set(reader->error, "%s: '%s' %s", reader->path, shown, problem);
}

// macOS leaves its UTF-8 unmarked. From Windows, an unmarked name is valid UTF-8 only by chance.
static void note_encoding(ZipDirectory *zip, const unsigned char *record, const char *stored) {
    bool is_marked = read_number(record + FLAGS, 2) & UTF8_NAME ||
                     stored_name(record).start != record + ENTRY_SIZE;
    if (!text_is_utf8(stored) || (!is_marked && !text_is_ascii(stored))) {
        zip->has_unmarked_names = true;
        zip->has_guessed_names |= !text_is_utf8(stored) || record[SYSTEM] == SYSTEM_DOS;
    }
}

static bool add_entry(ZipReader *reader, Arena *scratch, const unsigned char *record) {
    char stored[MAX_NAME_BYTES + 1];
    if (!copy_name(stored, record)) {
        return refuse_entry(reader, stored, "has a name that is damaged or too long");
    }
    const char *name = normalize_path(scratch, file_name_decode(scratch, stored, reader->page));
    if (!*name || text_equal(name, "/")) {
        return true; // the top folder itself
    }
    if (*name == '/' || strstr(arena_format(scratch, "/%s/", name), "/../")) {
        return refuse_entry(reader, name, "is not a plain path inside the zip");
    }
    if (file_name_is_ignored(name)) {
        return true;
    }
    const char *problem = entry_problem(record, name);
    if (problem) {
        return refuse_entry(reader, name, problem);
    }
    ZipDirectory *zip = reader->zip;
    int count = zip->count;
    ZipEntry entry = {arena_format(reader->arena, "%s", name),
                      (uint32_t)read_number(record + CHECKSUM, 4)};
    ARENA_PUSH(&reader->scratch, reader->records, count, record);
    ARENA_PUSH(reader->arena, zip->entries, zip->count, entry);
    note_encoding(zip, record, stored);
    console_add_name(name);
    reader->megabytes += unpacked_megabytes(record);
    return (zip->count <= MAX_FILES && reader->megabytes <= MAX_MEGABYTES) ||
           error_set(reader->error, "%s: unpacked, it is over the limit of %d files or %d MB",
                     reader->path, MAX_FILES, MAX_MEGABYTES);
}

static bool read_entries(ZipReader *reader) {
    reader->page = guess_code_page(reader->table);
    bool ok = true;
    for (ByteSpan table = reader->table; ok && table.size > 0;) {
        Arena scratch = {0};
        const unsigned char *record = next_record(&table);
        ok = record ? add_entry(reader, &scratch, record) : damaged(reader);
        arena_free(&scratch);
    }
    return ok;
}

static unsigned char *append(unsigned char *to, const void *bytes, size_t size) {
    return (unsigned char *)memcpy(to, bytes, size) + size;
}

// Copies the original end records, with the new table's count and size.
static void write_ending(const ZipReader *reader, unsigned char *ending) {
    const ZipDirectory *zip = reader->zip;
    size_t table_size = (size_t)(ending - zip->table);
    unsigned char *last = append(ending, reader->ending.start, reader->ending.size) - END_SIZE;
    write_number(last + END_COUNTS, 2, zip->count);
    write_number(last + END_COUNTS + 2, 2, zip->count);
    write_number(last + END_TABLE_SIZE, 4, table_size);
    write_number(last + END_COMMENT_SIZE, 2, 0);
    if (last > ending) {
        write_number(ending + END64_COUNTS, 8, zip->count);
        write_number(ending + END64_COUNTS + 8, 8, zip->count);
        write_number(ending + END64_TABLE_SIZE, 8, table_size);
        write_number(last - LOCATOR_SIZE + LOCATOR_OFFSET, 8, zip->table_offset + table_size);
    }
}

static void write_table(const ZipReader *reader) {
    ZipDirectory *zip = reader->zip;
    zip->table_size = reader->ending.size;
    for (int i = 0; i < zip->count; i++) {
        zip->table_size +=
            ENTRY_SIZE + strlen(zip->entries[i].name) + extras_of(reader->records[i]).size;
    }
    unsigned char *end = zip->table = arena_alloc(reader->arena, zip->table_size);
    for (int i = 0; i < zip->count; i++) {
        const char *name = zip->entries[i].name;
        ByteSpan extras = extras_of(reader->records[i]);
        unsigned char *record = end;
        end = append(end, reader->records[i], ENTRY_SIZE);
        end = append(end, name, strlen(name));
        end = append(end, extras.start, extras.size);
        write_number(record + NAME_SIZE, 2, strlen(name));
        write_number(record + COMMENT_SIZE, 2, 0);
    }
    write_ending(reader, end);
}

bool zip_read(ZipDirectory *zip, Arena *arena, const char *system_path, Error *error) {
    *zip = (ZipDirectory){0};
    ZipReader reader = {.zip = zip,
                        .arena = arena,
                        .path = system_path,
                        .stream = fs_open_read(system_path),
                        .error = error};
    if (!reader.stream) {
        return error_from_errno(error, system_path);
    }
    bool ok = read_table(&reader) && read_entries(&reader);
    if (ok) {
        write_table(&reader);
    }
    fclose(reader.stream);
    arena_free(&reader.scratch);
    return ok;
}

const ZipEntry *zip_find(const ZipDirectory *zip, const char *name) {
    for (int i = 0; i < zip->count; i++) {
        if (text_equal(zip->entries[i].name, name)) {
            return &zip->entries[i];
        }
    }
    return NULL;
}

bool zip_is_intact(const ZipEntry *entry, const unsigned char *bytes, size_t size) {
    return crc32_z(0, bytes, size) == entry->checksum;
}

// A PhysicsFS stream that reads as the zip's compressed data followed by its cleaned table.
typedef struct CleanedZipStream {
    PHYSFS_Io io;
    ZipDirectory zip;
    const char *path;
    FILE *file;
    size_t position;
} CleanedZipStream;

static PHYSFS_Io *open_stream(const ZipDirectory *zip, const char *path);

static PHYSFS_sint64 stream_length(PHYSFS_Io *io) {
    const CleanedZipStream *stream = io->opaque;
    return (PHYSFS_sint64)stream->zip.table_offset + (PHYSFS_sint64)stream->zip.table_size;
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static PHYSFS_sint64 stream_read(PHYSFS_Io *io, void *buffer, PHYSFS_uint64 wanted) {
    CleanedZipStream *stream = io->opaque;
    size_t start = stream->position, table = stream->zip.table_offset;
    size_t end = start + smaller(wanted, (size_t)stream_length(io) - start);
    size_t from_file = start < table ? smaller(end, table) - start : 0;
    if (from_file > 0 && (fseek(stream->file, (long)start, SEEK_SET) != 0 ||
                          fread(buffer, 1, from_file, stream->file) != from_file)) {
        PHYSFS_setErrorCode(PHYSFS_ERR_IO);
        return -1;
    }
    if (end > table) {
        memcpy((char *)buffer + from_file, stream->zip.table + (start + from_file - table),
               end - start - from_file);
    }
    stream->position = end;
    return (PHYSFS_sint64)(end - start);
}

static int stream_seek(PHYSFS_Io *io, PHYSFS_uint64 position) {
    if (position > (PHYSFS_uint64)stream_length(io)) {
        PHYSFS_setErrorCode(PHYSFS_ERR_PAST_EOF);
        return false;
    }
    ((CleanedZipStream *)io->opaque)->position = position;
    return true;
}

static PHYSFS_sint64 stream_tell(PHYSFS_Io *io) {
    return (PHYSFS_sint64)((const CleanedZipStream *)io->opaque)->position;
}

static PHYSFS_Io *stream_duplicate(PHYSFS_Io *io) {
    const CleanedZipStream *stream = io->opaque;
    return open_stream(&stream->zip, stream->path);
}

static void stream_destroy(PHYSFS_Io *io) {
    CleanedZipStream *stream = io->opaque;
    fclose(stream->file);
    free(stream);
}

static PHYSFS_Io *open_stream(const ZipDirectory *zip, const char *path) {
    CleanedZipStream *stream = malloc(sizeof *stream);
    FILE *file = stream ? fs_open_read(path) : NULL;
    if (!file) {
        free(stream);
        PHYSFS_setErrorCode(PHYSFS_ERR_IO);
        return NULL;
    }
    PHYSFS_Io io = {.opaque = stream,
                    .read = stream_read,
                    .seek = stream_seek,
                    .tell = stream_tell,
                    .length = stream_length,
                    .duplicate = stream_duplicate,
                    .destroy = stream_destroy};
    *stream = (CleanedZipStream){.io = io, .zip = *zip, .path = path, .file = file};
    return &stream->io;
}

bool zip_mount(const ZipDirectory *zip, const char *system_path, const char *mount_point) {
    PHYSFS_Io *io = open_stream(zip, system_path);
    bool mounted = io && PHYSFS_mountIo(io, system_path, mount_point, false);
    if (io && !mounted) {
        io->destroy(io);
    }
    return mounted;
}

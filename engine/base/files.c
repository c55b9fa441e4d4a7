#include "base/files.h"

#include <physfs.h>
#include <stdlib.h>
#include <string.h>

#include "base/console.h"
#include "base/file_name_encoding.h"
#include "base/overwrite_guard.h"
#include "base/text.h"

enum { MAX_MEGABYTES = 8, MAX_BYTES = MAX_MEGABYTES << 20 };

static char data_path[FS_PATH_SIZE], external_path[FS_PATH_SIZE + sizeof "/."];

static bool physfs_failed(const char *name, Error *error) {
    return error_set(error, "%s: %s", name, PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()));
}

bool files_open(const char *program_path, const char *data_folder, Error *error) {
    // PhysicsFS will not start without a home folder, though the game never asks it for that.
    if (!fs_call_with_dummy_home(PHYSFS_init, program_path)) {
        return physfs_failed(data_folder, error);
    }
    char folder[FS_PATH_SIZE];
    snprintf(folder, sizeof folder, "%s%s", fs_is_absolute(data_folder) ? "" : PHYSFS_getBaseDir(),
             data_folder);
    console_add_name(folder);
    // Checking for links triples the cost of a read, so it starts only when a mod is opened.
    PHYSFS_permitSymbolicLinks(true);
    if (!fs_real_path(folder, data_path) || !PHYSFS_mount(data_path, NULL, 1) ||
        !PHYSFS_exists("scripts")) {
        return error_set(error,
                         "picket: the game's data is missing; it should be in %s. If the game came "
                         "in a zip, extract all of it",
                         folder);
    }
    return true;
}

void files_close(void) {
    overwrite_guard_release_claims();
    mod_stack_close();
    if (PHYSFS_isInit()) {
        PHYSFS_deinit();
    }
}

const char *files_data_folder(void) {
    return data_path;
}

bool files_mount_external(const char *system_path, Error *error) {
    files_unmount_external();
    // PhysicsFS mounts a path only once. The "/." tells this mount from a mod's of the same folder.
    snprintf(external_path, sizeof external_path, "%s/.", system_path);
    return PHYSFS_mount(external_path, FILES_EXTERNAL, true) ||
           error_set(error, "%s: this folder cannot be read", system_path);
}

void files_unmount_external(void) {
    if (*external_path) {
        PHYSFS_unmount(external_path);
        *external_path = '\0';
    }
}

static bool too_large(const char *name, Error *error) {
    return error_set(error, "%s: larger than the limit of %d MB", name, MAX_MEGABYTES);
}

// Whether the bytes start with a UTF-16 byte order mark, or with a letter beside a zero.
static bool is_utf16(const char *bytes, size_t size) {
    return size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0 ||
                         (bytes[0] == 0) != (bytes[1] == 0));
}

// Skips any byte order mark, and checks that the rest is UTF-8 with no NULs.
static bool to_text(BinaryFile binary, TextFile *file, Error *error) {
    *file = (TextFile){binary.name, (const char *)binary.bytes, binary.size};
    size_t bom = text_bom_length(file->text);
    file->text += bom;
    file->size -= bom;
    if (is_utf16(file->text, file->size)) {
        return error_set(error, "%s:1: this is not UTF-8 text but UTF-16; save the file as UTF-8",
                         file->name);
    }
    for (const char *cursor = file->text; cursor < file->text + file->size;) {
        if ((signed char)*cursor > 0) {
            cursor++;
            continue;
        }
        uint32_t character = text_next(&cursor);
        if (character == 0 || character == TEXT_INVALID) {
            return error_set(error, "%s:%d: this is not UTF-8 text; save the file as UTF-8",
                             file->name, text_line_of(file->text, cursor));
        }
    }
    return true;
}

bool files_read_found_binary(Arena *arena, ModFile source, BinaryFile *file, Error *error) {
    file->name = source.name;
    PHYSFS_Stat found;
    if (PHYSFS_stat(source.path, &found) && found.filetype != PHYSFS_FILETYPE_REGULAR) {
        return error_set(error, "%s: this is not a regular file", file->name);
    }
    if (!source.zipped && !overwrite_guard_allows_reading(source.system_path, error)) {
        return false;
    }
    PHYSFS_File *stream = PHYSFS_openRead(source.path);
    if (!stream) {
        const char *problem = file_name_problem(source.path);
        return problem ? error_set(error, "%s: %s", file->name, problem)
                       : physfs_failed(file->name, error);
    }
    file->size = (size_t)PHYSFS_fileLength(stream);
    if (file->size > MAX_BYTES) {
        PHYSFS_close(stream);
        return too_large(file->name, error);
    }
    unsigned char *bytes = arena_alloc(arena, file->size + 1);
    bool complete = PHYSFS_readBytes(stream, bytes, file->size) == (PHYSFS_sint64)file->size;
    PHYSFS_close(stream);
    file->bytes = bytes;
    if (source.zipped && !(complete && zip_is_intact(source.zipped, bytes, file->size))) {
        return error_set(error, "%s: this part of the zip is damaged", file->name);
    }
    return complete || physfs_failed(file->name, error);
}

bool files_read_found(Arena *arena, ModFile source, TextFile *file, Error *error) {
    BinaryFile binary = {0};
    return files_read_found_binary(arena, source, &binary, error) && to_text(binary, file, error);
}

// The file in the mod that provides it, or else in the game's data, whether or not it exists there.
static ModFile locate(Arena *arena, const char *path) {
    ModFile found;
    if (mod_stack_find(arena, path, &found) >= 0) {
        return found;
    }
    return (ModFile){.path = path,
                     .name = arena_format(arena, "%s", path),
                     .system_path = arena_format(arena, "%s/%s", data_path, path)};
}

bool files_read(Arena *arena, const char *path, TextFile *file, Error *error) {
    return files_read_found(arena, locate(arena, path), file, error);
}

bool files_read_binary(Arena *arena, const char *path, BinaryFile *file, Error *error) {
    return files_read_found_binary(arena, locate(arena, path), file, error);
}

FILE *files_open_input(const char *system_path, Error *error) {
    if (!overwrite_guard_allows_reading(system_path, error)) {
        return NULL;
    }
    FILE *stream = fs_open_read(system_path);
    if (!stream) {
        error_from_errno(error, system_path);
    }
    return stream;
}

bool files_read_system_binary(Arena *arena, const char *system_path, BinaryFile *file,
                              Error *error) {
    FILE *stream = files_open_input(system_path, error);
    if (!stream) {
        return false;
    }
    // A pipe has no known length, so the buffer grows. One of the largest size would not be free:
    // after releasing it, glibc clears every later block up to that size, and so touches its pages.
    size_t capacity = 16 * 1024;
    unsigned char *bytes = arena_alloc(arena, capacity + 1);
    size_t size = fread(bytes, 1, capacity, stream);
    while (size == capacity && size <= MAX_BYTES) {
        capacity = 4 * size < MAX_BYTES ? 4 * size : MAX_BYTES + 1;
        bytes = memcpy(arena_alloc(arena, capacity + 1), bytes, size);
        size += fread(bytes + size, 1, capacity - size, stream);
    }
    bool ok = !ferror(stream) || error_from_errno(error, system_path);
    fclose(stream);
    *file = (BinaryFile){arena_format(arena, "%s", system_path), bytes, size};
    return ok && (size <= MAX_BYTES || too_large(system_path, error));
}

bool files_read_system(Arena *arena, const char *system_path, TextFile *file, Error *error) {
    BinaryFile binary = {0};
    return files_read_system_binary(arena, system_path, &binary, error) &&
           to_text(binary, file, error);
}

void files_add_encoding_hint(const char *folder, const char *id, Error *error) {
    Arena scratch = {0};
    for (int i = 0; i < mod_stack_count() && !text_is_ascii(id); i++) {
        const MountedMod *mod = mod_stack_at(i);
        const char *name = folder ? mod_find_non_utf8_name(&scratch, mod, folder) : NULL;
        if (name) {
            error_set(error, "%s%s/%s/%s: %s; %s", mod->system_path, mod->inner, folder, name,
                      file_name_problem(name), error->text);
        } else if (mod->zip.has_unmarked_names) {
            error_set(error,
                      "%s: its names are not marked as UTF-8 and may have been misread, so zip it "
                      "again with UTF-8 names; %s",
                      mod->system_path, error->text);
        }
    }
    arena_free(&scratch);
}

bool files_read_id(Arena *arena, const char *what, const char *folder, const char *id,
                   const char *extension, TextFile *file, Error *error) {
    const char **ids = files_list(arena, folder, extension);
    id = file_name_normalize(arena, id);
    if (text_find(id, ids) < 0) {
        error_unknown(error, what, id, ids);
        files_add_encoding_hint(folder, id, error);
        return false;
    }
    return files_read(arena, arena_format(arena, "%s/%s%s", folder, id, extension), file, error);
}

const char *files_resolve_id(Arena *arena, const char *folder, const char *name,
                             const char *extension) {
    const char **ids = files_list(arena, folder, extension);
    for (const char **id = ids; *id && text_find(name, ids) < 0; id++) {
        const char *rest = *id + strspn(*id, "0123456789");
        if (*rest == '-' && text_equal(rest + 1, name)) {
            return file_name_normalize(arena, *id);
        }
    }
    return file_name_normalize(arena, name);
}

typedef struct FileStemList {
    Arena *arena;
    const char *extension;
    const char **ids;
    int count;
} FileStemList;

static void add_id(const char *name, void *context) {
    FileStemList *list = context;
    console_add_name(name);
    if (*name != '.' && text_ends_with(name, list->extension)) {
        int length = (int)(strlen(name) - strlen(list->extension));
        ARENA_PUSH(list->arena, list->ids, list->count,
                   arena_format(list->arena, "%.*s", length, name));
    }
}

static void add_ids(FileStemList *list, const char *const *names) {
    for (; names && *names; names++) {
        add_id(*names, list);
    }
}

static int compare_ids(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static const char **sort_unique(FileStemList list) {
    ARENA_PUSH(list.arena, list.ids, list.count, NULL);
    qsort(list.ids, (size_t)list.count - 1, sizeof *list.ids, compare_ids);
    int kept = 0;
    for (int i = 0; i < list.count; i++) {
        if (!kept || !list.ids[i] || !text_equal(list.ids[i], list.ids[kept - 1])) {
            list.ids[kept++] = list.ids[i];
        }
    }
    return list.ids;
}

const char **files_list(Arena *arena, const char *folder, const char *extension) {
    FileStemList list = {.arena = arena, .extension = extension};
    char **names = PHYSFS_enumerateFiles(folder);
    add_ids(&list, (const char *const *)names);
    PHYSFS_freeList(names);
    for (int i = 0; i < mod_stack_count(); i++) {
        if (!mod_stack_is_excluded(i)) {
            add_ids(&list, mod_list(arena, mod_stack_at(i), folder));
        }
    }
    return sort_unique(list);
}

const char **files_list_in_mod(Arena *arena, const MountedMod *mod, const char *folder,
                               const char *extension) {
    FileStemList list = {.arena = arena, .extension = extension};
    add_ids(&list, mod_list(arena, mod, folder));
    return sort_unique(list);
}

const char **files_list_system(Arena *arena, const char *system_path, const char *extension) {
    FileStemList list = {.arena = arena, .extension = extension};
    fs_list(system_path, add_id, &list);
    return sort_unique(list);
}

const char *files_typed_path(Arena *arena, const char *typed) {
    char buffer[FS_PATH_SIZE];
    return arena_format(arena, "%s", fs_typed_path(typed, buffer));
}

FolderAndFileStem files_split_path(Arena *arena, const char *system_path) {
    char real[FS_PATH_SIZE];
    char *path = arena_format(arena, "//%s", fs_real_path(system_path, real) ? real : system_path);
    char *name = strrchr(path, '/');
    *name++ = '\0';
    char *extension = strrchr(name, '.');
    if (extension) {
        *extension = '\0';
    }
    return (FolderAndFileStem){strrchr(path, '/') + 1, name};
}

bool files_write_system(const char *system_path, const void *bytes, size_t size, Error *error) {
    return fs_write(system_path, (WriteSource){.bytes = bytes, .size = size}) ||
           error_from_errno(error, system_path);
}

// Works back from the end, because the start of a path such as //server/share is not a folder.
static bool make_with_parents(char *path, bool is_private, Error *error) {
    FileType type = fs_type(path);
    if (type != FILE_MISSING) {
        return type == FILE_FOLDER || error_set(error, "%s: this is not a folder", path);
    }
    char *slash = strrchr(path, '/');
    if (slash && slash > path) {
        *slash = '\0';
        if (!make_with_parents(path, is_private, error)) {
            return false;
        }
        *slash = '/';
    }
    return fs_make_folder(path, is_private) || error_from_errno(error, path);
}

static bool make_folders(const char *system_path, bool is_private, Error *error) {
    Arena scratch = {0};
    char *path = arena_format(&scratch, "%s", *system_path ? system_path : "/");
    bool ok = make_with_parents(path, is_private, error);
    arena_free(&scratch);
    return ok;
}

bool files_make_folder(const char *system_path, Error *error) {
    return make_folders(system_path, false, error);
}

static const char *make_user_folder(Arena *arena, Error *error) {
    char data[FS_PATH_SIZE];
    const char *problem = fs_user_data_folder(data);
    if (problem) {
        error_set(error, "%s", problem);
        return NULL;
    }
    const char *folder = arena_format(arena, "%spicket/", data), *home = fs_home_folder();
    if (make_folders(folder, true, error)) {
        return folder;
    }
    if (home && text_starts_with(folder, home) && fs_type(home) == FILE_MISSING) {
        error_set(error, "the home folder, %s, does not exist", home);
    }
    return NULL;
}

const char *files_user_path(Arena *arena, const char *name, Error *error) {
    const char *folder = make_user_folder(arena, error);
    if (!folder) {
        error_set(error, "there is no folder to save in: %s", error->text);
        return NULL;
    }
    console_add_name(folder);
    return arena_format(arena, "%s%s", folder, name);
}

// The part of files.h that reads and lists.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for realpath

#include "base/files.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <physfs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/console.h"
#include "base/file_name.h"
#include "base/mod_stack.h"
#include "base/output.h"
#include "base/text.h"

enum { MAX_MEGABYTES = 8, MAX_BYTES = MAX_MEGABYTES << 20 };

static char own_folder[PATH_MAX];

static bool physfs_failed(const char *name, Error *error) {
    return error_set(error, "%s: %s", name, PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()));
}

// PhysicsFS will not start without a home folder, though the game never asks it for that folder.
static bool start_physfs(const char *program_path) {
    const char *home = getenv("HOME");
    char *saved = home ? strdup(home) : NULL;
    setenv("HOME", "/", true);
    bool started = PHYSFS_init(program_path);
    if (saved) {
        setenv("HOME", saved, true);
    } else {
        unsetenv("HOME");
    }
    free(saved);
    return started;
}

bool files_open(const char *program_path, const char *data_folder, Error *error) {
    if (!start_physfs(program_path)) {
        return physfs_failed(data_folder, error);
    }
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s%s", *data_folder == '/' ? "" : PHYSFS_getBaseDir(),
             data_folder);
    console_add_name(folder);
    // Looking for links triples the cost of a read, so it begins with the first mod.
    PHYSFS_permitSymbolicLinks(true);
    if (!realpath(folder, own_folder) || !PHYSFS_mount(own_folder, NULL, 1) ||
        !PHYSFS_exists("scripts")) {
        return error_set(error, "picket: the game's data is missing; it should be in %s", folder);
    }
    return true;
}

const char *files_data_folder(void) {
    return own_folder;
}

void files_close(void) {
    output_release_claims();
    mod_stack_close();
    PHYSFS_deinit();
}

static bool too_large(const char *name, Error *error) {
    return error_set(error, "%s: larger than the limit of %d MB", name, MAX_MEGABYTES);
}

static bool accept_text(TextFile *file, Error *error) {
    size_t mark = text_bom_length(file->text);
    file->text += mark;
    file->size -= mark;
    if (text_is_utf16(file->text, file->size)) {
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

static bool read_binary(Arena *arena, ModFile source, BinaryFile *file, Error *error) {
    file->name = source.name;
    PHYSFS_Stat found;
    if (PHYSFS_stat(source.path, &found) && found.filetype != PHYSFS_FILETYPE_REGULAR) {
        return error_set(error, "%s: this is not an ordinary file", file->name);
    }
    if (!source.zipped && !output_allows_reading(source.system_path, error)) {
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
    bool whole = PHYSFS_readBytes(stream, bytes, file->size) == (PHYSFS_sint64)file->size;
    PHYSFS_close(stream);
    file->bytes = bytes;
    if (source.zipped && !(whole && zip_is_intact(source.zipped, bytes, file->size))) {
        return error_set(error, "%s: this part of the zip is damaged", file->name);
    }
    return whole || physfs_failed(file->name, error);
}

static bool read_text(Arena *arena, ModFile source, TextFile *file, Error *error) {
    BinaryFile binary = {0};
    if (!read_binary(arena, source, &binary, error)) {
        return false;
    }
    *file = (TextFile){binary.name, (const char *)binary.bytes, binary.size};
    return accept_text(file, error);
}

bool files_read_binary(Arena *arena, const char *path, BinaryFile *file, Error *error) {
    return read_binary(arena, mod_stack_locate(arena, path), file, error);
}

bool files_read(Arena *arena, const char *path, TextFile *file, Error *error) {
    return read_text(arena, mod_stack_locate(arena, path), file, error);
}

bool files_read_in_mod(Arena *arena, const MountedMod *mod, const char *path, TextFile *file,
                       Error *error) {
    ModFile found;
    return mod_find(arena, mod, path, &found)
               ? read_text(arena, found, file, error)
               : error_set(error, "%s: it has no %s", mod->system_path, path);
}

FILE *files_open_input(const char *system_path, Error *error) {
    if (!output_allows_reading(system_path, error)) {
        return NULL;
    }
    FILE *stream = fopen(system_path, "rb");
    if (!stream) {
        error_set(error, "%s: %s", system_path, strerror(errno));
    }
    return stream;
}

bool files_read_system(Arena *arena, const char *system_path, TextFile *file, Error *error) {
    FILE *stream = files_open_input(system_path, error);
    if (!stream) {
        return false;
    }
    // A pipe has no length to ask for. Pages that are never written to cost nothing.
    char *text = arena_alloc(arena, MAX_BYTES + 2);
    size_t size = fread(text, 1, MAX_BYTES + 1, stream);
    int failure = ferror(stream) ? errno : 0;
    fclose(stream);
    if (failure) {
        return error_set(error, "%s: %s", system_path, strerror(failure));
    }
    *file = (TextFile){arena_format(arena, "%s", system_path), text, size};
    return size > MAX_BYTES ? too_large(system_path, error) : accept_text(file, error);
}

static int compare_ids(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

typedef struct Ids {
    const char **list;
    int count;
} Ids;

static void add_ids(Arena *arena, Ids *ids, const char *const *names, const char *extension) {
    for (; names && *names; names++) {
        console_add_name(*names);
        if (**names != '.' && text_ends_with(*names, extension)) {
            int length = (int)(strlen(*names) - strlen(extension));
            ARENA_PUSH(arena, ids->list, ids->count, arena_format(arena, "%.*s", length, *names));
        }
    }
}

static const char **sorted_once_each(Arena *arena, Ids ids) {
    ARENA_PUSH(arena, ids.list, ids.count, NULL);
    qsort(ids.list, (size_t)ids.count - 1, sizeof *ids.list, compare_ids);
    int kept = 0;
    for (int i = 0; i < ids.count; i++) {
        if (!kept || !ids.list[i] || !text_equal(ids.list[i], ids.list[kept - 1])) {
            ids.list[kept++] = ids.list[i];
        }
    }
    return ids.list;
}

const char **files_list(Arena *arena, const char *folder, const char *extension) {
    Ids ids = {0};
    char **names = PHYSFS_enumerateFiles(folder);
    add_ids(arena, &ids, (const char *const *)names, extension);
    PHYSFS_freeList(names);
    for (int i = 0; i < mod_stack_count(); i++) {
        if (!mod_stack_is_excluded(i)) {
            add_ids(arena, &ids, mod_list(arena, mod_stack_at(i), folder), extension);
        }
    }
    return sorted_once_each(arena, ids);
}

const char **files_list_in_mod(Arena *arena, const MountedMod *mod, const char *folder,
                               const char *extension) {
    Ids ids = {0};
    add_ids(arena, &ids, mod_list(arena, mod, folder), extension);
    return sorted_once_each(arena, ids);
}

const char **files_list_system(Arena *arena, const char *system_path, const char *extension) {
    Ids ids = {0};
    DIR *folder = opendir(system_path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        add_ids(arena, &ids, (const char *const[]){entry->d_name, NULL}, extension);
    }
    if (folder) {
        closedir(folder);
    }
    return sorted_once_each(arena, ids);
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

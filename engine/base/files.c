#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for realpath

#include "base/files.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <physfs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file_name.h"
#include "base/text.h"

enum { MOST_MEGABYTES = 8, MOST_BYTES = MOST_MEGABYTES << 20 };

static struct {
    Arena arena;
    MountedMod *list; // oldest first
    int count;
    int front; // one of them, or a FilesFront
} mods = {.front = FILES_LAST_MOD};

static char own_folder[PATH_MAX];

static bool physfs_failed(const char *name, Error *error) {
    return error_set(error, "%s: %s", name, PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()));
}

bool files_open(const char *program_path, const char *data_folder, Error *error) {
    if (!PHYSFS_init(program_path)) {
        return physfs_failed(data_folder, error);
    }
    const char *folder = arena_format(&mods.arena, "%s%s",
                                      *data_folder == '/' ? "" : PHYSFS_getBaseDir(), data_folder);
    if (!realpath(folder, own_folder) || !PHYSFS_mount(own_folder, NULL, 1) ||
        !PHYSFS_exists("scripts")) {
        return error_set(error, "picket: the game's data is missing; it should be in %s", folder);
    }
    return true;
}

const char *files_own_folder(void) {
    return own_folder;
}

void files_close(void) {
    files_keep_mods(0);
    PHYSFS_deinit();
    arena_free(&mods.arena);
    mods.front = FILES_LAST_MOD;
}

bool files_add_mod(const char *system_path, Error *error) {
    char resolved[PATH_MAX];
    if (!realpath(system_path, resolved)) {
        return error_set(error, "%s: %s", system_path, strerror(errno));
    }
    if (PHYSFS_getMountPoint(resolved)) {
        return true; // it is here already, or is the game's own folder
    }
    MountedMod mod = {0};
    if (!mod_open(&mod, arena_format(&mods.arena, "%s", resolved), mods.count, error)) {
        return false;
    }
    ARENA_PUSH(&mods.arena, mods.list, mods.count, mod);
    return true;
}

bool files_reopen_mods(Error *error) {
    for (int i = 0; i < mods.count; i++) {
        mod_close(&mods.list[i]);
        if (!mod_open(&mods.list[i], mods.list[i].system_path, i, error)) {
            return false;
        }
    }
    return true;
}

int files_mod_count(void) {
    return mods.count;
}

const MountedMod *files_mod(int index) {
    return &mods.list[index];
}

void files_keep_mods(int count) {
    while (mods.count > count) {
        mod_close(&mods.list[--mods.count]);
    }
}

int files_put_in_front(int front) {
    int before = mods.front;
    mods.front = front;
    return before;
}

typedef enum Depth { IN_FRONT, OVER_THE_GAME, UNDER_THE_GAME, LEFT_OUT } Depth;

static Depth depth_of(int index) {
    if (index == mods.front) {
        return IN_FRONT;
    }
    if (mods.front == FILES_NO_MODS) {
        return LEFT_OUT;
    }
    if (mods.front == FILES_LAST_MOD || !mods.list[index].has_campaign) {
        return OVER_THE_GAME;
    }
    return mods.front == FILES_OWN_CAMPAIGN ? LEFT_OUT : UNDER_THE_GAME;
}

static ModFile locate(Arena *arena, const char *path) {
    for (Depth depth = IN_FRONT; depth < LEFT_OUT; depth++) {
        if (depth == UNDER_THE_GAME && PHYSFS_exists(path)) {
            break;
        }
        for (int i = mods.count - 1; i >= 0; i--) {
            ModFile found;
            if (depth_of(i) == depth && mod_find(arena, &mods.list[i], path, &found)) {
                return found;
            }
        }
    }
    return (ModFile){.path = path, .name = arena_format(arena, "%s", path)};
}

bool files_add_mod_around(const char *system_path, Error *error) {
    static const char *const FOLDERS[] = {"/missions",
                                          "/hulls",
                                          "/locations",
                                          "/assets/music",
                                          "/assets/sounds/effects",
                                          "/assets/sounds/patches",
                                          NULL};
    char *path = realpath(system_path, NULL);
    if (!path) {
        return true; // a pipe, which is in no folder
    }
    *strrchr(path, '/') = '\0';
    bool ok = true;
    for (const char *const *folder = FOLDERS; *folder; folder++) {
        if (text_ends_with(path, *folder)) {
            path[strlen(path) - strlen(*folder) + 1] = '\0';
            ok = files_add_mod(path, error);
            break;
        }
    }
    free(path);
    return ok;
}

static bool too_large(const char *name, Error *error) {
    return error_set(error, "%s: larger than the limit of %d MB", name, MOST_MEGABYTES);
}

static bool accept_text(TextFile *file, Error *error) {
    size_t mark = text_byte_order_mark(file->text);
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
    PHYSFS_File *stream = PHYSFS_openRead(source.path);
    if (!stream) {
        return physfs_failed(file->name, error);
    }
    file->size = (size_t)PHYSFS_fileLength(stream);
    if (file->size > MOST_BYTES) {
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
    return read_binary(arena, locate(arena, path), file, error);
}

bool files_read(Arena *arena, const char *path, TextFile *file, Error *error) {
    return read_text(arena, locate(arena, path), file, error);
}

bool files_read_in_mod(Arena *arena, const MountedMod *mod, const char *path, TextFile *file,
                       Error *error) {
    ModFile found;
    return mod_find(arena, mod, path, &found)
               ? read_text(arena, found, file, error)
               : error_set(error, "%s: it has no %s", mod->system_path, path);
}

bool files_read_system(Arena *arena, const char *system_path, TextFile *file, Error *error) {
    FILE *stream = fopen(system_path, "rb");
    if (!stream) {
        return error_set(error, "%s: %s", system_path, strerror(errno));
    }
    // A pipe has no length to ask for. Pages that are never written to cost nothing.
    char *text = arena_alloc(arena, MOST_BYTES + 2);
    size_t size = fread(text, 1, MOST_BYTES + 1, stream);
    int failure = ferror(stream) ? errno : 0;
    fclose(stream);
    if (failure) {
        return error_set(error, "%s: %s", system_path, strerror(failure));
    }
    *file = (TextFile){arena_format(arena, "%s", system_path), text, size};
    return size > MOST_BYTES ? too_large(system_path, error) : accept_text(file, error);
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
    for (int i = 0; i < mods.count; i++) {
        if (depth_of(i) != LEFT_OUT) {
            add_ids(arena, &ids, mod_list(arena, &mods.list[i], folder), extension);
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

bool files_read_id(Arena *arena, const char *what, const char *folder, const char *id,
                   const char *extension, TextFile *file, Error *error) {
    const char **ids = files_list(arena, folder, extension);
    id = file_name_as_typed(arena, id);
    if (text_find(id, ids) < 0) {
        return error_unknown(error, what, id, ids);
    }
    return files_read(arena, arena_format(arena, "%s/%s%s", folder, id, extension), file, error);
}

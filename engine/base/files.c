#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for realpath

#include "base/files.h"

#include <errno.h>
#include <limits.h>
#include <physfs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

#define MODS "mods" // where all mods are mounted, apart from the game's own files
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
enum { MOST_MEGABYTES = 8, MOST_BYTES = MOST_MEGABYTES << 20 };

static struct {
    Arena arena;
    const char **paths; // oldest first
    int count;
} mods;

static bool physfs_failed(const char *name, Error *error) {
    return error_set(error, "%s: %s", name, PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()));
}

bool files_open(const char *program_path, const char *data_folder, Error *error) {
    if (!PHYSFS_init(program_path) || !PHYSFS_mount(data_folder, NULL, 1)) {
        return physfs_failed(data_folder, error);
    }
    return true;
}

void files_close(void) {
    PHYSFS_deinit();
    arena_free(&mods.arena);
    mods.count = 0;
}

static bool mount_mod(const char *path, Error *error) {
    static const char *const FOLDERS[] = {MODS "/missions", MODS "/hulls", MODS "/locations",
                                          MODS "/assets", NULL};
    if (!PHYSFS_mount(path, MODS, 0)) {
        return error_set(error, "%s: a mod must be a folder or a zip file", path);
    }
    for (const char *const *folder = FOLDERS; *folder; folder++) {
        const char *source = PHYSFS_getRealDir(*folder);
        if (source && text_equal(source, path)) {
            return true;
        }
    }
    return error_set(error,
                     "%s: a mod needs missions, hulls, locations or assets at its top, with no "
                     "folder around them",
                     path);
}

bool files_add_mod(const char *system_path, Error *error) {
    char *resolved = realpath(system_path, NULL);
    if (!resolved) {
        return error_set(error, "%s: %s", system_path, strerror(errno));
    }
    bool is_new = !PHYSFS_getMountPoint(resolved); // the game's own folder is not
    if (is_new) {
        ARENA_PUSH(&mods.arena, mods.paths, mods.count, arena_format(&mods.arena, "%s", resolved));
    }
    free(resolved);
    return !is_new || mount_mod(mods.paths[mods.count - 1], error);
}

bool files_reopen_mods(Error *error) {
    for (int i = 0; i < mods.count; i++) {
        PHYSFS_unmount(mods.paths[i]);
        if (!mount_mod(mods.paths[i], error)) {
            return false;
        }
    }
    return true;
}

int files_mod_count(void) {
    return mods.count;
}

void files_keep_mods(int count) {
    while (mods.count > count) {
        PHYSFS_unmount(mods.paths[--mods.count]);
    }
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

FilePlace files_place(Arena *arena, const char *system_path) {
    char *real = realpath(system_path, NULL);
    char *path = arena_format(arena, "//%s", real ? real : system_path);
    free(real);
    char *name = strrchr(path, '/');
    *name++ = '\0';
    *(strrchr(name, '.') ? strrchr(name, '.') : strchr(name, '\0')) = '\0';
    return (FilePlace){strrchr(path, '/') + 1, name};
}

static bool too_large(const char *name, Error *error) {
    return error_set(error, "%s: larger than the limit of %d MB", name, MOST_MEGABYTES);
}

static bool accept_text(TextFile *file, Error *error) {
    if (strncmp(file->text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        file->text += strlen(BYTE_ORDER_MARK);
        file->size -= strlen(BYTE_ORDER_MARK);
    }
    for (const char *cursor = file->text; cursor < file->text + file->size;) {
        uint32_t character = text_next(&cursor);
        if (character == 0 || character == TEXT_INVALID) {
            return error_set(error, "%s:%d: this is not UTF-8 text; save the file as UTF-8",
                             file->name, text_line_of(file->text, cursor));
        }
    }
    return true;
}

bool files_read_binary(Arena *arena, const char *path, BinaryFile *file, Error *error) {
    file->name = arena_format(arena, "%s", path);
    const char *in_mod = arena_format(arena, MODS "/%s", path);
    if (strncmp(path, "scripts/", strlen("scripts/")) != 0 && PHYSFS_exists(in_mod)) {
        file->name = arena_format(arena, "%s/%s", PHYSFS_getRealDir(in_mod), path);
        path = in_mod;
    }
    PHYSFS_File *stream = PHYSFS_openRead(path);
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
    return whole || physfs_failed(file->name, error);
}

bool files_read(Arena *arena, const char *path, TextFile *file, Error *error) {
    BinaryFile binary = {0};
    if (!files_read_binary(arena, path, &binary, error)) {
        return false;
    }
    *file = (TextFile){binary.name, (const char *)binary.bytes, binary.size};
    return accept_text(file, error);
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

// These two leave the cause of a failure in errno.
static bool write_whole(const char *path, const void *bytes, size_t size) {
    FILE *stream = fopen(path, "wb");
    if (!stream) {
        return false;
    }
    bool whole = fwrite(bytes, 1, size, stream) == size && fflush(stream) == 0 &&
                 (fsync(fileno(stream)) == 0 || errno == EINVAL); // a pipe has no disk to reach
    return fclose(stream) == 0 && whole;
}

static bool write_by_draft(const char *path, const void *bytes, size_t size) {
    Arena scratch = {0};
    const char *draft = arena_format(&scratch, "%s.%ld.part", path, (long)getpid());
    bool ok = write_whole(draft, bytes, size) && rename(draft, path) == 0;
    int cause = errno;
    if (!ok) {
        remove(draft);
    }
    arena_free(&scratch);
    errno = cause;
    return ok;
}

bool files_write_system(const char *system_path, const void *bytes, size_t size, Error *error) {
    struct stat old;
    char resolved[PATH_MAX];
    bool ok;
    if (stat(system_path, &old) != 0) {
        ok = write_by_draft(system_path, bytes, size);
    } else if (!S_ISREG(old.st_mode)) {
        ok = write_whole(system_path, bytes, size); // a pipe or a device must not be replaced
    } else {
        ok = realpath(system_path, resolved) && access(resolved, W_OK) == 0 &&
             write_by_draft(resolved, bytes, size);
    }
    return ok || error_set(error, "%s: %s", system_path, strerror(errno));
}

bool files_is_vacant(const char *system_path) {
    struct stat found;
    return lstat(system_path, &found) != 0;
}

bool files_are_same(const char *system_path, const char *other_system_path) {
    struct stat one, other;
    return stat(system_path, &one) == 0 && stat(other_system_path, &other) == 0 &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

static int compare_ids(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char **files_list(Arena *arena, const char *folder, const char *extension) {
    const char *folders[] = {folder, arena_format(arena, MODS "/%s", folder)};
    const char **ids = NULL;
    int count = 0;
    ARENA_PUSH(arena, ids, count, NULL);
    for (int i = 0; i < 2; i++) {
        char **names = PHYSFS_enumerateFiles(folders[i]);
        for (char **name = names; name && *name; name++) {
            if (**name == '.' || !text_ends_with(*name, extension)) {
                continue;
            }
            char *id = arena_format(arena, "%.*s", (int)(strlen(*name) - strlen(extension)), *name);
            if (text_find(id, ids) < 0) {
                ids[count - 1] = id;
                ARENA_PUSH(arena, ids, count, NULL);
            }
        }
        PHYSFS_freeList(names);
    }
    qsort(ids, (size_t)count - 1, sizeof *ids, compare_ids);
    return ids;
}

bool files_read_id(Arena *arena, const char *what, const char *folder, const char *id,
                   const char *extension, TextFile *file, Error *error) {
    const char **ids = files_list(arena, folder, extension);
    if (text_find(id, ids) < 0) {
        return error_unknown(error, what, id, ids);
    }
    return files_read(arena, arena_format(arena, "%s/%s%s", folder, id, extension), file, error);
}

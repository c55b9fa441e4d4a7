// The part of files.h that writes and identifies files outside the game's data.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for realpath
#define _DARWIN_C_SOURCE  // NOLINT(bugprone-reserved-identifier): and for flock, on macOS

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"

FilePlace files_place(Arena *arena, const char *system_path) {
    char *real = realpath(system_path, NULL);
    char *path = arena_format(arena, "//%s", real ? real : system_path);
    free(real);
    char *name = strrchr(path, '/');
    *name++ = '\0';
    *(strrchr(name, '.') ? strrchr(name, '.') : strchr(name, '\0')) = '\0';
    return (FilePlace){strrchr(path, '/') + 1, name};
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

int files_lock_folder_of(const char *system_path) {
    Arena scratch = {0};
    int lock = open(dirname(arena_format(&scratch, "%s", system_path)), O_RDONLY | O_CLOEXEC);
    arena_free(&scratch);
    if (lock >= 0) {
        flock(lock, LOCK_EX);
    }
    return lock;
}

void files_unlock(int lock) {
    if (lock >= 0) {
        close(lock);
    }
}

bool files_is_vacant(const char *system_path) {
    struct stat found;
    return lstat(system_path, &found) != 0;
}

bool files_is_link(const char *system_path) {
    struct stat found;
    return lstat(system_path, &found) == 0 && S_ISLNK(found.st_mode);
}

bool files_are_same(const char *system_path, const char *other_system_path) {
    struct stat one, other;
    return stat(system_path, &one) == 0 && stat(other_system_path, &other) == 0 &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

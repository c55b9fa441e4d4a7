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

enum { MAX_LINKS = 40, MAX_DRAFT_STEM = 200 }; // a name can have 255 bytes

PathParts files_split_path(Arena *arena, const char *system_path) {
    char *real = realpath(system_path, NULL);
    char *path = arena_format(arena, "//%s", real ? real : system_path);
    free(real);
    char *name = strrchr(path, '/');
    *name++ = '\0';
    *(strrchr(name, '.') ? strrchr(name, '.') : strchr(name, '\0')) = '\0';
    return (PathParts){strrchr(path, '/') + 1, name};
}

FileType fs_type(const char *system_path) {
    struct stat found;
    if (stat(system_path, &found) != 0) {
        return FILE_MISSING;
    }
    switch (found.st_mode & S_IFMT) {
    case S_IFREG:
        return found.st_size == 0 ? FILE_EMPTY : FILE_REGULAR;
    case S_IFDIR:
        return FILE_FOLDER;
    case S_IFIFO:
    case S_IFSOCK:
        return FILE_PIPE;
    case S_IFCHR:
        return FILE_DEVICE;
    default:
        return FILE_OTHER;
    }
}

static const char *folder_of(Arena *arena, const char *path) {
    return arena_format(arena, "%s", dirname(arena_format(arena, "%s", path)));
}

static const char *name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *files_target(Arena *arena, const char *system_path) {
    const char *path = system_path;
    char buffer[PATH_MAX];
    for (int links = 0; links < MAX_LINKS; links++) {
        int length = (int)readlink(path, buffer, sizeof buffer);
        if (length <= 0) {
            break;
        }
        path = *buffer == '/'
                   ? arena_format(arena, "%.*s", length, buffer)
                   : arena_format(arena, "%s/%.*s", folder_of(arena, path), length, buffer);
    }
    bool has_folder = *name_of(path) && realpath(folder_of(arena, path), buffer);
    return has_folder ? arena_format(arena, "%s/%s", buffer, name_of(path)) : path;
}

bool fs_is_stdout(const char *system_path) {
    struct stat found, output;
    return stat(system_path, &found) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
           found.st_dev == output.st_dev && found.st_ino == output.st_ino &&
           !S_ISCHR(found.st_mode) && !S_ISDIR(found.st_mode);
}

// Anything else has no content to protect, and whoever made it may be holding it open.
static bool needs_draft(FileType type) {
    return type == FILE_MISSING || type == FILE_REGULAR;
}

bool files_can_write(const char *system_path, Error *error) {
    if (!*name_of(system_path)) {
        return error_set(error, "%s: %s", system_path, strerror(EISDIR));
    }
    Arena scratch = {0};
    const char *folder = folder_of(&scratch, files_target(&scratch, system_path));
    bool ok = !needs_draft(fs_type(system_path))
                  ? access(system_path, W_OK) == 0
                  : (access(system_path, W_OK) == 0 || errno == ENOENT) &&
                        access(folder, W_OK | X_OK) == 0;
    if (!ok) {
        error_set(error, "%s: %s", system_path, strerror(errno));
    }
    arena_free(&scratch);
    return ok;
}

void files_sync_folder_of(const char *system_path) {
    Arena scratch = {0};
    int folder = open(folder_of(&scratch, system_path), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder); // not every file system can, and the change has been made either way
        close(folder);
    }
    arena_free(&scratch);
}

// The functions from here to files_write_content leave the cause of a failure in errno.
static bool write_all(int file, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes += written < 0 ? 0 : written;
        size -= written < 0 ? 0 : (size_t)written;
    }
    return true;
}

static bool write_and_close(int file, FileContent content) {
    bool ok = write_all(file, content.bytes, content.size);
    char block[1 << 15];
    while (ok && content.stream && !feof(content.stream)) {
        size_t size = fread(block, 1, sizeof block, content.stream);
        ok = !ferror(content.stream) && write_all(file, block, size);
    }
    ok = ok &&
         (fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP); // a pipe has no disk to reach
    int cause = errno;
    bool closed = close(file) == 0;
    errno = ok ? errno : cause;
    return ok && closed;
}

static bool write_in_place(const char *path, FileContent content) {
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file >= 0 && write_and_close(file, content)) {
        return true;
    }
    int cause = errno;
    if (file >= 0 && fs_type(path) == FILE_REGULAR) {
        (void)!truncate(path, 0); // as it was
    }
    errno = cause;
    return false;
}

// Only root can give a file away, and some file systems have no permissions, so these may fail.
static void copy_permissions(int file, const struct stat *old) {
    if (fchown(file, old->st_uid, old->st_gid) != 0) {
        (void)!fchown(file, (uid_t)-1, old->st_gid);
    }
    fchmod(file, old->st_mode & ~S_IFMT);
}

static bool write_by_draft(const char *path, FileContent content) {
    Arena scratch = {0};
    const char *target = files_target(&scratch, path), *name = name_of(target);
    const char *draft =
        arena_format(&scratch, "%s/%s.%ld.part", folder_of(&scratch, target),
                     strlen(name) > MAX_DRAFT_STEM ? "picket" : name, (long)getpid());
    struct stat old;
    bool replaces = stat(target, &old) == 0;
    unlink(draft); // a crash may have left one
    int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666);
    if (file >= 0 && replaces) {
        copy_permissions(file, &old);
    }
    bool ok = file >= 0 && write_and_close(file, content) && rename(draft, target) == 0;
    int cause = errno;
    if (ok) {
        files_sync_folder_of(target);
    } else {
        unlink(draft);
    }
    arena_free(&scratch);
    errno = cause;
    return ok;
}

bool files_write_content(const char *system_path, FileContent content, Error *error) {
    bool ok;
    if (fs_is_stdout(system_path)) {
        ok = write_and_close(dup(STDOUT_FILENO), content); // opening it anew would lose its place
    } else if (!files_can_write(system_path, error)) {
        return false;
    } else {
        ok = needs_draft(fs_type(system_path)) ? write_by_draft(system_path, content)
                                               : write_in_place(system_path, content);
    }
    return ok || error_set(error, "%s: %s", system_path, strerror(errno));
}

bool files_write_system(const char *system_path, const void *bytes, size_t size, Error *error) {
    return files_write_content(system_path, (FileContent){.bytes = bytes, .size = size}, error);
}

int fs_lock_parent(const char *system_path) {
    Arena scratch = {0};
    int lock = open(folder_of(&scratch, system_path), O_RDONLY | O_CLOEXEC);
    arena_free(&scratch);
    if (lock >= 0) {
        flock(lock, LOCK_EX);
    }
    return lock;
}

void fs_unlock(int lock) {
    if (lock >= 0) {
        close(lock);
    }
}

bool fs_exists(const char *system_path) {
    struct stat found;
    return lstat(system_path, &found) == 0;
}

bool fs_is_link(const char *system_path) {
    struct stat found;
    return lstat(system_path, &found) == 0 && S_ISLNK(found.st_mode);
}

bool fs_same_file(const char *system_path, const char *other_system_path) {
    struct stat one, other;
    return stat(system_path, &one) == 0 && stat(other_system_path, &other) == 0 &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

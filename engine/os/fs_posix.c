#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for realpath
#define _DARWIN_C_SOURCE  // NOLINT(bugprone-reserved-identifier): asks for flock on macOS

#include "os/fs_system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

_Static_assert(FS_PATH_SIZE >= PATH_MAX, "realpath writes up to PATH_MAX bytes");

enum { MAX_LINKS = 40 };

// The result may point into `buffer`.
static const char *parent_of(const char *path, char buffer[static FS_PATH_SIZE]) {
    fs_format_path(buffer, "%s", path);
    return dirname(buffer);
}

static int open_parent(const char *path) {
    char buffer[FS_PATH_SIZE];
    return open(parent_of(path, buffer), O_RDONLY | O_CLOEXEC);
}

FileType fs_type(const char *path) {
    struct stat found;
    if (stat(path, &found) != 0) {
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

bool fs_exists(const char *path) {
    struct stat found;
    return lstat(path, &found) == 0;
}

bool fs_is_link(const char *path) {
    struct stat found;
    return lstat(path, &found) == 0 && S_ISLNK(found.st_mode);
}

static bool leads_to(const char *path, const struct stat *file) {
    struct stat found;
    return stat(path, &found) == 0 && found.st_dev == file->st_dev && found.st_ino == file->st_ino;
}

bool fs_same_file(const char *path, const char *other) {
    struct stat file;
    return stat(other, &file) == 0 && leads_to(path, &file);
}

bool fs_is_stdout(const char *path) {
    struct stat output;
    return fstat(STDOUT_FILENO, &output) == 0 && !S_ISCHR(output.st_mode) &&
           !S_ISDIR(output.st_mode) && leads_to(path, &output);
}

bool fs_is_absolute(const char *path) {
    return *path == '/';
}

// NOLINTNEXTLINE(readability-non-const-parameter): Windows writes to it
const char *fs_typed_path(const char *typed, char buffer[static FS_PATH_SIZE]) {
    (void)buffer;
    return typed;
}

bool fs_real_path(const char *path, char resolved[static FS_PATH_SIZE]) {
    return realpath(path, resolved) != NULL;
}

bool fs_write_target(const char *path, char target[static FS_PATH_SIZE]) {
    char buffer[FS_PATH_SIZE], link[FS_PATH_SIZE], folder[FS_PATH_SIZE];
    bool fits = fs_format_path(target, "%s", path);
    for (int links = 0; fits && links < MAX_LINKS; links++) {
        int length = (int)readlink(target, link, sizeof link);
        if (length <= 0) {
            break;
        }
        fits = fs_is_absolute(link)
                   ? fs_format_path(target, "%.*s", length, link)
                   : fs_format_path(target, "%s/%.*s", parent_of(target, buffer), length, link);
    }
    bool has_folder = fits && *fs_name_of(target) && realpath(parent_of(target, buffer), folder);
    return has_folder ? fs_format_path(target, "%s/%s", folder, fs_name_of(target)) : fits;
}

// The XDG specification says to ignore a path that is empty or relative.
static const char *absolute_path_in(const char *variable) {
    const char *path = getenv(variable);
    return path && fs_is_absolute(path) ? path : NULL;
}

const char *fs_home_folder(void) {
    return absolute_path_in("HOME");
}

const char *fs_user_data_folder(char folder[static FS_PATH_SIZE]) {
#ifdef __APPLE__
    const char *data = NULL, *under_home = "Library/Application Support";
#else
    const char *data = absolute_path_in("XDG_DATA_HOME"), *under_home = ".local/share";
#endif
    if (!data && !fs_home_folder()) {
        return "neither HOME nor XDG_DATA_HOME is set to an absolute path";
    }
    bool fits = data ? fs_format_path(folder, "%s%s", data, *fs_name_of(data) ? "/" : "")
                     : fs_format_path(folder, "%s/%s/", fs_home_folder(), under_home);
    return fits ? NULL : strerror(errno);
}

int fs_call_with_dummy_home(int (*start)(const char *), const char *argument) {
    const char *home = getenv("HOME");
    char *saved = home ? strdup(home) : NULL;
    setenv("HOME", "/", true);
    int result = start(argument);
    if (saved) {
        setenv("HOME", saved, true);
    } else {
        unsetenv("HOME");
    }
    free(saved);
    return result;
}

FILE *fs_open_read(const char *path) {
    return fopen(path, "rb");
}

FILE *fs_open_temporary(void) {
    return tmpfile();
}

void fs_list(const char *folder, void (*visit)(const char *name, void *context), void *context) {
    DIR *entries = opendir(folder);
    if (entries) {
        for (const struct dirent *entry; (entry = readdir(entries));) {
            visit(entry->d_name, context);
        }
        closedir(entries);
    }
}

// Makes a new name survive a power cut. Not every file system can, so a failure is ignored.
static void sync_parent(const char *path) {
    int folder = open_parent(path);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool fs_make_folder(const char *path, bool is_private) {
    if (mkdir(path, is_private ? 0700 : 0777) != 0) {
        return errno == EEXIST;
    }
    sync_parent(path);
    return true;
}

bool system_can_write(const char *path) {
    return access(path, W_OK) == 0;
}

bool system_can_write_parent(const char *path) {
    char buffer[FS_PATH_SIZE];
    return access(parent_of(path, buffer), W_OK | X_OK) == 0;
}

int system_open_existing(const char *path) {
    return open(path, O_WRONLY | O_CLOEXEC);
}

// Only root can give a file away, and some file systems have no permissions, so these may fail.
static void copy_permissions(int file, const struct stat *old) {
    if (fchown(file, old->st_uid, old->st_gid) != 0) {
        (void)!fchown(file, (uid_t)-1, old->st_gid);
    }
    fchmod(file, old->st_mode & ~S_IFMT);
}

int system_create(const char *path, const char *model) {
    struct stat old;
    bool has_model = stat(model, &old) == 0;
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, has_model ? 0600 : 0666);
    if (file >= 0 && has_model) {
        copy_permissions(file, &old);
    }
    return file;
}

bool system_sync(int file) {
    return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool system_replace(const char *path, const char *target) {
    if (rename(path, target) != 0) {
        return false;
    }
    sync_parent(target);
    return true;
}

void system_remove(const char *path) {
    unlink(path);
}

void system_make_empty(const char *path) {
    (void)!truncate(path, 0);
}

int fs_lock_parent(const char *path) {
    int lock = open_parent(path);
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

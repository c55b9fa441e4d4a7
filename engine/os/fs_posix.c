#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for realpath
#define _DARWIN_C_SOURCE  // NOLINT(bugprone-reserved-identifier): asks for flock on macOS

#include "os/fs.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

_Static_assert(FS_PATH_SIZE >= PATH_MAX, "realpath writes up to PATH_MAX bytes");

enum { MAX_LINKS = 40, MAX_TEMPORARY_STEM = 200 }; // a whole name can have 255 bytes

// Fails if the path does not fit. An argument may be `path` itself.
__attribute__((format(printf, 2, 3))) static bool format_path(char *path, const char *format, ...) {
    char text[FS_PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    bool fits = (size_t)vsnprintf(text, sizeof text, format, arguments) < sizeof text;
    va_end(arguments);
    memcpy(path, text, strlen(text) + 1);
    errno = fits ? errno : ENAMETOOLONG;
    return fits;
}

// The result may point into `buffer`.
static const char *parent_of(const char *path, char buffer[static FS_PATH_SIZE]) {
    format_path(buffer, "%s", path);
    return dirname(buffer);
}

static const char *name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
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

bool fs_real_path(const char *path, char resolved[static FS_PATH_SIZE]) {
    return realpath(path, resolved) != NULL;
}

bool fs_write_target(const char *path, char target[static FS_PATH_SIZE]) {
    char buffer[FS_PATH_SIZE], link[FS_PATH_SIZE], folder[FS_PATH_SIZE];
    bool fits = format_path(target, "%s", path);
    for (int links = 0; fits && links < MAX_LINKS; links++) {
        int length = (int)readlink(target, link, sizeof link);
        if (length <= 0) {
            break;
        }
        fits = fs_is_absolute(link)
                   ? format_path(target, "%.*s", length, link)
                   : format_path(target, "%s/%.*s", parent_of(target, buffer), length, link);
    }
    bool has_folder = fits && *name_of(target) && realpath(parent_of(target, buffer), folder);
    return has_folder ? format_path(target, "%s/%s", folder, name_of(target)) : fits;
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
    bool fits = data ? format_path(folder, "%s%s", data, *name_of(data) ? "/" : "")
                     : format_path(folder, "%s/%s/", fs_home_folder(), under_home);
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

// Pipes, devices and empty files have no content to protect, and their maker may hold them open.
static bool is_written_in_place(const char *path) {
    FileType type = fs_type(path);
    return type != FILE_MISSING && type != FILE_REGULAR;
}

bool fs_can_write(const char *path) {
    if (!*name_of(path)) {
        errno = EISDIR;
        return false;
    }
    if (is_written_in_place(path)) {
        return access(path, W_OK) == 0;
    }
    char target[FS_PATH_SIZE], buffer[FS_PATH_SIZE];
    return fs_write_target(path, target) && (access(path, W_OK) == 0 || errno == ENOENT) &&
           access(parent_of(target, buffer), W_OK | X_OK) == 0;
}

static bool write_all(int file, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

static bool write_and_close(int file, WriteSource content) {
    bool ok = write_all(file, content.bytes, content.size);
    char block[1 << 15];
    while (ok && content.stream && !feof(content.stream)) {
        size_t size = fread(block, 1, sizeof block, content.stream);
        ok = !ferror(content.stream) && write_all(file, block, size);
    }
    ok = ok && (fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP); // pipes cannot be synced
    int cause = errno;
    bool closed = close(file) == 0;
    errno = ok ? errno : cause;
    return ok && closed;
}

static bool write_in_place(const char *path, WriteSource content) {
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file >= 0 && write_and_close(file, content)) {
        return true;
    }
    int cause = errno;
    if (file >= 0 && fs_type(path) == FILE_REGULAR) {
        (void)!truncate(path, 0); // the file was empty before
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

// Writes a temporary file beside the target, then renames it over the target.
static bool write_and_rename(const char *target, WriteSource content) {
    char temporary[FS_PATH_SIZE], buffer[FS_PATH_SIZE];
    const char *stem = strlen(name_of(target)) > MAX_TEMPORARY_STEM ? "picket" : name_of(target);
    if (!format_path(temporary, "%s/%s.%ld.part", parent_of(target, buffer), stem,
                     (long)getpid())) {
        return false;
    }
    struct stat old;
    bool replaces = stat(target, &old) == 0;
    unlink(temporary); // a crash may have left one
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666);
    if (file >= 0 && replaces) {
        copy_permissions(file, &old);
    }
    if (file >= 0 && write_and_close(file, content) && rename(temporary, target) == 0) {
        sync_parent(target);
        return true;
    }
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

bool fs_write(const char *path, WriteSource content) {
    if (fs_is_stdout(path)) {
        return write_and_close(dup(STDOUT_FILENO), content); // reopening would lose the position
    }
    if (!fs_can_write(path)) {
        return false;
    }
    char target[FS_PATH_SIZE];
    return is_written_in_place(path)
               ? write_in_place(path, content)
               : fs_write_target(path, target) && write_and_rename(target, content);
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

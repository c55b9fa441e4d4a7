// The steps of a safe write, which are the same on every system.
#include "os/fs_system.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

enum { MAX_TEMPORARY_STEM = 200 }; // a whole name can have 255 bytes

bool fs_format_path(char path[static FS_PATH_SIZE], const char *format, ...) {
    char text[FS_PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    bool fits = (size_t)vsnprintf(text, sizeof text, format, arguments) < sizeof text;
    va_end(arguments);
    memcpy(path, text, strlen(text) + 1);
    errno = fits ? errno : ENAMETOOLONG;
    return fits;
}

const char *fs_name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// Pipes, devices and empty files have no content to protect, and their maker may hold them open.
static bool is_written_in_place(const char *path) {
    FileType type = fs_type(path);
    return type != FILE_MISSING && type != FILE_REGULAR;
}

bool fs_can_write(const char *path) {
    if (!*fs_name_of(path)) {
        errno = EISDIR;
        return false;
    }
    if (is_written_in_place(path)) {
        return system_can_write(path);
    }
    char target[FS_PATH_SIZE];
    return fs_write_target(path, target) && (system_can_write(path) || errno == ENOENT) &&
           system_can_write_parent(target);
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
    ok = ok && system_sync(file);
    int cause = errno;
    bool closed = close(file) == 0;
    errno = ok ? errno : cause;
    return ok && closed;
}

static bool write_in_place(const char *path, WriteSource content) {
    int file = system_open_existing(path);
    if (file >= 0 && write_and_close(file, content)) {
        return true;
    }
    int cause = errno;
    if (file >= 0 && fs_type(path) == FILE_REGULAR) {
        system_make_empty(path); // as it was before
    }
    errno = cause;
    return false;
}

// Writes a temporary file beside the target, then renames it over the target.
static bool write_and_rename(const char *target, WriteSource content) {
    char temporary[FS_PATH_SIZE];
    const char *name = fs_name_of(target);
    if (!fs_format_path(temporary, "%.*s%s.%ld.part", (int)(name - target), target,
                        strlen(name) > MAX_TEMPORARY_STEM ? "picket" : name, (long)getpid())) {
        return false;
    }
    system_remove(temporary); // a crash may have left one
    int file = system_create(temporary, target);
    if (file >= 0 && write_and_close(file, content) && system_replace(temporary, target)) {
        return true;
    }
    int cause = errno;
    system_remove(temporary);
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

bool fs_remove(const char *path) {
    system_remove(path);
    bool is_gone = !fs_exists(path);
    errno = EACCES; // the usual cause, since system_remove gives none
    return is_gone;
}

#include "os/path_windows.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "os/fs_system.h"

bool errno_from_last_error(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_NOT_READY:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        errno = ENOENT;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        errno = EACCES;
        break;
    case ERROR_ALREADY_EXISTS:
    case ERROR_FILE_EXISTS:
        errno = EEXIST;
        break;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        errno = ENOSPC;
        break;
    case ERROR_WRITE_PROTECT:
        errno = EROFS;
        break;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER:
        errno = ENAMETOOLONG;
        break;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_NO_UNICODE_TRANSLATION:
        errno = EINVAL;
        break;
    default:
        errno = EIO;
    }
    return false;
}

static bool has_drive(const char *path) {
    return isalpha((unsigned char)*path) && path[1] == ':';
}

bool fs_is_absolute(const char *path) {
    return path[has_drive(path) ? 2 : 0] == '/';
}

bool path_to_wide(const char *path, WidePath *wide) {
    // A colon after the drive would name a hidden stream inside another file.
    if (!*path || strpbrk(path + (has_drive(path) ? 2 : 0), ":*?\"<>|")) {
        errno = *path ? EINVAL : ENOENT;
        return false;
    }
    enum { ROOM = FS_PATH_SIZE - sizeof "//?/UNC" };
    wchar_t given[ROOM], full[ROOM];
    DWORD length = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, ROOM)
                       ? GetFullPathNameW(given, ROOM, full, NULL)
                       : 0;
    if (length == 0) {
        return errno_from_last_error();
    }
    if (length >= ROOM) {
        errno = ENAMETOOLONG;
        return false;
    }
    bool is_device = wcsncmp(full, L"\\\\.\\", 4) == 0; // such as NUL
    bool is_share = !is_device && *full == L'\\';
    wcscpy(wide->text, is_device ? L"" : is_share ? L"\\\\?\\UNC" : L"\\\\?\\");
    wcscat(wide->text, full + is_share);
    return true;
}

// Changes the separators, and takes off any prefix for long paths.
static void simplify(char path[static FS_PATH_SIZE]) {
    for (char *separator = path; (separator = strchr(separator, '\\'));) {
        *separator = '/';
    }
    if (strncmp(path, "//?/UNC/", 8) == 0) {
        fs_format_path(path, "//%s", path + 8);
    } else if (strncmp(path, "//?/", 4) == 0) {
        fs_format_path(path, "%s", path + 4);
    }
}

bool path_from_wide(const wchar_t *wide, char path[static FS_PATH_SIZE]) {
    if (!WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, FS_PATH_SIZE, NULL, NULL)) {
        return errno_from_last_error();
    }
    simplify(path);
    return true;
}

const char *fs_typed_path(const char *typed, char buffer[static FS_PATH_SIZE]) {
    // No shell on Windows expands "~" for a program.
    char home[FS_PATH_SIZE] = "";
    const wchar_t *profile = _wgetenv(L"USERPROFILE");
    bool is_in_home = typed[0] == '~' && (typed[1] == '/' || typed[1] == '\\') && profile &&
                      path_from_wide(profile, home);
    if (!fs_format_path(buffer, "%s%s", home, typed + is_in_home)) {
        return typed;
    }
    // PowerShell completes a folder as ".\a b\", and the last backslash then escapes the quote.
    char *quote = strchr(buffer, '"');
    if (quote && !quote[1]) {
        *quote = '/';
    }
    simplify(buffer);
    // "D:name" is in that drive's current folder. With this, every name follows a '/'.
    if (has_drive(buffer) && !fs_is_absolute(buffer)) {
        fs_format_path(buffer, "%.2s./%s", buffer, buffer + 2);
    }
    return buffer;
}

#include "os/fs_system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>

#include "os/path_windows.h"

enum { MAX_REPLACE_TRIES = 10, MILLISECONDS_BETWEEN_TRIES = 20 };

// As on POSIX, having a file open stops nobody else from changing, renaming or deleting it.
enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

static HANDLE checked(HANDLE handle) {
    if (handle == INVALID_HANDLE_VALUE) {
        errno_from_last_error();
        return NULL;
    }
    return handle;
}

static HANDLE stdout_handle(void) {
    return (HANDLE)_get_osfhandle(_fileno(stdout));
}

// Opens a file or a folder, following links. Returns NULL on failure.
static HANDLE open_handle(const char *path, DWORD access) {
    if (strcmp(path, FS_STDOUT_PATH) == 0) {
        HANDLE self = GetCurrentProcess(), copy = INVALID_HANDLE_VALUE;
        DuplicateHandle(self, stdout_handle(), self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
        return checked(copy);
    }
    WidePath wide;
    return path_to_wide(path, &wide)
               ? checked(CreateFileW(wide.text, access, SHARE_ALL, NULL, OPEN_EXISTING,
                                     FILE_FLAG_BACKUP_SEMANTICS, NULL))
               : NULL;
}

static bool can_open(const char *path, DWORD access) {
    HANDLE handle = open_handle(path, access);
    return handle && CloseHandle(handle);
}

// The descriptor owns the handle.
static int descriptor_of(HANDLE handle) {
    return handle ? _open_osfhandle((intptr_t)handle, _O_BINARY) : -1;
}

static FILE *stream_of(HANDLE handle, const char *mode) {
    return handle ? _fdopen(descriptor_of(handle), mode) : NULL;
}

typedef struct FileFacts {
    FileType type;
    char id[32]; // unique on this machine, or empty if it is not a file or folder on a disk
} FileFacts;

static FileFacts facts_of(const char *path) {
    FileFacts facts = {.type = FILE_MISSING};
    HANDLE handle = open_handle(path, FILE_READ_ATTRIBUTES);
    if (!handle) {
        return facts;
    }
    DWORD kind = GetFileType(handle);
    BY_HANDLE_FILE_INFORMATION found;
    if (kind == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &found)) {
        facts.type = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER
                     : found.nFileSizeLow || found.nFileSizeHigh       ? FILE_REGULAR
                                                                       : FILE_EMPTY;
        snprintf(facts.id, sizeof facts.id, "%08lx%08lx%08lx", found.dwVolumeSerialNumber,
                 found.nFileIndexHigh, found.nFileIndexLow);
    } else {
        facts.type = kind == FILE_TYPE_PIPE   ? FILE_PIPE
                     : kind == FILE_TYPE_CHAR ? FILE_DEVICE
                                              : FILE_OTHER;
    }
    CloseHandle(handle);
    return facts;
}

static const char *parent_of(const char *path, char buffer[static FS_PATH_SIZE]) {
    fs_format_path(buffer, "%.*s.", (int)(fs_name_of(path) - path), path);
    return buffer;
}

// Does not follow a final link.
static DWORD attributes_of(const char *path) {
    WidePath wide;
    return path_to_wide(path, &wide) ? GetFileAttributesW(wide.text) : INVALID_FILE_ATTRIBUTES;
}

FileType fs_type(const char *path) {
    return facts_of(path).type;
}

bool fs_exists(const char *path) {
    return attributes_of(path) != INVALID_FILE_ATTRIBUTES;
}

// OneDrive's files are reparse points too, but they stand for no other name.
bool fs_is_link(const char *path) {
    char name[FS_PATH_SIZE];
    size_t length = strlen(path) - !*fs_name_of(path); // a search cannot end in '/'
    WidePath wide;
    WIN32_FIND_DATAW found;
    HANDLE search = fs_format_path(name, "%.*s", (int)length, path) && path_to_wide(name, &wide)
                        ? checked(FindFirstFileW(wide.text, &found))
                        : NULL;
    return search && FindClose(search) && (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

bool fs_same_file(const char *path, const char *other) {
    FileFacts facts = facts_of(other);
    return *facts.id && strcmp(facts.id, facts_of(path).id) == 0;
}

bool fs_is_stdout(const char *path) {
    return strcmp(path, FS_STDOUT_PATH) == 0 || fs_same_file(path, FS_STDOUT_PATH);
}

static bool absolute_path(const char *path, char absolute[static FS_PATH_SIZE]) {
    WidePath wide;
    return path_to_wide(path, &wide) && path_from_wide(wide.text, absolute);
}

bool fs_real_path(const char *path, char resolved[static FS_PATH_SIZE]) {
    HANDLE handle = open_handle(path, FILE_READ_ATTRIBUTES);
    if (!handle) {
        return false;
    }
    WidePath wide;
    DWORD length = GetFinalPathNameByHandleW(handle, wide.text, FS_PATH_SIZE, 0);
    CloseHandle(handle);
    // Some RAM disks and virtual machines' shared folders cannot name an open file.
    return length > 0 && length < FS_PATH_SIZE ? path_from_wide(wide.text, resolved)
                                               : absolute_path(path, resolved);
}

bool fs_write_target(const char *path, char target[static FS_PATH_SIZE]) {
    return fs_real_path(path, target) || absolute_path(path, target);
}

// It only serves to explain a missing data folder, and here that is not derived from it.
const char *fs_home_folder(void) {
    return NULL;
}

const char *fs_user_data_folder(char folder[static FS_PATH_SIZE]) {
    const wchar_t *data = _wgetenv(L"APPDATA");
    if (!data || !path_from_wide(data, folder) || !fs_is_absolute(folder)) {
        return "APPDATA is not set to an absolute path";
    }
    bool fits = fs_format_path(folder, "%s%s", folder, *fs_name_of(folder) ? "/" : "");
    return fits ? NULL : strerror(errno);
}

// Every user of Windows has a home folder.
int fs_call_with_dummy_home(int (*start)(const char *), const char *argument) {
    return start(argument);
}

FILE *fs_open_read(const char *path) {
    if (fs_type(path) == FILE_FOLDER) {
        errno = EISDIR;
        return NULL;
    }
    return stream_of(open_handle(path, GENERIC_READ), "rb");
}

// tmpfile would use the root of the drive, where only an administrator can write.
FILE *fs_open_temporary(void) {
    wchar_t folder[MAX_PATH + 1], name[MAX_PATH];
    if (!GetTempPathW(ARRAYSIZE(folder), folder) || !GetTempFileNameW(folder, L"pkt", 0, name)) {
        errno_from_last_error();
        return NULL;
    }
    HANDLE handle = CreateFileW(name, GENERIC_READ | GENERIC_WRITE, 0, NULL, CREATE_ALWAYS,
                                FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    return stream_of(checked(handle), "w+b");
}

void fs_list(const char *folder, void (*visit)(const char *name, void *context), void *context) {
    WidePath wide;
    if (!path_to_wide(folder, &wide)) {
        return;
    }
    wcscat(wide.text, wide.text[wcslen(wide.text) - 1] == L'\\' ? L"*" : L"\\*");
    WIN32_FIND_DATAW entry;
    HANDLE search = checked(FindFirstFileW(wide.text, &entry));
    if (search) {
        do {
            char name[FS_PATH_SIZE];
            if (path_from_wide(entry.cFileName, name)) {
                visit(name, context);
            }
        } while (FindNextFileW(search, &entry));
        FindClose(search);
    }
}

// Private folders are made only in the user's profile, whose permissions they inherit.
bool fs_make_folder(const char *path, bool is_private) {
    (void)is_private;
    WidePath wide;
    return path_to_wide(path, &wide) &&
           (CreateDirectoryW(wide.text, NULL) || errno_from_last_error() || errno == EEXIST);
}

bool system_can_write(const char *path) {
    return can_open(path, GENERIC_WRITE);
}

bool system_can_write_parent(const char *path) {
    char buffer[FS_PATH_SIZE];
    const char *parent = parent_of(path, buffer);
    FileType type = fs_type(parent);
    errno = type == FILE_MISSING ? errno : ENOTDIR;
    return type == FILE_FOLDER && can_open(parent, FILE_ADD_FILE);
}

int system_open_existing(const char *path) {
    return descriptor_of(open_handle(path, GENERIC_WRITE));
}

int system_create(const char *path, const char *model) {
    WidePath wide, wide_model;
    if (!path_to_wide(path, &wide) || !path_to_wide(model, &wide_model)) {
        return -1;
    }
    DWORD permissions[MAXWORD / sizeof(DWORD)]; // room for the longest possible list
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security};
    if (GetFileSecurityW(wide_model.text, DACL_SECURITY_INFORMATION, permissions,
                         sizeof permissions, &(DWORD){0})) {
        security.lpSecurityDescriptor = permissions;
    }
    return descriptor_of(checked(CreateFileW(wide.text, GENERIC_WRITE, SHARE_ALL, &security,
                                             CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL)));
}

bool system_sync(int file) {
    HANDLE handle = (HANDLE)_get_osfhandle(file);
    return GetFileType(handle) != FILE_TYPE_DISK || FlushFileBuffers(handle) ||
           errno_from_last_error();
}

// An open file cannot be replaced, and virus scanners open each new file for a moment.
bool system_replace(const char *path, const char *target) {
    WidePath from, to;
    if (!path_to_wide(path, &from) || !path_to_wide(target, &to)) {
        return false;
    }
    for (int tries = 1;
         !MoveFileExW(from.text, to.text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         tries++) {
        errno_from_last_error();
        if (errno != EACCES || tries == MAX_REPLACE_TRIES) {
            return false;
        }
        Sleep(MILLISECONDS_BETWEEN_TRIES);
    }
    return true;
}

void system_remove(const char *path) {
    WidePath wide;
    if (path_to_wide(path, &wide)) {
        DeleteFileW(wide.text);
    }
}

void system_make_empty(const char *path) {
    HANDLE handle = open_handle(path, GENERIC_WRITE);
    if (handle) {
        SetEndOfFile(handle);
        CloseHandle(handle);
    }
}

// A folder cannot be locked, so the lock is a mutex with the folder's id in its name. Windows
// releases it if its owner dies. Only the low 32 bits of a handle are ever used.
int fs_lock_parent(const char *path) {
    char buffer[FS_PATH_SIZE], name[64];
    snprintf(name, sizeof name, "Global\\picket-%s", facts_of(parent_of(path, buffer)).id);
    HANDLE mutex = CreateMutexA(NULL, FALSE, name);
    if (mutex) {
        WaitForSingleObject(mutex, INFINITE);
    }
    return HandleToLong(mutex);
}

void fs_unlock(int lock) {
    if (lock) {
        ReleaseMutex(LongToHandle(lock));
        CloseHandle(LongToHandle(lock));
    }
}

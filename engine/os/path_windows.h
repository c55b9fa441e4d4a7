// Converts paths and errors between Windows' form and that of os/fs.h.
#pragma once

#include <windows.h>

#include "os/fs.h"

typedef struct WidePath {
    wchar_t text[FS_PATH_SIZE];
} WidePath;

// The result is absolute, and has the prefix that lifts the limit of 260 characters.
bool path_to_wide(const char *path, WidePath *wide);
bool path_from_wide(const wchar_t *wide, char path[static FS_PATH_SIZE]);

// Sets errno from GetLastError. Returns false.
bool errno_from_last_error(void);

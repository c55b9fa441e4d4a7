// Guards the files that commands write. An output may replace an earlier output of the same kind,
// but never an input or any other file. New files, empty files, pipes and devices such as /dev/null
// can always be written.
#pragma once

#include "base/error.h"
#include "os/fs.h"

typedef struct OverwritableKind {
    // Whether an existing file is of this kind, judged by its content. Sets the error if not.
    bool (*matches)(const char *system_path, void *context, Error *error);
    bool makes_folders; // the command creates any missing parent folders
} OverwritableKind;

// Whether the file that is at the path now may be replaced.
bool overwrite_guard_check(const char *system_path, const OverwritableKind *kind, void *context,
                           Error *error);

// Call this for each output before reading any input. It runs overwrite_guard_check, and also fails
// if the path cannot be written or is another output's. The path must outlive the claim.
bool overwrite_guard_claim(const char *system_path, const OverwritableKind *kind, void *context,
                           Error *error);
void overwrite_guard_release_claims(void);

// Every file reader calls this. It fails for a claimed output, and all later writes then fail too.
bool overwrite_guard_allows_reading(const char *system_path, Error *error);

// An atomic write. It runs overwrite_guard_check first, unless the path has been claimed.
bool overwrite_guard_write(const char *system_path, const OverwritableKind *kind,
                           WriteSource content, Error *error);

// For `matches`: reports that the file is not `what`, such as "a plate that key-plate made".
// Returns false.
bool overwrite_guard_refuse(const char *system_path, const char *what, Error *error);

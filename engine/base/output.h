// The one rule for the files that commands write: an output may replace an earlier output of the
// same kind, and never an input or any other file. New and empty files, pipes and devices such as
// /dev/null can always be written.
#pragma once

#include <stdio.h>

#include "base/error.h"

typedef struct OutputKind {
    // Judges an existing file by its content. If it is of another kind, the error says so.
    bool (*matches)(const char *system_path, void *context, Error *error);
    bool makes_folders; // the command makes any that are missing
} OutputKind;

// Applies the rule to what is at the path now.
bool output_check(const char *system_path, const OutputKind *kind, void *context, Error *error);

// Call it for each output before reading any input. It applies the rule, and fails too if the path
// cannot be written or is another output's. The path must outlive the claim.
bool output_claim(const char *system_path, const OutputKind *kind, void *context, Error *error);
void output_release_claims(void);

// Every reader calls this. If the file is a claimed output, it fails, and so does writing that.
bool output_allows_reading(const char *system_path, Error *error);

// All or nothing. They apply the rule first, unless the path has been claimed.
bool output_write(const char *system_path, const OutputKind *kind, const void *bytes, size_t size,
                  Error *error);
bool output_write_stream(const char *system_path, const OutputKind *kind, FILE *source,
                         Error *error);

// For `matches`: says that the file is not `what`, such as "a plate that key-plate made". Returns
// false.
bool output_refuse(const char *system_path, const char *what, Error *error);

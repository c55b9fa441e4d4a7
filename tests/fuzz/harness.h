// What the fuzzers share. Each fuzz_NAME.c defines the first two functions.
#pragma once

#include <stdint.h>

#include "base/files.h"

// Called once, with the game's files open. The arena lasts for the whole run.
void fuzz_start(Arena *arena);

// Reads one input, and uses it as the game would. The arena is freed afterwards.
void fuzz_use(TextFile file, Arena *arena);

// Reports a finding, and aborts.
_Noreturn void fuzz_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Reports a finding unless the error begins with the file's name.
void fuzz_check_refusal(const char *name, const Error *error);

// The run's scratch folder, which is also the player's data folder.
const char *fuzz_scratch(void);
void fuzz_write(const char *path, const char *text, size_t size);

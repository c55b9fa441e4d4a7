// What the fuzzers share. Each fuzz_NAME.c defines the first two functions.
#pragma once

#include <stdint.h>

#include "base/files.h"

// Once, with the game's files open. What it puts in the arena is there for every input.
void fuzz_start(Arena *arena);

// Reads one input, and uses it as the game would. The arena is freed afterwards.
void fuzz_use(TextFile file, Arena *arena);

// Ends the run as a finding.
_Noreturn void fuzz_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

// A refusal must name the file.
void fuzz_check_refusal(const char *name, const Error *error);

// The run's own folder, which is also the player's.
const char *fuzz_scratch(void);
void fuzz_write(const char *path, const char *text, size_t size);

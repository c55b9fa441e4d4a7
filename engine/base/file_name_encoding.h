// Decodes, normalises and validates the names of files that were made on other systems.
#pragma once

#include <stdbool.h>

#include "base/arena.h"
#include "os/code_page.h"

// True for hidden files and __MACOSX, and for anything inside those. Mods ignore them.
bool file_name_is_ignored(const char *path);

// Why a file in a mod cannot have this name or path, and how to fix it; or NULL if it can.
const char *file_name_problem(const char *name);

// For a name that is not UTF-8: positive if it reads as Japanese in Shift-JIS, negative if it is
// not valid Shift-JIS, and 0 if it could be in either code page.
int file_name_japanese_score(const char *name);

// Converts the name to UTF-8, unless it is already. Bytes that cannot be converted become '?'.
const char *file_name_decode(Arena *arena, const char *name, CodePage page);

// The name as a person would type it: in UTF-8, with its accents composed.
const char *file_name_normalize(Arena *arena, const char *name);

// Compares the normalised names, ignoring case.
bool file_name_equal_ignoring_case(const char *name, const char *other);

// Names of files as other systems spell them.
#pragma once

#include <stdbool.h>

#include "base/arena.h"

// Hidden files and a Mac's litter are no part of a mod. The name ends at a '/' or with the text.
bool file_name_is_ignored(const char *name);

// Why a mod's file should not have this name or path, with the remedy; or NULL.
const char *file_name_problem(const char *name);

// Windows stores a zip's names in its own code page, and does not record which that is.
typedef enum CodePage { CODE_PAGE_WESTERN, CODE_PAGE_JAPANESE } CodePage;

// For a name that is not UTF-8: positive if it reads as Japanese in Shift-JIS, negative if it is
// not valid Shift-JIS, and 0 if it could be in either code page.
int file_name_japanese_score(const char *name);

// The name in UTF-8: itself if it already is, and otherwise with '?' for what cannot be converted.
const char *file_name_decode(Arena *arena, const char *name, CodePage page);

// The name as a person would type it: in UTF-8, with its accents composed.
const char *file_name_normalize(Arena *arena, const char *name);

// Whether the names are the same but for case and the way that they are stored.
bool file_name_equal_ignoring_case(const char *name, const char *other);

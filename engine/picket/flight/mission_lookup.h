// Finds a mission's file from its number, name or path.
#pragma once

#include "base/files.h"

// `wanted` is a number in the campaign, a name (with or without its number) or a path. A path
// inside a mod loads that mod too. After "id:" the rest is always a name; use that for names that
// come from a mod. *id is set even on failure.
bool mission_lookup_read(Arena *arena, const char *wanted, const char **id, TextFile *file,
                         Error *error);

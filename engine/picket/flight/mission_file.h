// Finding a mission from what a person typed.
#pragma once

#include "base/files.h"

// `wanted` is a number in the campaign, a name (with or without its number) or a path; a path
// inside a mod brings the mod along. After "id:" it is a name, whatever it looks like, which is how
// to pass one that a mod has supplied. *id is set, as well as it can be, even on failure.
bool mission_file_read(Arena *arena, const char *wanted, const char **id, TextFile *file,
                       Error *error);

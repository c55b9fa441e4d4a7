// Finds a mission's file from its number, name or path.
#pragma once

#include "base/files.h"

#define MISSION_BY_ID "id:"

bool mission_lookup_is_path(const char *wanted);

// `wanted` is a number in the campaign, a name (with or without its number) or a path. A path
// inside a mod loads that mod too. After "id:" the rest is always a name; use that for names that
// come from a mod. *id is set even on failure.
bool mission_lookup_read(Arena *arena, const char *wanted, const char **id, TextFile *file,
                         Error *error);

// Whether the mission that was read from `file` is one of the game's own.
bool mission_lookup_is_builtin(const char *id, const char *file);

// The mission's id if it is one of the game's own, or else NULL. This loads the mod that a path is
// in, but does not read the path, which may be a pipe.
const char *mission_lookup_builtin_id(Arena *arena, const char *wanted);

// Names of files as other systems spell them.
#pragma once

#include "base/arena.h"

// The name as a person would type it. A Mac stores an accent after its letter, and a zip made by
// Windows has its names in DOS's character set. The result is valid UTF-8.
const char *file_name_as_typed(Arena *arena, const char *name);

#pragma once

#include "base/arena.h"

// The text as one word of a command that is printed for pasting, in quotes if it needs them.
const char *shell_quote(Arena *arena, const char *text);

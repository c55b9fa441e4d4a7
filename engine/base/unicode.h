// Unicode normalisation. A Mac, and text copied from a PDF, may store an accented letter as the
// plain letter followed by a combining mark.
#pragma once

#include <stdint.h>

#include "base/arena.h"

// Like text_next, but a letter and the marks that compose with it are one character.
uint32_t unicode_next_composed(const char **cursor);

// The text in normal form C. Invalid UTF-8 comes back as it is.
const char *unicode_compose(Arena *arena, const char *text);

// Normal form C with the case folded, for comparing.
const char *unicode_fold_case(Arena *arena, const char *text);

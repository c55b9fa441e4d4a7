// A Mac, and text copied from a PDF, may store an accent after its letter in place of joined to it.
#pragma once

#include <stdint.h>

// Like text_next, but a letter and the Western European accent that follows it are one character.
uint32_t accents_next(const char **cursor);

// Text that is safe to send to a terminal and to keep in a save: UTF-8 that the game can read back,
// with no control characters but tabs and line ends.
#pragma once

#include <stddef.h>

// How many bytes at the start are.
size_t text_printable_length(const char *text);

// Writes '?' over each byte of what is not.
void text_make_printable(char *text);

// Helpers for C strings. All text is UTF-8.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TEXT_INVALID = 0x110000 }; // past the last character

// Returns the character at *cursor, or TEXT_INVALID, and steps past it. At the end it returns 0
// and stays there.
uint32_t text_next(const char **cursor);

// The same, but a letter and the combining marks after it are one character. A Mac, and text copied
// from a PDF, may store an accented letter that way.
uint32_t text_next_composed(const char **cursor);

bool text_is_ascii(const char *text);
bool text_is_utf8(const char *text);

// Whether it is one of the C0 or C1 control characters, or DEL.
bool text_is_control(uint32_t character);

// Printable text is safe for a terminal and a save: valid UTF-8 with no control characters but tabs
// and line ends. These measure the printable prefix, and overwrite each other byte with '?'.
size_t text_printable_length(const char *text);
void text_make_printable(char *text);

// The length of the byte order mark at the start of the text, or 0.
size_t text_bom_length(const char *text);

// Copies as many whole characters as fit, with '?' for each invalid one.
void text_copy(char *to, size_t size, const char *from);

bool text_equal(const char *a, const char *b);
bool text_starts_with(const char *text, const char *start);
bool text_ends_with(const char *text, const char *ending);

// The line, from 1, that `at` lies on.
int text_line_of(const char *text, const char *at);

// The index of `word` in a list that ends with NULL, or -1.
int text_find(const char *word, const char *const *list);

// The entry in such a list that `word` looks like a misspelling of, or NULL.
const char *text_closest_match(const char *word, const char *const *list);

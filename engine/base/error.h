// Why some content could not be used, in words for the person who wrote it: "file:line: cause".
// A call that takes an Error returns false or NULL when it has filled it in.
#pragma once

#include <stdarg.h>
#include <stdbool.h>

typedef struct Error {
    char text[1024];
} Error;

// Returns false, so that a failing function can end with `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

// "file:line: cause", for a reader that has a printf-like function of its own.
void error_at_line(Error *error, const char *file, int line, const char *format, va_list arguments)
    __attribute__((format(printf, 4, 0)));

// "unknown hull 'radier'; did you mean 'raider'?", or with a list when nothing is close.
// `known` ends with NULL. Returns false.
bool error_unknown(Error *error, const char *what, const char *name, const char *const *known);

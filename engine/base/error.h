// An error message for a player or an author, usually in the form "file:line: cause".
// A function that takes an Error fills it in when, and only when, it returns false or NULL.
#pragma once

#include <stdarg.h>
#include <stdbool.h>

typedef struct Error {
    char text[1024];
} Error;

// Returns false, so that a failing function can end with `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

// "path: No such file or directory", or whatever errno says. Returns false.
bool error_from_errno(Error *error, const char *path);

// "file:line: cause", for a parser that has a printf-like function of its own.
void error_at_line(Error *error, const char *file, int line, const char *format, va_list arguments)
    __attribute__((format(printf, 4, 0)));

// "unknown hull 'radier'; did you mean 'raider'?", or with a list when nothing is close.
// `known` ends with NULL. Returns false.
bool error_unknown(Error *error, const char *what, const char *name, const char *const *known);

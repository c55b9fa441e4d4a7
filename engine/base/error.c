#include "base/error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

bool error_set(Error *error, const char *format, ...) {
    // A separate buffer, because an argument may be the error's own text.
    char text[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_copy(error->text, sizeof error->text, text);
    return false;
}

bool error_from_errno(Error *error, const char *path) {
    return error_set(error, "%s: %s", path, strerror(errno));
}

void error_at_line(Error *error, const char *file, int line, const char *format,
                   va_list arguments) {
    char cause[sizeof(Error)];
    vsnprintf(cause, sizeof cause, format, arguments);
    error_set(error, "%s:%d: %s", file, line, cause);
}

bool error_unknown(Error *error, const char *what, const char *name, const char *const *known) {
    const char *nearest = text_closest_match(name, known);
    if (nearest) {
        return error_set(error, "unknown %s '%s'; did you mean '%s'?", what, name, nearest);
    }
    error_set(error, "unknown %s '%s'", what, name);
    for (int i = 0; known[i]; i++) {
        error_set(error, "%s%s%s", error->text, i == 0 ? "; choose from " : ", ", known[i]);
    }
    return false;
}

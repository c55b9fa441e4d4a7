#include "authoring/shell_quote.h"

#include <string.h>

#define PLAIN "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=.,:/"

const char *shell_quote(Arena *arena, const char *text) {
    if (*text && text[strspn(text, PLAIN)] == '\0') {
        return text;
    }
    const char *word = "'";
    for (const char *quote; (quote = strchr(text, '\'')); text = quote + 1) {
        word = arena_format(arena, "%s%.*s'\\''", word, (int)(quote - text), text);
    }
    return arena_format(arena, "%s%s'", word, text);
}

#include "authoring/shell_command_format.h"

#include <string.h>

const char *shell_quote(Arena *arena, const char *text) {
    if (*text && text[strspn(text, SHELL_SAFE_CHARACTERS)] == '\0') {
        return text;
    }
    const char *word = "'";
    for (const char *quote; (quote = strchr(text, '\'')); text = quote + 1) {
        word = arena_format(arena, "%s%.*s'\\''", word, (int)(quote - text), text);
    }
    return arena_format(arena, "%s%s'", word, text);
}

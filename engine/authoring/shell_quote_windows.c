// A word is read twice: by cmd.exe, which escapes with ^ and only outside quotes, and then by the
// C library, which escapes a quote with a backslash.
#include "authoring/shell_command_format.h"

#include <string.h>

// These are special even inside quotes, to cmd.exe or to PowerShell.
#define SPECIAL "\"%$`"

// Backslashes are doubled only where a quote follows them.
static void add_quoted(StringBuilder *word, const char *text, int length) {
    int backslashes = 0;
    while (backslashes < length && text[length - backslashes - 1] == '\\') {
        backslashes++;
    }
    builder_print(word, "\"%.*s%.*s\"", length, text, backslashes, text + length - backslashes);
}

const char *shell_quote(Arena *arena, const char *text) {
    if (*text && text[strspn(text, SHELL_SAFE_CHARACTERS "\\")] == '\0') {
        return text;
    }
    StringBuilder word = {.arena = arena};
    for (const char *special; (special = strpbrk(text, SPECIAL)); text = special + 1) {
        add_quoted(&word, text, (int)(special - text));
        builder_print(&word, "%s^%c", *special == '"' ? "\\" : "", *special);
    }
    add_quoted(&word, text, (int)strlen(text));
    return word.text;
}

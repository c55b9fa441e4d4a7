#include "base/console.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "os/terminal.h"

#define WHITE_SPACE "\n\t"
enum { CONTEXT_BYTES = 8, MAX_FRAGMENTS = 256 };

// A newline or tab from a registered name, with the characters on each side of it. Messages have
// their own newlines and tabs and may quote only part of a name, so the context tells them apart.
typedef struct NameControlCharContext {
    char text[2 * CONTEXT_BYTES + 2];
    int offset; // of the newline or tab
} NameControlCharContext;

static struct {
    NameControlCharContext fragments[MAX_FRAGMENTS];
    int fragment_count;
    bool stdout_is_reserved;
    int failure;
} console;

static bool is_in_name(const char *text, const char *at) {
    for (int i = 0; i < console.fragment_count; i++) {
        const NameControlCharContext *fragment = &console.fragments[i];
        if (at - text >= fragment->offset &&
            strncmp(at - fragment->offset, fragment->text, strlen(fragment->text)) == 0) {
            return true;
        }
    }
    return false;
}

// Messages may split a name at punctuation or replace its non-ASCII bytes, so neither is context.
static bool is_context(char byte) {
    return byte > 0 && isprint(byte) && !strchr("/.:=,'", byte);
}

void console_add_name(const char *name) {
    for (const char *at = name; (at = strpbrk(at, WHITE_SPACE)); at++) {
        int before = 0, after = 0;
        while (before < CONTEXT_BYTES && at - before > name && is_context(at[-before - 1])) {
            before++;
        }
        while (after < CONTEXT_BYTES && is_context(at[after + 1])) {
            after++;
        }
        if (console.fragment_count < MAX_FRAGMENTS && !is_in_name(name, at)) {
            NameControlCharContext *fragment = &console.fragments[console.fragment_count++];
            memcpy(fragment->text, at - before, (size_t)before + 1 + (size_t)after);
            fragment->offset = before;
        }
    }
}

static void note_failure(void) {
    if (!console.failure && ferror(stdout)) {
        console.failure = errno ? errno : EIO;
    }
}

static void write_text(FILE *stream, const char *text) {
    terminal_write(stream, text, strlen(text));
}

static void write_escaped(FILE *stream, const char *text) {
    const char *unwritten = text;
    for (const char *cursor = text; *cursor;) {
        const char *at = cursor;
        uint32_t character = text_next(&cursor);
        bool ends_message = character == '\n' && !*cursor;
        bool is_layout = ends_message || (strchr(WHITE_SPACE, *at) && !is_in_name(text, at));
        if (character == TEXT_INVALID || (text_is_control(character) && !is_layout)) {
            char escape[16];
            snprintf(escape, sizeof escape, "\\u%04x", (unsigned)character);
            terminal_write(stream, unwritten, (size_t)(at - unwritten));
            write_text(stream, character == TEXT_INVALID ? "?" : escape);
            unwritten = cursor;
        }
    }
    write_text(stream, unwritten);
}

int console_print(FILE *stream, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = maxi(vsnprintf(NULL, 0, format, arguments), 0);
    va_end(arguments);
    char line[256] = ""; // on the stack, so that "out of memory" can be printed
    char *large = length < (int)sizeof line ? NULL : malloc((size_t)length + 1);
    va_start(arguments, format);
    vsnprintf(large ? large : line, large ? (size_t)length + 1 : sizeof line, format, arguments);
    va_end(arguments);
    write_escaped(console.stdout_is_reserved ? stderr : stream, large ? large : line);
    note_failure();
    free(large);
    return length;
}

void console_erase_line(int width) {
    fprintf(stderr, "\r%*s\r", width, "");
}

void console_reserve_stdout(void) {
    console.stdout_is_reserved = true;
}

int console_flush(void) {
    fflush(stdout);
    note_failure();
    return console.failure;
}

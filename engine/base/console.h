// All text for standard output and standard error goes through here, so that no file name, argument
// or file's content can send the terminal a control character, and no failed write is missed.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// As fprintf to stdout or stderr. Control characters but newlines and tabs are written as JSON
// escapes them (\u001b), so JSON keeps its meaning. Invalid UTF-8 is written as '?'.
int console_print(FILE *stream, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Notes a file name or argument, so that the newlines and tabs in it are escaped too.
void console_add_name(const char *name);

// Blanks this many columns of standard error's line, and goes back to its start.
void console_erase_line(int width);

// Standard output is to hold a picture or sound, so text for it goes to standard error from now on.
void console_reserve_stdout(void);

// Writes what is waiting. Returns the errno of the first failed write to standard output, or 0.
int console_flush(void);

// All text for standard output and standard error goes through here. No file name, argument or file
// content can then send control characters to the terminal, and no failed write is missed.
#pragma once

#include <stdio.h>

// Like fprintf to stdout or stderr. Control characters other than newlines and tabs are written as
// JSON escapes (\u001b), so JSON output stays valid. Invalid UTF-8 is written as '?'.
int console_print(FILE *stream, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Registers a file name or argument, so that any newlines and tabs in it are escaped too.
void console_add_name(const char *name);

// Blanks this many columns of standard error's line, and goes back to its start.
void console_erase_line(int width);

// Sends all later text to standard error, so that standard output can carry a picture or a sound.
void console_reserve_stdout(void);

// Returns the errno of the first failed write to standard output, or 0.
int console_flush(void);

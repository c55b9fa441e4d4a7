// The standard streams, and the terminal that started the program.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// The arguments of `main`, in UTF-8 and with wildcards expanded.
char **terminal_arguments(char **argv);

// Call this first. If a standard stream is closed, it stops a file that is opened later from taking
// the stream's place. Writing to the closed stream still fails.
void terminal_open(void);

// Call this last. A double-clicked program on Windows has no terminal, so if it `failed`, this
// shows its errors in a message box.
void terminal_close(bool failed);

// Writes whole UTF-8 characters to stdout or stderr, with no change to the line ends.
void terminal_write(FILE *stream, const char *text, size_t size);

// Whether standard error is a terminal, where a progress line can be overwritten.
bool terminal_is_interactive(void);

// Makes closing the terminal an ordinary request to quit, so that the game can save first.
void terminal_quit_on_hangup(void);

// The standard streams, and the terminal that started the program.
#pragma once

#include <stdbool.h>

// Call this first. If a standard stream is closed, it stops a file that is opened later from taking
// the stream's place. Writing to the closed stream still fails.
void terminal_guard_streams(void);

// Whether standard error is a terminal, where a progress line can be overwritten.
bool terminal_is_interactive(void);

// Makes closing the terminal an ordinary request to quit, so that the game can save first.
void terminal_quit_on_hangup(void);

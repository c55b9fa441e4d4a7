// Formats commands for the user to paste into a shell. The results live in the arena.
#pragma once

#include "authoring/headless_flight.h"

// `picket sim` assumes these, so a printed command leaves them out.
#define SIM_DEFAULT_PILOT "ace"
#define SIM_DEFAULT_SEED "1"

// How the program was started.
typedef struct ProgramInvocation {
    const char *program; // argv[0]
    const char **mods;   // each --mod
    int mod_count;
} ProgramInvocation;

// No shell needs quotes around these.
#define SHELL_SAFE_CHARACTERS                                                                      \
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=.,:/"

// The text as one word for this system's shell, in quotes if it needs them.
const char *shell_quote(Arena *arena, const char *text);

// The `picket sim` command that flies this flight.
const char *shell_sim_command(Arena *arena, const ProgramInvocation *invocation,
                              const FlightSpec *spec);

// The trusted Lua state for scripts/authoring/. It reads missions, and only ever runs them inside
// sorties. Start reading `picket check` at scripts/authoring/check/command.lua.
#pragma once

#include "authoring/shell_command_format.h"
#include "authoring/sweep_plan.h"
#include "lua/screens.h"

typedef struct Checker {
    // Must come first, because the screens' bindings measure text here. Only its assets are set.
    Screens screens;

    // The caller fills these in.
    const char *const *paths; // ending with NULL
    FlightSpec flight;        // for the test flights, which choose its mission and pilot
    bool sweep;
    ProgramInvocation invocation;

    SweptWaits swept_waits; // of the mission that is being checked
} Checker;

// Prints the findings. Returns false if there were errors.
bool checker_run(Checker checker);

// The mission API's stubs for an editor, as {file name: text}. The caller frees them. Returns NULL
// on failure.
cJSON *checker_generate_stubs(Error *error);

// Pushes a list of {name, description}, for each kind of event in a report. Returns 1.
int checker_push_event_kinds(struct lua_State *L);

// Gives the screens `native.checker`.
void bind_checker(struct lua_State *L);

// For the checker's own state.
void bind_check_files(struct lua_State *L);
void bind_check_missions(struct lua_State *L);

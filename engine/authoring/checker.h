// The trusted Lua state that runs `picket check`. It reads missions and never runs them: that is
// left to sorties. scripts/authoring/check/command.lua is the place to start reading.
#pragma once

#include "lua/screens.h"

typedef struct TestFlightResult {
    int faults, warnings;
    cJSON *flown; // {events, reason, briefing, debrief}, which the checker frees
} TestFlightResult;

// `zip` is a mod that the mission needs and that its name does not bring along; or NULL.
typedef TestFlightResult TestFlightFunction(const void *context, const char *mission,
                                            const char *zip);

typedef struct Checker {
    Screens
        screens; // first, and with only its fittings: text is measured by the screens' own calls

    // The caller fills these in.
    const char *const *paths; // ending with NULL
    TestFlightFunction *fly;
    const void *context;
} Checker;

// Prints all that it finds. Returns false if any of it is an error.
bool checker_run(Checker *checker);

// Gives the screens `native.checker`.
void bind_checker(struct lua_State *L);

// For the checker's own state.
void bind_check_files(struct lua_State *L);
void bind_check_loaders(struct lua_State *L);
void bind_check_missions(struct lua_State *L);

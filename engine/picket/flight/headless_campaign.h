// A campaign with no screens and no save: which mission comes next, and with what roster.
#pragma once

#include "picket/flight/sortie.h"

typedef struct Career {
    struct lua_State *lua;
    // {mission, situation, attempt} for the next flight; or {summary} once there is none.
    cJSON *next;
} Career;

// `situation` is as in SortiePlan. Close it whether or not this succeeds.
bool career_open(Career *career, const cJSON *situation, Error *error);
void career_close(Career *career);

// Takes in a flight that has ended, and replaces `next`.
bool career_record(Career *career, const Sortie *sortie, Error *error);

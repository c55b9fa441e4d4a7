// The window and its loop, for either game.
#pragma once

#include "app/options.h"

typedef struct GameInfo {
    const char *title;
    const char *id;      // the name of its desktop entry and icons
    const char *program; // the Lua module that runs it
    const char *instead; // what to try where there is no display
} GameInfo;

// Takes over `launch`, which the program's `start` is given. Returns the exit status.
int game_window_run(GameInfo attraction, cJSON *launch, const Options *options);

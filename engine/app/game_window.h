// Runs either game's Lua screens in the window.
#pragma once

#include "app/commands.h"
#include "input/input.h"

typedef struct GameInfo {
    const char *title;
    const char *desktop_id; // the name of its desktop entry and icons
    const char *lua_module; // has `start` and `frame`
    const char *no_display_hint;
} GameInfo;

// Opens the window, shows the first frame and sets the app's frame loop. Takes ownership of
// `launch`, which is passed to the Lua module's `start`.
bool game_window_start(App *app, const GameInfo *game, cJSON *launch, Error *error);

// `picket view` shares these two. If there is no display, the error ends with the hint.
bool window_open(const char *title, const char *no_display_hint, Error *error);

// Reads this frame's input, and handles the full-screen key.
void window_poll(Input *input);

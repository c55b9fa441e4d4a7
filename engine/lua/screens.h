// The trusted Lua state that runs a game's user interface: its menus and all its other screens.
#pragma once

#include <cJSON.h>

#include "gfx/ui_assets.h"
#include "input/input.h"
#include "synth/sound_player.h"

struct lua_State;

typedef struct Screens {
    // The caller fills these in, and they must outlive the screens.
    const char *program; // the module with `start` and `frame`, such as "picket.game"
    Canvas *canvas;
    UiAssets *assets;
    void (*register_modules)(struct lua_State *L); // adds the game's own Lua modules
    void *game_assets;                             // for those modules
    Input *input;
    SoundPlayer *sound;
    const cJSON *launch; // the command line's request, which is passed to `start`

    struct lua_State *lua;
    bool finished;
    bool failed; // the game was closed on an error in the content
} Screens;

// Call screens_close whether or not this succeeds. Bad content is shown on screen, and does not
// make this fail.
bool screens_open(Screens *screens, Error *error);
void screens_close(Screens *screens);

// Handles the input, advances by `seconds` and draws.
bool screens_frame(Screens *screens, double seconds, Error *error);

// The trusted Lua state that runs the title, briefing and every other screen, the flight included.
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
    const cJSON *launch; // what the command line asks for, which `start` is given

    struct lua_State *lua;
    double seconds; // since the last frame
    bool finished;
    bool failed; // they were left on an error in the content
} Screens;

// Close them whether or not this succeeds. Bad content is shown on screen, and is no failure here.
bool screens_open(Screens *screens, Error *error);
void screens_close(Screens *screens);

// Answers the input, moves on by this long and draws.
bool screens_frame(Screens *screens, double seconds, Error *error);

// The trusted Lua state that runs the title, briefing and every other screen, the flight included.
#pragma once

#include <cJSON.h>

#include "input/input.h"
#include "picket/hud/ui_assets.h"
#include "picket/sound/sound.h"

struct lua_State;

typedef struct Screens {
    // The caller fills these in, and they must outlive the screens.
    const char *program; // the module with `start` and `frame`, such as "picket.game"
    Canvas *canvas;
    UiAssets *assets;
    Input *input;
    Sound *sound;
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

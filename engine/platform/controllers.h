// Gamepads, sticks and throttles, for the window's event loop.
#pragma once

#include <SDL.h>

#include "input/input.h"

// The game goes on without them if the system has none to give.
void controllers_stop(void);

// Passes over events that are not about controllers.
void controllers_take_event(Input *input, const SDL_Event *event);
void controllers_read_axes(Input *input);

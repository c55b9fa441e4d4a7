// Gamepads, sticks and throttles, for the window's event loop.
#pragma once

#include <SDL.h>

#include "input/input.h"

void controllers_stop(void);

// Passes over events that are not about controllers.
void controllers_take_event(Input *input, const SDL_Event *event);
void controllers_read_axes(Input *input);

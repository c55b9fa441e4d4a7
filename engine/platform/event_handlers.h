// What the event loop in window.c calls in the other files of this folder.
#pragma once

#include <SDL.h>

#include "input/input.h"

// Reopens the audio device if it was lost. Call this every frame.
void audio_reconnect(bool device_added);

void controllers_handle_event(Input *input, const SDL_Event *event); // ignores other events
void controllers_read_axes(Input *input);
void controllers_stop(void);

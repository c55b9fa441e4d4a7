// What the event loop in window.c calls in the other files of this folder.
#pragma once

#include "input/input.h"

// Reopens the audio device if it was lost. Call this every frame.
void audio_reconnect(void);
void audio_device_added(void);

// `index` is SDL's device index, and `id` is its joystick instance id. `directions` has a bit for
// each HatDirection.
void controllers_added(Input *input, int index);
void controllers_removed(Input *input, int id);
void controllers_button(Input *input, int id, bool as_gamepad, int button, bool down);
void controllers_hat(Input *input, int id, int hat, unsigned directions);
void controllers_read_axes(Input *input);
void controllers_stop(void);

// What window.c needs from display_desktop.c or display_web.c. Those files also define the parts of
// platform.h that differ between a desktop and a browser.
#pragma once

#include <SDL.h>

#include "base/error.h"

// Starts SDL's video and makes the window. Call display_close even if this returns NULL.
SDL_Window *display_open(const char *title, int width, int height, Error *error);
void display_close(void);

// The next frame must be shown even if it equals the last.
void display_invalidate(void);

void display_set_gameplay(bool is_gameplay);

// The largest 4:3 picture in the middle of an area.
SDL_Rect letterbox(int width, int height);

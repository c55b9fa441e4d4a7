// The window, devices and audio out. There is one of each, so they have no handle.
#pragma once

#include <stdint.h>

#include "base/arena.h"
#include "base/error.h"
#include "input/input.h"

// The desktop matches a window with the launcher of this name. Call it before `platform_open`.
void platform_set_desktop_name(const char *name);

// Opens a resizable window that shows frames of this many pixels at 4:3.
bool platform_open(const char *title, int width, int height, Error *error);
void platform_close(void);

// Until this is called there are only the keyboard and the mouse.
void platform_start_controllers(void);

// Starts a new frame of input.
void platform_poll(Input *input);

// Shows a frame of 0x0RGB pixels, and returns when the display is ready for another.
void platform_present(const uint16_t *pixels);

void platform_set_title(const char *title);
void platform_set_icon(void *rgba, int width, int height);
void platform_set_full_screen(bool full);
bool platform_is_full_screen(void);

// A captured mouse is hidden, and reports motion without ever meeting the edge of the window. The
// mouse is captured for flight and freed for menus, so this sets the input's mode too, and keeps
// the screen saver off in flight.
void platform_capture_mouse(bool captured);

// While this is on, the keyboard types into the input in place of asking for actions.
void platform_set_text_input(bool on);

// The text on the desktop's clipboard, which may be empty.
const char *platform_clipboard(Arena *arena);
bool platform_set_clipboard(const char *text);

// Sleeps. False if the person has asked to quit, as with Ctrl-C. It needs no window.
bool platform_idle(double seconds);

// `render` is called on another thread for 16-bit stereo frames. Hold the lock to touch anything
// that it reads; that is safe even if there is no audio.
typedef void AudioCallback(void *context, int16_t *stereo, int frames);
bool platform_start_audio(int rate, AudioCallback *render, void *context, Error *error);
void platform_lock_audio(void);
void platform_unlock_audio(void);
void platform_stop_audio(void);

// The window, the input devices and audio output. There is one of each, so none has a handle.
#pragma once

#include <stdint.h>

#include "base/arena.h"
#include "base/error.h"
#include "input/input.h"

// Names the desktop launcher that the window belongs to. Call this before platform_open.
void platform_set_desktop_name(const char *name);

// Opens a resizable window that shows frames of this many pixels at 4:3. Fails without a display.
bool platform_open(const char *title, int width, int height, Error *error);
void platform_close(void);

// Until this is called, only the keyboard and the mouse work.
void platform_start_controllers(void);

// Reads this frame's events into `input`.
void platform_poll(Input *input);

// The system paths of the files that the last poll found dropped on the window, ending with NULL.
const char *const *platform_dropped_files(void);

// Shows a frame of 0x0RGB pixels, and returns when the display is ready for another.
void platform_present(const uint16_t *pixels);

void platform_set_title(const char *title);
void platform_set_icon(void *rgba, int width, int height);
void platform_set_full_screen(bool full);
bool platform_is_full_screen(void);

// Capture the mouse for gameplay, and release it for menus. A captured mouse is hidden, and its
// motion is not limited by the window. This also sets the InputMode, and keeps the screen saver off
// during gameplay.
void platform_capture_mouse(bool captured);

// While this is on, the keyboard types into Input.text instead of triggering actions.
void platform_set_text_input(bool on);

// Copies the clipboard's text, which may be empty, into the arena.
const char *platform_clipboard(Arena *arena);
bool platform_set_clipboard(const char *text);

bool platform_is_browser(void);

// Whether the page shows its touch controls, because the player has no other device in use.
bool platform_uses_touch(void);

// Opens the browser's file picker. The chosen file arrives as a drop. Does nothing on a desktop.
void platform_choose_file(void);

// Opens the desktop's file manager at this absolute path. Fails in a browser.
bool platform_show_folder(const char *system_path);

// While this is on, a browser asks before it closes or reloads the page. Does nothing on a desktop.
void platform_set_unsaved(bool has_unsaved_work);

// A browser downloads each file that is written to this folder. It ends in '/'. NULL on a desktop.
const char *platform_download_folder(void);

// Sleeps, with or without a window. Returns false if the user has asked to quit, as with Ctrl+C.
bool platform_idle(double seconds);

// `render` is called on another thread to fill in 16-bit stereo frames. Hold the lock while
// changing anything that it reads; locking is safe even without audio. Starting fails if there is
// no audio device, and sound then starts when one is plugged in.
typedef void AudioCallback(void *context, int16_t *stereo, int frames);
bool platform_start_audio(int rate, AudioCallback *render, void *context, Error *error);
void platform_lock_audio(void);
void platform_unlock_audio(void);
void platform_stop_audio(void);

// Saves the canvas as a PNG file.
#pragma once

#include "base/error.h"
#include "gfx/canvas.h"

// Writes the canvas as the window shows it: a PNG of 1600x1200, with each pixel 5x6.
bool screenshot_write(const Canvas *canvas, const char *system_path, Error *error);

// Claims the path for a screenshot. See base/overwrite_guard.h.
bool screenshot_claim(const char *system_path, Error *error);

// Copies the canvas, enlarged, to `corner` in an 8-bit RGB picture that is `width` pixels wide.
void screenshot_enlarge(const Canvas *canvas, int scale_x, int scale_y, uint8_t *corner, int width);

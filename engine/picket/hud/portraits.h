// Radio portraits, from assets/portraits/NAME.png. docs/modding/art.md describes the files.
#pragma once

#include "gfx/canvas_image.h"

enum { PORTRAIT_SIDE = 36 };

typedef struct Portraits {
    const char **ids; // ending with NULL
    CanvasImage *images;
} Portraits;

typedef struct Speaker {
    const char *name;
    bool hostile; // chooses the default portrait for a speaker who has none
    bool revenant;
    bool talking;
    float seconds; // since the line began
} Speaker;

bool portrait_read(CanvasImage *image, Arena *arena, const char *path, Error *error);
bool portraits_read(Portraits *portraits, Arena *arena, Error *error);

// Draws with the top left corner at x, y.
void portraits_draw(Canvas *canvas, const Portraits *portraits, Speaker speaker, int x, int y,
                    bool no_flashes);

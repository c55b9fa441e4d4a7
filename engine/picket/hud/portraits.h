// The faces that go with voices, from assets/portraits/NAME.png. See docs/modding/missions.md.
#pragma once

#include "gfx/image.h"

enum { PORTRAIT_SIDE = 36 };

typedef struct Portraits {
    const char **ids; // ending with NULL
    Image *images;
} Portraits;

typedef struct Speaker {
    const char *name;
    bool hostile; // which decides the face of one who has none of her own
    bool revenant;
    bool talking;
    float seconds; // since she began
} Speaker;

bool portrait_read(Image *image, Arena *arena, const char *path, Error *error);
bool portraits_read(Portraits *portraits, Arena *arena, Error *error);

// With its top left corner at x, y. `no_flashes` is as in Outlook.
void portraits_draw(Canvas *canvas, const Portraits *portraits, Speaker speaker, int x, int y,
                    bool no_flashes);

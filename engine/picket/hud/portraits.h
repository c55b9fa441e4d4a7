// Radio portraits, from assets/portraits/NAME.png. docs/modding/art.md describes the files.
#pragma once

#include "gfx/canvas_image.h"
#include "picket/sim/speaker.h"

enum { PORTRAIT_SIDE = 36, HUD_MAX_WINGMEN = 6 };

typedef struct Portraits {
    const char **ids; // ending with NULL
    CanvasImage *images;
    // From campaign.json, for speakers who have no portrait.
    const char *pilots[HUD_MAX_WINGMEN + 1]; // their names, ending with NULL
    const char *friend_id, *hostile_id;
} Portraits;

bool portrait_read(CanvasImage *image, Arena *arena, const char *path, Error *error);
bool portraits_read(Portraits *portraits, Arena *arena, Error *error);

// Draws with the top left corner at x, y.
void portraits_draw(Canvas *canvas, const Portraits *portraits, Speaker speaker, int x, int y,
                    bool no_flashes);

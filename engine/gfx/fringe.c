#include "gfx/fringe.h"

#include <stdlib.h>
#include <string.h>

enum {
    MIDDLE = CANVAS_WIDTH / 2,
    WHOLE = 16,
    AT_MIDDLE = 3,
    RED = 0xf00,
    GREEN = 0xf0,
    BLUE = 0xf
};

void fringe_canvas(Canvas *canvas) {
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        Pixel padded[CANVAS_WIDTH + 2];
        Pixel *row = memcpy(padded + 1, canvas->pixels[y], sizeof canvas->pixels[y]);
        row[-1] = row[0];
        row[CANVAS_WIDTH] = row[CANVAS_WIDTH - 1];
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            int share = AT_MIDDLE + abs(x - MIDDLE) * (WHOLE - AT_MIDDLE) / MIDDLE;
            int inward = x < MIDDLE ? 1 : -1;
            // Both channels are mixed at once, and half a level is added so that they round.
            int own = row[x] & (RED | BLUE);
            int neighbours = (row[x + inward] & RED) | (row[x - inward] & BLUE);
            int mixed = (own * (WHOLE - share) + neighbours * share + 0x808) / WHOLE;
            canvas->pixels[y][x] = (Pixel)((mixed & (RED | BLUE)) | (row[x] & GREEN));
        }
    }
}

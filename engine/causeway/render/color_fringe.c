#include "causeway/render/color_fringe.h"

#include <stdlib.h>
#include <string.h>

enum { MIDDLE = CANVAS_WIDTH / 2, RED = 0xf00, GREEN = 0xf0, BLUE = 0xf };
enum { WHOLE = 16, MIN_SHARE = 3 }; // of a channel that comes from the next pixel

// Red and blue are mixed at once, and half a level is added to each so that they round.
static void fringe_half(Pixel *restrict to, const Pixel *from, const Pixel *shares, int inward) {
    for (int x = 0; x < MIDDLE; x++) {
        Pixel own = from[x] & (RED | BLUE);
        Pixel next = (from[x + inward] & RED) | (from[x - inward] & BLUE);
        Pixel mixed = (Pixel)(own * (WHOLE - shares[x]) + next * shares[x] + 0x808);
        to[x] = (mixed / WHOLE & (RED | BLUE)) | (from[x] & GREEN);
    }
}

void color_fringe_apply(Canvas *canvas) {
    Pixel shares[CANVAS_WIDTH];
    for (int x = 0; x < CANVAS_WIDTH; x++) {
        shares[x] = (Pixel)(MIN_SHARE + abs(x - MIDDLE) * (WHOLE - MIN_SHARE) / MIDDLE);
    }
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        Pixel padded[CANVAS_WIDTH + 2];
        Pixel *row = memcpy(padded + 1, canvas->pixels[y], sizeof canvas->pixels[y]);
        row[-1] = row[0];
        row[CANVAS_WIDTH] = row[CANVAS_WIDTH - 1];
        fringe_half(canvas->pixels[y], row, shares, 1);
        fringe_half(canvas->pixels[y] + MIDDLE, row + MIDDLE, shares + MIDDLE, -1);
    }
}

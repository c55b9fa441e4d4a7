#include "gfx/picture.h"

#include "gfx/bitmap.h"

enum { ACROSS = 5, DOWN = 6, WIDTH = CANVAS_WIDTH * ACROSS, HEIGHT = CANVAS_HEIGHT * DOWN };

bool picture_write(const Canvas *canvas, const char *system_path, Error *error) {
    Arena scratch = {0};
    uint8_t *bytes = ARENA_NEW(&scratch, uint8_t, WIDTH * HEIGHT * 3);
    uint8_t *next = bytes;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            for (int shift = 8; shift >= 0; shift -= 4) {
                *next++ = (canvas->pixels[y / DOWN][x / ACROSS] >> shift & 15) * BITMAP_LEVEL;
            }
        }
    }
    bool written = bitmap_write_bytes(bytes, WIDTH, HEIGHT, false, system_path, error);
    arena_free(&scratch);
    return written;
}

#include "gfx/picture.h"

#include <png.h>

#include "base/arena.h"

enum { ACROSS = 5, DOWN = 6, WIDTH = CANVAS_WIDTH * ACROSS, HEIGHT = CANVAS_HEIGHT * DOWN };

bool picture_write(const Canvas *canvas, const char *system_path, Error *error) {
    Arena scratch = {0};
    uint8_t *bytes = ARENA_NEW(&scratch, uint8_t, WIDTH * HEIGHT * 3);
    uint8_t *next = bytes;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            for (int shift = 8; shift >= 0; shift -= 4) {
                *next++ = (canvas->pixels[y / DOWN][x / ACROSS] >> shift & 15) * 17;
            }
        }
    }
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = WIDTH, .height = HEIGHT, .format = PNG_FORMAT_RGB};
    bool written = png_image_write_to_file(&image, system_path, 0, bytes, 0, NULL);
    arena_free(&scratch);
    return written || error_set(error, "%s: %s", system_path, image.message);
}

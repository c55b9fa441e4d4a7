#include "gfx/screenshot.h"

#include "gfx/png_bitmap.h"

enum { SCALE_X = 5, SCALE_Y = 6, WIDTH = CANVAS_WIDTH * SCALE_X, HEIGHT = CANVAS_HEIGHT * SCALE_Y };

// A screenshot that someone has edited is no longer made of uniform 5x6 blocks.
static bool is_screenshot(const char *system_path, void *context, Error *error) {
    (void)context;
    Arena scratch = {0};
    RgbaBitmap old;
    bool ours = bitmap_read_own(&old, &scratch, system_path, false) && old.width == WIDTH &&
                old.height == HEIGHT && bitmap_is_made_of_blocks(&old, SCALE_X, SCALE_Y);
    arena_free(&scratch);
    return ours || overwrite_guard_refuse(system_path, "a screenshot that Picket saved", error);
}

static const OverwritableKind SCREENSHOT = {.matches = is_screenshot};

bool screenshot_claim(const char *system_path, Error *error) {
    return overwrite_guard_claim(system_path, &SCREENSHOT, NULL, error);
}

void screenshot_enlarge(const Canvas *canvas, int scale_x, int scale_y, uint8_t *corner,
                        int width) {
    for (int y = 0; y < CANVAS_HEIGHT * scale_y; y++) {
        uint8_t *next = corner + y * width * 3;
        for (int x = 0; x < CANVAS_WIDTH * scale_x; x++) {
            for (int shift = 8; shift >= 0; shift -= 4) {
                *next++ = (canvas->pixels[y / scale_y][x / scale_x] >> shift & 15) * BITMAP_LEVEL;
            }
        }
    }
}

bool screenshot_write(const Canvas *canvas, const char *system_path, Error *error) {
    Arena scratch = {0};
    uint8_t *bytes = ARENA_NEW(&scratch, uint8_t, WIDTH * HEIGHT * 3);
    screenshot_enlarge(canvas, SCALE_X, SCALE_Y, bytes, WIDTH);
    bool written = bitmap_write_bytes(bytes, WIDTH, HEIGHT, false, system_path, &SCREENSHOT, error);
    arena_free(&scratch);
    return written;
}

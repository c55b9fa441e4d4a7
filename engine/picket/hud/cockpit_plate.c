#include "picket/hud/cockpit_plate.h"

enum { SIGHT_REACH = 8 }; // wide enough to allow a sight painted on the glass

static bool has_glass_at_sight(const CanvasImage *plate) {
    for (int dy = -SIGHT_REACH; dy <= SIGHT_REACH; dy++) {
        for (int dx = -SIGHT_REACH; dx <= SIGHT_REACH; dx++) {
            if (plate_is_glass(plate, (Point){PLATE_SIGHT.x + dx, PLATE_SIGHT.y + dy})) {
                return true;
            }
        }
    }
    return false;
}

bool plate_read(CanvasImage *plate, Arena *arena, const char *path, Error *error) {
    if (!image_read(plate, arena, path, error)) {
        return false;
    }
    if (plate->width != CANVAS_WIDTH || plate->height != CANVAS_HEIGHT) {
        return error_set(error, "%s: a plate must be %dx%d, not %dx%d; picket key-plate makes one",
                         plate->name, CANVAS_WIDTH, CANVAS_HEIGHT, plate->width, plate->height);
    }
    return has_glass_at_sight(plate) ||
           error_set(error,
                     "%s: a plate must be clear at the sight, %d, %d; picket key-plate makes one",
                     plate->name, (int)PLATE_SIGHT.x, (int)PLATE_SIGHT.y);
}

static CanvasImage mirrored(const CanvasImage *image, Arena *arena) {
    CanvasImage mirror = *image;
    mirror.pixels = ARENA_NEW(arena, Pixel, image->width * image->height);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            mirror.pixels[y * image->width + x] = image_at(image, image->width - 1 - x, y);
        }
    }
    return mirror;
}

static int rows_with_glass(const CanvasImage *plate) {
    int last = plate->width * plate->height - 1;
    while (plate->pixels[last] != IMAGE_TRANSPARENT) {
        last--;
    }
    return last / plate->width + 1;
}

bool plates_read(CockpitPlates *plates, Arena *arena, Error *error) {
    if (!plate_read(&plates->ahead, arena, "assets/cockpit/plate.png", error) ||
        !plate_read(&plates->left, arena, "assets/cockpit/side.png", error) ||
        !plate_read(&plates->astern, arena, "assets/cockpit/astern.png", error)) {
        return false;
    }
    plates->windscreen = (Rect){0, 0, CANVAS_WIDTH, rows_with_glass(&plates->ahead)};
    plates->right = mirrored(&plates->left, arena);
    return true;
}

const CanvasImage *plates_facing(const CockpitPlates *plates, float look_angle) {
    if (look_angle == 0) {
        return &plates->ahead;
    }
    return look_angle < 0 ? &plates->left : look_angle < PI ? &plates->right : &plates->astern;
}

bool plate_is_glass(const CanvasImage *plate, Point point) {
    return point.x >= 0 && point.x < CANVAS_WIDTH && point.y >= 0 && point.y < CANVAS_HEIGHT &&
           image_at(plate, (int)point.x, (int)point.y) == IMAGE_TRANSPARENT;
}

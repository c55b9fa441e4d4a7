#include "view/plate.h"

bool plate_read(Image *plate, Arena *arena, Error *error) {
    if (!image_read(plate, arena, "assets/cockpit/plate.png", error)) {
        return false;
    }
    if (plate->width != CANVAS_WIDTH || plate->height != CANVAS_HEIGHT) {
        return error_set(error, "%s: a plate must be %dx%d, not %dx%d; picket key-plate makes one",
                         plate->name, CANVAS_WIDTH, CANVAS_HEIGHT, plate->width, plate->height);
    }
    return true;
}

bool plate_is_glass(const Image *plate, Point point) {
    return point.x >= 0 && point.x < CANVAS_WIDTH && point.y >= 0 && point.y < CANVAS_HEIGHT &&
           image_at(plate, (int)point.x, (int)point.y) == IMAGE_CLEAR;
}

#include "picket/hud/cockpit_plate.h"

#include "base/text.h"
#include "picket/sim/hull.h"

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

// Keeps the plate that is there if a ship's own cockpit has no such file.
static bool read_view(CanvasImage *plate, Arena *arena, const char *cockpit, const char *view,
                      Error *error) {
    const char *id = cockpit ? arena_format(arena, "%s_%s", cockpit, view) : view;
    return (cockpit && text_find(id, files_list(arena, "assets/cockpit", ".png")) < 0) ||
           plate_read(plate, arena, arena_format(arena, "assets/cockpit/%s.png", id), error);
}

static bool plates_read(CockpitPlates *plates, Arena *arena, const char *cockpit, Error *error) {
    if (!read_view(&plates->ahead, arena, cockpit, "plate", error) ||
        !read_view(&plates->left, arena, cockpit, "side", error) ||
        !read_view(&plates->astern, arena, cockpit, "astern", error)) {
        return false;
    }
    plates->windscreen = (Rect){0, 0, CANVAS_WIDTH, rows_with_glass(&plates->ahead)};
    plates->right = mirrored(&plates->left, arena);
    return true;
}

bool cockpits_read(Cockpits *cockpits, Arena *arena, Error *error) {
    *cockpits = (Cockpits){.names = hull_cockpit_names(arena)};
    int count = 0;
    while (cockpits->names[count]) {
        count++;
    }
    cockpits->named = ARENA_NEW(arena, CockpitPlates, count);
    bool ok = plates_read(&cockpits->standard, arena, NULL, error);
    for (int i = 0; ok && i < count; i++) {
        cockpits->named[i] = cockpits->standard;
        ok = plates_read(&cockpits->named[i], arena, cockpits->names[i], error);
    }
    return ok;
}

const CockpitPlates *cockpit_named(const Cockpits *cockpits, const char *name) {
    int index = name ? text_find(name, cockpits->names) : -1;
    return index < 0 ? &cockpits->standard : &cockpits->named[index];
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

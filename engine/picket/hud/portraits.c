#include "picket/hud/portraits.h"

#include <ctype.h>

#include "base/files.h"
#include "gfx/noise.h"

#define FOLDER "assets/portraits"
typedef enum PortraitFrame { AT_REST, HALF_OPEN, OPEN, BLINKING, FRAME_COUNT } PortraitFrame;
static const float SYLLABLES_A_SECOND = 9;

bool portrait_read(CanvasImage *image, Arena *arena, const char *path, Error *error) {
    if (!image_read(image, arena, path, error)) {
        return false;
    }
    bool fits = image->height == PORTRAIT_SIDE &&
                (image->width == PORTRAIT_SIDE || image->width == FRAME_COUNT * PORTRAIT_SIDE);
    return fits || error_set(error,
                             "%s: the picture is %dx%d, but a portrait must be %dx%d, or %d such "
                             "frames side by side",
                             image->name, image->width, image->height, PORTRAIT_SIDE, PORTRAIT_SIDE,
                             FRAME_COUNT);
}

bool portraits_read(Portraits *portraits, Arena *arena, Error *error) {
    *portraits = (Portraits){.ids = files_list(arena, FOLDER, ".png")};
    for (int count = 0; portraits->ids[count];) {
        CanvasImage image;
        if (!portrait_read(&image, arena,
                           arena_format(arena, FOLDER "/%s.png", portraits->ids[count]), error)) {
            return false;
        }
        ARENA_PUSH(arena, portraits->images, count, image);
    }
    return true;
}

static int plain(char letter) {
    return letter == ' ' ? '_' : tolower((unsigned char)letter);
}

// "Mother Carey" is mother_carey.png.
static const CanvasImage *find(const Portraits *portraits, const char *name) {
    for (int i = 0; portraits->ids[i]; i++) {
        const char *id = portraits->ids[i];
        int same = 0;
        while (id[same] && plain(id[same]) == plain(name[same])) {
            same++;
        }
        if (!id[same] && !name[same]) {
            return &portraits->images[i];
        }
    }
    return NULL;
}

// A revenant's eyes never close.
static PortraitFrame frame_of(Speaker speaker) {
    if (fmodf(speaker.seconds + (float)(speaker.name[0] % 8) * 0.2f, 3.1f) > 2.98f &&
        !speaker.revenant) {
        return BLINKING;
    }
    int syllable = (int)(speaker.seconds * SYLLABLES_A_SECOND);
    return speaker.talking ? (PortraitFrame)(noise_cell(syllable, speaker.name[0], 0) * BLINKING)
                           : AT_REST;
}

static Pixel revenant_color(Pixel pixel, int y) {
    static const Rgb GRADIENT[] = {{0, 0, 0}, {2, 4, 4}, {6, 9, 8}, {11, 13, 12}, {14, 15, 14}};
    Rgb color = rgb_of(pixel);
    float brightness = (color.r * 0.3f + color.g * 0.59f + color.b * 0.11f) / 15;
    return rgb_round(
        rgb_gradient(GRADIENT, COUNT_OF(GRADIENT), brightness * (y % 2 ? 0.82f : 1.1f)));
}

void portraits_draw(Canvas *canvas, const Portraits *portraits, Speaker speaker, int x, int y,
                    bool no_flashes) {
    const CanvasImage *image = find(portraits, speaker.name);
    image =
        image ? image : find(portraits, speaker.hostile && !speaker.revenant ? "tender" : "crew");
    canvas_rect(canvas, (Rect){x, y, PORTRAIT_SIDE, PORTRAIT_SIDE}, EGA_BLACK);
    int moment = no_flashes ? 0 : (int)(speaker.seconds * 7);
    for (int row = 0; row < PORTRAIT_SIDE && image; row++) {
        bool dropped = speaker.revenant && noise_cell(row, moment, 1) < 0.13f;
        int slip = speaker.revenant && noise_cell(row / 3, moment, 2) < 0.12f ? 2 : 0;
        int left = (int)frame_of(speaker) * PORTRAIT_SIDE % image->width;
        for (int column = slip; column < PORTRAIT_SIDE && !dropped; column++) {
            Pixel pixel = image_at(image, left + column - slip, row);
            if (pixel != IMAGE_TRANSPARENT) {
                canvas_dot(canvas, x + column, y + row,
                           speaker.revenant ? revenant_color(pixel, row) : pixel);
            }
        }
    }
}

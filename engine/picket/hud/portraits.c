#include "picket/hud/portraits.h"

#include <stdio.h>

#include "base/json.h"
#include "base/text.h"
#include "gfx/noise.h"

#define FOLDER "assets/portraits"
#define CAMPAIGN_FILE "missions/campaign.json"
enum { BLINKING = MOUTH_OPEN + 1, FRAME_COUNT }; // after a frame for each Mouth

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

static const char *copy_text(Arena *arena, Json value, const char *fallback) {
    return arena_format(arena, "%s", json_text(value, fallback));
}

// Mistakes are ignored here, because whatever reads the campaign's cast reports them.
static void read_defaults(Portraits *portraits, Arena *arena, TextFile campaign) {
    JsonDocument document;
    Error ignored;
    Json root = json_open(&document, campaign, &ignored);
    Json defaults = json_get(root, "portraits"), pilots = json_get(root, "pilots");
    portraits->friend_id = copy_text(arena, json_get(defaults, "friend"), portraits->friend_id);
    portraits->hostile_id = copy_text(arena, json_get(defaults, "hostile"), portraits->hostile_id);
    int count = json_length(pilots, 0, HUD_MAX_WINGMEN);
    for (int i = 0; i < count && json_ok(root); i++) {
        portraits->pilots[i] = copy_text(arena, json_get(json_at(pilots, i), "name"), "");
        portraits->pilots[i + 1] = NULL;
    }
    json_close(&document);
}

// A mod's campaign.json is read over the game's own.
static void read_campaigns(Portraits *portraits, Arena *arena) {
    Arena scratch = {0};
    TextFile file;
    Error ignored;
    const char *own = arena_format(&scratch, "%s/" CAMPAIGN_FILE, files_data_folder());
    if (files_read_system(&scratch, own, &file, &ignored)) {
        read_defaults(portraits, arena, file);
    }
    if (files_read(&scratch, CAMPAIGN_FILE, &file, &ignored)) {
        read_defaults(portraits, arena, file);
    }
    arena_free(&scratch);
}

bool portraits_read(Portraits *portraits, Arena *arena, Error *error) {
    *portraits =
        (Portraits){.ids = files_list(arena, FOLDER, ".png"), .friend_id = "", .hostile_id = ""};
    read_campaigns(portraits, arena);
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

static const CanvasImage *find(const Portraits *portraits, const char *name) {
    int index = speaker_find_file(name, "", portraits->ids);
    return index < 0 ? NULL : &portraits->images[index];
}

static const CanvasImage *portrait_of(const Portraits *portraits, Speaker speaker) {
    const CanvasImage *image = find(portraits, speaker.name);
    int seat = text_find(speaker.name, portraits->pilots);
    if (!image && seat >= 0) {
        char stock[24];
        snprintf(stock, sizeof stock, "pilot_%d", seat + 1);
        image = find(portraits, stock);
    }
    bool is_enemy = speaker.hostile && !speaker.revenant;
    return image ? image : find(portraits, is_enemy ? portraits->hostile_id : portraits->friend_id);
}

// A revenant's eyes never close.
static int frame_of(Speaker speaker) {
    if (fmodf(speaker.seconds + (float)(speaker.name[0] % 8) * 0.2f, 3.1f) > 2.98f &&
        !speaker.revenant) {
        return BLINKING;
    }
    return (int)speaker_syllable(speaker.text, (int)(speaker.seconds * SYLLABLES_PER_SECOND)).mouth;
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
    const CanvasImage *image = portrait_of(portraits, speaker);
    canvas_rect(canvas, (Rect){x, y, PORTRAIT_SIDE, PORTRAIT_SIDE}, EGA_BLACK);
    int frame = frame_of(speaker);
    int moment = no_flashes ? 0 : (int)(speaker.seconds * 7);
    for (int row = 0; row < PORTRAIT_SIDE && image; row++) {
        bool dropped = speaker.revenant && noise_cell(row, moment, 1) < 0.13f;
        int slip = speaker.revenant && noise_cell(row / 3, moment, 2) < 0.12f ? 2 : 0;
        int left = frame * PORTRAIT_SIDE % image->width;
        for (int column = slip; column < PORTRAIT_SIDE && !dropped; column++) {
            Pixel pixel = image_at(image, left + column - slip, row);
            if (pixel != IMAGE_TRANSPARENT) {
                canvas_dot(canvas, x + column, y + row,
                           speaker.revenant ? revenant_color(pixel, row) : pixel);
            }
        }
    }
}

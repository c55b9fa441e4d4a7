// The picture has a panel for each location that the player visited. A panel is larger than the
// canvas, so it is drawn a tile at a time.
#include "authoring/map_picture.h"

#include "base/console.h"
#include "gfx/png_bitmap.h"
#include "gfx/screenshot.h"
#include "picket/map/map_painter.h"

enum { PANEL_WIDTH = 3 * CANVAS_WIDTH, PANEL_HEIGHT = 4 * CANVAS_HEIGHT, HEADING_HEIGHT = 16 };
enum { ZOOM = 2, MAX_COLUMNS = 3, MAX_PANELS = 12 };
enum { HEADING_COLOR = 0x124, LEGEND_GAP = 12 };

// A map that someone has edited is no longer made of uniform blocks.
static bool is_map(const char *system_path, void *context, Error *error) {
    (void)context;
    Arena scratch = {0};
    RgbaBitmap old;
    bool ours = bitmap_read_own(&old, &scratch, system_path, false) &&
                old.width % (PANEL_WIDTH * ZOOM) == 0 && old.height % (PANEL_HEIGHT * ZOOM) == 0 &&
                bitmap_is_made_of_blocks(&old, ZOOM, ZOOM);
    arena_free(&scratch);
    return ours || overwrite_guard_refuse(system_path, "a map that Picket saved", error);
}

static const OverwritableKind MAP_PICTURE = {.matches = is_map};

bool map_picture_claim(const char *system_path, Error *error) {
    return overwrite_guard_claim(system_path, &MAP_PICTURE, NULL, error);
}

static const char *heading(Arena *arena, const Sortie *sortie, const LocationVisit *visit) {
    const Track *player = &visit->tracks[0];
    bool is_last = visit == &sortie->tracks.visits[sortie->tracks.visit_count - 1];
    return arena_format(arena, "%s: %s, %s to %s%s%s",
                        cJSON_GetStringValue(cJSON_GetObjectItem(sortie->briefing, "title")),
                        visit->location->name, map_time(arena, player->points[0].tick),
                        map_time(arena, player->last_tick), is_last ? ", " : "",
                        is_last ? OUTCOME_NAMES[sortie->report.outcome] : "");
}

// Drawn from right to left.
static void draw_legend(Canvas *canvas, const Font *font, int right, int y) {
    const struct {
        const char *text;
        Pixel color;
    } items[] = {{"From above, in metres.   Square: start.   Cross: destroyed.", EGA_WHITE},
                 {"Neutral", map_ship_color(PILOT_AI, SIDE_NEUTRAL)},
                 {"Hostile", map_ship_color(PILOT_AI, SIDE_HOSTILE)},
                 {"Friend", map_ship_color(PILOT_AI, SIDE_FRIEND)},
                 {"Player", map_ship_color(PILOT_PLAYER, SIDE_FRIEND)}};
    for (int i = 0; i < COUNT_OF(items); i++) {
        font_draw(canvas, (TextStyle){font, items[i].color, .align = ALIGN_RIGHT}, right, y,
                  items[i].text);
        right -= font_width(font, items[i].text) + LEGEND_GAP;
    }
}

// Draws the part of the panel that the canvas covers, if the panel's corner is at (x, y) on it.
static void draw_tile(Canvas *canvas, const Sortie *sortie, const LocationVisit *visit, int x,
                      int y) {
    const Font *font = &sortie->view.assets->ui.text_font;
    MapContent content = {visit, NULL};
    MapView view = {
        .area = {x + 2, y + HEADING_HEIGHT, PANEL_WIDTH - 4, PANEL_HEIGHT - HEADING_HEIGHT - 2},
        .pixel_aspect = 1};
    map_view_fit(&view, map_bounds(content));
    canvas_clear(canvas, HEADING_COLOR);
    map_draw(canvas, &view, font, content);

    Arena scratch = {0};
    font_draw_truncated(canvas, (TextStyle){font, .color = EGA_WHITE}, x + 6, y + 4,
                        PANEL_WIDTH / 2, heading(&scratch, sortie, visit));
    draw_legend(canvas, font, x + PANEL_WIDTH - 6, y + 4);
    arena_free(&scratch);
}

bool map_picture_write(const Sortie *sortie, const char *system_path, Error *error) {
    int count = mini(sortie->tracks.visit_count, MAX_PANELS);
    if (count < sortie->tracks.visit_count) {
        console_print(stderr, "%s: the map shows only the first %d of the flight's %d locations\n",
                      system_path, count, sortie->tracks.visit_count);
    }
    int columns = count > 4 ? MAX_COLUMNS : mini(count, 2);
    int width = columns * PANEL_WIDTH * ZOOM;
    int height = (count + columns - 1) / columns * PANEL_HEIGHT * ZOOM;
    Arena scratch = {0};
    Canvas *canvas = ARENA_NEW(&scratch, Canvas, 1);
    uint8_t *bytes = ARENA_NEW(&scratch, uint8_t, width * height * 3);
    for (int i = 0; i < count; i++) {
        for (int y = 0; y < PANEL_HEIGHT; y += CANVAS_HEIGHT) {
            for (int x = 0; x < PANEL_WIDTH; x += CANVAS_WIDTH) {
                draw_tile(canvas, sortie, &sortie->tracks.visits[i], -x, -y);
                int left = (i % columns * PANEL_WIDTH + x) * ZOOM;
                int top = (i / columns * PANEL_HEIGHT + y) * ZOOM;
                screenshot_enlarge(canvas, ZOOM, ZOOM, bytes + (top * width + left) * 3, width);
            }
        }
    }
    bool written =
        bitmap_write_bytes(bytes, width, height, false, system_path, &MAP_PICTURE, error);
    arena_free(&scratch);
    return written;
}

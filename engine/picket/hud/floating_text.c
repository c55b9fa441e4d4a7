// Single lines of text over the view, each drawn at the first of its places that is free.
#include "picket/hud/hud.h"

enum {
    MIDDLE = CANVAS_WIDTH / 2,
    ROW = 10,
    ROWS = 3, // at the top of the view, and again at the bottom
    UPPER_Y = 26,
    LINE_WIDTH = CANVAS_WIDTH - 2 * (PORTRAIT_SIDE + 6),
    MAX_PLACES = 2 * ROWS + 3,
};

// Each spot is the middle of the text's top edge.
static bool draw_at_first_free(const HudDrawContext *hud, HudText id, TextStyle pen,
                               const char *text, const Point *spots, int count) {
    int width = mini(font_width(pen.font, text), LINE_WIDTH);
    TextPlace places[MAX_PLACES];
    for (int i = 0; i < count; i++) {
        int left = clampi((int)spots[i].x - width / 2, 1, CANVAS_WIDTH - 1 - width);
        places[i] = (TextPlace){{rect_grown((Rect){left, (int)spots[i].y, width, pen.font->height},
                                            1, 1)}}; // for the outline
    }
    int place = text_layout_place(hud->text, (TextBlock){id, places, count, false});
    if (place != LAYOUT_NO_PLACE) {
        Rect box = places[place].parts[0];
        pen.align = ALIGN_LEFT;
        font_draw_truncated(hud->canvas, pen, box.x + 1, box.y + 1, LINE_WIDTH, text);
    }
    return place != LAYOUT_NO_PLACE;
}

bool floating_line_draw(const HudDrawContext *hud, HudText id, TextStyle pen, const char *text) {
    // A line is too short to reach the small HUD's radar, so it can go below the player's ship.
    int bottom = hud->layout == HUD_OUTSIDE ? HUD_OUTSIDE_WING_STRIP.y : hud_text_bottom(hud);
    int lowest = bottom - 1 - pen.font->height;
    bool is_low = id == TEXT_NOTICE || id == TEXT_KNOCKOUTS;
    Point spots[MAX_PLACES] = {
        [2 * ROWS] = {MIDDLE, 3}, {0, PLATE_SIGHT.y - ROW}, {CANVAS_WIDTH, PLATE_SIGHT.y - ROW}};
    for (int row = 0; row < ROWS; row++) {
        spots[is_low ? ROWS + row : row] = (Point){MIDDLE, UPPER_Y + row * ROW};
        spots[is_low ? row : ROWS + row] = (Point){MIDDLE, lowest - row * ROW};
    }
    return draw_at_first_free(hud, id, pen, text, spots, COUNT_OF(spots));
}

void floating_label_draw(const HudDrawContext *hud, HudText id, Pixel color, const char *text,
                         Point mark, Point offset) {
    TextStyle pen = {&hud->assets->ui.label_font, color, ALIGN_CENTRE, true};
    Rect box = hud->target_box;
    bool is_at_box = rect_contains(rect_grown(box, ROW, ROW), (int)mark.x, (int)mark.y);
    float below = box.y + box.height + 2, above = box.y - pen.font->height - 2;
    Point spots[] = {{mark.x + offset.x + 1, mark.y + offset.y - 2},
                     {mark.x - offset.x + 1, mark.y - offset.y - 2},
                     {mark.x + 1, below - mark.y <= mark.y - above ? below : above}};
    int count = 0;
    for (int i = 0; i < (is_at_box ? 3 : 2); i++) {
        if (spots[i].y >= 1 && spots[i].y + pen.font->height < hud_text_bottom(hud)) {
            spots[count++] = spots[i];
        }
    }
    draw_at_first_free(hud, id, pen, text, spots, count);
}

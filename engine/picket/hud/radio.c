// The radio at the top of the screen: the speaker's portrait and text.

#include "input/key_labels.h"
#include "picket/hud/hud.h"

enum {
    ROW = 9,
    TOP = 2,
    FACE_LEFT = 3,
    TEXT_LEFT = FACE_LEFT + PORTRAIT_SIDE + 5,
    TEXT_WIDTH = CANVAS_WIDTH - TEXT_LEFT - 4,
    NAME_GAP = 7,
};

static void draw_face(const HudDrawContext *hud, Pixel color) {
    Speaker speaker = speaker_on_radio(hud->world);
    canvas_frame(hud->canvas, (Rect){FACE_LEFT - 2, TOP - 1, PORTRAIT_SIDE + 4, PORTRAIT_SIDE + 4},
                 EGA_BLACK);
    canvas_frame(hud->canvas, (Rect){FACE_LEFT - 1, TOP, PORTRAIT_SIDE + 2, PORTRAIT_SIDE + 2},
                 color);
    portraits_draw(hud->canvas, &hud->assets->portraits, speaker, FACE_LEFT, TOP + 1,
                   hud->assets->ui.comfort.no_flashes);
}

int radio_text_width(const Font *font, const char *who) {
    return TEXT_WIDTH - mini(font_width(font, who), HUD_SPEAKER_WIDTH) - NAME_GAP;
}

// Returns the y below the text.
static int draw_text(const HudDrawContext *hud, const RadioLine *line, Pixel color, int top) {
    const Font *font = &hud->assets->ui.text_font;
    char text[2 * WORLD_TEXT_SIZE];
    key_labels_expand(text, sizeof text, line->text);
    int width = radio_text_width(font, line->who);
    int indent = TEXT_WIDTH - width;

    int rows = maxi(1, font_count_lines(font, text, width));
    int pages = (rows + HUD_RADIO_ROWS - 1) / HUD_RADIO_ROWS;
    int page = (hud->world->tick - line->start_tick) * pages / (line->end_tick - line->start_tick);
    Rect box = {TEXT_LEFT - 3, top, indent + mini(width, font_width(font, text)) + 6,
                mini(rows, HUD_RADIO_ROWS) * ROW + 3};
    canvas_tint(hud->canvas, box, EGA_BLACK, 0.8f);
    font_draw_truncated(hud->canvas, (TextStyle){font, color, ALIGN_LEFT, false}, TEXT_LEFT,
                        top + 2, indent - NAME_GAP, line->who);

    char row[FONT_LINE_SIZE];
    const char *rest = text;
    for (int i = 0; font_wrap(font, &rest, width, row); i++) {
        if (i / HUD_RADIO_ROWS == page) {
            font_draw(hud->canvas, (TextStyle){font, EGA_WHITE, ALIGN_LEFT, false},
                      TEXT_LEFT + indent, top + 2 + i % HUD_RADIO_ROWS * ROW, row);
        }
    }
    return box.y + box.height;
}

// A line is taken to be two rows long, as most are.
bool radio_hides(const HudDrawContext *hud, Point point) {
    return hud->world->tick < hud->world->seat.radio.end_tick &&
           point.y < TOP + (point.x < TEXT_LEFT ? PORTRAIT_SIDE : 2 * (ROW + 1));
}

int radio_draw(const HudDrawContext *hud) {
    const RadioLine *line = &hud->world->seat.radio;
    if (hud->world->tick >= line->end_tick) {
        return TOP;
    }
    Pixel color = line->side == SIDE_HOSTILE ? EGA_LIGHT_RED : EGA_LIGHT_CYAN;
    draw_face(hud, color);
    return draw_text(hud, line, color, TOP) + 1;
}

// The radio: the speaker's portrait and text. It is at the top of the view unless the target is.

#include "gfx/noise.h"
#include "input/key_labels.h"
#include "picket/hud/hud.h"

enum {
    ROW = 9,
    TOP = 1,
    FACE_SIDE = PORTRAIT_SIDE + 4, // with its frame
    PADDING = 3,
    TEXT_WIDTH = CANVAS_WIDTH - FACE_SIDE - 2 * PADDING - 2,
    COLUMN_WIDTH = 94,
    COLUMN_ROWS = 8,
    NAME_GAP = 7,
    BREAK_UP_TICKS = 30, // from the cutting off of last words until the picture is gone
};

// A column is for when a large target leaves no room above or below it.
typedef enum RadioPlace { AT_TOP, AT_BOTTOM, LEFT_COLUMN, RIGHT_COLUMN, PLACE_COUNT } RadioPlace;

typedef struct RadioLayout {
    Rect face, panel;
    int indent, drop; // of the text, to leave room for the name
    int width;        // at which the text wraps
    int rows, rows_per_page;
} RadioLayout;

int radio_text_width(const Font *font, const char *who) {
    return TEXT_WIDTH - mini(font_width(font, who), HUD_SPEAKER_WIDTH) - NAME_GAP;
}

static RadioLayout lay_out(const HudDrawContext *hud, const char *text, RadioPlace place) {
    const Font *font = &hud->assets->ui.text_font;
    RadioLayout layout = {.face = {1, TOP, FACE_SIDE, FACE_SIDE}};
    bool is_column = place >= LEFT_COLUMN;
    layout.width =
        is_column ? COLUMN_WIDTH - 2 * PADDING : radio_text_width(font, hud->world->seat.radio.who);
    layout.indent = is_column ? 0 : TEXT_WIDTH - layout.width;
    layout.drop = is_column ? ROW : 0;
    layout.rows = maxi(1, font_count_lines(font, text, layout.width));
    layout.rows_per_page = mini(layout.rows, is_column ? COLUMN_ROWS : HUD_RADIO_ROWS);
    int height = layout.drop + layout.rows_per_page * ROW + 3;
    if (is_column) {
        bool is_left = place == LEFT_COLUMN;
        layout.face.x = is_left ? 1 : CANVAS_WIDTH - 1 - FACE_SIDE;
        layout.panel = (Rect){is_left ? 1 : CANVAS_WIDTH - 1 - COLUMN_WIDTH, TOP + FACE_SIDE,
                              COLUMN_WIDTH, height};
        return layout;
    }
    int width = layout.indent + mini(layout.width, font_width(font, text)) + 2 * PADDING;
    layout.panel = (Rect){1 + FACE_SIDE, TOP + 1, width, height};
    if (place == AT_BOTTOM) {
        layout.face.y = hud_text_bottom(hud) - FACE_SIDE;
        layout.panel.y = hud_text_bottom(hud) - 1 - height;
    }
    return layout;
}

static bool is_on_air(const World *world) {
    return world->tick < world->seat.radio.end_tick;
}

void radio_place(HudDrawContext *hud) {
    if (!is_on_air(hud->world)) {
        return;
    }
    char text[2 * WORLD_TEXT_SIZE];
    key_labels_expand(text, sizeof text, hud->world->seat.radio.text);
    TextPlace places[PLACE_COUNT];
    for (RadioPlace place = AT_TOP; place < PLACE_COUNT; place++) {
        RadioLayout layout = lay_out(hud, text, place);
        places[place] = (TextPlace){{layout.face, layout.panel}};
    }
    // A line is hard to read if it moves, so it stays where it has been put.
    int place = text_layout_place(hud->text, (TextBlock){TEXT_RADIO, places, PLACE_COUNT, true});
    hud->radio_place = place == LAYOUT_NO_PLACE ? AT_TOP : place;
    hud->radio_area = places[hud->radio_place];
}

bool radio_hides(const HudDrawContext *hud, Point point) {
    const Rect *parts = hud->radio_area.parts;
    return rect_contains(parts[0], (int)point.x, (int)point.y) ||
           rect_contains(parts[1], (int)point.x, (int)point.y);
}

// Tears the picture sideways and loses it to static, as `loss` goes from 0 to 1. With flashes off,
// one still pattern takes it over.
static void break_up(const HudDrawContext *hud, Rect picture, float loss) {
    int moment = hud->assets->ui.comfort.no_flashes ? 0 : hud->world->tick / 4;
    for (int y = 0; y < PORTRAIT_SIDE; y++) {
        Pixel *row = &hud->canvas->pixels[picture.y + y][picture.x], torn[PORTRAIT_SIDE];
        float band = noise_cell(y / 3, moment, 1);
        int slip =
            band < 0.2f + loss ? (int)((noise_cell(y / 3, moment, 2) - 0.5f) * (4 + 20 * loss)) : 0;
        for (int x = 0; x < PORTRAIT_SIDE; x++) {
            torn[x] = row[(x + slip + PORTRAIT_SIDE) % PORTRAIT_SIDE];
        }
        for (int x = 0; x < PORTRAIT_SIDE; x++) {
            bool is_lost = 0.6f * band + 0.4f * noise_cell(x, y, moment) <= loss;
            int grey = (int)(noise_cell(x / 2, moment, y + 3) * (y % 2 ? 9 : 14));
            row[x] = is_lost ? (Pixel)(grey * 0x111) : torn[x];
        }
    }
}

static void draw_face(const HudDrawContext *hud, const RadioLine *line, Rect face, Pixel color) {
    const World *world = hud->world;
    Rect picture = rect_grown(face, -2, -2);
    canvas_frame(hud->canvas, face, EGA_BLACK);
    canvas_frame(hud->canvas, rect_grown(face, -1, -1), color);
    portraits_draw(hud->canvas, &hud->assets->portraits, speaker_on_radio(world), picture.x,
                   picture.y, hud->assets->ui.comfort.no_flashes);
    if (line->priority != RADIO_LAST_WORDS) {
        return;
    }
    float loss = ramp((float)(world->tick - speaker_cut_off_tick(line)), 0, BREAK_UP_TICKS);
    break_up(hud, picture, lerpf(0.2f, 1, loss));
    if (loss >= 1) {
        Rect label = {picture.x, picture.y + PORTRAIT_SIDE / 2 - 4, PORTRAIT_SIDE, 7};
        canvas_rect(hud->canvas, label, EGA_BLACK);
        hud_label(hud, label.x + label.width / 2, label.y + 1, ALIGN_CENTRE, EGA_LIGHT_RED,
                  "NO SIGNAL");
    }
}

void radio_draw(const HudDrawContext *hud) {
    const RadioLine *line = &hud->world->seat.radio;
    if (!is_on_air(hud->world)) {
        return;
    }
    const Font *font = &hud->assets->ui.text_font;
    char text[2 * WORLD_TEXT_SIZE], row[FONT_LINE_SIZE];
    key_labels_expand(text, sizeof text, line->text);
    RadioLayout layout = lay_out(hud, text, (RadioPlace)hud->radio_place);
    bool is_warning = line->priority == RADIO_WARNING;
    Pixel color = is_warning                           ? EGA_YELLOW
                  : line->priority == RADIO_LAST_WORDS ? EGA_GREY
                  : line->side == SIDE_HOSTILE         ? EGA_LIGHT_RED
                                                       : EGA_LIGHT_CYAN;
    Pixel edge = is_warning && !hud_blink(hud) ? EGA_LIGHT_RED : color;
    draw_face(hud, line, layout.face, edge);
    canvas_tint(hud->canvas, layout.panel, is_warning ? 0x600 : EGA_BLACK, is_warning ? 1 : 0.8f);
    if (is_warning) {
        canvas_frame(hud->canvas, layout.panel, edge);
    }

    int left = layout.panel.x + PADDING, top = layout.panel.y + 2;
    font_draw_truncated(hud->canvas, (TextStyle){font, color, ALIGN_LEFT, false}, left, top,
                        HUD_SPEAKER_WIDTH, line->who);
    int pages = (layout.rows + layout.rows_per_page - 1) / layout.rows_per_page;
    int page = (hud->world->tick - line->start_tick) * pages / (line->end_tick - line->start_tick);
    const char *rest = text;
    for (int i = 0; font_wrap(font, &rest, layout.width, row); i++) {
        if (i / layout.rows_per_page == page) {
            font_draw(hud->canvas, (TextStyle){font, EGA_WHITE, ALIGN_LEFT, false},
                      left + layout.indent, top + layout.drop + i % layout.rows_per_page * ROW,
                      row);
        }
    }
}

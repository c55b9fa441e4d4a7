// What is drawn over a cutscene: the bars, the radio, and the shot's caption and memorial.
#include "input/key_labels.h"
#include "picket/hud/hud.h"
#include "picket/render/cutscene_shot.h"

enum { PORTRAIT_LEFT = 18, PORTRAIT_SCALE = 2 };
enum { RIBBON_REACH = 28, RIBBON_WIDTH = 11 };

static void draw_memorial(const HudDrawContext *hud, const char *name) {
    int side = PORTRAIT_SIDE * PORTRAIT_SCALE;
    Rect face = {PORTRAIT_LEFT, (CUTSCENE_TOP + CUTSCENE_BOTTOM - side) / 2, side, side};
    canvas_rect(hud->canvas, rect_grown(face, 3, 3), EGA_BLACK);
    canvas_frame(hud->canvas, rect_grown(face, 1, 1), EGA_GREY);
    portraits_draw(hud->canvas, &hud->assets->portraits, (Speaker){.name = name}, face.x, face.y,
                   true);
    canvas_enlarge(hud->canvas, (Rect){face.x, face.y, PORTRAIT_SIDE, PORTRAIT_SIDE},
                   PORTRAIT_SCALE);
    canvas_tint(hud->canvas, face, 0x321, 0.35f);
    for (int row = 0; row < RIBBON_REACH; row++) {
        int from = RIBBON_REACH - row, width = mini(RIBBON_WIDTH, from);
        canvas_rect(hud->canvas, (Rect){face.x + side - from, face.y + side - 1 - row, width, 1},
                    EGA_BLACK);
    }
}

void letterbox_draw(const HudDrawContext *hud) {
    const Cutscene *shot = &hud->world->seat.cutscene;
    canvas_rect(hud->canvas, (Rect){0, 0, CANVAS_WIDTH, CUTSCENE_TOP}, EGA_BLACK);
    canvas_rect(hud->canvas,
                (Rect){0, CUTSCENE_BOTTOM, CANVAS_WIDTH, CANVAS_HEIGHT - CUTSCENE_BOTTOM},
                EGA_BLACK);
    if (shot->memorial[0]) {
        draw_memorial(hud, shot->memorial);
    }
    char caption[2 * WORLD_TEXT_SIZE];
    key_labels_expand(caption, sizeof caption, shot->caption);
    font_draw_truncated(hud->canvas,
                        (TextStyle){&hud->assets->ui.text_font, EGA_WHITE, ALIGN_CENTRE, false},
                        CANVAS_WIDTH / 2, CUTSCENE_BOTTOM + 3, HUD_CAPTION_WIDTH, caption);
    radio_draw(hud);
}

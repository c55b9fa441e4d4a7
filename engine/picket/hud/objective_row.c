// The objective row: the chosen objective with its clock and progress, or what has just ended.
#include <stdio.h>
#include <string.h>

#include "input/key_labels.h"
#include "picket/hud/hud.h"
#include "picket/sim/objectives.h"

#define OPTIONAL_LABEL "OPTIONAL"
enum {
    GAP = 5,
    DIGIT_WIDTH = 6,
    PAGE_NUMBER_WIDTH = 20,
    PAGE_TICKS = 3 * TICKS_PER_SECOND,
    DONE_TICKS = 2 * TICKS_PER_SECOND,
    FAILED_TICKS = 4 * TICKS_PER_SECOND,
};

static Rect row_of(const HudDrawContext *hud) {
    return hud->layout == HUD_COCKPIT ? PLATE_OBJECTIVE_ROW : HUD_OUTSIDE_ROW;
}

static void draw_message(const HudDrawContext *hud, Rect row, Pixel background, Pixel color,
                         const char *text) {
    canvas_rect(hud->canvas, row, background);
    font_draw_truncated(hud->canvas,
                        (TextStyle){&hud->assets->ui.text_font, color, ALIGN_CENTRE, false},
                        row.x + row.width / 2, row.y + 1, HUD_OBJECTIVE_WIDTH, text);
}

void objective_row_show(const HudDrawContext *hud, Pixel color, const char *text) {
    draw_message(hud, row_of(hud), EGA_BLACK, color, text);
}

// Text that is too long for the row is shown a page at a time.
static void draw_objective(const HudDrawContext *hud, Rect row, const Objective *objective) {
    const UiAssets *ui = &hud->assets->ui;
    char text[2 * WORLD_TEXT_SIZE], page[FONT_LINE_SIZE];
    key_labels_expand(text, sizeof text, objective->text);
    ClockText clock = hud_clock_text(hud, objective);
    // Counted and not measured, so that the text keeps still as the clock runs.
    int before = objective->deadline_tick > 0 ? (int)strlen(clock.text) * DIGIT_WIDTH - 3 + GAP : 0;
    int after = objective->optional ? font_width(&ui->label_font, OPTIONAL_LABEL) + GAP : 0;
    int room = row.width - 4 - before - after;
    bool is_paged = font_count_lines(&ui->text_font, text, room) > 1;
    room -= is_paged ? PAGE_NUMBER_WIDTH : 0;
    int pages = maxi(1, font_count_lines(&ui->text_font, text, room));
    int number = hud->world->tick / PAGE_TICKS % pages + 1;
    const char *rest = text;
    for (int i = 0; i < number; i++) {
        font_wrap(&ui->text_font, &rest, room, page);
    }
    int width = is_paged ? room + PAGE_NUMBER_WIDTH : font_width(&ui->text_font, page);
    int left = row.x + (row.width - width + before - after) / 2;

    canvas_rect(hud->canvas, row, EGA_BLACK);
    if (objective->progress >= 0) {
        int done = (int)(row.width * clampf(objective->progress, 0, 1));
        canvas_rect(hud->canvas, (Rect){row.x, row.y, done, row.height}, 0x220);
        canvas_rect(hud->canvas, (Rect){row.x, row.y + row.height - 1, done, 1}, EGA_YELLOW);
    }
    font_draw(hud->canvas, (TextStyle){&ui->text_font, EGA_YELLOW, ALIGN_LEFT, false}, left,
              row.y + 1, page);
    if (before > 0) {
        font_draw(hud->canvas, (TextStyle){&ui->text_font, clock.color, ALIGN_LEFT, false},
                  left - before, row.y + 1, clock.text);
    }
    if (is_paged) {
        snprintf(text, sizeof text, "%d/%d", number, pages);
        hud_label(hud, left + width, row.y + 3, ALIGN_RIGHT, EGA_GREY, text);
    }
    if (after > 0) {
        hud_label(hud, left + width + GAP, row.y + 3, ALIGN_LEFT, EGA_GREY, OPTIONAL_LABEL);
    }
}

void objective_row_draw(const HudDrawContext *hud) {
    const HudState *state = hud->state;
    const WingmanStatus *lost = hud_latest_loss(hud);
    const Objective *chosen = objectives_chosen(hud->world);
    bool failed = state->objective_result == EVENT_OBJECTIVE_FAILED;
    bool has_result = hud_is_recent(hud, state->objective_tick, failed ? FAILED_TICKS : DONE_TICKS);
    Rect row = row_of(hud);
    // Outside the cockpit it lies over the view, like any other text.
    if (hud->layout != HUD_COCKPIT &&
        (!(lost || has_result || chosen) || !hud_take_place(hud, TEXT_OBJECTIVE, row))) {
        return;
    }
    char text[2 * WORLD_TEXT_SIZE];
    if (lost) {
        snprintf(text, sizeof text, "%s is lost", lost->name);
        draw_message(hud, row, EGA_RED, EGA_WHITE, text);
    } else if (has_result) {
        int length = snprintf(text, sizeof text, failed ? HUD_FAILED_MARK : HUD_DONE_MARK);
        key_labels_expand(text + length, sizeof text - (size_t)length,
                          hud->world->seat.objective_result);
        draw_message(hud, row, EGA_BLACK, failed ? EGA_LIGHT_RED : EGA_LIGHT_GREEN, text);
    } else if (chosen) {
        draw_objective(hud, row, chosen);
    } else {
        canvas_rect(hud->canvas, row, EGA_BLACK);
    }
}

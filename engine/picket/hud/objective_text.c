// Words on the glass below the sight: the objectives, with their clocks and progress.
#include <stdio.h>
#include <string.h>

#include "picket/hud/hud.h"
#include "picket/sim/objectives.h"
#include "picket/sim/scanner.h"

enum {
    MIDDLE = CANVAS_WIDTH / 2,
    ROW = 9,
    OBJECTIVES_BOTTOM = 131,
    PROGRESS_WIDTH = 72,
    MOST_CLOCK_ROWS = 3,
    CLOCK_SIZE = 24,
    NEWS_TICKS = 3 * TICKS_PER_SECOND,
    BAD_NEWS_TICKS = 5 * TICKS_PER_SECOND,
};

static void write_clock(const World *world, const Objective *objective, char clock[CLOCK_SIZE]) {
    int ticks = maxi(0, objective->deadline_tick - world->tick);
    int seconds = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    snprintf(clock, CLOCK_SIZE, "%d:%02d  ", seconds / 60, seconds % 60);
}

// Its clock, if it has one, and its text.
static void describe(const Cockpit *cockpit, const Objective *objective, char *text, size_t size) {
    char spelt[WORLD_TEXT_SIZE];
    cockpit->fittings->spell_keys(spelt, sizeof spelt, objective->text);
    char clock[CLOCK_SIZE] = "";
    if (objective->deadline_tick > 0) {
        write_clock(cockpit->world, objective, clock);
    }
    snprintf(text, size, "%s%s%s", clock, spelt, objective->optional ? " (optional)" : "");
}

// Returns its top.
static int draw_chosen_objective(const Cockpit *cockpit, const Objective *objective) {
    char text[2 * WORLD_TEXT_SIZE];
    describe(cockpit, objective, text, sizeof text);
    Pen pen = cockpit_pen(cockpit, EGA_YELLOW);
    int top = OBJECTIVES_BOTTOM - font_count_rows(pen.font, text, COCKPIT_OBJECTIVE_WIDTH) * ROW;
    char row[FONT_LINE_SIZE];
    const char *rest = text;
    for (int y = top; font_wrap(pen.font, &rest, COCKPIT_OBJECTIVE_WIDTH, row); y += ROW) {
        font_draw(cockpit->canvas, pen, MIDDLE, y, row);
    }
    return top;
}

// The other objectives whose clocks are running, upward from `y`. Past the first few, only their
// clocks are shown, on one row, so that they stay clear of the sight. Returns the new top.
static int draw_other_clocks(const Cockpit *cockpit, const Objective *chosen, int y) {
    const World *world = cockpit->world;
    char text[2 * WORLD_TEXT_SIZE];
    char clocks[WORLD_MOST_OBJECTIVES * CLOCK_SIZE] = "";
    int rows = 0;
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        if (objective == chosen || objective->deadline_tick == 0) {
            continue;
        }
        if (rows++ < MOST_CLOCK_ROWS) {
            describe(cockpit, objective, text, sizeof text);
            y -= ROW;
            font_draw_within(cockpit->canvas, cockpit_pen(cockpit, EGA_GREY), MIDDLE, y,
                             COCKPIT_OBJECTIVE_WIDTH, text);
        } else {
            write_clock(world, objective, clocks + strlen(clocks));
        }
    }
    y -= clocks[0] ? ROW : 0;
    font_draw_within(cockpit->canvas, cockpit_pen(cockpit, EGA_GREY), MIDDLE, y,
                     COCKPIT_OBJECTIVE_WIDTH, clocks);
    return y;
}

static void draw_notice(const Cockpit *cockpit, int y, Pixel color, const char *text) {
    font_draw(cockpit->canvas, (Pen){&cockpit->fittings->label_font, color, ALIGN_CENTRE, true},
              MIDDLE, y - 8, text);
}

static void draw_scan_state(const Cockpit *cockpit, const Objective *objective, int y) {
    const Ship *subject = world_present(cockpit->world, objective->marker.ship);
    if (!subject) {
        return;
    }
    char text[64];
    ScanState state = scan_state(cockpit->world, subject, objective->range);
    if (state == SCAN_TOO_FAR) {
        snprintf(text, sizeof text, "CLOSE TO %s TO SCAN", cockpit_range(objective->range).text);
    } else {
        snprintf(text, sizeof text, "%s %d%%",
                 state == SCAN_WORKING ? "SCANNING" : "PUT THE SIGHT ON IT:",
                 (int)(objective->progress * 100));
    }
    draw_notice(cockpit, y, state == SCAN_WORKING ? EGA_LIGHT_GREEN : EGA_GREY, text);
}

// One line above the objectives, for whatever matters most.
static void draw_news(const Cockpit *cockpit, const Objective *chosen, int y) {
    static const char *const POWERS[] = {"POWER SHARED EVENLY", "POWER TO GUNS", "POWER TO SHIELDS",
                                         "POWER TO ENGINES"};
    const CockpitMemory *memory = cockpit->memory;
    bool failed = memory->objective_news == EVENT_OBJECTIVE_FAILED;
    if (cockpit_within(cockpit, memory->objective_tick, failed ? BAD_NEWS_TICKS : NEWS_TICKS)) {
        char news[2 * WORLD_TEXT_SIZE];
        int length = snprintf(news, sizeof news, failed ? COCKPIT_FAILED_MARK : COCKPIT_DONE_MARK);
        cockpit->fittings->spell_keys(news + length, sizeof news - (size_t)length,
                                      cockpit->world->news);
        font_draw_within(cockpit->canvas,
                         cockpit_pen(cockpit, failed ? EGA_LIGHT_RED : EGA_LIGHT_GREEN), MIDDLE,
                         y - ROW - 1, COCKPIT_OBJECTIVE_WIDTH, news);
    } else if (cockpit_within(cockpit, memory->no_choice_tick, NEWS_TICKS / 2)) {
        draw_notice(cockpit, y, EGA_GREY, "NO SUCH TARGET");
    } else if (cockpit_within(cockpit, memory->power_tick, NEWS_TICKS / 2)) {
        draw_notice(cockpit, y, EGA_LIGHT_CYAN, POWERS[cockpit->player->power]);
    } else if (chosen && chosen->goal == GOAL_SCAN) {
        draw_scan_state(cockpit, chosen, y);
    } else if (ship_health(cockpit->player) <= COCKPIT_CRITICAL_HULL) {
        Pixel color = cockpit_alarm_color(cockpit);
        font_draw(cockpit->canvas, cockpit_pen(cockpit, color), MIDDLE, y - ROW - 1,
                  "HULL CRITICAL");
    }
}

void objective_captions_draw(const Cockpit *cockpit) {
    const Objective *chosen = objectives_chosen(cockpit->world);
    int y = chosen ? draw_chosen_objective(cockpit, chosen) : OBJECTIVES_BOTTOM;
    if (chosen && chosen->progress >= 0) {
        Rect bar = {MIDDLE - PROGRESS_WIDTH / 2, OBJECTIVES_BOTTOM, PROGRESS_WIDTH, 2};
        cockpit_bar(cockpit, bar, chosen->progress, EGA_YELLOW);
    }
    draw_news(cockpit, chosen, draw_other_clocks(cockpit, chosen, y));
}

// The text below the gunsight: objectives, their clocks and progress, and short notices.
#include <stdio.h>
#include <string.h>

#include "input/key_labels.h"
#include "picket/hud/hud.h"
#include "picket/sim/objectives.h"
#include "picket/sim/targeting.h"

enum {
    MIDDLE = CANVAS_WIDTH / 2,
    ROW = 9,
    PROGRESS_WIDTH = 72,
    MAX_CLOCK_ROWS = 3,
    CLOCK_SIZE = 24,
    NOTICE_TICKS = 3 * TICKS_PER_SECOND,
    FAILURE_NOTICE_TICKS = 5 * TICKS_PER_SECOND,
};

static int objectives_bottom(const HudDrawContext *hud) {
    return hud->layout == HUD_OUTSIDE ? HUD_STRIP_TOP - 3 : 131;
}

static void write_clock(const World *world, const Objective *objective, char clock[CLOCK_SIZE]) {
    int ticks = maxi(0, objective->deadline_tick - world->tick);
    int seconds = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    snprintf(clock, CLOCK_SIZE, "%d:%02d  ", seconds / 60, seconds % 60);
}

// Writes the objective's clock, if it has one, and its text.
static void describe(const HudDrawContext *hud, const Objective *objective, char *text,
                     size_t size) {
    char expanded[WORLD_TEXT_SIZE];
    key_labels_expand(expanded, sizeof expanded, objective->text);
    char clock[CLOCK_SIZE] = "";
    if (objective->deadline_tick > 0) {
        write_clock(hud->world, objective, clock);
    }
    snprintf(text, size, "%s%s%s", clock, expanded, objective->optional ? " (optional)" : "");
}

// Returns the y of its top.
static int draw_chosen_objective(const HudDrawContext *hud, const Objective *objective) {
    char text[2 * WORLD_TEXT_SIZE];
    describe(hud, objective, text, sizeof text);
    TextStyle pen = hud_pen(hud, EGA_YELLOW);
    int top = objectives_bottom(hud) - font_count_lines(pen.font, text, HUD_OBJECTIVE_WIDTH) * ROW;
    char row[FONT_LINE_SIZE];
    const char *rest = text;
    for (int y = top; font_wrap(pen.font, &rest, HUD_OBJECTIVE_WIDTH, row); y += ROW) {
        font_draw(hud->canvas, pen, MIDDLE, y, row);
    }
    return top;
}

// The other objectives whose clocks are running, upward from `y`. Past the first few, only their
// clocks are shown, on one row, so that they stay clear of the sight. Returns the new top.
static int draw_other_clocks(const HudDrawContext *hud, const Objective *chosen, int y) {
    const World *world = hud->world;
    char text[2 * WORLD_TEXT_SIZE];
    char clocks[WORLD_MAX_OBJECTIVES * CLOCK_SIZE] = "";
    int rows = 0;
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        if (objective == chosen || objective->deadline_tick == 0) {
            continue;
        }
        if (rows++ < MAX_CLOCK_ROWS) {
            describe(hud, objective, text, sizeof text);
            y -= ROW;
            font_draw_truncated(hud->canvas, hud_pen(hud, EGA_GREY), MIDDLE, y, HUD_OBJECTIVE_WIDTH,
                                text);
        } else {
            write_clock(world, objective, clocks + strlen(clocks));
        }
    }
    y -= clocks[0] ? ROW : 0;
    font_draw_truncated(hud->canvas, hud_pen(hud, EGA_GREY), MIDDLE, y, HUD_OBJECTIVE_WIDTH,
                        clocks);
    return y;
}

static void draw_notice(const HudDrawContext *hud, int y, Pixel color, const char *text) {
    font_draw(hud->canvas, (TextStyle){&hud->assets->ui.label_font, color, ALIGN_CENTRE, true},
              MIDDLE, y - 8, text);
}

static void draw_scan_state(const HudDrawContext *hud, const Objective *objective, int y) {
    const Ship *subject = world_present_ship(hud->world, objective->marker.ship);
    if (!subject) {
        return;
    }
    char text[64];
    ScanReadiness state = scan_state(hud->world, subject, objective->range);
    if (state == SCAN_TOO_FAR) {
        snprintf(text, sizeof text, "CLOSE TO %s TO SCAN", hud_range_text(objective->range).text);
    } else {
        snprintf(text, sizeof text, "%s %d%%",
                 state == SCAN_WORKING ? "SCANNING" : "PUT THE SIGHT ON IT:",
                 (int)(objective->progress * 100));
    }
    draw_notice(hud, y, state == SCAN_WORKING ? EGA_LIGHT_GREEN : EGA_GREY, text);
}

static void draw_dock_state(const HudDrawContext *hud, const Ship *host, const Objective *objective,
                            int y) {
    char text[64];
    DockReadiness state = dock_state(hud->world, host, objective->range);
    if (state == DOCK_TOO_FAR) {
        snprintf(text, sizeof text, "CLOSE TO %s TO DOCK", hud_range_text(objective->range).text);
    } else if (state == DOCK_WRONG_SPEED) {
        snprintf(text, sizeof text, "MATCH ITS SPEED: %.0f", vec_length(host->velocity));
    } else {
        snprintf(text, sizeof text, "DOCKING %d%%", (int)(objective->progress * 100));
    }
    draw_notice(hud, y, state == DOCK_HOLDING ? EGA_LIGHT_GREEN : EGA_GREY, text);
}

// Returns false if there is nothing to tell.
static bool draw_ship_change(const HudDrawContext *hud, int y) {
    Event change = hud->state->change;
    const Ship *ship = world_present_ship(hud->world, change.ship);
    if (!ship || !hud_is_recent(hud, hud->state->change_tick, NOTICE_TICKS)) {
        return false;
    }
    char text[2 * WORLD_TEXT_SIZE];
    bool must_stop = change.kind == EVENT_DISABLED && change.other == hud->player->id;
    const Ship *part =
        change.kind == EVENT_SYSTEM_LOST ? world_ship(hud->world, change.other) : NULL;
    if (change.kind == EVENT_REARMED) {
        snprintf(text, sizeof text, "Missiles loaded");
    } else if (change.kind == EVENT_SIDE) {
        snprintf(text, sizeof text, "%s is now %s", ship->name,
                 ship->side == SIDE_FRIEND ? "friendly" : SIDE_NAMES[ship->side]);
    } else if (change.kind == EVENT_DISABLED) {
        snprintf(text, sizeof text, "%s%s is disabled", must_stop ? "CEASE FIRE! " : "",
                 ship->name);
    } else {
        snprintf(text, sizeof text, "%s has lost its %s", ship->name,
                 part ? SYSTEM_NAMES[part->part->powers] : "power");
    }
    Pixel color = must_stop ? hud_alarm_color(hud) : EGA_LIGHT_CYAN;
    font_draw_truncated(hud->canvas, hud_pen(hud, color), MIDDLE, y - ROW - 1, HUD_OBJECTIVE_WIDTH,
                        text);
    return true;
}

// One line above the objectives, for the most important notice.
static void draw_status_line(const HudDrawContext *hud, const Objective *chosen, int y) {
    static const char *const POWERS[] = {"POWER SHARED EVENLY", "POWER TO GUNS", "POWER TO SHIELDS",
                                         "POWER TO ENGINES"};
    const HudState *state = hud->state;
    bool failed = state->objective_result == EVENT_OBJECTIVE_FAILED;
    const Ship *marked = chosen ? world_present_ship(hud->world, chosen->marker.ship) : NULL;
    if (draw_ship_change(hud, y)) {
        return;
    }
    if (hud_is_recent(hud, state->objective_tick, failed ? FAILURE_NOTICE_TICKS : NOTICE_TICKS)) {
        char result[2 * WORLD_TEXT_SIZE];
        int length = snprintf(result, sizeof result, failed ? HUD_FAILED_MARK : HUD_DONE_MARK);
        key_labels_expand(result + length, sizeof result - (size_t)length,
                          hud->world->seat.objective_result);
        font_draw_truncated(hud->canvas, hud_pen(hud, failed ? EGA_LIGHT_RED : EGA_LIGHT_GREEN),
                            MIDDLE, y - ROW - 1, HUD_OBJECTIVE_WIDTH, result);
    } else if (hud_is_recent(hud, state->target_not_found_tick, NOTICE_TICKS / 2)) {
        draw_notice(hud, y, EGA_GREY, "NO SUCH TARGET");
    } else if (hud_is_recent(hud, state->power_tick, NOTICE_TICKS / 2)) {
        draw_notice(hud, y, EGA_LIGHT_CYAN, POWERS[hud->player->power]);
    } else if (hud->player->is_disabled) {
        draw_notice(hud, y, hud_alarm_color(hud), "SHIP DISABLED");
    } else if (marked && chosen->goal == GOAL_DOCK) {
        draw_dock_state(hud, marked, chosen, y);
    } else if (chosen && chosen->goal == GOAL_SCAN) {
        draw_scan_state(hud, chosen, y);
    } else if (ship_health(hud->player) <= HUD_CRITICAL_HULL) {
        Pixel color = hud_alarm_color(hud);
        font_draw(hud->canvas, hud_pen(hud, color), MIDDLE, y - ROW - 1, "HULL CRITICAL");
    } else if (marked && chosen->goal == GOAL_DISABLE) {
        draw_notice(hud, y, EGA_GREY, "STOP FIRING WHEN THE BAR IS FULL");
    }
}

void objective_text_draw(const HudDrawContext *hud) {
    const Objective *chosen = objectives_chosen(hud->world);
    int y = chosen ? draw_chosen_objective(hud, chosen) : objectives_bottom(hud);
    if (chosen && chosen->progress >= 0) {
        Rect bar = {MIDDLE - PROGRESS_WIDTH / 2, objectives_bottom(hud), PROGRESS_WIDTH, 2};
        hud_bar(hud, bar, chosen->progress, EGA_YELLOW);
    }
    draw_status_line(hud, chosen, draw_other_clocks(hud, chosen, y));
}

// The one line of notice at the foot of the view.
#include <stdio.h>

#include "picket/hud/hud.h"
#include "picket/sim/objectives.h"
#include "picket/sim/targeting.h"

enum { NOTICE_TICKS = 3 * TICKS_PER_SECOND };

static void draw_notice(const HudDrawContext *hud, Pixel color, const char *text) {
    floating_line_draw(hud, TEXT_NOTICE,
                       (TextStyle){&hud->assets->ui.label_font, color, ALIGN_CENTRE, true}, text);
}

static void draw_scan_state(const HudDrawContext *hud, const Objective *objective) {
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
    draw_notice(hud, state == SCAN_WORKING ? EGA_LIGHT_GREEN : EGA_GREY, text);
}

static void draw_dock_state(const HudDrawContext *hud, const Ship *host,
                            const Objective *objective) {
    char text[64];
    DockReadiness state = dock_state(hud->world, host, objective->range);
    if (state == DOCK_TOO_FAR) {
        snprintf(text, sizeof text, "CLOSE TO %s TO DOCK", hud_range_text(objective->range).text);
    } else if (state == DOCK_WRONG_SPEED) {
        snprintf(text, sizeof text, "MATCH ITS SPEED: %.0f", vec_length(host->velocity));
    } else {
        snprintf(text, sizeof text, "DOCKING %d%%", (int)(objective->progress * 100));
    }
    draw_notice(hud, state == DOCK_HOLDING ? EGA_LIGHT_GREEN : EGA_GREY, text);
}

// Returns false if there is nothing to tell.
static bool draw_ship_change(const HudDrawContext *hud) {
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
    floating_line_draw(hud, TEXT_NOTICE, hud_pen(hud, color), text);
    return true;
}

// Shows only the most important.
void notices_draw(const HudDrawContext *hud) {
    static const char *const POWERS[] = {"POWER SHARED EVENLY", "POWER TO GUNS", "POWER TO SHIELDS",
                                         "POWER TO ENGINES"};
    const HudState *state = hud->state;
    const Objective *chosen = objectives_chosen(hud->world);
    const Ship *marked = chosen ? world_present_ship(hud->world, chosen->marker.ship) : NULL;
    if (draw_ship_change(hud)) {
        return;
    }
    if (hud_is_recent(hud, state->target_not_found_tick, NOTICE_TICKS / 2)) {
        draw_notice(hud, EGA_GREY, "NO SUCH TARGET");
    } else if (hud_is_recent(hud, state->power_tick, NOTICE_TICKS / 2)) {
        draw_notice(hud, EGA_LIGHT_CYAN, POWERS[hud->player->power]);
    } else if (hud->player->is_disabled) {
        draw_notice(hud, hud_alarm_color(hud), "SHIP DISABLED");
    } else if (marked && chosen->goal == GOAL_DOCK) {
        draw_dock_state(hud, marked, chosen);
    } else if (chosen && chosen->goal == GOAL_SCAN) {
        draw_scan_state(hud, chosen);
    } else if (ship_health(hud->player) <= HUD_CRITICAL_HULL) {
        floating_line_draw(hud, TEXT_NOTICE, hud_pen(hud, hud_alarm_color(hud)), "HULL CRITICAL");
    } else if (marked && chosen->goal == GOAL_DISABLE) {
        draw_notice(hud, EGA_GREY, "STOP FIRING WHEN THE BAR IS FULL");
    }
}

#include "picket/hud/hud.h"

#include <stdio.h>

#include "base/text.h"
#include "gfx/polygon_fill.h"
#include "picket/hud/cockpit_plate.h"
#include "picket/render/scene.h"

enum { BLINK_TICKS = 12, LOSS_TICKS = 5 * TICKS_PER_SECOND, SHORT_SECONDS = 15 };
static const float LOW_GUN_CHARGE = 0.15f;

static void note_hit(HudState *state, const Event *event, int tick) {
    ShipHits *hits = &state->hits[event->ship % WORLD_MAX_SHIPS];
    *(event->kind == EVENT_HULL_HIT ? &hits->hull_tick : &hits->shield_tick) = tick;
}

static void read_event(HudState *state, const World *world, const Event *event) {
    const Ship *player = world_player(world);
    const Ship *ship = world_ship(world, event->ship);
    switch (event->kind) {
    case EVENT_SPAWN:
        if (ship->pilot == PILOT_WINGMAN && state->wing_count < HUD_MAX_WINGMEN) {
            WingmanStatus *lamp = &state->wing[state->wing_count++];
            lamp->ship = ship->id;
            text_copy(lamp->name, sizeof lamp->name, ship->name);
        }
        break;
    case EVENT_SHIELD_HIT:
    case EVENT_HULL_HIT:
        note_hit(state, event, world->tick);
        if (ship == player) {
            state->hit_tick = world->tick;
            state->hit_from = pose_to_local(player->pose, event->at);
            state->shield_held = event->kind == EVENT_SHIELD_HIT;
        } else if (event->other == player->id) {
            state->scored_tick = world->tick;
        }
        break;
    case EVENT_WARP:
        state->warp_tick = world->tick;
        break;
    case EVENT_SIDE:
    case EVENT_DISABLED:
    case EVENT_SYSTEM_LOST:
    case EVENT_REARMED:
        if (event->kind != EVENT_REARMED || ship == player) {
            state->change = *event;
            state->change_tick = world->tick;
        }
        break;
    case EVENT_TARGET_NOT_FOUND:
        state->target_not_found_tick = world->tick;
        break;
    case EVENT_ORDER_REFUSED:
    case EVENT_ORDER_NO_TARGET:
    case EVENT_ORDER_PROTECTED:
        state->refuser = state->refusal_tick == world->tick ? NO_SHIP : event->ship;
        state->refusal = event->kind;
        state->refusal_tick = world->tick;
        break;
    case EVENT_ORDER_ACCEPTED: // a later order ends the refusal
        state->refusal_tick = state->refusal_tick == world->tick ? world->tick : 0;
        break;
    case EVENT_POWER:
        state->power_tick = world->tick;
        break;
    case EVENT_OBJECTIVE_DONE:
    case EVENT_OBJECTIVE_FAILED:
        state->objective_tick = world->tick;
        state->objective_result = event->kind;
        break;
    default:
        break;
    }
}

void hud_update(HudState *state, const World *world) {
    for (int i = 0; i < world->event_count; i++) {
        read_event(state, world, &world->events[i]);
    }
    for (int i = 0; i < state->wing_count; i++) {
        const Ship *ship = world_ship(world, state->wing[i].ship);
        if (ship) {
            state->wing[i].status = ship->status;
            state->wing[i].status_tick = ship->status_tick;
        }
    }
}

const char *hud_ship_condition(const Ship *ship) {
    return ship->is_disabled                        ? "DISABLED"
           : ship->docking.phase == DOCKING_DOCKED  ? "DOCKED"
           : ship->docking.phase == DOCKING_LEAVING ? "LEAVING"
           : ship_is_attached(ship)                 ? "DOCKING"
           : ship->has_lost[SYSTEM_ENGINES]         ? "NO ENGINES"
           : ship->has_lost[SYSTEM_GUNS]            ? "NO GUNS"
           : ship->has_lost[SYSTEM_DRIVE]           ? "NO DRIVE"
                                                    : NULL;
}

void hud_label(const HudDrawContext *hud, int x, int y, Align align, Pixel color,
               const char *text) {
    font_draw(hud->canvas, (TextStyle){&hud->assets->ui.label_font, color, align, false}, x, y,
              text);
}

TextStyle hud_pen(const HudDrawContext *hud, Pixel color) {
    return (TextStyle){&hud->assets->ui.text_font, color, ALIGN_CENTRE, true};
}

void hud_bar(const HudDrawContext *hud, Rect rect, float share, Pixel color) {
    for (int x = 0; x < rect.width; x += 2) {
        canvas_dot(hud->canvas, rect.x + x, rect.y + rect.height / 2, EGA_DARK_GREY);
    }
    rect.width = (int)ceilf(rect.width * clampf(share, 0, 1));
    canvas_rect(hud->canvas, rect, color);
}

bool hud_take_place(const HudDrawContext *hud, HudText id, Rect place) {
    return text_layout_place(hud->text, (TextBlock){id, &(TextPlace){{place}}, 1, false}) == 0;
}

int hud_text_bottom(const HudDrawContext *hud) {
    return hud->layout == HUD_COCKPIT ? PLATE_OBJECTIVE_ROW.y - 2 : HUD_STRIP_TOP - 22;
}

bool hud_is_visible(const HudDrawContext *hud, ScreenPoint seen) {
    if (seen.scale <= 0 || radio_hides(hud, seen.at)) {
        return false;
    }
    if (hud->layout == HUD_OUTSIDE) {
        return seen.at.x >= 0 && seen.at.x < CANVAS_WIDTH && seen.at.y >= 0 &&
               seen.at.y < HUD_STRIP_TOP;
    }
    return hud->layout == HUD_SIDE_VIEW ||
           plate_is_glass(&cockpit_named(&hud->assets->cockpits, hud->player->hull->cockpit)->ahead,
                          seen.at);
}

float hud_bearing(const HudDrawContext *hud, Vec3 point) {
    Vec3 local = pose_to_local(hud->camera->pose, point);
    return atan2f(local.x, local.y);
}

void hud_arrow(const HudDrawContext *hud, Vec3 point, float radius, Pixel left, Pixel right) {
    float bearing = hud_bearing(hud, point);
    // The arrow is long and notched, because any corner of a small plain triangle can look like its
    // tip.
    Point tip = point_on_circle(hud->centre, radius + 12, bearing);
    Point notch = point_on_circle(hud->centre, radius + 2.5f, bearing);
    static const Point EDGES_THEN_MIDDLE[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, 0}};
    for (int i = 0; i < COUNT_OF(EDGES_THEN_MIDDLE); i++) {
        Point shift = EDGES_THEN_MIDDLE[i];
        for (int side = -1; side <= 1; side += 2) {
            Point barb = point_on_circle(hud->centre, radius - 1, bearing + side * 4.5f / radius);
            Point half[] = {{tip.x + shift.x, tip.y + shift.y},
                            {barb.x + shift.x, barb.y + shift.y},
                            {notch.x + shift.x, notch.y + shift.y}};
            fill_polygon(hud->canvas, half, COUNT_OF(half),
                         shift.x || shift.y ? EGA_BLACK
                         : side < 0         ? left
                                            : right);
        }
    }
}

Pixel hud_side_color(Side side) {
    return side == SIDE_HOSTILE ? EGA_LIGHT_RED : side == SIDE_FRIEND ? EGA_LIGHT_CYAN : EGA_GREY;
}

Pixel hud_health_color(float share) {
    return share > 0.6f ? EGA_LIGHT_GREEN : share > HUD_CRITICAL_HULL ? EGA_YELLOW : EGA_LIGHT_RED;
}

Pixel hud_gun_color(const HudDrawContext *hud) {
    return hud_is_out(hud, KNOCKOUT_GUN)              ? hud_alarm_color(hud)
           : hud->player->gun_charge < LOW_GUN_CHARGE ? EGA_LIGHT_RED
                                                      : EGA_LIGHT_CYAN;
}

Vec3 hud_own_position(const HudDrawContext *hud) {
    return scene_pose(hud->player, hud->between).position;
}

float hud_range_to(const HudDrawContext *hud, const Ship *ship) {
    return ship->hull->kind == HULL_RING
               ? vec_distance(hud->player->pose.position, ship->pose.position)
               : ships_distance(hud->player, ship);
}

bool hud_blink(const HudDrawContext *hud) {
    return hud->assets->ui.comfort.no_flashes || hud->world->tick / BLINK_TICKS % 2 == 0;
}

Pixel hud_alarm_color(const HudDrawContext *hud) {
    return hud_blink(hud) ? EGA_LIGHT_RED : EGA_WHITE;
}

bool hud_is_recent(const HudDrawContext *hud, int tick, int ticks) {
    return tick > 0 && hud->world->tick - tick < ticks;
}

const WingmanStatus *hud_latest_loss(const HudDrawContext *hud) {
    const WingmanStatus *latest = NULL;
    for (const WingmanStatus *lamp = hud->state->wing;
         lamp < hud->state->wing + hud->state->wing_count; lamp++) {
        if (lamp->status == STATUS_DESTROYED && hud_is_recent(hud, lamp->status_tick, LOSS_TICKS) &&
            (!latest || lamp->status_tick > latest->status_tick)) {
            latest = lamp;
        }
    }
    return latest;
}

ClockText hud_clock_text(const HudDrawContext *hud, const Objective *objective) {
    int ticks = maxi(0, objective->deadline_tick - hud->world->tick);
    int seconds = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    // The end of a wait is good news.
    bool is_short = seconds <= SHORT_SECONDS && objective->goal != GOAL_WAIT;
    ClockText clock = {.color = is_short ? EGA_LIGHT_RED : EGA_WHITE};
    snprintf(clock.text, sizeof clock.text, "%d:%02d", seconds / 60, seconds % 60);
    return clock;
}

RangeText hud_range_text(float metres) {
    RangeText range;
    if (metres < 1000) {
        snprintf(range.text, sizeof range.text, "%d", (int)metres);
    } else {
        snprintf(range.text, sizeof range.text, "%.1fK", metres / 1000);
    }
    return range;
}

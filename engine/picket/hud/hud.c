#include "picket/hud/hud.h"

#include <stdio.h>

#include "base/text.h"
#include "gfx/polygon_fill.h"
#include "picket/hud/cockpit_plate.h"
#include "picket/render/scene.h"

enum { BLINK_TICKS = 12 };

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

bool hud_is_visible(const HudDrawContext *hud, ScreenPoint seen) {
    if (seen.scale <= 0 || radio_hides(hud, seen.at)) {
        return false;
    }
    if (hud->layout == HUD_OUTSIDE) {
        return seen.at.x >= 0 && seen.at.x < CANVAS_WIDTH && seen.at.y >= 0 &&
               seen.at.y < HUD_STRIP_TOP;
    }
    return hud->layout == HUD_SIDE_VIEW || plate_is_glass(&hud->assets->plates.ahead, seen.at);
}

Point hud_arrow(const HudDrawContext *hud, Vec3 point, float radius, Pixel left, Pixel right) {
    Vec3 local = pose_to_local(hud->camera->pose, point);
    float bearing = atan2f(local.x, local.y);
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
    return point_on_circle(hud->centre, radius - 10, bearing);
}

Pixel hud_side_color(Side side) {
    return side == SIDE_HOSTILE ? EGA_LIGHT_RED : side == SIDE_FRIEND ? EGA_LIGHT_CYAN : EGA_GREY;
}

Pixel hud_health_color(float share) {
    return share > 0.6f ? EGA_LIGHT_GREEN : share > HUD_CRITICAL_HULL ? EGA_YELLOW : EGA_LIGHT_RED;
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

RangeText hud_range_text(float metres) {
    RangeText range;
    if (metres < 1000) {
        snprintf(range.text, sizeof range.text, "%d", (int)metres);
    } else {
        snprintf(range.text, sizeof range.text, "%.1fK", metres / 1000);
    }
    return range;
}

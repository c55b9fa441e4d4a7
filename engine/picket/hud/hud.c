#include "picket/hud/hud.h"

#include <stdio.h>

#include "base/text.h"
#include "gfx/fill.h"
#include "picket/hud/cockpit_plate.h"

enum { BLINK_TICKS = 12 };

static void remember_event(CockpitMemory *memory, const World *world, const Event *event) {
    const Ship *player = world_player(world);
    const Ship *ship = world_ship(world, event->ship);
    switch (event->kind) {
    case EVENT_SPAWN:
        if (ship->seat == SEAT_WINGMAN && memory->wing_count < COCKPIT_MOST_WINGMEN) {
            WingLamp *lamp = &memory->wing[memory->wing_count++];
            lamp->ship = ship->id;
            text_copy(lamp->name, sizeof lamp->name, ship->name);
        }
        break;
    case EVENT_SHIELD_HIT:
    case EVENT_HULL_HIT:
        if (ship == player) {
            memory->struck_tick = world->tick;
            memory->struck_from = pose_to_local(player->pose, event->at);
            memory->shield_held = event->kind == EVENT_SHIELD_HIT;
        } else if (event->other == player->id) {
            memory->scored_tick = world->tick;
        }
        break;
    case EVENT_WARP:
        memory->warp_tick = world->tick;
        break;
    case EVENT_NO_CHOICE:
        memory->no_choice_tick = world->tick;
        break;
    case EVENT_POWER:
        memory->power_tick = world->tick;
        break;
    case EVENT_OBJECTIVE_DONE:
    case EVENT_OBJECTIVE_FAILED:
        memory->objective_tick = world->tick;
        memory->objective_news = event->kind;
        break;
    default:
        break;
    }
}

void cockpit_remember(CockpitMemory *memory, const World *world) {
    for (int i = 0; i < world->event_count; i++) {
        remember_event(memory, world, &world->events[i]);
    }
    for (int i = 0; i < memory->wing_count; i++) {
        const Ship *ship = world_ship(world, memory->wing[i].ship);
        if (ship) {
            memory->wing[i].fate = ship->fate;
        }
    }
}

void cockpit_label(const Cockpit *cockpit, int x, int y, Align align, Pixel color,
                   const char *text) {
    font_draw(cockpit->canvas, (Pen){&cockpit->fittings->label_font, color, align, false}, x, y,
              text);
}

Pen cockpit_pen(const Cockpit *cockpit, Pixel color) {
    return (Pen){&cockpit->fittings->text_font, color, ALIGN_CENTRE, true};
}

void cockpit_bar(const Cockpit *cockpit, Rect rect, float share, Pixel color) {
    for (int x = 0; x < rect.width; x += 2) {
        canvas_dot(cockpit->canvas, rect.x + x, rect.y + rect.height / 2, EGA_DARK_GREY);
    }
    rect.width = (int)ceilf(rect.width * clampf(share, 0, 1));
    canvas_rect(cockpit->canvas, rect, color);
}

bool cockpit_on_glass(const Cockpit *cockpit, Sighting seen) {
    return seen.scale > 0 && !radio_hides(cockpit, seen.at) &&
           (cockpit->posture.glance != 0 ||
            plate_is_glass(&cockpit->fittings->plates.ahead, seen.at));
}

Point cockpit_arrow(const Cockpit *cockpit, Vec3 point, float radius, Pixel left, Pixel right) {
    Vec3 local = pose_to_local(cockpit->camera->pose, point);
    float bearing = atan2f(local.x, local.y);
    // Long and notched, since on a slant any corner of a plain triangle can pass for its tip.
    Point tip = point_on_circle(PLATE_SIGHT, radius + 12, bearing);
    Point notch = point_on_circle(PLATE_SIGHT, radius + 2.5f, bearing);
    static const Point EDGES_THEN_MIDDLE[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, 0}};
    for (int i = 0; i < COUNT_OF(EDGES_THEN_MIDDLE); i++) {
        Point shift = EDGES_THEN_MIDDLE[i];
        for (int side = -1; side <= 1; side += 2) {
            Point barb = point_on_circle(PLATE_SIGHT, radius - 1, bearing + side * 4.5f / radius);
            Point half[] = {{tip.x + shift.x, tip.y + shift.y},
                            {barb.x + shift.x, barb.y + shift.y},
                            {notch.x + shift.x, notch.y + shift.y}};
            fill_polygon(cockpit->canvas, half, COUNT_OF(half),
                         shift.x || shift.y ? EGA_BLACK
                         : side < 0         ? left
                                            : right);
        }
    }
    return point_on_circle(PLATE_SIGHT, radius - 10, bearing);
}

Pixel cockpit_side_color(Side side) {
    return side == SIDE_HOSTILE ? EGA_LIGHT_RED : side == SIDE_FRIEND ? EGA_LIGHT_CYAN : EGA_GREY;
}

bool cockpit_blink(const Cockpit *cockpit) {
    return cockpit->fittings->comfort.steady || cockpit->world->tick / BLINK_TICKS % 2 == 0;
}

Pixel cockpit_alarm_color(const Cockpit *cockpit) {
    return cockpit_blink(cockpit) ? EGA_LIGHT_RED : EGA_WHITE;
}

bool cockpit_within(const Cockpit *cockpit, int tick, int ticks) {
    return tick > 0 && cockpit->world->tick - tick < ticks;
}

RangeText cockpit_range(float metres) {
    RangeText range;
    if (metres < 1000) {
        snprintf(range.text, sizeof range.text, "%d", (int)metres);
    } else {
        snprintf(range.text, sizeof range.text, "%.1fK", metres / 1000);
    }
    return range;
}

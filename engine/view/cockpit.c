#include "view/cockpit.h"

#include <stdio.h>

#include "base/text.h"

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

Pixel cockpit_side_color(Side side) {
    return side == SIDE_HOSTILE ? EGA_LIGHT_RED : side == SIDE_FRIEND ? EGA_LIGHT_CYAN : EGA_GREY;
}

bool cockpit_blink(const Cockpit *cockpit) {
    return cockpit->world->tick / BLINK_TICKS % 2 == 0;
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

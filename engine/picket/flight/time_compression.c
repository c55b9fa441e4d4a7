#include "picket/flight/time_compression.h"

#include "picket/sim/collision.h"
#include "picket/sim/jump_drive.h"
#include "picket/sim/missiles.h"
#include "picket/sim/objectives.h"
#include "picket/sim/obstacles.h"

static const float HOSTILE_RANGE = 2000; // metres, to its hull
static const float WARNING_SECONDS = 3;  // of flight, before a collision or the marker
static const float MARKER_MARGIN = 100;  // metres

const char *const COMPRESSION_STOP_NAMES[] = {"none",   "missile", "hostile", "collision",
                                              "drive",  "contact", "hit",     "objective",
                                              "marker", "radio",   "order"};

// Wingmen are left out, because they cross the player's path to form up, and give way.
static bool is_craft_in_way(const Ship *player, const Ship *craft) {
    Vec3 from = vec_sub(player->pose.position, craft->pose.position);
    Vec3 travel = vec_scale(vec_sub(player->velocity, craft->velocity), WARNING_SECONDS);
    return craft->pilot == PILOT_AI && !hull_is_large(craft->hull) && vec_dot(from, travel) < 0 &&
           raycast_sphere(player->hull->mesh.radius + craft->hull->mesh.radius, from,
                          vec_add(from, travel)) != RAYCAST_MISS;
}

static bool is_collision_near(const World *world) {
    const Ship *player = world_player(world);
    EACH_SHIP(ship, world) {
        if (is_craft_in_way(player, ship)) {
            return true;
        }
    }
    PathSegment ahead = {player->pose.position,
                         vec_add_scaled(player->pose.position, player->velocity, WARNING_SECONDS),
                         collision_shape(player->hull).radius, 0, WARNING_SECONDS};
    return !obstacles_path_is_clear(world, player, ahead);
}

static bool is_near_marker(const World *world) {
    const Objective *objective = objectives_chosen(world);
    Vec3 marker;
    if (!objective || !objective_marker(world, objective, &marker)) {
        return false;
    }
    const Ship *player = world_player(world);
    const Ship *ship = world_present_ship(world, objective->marker.ship);
    float distance = ship && ship->hull->kind != HULL_RING
                         ? ships_distance(player, ship)
                         : vec_distance(player->pose.position, marker);
    // A slow ship is given as much room as a fast one, or speeding up would move the limit.
    float speed = maxf(vec_length(player->velocity), ship_top_speed(player));
    return distance < objective->range + MARKER_MARGIN + speed * WARNING_SECONDS;
}

static CompressionStop find_danger(const World *world) {
    return missiles_inbound(world, world_player(world)) ? STOP_MISSILE
           : drive_nearest_threat(world, HOSTILE_RANGE) ? STOP_HOSTILE
           : is_collision_near(world)                   ? STOP_COLLISION
           : world->seat.drive.state == DRIVE_SPINNING  ? STOP_DRIVE
                                                        : STOP_NONE;
}

static CompressionStop read_event(const World *world, const Event *event) {
    const Ship *ship = world_ship(world, event->ship);
    switch (event->kind) {
    case EVENT_SPAWN:
    case EVENT_RETURNED:
    case EVENT_SIDE:
    case EVENT_ENABLED:
        return ship && ship_is_threat(ship) ? STOP_CONTACT : STOP_NONE;
    case EVENT_SHIELD_HIT:
    case EVENT_HULL_HIT:
    case EVENT_COLLISION:
        return ship == world_player(world) ? STOP_HIT : STOP_NONE;
    case EVENT_DESTROYED:
        return ship && ship->pilot == PILOT_WINGMAN ? STOP_RADIO : STOP_NONE; // her last words
    case EVENT_OBJECTIVE_OPENED:
    case EVENT_OBJECTIVE_DONE:
    case EVENT_OBJECTIVE_FAILED:
        return STOP_OBJECTIVE;
    case EVENT_WINGMAN_SELECTED:
        return STOP_ORDER;
    case EVENT_RADIO:
        return world->seat.radio.priority == RADIO_SMALL_TALK ? STOP_NONE : STOP_RADIO;
    default:
        return STOP_NONE;
    }
}

void compression_start(TimeCompression *compression, const World *world) {
    CompressionStop stop = find_danger(world);
    *compression =
        (TimeCompression){stop == STOP_NONE, is_near_marker(world), stop, world_player(world)->hp};
}

void compression_update(TimeCompression *compression, const World *world) {
    if (!compression->is_on) {
        return;
    }
    CompressionStop stop = find_danger(world);
    for (int i = 0; i < world->event_count && stop == STOP_NONE; i++) {
        stop = read_event(world, &world->events[i]);
    }
    if (stop == STOP_NONE && world_player(world)->hp < compression->hp) {
        stop = STOP_HIT;
    }
    // Only coming near counts, so that an escort can compress time beside the marked ship.
    bool is_near = is_near_marker(world);
    if (stop == STOP_NONE && is_near && !compression->was_near_marker) {
        stop = STOP_MARKER;
    }
    *compression = (TimeCompression){stop == STOP_NONE, is_near, stop, world_player(world)->hp};
}

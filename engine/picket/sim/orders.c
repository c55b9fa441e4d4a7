#include "picket/sim/orders.h"

#include "picket/sim/docking.h"
#include "picket/sim/tow_lines.h"

const char *const ORDER_NAMES[] = {[ORDER_NONE] = "free",       [ORDER_ATTACK] = "attack",
                                   [ORDER_ESCORT] = "escort",   [ORDER_GO] = "go",
                                   [ORDER_FLEE] = "flee",       [ORDER_HOLD] = "hold",
                                   [ORDER_TOW] = "tow",         [ORDER_FORM_UP] = "form up",
                                   [ORDER_BREAK] = "break",     [ORDER_COVER] = "cover",
                                   [ORDER_GO_HOME] = "go home", [ORDER_PATROL] = "patrol",
                                   [ORDER_DOCK] = "dock",       NULL};

const char *orders_activity_name(const Ship *ship) {
    return ship->is_disabled                       ? "disabled"
           : ship->docking.phase == DOCKING_DOCKED ? "docked"
                                                   : ORDER_NAMES[ship->ai.order.kind];
}

// Pairs fly ahead of the leader, where the player can see them. The x distances are between hulls.
static const Vec3 FIRST_PAIR = {27, -16, 125};
static const Vec3 EACH_FURTHER_PAIR = {20, 62, 90};
// In loose formation they fly behind, where the leader cannot turn into them.
static const Vec3 FIRST_LOOSE_PAIR = {120, -40, -140};
static const Vec3 EACH_FURTHER_LOOSE_PAIR = {20, 110, -70};
static const float LARGE_HULL_GAP = 60; // metres

// Gives the ship the first place beside its leader that no other follower holds.
static void take_station(const World *world, Ship *ship) {
    AiState *ai = &ship->ai;
    ai->station = 0;
    ai->station_gap = 0;
    if (ai->leader == NO_SHIP) {
        return;
    }
    bool taken[WORLD_MAX_SHIPS] = {false};
    float widths[2] = {0, 0}; // of the formation on each side
    EACH_SHIP(other, world) {
        if (other != ship && other->ai.leader == ai->leader) {
            taken[other->ai.station] = true;
            if (hull_is_large(ship->hull) || hull_is_large(other->hull)) {
                float *width = &widths[other->ai.station % 2];
                *width = maxf(*width, other->ai.station_gap + 2 * other->hull->mesh.radius +
                                          LARGE_HULL_GAP);
            }
        }
    }
    while (taken[ai->station]) {
        ai->station++;
    }
    ai->station_gap = widths[ai->station % 2];
}

void orders_give(World *world, Ship *ship, Order order) {
    AiState *ai = &ship->ai;
    if (order.load != ship->line.load) {
        tow_release(world, ship);
    }
    if (order.kind != ORDER_DOCK || order.place.ship != ship->docking.host) {
        docking_leave(ship);
    }
    ai->order = order;
    ai->home = ship->pose.position;
    ai->order_tick = world->tick;
    ai->route = (Route){.count = 0};
    ai->enemy = ai->victim = ai->quarry = NO_SHIP;
    ai->clear_ticks = 0;
    ai->arrived = ai->hooks_any_side = false;
    ai->leader = ship->pilot == PILOT_WINGMAN ? world_player(world)->id : NO_SHIP;
    if (order.kind == ORDER_ESCORT) {
        ai->leader = order.place.ship;
    }
    take_station(world, ship);
}

Vec3 orders_formation_offset(const Ship *ship, const Ship *leader) {
    int pair = ship->ai.station / 2;
    Vec3 close = vec_add_scaled(FIRST_PAIR, EACH_FURTHER_PAIR, pair);
    Vec3 loose = vec_add_scaled(FIRST_LOOSE_PAIR, EACH_FURTHER_LOOSE_PAIR, pair);
    // When the formation tightens, a ship first moves ahead and then moves in.
    Vec3 station = vec_lerp(close, loose, ramp(ship->ai.looseness, 0, 0.4f));
    station.z = lerpf(close.z, loose.z, ramp(ship->ai.looseness, 0.2f, 0.6f));
    station.x += leader->hull->mesh.radius + ship->hull->mesh.radius + ship->ai.station_gap;
    station.x *= ship->ai.station % 2 == 0 ? -1 : 1;
    return station;
}

#include "sim/targeting.h"

static const float AHEAD_CONE = 20 * DEGREES;

static ShipId nearest_hostile(const World *world) {
    ShipId nearest = NO_SHIP;
    float least = INFINITY;
    EACH_SHIP(ship, world) {
        float distance = vec_distance(ship->pose.position, world_player(world)->pose.position);
        if (ship->side == SIDE_HOSTILE && distance < least) {
            least = distance;
            nearest = ship->id;
        }
    }
    return nearest;
}

static ShipId nearest_the_sight(const World *world) {
    Pose seat = world_player(world)->pose;
    ShipId nearest = NO_SHIP;
    float least = AHEAD_CONE;
    EACH_SHIP(ship, world) {
        float angle = vec_angle(seat.basis.forward, vec_sub(ship->pose.position, seat.position));
        if (ship->seat != SEAT_PLAYER && angle < least) {
            least = angle;
            nearest = ship->id;
        }
    }
    return nearest;
}

// Goes round the hostiles, or round everyone else when there are none.
static ShipId next_in_turn(const World *world) {
    bool hostiles_only = nearest_hostile(world) != NO_SHIP;
    for (int step = 1; step <= world->ship_slots; step++) {
        int slot = (int)(world->target % WORLD_MOST_SHIPS + step) % world->ship_slots;
        const Ship *ship = &world->ships[slot];
        if (ship->fate == FATE_PRESENT && ship->seat != SEAT_PLAYER &&
            (ship->side == SIDE_HOSTILE || !hostiles_only)) {
            return ship->id;
        }
    }
    return NO_SHIP;
}

static ShipId commanded_target(const World *world, Command command) {
    switch (command) {
    case COMMAND_TARGET_NEAREST:
        return nearest_hostile(world);
    case COMMAND_TARGET_NEXT:
        return next_in_turn(world);
    case COMMAND_TARGET_AHEAD:
        return nearest_the_sight(world);
    default:
        return NO_SHIP;
    }
}

void targeting_step(World *world, Command command) {
    ShipId target = commanded_target(world, command);
    if (target == NO_SHIP) {
        target = world_present(world, world->target) ? world->target : nearest_hostile(world);
    }
    if (target != world->target && target != NO_SHIP) {
        world_emit(world, (Event){.kind = EVENT_TARGET, .ship = target});
    }
    world->target = target;
}

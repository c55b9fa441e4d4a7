#include "picket/sim/missile_lock.h"

#include "picket/sim/missiles.h"
#include "picket/sim/obstacles.h"

// It fills in 0.8 s and drains in twice that. A lock lasts until half has gone.
enum { FILL = 2, DRAIN = 1, FULL = 48 * FILL };

// Another must be nearer than this share of the range to take the seeker from its target, so that
// two ships flying together do not keep it from locking on either.
static const float LOYALTY = 0.8f;

float seeker_progress(const MissileSeeker *seeker) {
    return (float)seeker->charge / FULL;
}

// Infinite if it is not in the gate, or is behind something.
static float range_in_gate(const World *world, const Ship *ship, const Ship *other) {
    if (!other || other->dying_ticks > 0) {
        return INFINITY;
    }
    Vec3 offset = vec_sub(other->pose.position, ship->pose.position);
    float range = vec_length(offset);
    bool seen = range <= SEEKER_RANGE &&
                vec_angle(ship->pose.basis.forward, offset) <= SEEKER_GATE &&
                !obstacles_block_sight(world, ship, other, other->pose.position);
    return seen ? range : INFINITY;
}

static ShipId pick_for_player(const World *world, const Ship *ship) {
    const Ship *target = world_present_ship(world, world->target);
    if (world->target_chosen && range_in_gate(world, ship, target) < INFINITY &&
        ships_are_enemies(ship, target)) {
        return target->id;
    }
    ShipId best = ship->seeker.target;
    float least = range_in_gate(world, ship, world_present_ship(world, best)) * LOYALTY;
    if (ship->seeker.locked) {
        return best;
    }
    EACH_SHIP(other, world) {
        float range = ships_are_enemies(ship, other) ? range_in_gate(world, ship, other) : INFINITY;
        if (range < least) {
            least = range;
            best = other->id;
        }
    }
    return best;
}

void seeker_step(World *world, Ship *ship) {
    MissileSeeker *seeker = &ship->seeker;
    if (!missiles_armed(ship) || !world_present_ship(world, seeker->target)) {
        *seeker = (MissileSeeker){0};
    }
    if (!missiles_armed(ship)) {
        return;
    }
    ShipId pick = ship->pilot == PILOT_PLAYER ? pick_for_player(world, ship) : ship->ai.enemy;
    if (pick != seeker->target) {
        *seeker = (MissileSeeker){.target = pick};
    }
    bool held = range_in_gate(world, ship, world_present_ship(world, pick)) < INFINITY;
    seeker->charge = mini(seeker->charge + (held ? FILL : -DRAIN), FULL);
    if (seeker->charge == FULL && !seeker->locked) {
        world_emit(world, (Event){EVENT_LOCK, ship->id, pick, ship->pose.position});
    }
    seeker->locked = seeker->charge >= (seeker->locked ? FULL / 2 : FULL);
    if (seeker->charge <= 0 ||
        (seeker->locked && ship->controls.fire && missiles_launch(world, ship, pick))) {
        *seeker = (MissileSeeker){0};
    }
}

const Ship *seeker_attacker(const World *world, const Ship *ship) {
    EACH_SHIP(other, world) {
        if (other->seeker.target == ship->id) {
            return other;
        }
    }
    return NULL;
}

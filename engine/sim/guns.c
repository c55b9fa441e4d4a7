#include "sim/guns.h"

#include "geom/probe.h"
#include "sim/damage.h"

static const float RECHARGE_SECONDS = 5;
static const float CONVERGENCE = 0.6f; // the muzzles' lines cross at this share of the range

// A fighter seen edge on is a few pixels of wing, so small hulls are hit as a ball.
static const float TARGET_SHARE = 0.8f;
static const float TARGET_MARGIN = 3;

float guns_target_radius(const Hull *hull) {
    return hull->mesh.radius * TARGET_SHARE + TARGET_MARGIN;
}

Vec3 guns_lead(Vec3 from, Vec3 target_position, Vec3 target_velocity) {
    Vec3 lead = target_position;
    for (int refinement = 0; refinement < 3; refinement++) {
        lead = vec_along(target_position, target_velocity, vec_distance(from, lead) / BOLT_SPEED);
    }
    return lead;
}

void guns_step(World *world, Ship *ship) {
    const Guns *guns = &ship->hull->guns;
    ship->gun_charge = minf(1, ship->gun_charge + TICK_SECONDS / RECHARGE_SECONDS);
    ship->gun_wait = maxi(0, ship->gun_wait - 1);
    if (!ship->controls.fire || guns->count == 0 || ship->gun_wait > 0 ||
        ship->gun_charge < BOLT_CHARGE || world->bolt_count == WORLD_MOST_BOLTS) {
        return;
    }
    Vec3 muzzle = pose_to_world(ship->pose, guns->muzzles[ship->next_muzzle]);
    float crossing = guns->muzzles[ship->next_muzzle].z + guns->range * CONVERGENCE;
    Vec3 direction = vec_direction(muzzle, pose_to_world(ship->pose, vec3(0, 0, crossing)));
    world->bolts[world->bolt_count++] = (Bolt){
        .position = muzzle,
        .velocity = vec_scale(direction, BOLT_SPEED),
        .damage = guns->damage,
        .ticks_left = (int)(guns->range / BOLT_SPEED * TICKS_PER_SECOND + 0.5f),
        .shooter = ship->id,
        .side = ship->side,
        .seat = ship->seat,
    };
    ship->next_muzzle = (ship->next_muzzle + 1) % guns->count;
    ship->gun_wait = guns->interval;
    ship->gun_charge -= BOLT_CHARGE;
    world_emit(world, (Event){.kind = EVENT_SHOT, .ship = ship->id, .at = muzzle});
}

// Swept in the ship's own frame, so no closing speed can carry a bolt through it.
static float sweep(const Ship *ship, Vec3 from, Vec3 to) {
    const Hull *hull = ship->hull;
    bool large = hull_is_large(hull);
    float t = probe_sweep_sphere(large ? hull->mesh.radius : guns_target_radius(hull),
                                 vec_sub(from, ship->previous_pose.position),
                                 vec_sub(to, ship->pose.position));
    if (t == PROBE_MISS || !large) {
        return t;
    }
    return probe_sweep_mesh(&hull->mesh, pose_to_local(ship->previous_pose, from),
                            pose_to_local(ship->pose, to));
}

// A wingman's death is for good, so it is never left to a stray bolt from her own side. Large
// friends do get in the way of the player's fire.
static bool can_hit(const World *world, const Bolt *bolt, const Ship *ship) {
    if (ship->id == bolt->shooter) {
        return false;
    }
    const Ship *shooter = world_ship(world, bolt->shooter);
    return ship->side != bolt->side || (shooter && shooter->mind.enemy == ship->id) ||
           (bolt->seat == SEAT_PLAYER && ship->seat != SEAT_WINGMAN);
}

// Returns false when the bolt is spent.
static bool move_bolt(World *world, Bolt *bolt) {
    Vec3 from = bolt->position;
    bolt->position = vec_along(from, bolt->velocity, TICK_SECONDS);
    Ship *struck = NULL;
    float first = PROBE_MISS;
    EACH_SHIP(ship, world) {
        float t = sweep(ship, from, bolt->position);
        if (t < first && can_hit(world, bolt, ship)) {
            first = t;
            struck = ship;
        }
    }
    if (struck) {
        damage_hit(world, struck, bolt->damage * damage_scale(bolt->seat, struck->seat),
                   vec_lerp(from, bolt->position, first), bolt->shooter);
    }
    return !struck && --bolt->ticks_left > 0;
}

void guns_move_bolts(World *world) {
    int kept = 0;
    for (int i = 0; i < world->bolt_count; i++) {
        if (move_bolt(world, &world->bolts[i])) {
            world->bolts[kept++] = world->bolts[i];
        }
    }
    world->bolt_count = kept;
}

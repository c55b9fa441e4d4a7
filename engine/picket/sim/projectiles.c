#include "picket/sim/projectiles.h"

#include "geom/mesh_queries.h"
#include "picket/sim/damage.h"
#include "picket/sim/objectives.h"

// A fighter seen edge on is only a few pixels, so small hulls are hit as a sphere.
static const float TARGET_SHARE = 0.8f;
static const float TARGET_MARGIN = 3;
static const float FUSE_MARGIN = 6;
static const float LONGEST_LEAD = 4; // seconds; a target that is faster than the shot has no lead

float projectile_hit_radius(const Hull *hull) {
    return hull->mesh.radius * TARGET_SHARE + TARGET_MARGIN;
}

Vec3 projectile_lead_point(Vec3 from, float speed, Vec3 target_position, Vec3 target_velocity) {
    Vec3 lead = target_position;
    for (int refinement = 0; refinement < 3; refinement++) {
        float seconds = minf(vec_distance(from, lead) / speed, LONGEST_LEAD);
        lead = vec_add_scaled(target_position, target_velocity, seconds);
    }
    return lead;
}

// The test is in the ship's own frame, so a bolt cannot tunnel through at any closing speed.
static float sweep(const Ship *ship, Vec3 from, Vec3 to, float margin) {
    const Hull *hull = ship->hull;
    bool large = hull_is_large(hull);
    float t = raycast_sphere(large ? hull->mesh.radius : projectile_hit_radius(hull) + margin,
                             vec_sub(from, ship->previous_pose.position),
                             vec_sub(to, ship->pose.position));
    if (t == RAYCAST_MISS || !large) {
        return t;
    }
    return raycast_mesh(&hull->mesh, pose_to_local(ship->previous_pose, from),
                        pose_to_local(ship->pose, to));
}

static bool is_ordered_to_attack(const World *world, const Ship *shooter, const Ship *ship) {
    const Ship *host = world_ship(world, shooter->host);
    const Order *order = &(host ? host : shooter)->ai.order;
    return order->kind == ORDER_ATTACK && order->place.ship == ship->id;
}

// A computer pilot's stray fire harms neither its own side nor a hostile that its side protects,
// nor a disabled ship.
// The player's fire harms everyone but the wing, since a wingman's death is permanent.
static bool can_hurt(const World *world, const Bolt *bolt, const Ship *ship) {
    const Ship *shooter = world_ship(world, bolt->shooter);
    if (bolt->pilot == PILOT_PLAYER) {
        return ship->pilot != PILOT_WINGMAN;
    }
    if (ship->is_disabled ||
        (bolt->side == SIDE_FRIEND && objectives_protect_hostile(world, ship))) {
        return shooter && is_ordered_to_attack(world, shooter, ship);
    }
    return ship->side != bolt->side || (shooter && shooter->ai.enemy == ship->id);
}

bool projectile_step(World *world, Bolt *bolt, ShipId fused_for) {
    Vec3 from = bolt->position;
    Vec3 to = vec_add_scaled(from, bolt->velocity, TICK_SECONDS);
    Ship *hit = NULL;
    float first = RAYCAST_MISS;
    BroadphaseCandidates near;
    broadphase_query(&near, &world->collision_broadphase,
                     (SweptSphere){from, vec_sub(to, from), TARGET_MARGIN + FUSE_MARGIN});
    for (int i = 0; i < near.count; i++) {
        Ship *ship = &world->ships[near.slots[i]];
        float t = sweep(ship, from, to, ship->id == fused_for ? FUSE_MARGIN : 0);
        // A large hull stops every shot, even one that cannot harm it.
        if (t < first && ship->status == STATUS_PRESENT && ship->id != bolt->shooter &&
            (hull_is_large(ship->hull) || can_hurt(world, bolt, ship))) {
            first = t;
            hit = ship;
        }
    }
    bolt->position = hit ? vec_lerp(from, to, first) : to;
    if (hit && can_hurt(world, bolt, hit)) {
        damage_hit(world, hit, bolt->damage * damage_shot_scale(bolt->pilot, hit), bolt->position,
                   bolt->shooter);
    }
    return hit || --bolt->ticks_left <= 0;
}

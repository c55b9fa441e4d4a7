#include "picket/sim/missiles.h"

#include "geom/mesh_queries.h"
#include "picket/sim/damage.h"
#include "picket/sim/knockouts.h"
#include "picket/sim/obstacles.h"
#include "picket/sim/projectiles.h"

static const float LAUNCH_SPEED = 60; // m/s, on top of the ship's
static const float ACCELERATION = 600;
static const float FIELD_OF_VIEW = 70 * DEGREES;     // from its nose
static const float TARGET_RADIUS = 12;               // for being hit by a bolt
static const float EVASIVE_TURN_RATE = 35 * DEGREES; // per second
static const float BLAST_RADIUS = 250;               // of a torpedo
static const float BLAST_SHARE = 0.5f;               // of its damage, at the middle of the blast
enum { TICKS_TO_EVADE = 30, ROCKET_TICKS = TICKS_PER_SECOND / 4 };

float missiles_range(const MissileSpec *rack) {
    return rack->kind == MISSILE_ROCKET    ? rack->speed * rack->seconds
           : rack->kind == MISSILE_TORPEDO ? TORPEDO_RANGE
                                           : SEEKER_RANGE;
}

bool missiles_suit(const MissileSpec *rack, const Ship *target) {
    return rack->kind != MISSILE_TORPEDO ||
           (target && (hull_is_large(target->hull) || target->host != NO_SHIP));
}

bool missiles_armed(const Ship *ship) {
    return ship->controls.missiles && ship->missiles > 0;
}

bool seeker_is_searching(const World *world, const Ship *ship) {
    return missiles_armed(ship) && ship->hull->rack.kind != MISSILE_ROCKET &&
           !knockout_affects(world, ship, KNOCKOUT_SEEKER);
}

bool missiles_launch(World *world, Ship *ship, ShipId target) {
    if (world->missile_count == WORLD_MAX_MISSILES) {
        return false;
    }
    const MissileSpec *rack = &ship->hull->rack;
    Vec3 rail = pose_to_world(ship->pose, vec3(0, ship->hull->mesh.low.y, 0));
    float speed = rack->kind == MISSILE_ROCKET ? rack->speed : ship->speed + LAUNCH_SPEED;
    Bolt body = {.position = rail,
                 .velocity = vec_scale(ship->pose.basis.forward, speed),
                 .damage = rack->damage,
                 .ticks_left = rack->ticks,
                 .shooter = ship->id,
                 .side = ship->side,
                 .pilot = ship->pilot,
                 .serial = world->shots_fired++};
    world->missiles[world->missile_count++] = (Missile){body, rack, target, .kind = rack->kind};
    ship->missiles--;
    world_emit(world, (Event){EVENT_LAUNCH, ship->id, target, rail});
    return true;
}

// Whether the target is turning hard on the burner, in the last moments before impact.
static bool is_evading(const Ship *target, const Missile *missile) {
    float turn_rate = vec_length(vec3(target->spin.x, target->spin.y, 0));
    return target->burning && turn_rate > EVASIVE_TURN_RATE &&
           missiles_seconds_to_impact(missile, target) < MISSILES_BREAK_SECONDS;
}

static void steer(const World *world, Missile *missile) {
    Bolt *body = &missile->body;
    Vec3 nose = vec_normalize(body->velocity);
    float speed =
        approach(vec_length(body->velocity), missile->rack->speed, ACCELERATION * TICK_SECONDS);
    const Ship *target = world_present_ship(world, missile->target);
    Vec3 seen = target ? ship_aim_point(target, body->position) : body->position;
    missile->evaded_ticks += target && is_evading(target, missile);
    if (target && missile->evaded_ticks < TICKS_TO_EVADE &&
        vec_angle(nose, vec_sub(seen, body->position)) < FIELD_OF_VIEW) {
        Vec3 lead =
            projectile_lead_point(body->position, missile->rack->speed, seen, target->velocity);
        nose = vec_rotate_toward(nose, vec_direction(body->position, lead),
                                 missile->rack->turn_rate * TICK_SECONDS);
    } else {
        missile->target = NO_SHIP;
    }
    body->velocity = vec_scale(nose, speed);
}

// It goes through the hull, so a torpedo can take a node on the far side.
static void blast_parts(World *world, const Bolt *body) {
    EACH_SHIP(part, world) {
        float share = ramp(vec_distance(part->pose.position, body->position), BLAST_RADIUS, 0);
        if (part->host != NO_SHIP && part->side != body->side && part->side != SIDE_NEUTRAL &&
            share > 0) {
            damage_hit(world, part,
                       body->damage * BLAST_SHARE * share * damage_shot_scale(body->pilot, part),
                       part->pose.position, body->shooter);
        }
    }
}

static void burst(World *world, Missile *missile) {
    if (missile->kind == MISSILE_TORPEDO) {
        blast_parts(world, &missile->body);
    }
    EventKind kind = missile->kind == MISSILE_TORPEDO ? EVENT_TORPEDO_BURST : EVENT_MISSILE_BURST;
    world_emit(world, (Event){.kind = kind, .at = missile->body.position});
    *missile = world->missiles[--world->missile_count];
}

void missiles_step(World *world) {
    for (int i = world->missile_count - 1; i >= 0; i--) {
        Missile *missile = &world->missiles[i];
        steer(world, missile);
        if (projectile_step(world, &missile->body, missile->target)) {
            burst(world, missile);
        }
    }
}

bool missiles_shoot_down(World *world, const Bolt *bolt, Vec3 from) {
    for (int i = 0; i < world->missile_count; i++) {
        const Bolt *body = &world->missiles[i].body;
        Vec3 next = vec_add_scaled(body->position, body->velocity, TICK_SECONDS);
        if (body->side != bolt->side &&
            raycast_sphere(TARGET_RADIUS, vec_sub(from, body->position),
                           vec_sub(bolt->position, next)) != RAYCAST_MISS) {
            burst(world, &world->missiles[i]);
            return true;
        }
    }
    return false;
}

float missiles_seconds_to_impact(const Missile *missile, const Ship *ship) {
    return vec_distance(missile->body.position, ship->pose.position) /
           maxf(vec_distance(missile->body.velocity, ship->velocity), 1);
}

const Missile *missiles_inbound(const World *world, const Ship *ship) {
    const Missile *nearest = NULL;
    float best_cost = INFINITY;
    for (const Missile *missile = world->missiles; missile < world->missiles + world->missile_count;
         missile++) {
        float distance = vec_distance(missile->body.position, ship->pose.position);
        if (missile->target == ship->id && distance < best_cost) {
            best_cost = distance;
            nearest = missile;
        }
    }
    return nearest;
}

// A lock takes 0.8 s to gain and twice that to drain. It holds until half has drained.
enum { LOCK_GAIN = 2, LOCK_LOSS = 1, LOCK_FULL = 48 * LOCK_GAIN };

// The seeker switches only to a ship within this share of its target's range. Otherwise two ships
// that fly together could keep it from locking on either.
static const float SWITCH_RANGE_SHARE = 0.8f;

float seeker_progress(const MissileSeeker *seeker) {
    return (float)seeker->charge / LOCK_FULL;
}

// The range to `other`, or INFINITY if it is outside the seeker's gate or behind a hull.
static float range_in_gate(const World *world, const Ship *ship, const Ship *other) {
    if (!other || other->dying_ticks > 0 || !missiles_suit(&ship->hull->rack, other)) {
        return INFINITY;
    }
    Vec3 offset = vec_sub(other->pose.position, ship->pose.position);
    float range = vec_length(offset);
    bool seen = range <= missiles_range(&ship->hull->rack) &&
                vec_angle(ship->pose.basis.forward, offset) <= SEEKER_GATE &&
                !obstacles_block_sight(world, ship, other, other->pose.position);
    return seen ? range : INFINITY;
}

static ShipId pick_for_player(const World *world, const Ship *ship) {
    const Ship *target = world_target(world);
    if (world->seat.target_chosen && range_in_gate(world, ship, target) < INFINITY &&
        ships_are_enemies(ship, target)) {
        return target->id;
    }
    ShipId best = ship->seeker.target;
    float best_cost =
        range_in_gate(world, ship, world_present_ship(world, best)) * SWITCH_RANGE_SHARE;
    if (ship->seeker.locked) {
        return best;
    }
    EACH_SHIP(other, world) {
        float range = ships_are_enemies(ship, other) ? range_in_gate(world, ship, other) : INFINITY;
        if (range < best_cost) {
            best_cost = range;
            best = other->id;
        }
    }
    return best;
}

static void fire_rockets(World *world, Ship *ship) {
    ship->rocket_cooldown = maxi(0, ship->rocket_cooldown - 1);
    if (missiles_armed(ship) && ship->controls.fire && ship->rocket_cooldown == 0 &&
        missiles_launch(world, ship, NO_SHIP)) {
        ship->rocket_cooldown = ROCKET_TICKS;
    }
}

void seeker_step(World *world, Ship *ship) {
    if (ship->hull->rack.kind == MISSILE_ROCKET) {
        fire_rockets(world, ship);
        return;
    }
    MissileSeeker *seeker = &ship->seeker;
    bool is_searching = seeker_is_searching(world, ship);
    if (!is_searching || !world_present_ship(world, seeker->target)) {
        *seeker = (MissileSeeker){0};
    }
    if (!is_searching) {
        return;
    }
    ShipId pick = ship->pilot == PILOT_PLAYER ? pick_for_player(world, ship) : ship->ai.enemy;
    if (pick != seeker->target) {
        *seeker = (MissileSeeker){.target = pick};
    }
    bool held = range_in_gate(world, ship, world_present_ship(world, pick)) < INFINITY;
    seeker->charge = mini(seeker->charge + (held ? LOCK_GAIN : -LOCK_LOSS), LOCK_FULL);
    if (seeker->charge == LOCK_FULL && !seeker->locked) {
        world_emit(world, (Event){EVENT_LOCK, ship->id, pick, ship->pose.position});
    }
    seeker->locked = seeker->charge >= (seeker->locked ? LOCK_FULL / 2 : LOCK_FULL);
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

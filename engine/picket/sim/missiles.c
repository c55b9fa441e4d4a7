#include "picket/sim/missiles.h"

#include "geom/mesh_queries.h"
#include "picket/sim/projectiles.h"

static const float LAUNCH_SPEED = 60; // m/s, on top of the ship's
static const float ACCELERATION = 600;
static const float FIELD_OF_VIEW = 70 * DEGREES; // from its nose
static const float TARGET_RADIUS = 12;           // for a bolt
static const float DAZZLING_TURN = 35 * DEGREES; // a second
enum { DAZZLE_TICKS = 30 };

bool missiles_armed(const Ship *ship) {
    return ship->controls.missiles && ship->missiles > 0;
}

bool missiles_launch(World *world, Ship *ship, ShipId target) {
    if (world->missile_count == WORLD_MAX_MISSILES) {
        return false;
    }
    const MissileRack *rack = &ship->hull->rack;
    Vec3 rail = pose_to_world(ship->pose, vec3(0, ship->hull->mesh.low.y, 0));
    Bolt body = {.position = rail,
                 .velocity = vec_scale(ship->pose.basis.forward, ship->speed + LAUNCH_SPEED),
                 .damage = rack->damage,
                 .ticks_left = rack->ticks,
                 .shooter = ship->id,
                 .side = ship->side,
                 .pilot = ship->pilot};
    world->missiles[world->missile_count++] = (Missile){body, rack, target, 0};
    ship->missiles--;
    world_emit(world, (Event){EVENT_LAUNCH, ship->id, target, rail});
    return true;
}

static void steer(const World *world, Missile *missile) {
    Bolt *body = &missile->body;
    Vec3 nose = vec_normalize(body->velocity);
    float speed =
        approach(vec_length(body->velocity), missile->rack->speed, ACCELERATION * TICK_SECONDS);
    const Ship *target = world_present_ship(world, missile->target);
    Vec3 seen = target ? ship_aim_point(target, body->position) : body->position;
    missile->evaded_ticks += target && target->burning &&
                             vec_length(vec3(target->spin.x, target->spin.y, 0)) > DAZZLING_TURN &&
                             missiles_seconds_to_impact(missile, target) < MISSILES_BREAK_SECONDS;
    if (target && missile->evaded_ticks < DAZZLE_TICKS &&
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

static void burst(World *world, Missile *missile) {
    world_emit(world, (Event){.kind = EVENT_MISSILE_BURST, .at = missile->body.position});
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
    float least = INFINITY;
    for (const Missile *missile = world->missiles; missile < world->missiles + world->missile_count;
         missile++) {
        float distance = vec_distance(missile->body.position, ship->pose.position);
        if (missile->target == ship->id && distance < least) {
            least = distance;
            nearest = missile;
        }
    }
    return nearest;
}

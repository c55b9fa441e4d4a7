#include "picket/ai/gunnery.h"

#include "picket/sim/guns.h"
#include "picket/sim/missiles.h"
#include "picket/sim/obstacles.h"
#include "picket/sim/projectiles.h"

static const float FIRING_CONE = 4 * DEGREES;
static const float GUN_REACH = 0.85f;       // the share of gun range at which it fires
static const float MIN_MISSILE_RANGE = 430; // so the player always has time to react
static const float HUGE_RADIUS = 400;       // above this, aim at the hull's nearest point
enum { MISSILE_TICKS = 12 * TICKS_PER_SECOND };

Vec3 gunnery_aim_point(const Ship *enemy, Vec3 from) {
    const Mesh *mesh = &enemy->hull->mesh;
    if (!hull_is_large(enemy->hull)) {
        return vec3(0, 0, 0);
    }
    Vec3 local = pose_to_local(enemy->pose, from);
    float t = mesh->radius < HUGE_RADIUS ? raycast_mesh(mesh, local, vec3(0, 0, 0)) : RAYCAST_MISS;
    return t != RAYCAST_MISS ? vec_scale(local, 1 - t)
                             : mesh_nearest_point(mesh, local, INFINITY).point;
}

bool gunnery_engage(World *world, Ship *ship, const Ship *enemy) {
    AiState *ai = &ship->ai;
    if (ai->enemy == enemy->id) {
        return false;
    }
    ai->enemy = enemy->id;
    ai->phase = ATTACK_APPROACH;
    ai->phase_tick = world->tick;
    ai->firing_ticks = 0;
    return true;
}

FiringSolution gunnery_aim(World *world, Ship *ship, const Ship *enemy) {
    Vec3 here = ship->pose.position;
    Vec3 spot = pose_to_world(enemy->pose, gunnery_aim_point(enemy, here));
    Vec3 lead = projectile_lead_point(here, ship->hull->guns.speed, spot, enemy->velocity);
    Vec3 aim = aim_with_skill(world, ship, lead);
    FiringSolution shot = {
        .steer = {.direction = aim,
                  .direction_rate = steering_direction_rate(ship, lead, enemy->velocity),
                  .ignored = enemy->id},
        .range = hull_is_large(enemy->hull) ? ship_distance(enemy, here)
                                            : vec_distance(here, spot) - enemy->hull->mesh.radius,
        .off_nose = vec_angle(ship->pose.basis.forward, aim),
        .closing = vec_dot(vec_sub(ship->velocity, enemy->velocity), aim),
    };
    bool hidden = obstacles_block_sight(world, ship, enemy, spot);
    shot.has_line_of_fire = !hidden && shot.range < ship->hull->guns.range * GUN_REACH;
    if (!shot.has_line_of_fire) {
        SteeringGoal course =
            steering_course(world, ship, &ship->ai.route, (ShipOrPoint){enemy->id, spot});
        shot.has_line_of_fire = course.direct && !hidden;
        shot.steer = shot.has_line_of_fire ? shot.steer : course;
    }
    return shot;
}

Controls gunnery_fire(const World *world, Ship *ship, FiringSolution shot, Controls controls) {
    const MissileSpec *rack = &ship->hull->rack;
    float reach = minf(SEEKER_RANGE, rack->speed * rack->ticks * TICK_SECONDS / 2);
    controls.missiles = shot.has_line_of_fire && ship->missiles > 0 &&
                        world->tick >= ship->ai.missile_tick && shot.range > MIN_MISSILE_RANGE &&
                        shot.range < reach && shot.off_nose < SEEKER_GATE / 2 &&
                        missiles_suit(rack, world_ship(world, ship->ai.enemy));
    if (controls.missiles) {
        controls.fire =
            rack->kind == MISSILE_ROCKET ? shot.off_nose < FIRING_CONE : ship->seeker.locked;
        ship->ai.missile_tick = controls.fire ? world->tick + MISSILE_TICKS : 0;
    } else {
        controls.fire = shot.has_line_of_fire && shot.range < ship->hull->guns.range * GUN_REACH &&
                        shot.off_nose < FIRING_CONE;
    }
    return controls;
}

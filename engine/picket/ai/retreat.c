// Keeping out of a fight, and fleeing from one.
#include "picket/ai/pilot.h"

#include "picket/ai/steering.h"
#include "picket/ai/tactics.h"

static const float AVOID_RANGE = 900;
static const float BURNER_RANGE = 350; // it saves its burner for an enemy this near
static const float HOME_RANGE =
    2500; // at this distance from home, the pull back equals an enemy's push
static const float PATROL_RADIUS = 500; // of a scout's circle
static const float FLEEING_WEAVE = 0.12f;
enum { FLEE_TICKS = 4 * TICKS_PER_SECOND }; // with no enemy near, before it jumps

typedef struct EscapeVector {
    Vec3 away;
    float range; // to the nearest enemy's hull
} EscapeVector;

static EscapeVector danger_to(const World *world, const Ship *ship) {
    EscapeVector danger = {vec_scale(ship->pose.basis.forward, 0.01f), INFINITY};
    EACH_SHIP(other, world) {
        if (ships_are_enemies(ship, other) && ship_is_vessel(other) && !other->is_disabled) {
            Vec3 offset = vec_sub(ship->pose.position, ship_aim_point(other, ship->pose.position));
            float distance = maxf(vec_length(offset), 1);
            danger.away =
                vec_add_scaled(danger.away, vec_normalize(offset), DRIVE_CLEARANCE / distance);
            danger.range = minf(danger.range, distance);
        }
    }
    danger.away = vec_normalize(danger.away);
    return danger;
}

float retreat_weave(const World *world, const Ship *ship) {
    const RoleTactics *tactics = tactics_of(ship);
    return tactics->avoids_fights && danger_to(world, ship).range < AVOID_RANGE ? tactics->weave
                                                                                : 0;
}

Controls retreat_flee(World *world, Ship *ship) {
    EscapeVector danger = danger_to(world, ship);
    bool followed = danger.range < DRIVE_CLEARANCE;
    ship->ai.clear_ticks = followed ? 0 : ship->ai.clear_ticks + 1;
    if (ship->ai.clear_ticks > FLEE_TICKS && ship_has_system(ship, SYSTEM_DRIVE)) {
        world_remove_ship(world, ship, STATUS_JUMPED);
    }
    float weave = followed && tactics_of(ship)->evades ? FLEEING_WEAVE : 0;
    SteeringGoal steer = steering_run(world, ship, steering_weave(world, ship, danger.away, weave));
    steer.burner = true;
    return steering_fly(world, ship, steer);
}

Controls retreat_keep_away(const World *world, Ship *ship) {
    EscapeVector danger = danger_to(world, ship);
    Vec3 home = vec_sub(ship->ai.home, ship->pose.position);
    float weave = tactics_of(ship)->weave;
    if (danger.range < AVOID_RANGE) {
        Vec3 way = vec_normalize(
            vec_add_scaled(danger.away, vec_reject(home, danger.away), 1 / HOME_RANGE));
        SteeringGoal steer = steering_run(world, ship, steering_weave(world, ship, way, weave));
        steer.burner = danger.range < BURNER_RANGE;
        return steering_fly(world, ship, steer);
    }
    if (ship->hull->role != ROLE_SCOUT) {
        return (Controls){0};
    }
    Vec3 round = vec_normalize(
        vec_reject(vec_add_scaled(ship->pose.basis.forward, ship->pose.basis.right, 0.01f),
                   vec_normalize(home)));
    SteeringGoal steer =
        steering_run(world, ship,
                     vec_normalize(vec_add_scaled(round, vec_normalize(home),
                                                  vec_length(home) / PATROL_RADIUS - 1)));
    steer.speed = ship->hull->speed * 0.6f;
    return steering_fly(world, ship, steer);
}

// Attacks in which a ship stops near its enemy and fires.
#include "picket/ai/pilot.h"

#include "picket/ai/gunnery.h"
#include "picket/ai/tactics.h"

static const float CLOSING_RATE = 0.4f; // share of the remaining distance, per second
static const float CUTTING_RANGE = 70;
static const float MOVE_RANGE = 260; // how far a drone looks for its next place
enum { CUTTING_TICKS = 2 * TICKS_PER_SECOND, LONGEST_MOVE_TICKS = 6 * TICKS_PER_SECOND };

Controls standoff_attack_fly(World *world, Ship *ship, const Ship *enemy) {
    gunnery_engage(world, ship, enemy);
    FiringSolution shot = gunnery_aim(world, ship, enemy);
    if (shot.has_line_of_fire) {
        float gap = shot.range - ship->hull->mesh.high.z -
                    minf(tactics_of(ship)->standoff_range,
                         ship->hull->guns.count > 0 ? ship->hull->guns.range / 2 : INFINITY);
        float wanted = vec_dot(enemy->velocity, shot.steer.direction) +
                       minf(gap * CLOSING_RATE, sqrtf(ship->hull->acceleration * maxf(gap, 0)));
        shot.steer.speed = wanted * ramp(shot.off_nose, 90 * DEGREES, 30 * DEGREES);
    }
    return gunnery_fire(world, ship, shot, steering_fly(world, ship, shot.steer));
}

// The drone's next firing position, in the enemy's frame.
static Vec3 next_place(World *world, const Ship *ship, const Ship *enemy) {
    Vec3 near = ship_nearest_point(enemy, ship->pose.position);
    Vec3 out = vec_add_scaled(near, vec_direction(near, ship->pose.position), MOVE_RANGE);
    out = vec_add(out, random_vector(&world->random, MOVE_RANGE / 2, MOVE_RANGE));
    Vec3 surface = ship_nearest_point(enemy, out);
    return pose_to_local(enemy->pose,
                         vec_add_scaled(surface, vec_direction(surface, out), CUTTING_RANGE));
}

// The phase is ATTACK_APPROACH while the drone moves, and ATTACK_BREAK while it fires.
Controls drone_attack_fly(World *world, Ship *ship, const Ship *enemy) {
    AiState *ai = &ship->ai;
    if (gunnery_engage(world, ship, enemy)) {
        ai->escape_direction = next_place(world, ship, enemy);
    }
    if (ai->phase == ATTACK_APPROACH) {
        ShipOrPoint place = {.point = pose_to_world(enemy->pose, ai->escape_direction)};
        SteeringGoal steer = steering_course(world, ship, &ai->route, place);
        steer.speed += vec_length(enemy->velocity);
        bool is_overdue = world->tick - ai->phase_tick > LONGEST_MOVE_TICKS;
        if (steer.metres < (is_overdue ? MOVE_RANGE : CUTTING_RANGE / 2)) {
            ai->phase = ATTACK_BREAK;
            ai->phase_tick = world->tick;
        }
        return steering_fly(world, ship, steer);
    }
    FiringSolution shot = gunnery_aim(world, ship, enemy);
    Controls controls = gunnery_fire(world, ship, shot, steering_fly(world, ship, shot.steer));
    ai->firing_ticks += controls.fire;
    if (ai->firing_ticks > CUTTING_TICKS || world->tick - ai->phase_tick > LONGEST_MOVE_TICKS) {
        ai->enemy = NO_SHIP;
    }
    return controls;
}

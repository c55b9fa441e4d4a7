#include "picket/ai/standoff_attack.h"

#include "picket/ai/gunnery.h"
#include "picket/ai/tactics.h"

static const float CLOSING_RATE = 0.4f; // of the distance that is left, each second
static const float CUTTING_RANGE = 70;
static const float ROAMING = 260; // how far a drone looks for its next place
enum { CUTTING_TICKS = 2 * TICKS_PER_SECOND, LONGEST_MOVE_TICKS = 6 * TICKS_PER_SECOND };

Controls siege_stand_off(World *world, Ship *ship, const Ship *enemy) {
    gunnery_engage(world, ship, enemy);
    Shot shot = gunnery_aim(world, ship, enemy);
    if (shot.bears) {
        float gap = shot.range - ship->hull->mesh.high.z -
                    minf(tactics_of(ship)->stand_off,
                         ship->hull->guns.count > 0 ? ship->hull->guns.range / 2 : INFINITY);
        float wanted = vec_dot(enemy->velocity, shot.heading.direction) +
                       minf(gap * CLOSING_RATE, sqrtf(ship->hull->acceleration * maxf(gap, 0)));
        shot.heading.speed = wanted * ramp(shot.off_nose, 90 * DEGREES, 30 * DEGREES);
    }
    return gunnery_fire(world, ship, shot, steering_fly(world, ship, shot.heading));
}

// In the hull's frame.
static Vec3 next_place(World *world, const Ship *ship, const Ship *enemy) {
    Vec3 near = ship_nearest_point(enemy, ship->pose.position);
    Vec3 out = vec_along(near, vec_direction(near, ship->pose.position), ROAMING);
    out = vec_add(out, random_vector(&world->random, ROAMING / 2, ROAMING));
    Vec3 skin = ship_nearest_point(enemy, out);
    return pose_to_local(enemy->pose, vec_along(skin, vec_direction(skin, out), CUTTING_RANGE));
}

// It is in PASS_APPROACH while it moves, and PASS_BREAK while it cuts.
Controls siege_strip(World *world, Ship *ship, const Ship *enemy) {
    Mind *mind = &ship->mind;
    if (gunnery_engage(world, ship, enemy)) {
        mind->way_out = next_place(world, ship, enemy);
    }
    if (mind->phase == PASS_APPROACH) {
        Place place = {.point = pose_to_world(enemy->pose, mind->way_out)};
        Heading heading = steering_course(world, ship, &mind->route, place);
        heading.speed += vec_length(enemy->velocity);
        bool tired = world->tick - mind->phase_tick > LONGEST_MOVE_TICKS;
        if (heading.metres < (tired ? ROAMING : CUTTING_RANGE / 2)) {
            mind->phase = PASS_BREAK;
            mind->phase_tick = world->tick;
        }
        return steering_fly(world, ship, heading);
    }
    Shot shot = gunnery_aim(world, ship, enemy);
    Controls controls = gunnery_fire(world, ship, shot, steering_fly(world, ship, shot.heading));
    mind->firing_ticks += controls.fire;
    if (mind->firing_ticks > CUTTING_TICKS || world->tick - mind->phase_tick > LONGEST_MOVE_TICKS) {
        mind->enemy = NO_SHIP;
    }
    return controls;
}

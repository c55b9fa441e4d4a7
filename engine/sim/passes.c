#include "sim/passes.h"

#include "sim/guns.h"
#include "sim/steering.h"

static const float BREAK_RANGE = 70;      // metres between hulls, plus...
static const float BREAK_SECONDS = 0.7f;  // ...this long at the closing speed
static const float EXTEND_SECONDS = 3.6f; // it turns back this far out, at its cruising speed
static const float FIRING_CONE = 4 * DEGREES;
static const float WORST_AIM = 5 * DEGREES; // at skill 0
static const float BEST_AIM = 0.6f * DEGREES;
static const float CHASE_RANGE = 1100; // beyond this it uses the burner to close
enum {
    AIM_DRIFT_TICKS = 30,
    LONGEST_ATTACK_TICKS = 6 * TICKS_PER_SECOND, // within gun range, so that it never circles
    BREAK_TICKS = TICKS_PER_SECOND,
    LONGEST_EXTEND_TICKS = 6 * TICKS_PER_SECOND,
};

static void enter(Mind *mind, PassPhase phase) {
    mind->phase = phase;
    mind->phase_ticks = 0;
}

static void drift_aim(World *world, Ship *ship) {
    Mind *mind = &ship->mind;
    if ((world->tick + ship->id) % AIM_DRIFT_TICKS == 0) {
        float widest = lerpf(WORST_AIM, BEST_AIM, ship->skill / 100);
        mind->next_aim_error = random_vector(&world->random, 0, widest);
    }
    mind->aim_error = vec_lerp(mind->aim_error, mind->next_aim_error, 2.0f / AIM_DRIFT_TICKS);
}

// Close past the enemy, on the side that the ship is already tending to.
static Vec3 choose_way_out(World *world, const Ship *ship, const Ship *enemy) {
    Vec3 toward = vec_direction(ship->pose.position, enemy->pose.position);
    Vec3 tendency = vec_sub(ship->velocity, enemy->velocity);
    tendency = vec_add(tendency, random_vector(&world->random, 10, 20));
    float width = hull_is_large(enemy->hull) ? 1.5f : 0.8f;
    return vec_unit(vec_along(toward, vec_unit(vec_across(tendency, toward)), width));
}

static Controls approach_and_fire(World *world, Ship *ship, const Ship *enemy, float range) {
    Mind *mind = &ship->mind;
    Vec3 position = ship->pose.position;
    Vec3 lead = guns_lead(position, enemy->pose.position, enemy->velocity);
    Vec3 aim = vec_unit(vec_add(vec_direction(position, lead), mind->aim_error));
    float off_nose = vec_angle(ship->pose.basis.forward, aim);
    float closing = vec_dot(vec_sub(ship->velocity, enemy->velocity), aim);
    float break_range = BREAK_RANGE + maxf(closing, 0) * BREAK_SECONDS;

    // The break takes care of the enemy; swerving from it any sooner would spoil the aim.
    Vec3 direction = steering_clear(world, ship, aim, enemy->id);
    Controls controls =
        steering_toward(ship, direction, steering_swing(ship, lead, enemy->velocity));
    controls.throttle = lerpf(1, 0.6f, ramp(off_nose, 30 * DEGREES, 90 * DEGREES));
    controls.fire = range < ship->hull->guns.range * 0.85f && off_nose < FIRING_CONE;

    bool getting_away = enemy->seat == SEAT_PLAYER && world->drive.state == DRIVE_SPINNING;
    controls.burner = off_nose < 25 * DEGREES && (range > CHASE_RANGE || getting_away);
    if (range < ship->hull->guns.range * 0.5f) {
        mind->phase_ticks++;
    }
    if (range < break_range || mind->phase_ticks > LONGEST_ATTACK_TICKS) {
        mind->way_out = choose_way_out(world, ship, enemy);
        enter(mind, PASS_BREAK);
    }
    return controls;
}

static Controls run_out(const World *world, Ship *ship, float range) {
    Mind *mind = &ship->mind;
    Vec3 direction = steering_clear(world, ship, mind->way_out, NO_SHIP);
    Controls controls = steering_toward(ship, direction, vec3(0, 0, 0));
    controls.throttle = 1;
    mind->phase_ticks++;
    if (mind->phase == PASS_BREAK && mind->phase_ticks > BREAK_TICKS) {
        enter(mind, PASS_EXTEND);
    } else if (mind->phase == PASS_EXTEND && (range > ship->hull->speed * EXTEND_SECONDS ||
                                              mind->phase_ticks > LONGEST_EXTEND_TICKS)) {
        mind->enemy = NO_SHIP; // the next pass may be at someone else
    }
    return controls;
}

Controls passes_fly(World *world, Ship *ship, const Ship *enemy) {
    if (ship->mind.enemy != enemy->id) {
        ship->mind.enemy = enemy->id;
        enter(&ship->mind, PASS_APPROACH);
    }
    drift_aim(world, ship);
    float range =
        vec_distance(ship->pose.position, enemy->pose.position) - enemy->hull->mesh.radius;
    return ship->mind.phase == PASS_APPROACH ? approach_and_fire(world, ship, enemy, range)
                                             : run_out(world, ship, range);
}

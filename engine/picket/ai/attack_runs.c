// A fighter's attack: approach and fire, break past the enemy, extend into open space, turn back.
#include "picket/ai/pilot.h"

#include "picket/ai/gunnery.h"
#include "picket/ai/tactics.h"
#include "picket/sim/missiles.h"

// The attacker breaks off at this range between hulls, plus some seconds at the closing speed.
static const float NOVICE_BREAK_RANGE = 110; // at skill 0
static const float EXPERT_BREAK_RANGE = 40;
static const float BREAK_SECONDS = 0.7f;
static const float HULL_BREAK_RANGE = 170;
static const float HULL_BREAK_SECONDS = 1.1f;

// Ranges beyond which the attacker uses the burner: always; when it is barely gaining; and when the
// enemy is burning, at skill 0 and at skill 100.
static const float CHASE_RANGE = 1100;
static const float LOSING_GROUND_RANGE = 350;
static const float NOVICE_CHASE_RANGE = 620, EXPERT_CHASE_RANGE = 220;
static const float MIN_CLOSING = 60; // m/s

static const float DRIVE_BLOCKING_RANGE =
    200; // the farthest it extends from a player who is trying to jump
static const float SPREAD_RANGE = 200;
static const float TAILING_RANGE = 220;
static const float WEAVE_FADE_RANGE =
    300; // the weave fades out over this distance before gun range

// In seconds, at skill 0 and at 100.
static const float SLOW_REACTION = 0.8f, QUICK_REACTION = 0.2f;
static const float SLOW_RECOVERY = 9, QUICK_RECOVERY = 4; // between evasions

enum {
    MAX_ATTACK_TICKS = 5 * TICKS_PER_SECOND, // at close range, so it never circles for ever
    TAILING_TIME_FACTOR = 3, // a wingman on an enemy's tail attacks this many times longer
    BREAK_TICKS = TICKS_PER_SECOND,
    EVADE_TICKS = 2 * TICKS_PER_SECOND,
    JINK_TICKS = 50,
    RUN_SPACING_TICKS = 3 * TICKS_PER_SECOND, // between two ships' runs at one enemy
    SPARE_EXTEND_TICKS = 3 * TICKS_PER_SECOND,
};

static int by_skill(const Ship *ship, float worst_seconds, float best_seconds) {
    return (int)(lerpf(worst_seconds, best_seconds, ship->skill / 100) * TICKS_PER_SECOND);
}

static void set_phase(const World *world, AiState *ai, AttackPhase phase) {
    ai->phase = phase;
    ai->phase_tick = world->tick;
}

// Enemies notice when the player holds the drive key, even if the drive is blocked.
static bool is_trying_to_jump(const World *world, const Ship *enemy) {
    return enemy->pilot == PILOT_PLAYER && world->seat.drive.state != DRIVE_IDLE;
}

// Spreads out ships that attack one enemy together. The result is a velocity to add, in m/s.
static Vec3 away_from_other_attackers(const World *world, const Ship *ship, const Ship *enemy) {
    Vec3 away = {0};
    EACH_SHIP(other, world) {
        if (other != ship && other->ai.enemy == enemy->id) {
            Vec3 offset = vec_sub(ship->pose.position, other->pose.position);
            away = vec_add_scaled(away, vec_normalize(offset),
                                  maxf(0, SPREAD_RANGE - vec_length(offset)));
        }
    }
    return away;
}

// Chooses a direction to break in: close past a fighter, or back from a large hull.
static void break_off(World *world, Ship *ship, const Ship *enemy) {
    Vec3 toward = vec_direction(ship->pose.position, ship_aim_point(enemy, ship->pose.position));
    Vec3 tendency = vec_sub(ship->velocity, enemy->velocity);
    // If the enemy has already broken off, go the opposite way.
    bool has_broken = enemy->ai.enemy == ship->id && enemy->ai.phase != ATTACK_APPROACH;
    tendency = has_broken ? vec_scale(enemy->ai.escape_direction, -1)
                          : vec_add(tendency, random_vector(&world->random, 10, 20));
    tendency =
        has_broken ? tendency : vec_add(tendency, away_from_other_attackers(world, ship, enemy));
    float onward = hull_is_large(enemy->hull) || !ship_is_vessel(enemy) ? -0.15f : 1.25f;
    onward = tactics_of(ship)->hulls_only ? -1.5f : onward;
    ship->ai.escape_direction =
        vec_normalize(vec_add_scaled(vec_normalize(vec_reject(tendency, toward)), toward, onward));
    set_phase(world, &ship->ai, ATTACK_BREAK);
}

static bool wants_burner(const World *world, const Ship *ship, const Ship *enemy,
                         FiringSolution shot) {
    const RoleTactics *tactics = tactics_of(ship);
    if (shot.off_nose >= 30 * DEGREES || tactics->hulls_only) {
        return false;
    }
    float burner_range = enemy->burning
                             ? lerpf(NOVICE_CHASE_RANGE, EXPERT_CHASE_RANGE, ship->skill / 100)
                             : LOSING_GROUND_RANGE;
    bool is_losing_ground = shot.range > burner_range && shot.closing < MIN_CLOSING &&
                            enemy->speed > ship->hull->speed / 2;
    bool is_blocking_drive = is_trying_to_jump(world, enemy) && shot.range > LOSING_GROUND_RANGE;
    bool burns_in = tactics->uses_burner && shot.range > ship->hull->guns.range;
    return shot.range > CHASE_RANGE || is_losing_ground || is_blocking_drive || burns_in;
}

// A wingman who gets behind a fighter stays behind it.
static bool is_tailing(const Ship *ship, const Ship *enemy, FiringSolution shot) {
    return ship->pilot == PILOT_WINGMAN && !hull_is_large(enemy->hull) &&
           enemy->speed > ship->hull->speed / 3 &&
           vec_dot(enemy->pose.basis.forward, shot.steer.direction) > 0;
}

static SteeringGoal run_in(const World *world, const Ship *ship, const Ship *enemy,
                           FiringSolution shot) {
    SteeringGoal steer = shot.steer;
    float gun_range = ship->hull->guns.range;
    float weave =
        tactics_of(ship)->weave * ramp(shot.range, gun_range, gun_range + WEAVE_FADE_RANGE);
    if (weave > 0) {
        steer.direction = steering_weave(world, ship, steer.direction, weave);
    }
    steer.speed =
        ship->hull->speed * lerpf(1, 0.5f, ramp(shot.off_nose, 30 * DEGREES, 90 * DEGREES));
    if (is_tailing(ship, enemy, shot)) {
        steer.speed =
            minf(steer.speed, ship->speed - shot.closing + (shot.range - TAILING_RANGE) / 2);
    }
    steer.burner = wants_burner(world, ship, enemy, shot);
    // Once the enemy turns, the break alone may not miss it, so collision avoidance takes over.
    if (enemy->ai.enemy != NO_SHIP && enemy->ai.phase != ATTACK_APPROACH &&
        shot.range < TAILING_RANGE) {
        steer.ignored = NO_SHIP;
    }
    return steer;
}

static float break_range(const Ship *ship, const Ship *enemy, float closing) {
    if (hull_is_large(enemy->hull) || !ship_is_vessel(enemy)) {
        return HULL_BREAK_RANGE + maxf(closing, 0) * HULL_BREAK_SECONDS;
    }
    return lerpf(NOVICE_BREAK_RANGE, EXPERT_BREAK_RANGE, ship->skill / 100) +
           maxf(closing, 0) * BREAK_SECONDS;
}

static Controls approach_and_fire(World *world, Ship *ship, const Ship *enemy) {
    FiringSolution shot = gunnery_aim(world, ship, enemy);
    if (!shot.has_line_of_fire) {
        return steering_fly(world, ship, shot.steer);
    }
    Controls controls = steering_fly(world, ship, run_in(world, ship, enemy, shot));
    controls = gunnery_fire(world, ship, shot, controls);

    bool counts = !is_tailing(ship, enemy, shot) || world->tick % TAILING_TIME_FACTOR == 0;
    ship->ai.firing_ticks += counts && shot.range < ship->hull->guns.range / 2;
    bool delivered = tactics_of(ship)->hulls_only && controls.missiles && controls.fire;
    if (delivered || shot.range < break_range(ship, enemy, shot.closing) ||
        ship->ai.firing_ticks > MAX_ATTACK_TICKS) {
        break_off(world, ship, enemy);
    }
    return controls;
}

static bool is_another_approaching(const World *world, const Ship *ship) {
    EACH_SHIP(other, world) {
        const AiState *ai = &other->ai;
        if (ai->enemy == ship->ai.enemy && ai->phase == ATTACK_APPROACH && ship_is_vessel(other) &&
            world->tick - ai->phase_tick < RUN_SPACING_TICKS) {
            return true;
        }
    }
    return false;
}

static Controls run_out(World *world, Ship *ship, const Ship *enemy) {
    AiState *ai = &ship->ai;
    const RoleTactics *tactics = tactics_of(ship);
    SteeringGoal steer = steering_run(world, ship, ai->escape_direction);
    ai->escape_direction = steer.direction;
    int ticks = world->tick - ai->phase_tick;
    if (ai->phase == ATTACK_BREAK) {
        if (ticks > BREAK_TICKS) {
            set_phase(world, ai, ATTACK_EXTEND);
        }
        return steering_fly(world, ship, steer);
    }
    float range = vec_distance(ship->pose.position, ship_aim_point(enemy, ship->pose.position));
    bool is_blocking_drive = is_trying_to_jump(world, enemy);
    bool far_enough = range > (is_blocking_drive ? DRIVE_BLOCKING_RANGE
                                                 : ship->hull->speed * tactics->extend_seconds);
    bool overdue = ticks > tactics->extend_seconds * TICKS_PER_SECOND + SPARE_EXTEND_TICKS;
    if (overdue || (far_enough && (is_blocking_drive || !is_another_approaching(world, ship)))) {
        ai->enemy = NO_SHIP; // the next pass may be at someone else
    } else if (far_enough) {
        steer.speed = ship->hull->speed / 2;
    }
    return steering_fly(world, ship, steer);
}

// Turns hard across the line of fire, in a new direction every JINK_TICKS.
static Controls evade(World *world, Ship *ship) {
    AiState *ai = &ship->ai;
    int ticks = world->tick - ai->phase_tick;
    if (ticks % JINK_TICKS == 0) {
        Vec3 nose = ship->pose.basis.forward;
        ai->escape_direction = vec_normalize(vec_add_scaled(
            vec_normalize(vec_reject(random_direction(&world->random), nose)), nose, 0.4f));
    }
    if (missiles_inbound(world, ship)) {
        return steering_fly(world, ship, steering_break(world, ship));
    }
    if (ticks >= EVADE_TICKS) {
        ai->enemy = NO_SHIP;
    }
    return steering_fly(world, ship, steering_run(world, ship, ai->escape_direction));
}

// In a head-on pass the pilot keeps going while the front shield holds. Turret fire is not dodged.
static bool is_threatened(const World *world, const Ship *ship) {
    const Missile *missile = missiles_inbound(world, ship);
    if (missile &&
        missiles_seconds_to_impact(missile, ship) < MISSILES_BREAK_SECONDS * ship->skill / 100) {
        return true;
    }
    bool is_head_on = ship->attacker == ship->ai.enemy && ship->ai.phase == ATTACK_APPROACH &&
                      ship->shields[SHIELD_FORE] > 0;
    const Ship *attacker = world_present_ship(world, ship->attacker);
    return attacker && ship_is_vessel(attacker) && ship->hit_tick == world->tick - 1 && !is_head_on;
}

static void watch_for_fire(const World *world, Ship *ship) {
    AiState *ai = &ship->ai;
    if (ai->evade_tick == 0 && world->tick >= ai->next_evade_tick && is_threatened(world, ship)) {
        ai->evade_tick = world->tick + by_skill(ship, SLOW_REACTION, QUICK_REACTION);
    } else if (ai->evade_tick > 0 && world->tick >= ai->evade_tick && ai->phase != ATTACK_BREAK) {
        ai->evade_tick = 0;
        ai->next_evade_tick = world->tick + by_skill(ship, SLOW_RECOVERY, QUICK_RECOVERY);
        set_phase(world, ai, ATTACK_EVADE);
    }
}

Controls attack_run_fly(World *world, Ship *ship, const Ship *enemy) {
    gunnery_engage(world, ship, enemy);
    if (tactics_of(ship)->evades) {
        watch_for_fire(world, ship);
    }
    switch (ship->ai.phase) {
    case ATTACK_APPROACH:
        return approach_and_fire(world, ship, enemy);
    case ATTACK_EVADE:
        return evade(world, ship);
    default:
        return run_out(world, ship, enemy);
    }
}

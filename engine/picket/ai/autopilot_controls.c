// Turns an autopilot's intent into stick, throttle and trigger.
#include "picket/ai/autopilot.h"
#include "picket/ai/formation.h"
#include "picket/ai/gunnery.h"
#include "picket/sim/guns.h"
#include "picket/sim/knockouts.h"
#include "picket/sim/missiles.h"
#include "picket/sim/objectives.h"
#include "picket/sim/obstacles.h"
#include "picket/sim/projectiles.h"
#include "picket/sim/targeting.h"

static const float TRAIL_RANGE = 220; // how far behind a target to sit
static const float TURRET_RANGE = 550;
static const float BURNER_RANGE = 1300; // the distance worth using the burner for
static const float BURNER_RESERVE = 0.5f;
static const float MISSILE_RANGE = 500; // nearer than this, guns are better
static const float JINK_ANGLE = 0.3f;   // radians
static const float HEAD_START = 650;
static const float ESCAPE_DISTANCE = 2500;
static const float MOVING_HOST_SPEED = 10; // m/s
static const float ROCKET_RANGE = 450;     // farther than this, a fighter has time to turn aside
static const float TORPEDO_MIN_RANGE = 200;
static const float LEAD_BY_EYE = 0.8f; // of its usual lead, with no pip to aim at
enum { MISSILE_TICKS = 8 * TICKS_PER_SECOND, TORPEDO_TICKS = 2 * TICKS_PER_SECOND };

// Where the pilot believes the target is: its position one reaction time ago, extrapolated.
static TargetObservation observe_target(Autopilot *autopilot, const World *world) {
    const Ship *target = world_target(world);
    TargetObservation now = {0};
    if (target) {
        Vec3 spot = gunnery_aim_point(target, world_player(world)->pose.position);
        now = (TargetObservation){target->id, pose_to_world(target->pose, spot), target->velocity};
    }
    autopilot->observations[world->tick % AUTOPILOT_MEMORY] = now;

    int delay = autopilot->profile->reaction_ticks;
    TargetObservation seen =
        autopilot->observations[(world->tick + AUTOPILOT_MEMORY - delay) % AUTOPILOT_MEMORY];
    seen.position = vec_add_scaled(seen.position, seen.velocity, delay * TICK_SECONDS);
    return seen;
}

// The speed that closes a gap without overshooting.
static float closing_speed(const Ship *ship, float gap) {
    return minf(gap * 0.6f, sqrtf(1.4f * ship->hull->acceleration * maxf(gap, 0)));
}

static SteeringGoal travel(Autopilot *autopilot, const World *world, ShipOrPoint place) {
    const Ship *ship = world_player(world);
    SteeringGoal steer = steering_course(world, ship, &autopilot->route, place);
    steer.burner = steer.metres > BURNER_RANGE && steer.speed > ship->hull->burner_speed &&
                   vec_angle(steer.direction, ship->pose.basis.forward) < 10 * DEGREES &&
                   ship->fuel > (ship->burning ? BURNER_RESERVE : 0.99f);
    return steer;
}

// Whether the player's missiles that are on their way to the enemy will finish it.
static bool is_as_good_as_dead(const World *world, const Ship *enemy) {
    float damage = 0;
    for (int i = 0; i < world->missile_count; i++) {
        const Missile *missile = &world->missiles[i];
        damage += missile->target == enemy->id && missile->body.pilot == PILOT_PLAYER
                      ? missile->body.damage
                      : 0;
    }
    return damage >= enemy->hp + enemy->shields[SHIELD_FORE];
}

static bool wants_rockets(const Ship *ship, const Ship *enemy, float range) {
    bool is_easy_mark = hull_is_large(enemy->hull) || !ship_is_vessel(enemy) || enemy->speed < 1;
    return range < (is_easy_mark ? missiles_range(&ship->hull->rack) * 0.8f : ROCKET_RANGE);
}

// An expert saves missiles for enemies that are tough, or out of gun range. It cannot tell how
// tough while the target screen is out.
static bool wants_missile(const Autopilot *autopilot, const World *world, const Ship *enemy,
                          float range) {
    const Ship *ship = world_player(world);
    const MissileSpec *rack = &ship->hull->rack;
    if (ship->missiles == 0 || !ships_are_enemies(ship, enemy) || !missiles_suit(rack, enemy) ||
        knockout_affects(world, ship, KNOCKOUT_SEEKER)) {
        return false;
    }
    if (rack->kind == MISSILE_ROCKET) {
        return wants_rockets(ship, enemy, range);
    }
    bool is_torpedo = rack->kind == MISSILE_TORPEDO;
    bool is_tough = knockout_affects(world, ship, KNOCKOUT_TARGET) ||
                    enemy->hp + enemy->shields[SHIELD_AFT] > rack->damage / (is_torpedo ? 5 : 2);
    bool worth_it =
        is_torpedo ? is_tough && !is_as_good_as_dead(world, enemy)
                   : is_tough || range > ship->hull->guns.range || !autopilot->profile->is_expert;
    return world->tick >= autopilot->next_missile_tick && worth_it &&
           range > (is_torpedo ? TORPEDO_MIN_RANGE : MISSILE_RANGE) &&
           vec_distance(enemy->pose.position, ship->pose.position) < missiles_range(rack);
}

static Controls attack(Autopilot *autopilot, const World *world, TargetObservation seen,
                       const Ship *enemy) {
    const Ship *ship = world_player(world);
    Vec3 here = ship->pose.position;
    float lead_share = autopilot->profile->lead *
                       (knockout_affects(world, ship, KNOCKOUT_TARGET) ? LEAD_BY_EYE : 1);
    Vec3 lead = projectile_lead_point(here, ship_shot_speed(ship), seen.position,
                                      vec_scale(seen.velocity, lead_share));
    Vec3 aim = vec_normalize(vec_add(vec_direction(here, lead), autopilot->aim.error));
    float radius = hull_is_large(enemy->hull) ? minf(enemy->hull->mesh.radius / 4, 40)
                                              : projectile_hit_radius(enemy->hull);
    float range = vec_distance(here, lead) - radius;
    float off_nose = vec_angle(ship->pose.basis.forward, aim);
    float opening = vec_dot(seen.velocity, aim);

    // Keep some speed against a fighter, and keep well back from anything with turrets.
    float trail = enemy->hull->part_count > 0 || enemy->hull->kind == HULL_TURRET ? TURRET_RANGE
                                                                                  : TRAIL_RANGE;
    float least = enemy->speed > ship->hull->speed / 3 && !hull_is_large(enemy->hull)
                      ? ship->hull->speed * autopilot->profile->min_throttle
                      : 0;
    SteeringGoal steer = {.direction = aim,
                          .direction_rate = steering_direction_rate(ship, lead, seen.velocity),
                          .speed = maxf(opening + closing_speed(ship, range - trail), least),
                          .ignored =
                              range > TRAIL_RANGE * (least == 0 ? 0.7f : 1) ? enemy->id : NO_SHIP};
    steer.burner = off_nose < 15 * DEGREES && steer.speed > ship->hull->burner_speed &&
                   (range > BURNER_RANGE || opening > ship->hull->speed / 2);
    Controls controls = steering_fly(world, ship, steer);
    controls.missiles = wants_missile(autopilot, world, enemy, range);
    float half_width = maths_atan2(radius, range + radius);
    if (controls.missiles && ship->hull->rack.kind == MISSILE_ROCKET) {
        controls.fire = off_nose < half_width;
    } else if (controls.missiles) {
        bool is_torpedo = ship->hull->rack.kind == MISSILE_TORPEDO;
        int pause = is_torpedo ? TORPEDO_TICKS : MISSILE_TICKS;
        const Ship *locked =
            world_present_ship(world, ship->seeker.locked ? ship->seeker.target : NO_SHIP);
        controls.fire = locked && (locked == enemy || !is_torpedo) &&
                        !objectives_forbid_attack(world, locked) && off_nose < SEEKER_GATE / 2;
        autopilot->next_missile_tick = controls.fire ? world->tick + pause : 0;
    } else {
        controls.fire = range < ship->hull->guns.range * 0.9f &&
                        off_nose < half_width + autopilot->profile->aim_error;
    }
    return controls;
}

static Controls fly_at_enemy(Autopilot *autopilot, const World *world, TargetObservation seen,
                             const Ship *enemy) {
    const Ship *ship = world_player(world);
    Vec3 spot = pose_to_world(enemy->pose, gunnery_aim_point(enemy, ship->pose.position));
    bool in_sight = !obstacles_block_sight(world, ship, enemy, spot);
    bool in_range = vec_distance(spot, ship->pose.position) < ship->hull->guns.range * 0.8f;
    SteeringGoal course = travel(autopilot, world, (ShipOrPoint){enemy->id, spot});
    if (in_sight && (in_range || course.direct) && seen.ship == enemy->id) {
        return attack(autopilot, world, seen, enemy);
    }
    course.ignored = NO_SHIP;
    return steering_fly(world, ship, course);
}

static Controls scan(Autopilot *autopilot, const World *world, const Objective *objective) {
    const Ship *ship = world_player(world);
    const Ship *subject = world_present_ship(world, objective->marker.ship);
    SteeringGoal steer = travel(autopilot, world, objective->marker);
    if (subject &&
        (steer.direct || scan_state(world, subject, objective->range * 0.9f) != SCAN_TOO_FAR)) {
        Vec3 point = ship_aim_point(subject, ship->pose.position);
        float gap = ship_distance(subject, ship->pose.position) - objective->range * 0.6f;
        steer.direction =
            vec_normalize(vec_add(vec_direction(ship->pose.position, point), autopilot->aim.error));
        steer.direction_rate = steering_direction_rate(ship, point, subject->velocity);
        steer.speed = vec_dot(subject->velocity, steer.direction) + closing_speed(ship, gap);
        steer.burner |=
            steer.speed > ship->hull->burner_speed && subject->speed > ship->hull->speed / 2;
    }
    return steering_fly(world, ship, steer);
}

// The fighter most able to follow an escape in this direction, or NULL if all can be outrun. A
// close fighter that needs little turning is the hardest.
static const Ship *hardest_to_outrun(const World *world, Vec3 way) {
    const Ship *ship = world_player(world);
    const Ship *hardest = NULL;
    float least = HEAD_START;
    EACH_SHIP(other, world) {
        if (other->side != SIDE_HOSTILE || other->hull->burner_speed < ship_top_speed(ship) ||
            other->ai.enemy != ship->id || !autopilot_can_find(world, other)) {
            continue;
        }
        float turning = vec_angle(other->pose.basis.forward, way) / other->hull->turn_rate.x;
        float start =
            vec_distance(ship->pose.position, other->pose.position) *
                (vec_dot(vec_sub(ship->pose.position, other->pose.position), way) > 0 ? 1 : -1) +
            turning * ship->hull->burner_speed * 0.7f;
        if (start < least) {
            least = start;
            hardest = other;
        }
    }
    return hardest;
}

// Runs on the burner once it has the fuel and a head start. Until then it turns toward its pursuers
// to make them overshoot.
static Controls escape(Autopilot *autopilot, const World *world) {
    const Ship *ship = world_player(world);
    Vec3 way = objectives_escape_direction(world);
    const Ship *pursuer = hardest_to_outrun(world, way);
    bool patient = autopilot->profile->is_expert;
    bool running =
        ship->burning ||
        (world->seat.drive.blocker == NO_SHIP && world->seat.drive.state == DRIVE_SPINNING) ||
        (ship->fuel > (patient ? 0.8f : 0.3f) && !(pursuer && patient));
    if (!running && pursuer) {
        return steering_fly(
            world, ship,
            steering_run(world, ship, vec_direction(ship->pose.position, pursuer->pose.position)));
    }
    SteeringGoal steer = steering_course(
        world, ship, &autopilot->route,
        (ShipOrPoint){.point = vec_add_scaled(ship->pose.position, way, ESCAPE_DISTANCE)});
    if (steer.direct || steer.metres == 0) {
        steer = steering_run(world, ship, way);
    }
    steer.burner = running && world->seat.target != NO_SHIP &&
                   vec_angle(steer.direction, ship->pose.basis.forward) < 45 * DEGREES;
    return steering_fly(world, ship, steer);
}

static Controls pull_away(const World *world, const Ship *ship_to_avoid) {
    const Ship *ship = world_player(world);
    Vec3 away = vec_sub(ship->pose.position, ship_to_avoid->pose.position);
    SteeringGoal steer =
        steering_run(world, ship, steering_weave(world, ship, vec_normalize(away), JINK_ANGLE));
    steer.burner = vec_length(away) < ship->hull->guns.range;
    steer.speed = vec_length(away) < SEEKER_RANGE ? INFINITY : 0;
    return steering_fly(world, ship, steer);
}

static Controls fly_objective(Autopilot *autopilot, const World *world,
                              const Objective *objective) {
    const Ship *ship = world_player(world);
    const Ship *marked = world_present_ship(world, objective->marker.ship);
    if (objective->goal == GOAL_JUMP) {
        return escape(autopilot, world);
    }
    if (objective->goal == GOAL_SCAN) {
        return scan(autopilot, world, objective);
    }
    if (objective->goal == GOAL_GUARD && marked && marked != ship) {
        float radius = marked->hull->mesh.radius;
        return formation_follow(world, ship, &autopilot->route, marked,
                                vec3(-radius - 40, radius, -radius - 260));
    }
    if (objective->goal == GOAL_DOCK && marked && marked->speed > MOVING_HOST_SPEED) {
        Vec3 surface = ship_nearest_point(marked, ship->pose.position);
        Vec3 beside = vec_add_scaled(surface, vec_direction(surface, ship->pose.position),
                                     objective->range * 0.6f);
        return formation_follow(world, ship, &autopilot->route, marked,
                                pose_to_local(marked->pose, beside));
    }
    SteeringGoal steer = travel(autopilot, world, objective->marker);
    // Stop at the objective's range from a ship, which lets the autopilot shadow it.
    if ((objective->goal == GOAL_REACH || objective->goal == GOAL_DOCK) && marked &&
        ship_is_vessel(marked)) {
        float gap = ship_distance(marked, ship->pose.position) - objective->range * 0.85f;
        steer.speed = minf(steer.speed,
                           vec_dot(marked->velocity, steer.direction) + closing_speed(ship, gap));
        steer.burner &= steer.speed > ship->hull->burner_speed;
    }
    return steering_fly(world, ship, steer);
}

// Starts when the HUD says to break, and lasts until the warning ends.
static bool must_dodge(Autopilot *autopilot, const World *world) {
    const Missile *missile = missiles_inbound(world, world_player(world));
    bool due = missile &&
               (autopilot->warning_ticks > 0 ||
                missiles_seconds_to_impact(missile, world_player(world)) < MISSILES_BREAK_SECONDS);
    autopilot->warning_ticks = due ? autopilot->warning_ticks + 1 : 0;
    return autopilot->warning_ticks >
           autopilot->profile->reaction_ticks * (autopilot->profile->is_expert ? 1 : 3);
}

Controls autopilot_controls(Autopilot *autopilot, const World *world, AutopilotIntent intent) {
    const AutopilotSkillProfile *profile = autopilot->profile;
    TargetObservation seen = observe_target(autopilot, world);
    aim_error_update(&autopilot->aim, &autopilot->random, world->tick, profile->aim_error);

    Controls controls = {0};
    if (must_dodge(autopilot, world)) {
        controls =
            steering_fly(world, world_player(world), steering_break(world, world_player(world)));
    } else if (intent.ship_to_avoid) {
        controls = pull_away(world, intent.ship_to_avoid);
    } else if (intent.enemy) {
        controls = fly_at_enemy(autopilot, world, seen, intent.enemy);
    } else if (intent.objective) {
        controls = fly_objective(autopilot, world, intent.objective);
    }
    ObjectiveGoal goal = intent.objective ? intent.objective->goal : GOAL_WAIT;
    bool in_place = goal == GOAL_WARP ? world->seat.drive.ring == intent.objective->marker.ship
                                      : goal == GOAL_JUMP && world->seat.drive.ring == NO_SHIP;
    autopilot->clear_ticks = in_place && world->seat.drive.blocker == NO_SHIP &&
                                     world->seat.drive.state != DRIVE_OUTSIDE_RING
                                 ? autopilot->clear_ticks + 1
                                 : 0;
    controls.drive = autopilot->clear_ticks > profile->reaction_ticks;
    return controls;
}

#include "sim/autopilot.h"

#include "base/text.h"
#include "sim/drive.h"
#include "sim/formation.h"
#include "sim/guns.h"
#include "sim/objectives.h"
#include "sim/steering.h"

typedef struct Temperament {
    int reaction_ticks;
    float aim_error; // radians, at its widest
    bool flies, shoots;
} Temperament;

const char *const AUTOPILOT_NAMES[] = {"ace", "rookie", "pacifist", "idle", NULL};
static const Temperament TEMPERAMENTS[] = {
    {9, 1.0f * DEGREES, true, true},
    {24, 3.5f * DEGREES, true, true},
    {9, 1.0f * DEGREES, true, false},
    {0, 0, false, false},
};

static const float GUARD_RANGE =
    2500; // hostiles this near to whatever is being kept safe are fought
static const float TRAIL_RANGE = 220;   // how far behind a target to sit
static const float BURNER_RANGE = 1300; // worth using the burner to close
static const float BURNER_RESERVE = 0.5f;
enum { AIM_DRIFT_TICKS = 24, PRESS_TICKS = 15 };

bool autopilot_start(Autopilot *autopilot, const char *name, uint64_t seed) {
    int index = text_find(name, AUTOPILOT_NAMES);
    if (index < 0) {
        return false;
    }
    *autopilot = (Autopilot){.temperament = &TEMPERAMENTS[index],
                             .random = random_stream(seed, "autopilot")};
    return true;
}

// Where the pilot believes the target is: where it was a moment ago, carried on in a straight line.
static Glimpse perceive_target(Autopilot *autopilot, const World *world) {
    const Ship *target = world_present(world, world->target);
    autopilot->glimpses[world->tick % AUTOPILOT_MEMORY] =
        target ? (Glimpse){target->id, target->pose.position, target->velocity} : (Glimpse){0};

    int delay = autopilot->temperament->reaction_ticks;
    Glimpse seen = autopilot->glimpses[(world->tick + AUTOPILOT_MEMORY - delay) % AUTOPILOT_MEMORY];
    seen.position = vec_along(seen.position, seen.velocity, delay * TICK_SECONDS);
    return seen;
}

static void drift_aim(Autopilot *autopilot, int tick) {
    if (tick % AIM_DRIFT_TICKS == 0) {
        autopilot->next_aim_error =
            random_vector(&autopilot->random, 0, autopilot->temperament->aim_error);
    }
    autopilot->aim_error =
        vec_lerp(autopilot->aim_error, autopilot->next_aim_error, 2.0f / AIM_DRIFT_TICKS);
}

// The earliest deadline comes first.
static int urgency(const Objective *objective) {
    bool racing = objective->deadline_tick > 0 && objective->goal != GOAL_WAIT;
    return racing ? INT32_MAX - objective->deadline_tick : objective_rank(objective);
}

static const Objective *most_urgent(const World *world) {
    const Objective *best = NULL;
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        bool too_soon = objective->goal == GOAL_JUMP && !objectives_allow_jump(world);
        if (!too_soon && (!best || urgency(objective) > urgency(best))) {
            best = objective;
        }
    }
    return best;
}

static bool is_threat(const Ship *ship, Vec3 point, float range) {
    return ship->side == SIDE_HOSTILE && ship->dying_ticks == 0 &&
           vec_distance(ship->pose.position, point) < range;
}

static const Ship *nearest_hostile(const World *world, Vec3 point, float range) {
    const Ship *nearest = NULL;
    EACH_SHIP(ship, world) {
        if (is_threat(ship, point, range)) {
            range = vec_distance(ship->pose.position, point);
            nearest = ship;
        }
    }
    return nearest;
}

// Who should be fought now, or NULL if it is time to travel.
static const Ship *choose_quarry(const World *world, const Objective *objective) {
    Goal goal = objective ? objective->goal : GOAL_WAIT;
    if (goal == GOAL_DESTROY) {
        return world_present(world, objective->marker.ship);
    }
    if (goal != GOAL_GUARD && goal != GOAL_WAIT) {
        return NULL;
    }
    Vec3 post = goal == GOAL_GUARD ? world_locate(world, objective->marker)
                                   : world_player(world)->pose.position;
    const Ship *target = world_present(world, world->target);
    if (target && is_threat(target, post, GUARD_RANGE)) {
        return target;
    }
    return nearest_hostile(world, post, GUARD_RANGE);
}

static Controls attack(const Autopilot *autopilot, const World *world, Glimpse seen,
                       const Ship *quarry) {
    const Ship *ship = world_player(world);
    Vec3 lead = guns_lead(ship->pose.position, seen.position, seen.velocity);
    Vec3 aim = vec_unit(vec_add(vec_direction(ship->pose.position, lead), autopilot->aim_error));
    float distance = vec_distance(ship->pose.position, lead);
    float range = distance - quarry->hull->mesh.radius;
    float off_nose = vec_angle(ship->pose.basis.forward, aim);

    Vec3 direction = steering_clear(world, ship, aim, range > TRAIL_RANGE ? quarry->id : NO_SHIP);
    Controls controls = steering_toward(ship, direction, steering_swing(ship, lead, seen.velocity));
    float speed = vec_dot(seen.velocity, aim) + (range - TRAIL_RANGE) * 0.6f;
    controls.throttle = clampf(speed / ship->hull->speed, quarry->speed > 0 ? 0.4f : 0, 1);
    controls.burner = off_nose < 15 * DEGREES && speed > ship->hull->burner_speed &&
                      (range > BURNER_RANGE || vec_dot(seen.velocity, aim) > ship->hull->speed / 2);
    float size = maths_atan2(guns_target_radius(quarry->hull), distance);
    controls.fire = range < ship->hull->guns.range * 0.9f &&
                    off_nose < size + autopilot->temperament->aim_error;
    return controls;
}

static Controls head_for(const World *world, Vec3 direction) {
    const Ship *ship = world_player(world);
    direction = steering_clear(world, ship, direction, NO_SHIP);
    Controls controls = steering_toward(ship, direction, vec3(0, 0, 0));
    controls.throttle = 1;
    return controls;
}

static Controls travel(const World *world, Place place) {
    const Ship *ship = world_player(world);
    Course course = steering_course(world, ship, place);
    Controls controls = steering_arrive(world, ship, course);
    controls.burner = course.metres > BURNER_RANGE &&
                      vec_angle(course.direction, ship->pose.basis.forward) < 10 * DEGREES &&
                      ship->fuel > (ship->burning ? BURNER_RESERVE : 0.99f);
    return controls;
}

static Controls escape(const Autopilot *autopilot, const World *world) {
    const Ship *ship = world_player(world);
    Vec3 way = drive_way_clear(world);
    Controls controls = head_for(world, way);
    controls.burner = vec_angle(way, ship->pose.basis.forward) < 45 * DEGREES &&
                      nearest_hostile(world, ship->pose.position, BURNER_RANGE) &&
                      (ship->burning || ship->fuel > 0.8f);
    controls.drive = autopilot->clear_ticks > autopilot->temperament->reaction_ticks;
    return controls;
}

static Controls pursue(const World *world, const Objective *objective) {
    const Ship *ship = world_player(world);
    if (!objective || !objective->has_marker) {
        return (Controls){0};
    }
    const Ship *charge = world_present(world, objective->marker.ship);
    if (objective->goal == GOAL_GUARD && charge && charge != ship) {
        float radius = charge->hull->mesh.radius;
        return formation_follow(world, ship, charge, vec3(-radius - 40, radius, -radius - 260));
    }
    return travel(world, objective->marker);
}

// Presses one key at a time, as a person would, to bring the cockpit round to the job in hand.
static Command next_press(Autopilot *autopilot, const World *world, const Objective *objective,
                          const Ship *quarry) {
    Command command = COMMAND_NONE;
    if (quarry && quarry->id != world->target) {
        command = quarry->side == SIDE_HOSTILE ? COMMAND_TARGET_NEXT : COMMAND_TARGET_AHEAD;
        if (quarry == nearest_hostile(world, world_player(world)->pose.position, INFINITY)) {
            command = COMMAND_TARGET_NEAREST;
        }
    } else if (objective && objective != objectives_chosen(world)) {
        command = COMMAND_NEXT_OBJECTIVE;
    }
    if (command == COMMAND_NONE || world->tick < autopilot->next_press_tick) {
        return COMMAND_NONE;
    }
    autopilot->next_press_tick = world->tick + PRESS_TICKS;
    return command;
}

Controls autopilot_fly(Autopilot *autopilot, const World *world) {
    Controls controls = {0};
    if (!autopilot->temperament->flies) {
        return controls;
    }
    Glimpse seen = perceive_target(autopilot, world);
    drift_aim(autopilot, world->tick);
    const Objective *objective = most_urgent(world);
    const Ship *quarry = choose_quarry(world, objective);
    bool leaving = objective && objective->goal == GOAL_JUMP;
    autopilot->clear_ticks =
        leaving && world->drive.blocker == NO_SHIP ? autopilot->clear_ticks + 1 : 0;

    if (leaving) {
        controls = escape(autopilot, world);
    } else if (quarry && seen.ship == quarry->id) {
        controls = attack(autopilot, world, seen, quarry);
    } else if (quarry) {
        Vec3 seat = world_player(world)->pose.position;
        controls = head_for(world, vec_direction(seat, quarry->pose.position));
    } else {
        controls = pursue(world, objective);
    }
    controls.fire &= autopilot->temperament->shoots;
    controls.command = next_press(autopilot, world, objective, quarry);
    return controls;
}

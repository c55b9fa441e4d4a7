#include "picket/ai/collision_avoidance.h"

#include "picket/sim/flight_model.h"
#include "picket/sim/obstacles.h"

static const float LOOK_AHEAD_SECONDS = 2;
static const float PREDICTION_SECONDS = 0.5f; // of another ship's turn
static const float PASSING_GAP = 22;          // metres to leave between two hulls
static const float PLAYER_GAP = 40;           // larger, because the player is unpredictable
static const float SWERVE_WEIGHT = 3; // of a certain collision; the wanted direction has weight 1
static const float MAX_SPHERE_RADIUS = 120;

static const float WALL_MARGIN = 10; // metres beyond the ship's safe width
static const float STANDSTILL_SECONDS = 3;

// The velocity a moment from now, allowing for the ship's current turn.
static Vec3 velocity_soon(const Ship *ship) {
    Vec3 direction_rate = basis_to_world(ship->pose.basis, vec3(ship->spin.y, ship->spin.x, 0));
    return vec_add_scaled(ship->velocity, direction_rate, ship->speed * PREDICTION_SECONDS);
}

static float room_between(const Ship *ship, const Ship *other) {
    return ship->hull->mesh.radius + other->hull->mesh.radius +
           (other->pilot == PILOT_PLAYER ? PLAYER_GAP : PASSING_GAP);
}

// Two ships that fly side by side to one place converge too slowly for swerve_from to part them.
static Vec3 keep_apart_from(const Ship *ship, const Ship *other) {
    Vec3 offset = vec_sub(ship->pose.position, other->pose.position);
    return vec_scale(vec_normalize(offset),
                     SWERVE_WEIGHT * ramp(vec_length(offset), room_between(ship, other), 0));
}

// A push away from where `other` will be at its nearest; zero if they will pass clear.
static Vec3 swerve_from(const Ship *ship, const Ship *other, float metres_left) {
    Vec3 offset = vec_sub(other->pose.position, ship->pose.position);
    Vec3 closing = vec_sub(ship->velocity, velocity_soon(other));
    float room = room_between(ship, other);
    float horizon = LOOK_AHEAD_SECONDS * (hull_is_large(other->hull) ? 1.5f : 1);
    float seconds = vec_dot(offset, closing) / maxf(vec_dot(closing, closing), 1);
    if (seconds <= 0) {
        return vec3(0, 0, 0);
    }
    float until_stopped = metres_left / maxf(vec_length(closing), 1);
    Vec3 miss = vec_add_scaled(offset, closing, -minf(seconds, minf(horizon, until_stopped)));
    float distance = vec_length(miss);
    if (distance > room) {
        return vec3(0, 0, 0);
    }
    Vec3 aside = vec_reject(vec_scale(miss, -1), vec_normalize(closing));
    if (vec_length(aside) < 1) {
        // Head on: each ship turns to its own right, so they pass.
        aside = ship->pose.basis.right;
    }
    return vec_scale(vec_normalize(aside),
                     SWERVE_WEIGHT * (1 - distance / room) * ramp(seconds, 2 * horizon, 0));
}

// A push out of the path of a moving large hull, and away from a tug's own load.
static Vec3 make_way_for(const Ship *ship, const Ship *other) {
    // A load follows its tug, so fleeing from its velocity would only speed both up.
    bool own_load = other->id == ship->line.load;
    float closing = own_load ? 0 : vec_length(other->velocity);
    float room = ship->hull->mesh.radius + PASSING_GAP + closing * LOOK_AHEAD_SECONDS;
    Vec3 here = pose_to_local(other->pose, ship->pose.position);
    NearestPoint surface = mesh_nearest_point(&other->hull->mesh, here, room);
    Vec3 out = basis_to_world(other->pose.basis, vec_direction(surface.point, here));
    bool coming = surface.distance < room && (vec_dot(out, other->velocity) > 1 || own_load);
    return vec_scale(out, coming ? SWERVE_WEIGHT * (1 - surface.distance / room) : 0);
}

static float safe_width(const Ship *ship) {
    return ship_clearance_radius(ship) * 0.6f + 8;
}

SweptSphere avoidance_swept_sphere(const Ship *ship) {
    if (hull_is_large(ship->hull) || ship->hull->mesh.radius >= MAX_SPHERE_RADIUS || ship->in_tow) {
        return (SweptSphere){.radius = INFINITY};
    }
    return (SweptSphere){ship->pose.position, vec_scale(velocity_soon(ship), LOOK_AHEAD_SECONDS),
                         ship->hull->mesh.radius + PLAYER_GAP};
}

// An autopilot decides between ticks, when the broadphase is out of date, so it tests every ship.
static void find_candidates(BroadphaseCandidates *candidates, const World *world,
                            const Ship *ship) {
    if (ship->pilot != PILOT_PLAYER) {
        broadphase_query(candidates, &world->avoidance_broadphase,
                         (SweptSphere){ship->pose.position,
                                       vec_scale(ship->velocity, LOOK_AHEAD_SECONDS),
                                       ship->hull->mesh.radius});
        return;
    }
    for (candidates->count = 0; candidates->count < world->ship_slots; candidates->count++) {
        candidates->slots[candidates->count] = (uint16_t)candidates->count;
    }
}

Vec3 avoidance_swerve(const World *world, const Ship *ship, ShipId ignored, float parking_in) {
    float room = safe_width(ship) + WALL_MARGIN;
    NearestPoint wall = obstacles_nearest(world, ship, ship->pose.position, room);
    Vec3 push = vec_scale(vec_direction(wall.point, ship->pose.position),
                          2 * ramp(wall.distance, room, room - WALL_MARGIN));
    BroadphaseCandidates candidates;
    find_candidates(&candidates, world, ship);
    for (int i = 0; i < candidates.count; i++) {
        const Ship *other = &world->ships[candidates.slots[i]];
        if (other->status != STATUS_PRESENT) {
            continue;
        }
        // A bulky ship's route takes it round the others, but the player is unpredictable.
        bool must_yield = other->pilot == PILOT_PLAYER || !ship_is_bulky(ship);
        // The route already avoids a parked hull, and may end closer to it than a swerve would
        // allow.
        bool is_by_spot = parking_in < INFINITY && world_is_parked(world, other);
        if (!must_yield || other == ship || other->host == ship->id ||
            ship_is_attached_to(other, ship->id) || (is_by_spot && hull_is_large(other->hull))) {
            continue;
        }
        if (parking_in < INFINITY && !is_by_spot && ship_is_vessel(other) &&
            !hull_is_large(other->hull)) {
            push = vec_add(push, keep_apart_from(ship, other));
        }
        if (other->hull->mesh.radius < MAX_SPHERE_RADIUS && other->id != ship->line.load) {
            push =
                other->id == ignored
                    ? push
                    : vec_add(push, swerve_from(ship, other, is_by_spot ? parking_in : INFINITY));
        } else if ((other->speed != 0 || other->in_tow) && !hull_is_large(ship->hull)) {
            push = vec_add(push, make_way_for(ship, other));
        }
    }
    return push;
}

typedef struct StoppingMargin {
    float width;
    float standstill; // seconds after stopping in which no moving hull would hit the ship
} StoppingMargin;

// Whether the ship could fly these controls for a moment, then release them and stop clear.
static bool can_stop_after(const World *world, const Ship *ship, Controls controls,
                           StoppingMargin margin) {
    float speed = flight_speed_after(ship, controls, FLIGHT_REACTION_SECONDS);
    float drifting = FLIGHT_REACTION_SECONDS + FLIGHT_DRIFT_LAG;
    float braking = speed / (ship->hull->acceleration * FLIGHT_BRAKING_SHARE);
    float stopped = drifting + braking;
    float farthest = vec_length(ship->velocity) * FLIGHT_DRIFT_LAG +
                     speed * (FLIGHT_REACTION_SECONDS + braking / 2);
    if (obstacles_are_far(world, ship, farthest + margin.width, stopped + margin.standstill)) {
        return true;
    }

    Vec3 nose = flight_nose_after(ship, controls, FLIGHT_REACTION_SECONDS);
    Vec3 here = ship->pose.position;
    Vec3 settled = vec_add_scaled(vec_add_scaled(here, ship->velocity, FLIGHT_DRIFT_LAG), nose,
                                  speed * FLIGHT_REACTION_SECONDS);
    Vec3 end = vec_add_scaled(settled, nose, speed * braking / 2);
    return obstacles_path_is_clear(world, ship,
                                   (PathSegment){here, settled, margin.width, 0, drifting}) &&
           obstacles_path_is_clear(world, ship,
                                   (PathSegment){settled, end, margin.width, drifting, stopped}) &&
           obstacles_path_is_clear(
               world, ship,
               (PathSegment){end, end, margin.width, stopped, stopped + margin.standstill});
}

// The last resort at speed: any hard turn that stops clear.
static Controls dodge(const World *world, const Ship *ship, StoppingMargin margin) {
    static const Controls DODGES[] = {{.pitch = 1}, {.pitch = -1}, {.yaw = 1}, {.yaw = -1}};
    for (int i = 0; i < COUNT_OF(DODGES); i++) {
        if (can_stop_after(world, ship, DODGES[i], margin)) {
            return DODGES[i];
        }
    }
    return (Controls){0};
}

static bool faces_away_from_wall(const World *world, const Ship *ship) {
    float within = 4 * safe_width(ship);
    NearestPoint wall = obstacles_nearest(world, ship, ship->pose.position, within);
    return wall.distance < within &&
           vec_dot(vec_direction(wall.point, ship->pose.position), ship->pose.basis.forward) > 0.3f;
}

Controls avoidance_limit_controls(const World *world, const Ship *ship, Controls controls) {
    if (world->obstacle_count == 0) {
        return controls;
    }
    // A ship that is already too close may still fly along the hull, or away from it.
    float width = obstacles_clearance_at(world, ship, ship->pose.position, safe_width(ship), 0.98f);
    Controls coasting = controls;
    coasting.burner = false;
    coasting.throttle = minf(controls.throttle, ship->speed / maxf(ship_top_speed(ship), 1));
    Controls braking = coasting;
    braking.throttle = 0;
    const Controls straight = {.roll = controls.roll};
    const Controls choices[] = {controls, coasting, braking, straight};
    // If no choice leaves the preferred margin, try smaller margins.
    const StoppingMargin margins[] = {{width, STANDSTILL_SECONDS}, {width, 0}, {width * 0.75f, 0}};
    for (int i = 0; i < COUNT_OF(margins) * COUNT_OF(choices); i++) {
        Controls choice = choices[i % COUNT_OF(choices)];
        if (can_stop_after(world, ship, choice, margins[i / COUNT_OF(choices)])) {
            return choice;
        }
    }
    // A slow ship turns on the spot, and leaves once it faces away from the wall.
    if (ship->speed > ship->hull->speed / 3) {
        return dodge(world, ship, margins[COUNT_OF(margins) - 1]);
    }
    braking.throttle = faces_away_from_wall(world, ship);
    return braking;
}

#include "picket/sim/obstacles.h"

#include "picket/sim/collision.h"
#include "picket/sim/flight_model.h"
#include "picket/sim/free_space.h"

static const float ROUNDING_MARGIN = 2; // metres, so that rounding never hides a contact
static const float MIN_GAP = 12;        // between a bulky ship's route and an obstacle
static const float PREFERRED_GAP = 24;
static const float STOPPING_GAP = 6;
static const float DISTANCE_TOLERANCE = 0.02f; // metres allowed for rounding
static const float MIN_GAIN = 3;
static const float SQUEEZE_SHARE = 0.38f; // of its radius, that a bulky ship gives up in a passage
static const float TURNING_ROOM = 0.8f;   // of the radius, to turn beside a structure
static const float STRUCTURE_SCALE = 8;   // times the ship's radius
static const float SLOW_SHARE = 0.9f;     // of the bulky ship's cruising speed
static const float TRAFFIC_RANGE = 1500;  // beyond this gap, a moving ship will be gone in time

typedef struct Obstacle {
    const Ship *ship;      // NULL for none
    bool is_capsule;       // its bounding sphere, swept to its stopping point; or else its mesh
    float allowed_overlap; // metres added to its distance
} Obstacle;

// A quick test against the hull's bounding sphere, before the exact test against its mesh.
static bool is_beyond(const Ship *obstacle, Vec3 point, float distance) {
    Vec3 offset = vec_sub(point, obstacle->pose.position);
    float reach = obstacle->hull->mesh.radius + distance + ROUNDING_MARGIN;
    return vec_dot(offset, offset) > reach * reach;
}

static bool is_passed_by(const Ship *obstacle, Vec3 from, Vec3 to, float distance) {
    return is_beyond(obstacle, vec_nearest_on_segment(from, to, obstacle->pose.position), distance);
}

bool obstacles_block_sight(const World *world, const Ship *ship, const Ship *other, Vec3 point) {
    for (int i = 0; i < world->obstacle_count; i++) {
        const Ship *obstacle = world_present_ship(world, world->obstacles[i]);
        if (obstacle && obstacle != ship && obstacle != other &&
            !is_passed_by(obstacle, ship->pose.position, point, 0) &&
            raycast_mesh(&obstacle->hull->mesh, pose_to_local(obstacle->pose, ship->pose.position),
                         pose_to_local(obstacle->pose, point)) != RAYCAST_MISS) {
            return true;
        }
    }
    return false;
}

bool obstacles_is_structure(const Ship *ship, const Ship *other) {
    return other->hull->kind == HULL_SCENERY ||
           (!ship_can_move(other) &&
            ship_clearance_radius(other) > STRUCTURE_SCALE * ship_clearance_radius(ship));
}

float obstacles_allowed_overlap(const Ship *ship, const Ship *other) {
    return ship->ai.trip.is_squeezing && obstacles_is_structure(ship, other)
               ? SQUEEZE_SHARE * ship_clearance_radius(ship)
               : 0;
}

static float gap_between(const Ship *ship, const Ship *other) {
    return vec_distance(ship->pose.position, other->pose.position) - ship_clearance_radius(ship) -
           ship_clearance_radius(other);
}

static bool is_slow_for(const Ship *ship, const Ship *other) {
    return vec_length(other->velocity) < SLOW_SHARE * flight_cruising_speed(ship);
}

static bool is_craft_in_way(const World *world, const Ship *ship, const Ship *craft) {
    if (craft->hull->speed == 0 || ship_is_towed(craft)) {
        return true;
    }
    if (craft->ai.enemy != NO_SHIP || craft->ai.leader == ship->id) {
        return false; // a ship that is fighting or escorting gets out of the way by itself
    }
    // Use engine speed, since a craft that is being pushed has the pusher's velocity.
    if (craft->speed == 0 && !world_is_under_way(world, craft)) {
        return true;
    }
    float speed = flight_cruising_speed(ship);
    if (ship_top_speed(craft) <= speed) {
        return true;
    }
    if (craft->speed >= SLOW_SHARE * speed) {
        return false;
    }
    // A craft that is moving close alongside must not keep the ship from turning.
    Vec3 ahead = vec_scale(ship->pose.basis.forward, 2 * ship_clearance_radius(ship));
    return gap_between(ship, craft) > 0 ||
           (!ship->in_tow && collision_would_touch(ship, ahead, craft));
}

static Obstacle obstacle_for_bulky(const World *world, const Ship *ship, const Ship *other) {
    bool is_parked = world_is_parked(world, other);
    float gap = gap_between(ship, other);
    if (other->line.load == ship->id ||
        (!is_parked && gap > TRAFFIC_RANGE && !is_slow_for(ship, other))) {
        return (Obstacle){0};
    }
    if (!hull_is_large(other->hull)) {
        return (Obstacle){.ship = is_craft_in_way(world, ship, other) ? other : NULL,
                          .is_capsule = true};
    }
    if (other->ai.leader == ship->id && !is_slow_for(ship, other)) {
        return (Obstacle){0};
    }
    // A ship must come close to the ship that it is joining, so it uses that ship's mesh.
    const AiState *ai = &ship->ai;
    bool is_joining = other->id == ai->order.place.ship || other->id == ai->order.load;
    bool is_no_larger = ship_clearance_radius(other) <= ship_clearance_radius(ship);
    return (Obstacle){other, !is_joining && (is_no_larger || (!is_parked && gap > 0)),
                      obstacles_allowed_overlap(ship, other)};
}

static inline int count_for(const World *world, const Ship *ship) {
    return world->obstacle_count + (ship_is_bulky(ship) ? world->craft_count : 0);
}

static inline Obstacle obstacle_for(const World *world, const Ship *ship, int index) {
    const Ship *other = world_present_ship(world, world->obstacles[index]);
    if (!other || other == ship || other->host == ship->id ||
        ship_is_attached_to(other, ship->id) ||
        (other->hull->kind == HULL_RING && ship_ignores_rings_and_parts(ship))) {
        return (Obstacle){0};
    }
    return ship_is_bulky(ship) ? obstacle_for_bulky(world, ship, other) : (Obstacle){.ship = other};
}

static Vec3 stopping_point(const Ship *ship) {
    return vec_add(ship->pose.position, flight_stopping_offset(ship, ship->velocity));
}

static inline NearestPoint nearest_on(Obstacle obstacle, Vec3 point, float within) {
    const Ship *other = obstacle.ship;
    if (obstacle.is_capsule) {
        Vec3 centre = vec_nearest_on_segment(other->pose.position, stopping_point(other), point);
        return (NearestPoint){
            vec_add_scaled(centre, vec_direction(centre, point), ship_clearance_radius(other)),
            minf(within, vec_distance(centre, point) - ship_clearance_radius(other))};
    }
    if (is_beyond(other, point, within)) {
        return (NearestPoint){point, within};
    }
    NearestPoint local =
        mesh_nearest_point(&other->hull->mesh, pose_to_local(other->pose, point), within);
    return (NearestPoint){pose_to_world(other->pose, local.point),
                          minf(local.distance + obstacle.allowed_overlap, within)};
}

static inline bool is_clear_of(Obstacle obstacle, Vec3 from, Vec3 to, float width) {
    const Ship *other = obstacle.ship;
    if (!obstacle.is_capsule) {
        width -= obstacle.allowed_overlap;
        return is_passed_by(other, from, to, width) ||
               mesh_segment_is_clear(&other->hull->mesh, pose_to_local(other->pose, from),
                                     pose_to_local(other->pose, to), width);
    }
    Vec3 start = other->pose.position;
    Vec3 end = stopping_point(other);
    float room = width + ship_clearance_radius(other);
    float gap = vec_distance(vec_nearest_on_segment(from, to, start), start);
    return gap >= room && (gap - vec_distance(start, end) >= room ||
                           segment_distance(from, to, start, end) >= room);
}

NearestPoint obstacles_nearest(const World *world, const Ship *ship, Vec3 point, float within) {
    NearestPoint nearest = {point, within};
    for (int i = 0, count = count_for(world, ship); i < count; i++) {
        Obstacle obstacle = obstacle_for(world, ship, i);
        if (obstacle.ship && (obstacle.is_capsule || nearest.distance > 0)) {
            NearestPoint own = nearest_on(obstacle, point, nearest.distance);
            nearest = own.distance < nearest.distance ? own : nearest;
        }
    }
    return nearest;
}

bool obstacles_block_turn(const World *world, const Ship *ship, Vec3 point) {
    float radius = ship_clearance_radius(ship);
    for (int i = 0, count = count_for(world, ship); i < count; i++) {
        Obstacle obstacle = obstacle_for(world, ship, i);
        if (obstacle.ship && !obstacles_is_structure(ship, obstacle.ship) &&
            nearest_on(obstacle, point, radius).distance < radius) {
            return true;
        }
    }
    return false;
}

bool obstacles_in_narrow_passage(const World *world, const Ship *ship, Vec3 point) {
    for (int i = 0; i < world->obstacle_count; i++) {
        const Ship *other = obstacle_for(world, ship, i).ship;
        if (other && obstacles_is_structure(ship, other) &&
            space_is_narrow(other, point, TURNING_ROOM * ship_clearance_radius(ship))) {
            return true;
        }
    }
    return false;
}

float obstacles_min_clearance(const Ship *ship) {
    return ship_is_bulky(ship) ? ship_clearance_radius(ship) + MIN_GAP : 0;
}

float obstacles_clearance_at(const World *world, const Ship *ship, Vec3 point, float wanted,
                             float share) {
    float minimum = obstacles_min_clearance(ship);
    if (wanted <= minimum) {
        return minimum;
    }
    float within = wanted / share + ROUNDING_MARGIN;
    return clampf(share * obstacles_nearest(world, ship, point, within).distance, minimum, wanted);
}

bool obstacles_are_far(const World *world, const Ship *ship, float distance, float seconds) {
    Vec3 here = ship->pose.position;
    for (int i = 0; i < world->obstacle_count; i++) {
        const Ship *other = obstacle_for(world, ship, i).ship;
        if (!other) {
            continue;
        }
        float reach = distance + vec_length(other->velocity) * seconds + ROUNDING_MARGIN;
        if (!is_beyond(other, here, reach) &&
            !mesh_is_surely_far(&other->hull->mesh, pose_to_local(other->pose, here), reach)) {
            return false;
        }
    }
    return true;
}

// For a ship that is only `room` from the obstacle. The path must gain some distance, or it could
// graze the obstacle so closely that the ship would never be allowed to move.
static bool moves_away_from(const Ship *ship, Obstacle obstacle, PathSegment segment, float room) {
    float start = ship_clearance_radius(ship) / 2;
    bool is_from_ship = vec_equal(segment.from, ship->pose.position);
    if (is_from_ship && vec_distance(segment.from, segment.to) <= start) {
        return is_clear_of(obstacle, segment.from, segment.to, room - DISTANCE_TOLERANCE);
    }
    Vec3 away = vec_add_scaled(segment.from, vec_direction(segment.from, segment.to),
                               is_from_ship ? start : 0);
    return is_clear_of(obstacle, away, segment.to, minf(segment.width, room + MIN_GAIN)) &&
           is_clear_of(obstacle, segment.from, away, room - DISTANCE_TOLERANCE);
}

static inline bool blocks(const Ship *ship, Obstacle obstacle, PathSegment segment) {
    if (!obstacle.ship ||
        is_clear_of(obstacle, vec_add_scaled(segment.from, obstacle.ship->velocity, -segment.start),
                    vec_add_scaled(segment.to, obstacle.ship->velocity, -segment.end),
                    segment.width)) {
        return false;
    }
    if (!ship_is_bulky(ship)) {
        return true;
    }
    float room = nearest_on(obstacle, ship->pose.position, segment.width).distance;
    return room == segment.width || !moves_away_from(ship, obstacle, segment, room);
}

const Ship *obstacles_first_on_path(const World *world, const Ship *ship, PathSegment segment) {
    const Ship *first = NULL;
    float best_distance = INFINITY;
    for (int i = 0, count = count_for(world, ship); i < count; i++) {
        Obstacle obstacle = obstacle_for(world, ship, i);
        if (blocks(ship, obstacle, segment) &&
            vec_distance(obstacle.ship->pose.position, segment.from) < best_distance) {
            best_distance = vec_distance(obstacle.ship->pose.position, segment.from);
            first = obstacle.ship;
        }
    }
    return first;
}

bool obstacles_path_is_clear(const World *world, const Ship *ship, PathSegment segment) {
    for (int i = 0, count = count_for(world, ship); i < count; i++) {
        if (blocks(ship, obstacle_for(world, ship, i), segment)) {
            return false;
        }
    }
    return true;
}

bool obstacles_include_traffic(const World *world, const Ship *ship) {
    for (int i = 0, count = count_for(world, ship); i < count; i++) {
        const Ship *other = obstacle_for(world, ship, i).ship;
        if (other && !world_is_parked(world, other) && gap_between(ship, other) < TRAFFIC_RANGE) {
            return true;
        }
    }
    return false;
}

bool obstacles_allow_slide(const World *world, const Ship *ship, Vec3 travel) {
    for (int i = 0, count = count_for(world, ship); i < count; i++) {
        const Ship *other = obstacle_for(world, ship, i).ship;
        if (other && collision_would_touch(ship, travel, other)) {
            return false;
        }
    }
    return true;
}

float obstacles_preferred_clearance(const Ship *ship) {
    return ship_clearance_radius(ship) + PREFERRED_GAP;
}

bool obstacles_can_stop(const World *world, const Ship *ship, Vec3 velocity) {
    Vec3 travel =
        vec_add_scaled(flight_stopping_offset(ship, velocity), velocity, FLIGHT_REACTION_SECONDS);
    Vec3 here = ship->pose.position;
    return obstacles_path_is_clear(
        world, ship,
        (PathSegment){.from = here,
                      .to = vec_add(here, travel),
                      .width = ship_clearance_radius(ship) + STOPPING_GAP});
}

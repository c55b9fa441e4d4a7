#include "picket/ai/travel.h"

#include "picket/ai/route.h"
#include "picket/ai/traffic.h"
#include "picket/sim/obstacles.h"
#include "picket/sim/warp_rings.h"

// A large hull does not turn round for a spot that is within this share of its radius.
static const float ARRIVAL_SHARE = 0.06f;
// Within this share, it stays put if it has overshot or if a ship has stopped beside it.
static const float STAY_SHARE = 0.5f;
static const float MIN_TURN_ANGLE = 20 * DEGREES;
static const float MIN_STEP = 4;      // metres
static const float MIN_PROGRESS = 15; // metres in JAM_SECONDS, plus the time to turn round
static const float JAM_SECONDS = 30;
enum { JAM_TICKS = 20 * TICKS_PER_SECOND };

static bool is_parked_at_spot(const World *world, const Ship *ship, float tolerance) {
    Vec3 gap = vec_sub(ship->ai.trip.spot, ship->pose.position);
    float distance = vec_length(gap);
    if (distance < tolerance || !ship_is_bulky(ship) ||
        distance > tolerance + STAY_SHARE * ship_clearance_radius(ship)) {
        return distance < tolerance;
    }
    bool would_turn = !ship->in_tow && vec_angle(ship->pose.basis.forward, gap) > MIN_TURN_ANGLE;
    return ship->ai.trip.is_parked_at_spot ||
           (would_turn && distance < 2 * tolerance + ARRIVAL_SHARE * ship_clearance_radius(ship)) ||
           obstacles_block_turn(world, ship, ship->pose.position);
}

// The ship's spot, or a point short of it while traffic is passing through the spot.
static Vec3 clear_goal(const World *world, const Ship *ship) {
    Vec3 here = ship->pose.position;
    Vec3 goal = ship->ai.trip.spot;
    float width = obstacles_min_clearance(ship) + ROUTE_TOLERANCE;
    for (;;) {
        float overlap = width - obstacles_nearest(world, ship, goal, width).distance;
        if (overlap <= 0) {
            return goal;
        }
        float step = overlap + MIN_STEP;
        if (step + MIN_STEP >= vec_distance(goal, here)) {
            return here;
        }
        goal = vec_add_scaled(goal, vec_direction(goal, here), step);
    }
}

static SteeringGoal plan_for_craft(const World *world, Ship *ship) {
    Trip *trip = &ship->ai.trip;
    SteeringGoal steer =
        steering_course(world, ship, &ship->ai.route,
                        trip->is_displaced ? (ShipOrPoint){.point = trip->spot} : trip->place);
    trip->is_stopped = ship->ai.route.blocked;
    return steer;
}

// A route can be clear for a ship's centre but not for its bow. A ship that makes no progress
// counts as blocked for a while, so that nothing waits on it for ever.
static void watch_for_jam(const World *world, Ship *ship, bool is_waiting) {
    Trip *trip = &ship->ai.trip;
    float turning = ship->in_tow ? 0 : PI / minf(ship->hull->turn_rate.x, ship->hull->turn_rate.y);
    if (is_waiting || trip->progress_tick == 0 ||
        vec_distance(ship->pose.position, trip->progress_point) > MIN_PROGRESS) {
        trip->progress_tick = world->tick;
        trip->progress_point = ship->pose.position;
    } else if ((world->tick - trip->progress_tick) * TICK_SECONDS > JAM_SECONDS + turning) {
        trip->jammed_until = world->tick + JAM_TICKS;
        trip->progress_tick = 0;
        trip->is_squeezing = true;
        ship->ai.route = (Route){.count = 0};
    }
}

static SteeringGoal plan_for_bulky(const World *world, Ship *ship, float speed) {
    Trip *trip = &ship->ai.trip;
    Vec3 velocity = traffic_escape_velocity(world, ship);
    SteeringGoal steer = {.direction = vec_normalize(velocity), .metres = INFINITY};
    trip->is_getting_clear = vec_length(velocity) > 0;
    if (trip->is_getting_clear) {
        ship->ai.route = (Route){.count = 0};
    } else {
        steer = steering_course_to(world, ship, &ship->ai.route, clear_goal(world, ship));
        velocity = vec_scale(steer.direction, speed);
    }
    // If no route has room to turn all the way, try for one that only has room to pass.
    if (ship->ai.route.is_partial && !trip->is_squeezing) {
        trip->is_squeezing = true;
        ship->ai.route = (Route){.count = 0};
    }
    trip->is_stopped = vec_length(velocity) == 0;
    bool gives_way = traffic_must_give_way(world, ship, velocity);
    watch_for_jam(world, ship, gives_way || trip->is_stopped);
    trip->velocity = gives_way ? vec3(0, 0, 0) : velocity;
    return gives_way ? (SteeringGoal){0} : steer;
}

SteeringGoal travel_plan(const World *world, Ship *ship, Destination destination) {
    Trip *trip = &ship->ai.trip;
    parking_update(world, ship, destination.place, destination.preferred_spot, destination.speed);
    trip->is_parked_at_spot = is_parked_at_spot(world, ship, destination.tolerance);
    if (trip->is_parked_at_spot || world->tick < trip->jammed_until) {
        trip->is_stopped = true;
        trip->velocity = vec3(0, 0, 0);
        return (SteeringGoal){0};
    }
    SteeringGoal steer = ship_is_bulky(ship) ? plan_for_bulky(world, ship, destination.speed)
                                             : plan_for_craft(world, ship);
    steer.is_parking = true;
    return steer;
}

bool travel_has_arrived(const Ship *ship) {
    const Trip *trip = &ship->ai.trip;
    return trip->is_parked_at_spot || trip->tick < trip->jammed_until ||
           (ship->ai.route.blocked && !ship->ai.route.may_open);
}

bool travel_try_ring(World *world, Ship *ship, ShipId ring_id, const Ship *traveller) {
    const Ship *ring = world_present_ship(world, ring_id);
    if (!ring || ring->hull->kind != HULL_RING) {
        return false;
    }
    const Trip *trip = &traveller->ai.trip;
    bool is_alongside = trip->place.ship == ring_id && trip->is_parked_at_spot &&
                        parking_is_place_occupied(world, traveller);
    bool has_reached = is_alongside ||
                       vec_distance(ring->pose.position, ship->pose.position) < WARP_RADIUS ||
                       vec_distance(ring->pose.position, traveller->pose.position) < WARP_RADIUS;
    if (has_reached) {
        warp_send_ship(world, ship, ring);
    }
    return has_reached;
}

// The pilot of a ship that has been ordered to tow.
#include "picket/ai/pilot.h"

#include "picket/ai/travel.h"
#include "picket/sim/flight_model.h"
#include "picket/sim/tow_lines.h"

static const float HOOKING_SLACK = 95;  // metres of slack in the line at the hooking position
static const float HOOKING_RANGE = 75;  // from the hooking position
static const float DELIVERY_RANGE = 40; // metres from the load's spot
static const float DELIVERY_GAP = 340;  // between a load and the ship that it is towed to
static const float TUG_SPACING = 3;     // between tugs on one load, in their own radii
static const float MAX_PULL_ANGLE = 60 * DEGREES; // from straight out, so the line clears the load
static const float LOOK_AHEAD = 60;               // metres beyond its station
static const float CLOSING_SECONDS = 1.5f;        // to close a gap

// Tugs on one load pull side by side. Returns this tug's distance to the right of their centre.
static float sideways_offset(const World *world, const Ship *tug) {
    int before = 0;
    int after = 0;
    EACH_SHIP(other, world) {
        if (other->ai.order.kind == ORDER_TOW && other->ai.order.load == tug->ai.order.load) {
            before += other < tug;
            after += other > tug;
        }
    }
    float spacing = minf(TUG_SPACING * tug->hull->mesh.radius + 30,
                         tow_line_length(tug) / maxi(1, before + after));
    return (before - after) * spacing / 2;
}

// The position from which to hook the load on this side.
static Vec3 hooking_station(const World *world, const Ship *tug, const Ship *load, Vec3 side) {
    // Bias toward the tug, so that it does not flip between two equally good points.
    Vec3 lean = vec_add_scaled(side, vec_direction(load->pose.position, tug->pose.position), 0.05f);
    Vec3 outside = vec_add_scaled(load->pose.position, lean, 2 * load->hull->mesh.radius);
    Vec3 hook = vec_add_scaled(ship_nearest_point(load, outside), basis_facing(side).right,
                               sideways_offset(world, tug));
    return vec_add_scaled(hook, side, tow_line_length(tug) - HOOKING_SLACK);
}

// The tug hooks the side that faces the destination, or the nearest side if that is unreachable.
static Controls fly_to_hook(World *world, Ship *tug, Ship *load) {
    AiState *ai = &tug->ai;
    Vec3 here = tug->pose.position;
    Vec3 station = hooking_station(world, tug, load,
                                   vec_direction(load->pose.position, ai->order.place.point));
    SteeringGoal steer = steering_course(world, tug, &ai->route, (ShipOrPoint){.point = station});
    bool is_in_place = vec_distance(here, station) < HOOKING_RANGE;
    if (!is_in_place && steer.metres < HOOKING_RANGE / 2) {
        ai->hooks_any_side = true;
    }
    if (ai->hooks_any_side) {
        steer =
            steering_course(world, tug, &ai->route, (ShipOrPoint){load->id, load->pose.position});
        is_in_place =
            ship_distance(load, here) < tow_line_length(tug) - HOOKING_SLACK + HOOKING_RANGE;
    }
    if (is_in_place && world->tick >= tug->line.ready_tick) {
        tow_hook(tug, load);
        world_emit(world, (Event){EVENT_HOOKED, tug->id, load->id, here});
    }
    steer.speed += vec_length(load->velocity);
    steer.is_parking = true;
    return steering_fly(world, tug, steer);
}

// Of the tugs that have a line on the load, the one with the newest order chooses the destination.
static bool is_in_charge(const World *world, const Ship *tug) {
    EACH_SHIP(other, world) {
        int newer = other->ai.order_tick - tug->ai.order_tick;
        if (other->line.load == tug->line.load && !other->in_tow &&
            (newer > 0 || (newer == 0 && other < tug))) {
            return false;
        }
    }
    return true;
}

static Destination destination_of(const World *world, const Ship *tug, const Ship *load) {
    ShipOrPoint place = tug->ai.order.place;
    Destination destination = {
        place, place.point, minf(FLIGHT_TOW_SPEED, maxf(ship_top_speed(tug), 1)), DELIVERY_RANGE};
    const Ship *host = world_present_ship(world, place.ship);
    if (host && ship_is_vessel(host)) {
        float range = minf(host->hull->mesh.radius + DELIVERY_GAP + load->hull->mesh.radius,
                           vec_distance(place.point, load->pose.position));
        // A delivered load stays where it is, even if the destination ship moves on.
        bool is_delivered =
            tug->ai.arrived && load->ai.trip.is_parked_at_spot && !load->ai.trip.is_displaced;
        destination.preferred_spot =
            is_delivered ? load->pose.position
                         : vec_add_scaled(place.point,
                                          vec_direction(place.point, load->pose.position), range);
    }
    return destination;
}

static Controls fly_at_tow_speed(const World *world, const Ship *tug, SteeringGoal steer) {
    steer.speed = minf(steer.speed, FLIGHT_TOW_SPEED);
    steer.is_parking = true;
    Controls controls = steering_fly(world, tug, steer); // may raise the throttle to swerve
    controls.throttle = minf(controls.throttle, FLIGHT_TOW_SPEED / maxf(ship_top_speed(tug), 1));
    return controls;
}

// Keeps a line's length ahead of the load, or as near to ahead as the hook allows.
static Controls lead(const World *world, Ship *tug, const Ship *load) {
    Vec3 velocity = load->ai.trip.velocity;
    if (vec_length(velocity) == 0) {
        return (Controls){0};
    }
    Basis way = basis_facing(velocity);
    float length = tow_line_length(tug);
    Vec3 hook = pose_to_world(load->pose, tug->line.hook);
    // Bias toward the tug's position, which picks a side when the load must turn right round.
    Vec3 ahead = vec_add_scaled(
        vec_add_scaled(vec_scale(way.forward, length), way.right, sideways_offset(world, tug)),
        vec_direction(hook, tug->pose.position), 1);
    Vec3 pull = vec_rotate_toward(vec_direction(load->pose.position, hook), vec_normalize(ahead),
                                  MAX_PULL_ANGLE);
    Vec3 station = vec_add_scaled(hook, pull, length);
    SteeringGoal steer = steering_course(
        world, tug, &tug->ai.route,
        (ShipOrPoint){.point = vec_add_scaled(station, pull, LOOK_AHEAD + tug->hull->mesh.radius)});
    Vec3 wanted =
        vec_add_scaled(velocity, vec_sub(station, tug->pose.position), 1 / CLOSING_SECONDS);
    steer.speed = minf(steer.speed, vec_length(wanted));
    return fly_at_tow_speed(world, tug, steer);
}

// The player's ship has no route of its own, so the tug flies to a point beyond the destination.
static Controls drag_player(const World *world, Ship *tug, const Ship *player) {
    Vec3 end = destination_of(world, tug, player).preferred_spot;
    tug->ai.arrived |= vec_distance(player->pose.position, end) < DELIVERY_RANGE;
    if (tug->ai.arrived) {
        return (Controls){0};
    }
    Basis way = basis_facing(vec_sub(end, player->pose.position));
    Vec3 goal = vec_add_scaled(vec_add_scaled(end, way.right, sideways_offset(world, tug)),
                               way.forward, tow_line_length(tug) + vec_length(tug->line.hook));
    return fly_at_tow_speed(
        world, tug, steering_course(world, tug, &tug->ai.route, (ShipOrPoint){.point = goal}));
}

Controls tug_fly(World *world, Ship *tug) {
    AiState *ai = &tug->ai;
    Ship *load = world_present_ship(world, ai->order.load);
    ai->order.place.point = world_place_position(world, ai->order.place);
    if (tug->line.load == NO_SHIP) {
        return fly_to_hook(world, tug, load);
    }
    if (travel_try_ring(world, tug, ai->order.place.ship, load)) {
        return (Controls){0};
    }
    if (load->pilot == PILOT_PLAYER) {
        return drag_player(world, tug, load);
    }
    if (is_in_charge(world, tug)) {
        travel_plan(world, load, destination_of(world, tug, load));
    }
    ai->arrived = travel_has_arrived(load);
    load->ai.arrived = ai->arrived && places_equal(load->ai.order.place, load->ai.trip.place);
    return lead(world, tug, load);
}

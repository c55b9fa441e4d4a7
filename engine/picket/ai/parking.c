// Chooses the spot where a ship stops when it is sent or towed to a place. The first to arrive
// stops on the place itself. The others take spots nearby, and move up if the place becomes free.
//
// The "place" is the point or ship that the order names. The "preferred spot" is where the ship
// would stop if it were alone, and its "spot" is where it will stop. A ship claims a spot by
// heading for it.
#include "picket/ai/travel.h"

#include "picket/sim/free_space.h"
#include "picket/sim/obstacles.h"

// Extra clearance in metres, beyond what the ship's route needs.
static const float PLAYER_ROOM = 20; // pilots swerve wider from the player
static const float SPARE_ROOM = 16;  // so that a spot stays free if a neighbour stops short
static const float TUG_ROOM = 190;   // ahead of a load
static const float TOLERANCE = 1;

static const float ON_THE_SPOT = 5; // metres
// A ship takes a spot that another is heading for only if it would arrive this much sooner.
static const float LEAD_FACTOR = 1.2f, LEAD_SECONDS = 3;
enum { REPLAN_TICKS = TICKS_PER_SECOND / 2 };

typedef enum ParkingObstacleFilter {
    CONSIDER_ALL,
    CONSIDER_PARKED,
    CONSIDER_IMMOBILE
} ParkingObstacleFilter;

typedef struct ParkingQuery {
    const World *world;
    const Ship *ship;
    float speed;
    bool allows_close_fit;   // alongside a hull, since the mission chose the position
    bool is_already_claimed; // by this ship, so it needs no lead over a rival
    ParkingObstacleFilter filter;
    float spare; // metres
} ParkingQuery;

static float tug_room(const Ship *ship) {
    return ship_is_towed(ship) ? TUG_ROOM : 0;
}

static float overlap_with_claim(const ParkingQuery *query, const Ship *other, Vec3 spot) {
    const Trip *trip = &other->ai.trip;
    float seconds = vec_distance(query->ship->pose.position, spot) / query->speed;
    seconds = query->is_already_claimed ? seconds : seconds * LEAD_FACTOR + LEAD_SECONDS;
    float room = obstacles_preferred_clearance(query->ship) + ship_clearance_radius(other) +
                 query->spare +
                 (query->allows_close_fit ? 0 : maxf(0, tug_room(other) - tug_room(query->ship)));
    return trip->seconds <= seconds ? maxf(0, room - vec_distance(spot, trip->spot)) : 0;
}

static bool has_stopped(const World *world, const Ship *ship) {
    const Ship *load = world_present_ship(world, ship->line.load);
    if (load && world_is_under_way(world, load)) {
        return false;
    }
    return world_is_on_trip(world, ship) ? ship->ai.trip.is_stopped : world_is_parked(world, ship);
}

static float overlap_with_parked(const ParkingQuery *query, const Ship *other, Vec3 spot) {
    const Ship *ship = query->ship;
    bool is_destination_ship = other->id == ship->ai.trip.place.ship;
    if ((is_destination_ship && query->allows_close_fit) ||
        !(is_destination_ship || has_stopped(query->world, other))) {
        return 0;
    }
    // Except at the place itself, leave both ships room to turn round.
    bool as_sphere =
        ship_is_bulky(ship) && (ship_clearance_radius(other) <= ship_clearance_radius(ship) ||
                                (!query->allows_close_fit && ship_can_move(other)));
    float room = obstacles_preferred_clearance(ship) + query->spare +
                 (other->pilot == PILOT_PLAYER ? PLAYER_ROOM : 0) -
                 obstacles_allowed_overlap(ship, other);
    return space_overlap(other, spot, room, as_sphere);
}

// A spot behind a location's structure may be unreachable.
static bool is_behind_wall(const Ship *ship, const Ship *other, Vec3 spot) {
    const ShipOrPoint *place = &ship->ai.trip.place;
    return other->hull->kind == HULL_SCENERY &&
           raycast_mesh(&other->hull->mesh, pose_to_local(other->pose, place->point),
                        pose_to_local(other->pose, spot)) != RAYCAST_MISS;
}

static float overlap_at(const void *context, Vec3 spot) {
    const ParkingQuery *query = context;
    const Ship *ship = query->ship;
    float worst = 0;
    EACH_SHIP(other, query->world) {
        bool is_solid = other->hull->kind == HULL_RING
                            ? !ship_ignores_rings_and_parts(ship)
                            : ship_is_vessel(other) || hull_is_large(other->hull);
        if (!is_solid || other == ship || other->host == ship->id || other->line.load == ship->id ||
            (query->filter == CONSIDER_IMMOBILE && ship_can_move(other))) {
            continue;
        }
        if (ship->ai.trip.place.ship == NO_SHIP && is_behind_wall(ship, other, spot)) {
            return INFINITY;
        }
        if (!world_is_under_way(query->world, other)) {
            worst = maxf(worst, overlap_with_parked(query, other, spot));
        } else if (query->filter == CONSIDER_ALL) {
            worst = maxf(worst, overlap_with_claim(query, other, spot));
        }
    }
    return worst;
}

static bool is_free(ParkingQuery query, Vec3 spot) {
    return overlap_at(&query, spot) < TOLERANCE;
}

static void move_spot(Ship *ship, bool is_displaced, Vec3 offset) {
    Trip *trip = &ship->ai.trip;
    if (is_displaced != trip->is_displaced || !vec_equal(offset, trip->offset)) {
        trip->is_displaced = is_displaced;
        trip->offset = offset;
        trip->is_parked_at_spot = false;
        ship->ai.route = (Route){.count = 0};
    }
}

static void choose_spot(const World *world, Ship *ship, Vec3 preferred_spot, float speed) {
    const Trip *trip = &ship->ai.trip;
    Vec3 here = ship->pose.position;
    Vec3 place_point = trip->place.point;
    ParkingQuery at_preferred = {world, ship, speed, .allows_close_fit = true,
                                 .is_already_claimed = !trip->is_displaced};
    ParkingQuery at_nearest_clear = {world, ship, speed, .allows_close_fit = true,
                                     .is_already_claimed =
                                         vec_equal(trip->offset, trip->nearest_clear_offset)};
    ParkingQuery nearby = {world, ship, speed, .is_already_claimed = true};
    // A ship that has parked keeps its spot, even if another stops beside it.
    bool has_parked = trip->is_parked_at_spot;
    bool is_worth_moving =
        !has_parked || vec_length(trip->offset) - vec_length(trip->nearest_clear_offset) >
                           ship_clearance_radius(ship);
    if (vec_distance(here, preferred_spot) < ON_THE_SPOT || (has_parked && !trip->is_displaced) ||
        is_free(at_preferred, preferred_spot)) {
        move_spot(ship, false, vec3(0, 0, 0));
    } else if (vec_length(trip->nearest_clear_offset) > 0 && is_worth_moving &&
               is_free(at_nearest_clear, vec_add(place_point, trip->nearest_clear_offset))) {
        move_spot(ship, true, trip->nearest_clear_offset);
    } else if (!trip->is_displaced ||
               !(has_parked || is_free(nearby, vec_add(place_point, trip->offset)))) {
        nearby.is_already_claimed = false;
        nearby.spare = SPARE_ROOM + tug_room(ship);
        move_spot(ship, true,
                  vec_sub(space_search(preferred_spot, here, overlap_at, &nearby), place_point));
    }
}

// The offset from a spot to the nearest spot that is clear of everything immobile.
static Vec3 offset_from_immobile(const World *world, const Ship *ship, Vec3 spot) {
    ParkingQuery query = {world, ship, .allows_close_fit = true, .filter = CONSIDER_IMMOBILE};
    return is_free(query, spot)
               ? vec3(0, 0, 0)
               : vec_sub(space_search(spot, ship->pose.position, overlap_at, &query), spot);
}

static void start_trip(const World *world, Ship *ship, ShipOrPoint place) {
    Trip *trip = &ship->ai.trip;
    *trip = (Trip){.place = place};
    ship->ai.route = (Route){.count = 0};
    if (place.ship != NO_SHIP) {
        return;
    }
    trip->nearest_clear_offset = offset_from_immobile(world, ship, place.point);
    // With no room to turn anywhere near, the place may be in a passage that the ship just fits.
    ParkingQuery query = {world, ship, .allows_close_fit = true, .filter = CONSIDER_IMMOBILE};
    if (ship_is_bulky(ship) &&
        (vec_length(trip->nearest_clear_offset) > ship_clearance_radius(ship) ||
         !is_free(query, vec_add(place.point, trip->nearest_clear_offset)))) {
        trip->is_squeezing = true;
        trip->nearest_clear_offset = offset_from_immobile(world, ship, place.point);
    }
}

void parking_update(const World *world, Ship *ship, ShipOrPoint place, Vec3 preferred_spot,
                    float speed) {
    Trip *trip = &ship->ai.trip;
    if (!places_equal(place, trip->place) || !world_is_on_trip(world, ship)) {
        start_trip(world, ship, place);
    }
    trip->place = place;
    trip->tick = world->tick;
    if (world->tick >= trip->replan_tick) {
        trip->replan_tick = world->tick + REPLAN_TICKS;
        choose_spot(world, ship, preferred_spot, speed);
    }
    trip->spot = trip->is_displaced ? vec_add(place.point, trip->offset) : preferred_spot;
    trip->seconds = vec_distance(ship->pose.position, trip->spot) / speed;
}

bool parking_is_place_occupied(const World *world, const Ship *ship) {
    ParkingQuery query = {world, ship, .allows_close_fit = true, .filter = CONSIDER_PARKED};
    return !is_free(query, ship->ai.trip.place.point);
}

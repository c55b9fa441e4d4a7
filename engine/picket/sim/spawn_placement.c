#include "picket/sim/spawn_placement.h"

#include "geom/mesh_queries.h"
#include "picket/sim/collision.h"
#include "picket/sim/free_space.h"
#include "picket/sim/obstacles.h"
#include "picket/sim/parts.h"

static const float SPAWN_MARGIN = 30;       // metres that a moved ship is given, beyond its radius
static const float ALLOWED_OVERLAP = 0.25f; // of a collision sphere's radius
static const float WALL_MARGIN = 5;
static const float MIN_EXIT_LENGTH = 250; // a clear run this long shows that a ship is not enclosed

typedef struct PlacementQuery {
    const World *world;
    const Ship *ship;
} PlacementQuery;

static bool is_solid(const Ship *ship) {
    return (ship_is_vessel(ship) && !ship_is_attached(ship)) || ship->hull->kind == HULL_SCENERY;
}

// Whether a small craft with engines has no straight path out of the hull.
static bool is_boxed_in(const Ship *ship, const Ship *hull) {
    if (hull_is_large(ship->hull) || ship->hull->speed == 0) {
        return false;
    }
    const Mesh *mesh = &hull->hull->mesh;
    float width = obstacles_preferred_clearance(ship);
    Vec3 start = pose_to_local(hull->pose, ship->pose.position);
    // The craft may be close beside a wall, as long as it can back away.
    NearestPoint wall = mesh_nearest_point(mesh, start, width + WALL_MARGIN);
    start = vec_add_scaled(start, vec_direction(wall.point, start),
                           width + WALL_MARGIN - wall.distance);
    for (int i = 0; i < SPACE_DIRECTIONS; i++) {
        if (mesh_segment_is_clear(
                mesh, start, vec_add_scaled(start, space_direction(i), MIN_EXIT_LENGTH), width)) {
            return false;
        }
    }
    return true;
}

// Whether `other` stops `mover` from leaving ahead or astern.
static bool is_blocked_both_ways(const Ship *mover, const Ship *other) {
    Vec3 run = vec_scale(mover->pose.basis.forward,
                         2 * maxf(ship_clearance_radius(mover), ship_clearance_radius(other)));
    return collision_would_touch(mover, run, other) &&
           collision_would_touch(mover, vec_scale(run, -1), other);
}

// Whether a large ship can neither turn round inside the hull nor leave in a straight line. An
// immobile ship inside a structure is allowed, as scenery.
static bool is_wedged(const Ship *ship, const Ship *hull) {
    return hull_is_large(ship->hull) &&
           (ship_can_move(ship) || !obstacles_is_structure(ship, hull)) &&
           space_is_narrow(hull, ship->pose.position, ship_clearance_radius(ship)) &&
           is_blocked_both_ways(ship, hull);
}

static bool is_stuck_in(const Ship *ship, const Ship *hull) {
    const Mesh *mesh = &hull->hull->mesh;
    if (vec_distance(ship->pose.position, hull->pose.position) >
        ship->hull->mesh.radius + mesh->radius) {
        return false;
    }
    CollisionSpheres shape = collision_shape(ship->hull);
    // A slight overlap is allowed, since missions join hulls end to end.
    float depth = shape.radius * (1 - ALLOWED_OVERLAP);
    for (int i = 0; i < shape.count; i++) {
        Vec3 centre = pose_to_world(ship->pose, vec_add_scaled(shape.first, shape.step, i));
        Vec3 sphere = pose_to_local(hull->pose, centre);
        if (mesh_nearest_point(mesh, sphere, depth).distance < depth ||
            mesh_contains(mesh, sphere) ||
            (ship->hull->speed > 0 && space_is_narrow(hull, centre, shape.radius))) {
            return true;
        }
    }
    // The remaining tests skip structures, which may be meant to enclose ships.
    return hull_is_large(hull->hull) && ship_is_vessel(hull) &&
           ((ship_can_move(hull) && is_blocked_both_ways(hull, ship)) || is_boxed_in(ship, hull) ||
            is_wedged(ship, hull));
}

static float overlap_at(const void *context, Vec3 point) {
    const PlacementQuery *query = context;
    Ship moved = *query->ship;
    moved.pose.position = point;
    float worst = 0;
    EACH_SHIP(other, query->world) {
        if (other != query->ship && is_solid(other)) {
            bool as_sphere = ship_clearance_radius(other) < ship_clearance_radius(&moved);
            worst =
                maxf(worst, space_overlap(other, point,
                                          ship_clearance_radius(&moved) + SPAWN_MARGIN, as_sphere));
            worst = worst == 0 && is_stuck_in(&moved, other) ? SPAWN_MARGIN : worst;
        }
    }
    return worst;
}

static void move_out_of(World *world, Ship *ship, const Ship *hull) {
    PlacementQuery query = {world, ship};
    Vec3 here = ship->pose.position;
    Vec3 player = world_player(world)->pose.position;
    // A structure may enclose the player, and the ship must end up on the player's side of the
    // wall.
    ship->pose.position =
        hull->hull->kind == HULL_SCENERY
            ? space_search_line(here, vec_direction(here, player), overlap_at, &query)
            : space_search(here, player, overlap_at, &query);
    ship->previous_pose = ship->pose;
    EACH_SHIP(part, world) {
        if (part->host == ship->id) {
            ship_teleport(part, parts_pose(world, part));
        }
    }
}

// Of two small craft the newcomer moves, so a fighter never displaces the player.
static bool must_make_way(const Ship *ship, const Ship *newcomer) {
    return ship_is_vessel(ship) && !ship_is_attached(ship) &&
           (newcomer->hull->kind == HULL_SCENERY ||
            (hull_is_large(newcomer->hull) &&
             ship->hull->mesh.radius < newcomer->hull->mesh.radius));
}

void placement_separate(World *world, Ship *newcomer) {
    EACH_SHIP(other, world) {
        if (other != newcomer && is_solid(other) && !must_make_way(other, newcomer) &&
            is_stuck_in(newcomer, other)) {
            move_out_of(world, newcomer, other);
            return;
        }
    }
    EACH_SHIP(other, world) {
        if (must_make_way(other, newcomer) && is_stuck_in(other, newcomer)) {
            move_out_of(world, other, newcomer);
        }
    }
}

bool placement_needs_structure(World *world) {
    return world->location->structure && !world_present_ship(world, world->structure) &&
           world_free_slot(world);
}

void placement_spawn_structure(World *world) {
    const Hull *hull = world->location->structure;
    Ship *structure =
        world_spawn(world, (SpawnParams){.hull = hull, .name = hull->name, .side = SIDE_NEUTRAL});
    structure->invulnerable = true;
    world->structure = structure->id;
    placement_separate(world, structure);
}

#include "picket/sim/collision.h"

#include "geom/mesh_queries.h"
#include "picket/sim/damage.h"

static const float SPHERE_SHARE = 0.45f; // of a small ship's radius: wingtips may overlap
static const float HARMLESS_SPEED = 25;  // m/s
static const float DAMAGE_PER_SPEED = 0.25f;
static const float BOUNCE = 1.4f;         // 1 would only cancel the closing speed
static const float MAX_TOW_PUSH = 1;      // metres a tick
static const float CONTACT_MARGIN = 0.5f; // metres
static const float MIN_BLAME_SHARE = 1 / 3.0f;
enum { MAX_SPHERES = 9, SCRAPE_TICKS = TICKS_PER_SECOND };

typedef struct Contact {
    Vec3 point, normal; // on the other hull, pointing out of it
} Contact;

CollisionSpheres collision_shape(const Hull *hull) {
    if (!hull_is_large(hull)) {
        return (CollisionSpheres){.count = 1, .radius = hull->mesh.radius * SPHERE_SHARE};
    }
    Vec3 size = vec_sub(hull->mesh.high, hull->mesh.low);
    CollisionSpheres shape = {
        .first = vec_lerp(hull->mesh.low, hull->mesh.high, 0.5f),
        .radius = maxf(minf((size.x + size.y) / 4, size.z / 2), size.z / (2 * MAX_SPHERES))};
    float span = maxf(0, size.z - 2 * shape.radius);
    shape.count = mini(1 + (int)ceilf(span / shape.radius), MAX_SPHERES);
    shape.first.z -= span / 2;
    shape.step.z = span / maxi(shape.count - 1, 1);
    return shape;
}

static bool find_contact(const Ship *ship, Vec3 sphere, float radius, const Ship *other,
                         Contact *contact) {
    const Mesh *mesh = &other->hull->mesh;
    Vec3 from = pose_to_local(other->previous_pose, pose_to_world(ship->previous_pose, sphere));
    Vec3 to = pose_to_local(other->pose, pose_to_world(ship->pose, sphere));
    // If the sphere's centre passed through the surface in one tick, use where it started.
    bool tunnelled = raycast_mesh(mesh, from, to) != RAYCAST_MISS;
    Vec3 centre = tunnelled ? from : to;
    NearestPoint nearest = mesh_nearest_point(mesh, centre, tunnelled ? INFINITY : radius);
    contact->point = pose_to_world(other->pose, nearest.point);
    contact->normal = basis_to_world(other->pose.basis, vec_direction(nearest.point, centre));
    return tunnelled || nearest.distance < radius;
}

// The ship to credit with this ship's collision damage, or NO_SHIP. The player and wingmen count
// only if their own engines made a fair share of the closing speed.
static ShipId ship_to_blame(const Ship *ship, Vec3 toward_other, float closing) {
    float own = ship->speed * vec_dot(ship->pose.basis.forward, toward_other);
    return ship->pilot == PILOT_AI || own >= closing * MIN_BLAME_SHARE ? ship->id : NO_SHIP;
}

static void damage_if_present(World *world, Ship *ship, float amount, Vec3 at, ShipId by) {
    if (ship->status == STATUS_PRESENT) {
        damage_hit(world, ship, amount, at, by);
    }
}

static void bounce(World *world, Ship *ship, Ship *other, Contact contact) {
    float closing = vec_dot(vec_sub(other->velocity, ship->velocity), contact.normal);
    if (closing <= 0) {
        return;
    }
    ShipId by_ship = ship_to_blame(ship, vec_scale(contact.normal, -1), closing);
    ShipId by_other = ship_to_blame(other, contact.normal, closing);
    ship->velocity = vec_add_scaled(ship->velocity, contact.normal, closing * BOUNCE);
    ship->speed =
        clampf(vec_dot(ship->velocity, ship->pose.basis.forward), 0, maxf(ship->speed, 0));
    // One long scrape is one collision.
    if (ship->collision_tick == 0 || world->tick - ship->collision_tick > SCRAPE_TICKS) {
        world_emit(world, (Event){EVENT_COLLISION, ship->id, other->id, contact.point});
    }
    ship->collision_tick = world->tick;
    if (closing > HARMLESS_SPEED) {
        float amount = (closing - HARMLESS_SPEED) * DAMAGE_PER_SPEED;
        damage_if_present(world, ship, amount * damage_scale(other->pilot, ship->pilot),
                          contact.point, by_other);
        damage_if_present(world, other, amount * damage_scale(ship->pilot, other->pilot),
                          contact.point, by_ship);
    }
}

// A row of spheres would fill a large hull's hangar, so the larger ship always uses its mesh.
static bool uses_mesh_against(const Ship *ship, const Ship *other) {
    return hull_is_large(ship->hull) && ship->hull->mesh.radius > other->hull->mesh.radius;
}

// Moves `ship` out of `other`, if they touch.
static bool collide(World *world, Ship *ship, Ship *other) {
    bool swapped = uses_mesh_against(ship, other);
    const Ship *sphere_ship = swapped ? other : ship;
    CollisionSpheres shape = collision_shape(sphere_ship->hull);
    for (int i = 0; i < shape.count; i++) {
        Vec3 sphere = vec_add_scaled(shape.first, shape.step, i);
        Contact contact;
        if (find_contact(sphere_ship, sphere, shape.radius, swapped ? ship : other, &contact)) {
            Vec3 clear = vec_sub(vec_add_scaled(contact.point, contact.normal, shape.radius),
                                 basis_to_world(sphere_ship->pose.basis, sphere));
            Vec3 push = swapped ? vec_sub(other->pose.position, clear)
                                : vec_sub(clear, ship->pose.position);
            // A load may have been placed overlapping another hull, so it is pushed out gradually.
            float share =
                ship_is_towed(ship) ? MAX_TOW_PUSH / maxf(vec_length(push), MAX_TOW_PUSH) : 1;
            ship->pose.position = vec_add_scaled(ship->pose.position, push, share);
            contact.normal = vec_scale(contact.normal, swapped ? -1 : 1);
            bounce(world, ship, other, contact);
            return true;
        }
    }
    return false;
}

bool collision_would_touch(const Ship *ship, Vec3 travel, const Ship *other) {
    if (uses_mesh_against(ship, other)) {
        return collision_would_touch(other, vec_scale(travel, -1), ship);
    }
    const Mesh *mesh = &other->hull->mesh;
    CollisionSpheres shape = collision_shape(ship->hull);
    for (int i = 0; i < shape.count; i++) {
        Vec3 sphere = pose_to_world(ship->pose, vec_add_scaled(shape.first, shape.step, i));
        Vec3 from = pose_to_local(other->pose, sphere);
        // Two ships that already touch may move apart.
        float width = mesh_nearest_point(mesh, from, shape.radius + CONTACT_MARGIN).distance -
                      CONTACT_MARGIN / 2;
        if (!mesh_segment_is_clear(mesh, from, pose_to_local(other->pose, vec_add(sphere, travel)),
                                   width)) {
            return true;
        }
    }
    return false;
}

static bool bounds_overlap(const Ship *a, const Ship *b) {
    return raycast_sphere(a->hull->mesh.radius + b->hull->mesh.radius,
                          vec_sub(a->previous_pose.position, b->previous_pose.position),
                          vec_sub(a->pose.position, b->pose.position)) != RAYCAST_MISS;
}

// A hull with no engines cannot be pushed, unless it is in tow.
static float effective_mass(const Ship *ship) {
    return ship_can_move(ship) ? ship->hull->mesh.radius : INFINITY;
}

// A bulky ship that turns in a tight space is pushed aside by a parked ship, not the reverse.
static bool yields_to_parked(const World *world, const Ship *mover, const Ship *parked) {
    return parked->speed == 0 && ship_is_bulky(mover) && world_is_under_way(world, mover) &&
           vec_length(mover->velocity) < HARMLESS_SPEED && ship_is_vessel(parked) &&
           !parked->in_tow && !world_is_under_way(world, parked);
}

static bool is_pushed_by(const World *world, const Ship *a, const Ship *b) {
    if (ship_is_attached(a) || ship_is_attached_to(b, a->id)) {
        return false;
    }
    if (yields_to_parked(world, a, b) || yields_to_parked(world, b, a)) {
        return yields_to_parked(world, a, b);
    }
    bool solid =
        ship_is_vessel(b) || b->hull->kind == HULL_SCENERY || !ship_ignores_rings_and_parts(a);
    return solid && (effective_mass(a) < effective_mass(b) ||
                     (effective_mass(a) == effective_mass(b) && a > b));
}

SweptSphere collision_swept_sphere(const Ship *ship) {
    Vec3 start = ship->previous_pose.position;
    return (SweptSphere){start, vec_sub(ship->pose.position, start), ship->hull->mesh.radius};
}

// Each collision moves the ship, so the broadphase is queried again afterward.
static void collide_with_all(World *world, Ship *ship) {
    BroadphaseCandidates near;
    broadphase_query(&near, &world->collision_broadphase, collision_swept_sphere(ship));
    for (int i = 0, tried = -1; i < near.count && ship->status == STATUS_PRESENT; i++) {
        Ship *other = &world->ships[near.slots[i]];
        if (near.slots[i] > tried && other->status == STATUS_PRESENT &&
            is_pushed_by(world, ship, other) && bounds_overlap(ship, other) &&
            collide(world, ship, other)) {
            tried = near.slots[i];
            broadphase_insert(&world->collision_broadphase, (int)(ship - world->ships),
                              collision_swept_sphere(ship));
            broadphase_query(&near, &world->collision_broadphase, collision_swept_sphere(ship));
            i = -1;
        }
    }
}

void collision_step(World *world) {
    EACH_SHIP(ship, world) {
        if (effective_mass(ship) < INFINITY) {
            collide_with_all(world, ship);
        }
    }
}

#include "sim/collision.h"

#include "geom/probe.h"
#include "sim/damage.h"

static const float BODY_SHARE = 0.45f;  // of the smaller ship's radius: wingtips may overlap
static const float HARMLESS_SPEED = 25; // m/s
static const float DAMAGE_PER_SPEED = 0.25f;
static const float BOUNCE = 1.4f; // 1 would only stop the closing

typedef struct Contact {
    Vec3 point, normal; // on the larger hull, pointing out of it
} Contact;

// The smaller ship is a ball, and the larger has its real shape.
static bool find_contact(const Ship *small, const Ship *large, float body, Contact *contact) {
    const Mesh *mesh = &large->hull->mesh;
    Vec3 from = pose_to_local(large->previous_pose, small->previous_pose.position);
    Vec3 to = pose_to_local(large->pose, small->pose.position);
    // A ship whose middle went through the skin in one tick is judged from where it was.
    bool pierced = probe_sweep_mesh(mesh, from, to) != PROBE_MISS;
    Vec3 centre = pierced ? from : to;
    Vec3 nearest = probe_nearest(mesh, centre, INFINITY).point;
    contact->point = pose_to_world(large->pose, nearest);
    contact->normal = basis_to_world(large->pose.basis, vec_direction(nearest, centre));
    return pierced || vec_distance(nearest, centre) < body;
}

static void hurt(World *world, Ship *ship, const Ship *by, float amount, Vec3 at) {
    world_emit(world, (Event){EVENT_COLLISION, ship->id, by->id, at});
    damage_hit(world, ship, amount * damage_scale(by->seat, ship->seat), at, by->id);
}

static void collide(World *world, Ship *small, Ship *large) {
    float body = small->hull->mesh.radius * BODY_SHARE;
    Contact contact;
    if (!find_contact(small, large, body, &contact)) {
        return;
    }
    small->pose.position = vec_along(contact.point, contact.normal, body);
    float closing = vec_dot(vec_sub(large->velocity, small->velocity), contact.normal);
    if (closing <= 0) {
        return;
    }
    small->velocity = vec_along(small->velocity, contact.normal, closing * BOUNCE);
    small->speed = clampf(vec_dot(small->velocity, small->pose.basis.forward), 0, small->speed);
    if (closing > HARMLESS_SPEED) {
        float amount = (closing - HARMLESS_SPEED) * DAMAGE_PER_SPEED;
        hurt(world, small, large, amount, contact.point);
        hurt(world, large, small, amount, contact.point);
    }
}

static bool come_near(const Ship *a, const Ship *b) {
    return probe_sweep_sphere(a->hull->mesh.radius + b->hull->mesh.radius,
                              vec_sub(a->previous_pose.position, b->previous_pose.position),
                              vec_sub(a->pose.position, b->pose.position)) != PROBE_MISS;
}

// What has no engines is moored, and stays where the mission put it.
static float bulk(const Ship *ship) {
    return ship->hull->speed > 0 ? ship->hull->mesh.radius : INFINITY;
}

void collision_step(World *world) {
    EACH_SHIP(a, world) {
        for (Ship *b = world->ships; b < a && a->fate == FATE_PRESENT; b++) {
            if (b->fate == FATE_PRESENT && come_near(a, b)) {
                bool a_gives_way = bulk(a) <= bulk(b);
                collide(world, a_gives_way ? a : b, a_gives_way ? b : a);
            }
        }
    }
}

#include "picket/render/camera_clearance.h"

#include "geom/mesh_queries.h"
#include "picket/render/scene.h"
#include "picket/sim/free_space.h"

static const float PUSH_MARGIN = 1.02f; // so that a point that has been pushed out counts as clear
enum { MAX_PUSHES = 4, BOOM_STEPS = 16, MAX_DOUBLINGS = 24 };

static bool is_ignored(CameraObstacles obstacles, const Ship *ship) {
    return obstacles.ignored != NO_SHIP &&
           (ship->id == obstacles.ignored || ship->host == obstacles.ignored);
}

// A quick test against the bounding sphere, wherever the ship is between its two poses.
static bool is_near(const Ship *ship, Vec3 point) {
    return vec_distance(point, ship->pose.position) <
           ship->hull->mesh.radius + CAMERA_CLEARANCE +
               vec_distance(ship->pose.position, ship->previous_pose.position);
}

float camera_clear_share(CameraObstacles obstacles, Vec3 from, Vec3 to) {
    float share = 1;
    EACH_SHIP(ship, obstacles.world) {
        if (hull_is_large(ship->hull) && !is_ignored(obstacles, ship) &&
            is_near(ship, vec_nearest_on_segment(from, to, ship->pose.position))) {
            Pose pose = scene_pose(ship, obstacles.between);
            share = minf(share, raycast_mesh(&ship->hull->mesh, pose_to_local(pose, from),
                                             pose_to_local(pose, to)));
        }
    }
    return share;
}

// Moves the point out through the nearest face of the first hull that it is in or too near.
// Returns false if there is no such hull.
static bool push_out(CameraObstacles obstacles, Vec3 *point) {
    EACH_SHIP(ship, obstacles.world) {
        if (!is_near(ship, *point) || is_ignored(obstacles, ship)) {
            continue;
        }
        const Mesh *mesh = &ship->hull->mesh;
        Pose pose = scene_pose(ship, obstacles.between);
        Vec3 local = pose_to_local(pose, *point);
        bool is_inside = mesh_contains(mesh, local);
        NearestPoint surface =
            mesh_nearest_point(mesh, local, is_inside ? INFINITY : CAMERA_CLEARANCE);
        if (is_inside || surface.distance < CAMERA_CLEARANCE) {
            float reach = (is_inside ? -CAMERA_CLEARANCE : CAMERA_CLEARANCE) * PUSH_MARGIN;
            *point = pose_to_world(
                pose, vec_add_scaled(surface.point, vec_direction(surface.point, local), reach));
            return true;
        }
    }
    return false;
}

// Returns false if each push leads into another hull, as it does in a crack.
static bool settle(CameraObstacles obstacles, Vec3 *point) {
    for (int i = 0; i < MAX_PUSHES; i++) {
        if (!push_out(obstacles, point)) {
            return true;
        }
    }
    return false;
}

Vec3 camera_keep_clear(CameraObstacles obstacles, Vec3 eye, Vec3 anchor) {
    for (int step = 0; step <= BOOM_STEPS; step++) {
        Vec3 point = vec_lerp(eye, anchor, (float)step / BOOM_STEPS);
        if (settle(obstacles, &point)) {
            return point;
        }
    }
    for (int doubling = 1; doubling <= MAX_DOUBLINGS; doubling++) {
        for (int i = 0; i < SPACE_DIRECTIONS; i++) {
            Vec3 point = vec_add_scaled(eye, space_direction(i), (float)(1 << doubling));
            if (settle(obstacles, &point)) {
                return point;
            }
        }
    }
    return eye; // no hull is that large
}

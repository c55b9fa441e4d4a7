#include "picket/sim/scanner.h"

#include "geom/mesh_queries.h"

static const float BEAM = 12 * DEGREES; // from the nose

ScanState scan_state(const World *world, const Ship *subject, float range) {
    Pose seat = world_player(world)->pose;
    Vec3 nearest = ship_nearest_point(subject, seat.position);
    if (vec_distance(nearest, seat.position) > range) {
        return SCAN_TOO_FAR;
    }
    Vec3 far =
        vec_add_scaled(seat.position, seat.basis.forward, range + 2 * subject->hull->mesh.radius);
    bool on_nose =
        vec_angle(seat.basis.forward, vec_sub(subject->pose.position, seat.position)) < BEAM ||
        vec_angle(seat.basis.forward, vec_sub(nearest, seat.position)) < BEAM ||
        raycast_mesh(&subject->hull->mesh, pose_to_local(subject->pose, seat.position),
                     pose_to_local(subject->pose, far)) != RAYCAST_MISS;
    return on_nose ? SCAN_WORKING : SCAN_OFF_NOSE;
}

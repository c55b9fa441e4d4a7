#include "picket/render/scene.h"

Pose scene_pose(const Ship *ship, float between) {
    return pose_lerp(ship->previous_pose, ship->pose, between);
}

void scene_add(Outlook *outlook, const World *world, float between) {
    EACH_SHIP(ship, world) {
        Pose pose = scene_pose(ship, between);
        if (ship->seat != SEAT_PLAYER) {
            things_add_hull(outlook, ship->hull, pose,
                            ship->burning ? 2.4f : maxf(ship->controls.throttle, 0));
        }
        if (ship->open) {
            things_add_throat(outlook, pose);
        }
        const Ship *load = world_present(world, ship->line.load);
        if (load) {
            things_add_tow_line(outlook, pose_to_world(pose, vec3(0, 0, ship->hull->mesh.low.z)),
                                pose_to_world(scene_pose(load, between), ship->line.hook));
        }
    }
    float lag = (1 - between) * TICK_SECONDS;
    for (int i = 0; i < world->bolt_count; i++) {
        things_add_bolt(outlook, &world->bolts[i], lag);
    }
    for (int i = 0; i < world->missile_count; i++) {
        things_add_missile(outlook, &world->missiles[i].body, lag);
    }
}

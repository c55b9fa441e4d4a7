#include "picket/render/scene.h"

Pose scene_pose(const Ship *ship, float between) {
    return pose_lerp(ship->previous_pose, ship->pose, between);
}

void scene_add(RenderContext *context, const World *world, float between) {
    EACH_SHIP(ship, world) {
        Pose pose = scene_pose(ship, between);
        if (ship->pilot != PILOT_PLAYER) {
            scene_add_hull(context, ship->hull, pose,
                           ship->burning ? 2.4f : maxf(ship->controls.throttle, 0));
        }
        if (ship->open) {
            scene_add_ring_glow(context, pose);
        }
        const Ship *load = world_present_ship(world, ship->line.load);
        if (load) {
            scene_add_tow_line(context, pose_to_world(pose, vec3(0, 0, ship->hull->mesh.low.z)),
                               pose_to_world(scene_pose(load, between), ship->line.hook));
        }
    }
    float lag = (1 - between) * TICK_SECONDS;
    for (int i = 0; i < world->bolt_count; i++) {
        scene_add_bolt(context, &world->bolts[i], lag);
    }
    for (int i = 0; i < world->missile_count; i++) {
        scene_add_missile(context, &world->missiles[i].body, lag);
    }
}

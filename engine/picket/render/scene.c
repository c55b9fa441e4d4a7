#include "picket/render/scene.h"

#include "picket/render/scene_objects.h"

static void add_world(RenderContext *context, const Trails *trails, const World *world,
                      ShipId hidden, float between) {
    EACH_SHIP(ship, world) {
        Pose pose = scene_pose(ship, between);
        if (ship->id != hidden && ship->is_disabled) {
            draw_list_add_mesh(&context->draw_list, &ship->hull->mesh, pose); // with no lamps
        } else if (ship->id != hidden) {
            scene_add_hull(context, ship->hull, pose,
                           ship->burning ? 2.4f : maxf(ship->controls.throttle, 0));
            trails_add(context, trails, ship, pose, world->tick);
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
        scene_add_bolt(context, world, &world->bolts[i], lag);
    }
    for (int i = 0; i < world->missile_count; i++) {
        scene_add_missile(context, &world->missiles[i], lag);
    }
}

void scene_draw(Canvas *canvas, const SceneState *scene, const World *world, SceneParams params) {
    Camera camera = {params.viewpoint.pose, params.centre, params.focal};
    environment_draw(canvas, &camera, scene->environment, params.star_stretch);
    RenderContext context = {
        .draw_list = {.canvas = canvas, .camera = &camera, .light = scene->environment->sky.light},
        .seconds = (world->tick + params.between) * TICK_SECONDS,
        .no_flashes = params.no_flashes};
    add_world(&context, &scene->trails, world, params.viewpoint.ship, params.between);
    particles_add(&context, &scene->effects, params.viewpoint.ship,
                  (1 - params.between) * TICK_SECONDS);
    dust_add(&context, scene->environment, params.viewpoint.velocity);
    const Ship *own = world_ship(world, params.viewpoint.ship);
    if (own && params.shows_own_hull) {
        draw_list_add_mesh(&context.draw_list, &own->hull->mesh, scene_pose(own, params.between));
    }
    draw_list_paint(&context.draw_list);
}

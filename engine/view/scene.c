#include "view/scene.h"

#include <stdlib.h>

static const float BOLT_LENGTH = 55;
static const float BOLT_RADIUS = 0.8f;

typedef enum Kind { KIND_SHIP, KIND_BOLT, KIND_PARTICLE } Kind;

typedef struct Item {
    float distance;
    uint16_t kind, index;
} Item;

Pose scene_pose(const Ship *ship, float between) {
    return pose_lerp(ship->previous_pose, ship->pose, between);
}

static void draw_flames(Canvas *canvas, const Camera *camera, const Hull *hull, Pose pose,
                        float thrust, bool nearer_than_hull) {
    Pixel flame = (Pixel)hull->flame_color;
    Pixel core = rgb_round(rgb_lerp(rgb_of(flame), rgb_of(EGA_WHITE), 0.75f));
    float eye_z = pose_to_local(pose, camera->pose.position).z;
    for (const Engine *engine = hull->engines; engine < hull->engines + hull->engine_count;
         engine++) {
        if ((eye_z < engine->at.z) != nearer_than_hull || thrust < 0.05f) {
            continue;
        }
        Vec3 nozzle = pose_to_world(pose, engine->at);
        float length = engine->radius * 6 * thrust;
        camera_streak(canvas, camera, nozzle, engine->radius,
                      vec_along(nozzle, pose.basis.forward, -length), 0, flame);
        camera_streak(canvas, camera, nozzle, engine->radius / 2,
                      vec_along(nozzle, pose.basis.forward, -length / 2), 0, core);
    }
}

void scene_draw_hull(Canvas *canvas, const Camera *camera, const Light *light, const Hull *hull,
                     Pose pose, float thrust) {
    draw_flames(canvas, camera, hull, pose, thrust, false);
    solid_draw(canvas, camera, light, &hull->mesh, pose);
    draw_flames(canvas, camera, hull, pose, thrust, true);
}

static void draw_ship(Canvas *canvas, const Camera *camera, const Light *light, const Ship *ship,
                      int tick, float between) {
    float flicker = (tick / 2 + ship->id) % 2 ? 1 : 0.88f;
    float thrust = ship->burning ? 2.4f : ship->controls.throttle * (ship->hull->speed > 0);
    scene_draw_hull(canvas, camera, light, ship->hull, scene_pose(ship, between), thrust * flicker);
}

static void draw_bolt(Canvas *canvas, const Camera *camera, const Bolt *bolt, float lag) {
    bool hostile = bolt->side == SIDE_HOSTILE;
    Vec3 tail = vec_along(bolt->position, bolt->velocity, TICK_SECONDS - lag);
    Vec3 head = vec_along(tail, vec_unit(bolt->velocity), BOLT_LENGTH);
    camera_streak(canvas, camera, tail, BOLT_RADIUS / 3, head, BOLT_RADIUS,
                  hostile ? 0xf30 : 0x2e6);
    camera_streak(canvas, camera, vec_lerp(tail, head, 0.4f), 0, head, BOLT_RADIUS / 3,
                  hostile ? 0xfd6 : 0xdfd);
    Sighting seen = camera_sight(camera, head);
    if (seen.scale > 0) {
        float radius = clampf(seen.scale * BOLT_RADIUS, 1, 3);
        canvas_disc(canvas, seen.at, radius, hostile ? 0xf83 : 0x9fb, 1);
    }
}

static int farther_first(const void *first, const void *second) {
    const Item *a = first;
    const Item *b = second;
    if (a->distance != b->distance) {
        return a->distance > b->distance ? -1 : 1;
    }
    return a->kind != b->kind ? a->kind - b->kind : a->index - b->index;
}

void scene_draw(Canvas *canvas, const Camera *camera, const Light *light, const World *world,
                const Effects *effects, float between) {
    Item items[WORLD_MOST_SHIPS + WORLD_MOST_BOLTS + EFFECTS_MOST_PARTICLES];
    int count = 0;
    Vec3 eye = camera->pose.position;
    EACH_SHIP(ship, world) {
        if (ship->seat != SEAT_PLAYER) {
            items[count++] =
                (Item){vec_distance(ship->pose.position, eye), KIND_SHIP, ship - world->ships};
        }
    }
    for (int i = 0; i < world->bolt_count; i++) {
        items[count++] = (Item){vec_distance(world->bolts[i].position, eye), KIND_BOLT, i};
    }
    for (int i = 0; i < effects->count; i++) {
        const Particle *particle = &effects->particles[i];
        // Measured to its near side, so that a fire on a hull is not hidden by it.
        float distance = vec_distance(particle->pose.position, eye) - particle->size;
        items[count++] = (Item){distance, KIND_PARTICLE, i};
    }
    qsort(items, (size_t)count, sizeof *items, farther_first);

    float lag = (1 - between) * TICK_SECONDS;
    for (const Item *item = items; item < items + count; item++) {
        if (item->kind == KIND_SHIP) {
            draw_ship(canvas, camera, light, &world->ships[item->index], world->tick, between);
        } else if (item->kind == KIND_BOLT) {
            draw_bolt(canvas, camera, &world->bolts[item->index], lag);
        } else {
            effects_draw_particle(canvas, camera, light, &effects->particles[item->index], lag);
        }
    }
}

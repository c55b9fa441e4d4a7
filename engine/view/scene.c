#include "view/scene.h"

#include <stdlib.h>

#include "sim/warp.h"

static const float BOLT_LENGTH = 55;
static const float BOLT_RADIUS = 0.8f;

static const float MISSILE_LENGTH = 7;
enum { LINE_LENGTHS = 6 }; // a tow line is sorted a piece at a time

typedef enum Kind { KIND_SHIP, KIND_BOLT, KIND_MISSILE, KIND_LINE, KIND_PARTICLE } Kind;

typedef struct Item {
    Vec3 at; // its near side, by which it is sorted
    uint16_t kind, index;
} Item;

enum {
    MOST_ITEMS = WORLD_MOST_SHIPS * (1 + LINE_LENGTHS) + WORLD_MOST_BOLTS + WORLD_MOST_MISSILES +
                 EFFECTS_MOST_PARTICLES
};

typedef struct Scene {
    Canvas *canvas;
    const Camera *camera;
    const Light *light;
    const World *world;
    const Effects *effects;
    float between;
    Item items[MOST_ITEMS];
    int count;
} Scene;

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

// Rings of light that fall in toward the middle of the throat.
static void draw_throat(const Scene *scene, Pose pose) {
    enum { RIPPLES = 3, SIDES = 24 };
    for (int ripple = 0; ripple < RIPPLES; ripple++) {
        float fallen =
            fmodf((scene->world->tick + scene->between) / 150 + (float)ripple / RIPPLES, 1);
        float radius = WARP_THROAT * (1 - fallen * fallen);
        Pixel color = rgb_round(rgb_lerp(rgb_of(0x15c), rgb_of(0xbff), fallen));
        for (int i = 0; i < SIDES; i += 2) {
            float from = 2 * PI * i / SIDES + fallen * 2;
            float to = from + 2.6f * PI / SIDES;
            camera_streak(scene->canvas, scene->camera,
                          pose_to_world(pose, vec3(radius * cosf(from), radius * sinf(from), 0)),
                          0.8f, pose_to_world(pose, vec3(radius * cosf(to), radius * sinf(to), 0)),
                          0.2f, color);
        }
    }
}

static void draw_ship(const Scene *scene, const Ship *ship, Guests guests) {
    float flicker = (scene->world->tick / 2 + ship->id) % 2 ? 1 : 0.88f;
    float thrust =
        flicker * (ship->burning ? 2.4f : ship->controls.throttle * (ship->hull->speed > 0));
    Pose pose = scene_pose(ship, scene->between);
    if (ship->open) {
        draw_throat(scene, pose);
    }
    if (guests.count == 0) {
        scene_draw_hull(scene->canvas, scene->camera, scene->light, ship->hull, pose, thrust);
        return;
    }
    for (Guest *guest = guests.list; guest < guests.list + guests.count; guest++) {
        guest->at = pose_to_local(pose, scene->items[guest->id].at);
    }
    draw_flames(scene->canvas, scene->camera, ship->hull, pose, thrust, false);
    solid_draw_among(scene->canvas, scene->camera, scene->light, &ship->hull->mesh, pose, guests);
    draw_flames(scene->canvas, scene->camera, ship->hull, pose, thrust, true);
}

static void draw_missile(const Scene *scene, const Bolt *body, float lag) {
    Vec3 nose = vec_along(body->position, body->velocity, -lag);
    Vec3 tail = vec_along(nose, vec_unit(body->velocity), -MISSILE_LENGTH);
    camera_streak(scene->canvas, scene->camera, nose, 0.4f, tail, 0.7f, 0xccd);
    Sighting seen = camera_sight(scene->camera, tail);
    if (seen.scale > 0) {
        float radius = clampf(seen.scale * 1.6f, 1.6f, 5) * (scene->world->tick / 2 % 2 ? 1 : 0.7f);
        canvas_disc(scene->canvas, seen.at, radius, body->side == SIDE_HOSTILE ? 0xf5f : 0xffa, 1);
    }
}

// From 0 at the tug to 1 at the hook.
static Vec3 along_line(const Scene *scene, const Ship *tug, float share) {
    const Ship *load = world_ship(scene->world, tug->line.load);
    Vec3 winch = pose_to_world(scene_pose(tug, scene->between), vec3(0, 0, tug->hull->mesh.low.z));
    return vec_lerp(winch, pose_to_world(scene_pose(load, scene->between), tug->line.hook), share);
}

static void draw_line(const Scene *scene, const Ship *tug, int length) {
    bool lit = (length + scene->world->tick / 8) % LINE_LENGTHS == 0;
    camera_streak(scene->canvas, scene->camera,
                  along_line(scene, tug, (float)length / LINE_LENGTHS), 0.9f,
                  along_line(scene, tug, (length + 1.0f) / LINE_LENGTHS), 0.9f,
                  lit          ? 0xffd
                  : length % 2 ? 0xfb1
                               : 0xd70);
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

static void draw_item(const Scene *scene, const Item *item) {
    const World *world = scene->world;
    float lag = (1 - scene->between) * TICK_SECONDS;
    if (item->kind == KIND_SHIP) {
        draw_ship(scene, &world->ships[item->index], (Guests){0});
    } else if (item->kind == KIND_BOLT) {
        draw_bolt(scene->canvas, scene->camera, &world->bolts[item->index], lag);
    } else if (item->kind == KIND_MISSILE) {
        draw_missile(scene, &world->missiles[item->index].body, lag);
    } else if (item->kind == KIND_LINE) {
        draw_line(scene, &world->ships[item->index / LINE_LENGTHS], item->index % LINE_LENGTHS);
    } else {
        effects_draw_particle(scene->canvas, scene->camera, scene->light,
                              &scene->effects->particles[item->index], lag);
    }
}

static int farther_first(const void *first, const void *second) {
    const Guest *a = first;
    const Guest *b = second;
    float difference = vec_dot(b->at, b->at) - vec_dot(a->at, a->at);
    return difference != 0 ? (difference > 0) - (difference < 0) : a->id - b->id;
}

// The largest hull is drawn with all the rest passed down its tree, and so on in each of its cells.
static void draw_group(Guests group) {
    const Scene *scene = group.context;
    const Ship *largest = NULL;
    for (Guest *guest = group.list; guest < group.list + group.count; guest++) {
        const Item *item = &scene->items[guest->id];
        const Ship *ship = item->kind == KIND_SHIP ? &scene->world->ships[item->index] : NULL;
        guest->at = vec_sub(item->at, scene->camera->pose.position);
        if (ship && hull_is_large(ship->hull) &&
            (!largest || ship->hull->mesh.radius > largest->hull->mesh.radius)) {
            largest = ship;
            Guest first = group.list[0];
            group.list[0] = *guest;
            *guest = first;
        }
    }
    if (largest) {
        draw_ship(scene, largest,
                  (Guests){group.list + 1, group.count - 1, draw_group, group.context});
        return;
    }
    qsort(group.list, (size_t)group.count, sizeof *group.list, farther_first);
    for (int i = 0; i < group.count; i++) {
        draw_item(scene, &scene->items[group.list[i].id]);
    }
}

static Vec3 toward_eye(const Scene *scene, Vec3 middle, float radius) {
    Vec3 offset = vec_sub(scene->camera->pose.position, middle);
    return vec_scale(vec_unit(offset), minf(radius, vec_length(offset)));
}

static void add(Scene *scene, Kind kind, int index, Vec3 at) {
    scene->items[scene->count++] = (Item){at, kind, index};
}

static void add_ship(Scene *scene, const Ship *ship) {
    int slot = (int)(ship - scene->world->ships);
    Pose pose = scene_pose(ship, scene->between);
    Vec3 near =
        toward_eye(scene, pose.position, hull_is_large(ship->hull) ? 0 : ship->hull->mesh.radius);
    // A part's near side is never under the deck that it stands on.
    if (ship->host != NO_SHIP && vec_dot(near, pose.basis.up) < 0) {
        near = vec_across(near, pose.basis.up);
    }
    add(scene, KIND_SHIP, slot, vec_add(pose.position, near));
    for (int i = 0; i < LINE_LENGTHS && world_present(scene->world, ship->line.load); i++) {
        add(scene, KIND_LINE, slot * LINE_LENGTHS + i,
            along_line(scene, ship, (i + 0.5f) / LINE_LENGTHS));
    }
}

void scene_draw(Canvas *canvas, const Camera *camera, const Light *light, const World *world,
                const Effects *effects, float between) {
    Scene scene = {canvas, camera, light, world, effects, between, .count = 0};
    EACH_SHIP(ship, world) {
        if (ship->seat != SEAT_PLAYER) {
            add_ship(&scene, ship);
        }
    }
    for (int i = 0; i < world->bolt_count; i++) {
        add(&scene, KIND_BOLT, i, world->bolts[i].position);
    }
    for (int i = 0; i < world->missile_count; i++) {
        add(&scene, KIND_MISSILE, i, world->missiles[i].body.position);
    }
    for (int i = 0; i < effects->count; i++) {
        Vec3 at = effects->particles[i].pose.position;
        add(&scene, KIND_PARTICLE, i,
            vec_add(at, toward_eye(&scene, at, effects->particles[i].size)));
    }
    Guest guests[MOST_ITEMS];
    for (int i = 0; i < scene.count; i++) {
        guests[i].id = i;
    }
    draw_group((Guests){guests, scene.count, draw_group, &scene});
}

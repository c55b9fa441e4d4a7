#include "view/scene.h"

#include <stdlib.h>

#include "view/things.h"

typedef enum Kind { KIND_SHIP, KIND_BOLT, KIND_MISSILE, KIND_LINE, KIND_PARTICLE } Kind;

typedef struct Item {
    Vec3 at; // its near side, by which it is sorted
    uint16_t kind, index;
} Item;

enum {
    MOST_ITEMS = WORLD_MOST_SHIPS * (1 + THINGS_LINE_LENGTHS) + WORLD_MOST_BOLTS +
                 WORLD_MOST_MISSILES + EFFECTS_MOST_PARTICLES
};

typedef struct Scene {
    Outlook outlook;
    const Effects *effects;
    Item items[MOST_ITEMS];
    int count;
} Scene;

Pose scene_pose(const Ship *ship, float between) {
    return pose_lerp(ship->previous_pose, ship->pose, between);
}

static void draw_item(const Scene *scene, const Item *item) {
    const Outlook *outlook = &scene->outlook;
    const World *world = outlook->world;
    if (item->kind == KIND_SHIP) {
        things_draw_ship(outlook, &world->ships[item->index], (Guests){0});
    } else if (item->kind == KIND_BOLT) {
        things_draw_bolt(outlook, &world->bolts[item->index]);
    } else if (item->kind == KIND_MISSILE) {
        things_draw_missile(outlook, &world->missiles[item->index].body);
    } else if (item->kind == KIND_LINE) {
        things_draw_line(outlook, &world->ships[item->index / THINGS_LINE_LENGTHS],
                         item->index % THINGS_LINE_LENGTHS);
    } else {
        effects_draw_particle(outlook->canvas, outlook->camera, outlook->light,
                              &scene->effects->particles[item->index],
                              (1 - outlook->between) * TICK_SECONDS);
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
        const Ship *ship =
            item->kind == KIND_SHIP ? &scene->outlook.world->ships[item->index] : NULL;
        guest->at = vec_sub(item->at, scene->outlook.camera->pose.position);
        if (ship && hull_is_large(ship->hull) &&
            (!largest || ship->hull->mesh.radius > largest->hull->mesh.radius)) {
            largest = ship;
            Guest first = group.list[0];
            group.list[0] = *guest;
            *guest = first;
        }
    }
    if (largest) {
        Guests guests = {group.list + 1, group.count - 1, draw_group, group.context};
        Pose pose = scene_pose(largest, scene->outlook.between);
        for (Guest *guest = guests.list; guest < guests.list + guests.count; guest++) {
            guest->at = pose_to_local(pose, scene->items[guest->id].at);
        }
        things_draw_ship(&scene->outlook, largest, guests);
        return;
    }
    qsort(group.list, (size_t)group.count, sizeof *group.list, farther_first);
    for (int i = 0; i < group.count; i++) {
        draw_item(scene, &scene->items[group.list[i].id]);
    }
}

static Vec3 toward_eye(const Scene *scene, Vec3 middle, float radius) {
    Vec3 offset = vec_sub(scene->outlook.camera->pose.position, middle);
    return vec_scale(vec_unit(offset), minf(radius, vec_length(offset)));
}

static void add(Scene *scene, Kind kind, int index, Vec3 at) {
    scene->items[scene->count++] = (Item){at, kind, index};
}

static void add_ship(Scene *scene, const Ship *ship) {
    int slot = (int)(ship - scene->outlook.world->ships);
    Pose pose = scene_pose(ship, scene->outlook.between);
    Vec3 near =
        toward_eye(scene, pose.position, hull_is_large(ship->hull) ? 0 : ship->hull->mesh.radius);
    // A part's near side is never under the deck that it stands on.
    if (ship->host != NO_SHIP && vec_dot(near, pose.basis.up) < 0) {
        near = vec_across(near, pose.basis.up);
    }
    add(scene, KIND_SHIP, slot, vec_add(pose.position, near));
    for (int i = 0; i < THINGS_LINE_LENGTHS && world_present(scene->outlook.world, ship->line.load);
         i++) {
        add(scene, KIND_LINE, slot * THINGS_LINE_LENGTHS + i,
            things_along_line(&scene->outlook, ship, (i + 0.5f) / THINGS_LINE_LENGTHS));
    }
}

void scene_draw(Canvas *canvas, const Camera *camera, const Light *light, const World *world,
                const Effects *effects, float between) {
    Scene scene = {{canvas, camera, light, world, between}, effects, .count = 0};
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

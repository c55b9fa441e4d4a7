#include "sim/hull.h"

#include <string.h>

#include "base/controls.h"
#include "base/text.h"
#include "geom/shapes.h"

static const float LARGE_RADIUS = 30;
static const float FASTEST = 2000;
static const float TOUGHEST = 1e6f;

static Guns read_guns(Json json) {
    JSON_KEYS(json, "at", "damage", "per_second", "range");
    if (!json.node) {
        return (Guns){.count = 0};
    }
    Json muzzles = json_require(json, "at");
    Guns guns = {.count = json_length(muzzles, 1, HULL_MOST_MOUNTS)};
    for (int i = 0; i < guns.count; i++) {
        guns.muzzles[i] = json_vec(json_at(muzzles, i), SHAPES_REACH, vec3(0, 0, 0));
    }
    guns.damage = json_number(json_get(json, "damage"), 0, TOUGHEST, 6);
    guns.range = json_number(json_get(json, "range"), 100, 3000, 900);
    float per_second = json_number(json_get(json, "per_second"), 0.1f, 20, 4);
    guns.interval = (int)(TICKS_PER_SECOND / per_second + 0.5f);
    return guns;
}

static void read_engines(Hull *hull, Json engines) {
    hull->engine_count = json_length(engines, 0, HULL_MOST_MOUNTS);
    for (int i = 0; i < hull->engine_count; i++) {
        Json engine = json_at(engines, i);
        JSON_KEYS(engine, "at", "radius");
        hull->engines[i].at = json_vec(json_require(engine, "at"), SHAPES_REACH, vec3(0, 0, 0));
        hull->engines[i].radius = json_number(json_get(engine, "radius"), 0.1f, 1000, 1);
    }
}

static void read_handling(Hull *hull, Json root) {
    hull->speed = json_number(json_get(root, "speed"), 0, FASTEST, 150);
    hull->burner_speed =
        json_number(json_get(root, "burner_speed"), hull->speed, FASTEST, hull->speed);
    hull->acceleration = json_number(json_get(root, "acceleration"), 1, FASTEST, 100);

    Json turn = json_get(root, "turn");
    JSON_KEYS(turn, "pitch", "yaw", "roll");
    hull->turn_rate.x = json_number(json_get(turn, "pitch"), 0.1f, 360, 60) * DEGREES;
    hull->turn_rate.y = json_number(json_get(turn, "yaw"), 0.1f, 360, 50) * DEGREES;
    hull->turn_rate.z = json_number(json_get(turn, "roll"), 0.1f, 360, 110) * DEGREES;
}

static bool read_hull(Hull *hull, TextFile file, Arena *arena, Error *error) {
    JsonDocument document;
    Json root = json_open(&document, file, error);
    JSON_KEYS(root, "name", "hp", "shield", "speed", "burner_speed", "acceleration", "turn", "guns",
              "engines", "flame", SHAPES_KEYS);
    hull->name = arena_format(arena, "%s", json_text(json_get(root, "name"), hull->id));
    if (strlen(hull->name) > HULL_LONGEST_NAME) {
        json_fail(json_get(root, "name"), "longer than %d bytes", HULL_LONGEST_NAME);
    }
    hull->hp = json_number(json_get(root, "hp"), 1, TOUGHEST, 40);
    hull->shield = json_number(json_get(root, "shield"), 0, TOUGHEST, 0);
    read_handling(hull, root);
    hull->guns = read_guns(json_get(root, "guns"));
    read_engines(hull, json_get(root, "engines"));
    hull->flame_color = json_color(json_get(root, "flame"), 0xf80);
    hull->mesh = shapes_read(root, arena);
    return json_close(&document);
}

const Hull *hangar_get(Hangar *hangar, const char *id, Error *error) {
    for (const Hull *hull = hangar->loaded; hull; hull = hull->next_loaded) {
        if (text_equal(hull->id, id)) {
            return hull;
        }
    }
    Arena scratch = {0};
    TextFile file;
    Hull read = {.next_loaded = hangar->loaded};
    bool ok = files_read_id(&scratch, "hull", "hulls", id, ".json", &file, error);
    if (ok) {
        read.id = arena_format(hangar->arena, "%s", id);
        ok = read_hull(&read, file, hangar->arena, error);
    }
    arena_free(&scratch);
    if (!ok) {
        return NULL;
    }
    hangar->loaded = ARENA_NEW(hangar->arena, Hull, 1);
    *hangar->loaded = read;
    return hangar->loaded;
}

bool hull_is_large(const Hull *hull) {
    return hull->mesh.radius > LARGE_RADIUS;
}

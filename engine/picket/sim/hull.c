#include "picket/sim/hull.h"

#include <string.h>

#include "base/text.h"
#include "picket/sim/controls.h"
#include "picket/sim/hull_shapes.h"

static const float FASTEST = 2000;
static const float TOUGHEST = 1e6f;

static const struct {
    const char *what, *folder;
} SHELVES[] = {[HULL_SHIP] = {"hull", "hulls"},
               [HULL_NODE] = {"part", "hulls/parts"},
               [HULL_RING] = {"gate", "hulls/gates"},
               [HULL_SCENERY] = {"scenery", "hulls/scenery"}};

static Guns read_guns(Json json) {
    JSON_KEYS(json, "at", "damage", "per_second", "range");
    if (!json.node) {
        return (Guns){.count = 0};
    }
    Json muzzles = json_require(json, "at");
    Guns guns = {.count = json_length(muzzles, 1, HULL_MAX_MOUNTS)};
    for (int i = 0; i < guns.count; i++) {
        guns.muzzles[i] = json_vec(json_at(muzzles, i), HULL_MAX_COORDINATE, vec3(0, 0, 0));
    }
    guns.damage = json_number(json_get(json, "damage"), 0, TOUGHEST, 6);
    guns.range = json_number(json_get(json, "range"), 100, 3000, 900);
    float per_second = json_number(json_get(json, "per_second"), 0.1f, 20, 4);
    guns.interval = (int)(TICKS_PER_SECOND / per_second + 0.5f);
    return guns;
}

static MissileRack read_rack(Json json) {
    JSON_KEYS(json, "count", "damage", "speed", "turn", "seconds");
    return (MissileRack){
        .count = json_integer(json_get(json, "count"), 0, 99, json.node ? 4 : 0),
        .damage = json_number(json_get(json, "damage"), 0, TOUGHEST, 30),
        .speed = json_number(json_get(json, "speed"), 50, FASTEST, 400),
        .turn_rate = json_number(json_get(json, "turn"), 0, 360, 32) * DEGREES,
        .ticks = (int)(json_number(json_get(json, "seconds"), 1, 60, 7) * TICKS_PER_SECOND),
    };
}

static void read_engines(Hull *hull, Json engines) {
    hull->engine_count = json_length(engines, 0, HULL_MAX_MOUNTS);
    for (int i = 0; i < hull->engine_count; i++) {
        Json engine = json_at(engines, i);
        JSON_KEYS(engine, "at", "radius");
        hull->engines[i].at =
            json_vec(json_require(engine, "at"), HULL_MAX_COORDINATE, vec3(0, 0, 0));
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

static const char *read_name(Json json, const char *fallback, Arena *arena) {
    const char *name = json_text(json, fallback);
    if (json.node && strlen(name) > HULL_MAX_NAME_LENGTH) {
        json_fail(json, "longer than %d bytes", HULL_MAX_NAME_LENGTH);
    }
    return arena_format(arena, "%s", name);
}

static const Hull *load(HullCache *hull_cache, HullKind kind, const char *id, Error *error);

// "turret", or {"id": "turret", "name": "Bow turret"}.
static HullPart read_part(HullCache *hull_cache, PartSocket socket) {
    Json id = socket.part;
    Json name = {.document = id.document};
    if (cJSON_IsObject(socket.part.node)) {
        JSON_KEYS(socket.part, "id", "name");
        id = json_require(socket.part, "id");
        name = json_get(socket.part, "name");
    }
    Error error;
    const Hull *hull = load(hull_cache, HULL_NODE, json_text(id, ""), &error);
    if (!hull) {
        json_fail(id, "%s", error.text);
        return (HullPart){0};
    }
    // It stands on the place that the file gives.
    Pose pose = {pose_to_world(socket.pose, vec3(0, -hull->mesh.low.y, 0)), socket.pose.basis};
    return (HullPart){hull, read_name(name, hull->name, hull_cache->arena), pose};
}

// Parts that share a name are numbered, in file order.
static void number_parts(HullPart *parts, int count, Arena *arena) {
    for (int first = 0; first < count; first++) {
        const char *name = parts[first].name;
        int namesakes = 0;
        for (int i = first; i < count; i++) {
            namesakes += text_equal(parts[i].name, name);
        }
        for (int i = first, number = 1; i < count && namesakes > 1; i++) {
            if (text_equal(parts[i].name, name)) {
                parts[i].name = arena_format(arena, "%s %d", name, number++);
            }
        }
    }
}

static void read_shapes(Hull *hull, HullCache *hull_cache, Json root) {
    ParsedMesh shapes = mesh_from_json(root, hull_cache->arena);
    hull->mesh = shapes.mesh;
    if (shapes.socket_count > 0 && hull->kind != HULL_SHIP) {
        json_fail(shapes.sockets[0].part, "only a ship can carry parts");
    } else if (shapes.socket_count > 0 && !hull_is_large(hull)) {
        json_fail(shapes.sockets[0].part,
                  "only a ship that reaches more than %.0f m from its origin can carry parts",
                  HULL_LARGE_RADIUS);
    } else if (shapes.socket_count > HULL_MAX_PARTS) {
        json_fail(shapes.sockets[HULL_MAX_PARTS].part, "a hull can have at most %d parts",
                  HULL_MAX_PARTS);
    }
    HullPart *parts = ARENA_NEW(hull_cache->arena, HullPart, shapes.socket_count);
    long steps = 0;
    for (int i = 0; i < shapes.socket_count && json_ok(root); i++) {
        parts[i] = read_part(hull_cache, shapes.sockets[i]);
        bool is_new = parts[i].hull;
        for (int earlier = 0; earlier < i; earlier++) {
            is_new &= parts[earlier].hull != parts[i].hull;
            if (vec_distance(parts[earlier].pose.position, parts[i].pose.position) < 1) {
                json_fail(shapes.sockets[i].part,
                          "there is a part here already; is it mirrored at x = 0?");
            }
        }
        steps += is_new ? parts[i].hull->mesh.steps : 0;
        if (steps > HULL_MAX_LESSER_STEPS) {
            json_fail(shapes.sockets[i].part,
                      "the hull's parts take too long to make; use simpler ones, or fewer kinds");
        }
    }
    hull->parts = parts;
    hull->part_count = json_ok(root) ? shapes.socket_count : 0;
    number_parts(parts, hull->part_count, hull_cache->arena);
}

static bool read_hull(Hull *hull, HullCache *hull_cache, TextFile file, Error *error) {
    static const char *const ROLES[] = {"fighter", "cutter", "bomber",  "gunboat", "scout",
                                        "tug",     "drone",  "capital", NULL};
    JsonDocument document;
    Json root = json_open(&document, file, error);
    if (hull->kind == HULL_SHIP) {
        JSON_KEYS(root, "name", "role", "hp", "shield", "speed", "burner_speed", "acceleration",
                  "turn", "guns", "missiles", "engines", "flame", SHAPES_KEYS);
        read_handling(hull, root);
    } else if (hull->kind == HULL_SCENERY) {
        JSON_KEYS(root, "name", SHAPES_KEYS);
    } else {
        JSON_KEYS(root, "name", "hp", "shield", "guns", SHAPES_KEYS);
    }
    hull->name = read_name(json_get(root, "name"), hull->id, hull_cache->arena);
    hull->hp = json_number(json_get(root, "hp"), 1, TOUGHEST, 40);
    hull->shield = json_number(json_get(root, "shield"), 0, TOUGHEST, 0);
    hull->guns = read_guns(json_get(root, "guns"));
    hull->rack = read_rack(json_get(root, "missiles"));
    read_engines(hull, json_get(root, "engines"));
    hull->flame_color = json_color(json_get(root, "flame"), 0xf80);
    read_shapes(hull, hull_cache, root);
    hull->role = (HullRole)json_choice(json_get(root, "role"), ROLES,
                                       hull_is_large(hull) ? ROLE_CAPITAL : ROLE_FIGHTER);
    if (hull->kind == HULL_NODE && hull->guns.count > 0) {
        hull->kind = HULL_TURRET;
    }
    return json_close(&document);
}

static const Hull *keep(HullCache *hull_cache, HullKind kind, const char *id, TextFile file,
                        Error *error) {
    Hull *hull = ARENA_NEW(hull_cache->arena, Hull, 1);
    *hull = (Hull){.id = arena_format(hull_cache->arena, "%s", id), .kind = kind};
    if (!read_hull(hull, hull_cache, file, error)) {
        return NULL;
    }
    hull->next_loaded = hull_cache->loaded;
    hull_cache->loaded = hull;
    return hull;
}

// Any part is asked for as a node. One with guns turns out to be a turret.
static const Hull *load(HullCache *hull_cache, HullKind kind, const char *id, Error *error) {
    for (const Hull *hull = hull_cache->loaded; hull; hull = hull->next_loaded) {
        if (text_equal(hull->id, id) &&
            (hull->kind == HULL_TURRET ? HULL_NODE : hull->kind) == kind) {
            return hull;
        }
    }
    Arena scratch = {0};
    TextFile file;
    bool found = files_read_id(&scratch, SHELVES[kind].what, SHELVES[kind].folder, id, ".json",
                               &file, error);
    const Hull *hull = found ? keep(hull_cache, kind, id, file, error) : NULL;
    arena_free(&scratch);
    return hull;
}

const Hull *hull_load(HullCache *hull_cache, const char *id, Error *error) {
    return load(hull_cache, HULL_SHIP, id, error);
}

static HullKind kind_on_shelf(const char *shelf) {
    for (int kind = HULL_NODE; kind < COUNT_OF(SHELVES); kind++) {
        if (text_equal(SHELVES[kind].folder + strlen("hulls/"), shelf)) {
            return (HullKind)kind;
        }
    }
    return HULL_SHIP;
}

bool hull_is_subfolder(const char *shelf) {
    return kind_on_shelf(shelf) != HULL_SHIP;
}

const Hull *hull_load_from(HullCache *hull_cache, const char *shelf, const char *id, Error *error) {
    return load(hull_cache, kind_on_shelf(shelf), id, error);
}

const Hull *hull_read_file(HullCache *hull_cache, const char *folder, const char *id, TextFile file,
                           Error *error) {
    return keep(hull_cache, kind_on_shelf(folder), id, file, error);
}

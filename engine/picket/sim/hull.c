#include "picket/sim/hull.h"

#include <string.h>

#include "base/text.h"
#include "picket/sim/controls.h"
#include "picket/sim/hull_shapes.h"

enum { MAX_SPEED = 2000, MAX_HP = 1000000 };
enum { MAX_BASES = 8 };   // in a chain of `extends`
enum { SCENERY_HP = 40 }; // scenery takes no damage, but is spawned as a ship

typedef struct HullFile {
    Hull hull;
    HullShapesJson shapes;
    Json extends;
} HullFile;

static const char *const ROLE_NAMES[] = {"fighter", "cutter", "bomber",  "gunboat", "scout",
                                         "tug",     "drone",  "capital", NULL};

#define PLAYER_FOLDER "player"
#define PLAYER_PREFIX PLAYER_FOLDER "/"
enum { MAX_STORE_NAME_LENGTH = 10, MAX_ABOUT_LENGTH = 200 };

const char *const MISSILE_KIND_NAMES[] = {"seeker", "rocket", "torpedo", NULL};
const char *const SYSTEM_NAMES[] = {"nothing", "engines", "guns", "drive", NULL};

static void read_name_among(Json value, void *member, const char *noun, const char **names) {
    const char *name = json_text(value, "");
    int index = text_find(name, names);
    if (index < 0) {
        json_fail_unknown(value, noun, name, names);
    } else {
        *(const char **)member = names[index];
    }
}

static void read_tune(Json value, void *member, JsonFieldReadContext context) {
    read_name_among(value, member, "tune", files_list(context.arena, "assets/music", ".tune"));
}

static void read_effect(Json value, void *member, JsonFieldReadContext context) {
    read_name_among(value, member, "effect",
                    files_list(context.arena, "assets/sounds/effects", ".json"));
}

static void read_cockpit(Json value, void *member, JsonFieldReadContext context) {
    read_name_among(value, member, "cockpit", hull_cockpit_names(context.arena));
}

const char **hull_cockpit_names(Arena *arena) {
    return files_list(arena, "assets/cockpit", "_plate.png");
}

// clang-format off
static const JsonField GUN_FIELDS[] = {
    {"at", FIELD_VECTOR, offsetof(GunSpec, muzzles), -HULL_MAX_COORDINATE, HULL_MAX_COORDINATE,
     .list = {1, HULL_MAX_MOUNTS, sizeof(Vec3), offsetof(GunSpec, count)}, .required = true,
     .doc = "The muzzles."},
    {"damage", FIELD_NUMBER, offsetof(GunSpec, damage), 0, MAX_HP, "6", .doc = "Damage per bolt."},
    {"per_second", FIELD_NUMBER, offsetof(GunSpec, per_second), 0.1, 20, "4",
     .doc = "Bolts per second, from all muzzles together."},
    {"range", FIELD_NUMBER, offsetof(GunSpec, range), 100, 3000, "900", .doc = "Range in metres."},
    {"speed", FIELD_NUMBER, offsetof(GunSpec, speed), 500, MAX_SPEED,
     .doc = "A bolt's speed in m/s. Defaults to 1,100."},
    {"capacity", FIELD_INTEGER, offsetof(GunSpec, capacity), 1, 200,
     .doc = "Bolts in a full charge, which takes five seconds to build. Defaults to 20."},
    {"color", FIELD_COLOR, offsetof(GunSpec, color), .fallback = "\"#2e6\"",
     .doc = "A bolt's colour. A hostile's bolts are always red."},
    {"width", FIELD_NUMBER, offsetof(GunSpec, width), 0.5, 8, "1.6",
     .doc = "How wide a bolt is drawn, in metres."},
    {"sound", FIELD_TEXT, offsetof(GunSpec, sound), .read = read_effect,
     .doc = "The effect that its own pilot hears. Defaults to `own_gun`."},
    {0},
};

static const JsonField MISSILE_FIELDS[] = {
    {"id", FIELD_TEXT, offsetof(MissileSpec, id), 0, HULL_MAX_NAME_LENGTH, "\"seekers\"",
     .doc = "What missions, saves and `--store` call it. Each of a hull's must differ."},
    {"name", FIELD_TEXT, offsetof(MissileSpec, name), 0, MAX_STORE_NAME_LENGTH, "\"Seekers\"",
     .doc = "Shown in the hangar and the cockpit."},
    {"kind", FIELD_CHOICE, offsetof(MissileSpec, kind), .choices = MISSILE_KIND_NAMES,
     .fallback = "\"seeker\"",
     .doc = "A seeker locks on any enemy within 1,600 m. A torpedo locks only on a large hull or "
            "its part, within 2,400 m, and its blast also harms enemy turrets and nodes within 250 m. "
"A rocket needs no lock and flies straight, four a second."},
    {"count", FIELD_INTEGER, offsetof(MissileSpec, count), 0, HULL_MAX_MISSILES, "4",
     .doc = "How many the ship carries."},
    {"damage", FIELD_NUMBER, offsetof(MissileSpec, damage), 0, MAX_HP, "30",
     .doc = "Damage per missile."},
    {"speed", FIELD_NUMBER, offsetof(MissileSpec, speed), 50, MAX_SPEED, "400",
     .doc = "Speed in m/s."},
    {"turn", FIELD_NUMBER, offsetof(MissileSpec, turn_rate), 0, 360, "32", .scale = DEGREES,
     .doc = "Turn rate in degrees per second."},
    {"seconds", FIELD_NUMBER, offsetof(MissileSpec, seconds), 1, 60, "7",
     .doc = "How long a missile flies."},
    {0},
};

static const JsonField TURN_FIELDS[] = {
    {"pitch", FIELD_NUMBER, offsetof(Vec3, x), 0.1, 360, "60", .scale = DEGREES,
     .doc = "Nose up and down."},
    {"yaw", FIELD_NUMBER, offsetof(Vec3, y), 0.1, 360, "50", .scale = DEGREES,
     .doc = "Nose left and right."},
    {"roll", FIELD_NUMBER, offsetof(Vec3, z), 0.1, 360, "110", .scale = DEGREES,
     .doc = "About the ship's length."},
    {0},
};

static const JsonField ENGINE_FIELDS[] = {
    {"at", FIELD_VECTOR, offsetof(EngineNozzle, at), -HULL_MAX_COORDINATE, HULL_MAX_COORDINATE,
     .required = true, .doc = "The nozzle's centre."},
    {"radius", FIELD_NUMBER, offsetof(EngineNozzle, radius), 0.1, 1000, "1",
     .doc = "The nozzle's radius in metres."},
    {0},
};

static const JsonField HANGAR_FIELDS[] = {
    {"at", FIELD_VECTOR, offsetof(Hangar, at), -HULL_MAX_COORDINATE, HULL_MAX_COORDINATE,
     .required = true, .doc = "Where the first craft stops. Others stop nearer to the door."},
    {"door", FIELD_VECTOR, offsetof(Hangar, door), -HULL_MAX_COORDINATE, HULL_MAX_COORDINATE,
     .required = true, .doc = "A point well outside the hull, with a straight, clear way to `at`."},
    {0},
};

static const JsonField SCENERY_FIELDS[] = {
    {"name", FIELD_TEXT, offsetof(Hull, name), 0, HULL_MAX_NAME_LENGTH,
     .doc = "Shown in the cockpit, unless the mission gives another name. Defaults to the id."},
    {0},
};

// Ships and parts have these fields.
static const JsonField ARMED_FIELDS[] = {
    {NULL, FIELD_INCLUDE, .fields = SCENERY_FIELDS},
    {"hp", FIELD_NUMBER, offsetof(Hull, hp), 1, MAX_HP, "40",
     .doc = "Hit points. They do not recover."},
    {"shield", FIELD_NUMBER, offsetof(Hull, shield), 0, MAX_HP, "0",
     .doc = "The strength of each half of the shield, fore and aft."},
    {"guns", FIELD_OBJECT, offsetof(Hull, guns), .fields = GUN_FIELDS,
     .doc = "Guns, which point forward and fire in turn."},
    {0},
};

static const JsonField PART_FIELDS[] = {
    {NULL, FIELD_INCLUDE, .fields = ARMED_FIELDS},
    {"heavy", FIELD_BOOLEAN, offsetof(Hull, guns.is_heavy),
     .doc = "The turret fires slow bolts, and only at large hulls."},
    {0},
};

static const JsonField SHIP_FIELDS[] = {
    {NULL, FIELD_INCLUDE, .fields = ARMED_FIELDS},
    {"missiles", FIELD_OBJECT, offsetof(Hull, rack), .fields = MISSILE_FIELDS,
     .fallback = "{\"count\": 0}", .doc = "The missile rack."},
    {"stores", FIELD_OBJECT, offsetof(Hull, stores), .fields = MISSILE_FIELDS,
     .list = {0, HULL_MAX_STORES, sizeof(MissileSpec), offsetof(Hull, store_count)},
     .doc = "What the player can carry in place of `missiles`. Each has the same keys."},
    {"role", FIELD_CHOICE, offsetof(Hull, role), .choices = ROLE_NAMES,
     .doc = "How a computer pilot flies the ship. Defaults to `capital` for a large hull, and "
            "otherwise to `fighter`."},
    {"about", FIELD_TEXT, offsetof(Hull, about), 0, MAX_ABOUT_LENGTH, "\"\"",
     .doc = "What the hangar says of it, in one row of about 60 letters."},
    {"cockpit", FIELD_TEXT, offsetof(Hull, cockpit), .read = read_cockpit,
     .doc = "The name of [its own cockpit](cockpit.md#a-cockpit-for-one-ship), for the player."},
    {"music", FIELD_TEXT, offsetof(Hull, music), .read = read_tune,
     .doc = "A tune that plays while an enemy with this hull is present."},
    {"battle_music", FIELD_TEXT, offsetof(Hull, battle_music), .read = read_tune,
     .doc = "A tune that plays during a fight within 1,500 m of an enemy with this hull. It wins "
            "over any hull's `music`."},
    {"revenant", FIELD_BOOLEAN, offsetof(Hull, revenant), .fallback = "false",
     .doc = "If true, its pilot's portrait on the radio is grey and breaks up."},
    {"speed", FIELD_NUMBER, offsetof(Hull, speed), 0, MAX_SPEED, "150",
     .doc = "Speed at full throttle, in m/s. With 0 the ship is moored, and only a tug moves it."},
    {"burner_speed", FIELD_NUMBER, offsetof(Hull, burner_speed), 0, MAX_SPEED,
     .doc = "Speed on the burner. It cannot be less than `speed`. Defaults to `speed`, which "
            "means no burner."},
    {"acceleration", FIELD_NUMBER, offsetof(Hull, acceleration), 1, MAX_SPEED, "100",
     .doc = "Acceleration in m/s per second."},
    {"turn", FIELD_OBJECT, offsetof(Hull, turn_rate), .fields = TURN_FIELDS, .fallback = "{}",
     .doc = "Turn rates, in degrees per second."},
    {"engines", FIELD_OBJECT, offsetof(Hull, engines), .fields = ENGINE_FIELDS,
     .list = {0, HULL_MAX_MOUNTS, sizeof(EngineNozzle), offsetof(Hull, engine_count)},
     .doc = "Where flames come out."},
    {"flame", FIELD_COLOR, offsetof(Hull, flame_color), .fallback = "\"#f80\"",
     .doc = "The colour of the flames. It cannot be a named colour."},
    {"hangar", FIELD_OBJECT, offsetof(Hull, hangar), .fields = HANGAR_FIELDS,
     .doc = "Where small craft launch and dock. Without a hangar, they use the outside of the hull."},
    {0},
};

// Each kind of file has its own fields, and then shapes.
#define WITH_SHAPES(own_fields)                                                                    \
    .fields = (const JsonField[]){                                                                 \
        {"extends", FIELD_TEXT, offsetof(HullFile, extends), .deferred = true,                     \
         .doc = "The id of another hull or part, which gives every key that this one lacks."},\
        {NULL, FIELD_INCLUDE, offsetof(HullFile, hull), .fields = (own_fields)},                   \
        {NULL, FIELD_INCLUDE, offsetof(HullFile, shapes), .fields = HULL_SHAPES_FIELDS},           \
        {0}},                                                                                      \
    .schema = "{\"anyOf\": [{\"required\": [\"shapes\"]}, {\"required\": [\"vertices\"]}, "        \
              "{\"required\": [\"extends\"]}], "                                                   \
              "\"dependencies\": {\"vertices\": [\"faces\"], \"faces\": [\"vertices\"]}}"

const JsonField HULL_FILE = {"hull", FIELD_OBJECT, WITH_SHAPES(SHIP_FIELDS),
    .doc = "A ship, in metres. Its nose points along +z, with +y up and +x to the right."};
const JsonField PART_FILE = {"part", FIELD_OBJECT, WITH_SHAPES(PART_FIELDS),
    .doc = "A turret (with guns), a node (without) or a warp ring, modelled about its centre."};
const JsonField SCENERY_FILE = {"scenery", FIELD_OBJECT, WITH_SHAPES(SCENERY_FIELDS),
    .doc = "A location's structure, or a piece of its wreckage."};
// clang-format on

static const struct {
    const char *noun, *folder;
    const JsonField *format;
} KINDS[] = {[HULL_SHIP] = {"hull", "hulls", &HULL_FILE},
             [HULL_NODE] = {"part", "hulls/parts", &PART_FILE},
             [HULL_RING] = {"gate", "hulls/gates", &PART_FILE},
             [HULL_SCENERY] = {"scenery", "hulls/scenery", &SCENERY_FILE}};

// Every part counts as HULL_NODE here, as only its file says whether it is a turret.
static HullKind kind_in(const char *subfolder) {
    for (int kind = HULL_NODE; kind < COUNT_OF(KINDS); kind++) {
        if (text_equal(KINDS[kind].folder + strlen("hulls/"), subfolder)) {
            return (HullKind)kind;
        }
    }
    return HULL_SHIP;
}

bool hull_is_subfolder(const char *name) {
    return kind_in(name) != HULL_SHIP || text_equal(name, PLAYER_FOLDER);
}

const char *hull_subfolder(HullKind kind) {
    return kind == HULL_SHIP
               ? ""
               : KINDS[kind == HULL_TURRET ? HULL_NODE : kind].folder + strlen("hulls/");
}

static HullPart load_part(HullCache *cache, PartSocket socket) {
    const Hull *hull = hull_load_named(cache, "parts", socket.id);
    if (!hull) {
        return (HullPart){0};
    }
    // The bottom of the part rests on the socket.
    Pose pose = {pose_to_world(socket.pose, vec3(0, -hull->mesh.low.y, 0)), socket.pose.basis};
    return (HullPart){hull, socket.name ? socket.name : hull->name, pose,
                      (ShipSystem)socket.powers};
}

// Numbers the parts that share a name, in file order.
static void number_parts(HullPart *parts, int count, Arena *arena) {
    for (int first = 0; first < count; first++) {
        const char *name = parts[first].name;
        int matches = 0;
        for (int i = first; i < count; i++) {
            matches += text_equal(parts[i].name, name);
        }
        for (int i = first, number = 1; i < count && matches > 1; i++) {
            if (text_equal(parts[i].name, name)) {
                parts[i].name = arena_format(arena, "%s %d", name, number++);
            }
        }
    }
}

// There must be at least one socket.
static void load_parts(Hull *hull, HullCache *cache, const PartSocket *sockets, int count) {
    if (hull->kind != HULL_SHIP) {
        json_fail(sockets->id, "only a ship can carry parts");
    } else if (!hull_is_large(hull)) {
        json_fail(sockets->id,
                  "only a ship that reaches more than %.0f m from its origin can carry parts",
                  HULL_LARGE_RADIUS);
    } else if (count > HULL_MAX_PARTS) {
        json_fail(sockets[HULL_MAX_PARTS].id, "a hull can have at most %d parts", HULL_MAX_PARTS);
    }
    HullPart *parts = ARENA_NEW(cache->arena, HullPart, count);
    long steps = 0;
    for (int i = 0; i < count && json_ok(sockets->id); i++) {
        parts[i] = load_part(cache, sockets[i]);
        bool is_new_kind = parts[i].hull;
        for (int earlier = 0; earlier < i; earlier++) {
            is_new_kind &= parts[earlier].hull != parts[i].hull;
            if (vec_distance(parts[earlier].pose.position, parts[i].pose.position) < 1) {
                json_fail(sockets[i].id, "there is a part here already; is it mirrored at x = 0?");
            }
        }
        steps += is_new_kind ? parts[i].hull->mesh.steps : 0;
        if (steps > HULL_MAX_ATTACHED_STEPS) {
            json_fail(sockets[i].id,
                      "the hull's parts take too long to make; use simpler ones, or fewer kinds");
        }
    }
    hull->parts = parts;
    hull->part_count = json_ok(sockets->id) ? count : 0;
    number_parts(parts, hull->part_count, cache->arena);
}

const MissileSpec *hull_store(const Hull *hull, int index) {
    return index == 0 ? &hull->rack : index <= hull->store_count ? &hull->stores[index - 1] : NULL;
}

static void finish_stores(Hull *hull, Json root) {
    for (int i = 0; i <= hull->store_count; i++) {
        MissileSpec *store = i == 0 ? &hull->rack : &hull->stores[i - 1];
        store->ticks = (int)(store->seconds * TICKS_PER_SECOND);
        for (int earlier = 0; earlier < i; earlier++) {
            if (text_equal(hull_store(hull, earlier)->id, store->id)) {
                json_fail(json_get(root, "stores"),
                          "two stores have the id '%s'; give each its own \"id\"", store->id);
            }
        }
    }
}

// Sets the members that depend on other fields or on the mesh.
static void derive_members(Hull *hull, Json root) {
    hull->burner_speed =
        json_number(json_get(root, "burner_speed"), hull->speed, MAX_SPEED, hull->speed);
    finish_stores(hull, root);
    if (!json_has(root, "role")) {
        hull->role = hull_is_large(hull) ? ROLE_CAPITAL : ROLE_FIGHTER;
    }
    if (hull->guns.count > 0) {
        hull->guns.interval = (int)(TICKS_PER_SECOND / hull->guns.per_second + 0.5f);
        hull->kind = hull->kind == HULL_NODE ? HULL_TURRET : hull->kind;
    }
    if (hull->kind == HULL_SCENERY) {
        hull->hp = SCENERY_HP;
    }
}

// Gives `root` the keys of the file that it extends. They are borrowed from `bases`, which must
// stay open. Returns how many of those were opened.
static int inherit(Json root, HullKind kind, Arena *arena, JsonDocument *bases, int room) {
    Json extends = json_get(root, "extends");
    const char *id = json_text(extends, NULL);
    TextFile text;
    Error error;
    if (!id) {
        return 0;
    }
    if (room == 0) {
        json_fail(extends, "this hull extends itself, or a chain of more than %d others",
                  MAX_BASES);
        return 0;
    }
    if (!files_read_id(arena, KINDS[kind].noun, KINDS[kind].folder, id, ".json", &text, &error)) {
        json_fail(extends, "%s", error.text);
        return 0;
    }
    Json base = json_open(bases, text, root.document->error);
    int count = 1 + inherit(base, kind, arena, bases + 1, room - 1);
    root.document->failed = !json_ok(base);
    bool has_own_body = json_has(root, "shapes") || json_has(root, "vertices");
    json_inherit(root, base,
                 has_own_body ? (const char *const[]){"shapes", "vertices", "faces", "add", NULL}
                              : (const char *const[]){NULL});
    if (!has_own_body && json_has(base, "add")) {
        json_inherit_items(json_get(root, "add"), json_get(base, "add"));
    }
    return count;
}

const Hull *hull_read_file(HullCache *cache, const char *folder, const char *id, TextFile text,
                           Error *error) {
    HullKind kind = kind_in(folder);
    Arena *arena = cache->arena;
    bool is_players = text_equal(folder, PLAYER_FOLDER);
    HullFile file = {
        .hull = {.id = arena_format(arena, "%s%s", is_players ? PLAYER_PREFIX : "", id),
                 .name = arena_format(arena, "%s", id),
                 .kind = kind,
                 .guns = {.speed = 1100, .capacity = 20}}};
    JsonDocument document;
    JsonDocument bases[MAX_BASES];
    Json root = json_open(&document, text, error);
    int base_count = inherit(root, kind, arena, bases, MAX_BASES);
    // A mistake in the base is reported in its own file.
    if (base_count > 0 && json_ok(root)) {
        document.failed = !hull_load_from(cache, hull_subfolder(kind),
                                          json_text(json_get(root, "extends"), ""), error);
    }
    if (json_fields_read(KINDS[kind].format->fields, root, &file,
                         (JsonFieldReadContext){.arena = arena})) {
        HullGeometry geometry = hull_shapes_build(&file.shapes, root, arena);
        file.hull.mesh = geometry.mesh;
        if (geometry.socket_count > 0) {
            load_parts(&file.hull, cache, geometry.sockets, geometry.socket_count);
        }
        derive_members(&file.hull, root);
    }
    while (base_count > 0) {
        json_close(&bases[--base_count]);
    }
    if (!json_close(&document)) {
        return NULL;
    }
    file.hull.next_loaded = cache->loaded;
    cache->loaded = ARENA_COPY(arena, &file.hull, 1);
    return cache->loaded;
}

// The rest of an id that starts with PLAYER_PREFIX, or NULL.
static const char *after_player_prefix(const char *id) {
    return strncmp(id, PLAYER_PREFIX, strlen(PLAYER_PREFIX)) == 0 ? id + strlen(PLAYER_PREFIX)
                                                                  : NULL;
}

const char *hull_player_id(Arena *arena, const char *id) {
    return text_find(id, files_list(arena, "hulls/" PLAYER_FOLDER, ".json")) >= 0
               ? arena_format(arena, PLAYER_PREFIX "%s", id)
               : id;
}

const Hull *hull_load_from(HullCache *cache, const char *subfolder, const char *id, Error *error) {
    if (!*subfolder && after_player_prefix(id)) {
        return hull_load_from(cache, PLAYER_FOLDER, after_player_prefix(id), error);
    }
    HullKind kind = kind_in(subfolder);
    bool is_players = text_equal(subfolder, PLAYER_FOLDER);
    for (const Hull *hull = cache->loaded; hull; hull = hull->next_loaded) {
        const char *its_id = is_players ? after_player_prefix(hull->id) : hull->id;
        if (its_id && text_equal(its_id, id) &&
            (hull->kind == HULL_TURRET ? HULL_NODE : hull->kind) == kind) {
            return hull;
        }
    }
    Arena scratch = {0};
    TextFile file;
    const char *folder = is_players ? "hulls/" PLAYER_FOLDER : KINDS[kind].folder;
    bool found = files_read_id(&scratch, KINDS[kind].noun, folder, id, ".json", &file, error);
    const Hull *hull = found ? hull_read_file(cache, subfolder, id, file, error) : NULL;
    arena_free(&scratch);
    return hull;
}

const Hull *hull_load(HullCache *cache, const char *id, Error *error) {
    return hull_load_from(cache, "", id, error);
}

const Hull *hull_load_named(HullCache *cache, const char *subfolder, Json id) {
    Error error;
    const Hull *hull = hull_load_from(cache, subfolder, json_text(id, ""), &error);
    if (!hull) {
        json_fail(id, "%s", error.text);
    }
    return hull;
}

// A type of ship, part or scenery: its mesh and its performance. docs/modding/hulls.md describes
// the file.
#pragma once

#include "base/json_fields.h"
#include "geom/mesh.h"

enum { HULL_MAX_MOUNTS = 16, HULL_MAX_PARTS = 128, HULL_MAX_NAME_LENGTH = 56 };
enum { HULL_MAX_STORES = 3, HULL_MAX_MISSILES = 99 };

typedef enum HullKind { HULL_SHIP, HULL_TURRET, HULL_NODE, HULL_RING, HULL_SCENERY } HullKind;

// How a computer pilot flies the ship. See ai/tactics.h.
typedef enum HullRole {
    ROLE_FIGHTER,
    ROLE_CUTTER,
    ROLE_BOMBER,
    ROLE_GUNBOAT,
    ROLE_SCOUT,
    ROLE_TUG,
    ROLE_DRONE,
    ROLE_CAPITAL,
    ROLE_COUNT,
} HullRole;

// What a ship can lose. See ship_has_system.
typedef enum ShipSystem {
    SYSTEM_NONE,
    SYSTEM_ENGINES,
    SYSTEM_GUNS,
    SYSTEM_DRIVE,
    SYSTEM_COUNT
} ShipSystem;
extern const char *const SYSTEM_NAMES[]; // ends with NULL

typedef struct GunSpec {
    Vec3 muzzles[HULL_MAX_MOUNTS]; // fired in turn
    int count;                     // 0 when unarmed
    float damage;                  // of one bolt
    float range;                   // metres
    float speed;                   // of a bolt in m/s, whatever the speed of the ship that fired
    int capacity;                  // bolts in a full capacitor
    int color;                     // of a bolt, 0xRGB, unless the ship is hostile
    float width;                   // of a bolt as it is drawn, in metres
    float per_second;              // bolts, as the file gives it
    int interval;                  // ticks between bolts
    const char *sound;             // the effect that its own pilot hears, or NULL
    bool is_heavy;                 // a turret's, with slow bolts for large hulls only
} GunSpec;

typedef enum MissileKind {
    MISSILE_SEEKER,
    MISSILE_ROCKET,  // needs no lock, and flies straight
    MISSILE_TORPEDO, // locks only on a large hull or its part, and from farther away
} MissileKind;
extern const char *const MISSILE_KIND_NAMES[]; // ends with NULL

// A store: what a rack holds.
typedef struct MissileSpec {
    const char *id, *name;
    MissileKind kind;
    int count;
    float damage;
    float speed;     // m/s
    float turn_rate; // radians per second
    float seconds;   // of flight
    int ticks;       // the same time
} MissileSpec;

typedef struct EngineNozzle {
    Vec3 at;
    float radius;
} EngineNozzle;

// A turret or node. Its pose is in the frame of its ship.
typedef struct HullPart {
    const struct Hull *hull;
    const char *name;
    Pose pose;
    ShipSystem powers;
} HullPart;

// The way from the door to `at` is straight and clear. With no hangar, the two are equal.
typedef struct Hangar {
    Vec3 at, door;
} Hangar;

typedef struct Hull {
    const char *id, *name;
    HullKind kind;
    HullRole role;
    Mesh mesh;
    float hp;
    float shield;              // of each half, fore and aft
    float speed, burner_speed; // m/s
    float acceleration;        // m/s per second
    Vec3 turn_rate;            // pitch, yaw and roll, in radians per second
    GunSpec guns;
    MissileSpec rack;
    MissileSpec stores[HULL_MAX_STORES]; // what the player can carry instead
    int store_count;
    EngineNozzle engines[HULL_MAX_MOUNTS];
    int engine_count;
    int flame_color;                  // 0xRGB
    const char *music, *battle_music; // tunes, or NULL
    const char *about;                // for the hangar
    const char *cockpit;              // one of hull_cockpit_names, or NULL
    bool revenant;

    Hangar hangar;
    const HullPart *parts;
    int part_count;
    struct Hull *next_loaded;
} Hull;

// The hulls loaded so far. They live as long as the arena.
typedef struct HullCache {
    Arena *arena;
    Hull *loaded;
} HullCache;

extern const JsonField HULL_FILE, PART_FILE, SCENERY_FILE;

// Returns the hull in hulls/ID.json, loading it and its parts on first use. NULL on error.
const Hull *hull_load(HullCache *cache, const char *id, Error *error);

// The id of the hull that the player flies as `id`: "player/ID" if there is such a file.
const char *hull_player_id(Arena *arena, const char *id);

// Each NAME for which there is an assets/cockpit/NAME_plate.png. Ends with NULL.
const char **hull_cockpit_names(Arena *arena);

// The hull's own rack for 0, then its `stores`, and then NULL.
const MissileSpec *hull_store(const Hull *hull, int index);

// Loads hulls/SUBFOLDER/ID.json. The subfolders are "parts", "gates", "scenery" and "player".
bool hull_is_subfolder(const char *name);
const char *hull_subfolder(HullKind kind); // "" for a ship
const Hull *hull_load_from(HullCache *cache, const char *subfolder, const char *id, Error *error);

// The same for the id in a JSON value. Errors go through that value's document.
const Hull *hull_load_named(HullCache *cache, const char *subfolder, Json id);

// Reads a file that is already in memory. It is a ship unless `folder` is one of the subfolders.
const Hull *hull_read_file(HullCache *cache, const char *folder, const char *id, TextFile text,
                           Error *error);

// The loading budget that a hull's parts share, as does a location's wreckage.
enum { HULL_MAX_ATTACHED_STEPS = MESH_MAX_STEPS / 5 };

#define HULL_LARGE_RADIUS 30.0f // metres

// A large hull collides as its mesh, not as a sphere, and pilots route round it.
static inline bool hull_is_large(const Hull *hull) {
    return hull->mesh.radius > HULL_LARGE_RADIUS;
}

// A kind of ship, or of part: its shape and what it can do. docs/modding/hulls.md describes the
// file.
#pragma once

#include "base/basis.h"
#include "base/files.h"
#include "geom/mesh.h"

enum { HULL_MAX_MOUNTS = 16, HULL_MAX_PARTS = 128, HULL_MAX_NAME_LENGTH = 56 };

typedef enum HullKind { HULL_SHIP, HULL_TURRET, HULL_NODE, HULL_RING, HULL_SCENERY } HullKind;

// How a computer pilot uses it. See tactics.h.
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

typedef struct Guns {
    Vec3 muzzles[HULL_MAX_MOUNTS]; // fired in turn
    int count;                     // 0 when unarmed
    float damage;                  // of one bolt
    float range;                   // metres
    int interval;                  // ticks between bolts
} Guns;

// The missiles that it carries.
typedef struct MissileRack {
    int count;
    float damage;
    float speed;     // m/s
    float turn_rate; // radians a second
    int ticks;       // of flight
} MissileRack;

typedef struct EngineNozzle {
    Vec3 at;
    float radius;
} EngineNozzle;

// A turret or node, where it stands on its ship.
typedef struct HullPart {
    const struct Hull *hull;
    const char *name;
    Pose pose;
} HullPart;

typedef struct Hull {
    const char *id, *name;
    HullKind kind;
    HullRole role;
    Mesh mesh;
    float hp;
    float shield;              // of each half, fore and aft
    float speed, burner_speed; // m/s
    float acceleration;        // m/s each second
    Vec3 turn_rate;            // pitch, yaw and roll, in radians a second
    Guns guns;
    MissileRack rack;
    EngineNozzle engines[HULL_MAX_MOUNTS];
    int engine_count;
    int flame_color; // 0xRGB
    const HullPart *parts;
    int part_count;
    struct Hull *next_loaded;
} Hull;

// The hulls read so far. They live as long as the arena.
typedef struct HullCache {
    Arena *arena;
    Hull *loaded;
} HullCache;

// Reads hulls/ID.json, and the parts that it names, the first time that it is asked for.
const Hull *hull_load(HullCache *hull_cache, const char *id, Error *error);

// The same for hulls/SHELF/ID.json. The shelves are "parts", "gates" and "scenery".
bool hull_is_subfolder(const char *shelf);
const Hull *hull_load_from(HullCache *hull_cache, const char *shelf, const char *id, Error *error);

// A file from anywhere. Unless `folder` is the name of a shelf, it is a ship.
const Hull *hull_read_file(HullCache *hull_cache, const char *folder, const char *id, TextFile file,
                           Error *error);

// The parts of one hull, or the wreckage of one location, may take this many steps between them.
enum { HULL_MAX_LESSER_STEPS = MESH_MAX_STEPS / 5 };

#define HULL_LARGE_RADIUS 30.0f

// A large hull is hit by its real shape, and pilots find their way round it.
static inline bool hull_is_large(const Hull *hull) {
    return hull->mesh.radius > HULL_LARGE_RADIUS;
}

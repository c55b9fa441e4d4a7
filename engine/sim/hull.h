// A kind of ship: its shape and what it can do. docs/hulls.md describes the file.
#pragma once

#include "base/files.h"
#include "geom/mesh.h"

enum { HULL_MOST_MOUNTS = 16, HULL_LONGEST_NAME = 56 };

typedef struct Guns {
    Vec3 muzzles[HULL_MOST_MOUNTS]; // fired in turn
    int count;                      // 0 when unarmed
    float damage;                   // of one bolt
    float range;                    // metres
    int interval;                   // ticks between bolts
} Guns;

typedef struct Engine {
    Vec3 at;
    float radius;
} Engine;

typedef struct Hull {
    const char *id, *name;
    Mesh mesh;
    float hp;
    float shield;              // of each half, fore and aft
    float speed, burner_speed; // m/s
    float acceleration;        // m/s each second
    Vec3 turn_rate;            // pitch, yaw and roll, in radians a second
    Guns guns;
    Engine engines[HULL_MOST_MOUNTS];
    int engine_count;
    int flame_color; // 0xRGB
    struct Hull *next_loaded;
} Hull;

// The hulls read so far. They live as long as the arena.
typedef struct Hangar {
    Arena *arena;
    Hull *loaded;
} Hangar;

// Reads hulls/ID.json the first time that it is asked for.
const Hull *hangar_get(Hangar *hangar, const char *id, Error *error);

// A large hull is hit by its real shape and does not dogfight.
bool hull_is_large(const Hull *hull);

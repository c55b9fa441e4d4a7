// Keeps ships in their slots while a flight is replayed. A pilot's timing depends on its
// slot, so a ship that an edit adds would otherwise change how every later ship flies.
#pragma once

#include "picket/sim/ship.h"

struct World;

typedef struct SpawnRecord {
    int tick, slot;
    uint32_t key; // see spawn_replay_key
} SpawnRecord;

// A hash that tells one spawn from another.
uint32_t spawn_replay_key(const Hull *hull, Vec3 at);

// All zeros if the flight is not a replay.
typedef struct SpawnReplay {
    const SpawnRecord *spawns; // of the old flight, in order, without the player
    int count, next;
    int old_slot_count; // the ships that are new get slots from here up
} SpawnReplay;

// The unused slot that this spawn must take, or NULL if it takes the first free slot as usual.
Ship *spawn_replay_slot(struct World *world, const Hull *hull, Vec3 at);

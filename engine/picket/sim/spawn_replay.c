#include "picket/sim/spawn_replay.h"

#include "base/hash.h"
#include "picket/sim/world.h"

uint32_t spawn_replay_key(const Hull *hull, Vec3 at) {
    return (uint32_t)hash_vec(hash_text(0, hull->id), at);
}

// The slots that are skipped are left free for later spawns.
static Ship *unused_slot(World *world, int slot) {
    if (slot >= WORLD_MAX_SHIPS || world->ships[slot].id != NO_SHIP) {
        return NULL;
    }
    for (; world->ship_slots < slot; world->ship_slots++) {
        world->ships[world->ship_slots] =
            (Ship){.hull = world_player(world)->hull, .status = STATUS_REMOVED, .status_tick = -1};
    }
    return &world->ships[slot];
}

Ship *spawn_replay_slot(World *world, const Hull *hull, Vec3 at) {
    SpawnReplay *replay = &world->spawn_replay;
    if (replay->old_slot_count == 0) {
        return NULL;
    }
    while (replay->next < replay->count && replay->spawns[replay->next].tick < world->tick) {
        replay->next++;
    }
    const SpawnRecord *old = replay->next < replay->count ? &replay->spawns[replay->next] : NULL;
    if (old && old->tick == world->tick && old->key == spawn_replay_key(hull, at)) {
        replay->next++;
        return unused_slot(world, old->slot);
    }
    return unused_slot(world, maxi(replay->old_slot_count, world->ship_slots));
}

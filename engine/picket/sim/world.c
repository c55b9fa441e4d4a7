#include "picket/sim/world.h"

#include <assert.h>

#include "base/text.h"

const char *const OUTCOME_NAMES[] = {"open", "won", "lost", "timeout", "error", NULL};

World *world_new(Arena *arena, uint64_t seed, const Hull *player_hull) {
    World *world = ARENA_NEW(arena, World, 1);
    world->random = random_stream(seed, "world");
    world->knockouts.random = random_stream(seed, "knockouts");
    world_spawn(world, (SpawnParams){.hull = player_hull,
                                     .name = "Player",
                                     .side = SIDE_FRIEND,
                                     .pilot = PILOT_PLAYER,
                                     .facing = {0, 0, 1},
                                     .skill = 100});
    return world;
}

void world_refit(Ship *ship, const Hull *hull) {
    ship->hull = hull;
    ship->hp = hull->hp;
    ship->shields[SHIELD_FORE] = ship->shields[SHIELD_AFT] = hull->shield;
    ship->missiles = hull->rack.count;
}

Ship *world_free_slot(World *world) {
    Ship *jumped = NULL;
    for (Ship *ship = world->ships + 1; ship < world->ships + world->ship_slots; ship++) {
        if (ship->status == STATUS_PRESENT || ship->status == STATUS_THROUGH_RING ||
            ship->status_tick == world->tick) {
            continue;
        }
        if (ship->status != STATUS_JUMPED || !world->keeps_jumped_ships) {
            return ship;
        }
        jumped = jumped && jumped->status_tick <= ship->status_tick ? jumped : ship;
    }
    return world->ship_slots < WORLD_MAX_SHIPS ? &world->ships[world->ship_slots] : jumped;
}

Ship *world_spawn(World *world, SpawnParams spawn) {
    Ship *ship = spawn_replay_slot(world, spawn.hull, spawn.at);
    ship = ship ? ship : world_free_slot(world);
    assert(ship);
    int slot = (int)(ship - world->ships);
    world->ship_slots = maxi(world->ship_slots, slot + 1);

    spawn.speed = spawn.hull->speed > 0 ? spawn.speed : 0;
    Pose pose = {spawn.at, basis_facing(spawn.facing)};
    *ship = (Ship){
        .id = (ship->id == NO_SHIP ? (ShipId)slot : ship->id) + WORLD_MAX_SHIPS,
        .side = spawn.side,
        .pilot = spawn.pilot,
        .skill = spawn.skill,
        .pose = pose,
        .previous_pose = pose,
        .velocity = vec_scale(pose.basis.forward, spawn.speed),
        .speed = spawn.speed,
        .fuel = 1,
        .gun_charge = 1,
        .ai.home = spawn.at,
    };
    world_refit(ship, spawn.hull);
    text_copy(ship->name, sizeof ship->name, spawn.name);
    world_emit(world, (Event){.kind = EVENT_SPAWN, .ship = ship->id, .at = spawn.at});
    return ship;
}

Vec3 world_place_position(const World *world, ShipOrPoint place) {
    const Ship *ship = world_present_ship(world, place.ship);
    return ship ? ship->pose.position : place.point;
}

static void set_status(const World *world, Ship *ship, ShipStatus status) {
    ship->status = status;
    ship->status_tick = world->tick;
    ship->previous_pose = ship->pose;
    ship->hp = status == STATUS_DESTROYED ? 0 : ship->hp;
}

// A ship that is destroyed or left behind only lets them go. Wingmen are never removed unseen.
static void take_docked_ships(World *world, const Ship *host, ShipStatus status) {
    EACH_SHIP(ship, world) {
        bool is_taken = status == STATUS_JUMPED || status == STATUS_THROUGH_RING ||
                        (status == STATUS_REMOVED && ship->pilot == PILOT_AI);
        if (is_taken && ship->docking.host == host->id && ship->docking.phase == DOCKING_DOCKED &&
            ship->dying_ticks == 0) {
            ship->ring = host->ring;
            ship->destination = host->destination;
            world_remove_ship(world, ship, status);
        }
    }
}

void world_remove_ship(World *world, Ship *ship, ShipStatus status) {
    assert(ship->status == STATUS_PRESENT && status != STATUS_PRESENT);
    set_status(world, ship, status);
    EACH_SHIP(part, world) {
        if (part->host != ship->id) {
            continue;
        }
        if (part->dying_ticks > 0 && status != STATUS_DESTROYED && status != STATUS_REMOVED) {
            world_remove_ship(world, part, STATUS_DESTROYED); // it is already breaking up
        } else {
            set_status(world, part, status);
            part->ring = ship->ring;
            part->destination = ship->destination;
        }
    }
    if (status == STATUS_DESTROYED) {
        world_emit(world, (Event){EVENT_DESTROYED, ship->id, ship->attacker, ship->pose.position});
    } else if (status == STATUS_JUMPED) {
        world_emit(world, (Event){EVENT_JUMP, ship->id, NO_SHIP, ship->pose.position});
    } else if (status == STATUS_THROUGH_RING) {
        world_emit(world, (Event){EVENT_THROUGH_RING, ship->id, ship->ring, ship->pose.position});
    }
    take_docked_ships(world, ship, status);
}

void world_emit(World *world, Event event) {
    // The last slots are reserved for the events that must not be dropped.
    const int reserve = 8 * WORLD_MAX_SHIPS;
    if (world->event_count <
        WORLD_MAX_EVENTS - (EVENT_KIND_INFO[event.kind].can_drop ? reserve : 0)) {
        world->events[world->event_count++] = event;
    }
}

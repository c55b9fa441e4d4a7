#include "sim/world.h"

#include <assert.h>

#include "base/hash.h"
#include "base/text.h"
#include "sim/collision.h"
#include "sim/damage.h"
#include "sim/drive.h"
#include "sim/flight.h"
#include "sim/guns.h"
#include "sim/objectives.h"
#include "sim/pilot.h"
#include "sim/targeting.h"

World *world_new(Arena *arena, uint64_t seed, const Hull *player_hull) {
    World *world = ARENA_NEW(arena, World, 1);
    world->random = random_stream(seed, "world");
    world_spawn(world, (Spawn){.hull = player_hull,
                               .name = "Player",
                               .side = SIDE_FRIEND,
                               .seat = SEAT_PLAYER,
                               .facing = {0, 0, 1},
                               .skill = 100});
    return world;
}

void world_step(World *world, Controls player_controls) {
    world->tick++;
    world->event_count = 0;

    // Everyone decides before anyone moves, so a ship's slot gives it no advantage.
    EACH_SHIP(ship, world) {
        ship->controls = ship->seat == SEAT_PLAYER ? player_controls : pilot_decide(world, ship);
    }
    EACH_SHIP(ship, world) {
        flight_step(ship);
    }
    guns_move_bolts(world);
    collision_step(world);
    EACH_SHIP(ship, world) {
        guns_step(world, ship);
        damage_step(world, ship);
    }
    if (world_player(world)->fate == FATE_PRESENT) {
        targeting_step(world, player_controls.command);
        if (player_controls.command == COMMAND_NEXT_OBJECTIVE) {
            objectives_choose_next(world);
        }
        drive_step(world, player_controls.drive);
    }
}

static uint64_t hash_ship(uint64_t hash, const Ship *ship) {
    const Mind *mind = &ship->mind;
    const Vec3 vectors[] = {
        ship->pose.position, ship->pose.basis.forward, ship->pose.basis.up, ship->velocity,
        ship->spin,          mind->order.place.point,  mind->way_out,       mind->aim_error,
        mind->next_aim_error};
    const float amounts[] = {ship->skill,      ship->speed,      ship->fuel,      ship->hp,
                             ship->shields[0], ship->shields[1], ship->gun_charge};
    const int64_t counts[] = {ship->id,
                              ship->side,
                              ship->invulnerable,
                              ship->burner_dry,
                              ship->hit_tick,
                              ship->attacker,
                              ship->dying_ticks,
                              ship->gun_wait,
                              ship->next_muzzle,
                              mind->order.verb,
                              mind->order.place.ship,
                              mind->leader,
                              mind->station,
                              mind->arrived,
                              mind->enemy,
                              mind->phase,
                              mind->phase_ticks,
                              mind->clear_ticks};
    for (int i = 0; i < COUNT_OF(vectors); i++) {
        hash = hash_vec(hash, vectors[i]);
    }
    for (int i = 0; i < COUNT_OF(amounts); i++) {
        hash = hash_float(hash, amounts[i]);
    }
    for (int i = 0; i < COUNT_OF(counts); i++) {
        hash = hash_int(hash, (uint64_t)counts[i]);
    }
    return hash;
}

uint64_t world_hash(const World *world, uint64_t hash) {
    hash = hash_int(hash, world->random.state);
    // What never changes about a ship counts once, when it arrives.
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->kind == EVENT_SPAWN) {
            const Ship *ship = world_ship(world, event->ship);
            hash = hash_vec(hash_text(hash_text(hash, ship->hull->id), ship->name), event->at);
        }
    }
    EACH_SHIP(ship, world) {
        hash = hash_ship(hash, ship);
    }
    for (int i = 0; i < world->bolt_count; i++) {
        hash = hash_vec(hash, world->bolts[i].position);
    }
    hash = hash_int(hash, (uint64_t)world->drive.ticks);
    hash = hash_int(hash, (uint64_t)world->chosen_objective);
    return hash_int(hash, world->target);
}

Ship *world_vacancy(World *world) {
    for (Ship *ship = world->ships + 1; ship < world->ships + world->ship_slots; ship++) {
        if (ship->fate != FATE_PRESENT && ship->fate_tick < world->tick) {
            return ship;
        }
    }
    return world->ship_slots < WORLD_MOST_SHIPS ? &world->ships[world->ship_slots] : NULL;
}

Ship *world_spawn(World *world, Spawn spawn) {
    Ship *ship = world_vacancy(world);
    assert(ship);
    int slot = (int)(ship - world->ships);
    world->ship_slots = maxi(world->ship_slots, slot + 1);

    spawn.speed = spawn.hull->speed > 0 ? spawn.speed : 0;
    Pose pose = {spawn.at, basis_facing(spawn.facing)};
    *ship = (Ship){
        .id = (ship->id == NO_SHIP ? (ShipId)slot : ship->id) + WORLD_MOST_SHIPS,
        .hull = spawn.hull,
        .side = spawn.side,
        .seat = spawn.seat,
        .skill = spawn.skill,
        .pose = pose,
        .previous_pose = pose,
        .velocity = vec_scale(pose.basis.forward, spawn.speed),
        .speed = spawn.speed,
        .fuel = 1,
        .hp = spawn.hull->hp,
        .shields = {spawn.hull->shield, spawn.hull->shield},
        .gun_charge = 1,
    };
    text_copy(ship->name, sizeof ship->name, spawn.name);
    world_emit(world, (Event){.kind = EVENT_SPAWN, .ship = ship->id, .at = spawn.at});
    return ship;
}

Ship *world_ship(const World *world, ShipId id) {
    const Ship *ship = &world->ships[id % WORLD_MOST_SHIPS];
    return id != NO_SHIP && ship->id == id ? (Ship *)ship : NULL;
}

Ship *world_present(const World *world, ShipId id) {
    Ship *ship = world_ship(world, id);
    return ship && ship->fate == FATE_PRESENT ? ship : NULL;
}

Ship *world_player(const World *world) {
    return (Ship *)&world->ships[0];
}

Vec3 world_locate(const World *world, Place place) {
    const Ship *ship = world_present(world, place.ship);
    return ship ? ship->pose.position : place.point;
}

void world_retire(World *world, Ship *ship, Fate fate) {
    assert(ship->fate == FATE_PRESENT && fate != FATE_PRESENT);
    ship->fate = fate;
    ship->fate_tick = world->tick;
    ship->previous_pose = ship->pose;
    if (fate == FATE_DESTROYED) {
        ship->hp = 0;
        world_emit(world, (Event){EVENT_DESTROYED, ship->id, ship->attacker, ship->pose.position});
    } else if (fate == FATE_JUMPED) {
        world_emit(world, (Event){EVENT_JUMP, ship->id, NO_SHIP, ship->pose.position});
    }
}

void world_emit(World *world, Event event) {
    // A ship arrives and leaves at most once a tick, so with this much held back for those events
    // only sparks and noises can ever be dropped.
    const int reserve = 3 * WORLD_MOST_SHIPS;
    bool matters = event.kind == EVENT_SPAWN || event.kind == EVENT_DESTROYED ||
                   event.kind == EVENT_JUMP || event.kind == EVENT_DRIVE_START ||
                   event.kind == EVENT_DRIVE_REFUSED;
    if (world->event_count < WORLD_MOST_EVENTS - (matters ? 0 : reserve)) {
        world->events[world->event_count++] = event;
    }
}

#include "picket/sim/world.h"

#include <assert.h>

#include "base/text.h"
#include "picket/ai/collision_avoidance.h"
#include "picket/ai/pilot.h"
#include "picket/ai/wing_orders.h"
#include "picket/sim/collision.h"
#include "picket/sim/damage.h"
#include "picket/sim/flight_model.h"
#include "picket/sim/guns.h"
#include "picket/sim/jump_drive.h"
#include "picket/sim/missile_lock.h"
#include "picket/sim/missiles.h"
#include "picket/sim/objectives.h"
#include "picket/sim/parts.h"
#include "picket/sim/targeting.h"
#include "picket/sim/tow_lines.h"

World *world_new(Arena *arena, uint64_t seed, const Hull *player_hull) {
    World *world = ARENA_NEW(arena, World, 1);
    world->random = random_stream(seed, "world");
    world_spawn(world, (SpawnParams){.hull = player_hull,
                                     .name = "Player",
                                     .side = SIDE_FRIEND,
                                     .pilot = PILOT_PLAYER,
                                     .facing = {0, 0, 1},
                                     .skill = 100});
    return world;
}

static void survey(World *world) {
    world->obstacle_count = world->craft_count = world->tug_count = 0;
    EACH_SHIP(ship, world) {
        if (hull_is_large(ship->hull)) {
            world->obstacles[world->obstacle_count++] = ship->id;
        }
        if (ship->line.load != NO_SHIP) {
            world->tugs[world->tug_count++] = ship->id;
        }
    }
    EACH_SHIP(ship, world) {
        if (ship_is_vessel(ship) && !hull_is_large(ship->hull)) {
            world->obstacles[world->obstacle_count + world->craft_count++] = ship->id;
        }
    }
}

static void chart_all(const World *world, Broadphase *chart,
                      SweptSphere (*course_of)(const Ship *)) {
    broadphase_clear(chart);
    EACH_SHIP(ship, world) {
        broadphase_insert(chart, (int)(ship - world->ships), course_of(ship));
    }
}

static void move_ships(World *world, Controls player_controls) {
    // Everyone decides before anyone moves, so a ship's slot gives it no advantage.
    EACH_SHIP(ship, world) {
        if (ship_is_vessel(ship)) {
            ship->controls =
                ship->pilot == PILOT_PLAYER ? player_controls : pilot_decide(world, ship);
        }
    }
    tow_update_lines(world);
    EACH_SHIP(ship, world) {
        if (ship_is_vessel(ship) && !ship_is_towed(ship)) {
            flight_step(ship);
        }
    }
    tow_step(world);
    parts_step(world);
}

// Asking for what is already favoured shares the power evenly again.
static void move_power(World *world, PowerSetting power) {
    Ship *player = world_player(world);
    player->power = player->power == power ? POWER_EVEN : power;
    world_emit(world, (Event){.kind = EVENT_POWER});
}

static void obey(World *world, PlayerCommand command) {
    if (command >= COMMAND_WING_FORM_UP) {
        wing_order(world, command);
    } else if (command >= COMMAND_POWER_GUNS) {
        move_power(world, (PowerSetting)(POWER_GUNS + command - COMMAND_POWER_GUNS));
    } else if (command == COMMAND_NEXT_OBJECTIVE) {
        objectives_choose_next(world);
    }
    targeting_step(world, command);
}

void world_step(World *world, Controls player_controls) {
    world->tick++;
    world->event_count = 0;
    world->difficulty = player_controls.difficulty;
    survey(world);
    chart_all(world, &world->ahead, avoidance_swept_sphere);
    move_ships(world, player_controls);
    chart_all(world, &world->flown, collision_swept_sphere);
    guns_move_bolts(world);
    missiles_step(world);
    collision_step(world);
    EACH_SHIP(ship, world) {
        guns_step(world, ship);
        seeker_step(world, ship);
        damage_step(world, ship);
    }
    if (world_player(world)->status == STATUS_PRESENT) {
        obey(world, player_controls.command);
        drive_step(world, player_controls.drive);
    }
}

Ship *world_free_slot(World *world) {
    for (Ship *ship = world->ships + 1; ship < world->ships + world->ship_slots; ship++) {
        bool gone_for_good = ship->status != STATUS_PRESENT && ship->status != STATUS_THROUGH_RING;
        if (gone_for_good && ship->status_tick < world->tick) {
            return ship;
        }
    }
    return world->ship_slots < WORLD_MAX_SHIPS ? &world->ships[world->ship_slots] : NULL;
}

Ship *world_spawn(World *world, SpawnParams spawn) {
    Ship *ship = world_free_slot(world);
    assert(ship);
    int slot = (int)(ship - world->ships);
    world->ship_slots = maxi(world->ship_slots, slot + 1);

    spawn.speed = spawn.hull->speed > 0 ? spawn.speed : 0;
    Pose pose = {spawn.at, basis_facing(spawn.facing)};
    *ship = (Ship){
        .id = (ship->id == NO_SHIP ? (ShipId)slot : ship->id) + WORLD_MAX_SHIPS,
        .hull = spawn.hull,
        .side = spawn.side,
        .pilot = spawn.pilot,
        .skill = spawn.skill,
        .pose = pose,
        .previous_pose = pose,
        .velocity = vec_scale(pose.basis.forward, spawn.speed),
        .speed = spawn.speed,
        .fuel = 1,
        .hp = spawn.hull->hp,
        .shields = {spawn.hull->shield, spawn.hull->shield},
        .gun_charge = 1,
        .missiles = spawn.hull->rack.count,
        .ai.post = spawn.at,
    };
    text_copy(ship->name, sizeof ship->name, spawn.name);
    world_emit(world, (Event){.kind = EVENT_SPAWN, .ship = ship->id, .at = spawn.at});
    return ship;
}

Vec3 world_waypoint_position(const World *world, Waypoint place) {
    const Ship *ship = world_present_ship(world, place.ship);
    return ship ? ship->pose.position : place.point;
}

static void meet_fate(const World *world, Ship *ship, ShipStatus status) {
    ship->status = status;
    ship->status_tick = world->tick;
    ship->previous_pose = ship->pose;
    ship->hp = status == STATUS_DESTROYED ? 0 : ship->hp;
}

void world_remove_ship(World *world, Ship *ship, ShipStatus status) {
    assert(ship->status == STATUS_PRESENT && status != STATUS_PRESENT);
    meet_fate(world, ship, status);
    EACH_SHIP(part, world) {
        if (part->host != ship->id) {
            continue;
        }
        if (part->dying_ticks > 0 && status != STATUS_DESTROYED && status != STATUS_REMOVED) {
            world_remove_ship(world, part, STATUS_DESTROYED); // leaving does not save it
        } else {
            meet_fate(world, part, status);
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
}

void world_emit(World *world, Event event) {
    // Room is held back for what a ship can do only once or twice a tick, so only sparks and noises
    // can ever be dropped.
    const int reserve = 8 * WORLD_MAX_SHIPS;
    if (world->event_count < WORLD_MAX_EVENTS - (EVENT_TYPES[event.kind].can_drop ? reserve : 0)) {
        world->events[world->event_count++] = event;
    }
}

#include "picket/flight/world_step.h"

#include "picket/ai/collision_avoidance.h"
#include "picket/ai/pilot.h"
#include "picket/ai/wing.h"
#include "picket/sim/collision.h"
#include "picket/sim/damage.h"
#include "picket/sim/docking.h"
#include "picket/sim/flight_model.h"
#include "picket/sim/guns.h"
#include "picket/sim/jump_drive.h"
#include "picket/sim/knockouts.h"
#include "picket/sim/missiles.h"
#include "picket/sim/objectives.h"
#include "picket/sim/parts.h"
#include "picket/sim/ship_systems.h"
#include "picket/sim/targeting.h"
#include "picket/sim/tow_lines.h"

static void list_obstacles_and_tugs(World *world) {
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
        if (ship_is_vessel(ship) && !hull_is_large(ship->hull) && !ship_is_attached(ship)) {
            world->obstacles[world->obstacle_count + world->craft_count++] = ship->id;
        }
    }
}

static void rebuild_broadphase(const World *world, Broadphase *broadphase,
                               SweptSphere (*sweep_of)(const Ship *)) {
    broadphase_clear(broadphase);
    EACH_SHIP(ship, world) {
        broadphase_insert(broadphase, (int)(ship - world->ships), sweep_of(ship));
    }
}

// Every pilot decides before any ship moves, so a ship's slot gives it no advantage.
static void set_controls(World *world, Controls player_controls) {
    rebuild_broadphase(world, &world->avoidance_broadphase, avoidance_swept_sphere);
    EACH_SHIP(ship, world) {
        if (ship_is_vessel(ship)) {
            ship->controls = ship_limit_controls(
                ship, ship->pilot == PILOT_PLAYER ? player_controls : pilot_decide(world, ship));
        }
    }
}

static void step_physics(World *world) {
    tow_update_lines(world);
    EACH_SHIP(ship, world) {
        if (ship_is_vessel(ship) && !ship_is_towed(ship) && !ship_is_attached(ship)) {
            flight_step(ship);
        }
    }
    tow_step(world);
    docking_step(world);
    parts_step(world);
    rebuild_broadphase(world, &world->collision_broadphase, collision_swept_sphere);
    guns_move_bolts(world);
    missiles_step(world);
    collision_step(world);
    EACH_SHIP(ship, world) {
        guns_step(world, ship);
        seeker_step(world, ship);
        damage_step(world, ship);
    }
}

// Choosing the system that already has the power shares it evenly again.
static void set_power(World *world, PowerSetting power) {
    Ship *player = world_player(world);
    player->power = player->power == power ? POWER_EVEN : power;
    world_emit(world, (Event){.kind = EVENT_POWER});
}

// Dispatches by the order of PlayerCommand: the wing commands are last, and the power commands come
// just before them, in the order of PowerSetting.
static void step_seat(World *world, Controls controls) {
    PlayerCommand command = controls.command;
    wing_update_selection(world);
    if (command == COMMAND_WING_SELECT) {
        wing_select_next(world);
    } else if (command >= COMMAND_WING_FORM_UP) {
        wing_order(world, command);
    } else if (command >= COMMAND_POWER_GUNS) {
        set_power(world, (PowerSetting)(POWER_GUNS + command - COMMAND_POWER_GUNS));
    } else if (command == COMMAND_NEXT_OBJECTIVE) {
        objectives_choose_next(world);
    }
    knockouts_step(world);
    targeting_step(world, command);
    drive_step(world, controls.drive);
}

void world_step(World *world, Controls player_controls) {
    world->tick++;
    world->event_count = 0;
    world->difficulty = player_controls.difficulty;
    list_obstacles_and_tugs(world);
    set_controls(world, player_controls);
    step_physics(world);
    if (world_player(world)->status == STATUS_PRESENT) {
        step_seat(world, world_player(world)->controls);
    }
}

#include "picket/sim/ship_systems.h"

#include "picket/sim/docking.h"
#include "picket/sim/orders.h"
#include "picket/sim/parts.h"
#include "picket/sim/spawn_placement.h"
#include "picket/sim/tow_lines.h"

static bool is_ship_or_its_part(const World *world, ShipId id, const Ship *ship) {
    const Ship *found = world_ship(world, id);
    return found && (found == ship || found->host == ship->id);
}

// Ends the attacker's order, pursuit and missiles, where they are aimed at the target or its parts.
static void stop_attacking(World *world, Ship *attacker, const Ship *target) {
    const Order *order = &attacker->ai.order;
    if (order->kind == ORDER_ATTACK && is_ship_or_its_part(world, order->place.ship, target)) {
        orders_give(world, attacker, (Order){.kind = ORDER_NONE});
    }
    if (is_ship_or_its_part(world, attacker->ai.enemy, target)) {
        attacker->ai.enemy = NO_SHIP;
    }
    for (Missile *shot = world->missiles; shot < world->missiles + world->missile_count; shot++) {
        if (shot->body.shooter == attacker->id &&
            is_ship_or_its_part(world, shot->target, target)) {
            shot->target = NO_SHIP;
        }
    }
}

void ship_set_side(World *world, Ship *ship, Side side) {
    if (ship->side == side) {
        return;
    }
    EACH_SHIP(other, world) {
        other->side = other == ship || other->host == ship->id ? side : other->side;
    }
    EACH_SHIP(other, world) {
        if (!ships_are_enemies(ship, other)) {
            stop_attacking(world, other, ship);
            stop_attacking(world, ship, other);
        }
    }
    world_emit(world, (Event){EVENT_SIDE, ship->id, NO_SHIP, ship->pose.position});
}

void ship_set_disabled(World *world, Ship *ship, bool disabled) {
    if (ship->is_disabled == disabled) {
        return;
    }
    EACH_SHIP(other, world) {
        if (other == ship || other->host == ship->id) {
            other->is_disabled = disabled;
            other->disabled_tick = world->tick;
            other->ai.enemy = NO_SHIP;
        } else if (disabled) {
            stop_attacking(world, other, ship);
        }
    }
    if (disabled) {
        tow_release(world, ship);
    }
    EventKind kind = disabled ? EVENT_DISABLED : EVENT_ENABLED;
    world_emit(world, (Event){kind, ship->id, ship->attacker, ship->pose.position});
}

void ship_lose_part(World *world, const Ship *part) {
    Ship *host = world_present_ship(world, part->host);
    ShipSystem system = part->part->powers;
    if (!host || system == SYSTEM_NONE) {
        return;
    }
    EACH_SHIP(other, world) {
        if (other->host == host->id && other->part->powers == system) {
            return;
        }
    }
    host->has_lost[system] = true;
    if (system == SYSTEM_ENGINES) {
        tow_release(world, host);
    }
    world_emit(world, (Event){EVENT_SYSTEM_LOST, host->id, part->id, part->pose.position});
}

Controls ship_limit_controls(const Ship *ship, Controls controls) {
    if (!ship_has_system(ship, SYSTEM_ENGINES)) {
        controls.pitch = controls.yaw = controls.roll = controls.throttle = 0;
        controls.burner = false;
    }
    controls.fire &= ship_has_system(ship, SYSTEM_GUNS);
    controls.missiles &= ship_has_system(ship, SYSTEM_GUNS);
    controls.drive &= ship_has_system(ship, SYSTEM_DRIVE);
    return controls;
}

static void reappear(World *world, Ship *ship, Pose pose) {
    ship->status = STATUS_PRESENT;
    ship_teleport(ship, pose);
    if (ship_is_vessel(ship)) {
        world_emit(world, (Event){EVENT_RETURNED, ship->id, NO_SHIP, pose.position});
    }
    EACH_SLOT(other, world) {
        if (other->status == STATUS_JUMPED && other->host == ship->id) {
            reappear(world, other, parts_pose(world, other));
        } else if (other->status == STATUS_JUMPED && other->docking.host == ship->id) {
            reappear(world, other, pose_compose(pose, other->docking.pose));
        }
    }
}

void ship_jump_in(World *world, Ship *ship, Pose pose) {
    ship->docking = (Docking){0};
    ship->line.load = NO_SHIP;
    reappear(world, ship, pose);
    placement_separate(world, ship);
    orders_give(world, ship, (Order){.kind = ORDER_NONE});
    world_emit(world, (Event){EVENT_JUMP_IN, ship->id, NO_SHIP, ship->pose.position});
}

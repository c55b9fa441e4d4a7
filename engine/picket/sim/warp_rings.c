#include "picket/sim/warp_rings.h"

#include "base/text.h"
#include "picket/sim/orders.h"
#include "picket/sim/parts.h"
#include "picket/sim/tow_lines.h"

// Ships that went through first are placed ahead of the player, on alternate sides.
static const float FIRST_ARRIVAL = 800;
static const float ARRIVAL_GAP = 80;
static const float TUG_SLACK = 85; // metres, in its line

ShipId warp_open_ring(const World *world, float range) {
    EACH_SHIP(ring, world) {
        if (ring->open &&
            vec_distance(ring->pose.position, world_player(world)->pose.position) < range) {
            return ring->id;
        }
    }
    return NO_SHIP;
}

static void send_through(World *world, Ship *ship, const Ship *ring) {
    ship->ring = ring->id;
    ship->destination = ring->destination;
    world_remove_ship(world, ship, STATUS_THROUGH_RING);
}

void warp_send_ship(World *world, Ship *ship, const Ship *ring) {
    // The player can only warp with the drive, so a tug that has the player in tow goes on alone.
    Ship *load = world_present_ship(world, ship->line.load);
    if (load && load->pilot != PILOT_PLAYER && load->dying_ticks == 0) {
        EACH_SHIP(tug, world) {
            if (tug != ship && tug->line.load == load->id) {
                send_through(world, tug, ring);
            }
        }
        send_through(world, load, ring);
    } else {
        tow_release(world, ship);
    }
    send_through(world, ship, ring);
}

static void arrive(World *world, Ship *ship, Vec3 at) {
    ship->status = STATUS_PRESENT;
    ship->docking = (Docking){0};
    ship_teleport(ship, (Pose){at, BASIS_IDENTITY});
    Ship *load = world_ship(world, ship->line.load);
    if (load) {
        orders_give(
            world, ship,
            (Order){.kind = ORDER_TOW, .place.point = load->pose.position, .load = load->id});
        tow_hook(ship, load);
    } else {
        orders_give(world, ship, (Order){.kind = ORDER_NONE});
    }
}

// Returns the largest z that the ship and its tugs reach.
static float arrive_with_tugs(World *world, Ship *ship, Vec3 at) {
    arrive(world, ship, at);
    Vec3 ahead = at;
    float reach = at.z + ship->hull->mesh.radius;
    EACH_SLOT(tug, world) {
        if (tug->status == STATUS_THROUGH_RING && tug->line.load == ship->id) {
            ahead.z = at.z + ship->hull->mesh.high.z + tow_line_length(tug) - TUG_SLACK;
            arrive(world, tug, ahead);
            reach = maxf(reach, ahead.z + tug->hull->mesh.radius);
            float width = 2 * tug->hull->mesh.radius + 10;
            ahead.x = ahead.x > at.x ? 2 * at.x - ahead.x : 2 * at.x - ahead.x + width;
        }
    }
    return reach;
}

static void bring_in_waiting_ships(World *world) {
    float reach = FIRST_ARRIVAL;
    float side = 1;
    EACH_SLOT(ship, world) {
        if (ship->status == STATUS_THROUGH_RING && ship_is_vessel(ship) &&
            ship->line.load == NO_SHIP) {
            float radius = ship->hull->mesh.radius;
            Vec3 at = vec3(side * (radius + ARRIVAL_GAP), 0, reach + radius);
            reach = arrive_with_tugs(world, ship, at) + ARRIVAL_GAP;
            side = -side;
        }
    }
    EACH_SLOT(ship, world) {
        if (ship->status == STATUS_THROUGH_RING &&
            ship_is_vessel(ship)) { // a tug that was itself in tow
            ship->line.load = NO_SHIP;
            reach += 2 * ship->hull->mesh.radius + ARRIVAL_GAP;
            arrive(world, ship, vec3(0, 0, reach));
        }
    }
    EACH_SLOT(part, world) {
        if (part->status == STATUS_THROUGH_RING) {
            part->status = STATUS_PRESENT;
            ship_teleport(part, parts_pose(world, part));
        }
    }
}

static void bring_wingman(World *world, Ship *wingman) {
    wingman->docking = (Docking){0};
    bool keeps_order = wingman->ai.order.from_player && wingman->ai.order.kind != ORDER_ATTACK;
    orders_give(world, wingman, keeps_order ? wingman->ai.order : (Order){.kind = ORDER_NONE});
    wingman->ai.looseness = 0;
    ship_teleport(wingman,
                  (Pose){orders_formation_offset(wingman, world_player(world)), BASIS_IDENTITY});
}

static void release_player_and_wing(World *world) {
    EACH_SHIP(tug, world) {
        Ship *load = world_present_ship(world, tug->line.load);
        if (load && (tug->pilot != PILOT_AI || load->pilot != PILOT_AI)) {
            tow_release(world, tug);
            load->in_tow = false;
        }
    }
}

void warp_player(World *world, const Ship *ring) {
    world->location = ring->destination;
    world->bolt_count = world->missile_count = 0;
    world->warp_left_enemies = false;
    EACH_SLOT(ship, world) {
        if (ship->status == STATUS_THROUGH_RING &&
            !text_equal(ship->destination->id, world->location->id)) {
            ship->status = STATUS_LEFT_BEHIND;
            ship->status_tick = world->tick;
        }
    }
    release_player_and_wing(world);
    EACH_SHIP(ship, world) {
        if (ship->pilot == PILOT_AI && ship->host == NO_SHIP) {
            world->warp_left_enemies |= ship_is_threat(ship);
            world_remove_ship(world, ship, STATUS_LEFT_BEHIND);
        }
    }
    ship_teleport(world_player(world), (Pose){.basis = BASIS_IDENTITY});
    bring_in_waiting_ships(world);
    EACH_SHIP(ship, world) {
        // A wingman who went ahead as part of a tow stays with it.
        if (ship->pilot == PILOT_WINGMAN && !ship->in_tow && ship->line.load == NO_SHIP) {
            bring_wingman(world, ship);
        }
    }
    world_emit(world, (Event){EVENT_WARP, world_player(world)->id, ring->id, {0, 0, 0}});
}

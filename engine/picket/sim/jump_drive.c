#include "picket/sim/jump_drive.h"

#include "picket/sim/damage.h"
#include "picket/sim/objectives.h"
#include "picket/sim/warp_rings.h"

const Ship *drive_nearest_threat(const World *world, float range) {
    const Ship *player = world_player(world), *nearest = NULL;
    EACH_SHIP(ship, world) {
        float at_least =
            vec_distance(ship->pose.position, player->pose.position) - ship->hull->mesh.radius;
        if (!ship_is_threat(ship) || !ship_is_vessel(ship) || at_least > range) {
            continue;
        }
        float distance = ships_distance(player, ship);
        if (distance < range) {
            nearest = ship;
            range = distance;
        }
    }
    return nearest;
}

static void find_blocker(World *world) {
    JumpDrive *drive = &world->seat.drive;
    const Ship *blocker = drive_nearest_threat(world, DRIVE_CLEARANCE);
    drive->blocker = blocker ? blocker->id : NO_SHIP;
    drive->blocker_distance =
        blocker ? ships_distance(world_player(world), blocker) : DRIVE_CLEARANCE;
}

int drive_cooling_seconds(const World *world) {
    const JumpDrive *drive = &world->seat.drive;
    int ticks = drive->ring == NO_SHIP ? drive->cool_tick - world->tick : 0;
    return ticks > 0 ? (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND : 0;
}

static DriveState state_now(const World *world, bool key_held) {
    const JumpDrive *drive = &world->seat.drive;
    if (!key_held) {
        return DRIVE_IDLE;
    }
    if (drive->for_ring && drive->ring == NO_SHIP) {
        return DRIVE_OUTSIDE_RING;
    }
    return drive->blocker == NO_SHIP && drive_cooling_seconds(world) == 0 ? DRIVE_SPINNING
                                                                          : DRIVE_REFUSED;
}

static void jump_or_warp(World *world) {
    Ship *player = world_player(world);
    damage_finish_all(world);
    if (player->status != STATUS_PRESENT) {
        return;
    }
    if (world->seat.drive.ring == NO_SHIP) {
        world_remove_ship(world, player, STATUS_JUMPED);
    } else {
        warp_player(world, world_ship(world, world->seat.drive.ring));
        world->seat.drive = (JumpDrive){.state = DRIVE_OUTSIDE_RING,
                                        .for_ring = true,
                                        .cool_tick = world->seat.drive.cool_tick};
    }
}

void drive_step(World *world, bool key_held) {
    JumpDrive *drive = &world->seat.drive;
    Ship *player = world_player(world);
    find_blocker(world);
    drive->ring = warp_open_ring(world, WARP_RADIUS);
    // Stopping just short of a ring must not turn a warp into a jump that loses the mission.
    bool near_ring =
        warp_open_ring(world, WARP_APPROACH_RANGE) != NO_SHIP && !objectives_allow_jump(world);
    drive->for_ring = key_held && (drive->for_ring || drive->ring != NO_SHIP || near_ring);

    DriveState state = state_now(world, key_held);
    if (state != drive->state) {
        drive->state = state;
        drive->ticks = 0;
        if (state == DRIVE_SPINNING || state == DRIVE_REFUSED) {
            EventKind kind = state == DRIVE_SPINNING ? EVENT_DRIVE_START : EVENT_DRIVE_REFUSED;
            world_emit(world, (Event){kind, player->id, drive->blocker, player->pose.position});
        }
    } else if (state == DRIVE_SPINNING && ++drive->ticks == DRIVE_SPIN_TICKS) {
        jump_or_warp(world);
    }
}

float drive_charge(const JumpDrive *drive) {
    return (float)drive->ticks / DRIVE_SPIN_TICKS;
}

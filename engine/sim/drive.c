#include "sim/drive.h"

static const float CROWDING_RANGE = 2000; // hostiles this near count when looking for clear space

static void find_blocker(World *world) {
    Drive *drive = &world->drive;
    const Ship *player = world_player(world);
    drive->blocker = NO_SHIP;
    drive->blocker_distance = DRIVE_CLEARANCE;
    EACH_SHIP(ship, world) {
        float at_least =
            vec_distance(ship->pose.position, player->pose.position) - ship->hull->mesh.radius;
        if (ship->side != SIDE_HOSTILE || at_least > drive->blocker_distance) {
            continue;
        }
        float distance = ships_distance(player, ship);
        if (distance < drive->blocker_distance) {
            drive->blocker = ship->id;
            drive->blocker_distance = distance;
        }
    }
}

void drive_step(World *world, bool key_held) {
    Drive *drive = &world->drive;
    Ship *player = world_player(world);
    find_blocker(world);

    DriveState state = DRIVE_IDLE;
    if (key_held) {
        state = drive->blocker == NO_SHIP ? DRIVE_SPINNING : DRIVE_REFUSED;
    }
    if (state != drive->state) {
        drive->state = state;
        drive->ticks = 0;
        if (key_held) {
            EventKind kind = state == DRIVE_SPINNING ? EVENT_DRIVE_START : EVENT_DRIVE_REFUSED;
            world_emit(world, (Event){kind, player->id, drive->blocker, player->pose.position});
        }
    } else if (state == DRIVE_SPINNING && ++drive->ticks == DRIVE_SPIN_TICKS) {
        world_retire(world, player, FATE_JUMPED);
    }
}

float drive_charge(const Drive *drive) {
    return (float)drive->ticks / DRIVE_SPIN_TICKS;
}

Vec3 drive_way_clear(const World *world) {
    const Ship *player = world_player(world);
    // The nose breaks a tie when the hostiles are all around.
    Vec3 way = vec_scale(player->pose.basis.forward, 0.2f);
    EACH_SHIP(ship, world) {
        if (ship->side == SIDE_HOSTILE) {
            Vec3 away = vec_sub(player->pose.position, ship->pose.position);
            float clearance = vec_length(away) - ship->hull->mesh.radius;
            way = vec_along(way, vec_unit(away), ramp(clearance, CROWDING_RANGE, 0));
        }
    }
    return vec_unit(way);
}

#include "picket/sim/jump_drive.h"

#include "picket/sim/damage.h"
#include "picket/sim/objectives.h"
#include "picket/sim/warp_rings.h"

static const float CROWDING_RANGE = 2000; // hostiles this near count when looking for clear space
static const float HEAD_ON = 60 * DEGREES;

static void find_blocker(World *world) {
    JumpDrive *drive = &world->drive;
    const Ship *player = world_player(world);
    drive->blocker = NO_SHIP;
    drive->blocker_distance = DRIVE_CLEARANCE;
    EACH_SHIP(ship, world) {
        float at_least =
            vec_distance(ship->pose.position, player->pose.position) - ship->hull->mesh.radius;
        if (ship->side != SIDE_HOSTILE || !ship_is_vessel(ship) ||
            at_least > drive->blocker_distance) {
            continue;
        }
        float distance = ships_distance(player, ship);
        if (distance < drive->blocker_distance) {
            drive->blocker = ship->id;
            drive->blocker_distance = distance;
        }
    }
}

static DriveState state_now(const JumpDrive *drive, bool key_held) {
    if (!key_held) {
        return DRIVE_IDLE;
    }
    if (drive->for_ring && drive->ring == NO_SHIP) {
        return DRIVE_OUTSIDE_RING;
    }
    return drive->blocker == NO_SHIP ? DRIVE_SPINNING : DRIVE_REFUSED;
}

static void jump_or_warp(World *world) {
    Ship *player = world_player(world);
    damage_finish_all(world);
    if (player->status != STATUS_PRESENT) {
        return;
    }
    if (world->drive.ring == NO_SHIP) {
        world_remove_ship(world, player, STATUS_JUMPED);
    } else {
        warp_player(world, world_ship(world, world->drive.ring));
        world->drive = (JumpDrive){.state = DRIVE_OUTSIDE_RING, .for_ring = true};
    }
}

void drive_step(World *world, bool key_held) {
    JumpDrive *drive = &world->drive;
    Ship *player = world_player(world);
    find_blocker(world);
    drive->ring = warp_open_ring(world, WARP_RADIUS);
    // Stopping just short of a ring must not turn a warp into a jump that loses the mission.
    bool near_ring =
        warp_open_ring(world, WARP_APPROACH_RANGE) != NO_SHIP && !objectives_allow_jump(world);
    drive->for_ring = key_held && (drive->for_ring || drive->ring != NO_SHIP || near_ring);

    DriveState state = state_now(drive, key_held);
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

// From inside a large hull's box, the way out is through the nearest side.
static Vec3 push_from(const Ship *ship, Vec3 seat) {
    const Mesh *mesh = &ship->hull->mesh;
    Vec3 local = pose_to_local(ship->pose, seat);
    Vec3 away = vec_sub(local, vec_max(mesh->low, vec_min(mesh->high, local)));
    float distance = vec_length(away);
    if (distance == 0) {
        Vec3 depth = vec_min(vec_sub(local, mesh->low), vec_sub(mesh->high, local));
        Vec3 out = vec_sub(local, vec_lerp(mesh->low, mesh->high, 0.5f));
        float least = minf(depth.x, minf(depth.y, depth.z));
        away = vec3(depth.x == least ? copysignf(1, out.x) : 0,
                    depth.y == least ? copysignf(1, out.y) : 0,
                    depth.z == least ? copysignf(1, out.z) : 0);
    }
    // Fighters can be outrun in any direction, and a hull only in one.
    float weight = ramp(distance, CROWDING_RANGE, 0) * (hull_is_large(ship->hull) ? 3 : 1);
    return vec_scale(basis_to_world(ship->pose.basis, vec_normalize(away)), weight);
}

Vec3 objectives_escape_direction(const World *world) {
    const Ship *player = world_player(world);
    Vec3 seat = player->pose.position;
    // The nose breaks a tie when the hostiles are all around.
    Vec3 way = vec_scale(player->pose.basis.forward, 0.2f);
    EACH_SHIP(ship, world) {
        if (ship->side == SIDE_HOSTILE && ship_is_vessel(ship)) {
            Vec3 push = push_from(ship, seat);
            // The way to leave a fighter that is coming head on is to go past it.
            bool head_on = !hull_is_large(ship->hull) && ship->speed > ship->hull->speed / 2 &&
                           vec_angle(ship->velocity, push) < HEAD_ON &&
                           vec_dot(push, player->pose.basis.forward) < 0;
            way = vec_add(way, head_on ? vec_scale(vec_normalize(ship->velocity), -vec_length(push))
                                       : push);
        }
    }
    return vec_normalize(way);
}

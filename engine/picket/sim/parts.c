#include "picket/sim/parts.h"

#include "picket/sim/guns.h"
#include "picket/sim/objectives.h"
#include "picket/sim/obstacles.h"
#include "picket/sim/projectiles.h"

static const float SWIVEL_RATE = 80 * DEGREES;
static const float FIRING_ARC = 10 * DEGREES;
static const float LOWEST_ELEVATION = -0.1f;     // as a sine
static const float ORDERED_TARGET_BONUS = 10000; // metres taken off its host's ordered target
// A turret fires in bursts, so that the player can use the gaps.
enum { RETARGET_TICKS = 20, BURST_TICKS = 70, CYCLE_TICKS = 150 };

Pose parts_pose(const World *world, const Ship *part) {
    Pose host = world_ship(world, part->host)->pose;
    return pose_compose(host, (Pose){part->part->pose.position, part->swivelled});
}

static void swivel_to(Ship *part, float angle) {
    part->swivel = angle;
    part->swivelled = basis_rotate(part->part->pose.basis, vec3(0, angle, 0));
}

Ship *parts_spawn(World *world, const Ship *host, int index) {
    const HullPart *mount = &host->hull->parts[index];
    Ship *part = world_spawn(world, (SpawnParams){.hull = mount->hull,
                                                  .name = mount->name,
                                                  .side = host->side,
                                                  .skill = host->skill});
    part->host = host->id;
    part->part = mount;
    swivel_to(part, 0);
    ship_teleport(part, parts_pose(world, part));
    return part;
}

static bool can_shoot_at(const World *world, const Ship *turret, const Ship *enemy) {
    float reach = turret->hull->guns.range;
    if (vec_distance(enemy->pose.position, turret->pose.position) >
        reach + enemy->hull->mesh.radius) {
        return false;
    }
    Vec3 point = ship_aim_point(enemy, turret->pose.position);
    Vec3 offset = vec_sub(point, turret->pose.position);
    return vec_length(offset) < reach &&
           vec_dot(vec_normalize(offset), turret->pose.basis.up) > LOWEST_ELEVATION &&
           !obstacles_block_sight(world, turret, enemy, point);
}

static ShipId choose_enemy(const World *world, const Ship *turret, const Ship *host) {
    const Order *order = &host->ai.order;
    ShipId best = NO_SHIP;
    float best_cost = INFINITY;
    EACH_SHIP(other, world) {
        bool ordered = order->kind == ORDER_ATTACK && order->place.ship == other->id;
        bool spared = other->in_tow || other->is_disabled || objectives_forbid_attack(world, other);
        if (turret->hull->guns.is_heavy && !(ship_is_vessel(other) && hull_is_large(other->hull))) {
            continue;
        }
        if (!ordered && !(ships_are_enemies(turret, other) && ship_is_vessel(other) && !spared)) {
            continue;
        }
        float cost = vec_distance(other->pose.position, turret->pose.position) -
                     (ordered ? ORDERED_TARGET_BONUS : 0);
        if (cost < best_cost && other->dying_ticks == 0 && can_shoot_at(world, turret, other)) {
            best_cost = cost;
            best = other->id;
        }
    }
    return best;
}

static void step_turret(World *world, Ship *turret, const Ship *host) {
    int own_tick = world->tick + (int)(turret->id % WORLD_MAX_SHIPS) * 37;
    if (own_tick % RETARGET_TICKS == 0) {
        turret->ai.enemy = choose_enemy(world, turret, host);
    }
    const Ship *enemy = world_present_ship(world, turret->ai.enemy);
    if (!enemy) {
        return;
    }
    Vec3 from = turret->pose.position;
    const GunSpec *guns = &turret->hull->guns;
    Vec3 lead = projectile_lead_point(from, guns_bolt_speed(guns), ship_aim_point(enemy, from),
                                      enemy->velocity);
    Vec3 aim = aim_with_skill(world, turret, lead);
    Vec3 local = basis_to_local(turret->pose.basis, aim);
    float bearing = maths_atan2(local.x, local.z);
    float swivel = turret->swivel + approach(0, bearing, SWIVEL_RATE * TICK_SECONDS);
    swivel_to(turret, swivel - (swivel > PI ? 2 * PI : swivel < -PI ? -2 * PI : 0));
    if (fabsf(bearing) < FIRING_ARC && (guns->is_heavy || own_tick % CYCLE_TICKS < BURST_TICKS)) {
        guns_fire(world, turret, vec_add_scaled(from, aim, vec_distance(from, lead)));
    }
}

void parts_step(World *world) {
    EACH_SHIP(part, world) {
        if (part->host == NO_SHIP) {
            continue;
        }
        const Ship *host = world_ship(world, part->host);
        part->previous_pose = part->pose;
        part->pose = parts_pose(world, part);
        part->velocity = host->velocity;
        if (part->hull->kind == HULL_TURRET && part->dying_ticks == 0 && host->dying_ticks == 0 &&
            host->ai.order.kind != ORDER_HOLD && !host->in_tow &&
            ship_has_system(host, SYSTEM_GUNS)) {
            step_turret(world, part, host);
        } else {
            part->ai.enemy = NO_SHIP;
        }
    }
}

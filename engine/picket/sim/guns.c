#include "picket/sim/guns.h"

#include "picket/sim/knockouts.h"
#include "picket/sim/missiles.h"
#include "picket/sim/projectiles.h"
#include "picket/sim/tow_lines.h"

static const float RECHARGE_SECONDS = 5;
static const float CONVERGENCE = 0.6f; // the muzzles' lines cross at this share of the range

static void pass_to_next_muzzle(Ship *ship) {
    ship->next_muzzle = (ship->next_muzzle + 1) % ship->hull->guns.count;
    ship->gun_cooldown = ship->hull->guns.interval;
}

void guns_fire(World *world, Ship *ship, Vec3 point) {
    const GunSpec *guns = &ship->hull->guns;
    if (guns->count == 0 || ship->gun_cooldown > 0 || ship->gun_charge < guns_bolt_charge(guns) ||
        world->bolt_count == WORLD_MAX_BOLTS) {
        return;
    }
    if (ship->next_muzzle == 0 && knockout_affects(world, ship, KNOCKOUT_GUN)) {
        pass_to_next_muzzle(ship);
        return;
    }
    float speed = guns_bolt_speed(guns);
    Vec3 muzzle = pose_to_world(ship->pose, guns->muzzles[ship->next_muzzle]);
    world->bolts[world->bolt_count++] = (Bolt){
        .position = muzzle,
        .velocity = vec_scale(vec_direction(muzzle, point), speed),
        .damage = guns->damage,
        .ticks_left = (int)(guns->range / speed * TICKS_PER_SECOND + 0.5f),
        .shooter = ship->id,
        .side = ship->side,
        .pilot = ship->pilot,
        .is_heavy = guns->is_heavy,
        .serial = world->shots_fired++,
    };
    pass_to_next_muzzle(ship);
    ship->gun_charge -= guns_bolt_charge(guns);
    world_emit(world,
               (Event){guns->is_heavy ? EVENT_HEAVY_SHOT : EVENT_SHOT, ship->id, NO_SHIP, muzzle});
}

void guns_step(World *world, Ship *ship) {
    const GunSpec *guns = &ship->hull->guns;
    float recharge = ship_recharge_rate(ship, POWER_GUNS) * TICK_SECONDS / RECHARGE_SECONDS;
    ship->gun_charge = minf(1, ship->gun_charge + recharge);
    ship->gun_cooldown = maxi(0, ship->gun_cooldown - 1);
    if (ship->controls.fire && !missiles_armed(ship)) {
        float crossing = guns->muzzles[ship->next_muzzle].z + guns->range * CONVERGENCE;
        guns_fire(world, ship, pose_to_world(ship->pose, vec3(0, 0, crossing)));
    }
}

// Only the player's bolts can cut a tow line or destroy a missile.
static bool hits_missile_or_line(World *world, const Bolt *bolt, Vec3 from) {
    return bolt->pilot == PILOT_PLAYER &&
           (missiles_shoot_down(world, bolt, from) || tow_shoot_line(world, bolt, from));
}

void guns_move_bolts(World *world) {
    int kept = 0;
    for (int i = 0; i < world->bolt_count; i++) {
        Bolt *bolt = &world->bolts[i];
        Vec3 from = bolt->position;
        if (!projectile_step(world, bolt, NO_SHIP) && !hits_missile_or_line(world, bolt, from)) {
            world->bolts[kept++] = *bolt;
        }
    }
    world->bolt_count = kept;
}

static const float MAX_AIM_ERROR = 5 * DEGREES; // at skill 0
static const float MIN_AIM_ERROR = 0.6f * DEGREES;
static const float TURRET_SPREAD = 1.7f;
static const float HEAVY_SPREAD = 0.3f;
enum { WANDER_TICKS = 27 };

void aim_error_update(AimError *aim, Random *random, int tick, float max_error) {
    if (tick % WANDER_TICKS == 0) {
        aim->next_error = random_vector(random, 0, max_error);
    }
    aim->error = vec_lerp(aim->error, aim->next_error, 2.0f / WANDER_TICKS);
}

Vec3 aim_with_skill(World *world, Ship *ship, Vec3 point) {
    aim_error_update(&ship->ai.aim, &world->random, world->tick + (int)(ship->id % WORLD_MAX_SHIPS),
                     lerpf(MAX_AIM_ERROR, MIN_AIM_ERROR, ship->skill / 100) *
                         (ship_is_vessel(ship)        ? 1
                          : ship->hull->guns.is_heavy ? HEAVY_SPREAD
                                                      : TURRET_SPREAD));
    return vec_normalize(vec_add(vec_direction(ship->pose.position, point), ship->ai.aim.error));
}

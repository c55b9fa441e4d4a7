#include "picket/sim/damage.h"

#include "picket/sim/knockouts.h"
#include "picket/sim/objectives.h"
#include "picket/sim/ship_systems.h"

const char *const DIFFICULTY_NAMES[] = {"normal", "easy", "hard", NULL};
// Damage multipliers: {to everyone else, to hostiles}.
static const float DIFFICULTY_SCALES[][2] = {[DIFFICULTY_NORMAL] = {1, 1},
                                             [DIFFICULTY_EASY] = {0.5f, 1.5f},
                                             [DIFFICULTY_HARD] = {1.4f, 0.9f}};
static const float AI_SCALE = 0.35f;
static const float WINGMAN_SCALE = 0.12f;
// Computer ships recover slowly, or wingmen's reduced damage would never get through a shield.
static const float SHIELD_RECOVERY_SECONDS[] = {
    [PILOT_AI] = 40, [PILOT_WINGMAN] = 12, [PILOT_PLAYER] = 12};
// Shots leave this share of its hit points to a ship that is to be disabled.
static const float DISABLE_FLOOR = 0.25f;
enum {
    CEASE_FIRE_TICKS = 2 * TICKS_PER_SECOND,   // in which shots do not harm a newly disabled ship
    SHIELD_DELAY_TICKS = 4 * TICKS_PER_SECOND, // after a hit, before it starts to recover
    LARGE_DYING_TICKS = 2 * TICKS_PER_SECOND,
    BLAST_INTERVAL = 14,
};

float damage_scale(PilotKind from, PilotKind to) {
    if (from == PILOT_PLAYER || to == PILOT_PLAYER) {
        return 1;
    }
    return from == PILOT_WINGMAN ? WINGMAN_SCALE : AI_SCALE;
}

float damage_shot_scale(PilotKind from, const Ship *to) {
    return from == PILOT_WINGMAN && damage_is_crippled(to) ? AI_SCALE
                                                           : damage_scale(from, to->pilot);
}

bool damage_is_crippled(const Ship *ship) {
    return ship->side == SIDE_HOSTILE && ship->hp <= ship->hull->hp * CRIPPLED_HEALTH &&
           ship_is_vessel(ship) && !hull_is_large(ship->hull);
}

static void finish_breaking_up(World *world, Ship *ship) {
    world_remove_ship(world, ship, STATUS_DESTROYED);
    if (ship->host != NO_SHIP) {
        ship_lose_part(world, ship);
    }
}

static void start_breaking_up(World *world, Ship *ship, int ticks) {
    ship->hp = 0;
    ship->dying_ticks = ticks;
    if (ticks == 0) {
        finish_breaking_up(world, ship);
    }
}

// The most that one hit can take from the hull.
static float damage_limit(const World *world, const Ship *ship) {
    if (ship->is_disabled && world->tick - ship->disabled_tick < CEASE_FIRE_TICKS) {
        return 0;
    }
    return objectives_mark_ship(world, ship, GOAL_DISABLE)
               ? maxf(0, ship->hp - DISABLE_FLOOR * ship->hull->hp)
               : INFINITY;
}

void damage_hit(World *world, Ship *ship, float amount, Vec3 at, ShipId by) {
    amount *= DIFFICULTY_SCALES[world->difficulty][ship->side == SIDE_HOSTILE];
    float *shield = &ship->shields[pose_to_local(ship->pose, at).z >= 0 ? SHIELD_FORE : SHIELD_AFT];
    float absorbed = minf(*shield, amount);
    *shield -= absorbed;
    ship->hit_tick = world->tick;
    if (ship->dying_ticks == 0) {
        ship->attacker = by;
    }
    world_emit(world,
               (Event){absorbed < amount ? EVENT_HULL_HIT : EVENT_SHIELD_HIT, ship->id, by, at});
    float hp_before = ship->hp;
    damage_hull(world, ship, minf(amount - absorbed, damage_limit(world, ship)));
    if (ship->pilot == PILOT_PLAYER && ship->hp > 0 && ship->hp < hp_before) {
        knockouts_roll(world, hp_before - ship->hp);
    }
}

void damage_hull(World *world, Ship *ship, float amount) {
    if (ship->invulnerable || ship->dying_ticks > 0) {
        return;
    }
    ship->hp -= amount;
    if (ship->hp <= 0) {
        start_breaking_up(world, ship, hull_is_large(ship->hull) ? LARGE_DYING_TICKS : 0);
    }
}

void damage_destroy(World *world, Ship *ship, int ticks) {
    bool dying = ship->dying_ticks > 0;
    ship->attacker = dying ? ship->attacker : NO_SHIP;
    start_breaking_up(world, ship, dying ? mini(ticks, ship->dying_ticks) : ticks);
}

void damage_finish_all(World *world) {
    EACH_SHIP(ship, world) {
        if (ship->dying_ticks > 0) {
            damage_destroy(world, ship, 0);
        }
    }
}

static void break_up(World *world, Ship *ship) {
    if (--ship->dying_ticks == 0) {
        finish_breaking_up(world, ship);
    } else if (ship->dying_ticks % BLAST_INTERVAL == 0) {
        const Mesh *mesh = &ship->hull->mesh;
        Vec3 corner =
            mesh->uncut_faces[random_below(&world->random, mesh->uncut_face_count)].corners[0];
        world_emit(world, (Event){EVENT_BREAK_UP_BLAST, ship->id, NO_SHIP,
                                  pose_to_world(ship->pose, corner)});
    }
}

void damage_step(World *world, Ship *ship) {
    float rate = ship_recharge_rate(ship, POWER_SHIELDS);
    if (ship->dying_ticks > 0) {
        break_up(world, ship);
    } else if ((world->tick - ship->hit_tick) * rate > SHIELD_DELAY_TICKS &&
               !knockout_affects(world, ship, KNOCKOUT_SHIELDS)) {
        float full = ship->hull->shield;
        for (int side = SHIELD_FORE; side <= SHIELD_AFT; side++) {
            ship->shields[side] =
                minf(full, ship->shields[side] +
                               full * rate * TICK_SECONDS / SHIELD_RECOVERY_SECONDS[ship->pilot]);
        }
    }
}

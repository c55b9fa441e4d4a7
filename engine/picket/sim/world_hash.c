// The running hash of a flight, which shows whether two flights are the same.
#include "picket/sim/world.h"

#include "base/hash.h"

static uint64_t hash_ints(uint64_t hash, const int64_t *values, int count) {
    for (int i = 0; i < count; i++) {
        hash = hash_int(hash, (uint64_t)values[i]);
    }
    return hash;
}

static uint64_t hash_vecs(uint64_t hash, const Vec3 *values, int count) {
    for (int i = 0; i < count; i++) {
        hash = hash_vec(hash, values[i]);
    }
    return hash;
}

static uint64_t hash_ai(uint64_t hash, const AiState *ai) {
    const Vec3 vectors[] = {ai->order.place.point, ai->escape_direction, ai->aim.error};
    const int64_t counts[] = {ai->order.kind, ai->order.place.ship, ai->order.load, ai->leader,
                              ai->station,    ai->arrived,          ai->enemy,      ai->phase,
                              ai->phase_tick, ai->clear_ticks};
    return hash_ints(hash_vecs(hash, vectors, COUNT_OF(vectors)), counts, COUNT_OF(counts));
}

static uint64_t hash_ship(uint64_t hash, const Ship *ship) {
    const Vec3 vectors[] = {ship->pose.position,
                            ship->pose.basis.forward,
                            ship->pose.basis.up,
                            ship->velocity,
                            ship->spin,
                            {ship->skill, ship->speed, ship->fuel},
                            {ship->hp, ship->shields[SHIELD_FORE], ship->shields[SHIELD_AFT]},
                            {ship->gun_charge, ship->line.hp, ship->swivel}};
    const int64_t counts[] = {ship->id,           ship->side,          ship->invulnerable,
                              ship->power,        ship->hit_tick,      ship->attacker,
                              ship->gun_cooldown, ship->dying_ticks,   ship->missiles,
                              ship->open,         ship->seeker.target, ship->seeker.charge,
                              ship->line.load};
    hash = hash_ints(hash_vecs(hash, vectors, COUNT_OF(vectors)), counts, COUNT_OF(counts));
    // Most ships never have these, so they cost nothing until then.
    if (ship->is_disabled || ship->docking.host != NO_SHIP) {
        const int64_t rare[] = {ship->is_disabled, ship->docking.host, ship->docking.phase};
        hash = hash_ints(hash, rare, COUNT_OF(rare));
    }
    return hash_ai(hash, &ship->ai);
}

uint64_t world_hash(const World *world, uint64_t hash) {
    hash = hash_int(hash, world->random.state);
    // Constant facts about a ship or location are hashed once, on arrival.
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->kind == EVENT_SPAWN) {
            const Ship *ship = world_ship(world, event->ship);
            hash = hash_vec(hash_text(hash_text(hash, ship->hull->id), ship->name), event->at);
        } else if (event->kind == EVENT_WARP) {
            hash = hash_text(hash, world->location->id);
        } else if (event->kind == EVENT_KNOCKOUT) {
            hash = hash_int(hash, world->knockouts.latest);
        }
    }
    EACH_SHIP(ship, world) {
        hash = hash_ship(hash, ship);
    }
    for (int i = 0; i < world->bolt_count; i++) {
        hash = hash_vec(hash, world->bolts[i].position);
    }
    for (int i = 0; i < world->missile_count; i++) {
        hash = hash_vec(hash, world->missiles[i].body.position);
    }
    const int64_t seat[] = {world->seat.drive.ticks, world->seat.chosen_objective,
                            world->seat.target};
    return hash_ints(hash, seat, COUNT_OF(seat));
}

static uint64_t hash_objectives(uint64_t hash, const World *world) {
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        const int64_t counts[] = {objective->goal, objective->optional, objective->has_marker,
                                  objective->marker.ship, objective->deadline_tick};
        hash = hash_vec(hash_ints(hash, counts, COUNT_OF(counts)), objective->marker.point);
        hash = hash_float(hash_float(hash, objective->range), objective->progress);
    }
    return hash;
}

uint64_t world_hash_flight(const World *world, int slot_count, Outcome outcome) {
    uint64_t hash = hash_objectives(hash_int(0, outcome), world);
    EACH_SHIP(ship, world) {
        if (ship - world->ships < slot_count) {
            // A campaign saves a wingman's death by her name.
            hash = hash_ship(hash_text(hash, ship->pilot == PILOT_WINGMAN ? ship->name : ""), ship);
        }
    }
    return hash;
}

uint64_t world_hash_presentation(const World *world, uint64_t hash) {
    return hash_text(hash_text(hash_objectives(hash, world), world->location->id), world->tune);
}

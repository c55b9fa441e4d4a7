#include "picket/render/effects.h"

enum { MAX_SHARDS = 70, PUFF_TICKS = 2, DAMAGE_PUFF_TICKS = 5, SHORT_CIRCUIT_TICKS = 50 };
static const float LARGEST_FIRE = 1000;
static const float HUGE_RADIUS = 2000;
static const float FIGHTER_RADIUS = 16;
static const float LARGEST_BUBBLE = 70;
static const float SHIELD_PATCH = 24;
static const float SMOKING_HEALTH = 0.4f; // share of hit points below which a fighter smokes
static const float DRAG = 0.985f;         // wreckage slows, so that it stays near its fire

static Particle *add(Effects *effects, ParticleKind kind, Vec3 at, Vec3 velocity, float size,
                     int life) {
    // When the pool is full, a new particle replaces a random one.
    int slot = effects->count < EFFECTS_MAX_PARTICLES
                   ? effects->count++
                   : random_below(&effects->random, EFFECTS_MAX_PARTICLES);
    effects->particles[slot] = (Particle){.kind = kind,
                                          .pose = {at, BASIS_IDENTITY},
                                          .velocity = velocity,
                                          .size = size,
                                          .life = life,
                                          .hidden_inside = effects->hidden_inside};
    return &effects->particles[slot];
}

static void add_sparks(Effects *effects, Vec3 at, Vec3 drift, int count, float speed) {
    for (int i = 0; i < count; i++) {
        Vec3 velocity = vec_add(drift, random_vector(&effects->random, speed / 3, speed));
        add(effects, PARTICLE_SPARK, at, velocity, 0, 18 + random_below(&effects->random, 40));
    }
}

static void add_fire(Effects *effects, Vec3 at, Vec3 drift, int count, float size) {
    for (int i = 0; i < count; i++) {
        Vec3 offset = random_vector(&effects->random, 0, i == 0 ? 0 : size);
        float own_size = size * (i == 0 ? 1.2f : random_between(&effects->random, 0.4f, 0.9f));
        Particle *fire =
            add(effects, PARTICLE_FIRE, vec_add(at, offset), vec_add(drift, offset), own_size, 54);
        fire->age = -3 * i;
        fire->spin = random_vector(&effects->random, 0, 50);
    }
}

// Makes debris of the largest face in each group of faces. A larger hull comes apart more slowly.
static void add_shards(Effects *effects, const Ship *ship, Vec3 drift) {
    const Mesh *mesh = &ship->hull->mesh;
    float speed_scale = sqrtf(minf(1, FIGHTER_RADIUS / mesh->radius));
    int run = 1 + mesh->uncut_face_count / (mesh->radius > LARGEST_FIRE ? 8 * MAX_SHARDS
                                            : hull_is_large(ship->hull) ? 3 * MAX_SHARDS
                                                                        : MAX_SHARDS);
    for (int first = 0; first < mesh->uncut_face_count; first += run) {
        const Face *face = &mesh->uncut_faces[first];
        for (int i = first; i < mini(first + run, mesh->uncut_face_count); i++) {
            face = mesh->uncut_faces[i].radius > face->radius ? &mesh->uncut_faces[i] : face;
        }
        Vec3 at = pose_to_world(ship->pose, face->centre);
        Vec3 velocity = vec_add_scaled(drift, vec_sub(at, ship->pose.position),
                                       2.5f * speed_scale * speed_scale);
        velocity = vec_add(velocity, random_vector(&effects->random, 8, 35 / speed_scale));
        int life = (int)(random_between(&effects->random, 100, 240) / maxf(speed_scale, 0.12f));
        Particle *shard = add(effects, PARTICLE_SHARD, at, velocity, 0, life);
        shard->pose.basis = ship->pose.basis;
        shard->spin = random_vector(&effects->random, speed_scale, 6 * speed_scale);
        shard->face = face;
    }
}

static Vec3 random_spot(Effects *effects, const Mesh *mesh) {
    return mesh->uncut_faces[random_below(&effects->random, mesh->uncut_face_count)].centre;
}

// Fires on a large hull, half at once and half spreading from its centre to its ends.
static void add_spreading_fires(Effects *effects, const Ship *ship, Vec3 drift) {
    enum { FIRES = 26, TICKS_TO_THE_ENDS = 40 };
    const Mesh *mesh = &ship->hull->mesh;
    for (int i = 0; i < FIRES; i++) {
        Vec3 at = random_spot(effects, mesh);
        float size = mesh->radius * random_between(&effects->random, 0.12f, 0.3f);
        Particle *fire = add(effects, PARTICLE_FIRE, pose_to_world(ship->pose, at), drift,
                             minf(size, LARGEST_FIRE), 80 + (int)sqrtf(mesh->radius));
        fire->age = i % 2 ? 0 : -(int)(TICKS_TO_THE_ENDS * vec_length(at) / mesh->radius);
        fire->spin = random_vector(&effects->random, 0, 50);
    }
}

// In its last seconds, a huge hull goes up in a chain from bow to stern. Each blast adds a link.
static void add_chain_link(Effects *effects, const Ship *ship) {
    enum { CHAIN_TICKS = 200, FIRES = 4, TRIES = 40 };
    const Mesh *mesh = &ship->hull->mesh;
    if (mesh->radius < HUGE_RADIUS || ship->dying_ticks == 0 || ship->dying_ticks > CHAIN_TICKS) {
        return;
    }
    float z = lerpf(mesh->low.z, mesh->high.z, (float)ship->dying_ticks / CHAIN_TICKS);
    for (int i = 0; i < FIRES; i++) {
        Vec3 at = random_spot(effects, mesh);
        for (int try = 0; try < TRIES; try++) {
            Vec3 other = random_spot(effects, mesh);
            at = fabsf(other.z - z) < fabsf(at.z - z) ? other : at;
        }
        Particle *fire = add(effects, PARTICLE_FIRE, pose_to_world(ship->pose, at), ship->velocity,
                             mesh->radius * random_between(&effects->random, 0.08f, 0.17f),
                             90 + ship->dying_ticks);
        fire->age = -3 * i;
        fire->spin = random_vector(&effects->random, 0, 50);
    }
    Particle *shock = add(effects, PARTICLE_SHOCK, pose_to_world(ship->pose, vec3(0, 0, z)),
                          ship->velocity, mesh->radius * 0.13f, 45);
    shock->pose.basis = basis_rotate(ship->pose.basis, vec3(PI / 2, 0, 0));
}

// Its wreck burns on.
static void add_afterfires(Effects *effects, const Ship *ship) {
    enum { FIRES = 70, TICKS = 560 };
    const Mesh *mesh = &ship->hull->mesh;
    for (int i = 0; i < FIRES && mesh->radius >= HUGE_RADIUS; i++) {
        float late = (float)(i * i) / (FIRES * FIRES);
        Particle *fire =
            add(effects, PARTICLE_FIRE, pose_to_world(ship->pose, random_spot(effects, mesh)),
                ship->velocity, mesh->radius * lerpf(0.25f, 0.04f, sqrtf(late)), 130);
        fire->age = -(int)(TICKS * late);
        fire->spin = random_vector(&effects->random, 0, 50);
    }
}

static void add_wreck(Effects *effects, const Ship *ship) {
    Vec3 at = ship->pose.position;
    Vec3 drift = vec_scale(ship->velocity, 0.7f);
    bool large = hull_is_large(ship->hull);
    float size = minf(ship->hull->mesh.radius, LARGEST_FIRE);
    add_fire(effects, at, drift, large ? 3 : 7, large ? size * 0.5f : size + 4);
    if (large) {
        add_spreading_fires(effects, ship, drift);
        add_afterfires(effects, ship);
    }
    Particle *shock = add(effects, PARTICLE_SHOCK, at, drift, size, large ? 80 : 32);
    shock->pose.basis = basis_facing(random_direction(&effects->random));
    add_sparks(effects, at, drift, 36, 70 + size * 2);
    add_shards(effects, ship, drift);
}

// A small ship's whole shield lights up. On a large ship only a patch does.
static void add_shield(Effects *effects, const Ship *ship, Vec3 hit_point) {
    bool large = ship->hull->mesh.radius > LARGEST_BUBBLE;
    Particle *shield =
        add(effects, PARTICLE_SHIELD, large ? hit_point : ship->pose.position, ship->velocity,
            large ? SHIELD_PATCH : ship->hull->mesh.radius * 1.1f, 16);
    shield->spin = vec_direction(ship->pose.position, hit_point);
}

static void add_short_circuits(Effects *effects, const Ship *ship, int count) {
    const Mesh *mesh = &ship->hull->mesh;
    for (int i = 0; i < count; i++) {
        Vec3 spot = random_spot(effects, mesh);
        Vec3 at = pose_to_world(ship->pose, vec_scale(spot, 1.1f));
        add(effects, PARTICLE_JUMP_FLASH, at, ship->velocity, sqrtf(mesh->radius) * 2, 12);
        add_sparks(effects, at, ship->velocity, 6, 40);
    }
}

// The particles of these events would fill the view from the ship's own cockpit.
static bool is_only_seen_outside(const Event *event) {
    return event_is_hit(event) || event->kind == EVENT_JUMP || event->kind == EVENT_THROUGH_RING ||
           event->kind == EVENT_DOCKED || event->kind == EVENT_UNDOCKED ||
           event->kind == EVENT_KNOCKOUT;
}

static void add_for_event(Effects *effects, const Event *event, const Ship *ship) {
    float radius = ship->hull->mesh.radius;
    if (event->kind == EVENT_SHIELD_HIT) {
        add_shield(effects, ship, event->at);
    } else if (event->kind == EVENT_HULL_HIT) {
        add(effects, PARTICLE_FIRE, event->at, ship->velocity, 7, 16);
        add_sparks(effects, event->at, ship->velocity, 9, 110);
    } else if (event->kind == EVENT_BREAK_UP_BLAST) {
        add_fire(effects, event->at, ship->velocity, 3, minf(radius * 0.2f, LARGEST_FIRE));
        add_chain_link(effects, ship);
    } else if (event->kind == EVENT_DESTROYED) {
        add_wreck(effects, ship);
    } else if (event->kind == EVENT_LINE_HIT || event->kind == EVENT_LINE_BROKEN) {
        add_sparks(effects, event->at, ship->velocity, event->kind == EVENT_LINE_HIT ? 8 : 40, 70);
    } else if (event->kind == EVENT_WARP) {
        effects->count = 0;
    } else if (event->kind == EVENT_JUMP || event->kind == EVENT_THROUGH_RING) {
        add(effects, PARTICLE_JUMP_FLASH, event->at, vec3(0, 0, 0), radius * 4, 30);
    } else if (event->kind == EVENT_JUMP_IN) {
        // It starts at its brightest, which hides the ship's appearing.
        add(effects, PARTICLE_JUMP_FLASH, event->at, ship->velocity, radius * 5, 70)->age = 28;
        add_shield(effects, ship, pose_to_world(ship->pose, vec3(0, 0, ship->hull->mesh.high.z)));
    } else if (event->kind == EVENT_DISABLED || event->kind == EVENT_SYSTEM_LOST) {
        add_short_circuits(effects, ship, 6);
    } else if (event->kind == EVENT_KNOCKOUT) {
        add_short_circuits(effects, ship, 3);
    } else if (event->kind == EVENT_DOCKED || event->kind == EVENT_UNDOCKED) {
        for (int i = 0; i < 8; i++) {
            add(effects, PARTICLE_SMOKE, event->at,
                vec_add(ship->velocity, random_vector(&effects->random, 8, 16)), 2.5f, 50);
        }
    } else if (event->kind == EVENT_HEAVY_SHOT) {
        add(effects, PARTICLE_FIRE, event->at, ship->velocity, 9, 14);
    }
}

static void add_smoke(Effects *effects, const World *world) {
    const Vec3 still = {0};
    effects->hidden_inside = NO_SHIP;
    for (int i = 0; i < world->missile_count && world->tick % PUFF_TICKS == 0; i++) {
        static const struct {
            float size;
            int life;
        } PUFFS[] = {[MISSILE_SEEKER] = {1.6f, 50},
                     [MISSILE_ROCKET] = {0.9f, 14},
                     [MISSILE_TORPEDO] = {2.6f, 70}};
        const Missile *missile = &world->missiles[i];
        add(effects, PARTICLE_SMOKE,
            vec_add_scaled(missile->body.position, missile->body.velocity, -2 * TICK_SECONDS),
            still, PUFFS[missile->kind].size, PUFFS[missile->kind].life);
    }
    EACH_SHIP(ship, world) {
        effects->hidden_inside = ship->id;
        if (ship->is_disabled && ship_is_vessel(ship) &&
            (world->tick - ship->disabled_tick) % SHORT_CIRCUIT_TICKS == 0) {
            add_short_circuits(effects, ship, 1);
        }
        if (ship_health(ship) < SMOKING_HEALTH && !hull_is_large(ship->hull) &&
            world->tick % DAMAGE_PUFF_TICKS == 0) {
            Vec3 drift = random_vector(&effects->random, 2, 9);
            add(effects, PARTICLE_SMOKE,
                pose_to_world(ship->pose, vec3(0, 0, ship->hull->mesh.low.z)), drift, 3.5f, 60);
        }
    }
}

static void age_particles(Effects *effects, int ticks) {
    float slowing = powf(DRAG, ticks);
    float coasting_seconds = TICK_SECONDS * (1 - slowing) / (1 - DRAG);
    int kept = 0;
    for (int i = 0; i < effects->count; i++) {
        Particle particle = effects->particles[i];
        particle.pose.position =
            vec_add_scaled(particle.pose.position, particle.velocity, coasting_seconds);
        particle.velocity = vec_scale(particle.velocity, slowing);
        if (particle.kind == PARTICLE_SHARD) {
            particle.pose.basis =
                basis_rotate(particle.pose.basis, vec_scale(particle.spin, ticks * TICK_SECONDS));
        }
        particle.age += ticks;
        if (particle.age < particle.life) {
            effects->particles[kept++] = particle;
        }
    }
    effects->count = kept;
}

void effects_update(Effects *effects, const World *world) {
    age_particles(effects, world->tick - effects->tick);
    effects->tick = world->tick;
    effects->random = random_stream((uint64_t)world->tick, "effects");
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        const Ship *ship = world_ship(world, event->ship);
        effects->hidden_inside = is_only_seen_outside(event) ? event->ship : NO_SHIP;
        if (ship) {
            add_for_event(effects, event, ship);
        } else if (event->kind == EVENT_MISSILE_BURST) {
            add_fire(effects, event->at, vec3(0, 0, 0), 3, 11);
        } else if (event->kind == EVENT_TORPEDO_BURST) {
            add_fire(effects, event->at, vec3(0, 0, 0), 6, 38);
            add_sparks(effects, event->at, vec3(0, 0, 0), 30, 220);
        }
    }
    add_smoke(effects, world);
}

#include "view/effects.h"

#include "gfx/noise.h"

enum { MOST_SHARDS = 70, PUFF_TICKS = 2, WOUND_PUFF_TICKS = 5 };
static const float LARGEST_FIRE = 400;
static const float WOUNDED = 0.4f; // the share of its hit points below which a fighter smokes
static const float DRAG = 0.985f;  // wreckage slows, so that it stays near its fire

static Particle *add(Effects *effects, ParticleKind kind, Vec3 at, Vec3 velocity, float size,
                     int life) {
    // With no room left, the newest takes the place of any other.
    int slot = effects->count < EFFECTS_MOST_PARTICLES
                   ? effects->count++
                   : random_below(&effects->random, EFFECTS_MOST_PARTICLES);
    effects->particles[slot] = (Particle){.kind = kind,
                                          .pose = {at, BASIS_IDENTITY},
                                          .velocity = velocity,
                                          .size = size,
                                          .life = life};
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

static void add_wreck(Effects *effects, const Ship *ship) {
    const Mesh *mesh = &ship->hull->mesh;
    Vec3 drift = vec_scale(ship->velocity, 0.7f);
    add_fire(effects, ship->pose.position, drift, hull_is_large(ship->hull) ? 14 : 7,
             minf(mesh->radius + 4, LARGEST_FIRE));
    add_sparks(effects, ship->pose.position, drift, 36, 70 + minf(mesh->radius, LARGEST_FIRE) * 2);
    for (int i = 0; i < mesh->face_count; i += 1 + mesh->face_count / MOST_SHARDS) {
        const Face *face = &mesh->faces[i];
        Vec3 at = pose_to_world(ship->pose, face->corners[0]);
        Vec3 velocity = vec_along(drift, vec_sub(at, ship->pose.position), 2.5f);
        velocity = vec_add(velocity, random_vector(&effects->random, 8, 35));
        Particle *shard = add(effects, PARTICLE_SHARD, at, velocity, 0,
                              100 + random_below(&effects->random, 140));
        shard->pose.basis = ship->pose.basis;
        shard->spin = random_vector(&effects->random, 1, 6);
        shard->face = face;
    }
}

static void answer_event(Effects *effects, const Event *event, const Ship *ship) {
    float radius = ship->hull->mesh.radius;
    // Hits on the player happen behind the camera; the cockpit shows those.
    bool outside = ship->seat != SEAT_PLAYER;
    if (event->kind == EVENT_SHIELD_HIT && outside) {
        add(effects, PARTICLE_SHIELD, event->at, ship->velocity, minf(radius * 0.8f, 16), 12);
    } else if (event->kind == EVENT_HULL_HIT && outside) {
        add(effects, PARTICLE_FIRE, event->at, ship->velocity, 5, 16);
        add_sparks(effects, event->at, ship->velocity, 6, 60);
    } else if (event->kind == EVENT_BLAST) {
        add_fire(effects, event->at, ship->velocity, 3, minf(radius * 0.3f, LARGEST_FIRE));
    } else if (event->kind == EVENT_DESTROYED) {
        add_wreck(effects, ship);
    } else if (event->kind == EVENT_LINE_HIT || event->kind == EVENT_LINE_PARTED) {
        add_sparks(effects, event->at, ship->velocity, event->kind == EVENT_LINE_HIT ? 8 : 40, 70);
    } else if (event->kind == EVENT_WARP) {
        effects->count = 0;
    } else if ((event->kind == EVENT_JUMP || event->kind == EVENT_THROUGH) && outside) {
        add(effects, PARTICLE_JUMP_FLASH, event->at, vec3(0, 0, 0), radius * 4, 30);
    }
}

static void add_smoke(Effects *effects, const World *world) {
    const Vec3 still = {0};
    for (int i = 0; i < world->missile_count && world->tick % PUFF_TICKS == 0; i++) {
        const Bolt *body = &world->missiles[i].body;
        add(effects, PARTICLE_SMOKE, vec_along(body->position, body->velocity, -2 * TICK_SECONDS),
            still, 1.6f, 50);
    }
    EACH_SHIP(ship, world) {
        if (ship_health(ship) < WOUNDED && !hull_is_large(ship->hull) &&
            ship->seat != SEAT_PLAYER && world->tick % WOUND_PUFF_TICKS == 0) {
            Vec3 drift = random_vector(&effects->random, 2, 9);
            add(effects, PARTICLE_SMOKE,
                pose_to_world(ship->pose, vec3(0, 0, ship->hull->mesh.low.z)), drift, 3.5f, 60);
        }
    }
}

void effects_follow(Effects *effects, const World *world) {
    int kept = 0;
    for (int i = 0; i < effects->count; i++) {
        Particle particle = effects->particles[i];
        particle.pose.position = vec_along(particle.pose.position, particle.velocity, TICK_SECONDS);
        particle.velocity = vec_scale(particle.velocity, DRAG);
        if (particle.kind == PARTICLE_SHARD) {
            particle.pose.basis =
                basis_turned(particle.pose.basis, vec_scale(particle.spin, TICK_SECONDS));
        }
        if (++particle.age < particle.life) {
            effects->particles[kept++] = particle;
        }
    }
    effects->count = kept;

    for (int i = 0; i < world->event_count; i++) {
        const Ship *ship = world_ship(world, world->events[i].ship);
        if (ship) {
            answer_event(effects, &world->events[i], ship);
        } else if (world->events[i].kind == EVENT_BURST) {
            add_fire(effects, world->events[i].at, vec3(0, 0, 0), 3, 11);
        }
    }
    add_smoke(effects, world);
}

// From white heat at 0 to smoke at 1.
static Rgb fire_color(float coolness) {
    static const Rgb STOPS[] = {{15, 15, 15}, {15, 15, 6}, {15, 9, 1}, {12, 3, 0}, {5, 1, 1}};
    return rgb_gradient(STOPS, COUNT_OF(STOPS), coolness);
}

// A ball of heat, torn up by noise that rolls outward as it cools.
static void draw_fire(Canvas *canvas, Point at, float radius, float t, Vec3 seed) {
    radius *= 0.4f + 0.9f * sqrtf(t);
    Rect box = canvas_around(canvas, at, radius);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Vec3 offset = {(x + 0.5f - at.x) / radius, (y + 0.5f - at.y) * PIXEL_TALLNESS / radius,
                           0};
            float from_middle = vec_dot(offset, offset);
            if (from_middle > 1) {
                continue;
            }
            offset.z = t;
            float billow = noise_at(vec_along(seed, offset, 2.6f), 2);
            float coolness = t * 1.05f + from_middle * 0.95f + (billow - 0.55f) * (0.7f + t);
            if (coolness + bayer(x, y) * 0.25f < 1.1f) {
                canvas->pixels[y][x] = rgb_dither(fire_color(coolness), x, y);
            }
        }
    }
}

static void draw_jump_flash(Canvas *canvas, Point at, float radius, float t) {
    radius = maxf(radius, 8) * sinf(t * PI);
    canvas_disc(canvas, at, radius * 0.3f, EGA_LIGHT_CYAN, 0.5f);
    canvas_line(canvas, (Point){at.x - radius, at.y}, (Point){at.x + radius, at.y}, EGA_WHITE);
    canvas_line(canvas, (Point){at.x, at.y - radius / 2}, (Point){at.x, at.y + radius / 2},
                EGA_WHITE);
}

void effects_draw_particle(Canvas *canvas, const Camera *camera, const Light *light,
                           const Particle *particle, float lag) {
    Pose pose = particle->pose;
    pose.position = vec_along(pose.position, particle->velocity, -lag);
    Sighting seen = camera_sight(camera, pose.position);
    if (particle->age < 0 || seen.scale == 0) {
        return;
    }
    float t = (float)particle->age / particle->life;
    float radius = particle->size * seen.scale;
    switch (particle->kind) {
    case PARTICLE_SPARK:
        camera_streak(canvas, camera, pose.position, 0,
                      vec_along(pose.position, particle->velocity, -0.02f), 0,
                      rgb_round(fire_color(t)));
        break;
    case PARTICLE_FIRE:
        draw_fire(canvas, seen.at, maxf(radius, 2), t, particle->spin);
        break;
    case PARTICLE_SHARD:
        pose.position =
            vec_sub(pose.position, basis_to_world(pose.basis, particle->face->corners[0]));
        solid_draw_face(canvas, camera, light, particle->face, pose);
        break;
    case PARTICLE_SHIELD:
        canvas_disc(canvas, seen.at, maxf(radius, 3) * (0.5f + t / 2), EGA_LIGHT_CYAN,
                    0.5f * (1 - t));
        break;
    case PARTICLE_SMOKE: // it thins out close to, so that it never hides the sight
        canvas_disc(canvas, seen.at, clampf(radius * (0.5f + t), 0.8f, 9),
                    rgb_round(rgb_lerp(rgb_of(0xccc), rgb_of(0x556), t)),
                    0.75f * (1 - t) * ramp(radius, 9, 2));
        break;
    case PARTICLE_JUMP_FLASH:
        draw_jump_flash(canvas, seen.at, radius, t);
        break;
    }
}

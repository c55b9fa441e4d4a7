#include "view/particles.h"

#include "gfx/noise.h"

static const float FIRELIGHT = 7; // how far a fire lights hulls, in its radii

static float spent(const Particle *particle) {
    return (float)particle->age / particle->life;
}

// From white heat at 0 to smoke at 1.
static Rgb fire_color(float coolness) {
    static const Rgb STOPS[] = {{15, 15, 15}, {15, 15, 6}, {15, 9, 1}, {12, 3, 0}, {5, 1, 1}};
    return rgb_gradient(STOPS, COUNT_OF(STOPS), coolness);
}

// Where a pixel is in a disc, as a point within the unit circle, with y up.
static Vec3 within_disc(Point centre, float radius, int x, int y) {
    return vec3((x + 0.5f - centre.x) / radius, (centre.y - y - 0.5f) * PIXEL_TALLNESS / radius, 0);
}

// A ball of heat, torn up by noise that rolls outward as it cools.
static void draw_fire(Canvas *canvas, Point at, float radius, float t, Vec3 seed) {
    radius *= 0.4f + 0.9f * sqrtf(t);
    Rect box = canvas_around(canvas, at, radius);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Vec3 offset = within_disc(at, radius, x, y);
            float from_middle = vec_dot(offset, offset);
            if (from_middle > 1) {
                continue;
            }
            offset.z = t;
            float billow = noise_at(vec_along(seed, offset, 2.6f), radius > 24 ? 3 : 2);
            float coolness = t * 1.05f + from_middle * 0.95f + (billow - 0.55f) * (0.7f + t);
            if (coolness + bayer(x, y) * 0.25f < 1.1f) {
                canvas->pixels[y][x] = rgb_dither(fire_color(coolness), x, y);
            }
        }
    }
}

// A bubble, with a ripple that spreads from where it was struck. `struck` is in the camera's frame.
static void draw_shield(Canvas *canvas, Point at, float radius, float t, Vec3 struck) {
    Rect box = canvas_around(canvas, at, radius);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Vec3 skin = within_disc(at, radius, x, y);
            float from_middle = vec_dot(skin, skin);
            if (from_middle < 1) {
                skin.z = copysignf(sqrtf(1 - from_middle), struck.z);
                float apart = vec_distance(skin, struck);
                float ripple = ramp(fabsf(apart - t * 1.3f), 0.3f, 0) + ramp(apart, 1.2f, 0) * 0.4f;
                float rim = ramp(from_middle, 0.6f, 1) * 0.4f;
                canvas->pixels[y][x] =
                    rgb_dither(rgb_add(rgb_of(canvas->pixels[y][x]), (Rgb){4, 10, 14},
                                       (ripple + rim) * (1 - t)),
                               x, y);
            }
        }
    }
}

// It thins out close to, so that it never hides the sight.
static void draw_smoke(Canvas *canvas, Point at, float radius, float t) {
    float thickness = (1 - t) * ramp(radius, 14, 2);
    Rgb color = rgb_lerp(rgb_of(0xddd), rgb_of(0x667), t);
    radius = clampf(radius * (0.8f + t * 1.6f), 1.2f, 14);
    Rect box = canvas_around(canvas, at, radius);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x++) {
            Vec3 offset = within_disc(at, radius, x, y);
            float cover = thickness * maxf(0, 0.8f - 0.8f * vec_dot(offset, offset));
            canvas->pixels[y][x] =
                rgb_dither(rgb_lerp(rgb_of(canvas->pixels[y][x]), color, cover), x, y);
        }
    }
}

static void draw_jump_flash(Canvas *canvas, Point at, float radius, float t) {
    radius = maxf(radius, 8) * sinf(t * PI);
    canvas_glow(canvas, at, radius * 0.6f, (Rgb){10, 20, 28});
    canvas_line(canvas, (Point){at.x - radius, at.y}, (Point){at.x + radius, at.y}, EGA_WHITE);
    canvas_line(canvas, (Point){at.x, at.y - radius / 2}, (Point){at.x, at.y + radius / 2},
                EGA_WHITE);
}

static void draw_particle(const Tableau *tableau, const void *data) {
    const Particle *particle = data;
    Canvas *canvas = tableau->canvas;
    Sighting seen = camera_sight(tableau->camera, particle->pose.position);
    if (seen.scale == 0) {
        return;
    }
    float t = spent(particle);
    float radius = particle->size * seen.scale;
    if (particle->kind == PARTICLE_FIRE) {
        draw_fire(canvas, seen.at, maxf(radius, 2), t, particle->spin);
    } else if (particle->kind == PARTICLE_SHIELD) {
        draw_shield(canvas, seen.at, maxf(radius, 3), t,
                    basis_to_local(tableau->camera->pose.basis, particle->spin));
    } else if (particle->kind == PARTICLE_SMOKE) {
        draw_smoke(canvas, seen.at, radius, t);
    } else {
        draw_jump_flash(canvas, seen.at, radius, t);
    }
}

// It takes its turn by its near side, so that it covers what it surrounds.
static void add_disc(Tableau *tableau, const Particle *particle) {
    Vec3 to_eye = vec_sub(tableau->camera->pose.position, particle->pose.position);
    Vec3 near = vec_along(particle->pose.position, vec_unit(to_eye),
                          minf(particle->size, vec_length(to_eye)));
    tableau_add_sprite(
        tableau, (Sprite){near, particle->size * 2.5f, draw_particle, particle, sizeof *particle});
}

// A ring that races out from a ship's end, and the glare of it.
static void add_shock(Outlook *outlook, const Particle *particle) {
    enum { SIDES = 28 };
    float t = spent(particle);
    float radius = particle->size * (0.6f + 4.4f * sqrtf(t));
    float thickness = minf(particle->size * 0.05f, 3) * (1 - t);
    Pixel color = rgb_round(rgb_lerp(rgb_of(0xdff), rgb_of(0x43a), t));
    Vec3 from = pose_to_world(particle->pose, vec3(0, 0, radius));
    for (int i = 1; i <= SIDES; i++) {
        float angle = 2 * PI * i / SIDES;
        Vec3 to =
            pose_to_world(particle->pose, vec3(radius * sinf(angle), 0, radius * cosf(angle)));
        tableau_add_streak(&outlook->tableau, (Streak){from, vec_lerp(from, to, ramp(t, 1, 0.5f)),
                                                       thickness, thickness, color, 0});
        from = to;
    }
    if (!outlook->steady) {
        Rgb glare = rgb_scale((Rgb){24, 17, 9}, (1 - t) * (1 - t));
        things_add_glow(outlook,
                        (Glow){particle->pose.position, particle->size * 4, glare, 8, 110});
        tableau_add_flare(&outlook->tableau,
                          (Flare){particle->pose.position, particle->size * FIRELIGHT, glare});
    }
}

void particles_add(Outlook *outlook, const Effects *effects, float lag) {
    Tableau *tableau = &outlook->tableau;
    for (int i = 0; i < effects->count; i++) {
        Particle particle = effects->particles[i];
        Vec3 at = particle.pose.position =
            vec_along(particle.pose.position, particle.velocity, -lag);
        bool flashes = particle.kind == PARTICLE_JUMP_FLASH;
        if (particle.age < 0 || (flashes && outlook->steady)) {
            continue;
        }
        if (particle.kind == PARTICLE_SPARK) {
            tableau_add_streak(tableau, (Streak){at, vec_along(at, particle.velocity, -0.02f),
                                                 .color = rgb_round(fire_color(spent(&particle)))});
        } else if (particle.kind == PARTICLE_SHARD) {
            tableau_add_shard(tableau, particle.face, particle.pose,
                              ramp(spent(&particle), 1, 0.6f));
        } else if (particle.kind == PARTICLE_SHOCK) {
            add_shock(outlook, &particle);
        } else {
            add_disc(tableau, &particle);
        }
    }
}

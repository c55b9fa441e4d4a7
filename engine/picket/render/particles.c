// Draws each kind of particle.
#include "picket/render/scene_objects.h"

#include "gfx/noise.h"

static const float FIRE_LIGHT_RANGE = 7; // how far a fire lights hulls, in its radii

static float life_share(const Particle *particle) {
    return (float)particle->age / particle->life;
}

// From white heat at 0 to smoke at 1, through yellow, orange and red.
static Rgb fire_color(float coolness) {
    Rgb color = rgb_add((Rgb){15, 15, 15}, (Rgb){0, 0, -9}, ramp(coolness, 0, 0.25f));
    color = rgb_add(color, (Rgb){0, -6, -5}, ramp(coolness, 0.25f, 0.5f));
    color = rgb_add(color, (Rgb){-3, -6, -1}, ramp(coolness, 0.5f, 0.75f));
    return rgb_add(color, (Rgb){-7, -2, 1}, ramp(coolness, 0.75f, 1));
}

// A particle that is drawn as a disc.
typedef struct DiscParticle {
    Point centre;
    float radius;
    float t;         // the share of its life that is spent
    Vec3 mark;       // a fire's seed, or where a shield was struck, in the camera's frame
    float thickness; // of smoke
} DiscParticle;

// Where a pixel is in a disc, as a point within the unit circle, with y up.
static Vec3 within_disc(const DiscParticle *puff, int x, int y) {
    Vec3 offset = {x + 0.5f - puff->centre.x, (puff->centre.y - y - 0.5f) * PIXEL_ASPECT, 0};
    return vec_scale(offset, 1 / puff->radius);
}

// A ball of heat, torn up by noise that rolls outward as it cools.
static Pixel shade_fire(const void *subject, Pixel under, int x, int y) {
    const DiscParticle *fire = subject;
    Vec3 offset = within_disc(fire, x, y);
    float from_middle = vec_dot(offset, offset);
    offset.z = fire->t;
    float billow = noise_at(vec_add_scaled(fire->mark, offset, 2.6f), 3);
    float coolness = fire->t * 1.05f + from_middle * 0.95f + (billow - 0.55f) * (0.7f + fire->t);
    bool alight = from_middle <= 1 && coolness + bayer(x, y) * 0.25f < 1.1f;
    return alight ? rgb_dither(fire_color(coolness), x, y) : under;
}

// A bubble, with a ripple that spreads from where it was struck.
static Pixel shade_shield(const void *subject, Pixel under, int x, int y) {
    const DiscParticle *shield = subject;
    Vec3 surface = within_disc(shield, x, y);
    float from_middle = vec_dot(surface, surface);
    surface.z = copysignf(sqrtf(maxf(1 - from_middle, 0)), shield->mark.z);
    float apart = vec_distance(surface, shield->mark);
    float ripple = ramp(fabsf(apart - shield->t * 1.3f), 0.3f, 0) + ramp(apart, 1.2f, 0) * 0.4f;
    float rim = ramp(from_middle, 0.6f, 1) * 0.4f;
    float light = from_middle < 1 ? (ripple + rim) * (1 - shield->t) : 0;
    return rgb_dither(rgb_add(rgb_of(under), (Rgb){4, 10, 14}, light), x, y);
}

static Pixel shade_smoke(const void *subject, Pixel under, int x, int y) {
    const DiscParticle *smoke = subject;
    Vec3 offset = within_disc(smoke, x, y);
    float cover = smoke->thickness * maxf(0, 0.8f - 0.8f * vec_dot(offset, offset));
    Rgb color = rgb_lerp(rgb_of(0xddd), rgb_of(0x667), smoke->t);
    return rgb_dither(rgb_lerp(rgb_of(under), color, cover), x, y);
}

static void draw_puff(Canvas *canvas, PixelShader *shade, DiscParticle puff) {
    canvas_shade(canvas, canvas_circle_bounds(canvas, puff.centre, puff.radius), shade, &puff);
}

VECTORIZED static void draw_fire(Canvas *canvas, Point at, float radius, float t, Vec3 seed) {
    draw_puff(canvas, shade_fire,
              (DiscParticle){at, radius * (0.4f + 0.9f * sqrtf(t)), t, .mark = seed});
}

VECTORIZED static void draw_shield(Canvas *canvas, Point at, float radius, float t, Vec3 struck) {
    draw_puff(canvas, shade_shield, (DiscParticle){at, radius, t, .mark = struck});
}

// Smoke thins out near the camera, so that it never hides the gunsight.
VECTORIZED static void draw_smoke(Canvas *canvas, Point at, float radius, float t) {
    draw_puff(canvas, shade_smoke,
              (DiscParticle){at, clampf(radius * (0.8f + t * 1.6f), 1.2f, 14), t,
                             .thickness = (1 - t) * ramp(radius, 14, 2)});
}

static void draw_jump_flash(Canvas *canvas, Point at, float radius, float t) {
    radius = maxf(radius, 8) * sinf(t * PI);
    canvas_glow(canvas, at, radius * 0.6f, (Rgb){10, 20, 28});
    canvas_line(canvas, (Point){at.x - radius, at.y}, (Point){at.x + radius, at.y}, EGA_WHITE);
    canvas_line(canvas, (Point){at.x, at.y - radius / 2}, (Point){at.x, at.y + radius / 2},
                EGA_WHITE);
}

static void draw_particle(const DrawList *draw_list, const void *data) {
    const Particle *particle = data;
    Canvas *canvas = draw_list->canvas;
    ScreenPoint seen = camera_to_screen(draw_list->camera, particle->pose.position);
    if (seen.scale == 0) {
        return;
    }
    float t = life_share(particle);
    float radius = particle->size * seen.scale;
    if (particle->kind == PARTICLE_FIRE) {
        draw_fire(canvas, seen.at, maxf(radius, 2), t, particle->spin);
    } else if (particle->kind == PARTICLE_SHIELD) {
        draw_shield(canvas, seen.at, maxf(radius, 3), t,
                    basis_to_local(draw_list->camera->pose.basis, particle->spin));
    } else if (particle->kind == PARTICLE_SMOKE) {
        draw_smoke(canvas, seen.at, radius, t);
    } else {
        draw_jump_flash(canvas, seen.at, radius, t);
    }
}

// A disc is depth-sorted by its near side, so that it covers what it surrounds.
static void add_disc(DrawList *draw_list, const Particle *particle) {
    Vec3 to_eye = vec_sub(draw_list->camera->pose.position, particle->pose.position);
    Vec3 near = vec_add_scaled(particle->pose.position, vec_normalize(to_eye),
                               minf(particle->size, vec_length(to_eye)));
    draw_list_add_sprite(draw_list, (CallbackSprite){near, particle->size * 2.5f, draw_particle,
                                                     particle, sizeof *particle});
}

// An explosion's expanding shock ring and glare.
static void add_shock(RenderContext *context, const Particle *particle) {
    enum { SIDES = 28 };
    float t = life_share(particle);
    float radius = particle->size * (0.6f + 4.4f * sqrtf(t));
    float thickness = minf(particle->size * 0.05f, 3) * (1 - t);
    Pixel color = rgb_round(rgb_lerp(rgb_of(0xdff), rgb_of(0x43a), t));
    Vec3 from = pose_to_world(particle->pose, vec3(0, 0, radius));
    for (int i = 1; i <= SIDES; i++) {
        float angle = 2 * PI * i / SIDES;
        Vec3 to =
            pose_to_world(particle->pose, vec3(radius * sinf(angle), 0, radius * cosf(angle)));
        draw_list_add_streak(&context->draw_list,
                             (TaperedStreak){from, vec_lerp(from, to, ramp(t, 1, 0.5f)), thickness,
                                             thickness, color, 0});
        from = to;
    }
    if (!context->no_flashes) {
        Rgb glare = rgb_scale((Rgb){24, 17, 9}, (1 - t) * (1 - t));
        scene_add_glow(context, (Glow){particle->pose.position, particle->size * 4, glare, 8, 110});
        draw_list_add_light(
            &context->draw_list,
            (PointLight){particle->pose.position, particle->size * FIRE_LIGHT_RANGE, glare});
    }
}

void particles_add(RenderContext *context, const Effects *effects, ShipId camera_ship, float lag) {
    DrawList *draw_list = &context->draw_list;
    for (int i = 0; i < effects->count; i++) {
        Particle particle = effects->particles[i];
        Vec3 at = particle.pose.position =
            vec_add_scaled(particle.pose.position, particle.velocity, -lag);
        bool flashes = particle.kind == PARTICLE_JUMP_FLASH;
        bool is_hidden = camera_ship != NO_SHIP && particle.hidden_inside == camera_ship;
        if (particle.age < 0 || is_hidden || (flashes && context->no_flashes)) {
            continue;
        }
        if (particle.kind == PARTICLE_SPARK) {
            draw_list_add_streak(
                draw_list, (TaperedStreak){at, vec_add_scaled(at, particle.velocity, -0.02f),
                                           .color = rgb_round(fire_color(life_share(&particle)))});
        } else if (particle.kind == PARTICLE_SHARD) {
            draw_list_add_debris(draw_list, particle.face, particle.pose,
                                 ramp(life_share(&particle), 1, 0.6f));
        } else if (particle.kind == PARTICLE_SHOCK) {
            add_shock(context, &particle);
        } else {
            add_disc(draw_list, &particle);
        }
    }
}

#include "picket/render/scene_objects.h"

#include "gfx/noise.h"
#include "picket/sim/warp_rings.h"

static const float BOLT_LENGTH = 55;
static const float BOLT_RADIUS = 0.8f;
static const float BOLT_PIXELS = 4; // of radius, at most
static const float HEAVY_BOLT_SCALE = 4;
static const GunSpec PLAIN_GUNS = {.color = 0x2e6, .width = 1.6f}; // for a shooter that is gone

static void draw_glow(const DrawList *draw_list, const void *data) {
    const Glow *glow = data;
    ScreenPoint seen = camera_to_screen(draw_list->camera, glow->at);
    if (seen.scale > 0) {
        canvas_glow(draw_list->canvas, seen.at,
                    clampf(seen.scale * glow->radius, glow->min_pixels, glow->max_pixels),
                    glow->color);
    }
}

void scene_add_glow(RenderContext *context, Glow glow) {
    draw_list_add_sprite(&context->draw_list,
                         (CallbackSprite){glow.at, glow.radius, draw_glow, &glow, sizeof glow});
}

float scene_flicker(const RenderContext *context, int which, float lowest) {
    float chance = context->no_flashes ? 0.5f : noise_cell((int)(context->seconds * 24), which, 0);
    return lerpf(lowest, 1, chance);
}

static void add_flames(RenderContext *context, const Hull *hull, Pose pose, float thrust) {
    Rgb flame = rgb_of(hull->flame_color);
    Pixel core = rgb_round(rgb_lerp(flame, rgb_of(EGA_WHITE), 0.75f));
    for (int i = 0; i < hull->engine_count; i++) {
        float radius = hull->engines[i].radius;
        Vec3 nozzle = pose_to_world(pose, hull->engines[i].at);
        float length = radius * 6 * thrust * scene_flicker(context, i, 0.8f);
        Vec3 tip = vec_add_scaled(nozzle, pose.basis.forward, -length);
        draw_list_add_streak(&context->draw_list, (TaperedStreak){nozzle, tip, radius, 0,
                                                                  (Pixel)hull->flame_color, core});
        scene_add_glow(context, (Glow){vec_add_scaled(nozzle, pose.basis.forward, -radius),
                                       radius * (2 + thrust * 0.7f),
                                       rgb_scale(flame, 0.6f * minf(thrust, 1)), 0, 40});
    }
}

void scene_add_hull(RenderContext *context, const Hull *hull, Pose pose, float thrust) {
    draw_list_add_mesh(&context->draw_list, &hull->mesh, pose);
    hull_lights_add(context, &hull->mesh, pose);
    if (thrust > 0.05f && hull->speed > 0) {
        add_flames(context, hull, pose, thrust);
    }
}

void scene_add_model(RenderContext *context, const Hull *hull, Pose pose, float thrust) {
    scene_add_hull(context, hull, pose, thrust);
    for (const HullPart *part = hull->parts; part < hull->parts + hull->part_count; part++) {
        scene_add_hull(context, part->hull, pose_compose(pose, part->pose), 0);
    }
}

// Rings of light that fall in toward the middle.
void scene_add_ring_glow(RenderContext *context, Pose ring) {
    enum { RIPPLES = 3, DASHES = 12 };
    for (int ripple = 0; ripple < RIPPLES; ripple++) {
        float fallen = fmodf(context->seconds * 0.4f + (float)ripple / RIPPLES, 1);
        float radius = WARP_RADIUS * (1 - fallen * fallen);
        Pixel color = rgb_round(rgb_lerp(rgb_of(0x15c), rgb_of(0xbff), fallen));
        for (int i = 0; i < DASHES; i++) {
            float from = 2 * PI * i / DASHES + fallen * 2;
            float to = from + 1.3f * PI / DASHES;
            draw_list_add_streak(
                &context->draw_list,
                (TaperedStreak){
                    pose_to_world(ring, vec3(radius * cosf(from), radius * sinf(from), 0)),
                    pose_to_world(ring, vec3(radius * cosf(to), radius * sinf(to), 0)), 0.8f, 0.2f,
                    color, 0});
        }
    }
    scene_add_glow(context, (Glow){ring.position, WARP_RADIUS, {1, 3, 6}, 0, 90});
}

void scene_add_missile(RenderContext *context, const Missile *missile, float lag) {
    static const struct {
        float length, radius, glow; // metres
        Pixel color;
        Rgb flame;
    } LOOKS[] = {[MISSILE_SEEKER] = {7, 0.7f, 4, 0xccd, {30, 26, 14}},
                 [MISSILE_ROCKET] = {12, 0.35f, 3, 0xfd8, {30, 17, 4}},
                 [MISSILE_TORPEDO] = {11, 0.9f, 8, 0x667, {10, 22, 34}}};
    const Bolt *body = &missile->body;
    float radius = LOOKS[missile->kind].radius, glow = LOOKS[missile->kind].glow;
    Vec3 nose = vec_add_scaled(body->position, body->velocity, -lag);
    Vec3 tail = vec_add_scaled(nose, vec_normalize(body->velocity), -LOOKS[missile->kind].length);
    draw_list_add_streak(&context->draw_list, (TaperedStreak){nose, tail, radius * 0.6f, radius,
                                                              LOOKS[missile->kind].color, 0});
    Rgb flame = body->side == SIDE_HOSTILE ? (Rgb){30, 9, 30} : LOOKS[missile->kind].flame;
    scene_add_glow(context, (Glow){tail, glow * scene_flicker(context, 0, 0.7f), flame,
                                   1.5f * sqrtf(glow), 2.5f * glow});
}

// Banded, with a pulse that runs toward the tug.
void scene_add_tow_line(RenderContext *context, Vec3 winch, Vec3 hook) {
    enum { BANDS = 8 };
    for (int i = 0; i < BANDS; i++) {
        bool lit = (i + (int)(context->seconds * 8)) % BANDS == 0;
        Pixel color = i % 2 ? 0xfb1 : 0xd70;
        draw_list_add_streak(&context->draw_list,
                             (TaperedStreak){vec_lerp(winch, hook, (float)i / BANDS),
                                             vec_lerp(winch, hook, (i + 1.0f) / BANDS), 0.9f, 0.9f,
                                             lit ? 0xffd : color, 0});
    }
}

void scene_add_bolt(RenderContext *context, const World *world, const Bolt *bolt, float lag) {
    const Ship *shooter = world_ship(world, bolt->shooter);
    const GunSpec *guns =
        shooter && shooter->hull->guns.width > 0 ? &shooter->hull->guns : &PLAIN_GUNS;
    Rgb color = rgb_of(guns->color);
    Pixel core = rgb_round(rgb_lerp(color, rgb_of(EGA_WHITE), 0.8f));
    bool hostile = bolt->side == SIDE_HOSTILE;
    Vec3 tail = vec_add_scaled(bolt->position, bolt->velocity, TICK_SECONDS - lag);
    Vec3 head = vec_add_scaled(tail, vec_normalize(bolt->velocity), BOLT_LENGTH);
    // A bolt that passes close is thinned, or it would fill the screen.
    const Camera *camera = context->draw_list.camera;
    float nearest = vec_distance(vec_nearest_on_segment(tail, head, camera->pose.position),
                                 camera->pose.position);
    float size = (bolt->is_heavy ? HEAVY_BOLT_SCALE : 1) * guns->width / (2 * BOLT_RADIUS);
    float radius = minf(size * BOLT_RADIUS, nearest * BOLT_PIXELS / camera->focal);
    draw_list_add_streak(&context->draw_list, (TaperedStreak){tail, head, radius / 3, radius,
                                                              hostile ? 0xf30 : (Pixel)guns->color,
                                                              hostile ? 0xfd6 : core});
    scene_add_glow(context, (Glow){head, size * BOLT_RADIUS * 5,
                                   hostile ? (Rgb){20, 7, 1} : rgb_scale(color, 1.15f),
                                   1.7f + 0.7f * size, size * 9});
}

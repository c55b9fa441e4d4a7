// A hull's lamps: steady, blinking, or a welder's arc.
#include "picket/render/scene_objects.h"

#include "gfx/noise.h"

static const float MIN_PIXELS = 0.05f; // a lamp with a smaller radius is not drawn
static const float BLINK_SECONDS = 1.8f;
static const float BLINK_WAVELENGTH = 900; // in lamp radii; a row of lamps blinks in turn along z
static const float ARC_REACH = 70;         // in lamp radii; how far an arc lights the hull

typedef struct LampSprite {
    Vec3 at;
    float radius, brightness;
    Rgb color;
    bool star;
} LampSprite;

static void draw_lamp(const DrawList *draw_list, const void *data) {
    const LampSprite *lamp = data;
    Canvas *canvas = draw_list->canvas;
    ScreenPoint seen = camera_to_screen(draw_list->camera, lamp->at);
    if (seen.scale == 0) {
        return;
    }
    float radius = minf(seen.scale * lamp->radius, 12);
    Rgb color = rgb_scale(lamp->color, lamp->brightness);
    canvas_glow(canvas, seen.at, sqrtf(radius) * 3 + radius * 2, rgb_scale(color, 0.8f));
    Pixel core = rgb_round(
        rgb_lerp(color, rgb_of(EGA_WHITE), ramp(radius, 0.3f, 2) * 0.7f * lamp->brightness));
    canvas_disc(canvas, seen.at, radius * 0.7f, core, 1);
    float ray = lamp->star ? sqrtf(radius) * 4 * lamp->brightness : 0;
    canvas_line(canvas, (Point){seen.at.x - ray, seen.at.y}, (Point){seen.at.x + ray, seen.at.y},
                core);
    canvas_line(canvas, (Point){seen.at.x, seen.at.y - ray * 0.6f},
                (Point){seen.at.x, seen.at.y + ray * 0.6f}, core);
}

static void add_weld_sparks(RenderContext *context, const LampSprite *arc, int which) {
    enum { SPARKS = 7 };
    for (int i = 0; i < SPARKS; i++) {
        float flights = context->seconds * 1.3f + (float)i / SPARKS;
        float age = flights - floorf(flights);
        int seed = (int)flights * SPARKS + i;
        Vec3 way = {noise_cell(seed, which, 1) - 0.5f, noise_cell(which, seed, 2) - 0.7f,
                    noise_cell(3, seed, which) - 0.5f};
        way = vec_scale(way, arc->radius * 36);
        draw_list_add_streak(
            &context->draw_list,
            (TaperedStreak){vec_add_scaled(arc->at, way, age),
                            vec_add_scaled(arc->at, way, age + 0.07f),
                            .color = rgb_round(rgb_lerp(rgb_of(0xffb), rgb_of(0xc30), age))});
    }
}

static float brightness_of(const RenderContext *context, const Lamp *lamp, int which) {
    if (lamp->kind == LAMP_STEADY || context->no_flashes) {
        return 1;
    }
    if (lamp->kind == LAMP_BLINK) {
        float turns =
            context->seconds / BLINK_SECONDS - lamp->at.z / (lamp->radius * BLINK_WAVELENGTH);
        return lerpf(1, 0.4f, ramp(turns - floorf(turns), 0.15f, 0.5f));
    }
    bool welding = noise_at(vec3(context->seconds * 0.7f, which * 3, 0), 1) > 0.35f;
    return welding ? scene_flicker(context, which, 0.6f) : 0;
}

void hull_lights_add(RenderContext *context, const Mesh *mesh, Pose pose) {
    const Camera *camera = context->draw_list.camera;
    for (int i = 0; i < mesh->lamp_count; i++) {
        const Lamp *lamp = &mesh->lamps[i];
        LampSprite sprite = {pose_to_world(pose, lamp->at), lamp->radius,
                             brightness_of(context, lamp, i), rgb_of(lamp->color),
                             lamp->kind == LAMP_ARC};
        float pixels =
            lamp->radius * camera->focal / maxf(vec_distance(sprite.at, camera->pose.position), 1);
        if (pixels < MIN_PIXELS || sprite.brightness == 0) {
            continue;
        }
        draw_list_add_sprite(
            &context->draw_list,
            (CallbackSprite){sprite.at, lamp->radius * 3, draw_lamp, &sprite, sizeof sprite});
        if (lamp->kind == LAMP_ARC) {
            draw_list_add_light(&context->draw_list,
                                (PointLight){sprite.at, lamp->radius * ARC_REACH,
                                             rgb_scale(sprite.color, 1.6f * sprite.brightness)});
        }
        if (lamp->kind == LAMP_ARC && pixels > 0.3f && !context->no_flashes) {
            add_weld_sparks(context, &sprite, i);
        }
    }
}

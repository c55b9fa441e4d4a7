#include "view/things.h"

#include "sim/warp.h"
#include "view/scene.h"

static const float BOLT_LENGTH = 55;
static const float BOLT_RADIUS = 0.8f;
static const float MISSILE_LENGTH = 7;

static void draw_flames(Canvas *canvas, const Camera *camera, const Hull *hull, Pose pose,
                        float thrust, bool nearer_than_hull) {
    Pixel flame = (Pixel)hull->flame_color;
    Pixel core = rgb_round(rgb_lerp(rgb_of(flame), rgb_of(EGA_WHITE), 0.75f));
    float eye_z = pose_to_local(pose, camera->pose.position).z;
    for (const Engine *engine = hull->engines; engine < hull->engines + hull->engine_count;
         engine++) {
        if ((eye_z < engine->at.z) != nearer_than_hull || thrust < 0.05f) {
            continue;
        }
        Vec3 nozzle = pose_to_world(pose, engine->at);
        float length = engine->radius * 6 * thrust;
        camera_streak(canvas, camera, nozzle, engine->radius,
                      vec_along(nozzle, pose.basis.forward, -length), 0, flame);
        camera_streak(canvas, camera, nozzle, engine->radius / 2,
                      vec_along(nozzle, pose.basis.forward, -length / 2), 0, core);
    }
}

void things_draw_hull(Canvas *canvas, const Camera *camera, const Light *light, const Hull *hull,
                      Pose pose, float thrust) {
    draw_flames(canvas, camera, hull, pose, thrust, false);
    solid_draw(canvas, camera, light, &hull->mesh, pose);
    draw_flames(canvas, camera, hull, pose, thrust, true);
}

// Rings of light that fall in toward the middle of the throat.
static void draw_throat(const Outlook *outlook, Pose pose) {
    enum { RIPPLES = 3, SIDES = 24 };
    for (int ripple = 0; ripple < RIPPLES; ripple++) {
        float fallen =
            fmodf((outlook->world->tick + outlook->between) / 150 + (float)ripple / RIPPLES, 1);
        float radius = WARP_THROAT * (1 - fallen * fallen);
        Pixel color = rgb_round(rgb_lerp(rgb_of(0x15c), rgb_of(0xbff), fallen));
        for (int i = 0; i < SIDES; i += 2) {
            float from = 2 * PI * i / SIDES + fallen * 2;
            float to = from + 2.6f * PI / SIDES;
            camera_streak(outlook->canvas, outlook->camera,
                          pose_to_world(pose, vec3(radius * cosf(from), radius * sinf(from), 0)),
                          0.8f, pose_to_world(pose, vec3(radius * cosf(to), radius * sinf(to), 0)),
                          0.2f, color);
        }
    }
}

void things_draw_ship(const Outlook *outlook, const Ship *ship, Guests guests) {
    float flicker = (outlook->world->tick / 2 + ship->id) % 2 ? 1 : 0.88f;
    float thrust =
        flicker * (ship->burning ? 2.4f : ship->controls.throttle * (ship->hull->speed > 0));
    Pose pose = scene_pose(ship, outlook->between);
    if (ship->open) {
        draw_throat(outlook, pose);
    }
    draw_flames(outlook->canvas, outlook->camera, ship->hull, pose, thrust, false);
    solid_draw_among(outlook->canvas, outlook->camera, outlook->light, &ship->hull->mesh, pose,
                     guests);
    draw_flames(outlook->canvas, outlook->camera, ship->hull, pose, thrust, true);
}

void things_draw_missile(const Outlook *outlook, const Bolt *body) {
    float lag = (1 - outlook->between) * TICK_SECONDS;
    Vec3 nose = vec_along(body->position, body->velocity, -lag);
    Vec3 tail = vec_along(nose, vec_unit(body->velocity), -MISSILE_LENGTH);
    camera_streak(outlook->canvas, outlook->camera, nose, 0.4f, tail, 0.7f, 0xccd);
    Sighting seen = camera_sight(outlook->camera, tail);
    if (seen.scale > 0) {
        float radius =
            clampf(seen.scale * 1.6f, 1.6f, 5) * (outlook->world->tick / 2 % 2 ? 1 : 0.7f);
        canvas_disc(outlook->canvas, seen.at, radius, body->side == SIDE_HOSTILE ? 0xf5f : 0xffa,
                    1);
    }
}

Vec3 things_along_line(const Outlook *outlook, const Ship *tug, float share) {
    const Ship *load = world_ship(outlook->world, tug->line.load);
    Vec3 winch =
        pose_to_world(scene_pose(tug, outlook->between), vec3(0, 0, tug->hull->mesh.low.z));
    return vec_lerp(winch, pose_to_world(scene_pose(load, outlook->between), tug->line.hook),
                    share);
}

void things_draw_line(const Outlook *outlook, const Ship *tug, int length) {
    bool lit = (length + outlook->world->tick / 8) % THINGS_LINE_LENGTHS == 0;
    camera_streak(outlook->canvas, outlook->camera,
                  things_along_line(outlook, tug, (float)length / THINGS_LINE_LENGTHS), 0.9f,
                  things_along_line(outlook, tug, (length + 1.0f) / THINGS_LINE_LENGTHS), 0.9f,
                  lit          ? 0xffd
                  : length % 2 ? 0xfb1
                               : 0xd70);
}

void things_draw_bolt(const Outlook *outlook, const Bolt *bolt) {
    Canvas *canvas = outlook->canvas;
    const Camera *camera = outlook->camera;
    float lag = (1 - outlook->between) * TICK_SECONDS;
    bool hostile = bolt->side == SIDE_HOSTILE;
    Vec3 tail = vec_along(bolt->position, bolt->velocity, TICK_SECONDS - lag);
    Vec3 head = vec_along(tail, vec_unit(bolt->velocity), BOLT_LENGTH);
    camera_streak(canvas, camera, tail, BOLT_RADIUS / 3, head, BOLT_RADIUS,
                  hostile ? 0xf30 : 0x2e6);
    camera_streak(canvas, camera, vec_lerp(tail, head, 0.4f), 0, head, BOLT_RADIUS / 3,
                  hostile ? 0xfd6 : 0xdfd);
    Sighting seen = camera_sight(camera, head);
    if (seen.scale > 0) {
        float radius = clampf(seen.scale * BOLT_RADIUS, 1, 3);
        canvas_disc(canvas, seen.at, radius, hostile ? 0xf83 : 0x9fb, 1);
    }
}

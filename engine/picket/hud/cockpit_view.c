#include "picket/hud/cockpit_view.h"

#include "geom/sweep_tests.h"
#include "gfx/noise.h"
#include "picket/hud/canopy_cracks.h"
#include "picket/hud/cockpit_plate.h"
#include "picket/render/dust.h"
#include "picket/render/particles.h"
#include "picket/render/scene.h"
#include "picket/sim/jump_drive.h"

static const float CANOPY = 0.25f;   // of the way from the middle of a fighter to its nose
static const float HEAD_ROOM = 1.6f; // metres above its skin
enum { SHAKE_TICKS = 14, JUMP_FLASH_TICKS = 20, ARRIVAL_TICKS = 60 };

void view_follow(View *view, const World *world) {
    effects_follow(&view->effects, world);
    cockpit_remember(&view->memory, world);
}

static Camera seat_camera(const View *view, const World *world, float between) {
    const Ship *player = world_player(world);
    Camera camera = {scene_pose(player, between), PLATE_SIGHT, CAMERA_FOCAL};
    if (view->fittings->comfort.still) {
        return camera;
    }
    float shake = player->burning ? 0.7f : 0;
    if (view->memory.struck_tick > 0) {
        float fresh = ramp(world->tick - view->memory.struck_tick, SHAKE_TICKS, 0);
        shake += fresh * (view->memory.shield_held ? 2 : 5);
    }
    camera.centre.x += shake * (noise_cell(world->tick, 1, 0) - 0.5f);
    camera.centre.y += shake * (noise_cell(world->tick, 2, 0) - 0.5f);
    return camera;
}

Sighting view_sight(const View *view, const World *world, Vec3 point) {
    Camera camera = seat_camera(view, world, 1);
    return camera_sight(&camera, point);
}

// Draws the sky, and gathers all that is in front of it.
static Outlook look_out(Canvas *canvas, const Camera *camera, const View *view, const World *world,
                        float between, float stretch) {
    location_draw(canvas, camera, view->location, stretch);
    Outlook outlook = {
        .tableau = {.canvas = canvas, .camera = camera, .light = view->location->sky.light},
        .seconds = (world->tick + between) * TICK_SECONDS,
        .steady = view->fittings->comfort.steady};
    scene_add(&outlook, world, between);
    particles_add(&outlook, &view->effects, (1 - between) * TICK_SECONDS);
    const Ship *player = world_player(world);
    drift_add(&outlook, view->location, vec_scale(player->velocity, player->fate == FATE_PRESENT));
    return outlook;
}

// With the cockpit gone, the camera backs away from the wreck.
static void draw_wreck(Canvas *canvas, const View *view, const World *world, float between) {
    const Ship *player = world_player(world);
    float seconds = (world->tick - player->fate_tick + between) * TICK_SECONDS;
    Vec3 offset = basis_to_world(player->pose.basis, vec3(30, 25, -70 - 12 * seconds));
    Basis basis =
        basis_squared((Basis){.up = player->pose.basis.up, .forward = vec_scale(offset, -1)});
    Vec3 wreck = vec_along(player->pose.position, player->velocity, 0.7f * minf(seconds, 1) * 0.7f);
    Camera camera = {
        {vec_add(wreck, offset), basis}, {CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f}, CAMERA_FOCAL};
    Outlook outlook = look_out(canvas, &camera, view, world, between, 0);
    tableau_paint(&outlook.tableau);
}

static void white_out(Canvas *canvas, const Fittings *fittings, float amount) {
    if (amount > 0 && !fittings->comfort.steady) {
        canvas_tint(canvas, CANVAS_RECT, EGA_WHITE, amount);
    }
}

// Between the stars: nothing outside but light going past.
static void draw_transit(Canvas *canvas, const Fittings *fittings, const Camera *seat,
                         float ticks) {
    canvas_clear(canvas, 0x002);
    canopy_draw_rush(canvas, seat, ticks, 1);
    white_out(canvas, fittings, ramp(ticks, JUMP_FLASH_TICKS, 0));
}

static void draw_outside(const Cockpit *cockpit, const View *view, const Camera *camera) {
    const World *world = cockpit->world;
    int warp_tick = view->memory.warp_tick;
    float arriving = warp_tick > 0 ? ramp(world->tick - warp_tick, ARRIVAL_TICKS, 0) : 0;
    float charge = maxf(drive_charge(&world->drive), arriving);
    Outlook outlook =
        look_out(cockpit->canvas, camera, view, world, cockpit->between, charge * charge * 0.6f);
    if (cockpit->posture.glance != 0) {
        tableau_add_mesh(&outlook.tableau, &cockpit->player->hull->mesh,
                         scene_pose(cockpit->player, cockpit->between));
    }
    tableau_paint(&outlook.tableau);
    if (cockpit->posture.glance == 0) {
        canopy_draw_rush(cockpit->canvas, camera, world->tick + cockpit->between, charge * 0.5f);
    }
    white_out(cockpit->canvas, view->fittings, arriving * arriving * arriving);
}

// With the pilot's head turned there is another plate, and her own ship is in view.
static void draw_glance(const Cockpit *ahead, const View *view) {
    const Mesh *mesh = &ahead->player->hull->mesh;
    Pose own = scene_pose(ahead->player, ahead->between);
    Vec3 above = {0, mesh->high.y + 1, mesh->high.z * CANOPY};
    Vec3 below = {0, mesh->low.y, above.z};
    Vec3 head = vec_lerp(above, below, minf(probe_sweep_mesh(mesh, above, below), 1));
    head.y += HEAD_ROOM;
    float glance = ahead->posture.glance;
    Camera camera = {{pose_to_world(own, head), basis_turned(own.basis, vec3(0, glance, 0))},
                     {CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT * 0.45f},
                     CAMERA_FOCAL * 0.8f};
    Cockpit cockpit = *ahead;
    cockpit.camera = &camera;
    draw_outside(&cockpit, view, &camera);
    sight_draw_ships(&cockpit);
    image_draw(cockpit.canvas, plates_facing(&view->fittings->plates, glance), 0, 0);
    captions_draw(&cockpit);
    panel_draw_glance(&cockpit);
}

void view_draw(Canvas *canvas, const View *view, const World *world, float between,
               Posture posture) {
    const Ship *player = world_player(world);
    canvas->clip = CANVAS_RECT;
    if (player->fate == FATE_DESTROYED) {
        draw_wreck(canvas, view, world, between);
        return;
    }
    Camera camera = seat_camera(view, world, between);
    Cockpit cockpit = {canvas, view->fittings, &view->memory, &camera,
                       world,  player,         between,       posture};
    if (posture.glance != 0 && player->fate == FATE_PRESENT) {
        draw_glance(&cockpit, view);
        return;
    }
    if (player->fate == FATE_JUMPED) {
        draw_transit(canvas, view->fittings, &camera, world->tick - player->fate_tick + between);
    } else {
        canvas->clip = view->fittings->plates.windscreen;
        draw_outside(&cockpit, view, &camera);
        canvas->clip = CANVAS_RECT;
        canopy_draw_cracks(&cockpit);
        sight_draw(&cockpit);
        weapons_draw(&cockpit);
    }
    image_draw(canvas, &view->fittings->plates.ahead, 0, 0);
    panel_draw(&cockpit);
    strips_draw(&cockpit);
    radar_draw(&cockpit);
    captions_draw(&cockpit);
    if (player->fate == FATE_PRESENT) {
        objective_captions_draw(&cockpit);
        sight_lift_target(&cockpit);
    }
}

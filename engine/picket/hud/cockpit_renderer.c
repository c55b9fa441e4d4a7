#include "picket/hud/cockpit_renderer.h"

#include "geom/mesh_queries.h"
#include "gfx/noise.h"
#include "picket/hud/cockpit_plate.h"
#include "picket/sim/jump_drive.h"

static const float CANOPY = 0.25f;   // position, as a share of the way from centre to nose
static const float HEAD_ROOM = 1.6f; // metres above the hull
enum { SHAKE_TICKS = 14, JUMP_FLASH_TICKS = 20, ARRIVAL_TICKS = 60 };

void cockpit_renderer_update(CockpitRenderer *renderer, const World *world) {
    effects_update(&renderer->scene.effects, world);
    hud_update(&renderer->state, world);
}

static Camera cockpit_camera(const CockpitRenderer *renderer, const World *world, float between) {
    const Ship *player = world_player(world);
    Camera camera = {scene_pose(player, between), PLATE_SIGHT, CAMERA_FOCAL};
    if (renderer->assets->ui.comfort.no_shake) {
        return camera;
    }
    float shake = player->burning ? 0.7f : 0;
    if (renderer->state.hit_tick > 0) {
        float fresh = ramp(world->tick - renderer->state.hit_tick, SHAKE_TICKS, 0);
        shake += fresh * (renderer->state.shield_held ? 2 : 5);
    }
    camera.centre.x += shake * (noise_cell(world->tick, 1, 0) - 0.5f);
    camera.centre.y += shake * (noise_cell(world->tick, 2, 0) - 0.5f);
    return camera;
}

ScreenPoint cockpit_renderer_project(const CockpitRenderer *renderer, const World *world,
                                     Vec3 point) {
    Camera camera = cockpit_camera(renderer, world, 1);
    return camera_to_screen(&camera, point);
}

static SceneParams scene_params(const CockpitRenderer *renderer, const World *world,
                                const Camera *camera, float between) {
    const Ship *player = world_player(world);
    Vec3 velocity = vec_scale(player->velocity, player->status == STATUS_PRESENT);
    return (SceneParams){{camera->pose, velocity, player->id},
                         camera->centre,
                         camera->focal,
                         between,
                         .no_flashes = renderer->assets->ui.comfort.no_flashes};
}

// After the player's death, the camera backs away from the wreck.
static void draw_wreck(Canvas *canvas, const CockpitRenderer *renderer, const World *world,
                       float between) {
    const Ship *player = world_player(world);
    float seconds = (world->tick - player->status_tick + between) * TICK_SECONDS;
    Vec3 offset = basis_to_world(player->pose.basis, vec3(30, 25, -70 - 12 * seconds));
    Basis basis =
        basis_orthonormal((Basis){.up = player->pose.basis.up, .forward = vec_scale(offset, -1)});
    Vec3 wreck =
        vec_add_scaled(player->pose.position, player->velocity, 0.7f * minf(seconds, 1) * 0.7f);
    Camera camera = {
        {vec_add(wreck, offset), basis}, {CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f}, CAMERA_FOCAL};
    scene_draw(canvas, &renderer->scene, world, scene_params(renderer, world, &camera, between));
}

static void white_out(Canvas *canvas, const HudAssets *assets, float amount) {
    if (amount > 0 && !assets->ui.comfort.no_flashes) {
        canvas_tint(canvas, CANVAS_RECT, EGA_WHITE, amount);
    }
}

// After a jump, only streaks of light are outside.
static void draw_transit(Canvas *canvas, const HudAssets *assets, const Camera *eye, float ticks) {
    canvas_clear(canvas, 0x002);
    canopy_draw_jump_streaks(canvas, eye, ticks, 1);
    white_out(canvas, assets, ramp(ticks, JUMP_FLASH_TICKS, 0));
}

static void draw_outside(const HudDrawContext *hud, const CockpitRenderer *renderer,
                         const Camera *camera) {
    const World *world = hud->world;
    int warp_tick = renderer->state.warp_tick;
    float arriving = warp_tick > 0 ? ramp(world->tick - warp_tick, ARRIVAL_TICKS, 0) : 0;
    float charge = maxf(drive_charge(&world->seat.drive), arriving);
    SceneParams params = scene_params(renderer, world, camera, hud->between);
    params.star_stretch = charge * charge * 0.6f;
    params.shows_own_hull = hud->input.look_angle != 0;
    scene_draw(hud->canvas, &renderer->scene, world, params);
    if (hud->input.look_angle == 0) {
        canopy_draw_jump_streaks(hud->canvas, camera, world->tick + hud->between, charge * 0.5f);
    }
    white_out(hud->canvas, renderer->assets, arriving * arriving * arriving);
}

// Looking left, right or astern uses another plate, and shows the player's own hull.
static void draw_side_view(const HudDrawContext *ahead, const CockpitRenderer *renderer) {
    const Mesh *mesh = &ahead->player->hull->mesh;
    Pose own = scene_pose(ahead->player, ahead->between);
    Vec3 above = {0, mesh->high.y + 1, mesh->high.z * CANOPY};
    Vec3 below = {0, mesh->low.y, above.z};
    Vec3 head = vec_lerp(above, below, minf(raycast_mesh(mesh, above, below), 1));
    head.y += HEAD_ROOM;
    float look_angle = ahead->input.look_angle;
    Camera camera = {{pose_to_world(own, head), basis_rotate(own.basis, vec3(0, look_angle, 0))},
                     {CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT * 0.45f},
                     CAMERA_FOCAL * 0.8f};
    HudDrawContext hud = *ahead;
    hud.camera = &camera;
    draw_outside(&hud, renderer, &camera);
    gunsight_draw_ships(&hud);
    image_draw(hud.canvas, plates_facing(&renderer->assets->plates, look_angle), 0, 0);
    warnings_draw(&hud);
    instruments_draw_side_view(&hud);
}

void cockpit_renderer_draw(Canvas *canvas, const CockpitRenderer *renderer, const World *world,
                           float between, HudPlayerInput input) {
    const Ship *player = world_player(world);
    canvas->clip = CANVAS_RECT;
    if (player->status == STATUS_DESTROYED) {
        draw_wreck(canvas, renderer, world, between);
        return;
    }
    Camera camera = cockpit_camera(renderer, world, between);
    HudDrawContext hud = {canvas, renderer->assets, &renderer->state, &camera,
                          world,  player,           between,          input};
    if (input.look_angle != 0 && player->status == STATUS_PRESENT) {
        draw_side_view(&hud, renderer);
        return;
    }
    if (player->status == STATUS_JUMPED) {
        draw_transit(canvas, renderer->assets, &camera,
                     world->tick - player->status_tick + between);
    } else {
        canvas->clip = renderer->assets->plates.windscreen;
        draw_outside(&hud, renderer, &camera);
        canvas->clip = CANVAS_RECT;
        canopy_draw_cracks(&hud);
        gunsight_draw(&hud);
        missile_marks_draw(&hud);
    }
    image_draw(canvas, &renderer->assets->plates.ahead, 0, 0);
    instruments_draw(&hud);
    status_strips_draw(&hud);
    radar_draw(&hud);
    warnings_draw(&hud);
    if (player->status == STATUS_PRESENT) {
        objective_text_draw(&hud);
        gunsight_redraw_target(&hud);
    }
}

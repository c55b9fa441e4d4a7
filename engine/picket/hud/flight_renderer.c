#include "picket/hud/flight_renderer.h"

#include "geom/mesh_queries.h"
#include "gfx/noise.h"
#include "picket/hud/cockpit_plate.h"
#include "picket/render/scene_objects.h"
#include "picket/sim/jump_drive.h"

static const float CANOPY = 0.25f;    // position, as a share of the way from centre to nose
static const float HEAD_ROOM = 1.6f;  // metres above the hull
static const float SIGHT_RANGE = 500; // metres, when no target sets it
static const Vec3 TRANSIT_EYE = {0, 0.9f, -3.6f}; // in hull radii
enum { SHAKE_TICKS = 14, JUMP_FLASH_TICKS = 20, ARRIVAL_TICKS = 60 };

void flight_renderer_update(FlightRenderer *renderer, const World *world) {
    effects_update(&renderer->scene.effects, world);
    trails_update(&renderer->scene.trails, world);
    hud_update(&renderer->state, world);
}

static bool is_on_player(const World *world, const CameraView *view) {
    return view->subject == world_player(world)->id && view->kind != CAMERA_FREE;
}

static bool is_fit_to_fly_from(const CameraView *view) {
    return view->kind == CAMERA_COCKPIT || view->kind == CAMERA_CHASE ||
           view->kind == CAMERA_TARGET;
}

static Point shaken(const FlightRenderer *renderer, const World *world, Point centre) {
    const Ship *player = world_player(world);
    if (renderer->assets->ui.comfort.no_shake || player->status == STATUS_DESTROYED) {
        return centre;
    }
    float shake = player->burning ? 0.7f : 0;
    if (renderer->state.hit_tick > 0) {
        float fresh = ramp(world->tick - renderer->state.hit_tick, SHAKE_TICKS, 0);
        shake += fresh * (renderer->state.shield_held ? 2 : 5);
    }
    return (Point){centre.x + shake * (noise_cell(world->tick, 1, 0) - 0.5f),
                   centre.y + shake * (noise_cell(world->tick, 2, 0) - 0.5f)};
}

static Camera lens_of(const FlightRenderer *renderer, const World *world, const CameraView *view) {
    Camera lens = {view->viewpoint.pose, view->centre, view->focal};
    if (is_on_player(world, view) && is_fit_to_fly_from(view)) {
        lens.centre =
            shaken(renderer, world, view->kind == CAMERA_COCKPIT ? PLATE_SIGHT : view->centre);
    }
    return lens;
}

ScreenPoint flight_renderer_project(const FlightRenderer *renderer, const World *world,
                                    FlightCamera *camera, Vec3 point) {
    CameraView view = flight_camera_view(camera, world, 1);
    Camera lens = lens_of(renderer, world, &view);
    return camera_to_screen(&lens, point);
}

static void white_out(Canvas *canvas, const HudAssets *assets, float amount) {
    if (amount > 0 && !assets->ui.comfort.no_flashes) {
        canvas_tint(canvas, CANVAS_RECT, EGA_WHITE, amount);
    }
}

// After the player's jump, there are only streaks of light, and the ship if it is seen from
// outside.
static void draw_transit(const HudDrawContext *hud, const FlightRenderer *renderer,
                         const CameraView *view) {
    float ticks = hud->world->tick - hud->player->status_tick + hud->between;
    canvas_clear(hud->canvas, 0x002);
    canopy_draw_jump_streaks(hud->canvas, hud->camera, ticks, 1);
    if (view->kind != CAMERA_COCKPIT) {
        float radius = hud->player->hull->mesh.radius;
        Camera behind = {
            {vec_scale(TRANSIT_EYE, radius), BASIS_IDENTITY}, hud->camera->centre, CAMERA_FOCAL};
        RenderContext context = {.draw_list = {.canvas = hud->canvas,
                                               .camera = &behind,
                                               .light = renderer->scene.environment->sky.light},
                                 .seconds = ticks * TICK_SECONDS,
                                 .no_flashes = hud->assets->ui.comfort.no_flashes};
        scene_add_model(&context, hud->player->hull, (Pose){.basis = BASIS_IDENTITY}, 2.4f);
        draw_list_paint(&context.draw_list);
    }
    white_out(hud->canvas, hud->assets, ramp(ticks, JUMP_FLASH_TICKS, 0));
}

static void draw_scene(const HudDrawContext *hud, const FlightRenderer *renderer,
                       const CameraView *view) {
    const World *world = hud->world;
    const Camera *lens = hud->camera;
    bool on_player = is_on_player(world, view);
    if (on_player && hud->player->status == STATUS_JUMPED) {
        draw_transit(hud, renderer, view);
        return;
    }
    int warp_tick = renderer->state.warp_tick;
    float arriving = warp_tick > 0 ? ramp(world->tick - warp_tick, ARRIVAL_TICKS, 0) : 0;
    bool feels_drive =
        on_player && is_fit_to_fly_from(view) && hud->player->status == STATUS_PRESENT;
    float charge = feels_drive ? maxf(drive_charge(&world->seat.drive), arriving) : 0;
    SceneParams params = {{lens->pose, view->viewpoint.velocity, view->viewpoint.ship},
                          lens->centre,
                          lens->focal,
                          hud->between,
                          .star_stretch = charge * charge * 0.6f,
                          .shows_own_hull = hud->layout == HUD_SIDE_VIEW,
                          .no_flashes = hud->assets->ui.comfort.no_flashes};
    scene_draw(hud->canvas, &renderer->scene, world, params);
    if (hud->layout != HUD_SIDE_VIEW && view->kind != CAMERA_TARGET) {
        canopy_draw_jump_streaks(hud->canvas, lens, world->tick + hud->between, charge * 0.5f);
    }
    white_out(hud->canvas, hud->assets, arriving * arriving * arriving);
}

static void make_room(HudDrawContext *hud) {
    gunsight_reserve(hud);
    missile_marks_reserve(hud);
    radio_place(hud);
}

// In order of importance, since each takes its place from what the earlier ones leave.
static void draw_text(const HudDrawContext *hud, bool has_marks) {
    radio_draw(hud);
    objective_row_draw(hud);
    objective_panels_draw(hud);
    warnings_draw(hud);
    notices_draw(hud);
    knockout_marks_draw_line(hud);
    if (has_marks) {
        missile_marks_draw_label(hud);
        gunsight_draw_label(hud);
    }
}

// If her own hull hides what is dead astern, the pilot stretches to see over it, or leans round it.
static Vec3 head_looking_astern(const Mesh *mesh, Vec3 head) {
    static const Vec3 MOVES[] = {{0, 0, 0}, {0, 2, 0}, {2.5f, 1, 0}};
    Vec3 sight_line = vec_scale(vec3(0, -0.2f, -2), mesh->radius);
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        Vec3 moved = vec_add(head, MOVES[i]);
        if (raycast_mesh(mesh, moved, vec_add(moved, sight_line)) > 1) {
            return moved;
        }
    }
    return head;
}

// Looking left, right or astern uses another plate, and shows the player's own hull.
static void draw_side_view(HudDrawContext hud, const FlightRenderer *renderer) {
    const Mesh *mesh = &hud.player->hull->mesh;
    Pose own = scene_pose(hud.player, hud.between);
    Vec3 above = {0, mesh->high.y + 1, mesh->high.z * CANOPY};
    Vec3 below = {0, mesh->low.y, above.z};
    Vec3 head = vec_lerp(above, below, minf(raycast_mesh(mesh, above, below), 1));
    head.y += HEAD_ROOM;
    float look_angle = hud.input.look_angle;
    head = look_angle >= PI ? head_looking_astern(mesh, head) : head;
    Camera lens = {{pose_to_world(own, head), basis_rotate(own.basis, vec3(0, look_angle, 0))},
                   {CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT * 0.45f},
                   CAMERA_FOCAL * 0.8f};
    CameraView view = {CAMERA_COCKPIT, hud.player->id, .viewpoint = ship_viewpoint(hud.player)};
    hud.camera = &lens;
    hud.layout = HUD_SIDE_VIEW;
    draw_scene(&hud, renderer, &view);
    make_room(&hud);
    gunsight_draw_ships(&hud);
    const CockpitPlates *plates =
        cockpit_named(&renderer->assets->cockpits, hud.player->hull->cockpit);
    image_draw(hud.canvas, plates_facing(plates, look_angle), 0, 0);
    radio_draw(&hud);
    warnings_draw(&hud);
    knockout_marks_draw_line(&hud);
    instruments_draw_side_view(&hud);
}

static void draw_cockpit(HudDrawContext hud, const FlightRenderer *renderer,
                         const CameraView *view) {
    bool is_present = hud.player->status == STATUS_PRESENT;
    hud.layout = HUD_COCKPIT;
    hud.has_sight = true;
    const CockpitPlates *plates =
        cockpit_named(&renderer->assets->cockpits, hud.player->hull->cockpit);
    hud.canvas->clip = plates->windscreen;
    draw_scene(&hud, renderer, view);
    hud.canvas->clip = CANVAS_RECT;
    if (is_present) {
        make_room(&hud);
        canopy_draw_cracks(&hud);
        gunsight_draw(&hud);
        missile_marks_draw(&hud);
    }
    image_draw(hud.canvas, &plates->ahead, 0, 0);
    instruments_draw(&hud);
    status_strips_draw(&hud);
    radar_draw(&hud, (RadarDisc){PLATE_RADAR, PLATE_RADAR_RADIUS});
    if (is_present) {
        draw_text(&hud, true);
        knockout_marks_draw_sparks(&hud);
    } else {
        radio_draw(&hud);
    }
}

static void draw_outside_hud(HudDrawContext hud, const CameraView *view) {
    hud.centre = hud.sight = view->centre;
    if (is_fit_to_fly_from(view)) {
        gunsight_place(&hud);
        make_room(&hud);
        gunsight_draw(&hud);
        missile_marks_draw(&hud);
    } else {
        radio_place(&hud);
    }
    small_hud_draw(&hud);
    draw_text(&hud, is_fit_to_fly_from(view));
}

void flight_renderer_draw(Canvas *canvas, const FlightRenderer *renderer, const World *world,
                          FlightCamera *camera, float between, HudPlayerInput input) {
    const Ship *player = world_player(world);
    CameraView view = flight_camera_view(camera, world, between);
    Camera lens = lens_of(renderer, world, &view);
    HudDrawContext hud = {canvas,
                          renderer->assets,
                          &renderer->state,
                          &lens,
                          world,
                          player,
                          between,
                          input,
                          HUD_OUTSIDE,
                          .centre = PLATE_SIGHT,
                          .sight = PLATE_SIGHT,
                          .sight_range = SIGHT_RANGE,
                          .text = &camera->text};
    text_layout_begin(hud.text, world->tick);
    bool has_hud = is_on_player(world, &view) && !input.radio_only;
    bool is_flying = has_hud && player->status == STATUS_PRESENT;
    canvas->clip = CANVAS_RECT;
    if (view.is_cutscene) {
        draw_scene(&hud, renderer, &view);
        letterbox_draw(&hud);
    } else if (is_flying && input.look_angle != 0) {
        draw_side_view(hud, renderer);
    } else if (has_hud && view.kind == CAMERA_COCKPIT) {
        draw_cockpit(hud, renderer, &view);
    } else {
        draw_scene(&hud, renderer, &view);
        if (is_flying) {
            draw_outside_hud(hud, &view);
        } else if (!has_hud || player->status != STATUS_DESTROYED) {
            radio_draw(&hud);
        }
    }
}

#include "view/view.h"

#include "gfx/noise.h"
#include "sim/drive.h"
#include "view/plate.h"
#include "view/scene.h"

static const float FOCAL = 230; // about 70 degrees across
enum { SHAKE_TICKS = 14, JUMP_FLASH_TICKS = 20 };

Fittings *view_fit_out(Arena *arena, KeySpeller *spell_keys, Error *error) {
    Fittings *fittings = ARENA_NEW(arena, Fittings, 1);
    fittings->spell_keys = spell_keys;
    plate_paint(&fittings->plate);
    bool ok = font_read(&fittings->text_font, arena, "assets/fonts/text.json", error) &&
              font_read(&fittings->label_font, arena, "assets/fonts/label.json", error);
    return ok ? fittings : NULL;
}

void view_follow(View *view, const World *world) {
    effects_follow(&view->effects, world);
    cockpit_remember(&view->memory, world);
}

static Camera seat_camera(const View *view, const World *world, float between) {
    const Ship *player = world_player(world);
    Camera camera = {scene_pose(player, between), PLATE_SIGHT, FOCAL};
    float shake = player->burning ? 0.7f : 0;
    if (view->memory.struck_tick > 0) {
        float fresh = ramp(world->tick - view->memory.struck_tick, SHAKE_TICKS, 0);
        shake += fresh * (view->memory.shield_held ? 2 : 5);
    }
    camera.centre.x += shake * (noise_cell(world->tick, 1, 0) - 0.5f);
    camera.centre.y += shake * (noise_cell(world->tick, 2, 0) - 0.5f);
    return camera;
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
        {vec_add(wreck, offset), basis}, {CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f}, FOCAL};
    location_draw(canvas, &camera, view->location, 0);
    scene_draw(canvas, &camera, &view->location->sky.light, world, &view->effects, between);
}

// Between the stars: nothing outside but light going past.
static void draw_transit(Canvas *canvas, const Camera *seat, float ticks) {
    enum { STREAKS = 160 };
    Camera camera = {{.basis = BASIS_IDENTITY}, seat->centre, seat->focal};
    canvas_clear(canvas, 0x002);
    for (int i = 0; i < STREAKS; i++) {
        float passed = fmodf(noise_cell(i, 0, i) + ticks * 0.018f, 1);
        float angle = noise_cell(i, i, 1) * 2 * PI;
        float radius = 12 + 60 * noise_cell(2, i, i);
        Vec3 at = {radius * cosf(angle), radius * sinf(angle), 500 * (1 - passed)};
        Pixel color = rgb_round(rgb_lerp(rgb_of(0x128), rgb_of(0xdff), passed));
        camera_streak(canvas, &camera, at, 0.15f, vec3(at.x, at.y, at.z + 110), 0, color);
    }
    canvas_tint(canvas, CANVAS_RECT, EGA_WHITE, ramp(ticks, JUMP_FLASH_TICKS, 0));
}

void view_draw(Canvas *canvas, const View *view, const World *world, float between, Point mouse) {
    const Ship *player = world_player(world);
    canvas->clip = CANVAS_RECT;
    if (player->fate == FATE_DESTROYED) {
        draw_wreck(canvas, view, world, between);
        return;
    }
    Camera camera = seat_camera(view, world, between);
    Cockpit cockpit = {canvas, view->fittings, &view->memory, &camera,
                       world,  player,         between,       mouse};
    if (player->fate == FATE_JUMPED) {
        draw_transit(canvas, &camera, world->tick - player->fate_tick + between);
    } else {
        float charge = drive_charge(&world->drive);
        location_draw(canvas, &camera, view->location, charge * charge * 0.6f);
        scene_draw(canvas, &camera, &view->location->sky.light, world, &view->effects, between);
        location_draw_dust(canvas, &camera, view->location, player->velocity);
        sight_draw(&cockpit);
    }
    plate_draw(canvas, &view->fittings->plate);
    panel_draw(&cockpit);
    radar_draw(&cockpit);
    captions_draw(&cockpit);
}

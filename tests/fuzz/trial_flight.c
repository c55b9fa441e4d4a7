#include "trial_flight.h"

#include "../support/nan_check.h"
#include "harness.h"
#include "picket/flight/world_step.h"
#include "picket/render/scene_objects.h"
#include "picket/render/turntable.h"

enum { TICKS = 40 };

static Canvas canvas;
static Turntable player; // the player's own hull

void trial_flight_prepare(Arena *lasting) {
    Error error;
    if (!turntable_read(&player, lasting, "picket", NULL, &error)) {
        fuzz_fail("%s", error.text);
    }
}

// Leaves out the sky, which would cost more than the hull.
static void draw(const Hull *hull, float share_of_range) {
    Turntable turntable = {.hull = hull};
    OrbitCamera view = turntable_default_camera(&turntable);
    Basis basis = basis_from_angles(vec3(view.pitch, view.yaw, 0));
    float range = turntable_fit(&turntable, view) * share_of_range;
    Camera camera = {
        {vec_add_scaled(view.at, basis.forward, -range), basis}, {160, 96}, view.focal};
    canvas.clip = CANVAS_RECT;
    RenderContext context = {
        .draw_list = {.canvas = &canvas, .camera = &camera, .light = player.environment.sky.light}};
    scene_add_model(&context, hull, (Pose){.basis = BASIS_IDENTITY}, 0.6f);
    draw_list_paint(&context.draw_list);
}

static void fight(const Hull *hull, Arena *arena) {
    World *world = world_new(arena, 1, player.hull);
    Vec3 ahead = vec3(0, 0, 40 - hull->mesh.low.z);
    world_spawn(world, (SpawnParams){.hull = hull,
                                     .name = "it",
                                     .side = hull->kind == HULL_SHIP ? SIDE_HOSTILE : SIDE_NEUTRAL,
                                     .at = ahead,
                                     .facing = vec3(0, 0, hull_is_large(hull) ? 1 : -1),
                                     .speed = hull->speed,
                                     .skill = 90});
    for (int tick = 0; tick < TICKS; tick++) {
        world_step(world, (Controls){.throttle = 1, .burner = true, .fire = true});
        if (world_find_nan(world)) {
            fuzz_fail("a NaN in %s, at tick %d", world_find_nan(world), tick);
        }
    }
}

void trial_flight(const Hull *hull, Arena *arena) {
    draw(hull, 1);
    draw(hull, 0.1f);
    if (hull->kind == HULL_SHIP || hull->kind == HULL_SCENERY) {
        fight(hull, arena);
    }
}

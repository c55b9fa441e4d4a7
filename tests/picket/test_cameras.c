#include "support/unit.h"

#include "geom/mesh_queries.h"
#include "picket/ai/autopilot.h"
#include "picket/bindings/bindings.h"
#include "picket/flight/world_step.h"
#include "picket/render/camera_clearance.h"
#include "picket/render/cutscene_shot.h"
#include "picket/sim/cutscene.h"
#include "picket/sim/guns.h"
#include "picket/sim/projectiles.h"

enum { KINDS = CAMERA_FREE + 1 };

typedef struct Flight {
    Sortie *sortie;
    World *world;
    Autopilot ace;
} Flight;

static Flight launch(const char *mission, uint64_t seed) {
    Flight flight = {.sortie =
                         sortie_open((SortieParams){.mission = mission, .pilot = "", .seed = seed},
                                     bind_mission_library)};
    sortie_launch(flight.sortie);
    assert_string_equal(flight.sortie->report.reason.text, "");
    assert_true(autopilot_start(&flight.ace, "ace", seed));
    flight.world = flight.sortie->world;
    return flight;
}

// Returns false once the flight is over.
static bool fly(Flight *flight) {
    sortie_tick(flight->sortie, autopilot_fly(&flight->ace, flight->world));
    return flight->sortie->report.outcome == OUTCOME_OPEN;
}

static ScreenPoint project(CameraView view, Vec3 point) {
    return camera_to_screen(&(Camera){view.viewpoint.pose, view.centre, view.focal}, point);
}

static bool is_on_screen(CameraView view, Vec3 point) {
    ScreenPoint seen = project(view, point);
    return seen.scale > 0 && seen.at.x >= 0 && seen.at.x < CANVAS_WIDTH && seen.at.y >= 0 &&
           seen.at.y < CANVAS_HEIGHT;
}

static void check_outside_hulls(FlightCamera *camera, const World *world, float between) {
    Viewpoint eye = flight_camera_view(camera, world, between).viewpoint;
    assert_true(isfinite(vec_length(eye.pose.position)));
    assert_true(fabsf(vec_length(eye.pose.basis.right) - 1) < 0.01f);
    EACH_SHIP(ship, world) {
        // A cockpit is inside its own ship, which is not drawn.
        bool is_own = eye.ship != NO_SHIP && (ship->id == eye.ship || ship->host == eye.ship);
        if (!is_own &&
            vec_distance(eye.pose.position, ship->pose.position) < ship->hull->mesh.radius + 20 &&
            mesh_contains(&ship->hull->mesh,
                          pose_to_local(scene_pose(ship, between), eye.pose.position))) {
            fail_msg("tick %d: the %s camera on ship %d is inside %s", world->tick,
                     CAMERA_NAMES[camera->kind], (int)camera->subject, ship->name);
        }
    }
}

// Each kind of camera follows the player, and another ship that changes now and then. At times a
// new one looks at every ship, and the old ones are shown an earlier tick.
static void watch_mission(const char *mission, uint64_t seed) {
    static World earlier;
    Flight flight = launch(mission, seed);
    const World *world = flight.world;
    Random random = random_stream(seed, "cameras");
    FlightCamera cameras[2 * KINDS];
    for (int i = 0; i < COUNT_OF(cameras); i++) {
        cameras[i] = (FlightCamera){.kind = (CameraKind)(i % KINDS)};
    }
    earlier = *world;
    while (fly(&flight) && world->tick < 150 * TICKS_PER_SECOND) {
        for (FlightCamera *camera = cameras; camera < cameras + COUNT_OF(cameras); camera++) {
            if (camera >= cameras + KINDS && random_below(&random, 120) == 0) {
                camera->subject = world->ships[random_below(&random, world->ship_slots)].id;
            }
            if (camera->kind == CAMERA_FREE) { // flies at a ship, to run into it
                const Ship *goal = &world->ships[world->tick / 300 % world->ship_slots];
                Pose pose = flight_camera_view(camera, world, 1).viewpoint.pose;
                flight_camera_move(camera, world,
                                   vec_scale(pose_to_local(pose, goal->pose.position), 0.05f),
                                   random_vector(&random, 0, 0.02f));
            }
            check_outside_hulls(camera, world, random_between(&random, 0, 1));
            if (world->tick % 900 == 30 || world->tick % 900 == 800) {
                check_outside_hulls(camera, &earlier, 0.5f);
            }
        }
        if (world->tick % 900 == 0) {
            earlier = *world;
            for (int i = 0; i < KINDS * world->ship_slots; i++) {
                FlightCamera fresh = {(CameraKind)(i % KINDS),
                                      .subject = world->ships[i / KINDS].id};
                check_outside_hulls(&fresh, world, 1);
            }
        }
    }
    assert_true(world->tick > 60 * TICKS_PER_SECOND);
    sortie_close(flight.sortie);
}

TEST(no_camera_on_any_ship_is_ever_inside_a_hull) {
    static const char *const MISSIONS[] = {"3", "8", "10", "12"};
    for (int i = 0; i < COUNT_OF(MISSIONS); i++) {
        watch_mission(MISSIONS[i], 1 + (uint64_t)i);
    }
}

TEST(chase_and_padlock_keep_the_ship_in_sight_among_girders_without_popping) {
    static const char *const MISSIONS[] = {"8", "10", "12"};
    for (int i = 0; i < 2 * COUNT_OF(MISSIONS); i++) {
        Flight flight = launch(MISSIONS[i / 2], 1);
        const World *world = flight.world;
        const Ship *player = world_player(world);
        FlightCamera camera = {.kind = i % 2 ? CAMERA_TARGET : CAMERA_CHASE,
                               .skipped_until = INT32_MAX};
        int hidden = 0;
        float distance = 0;
        float largest_step = 0;
        while (fly(&flight)) {
            CameraView view = flight_camera_view(&camera, world, 1);
            Vec3 eye = view.viewpoint.pose.position;
            hidden += !is_on_screen(view, player->pose.position) ||
                      camera_clear_share((CameraObstacles){world, 1, NO_SHIP}, eye,
                                         player->pose.position) < 1;
            float before = distance;
            distance = vec_distance(eye, player->pose.position);
            bool has_warped = vec_length(player->pose.position) == 0;
            if (before > 0 && !has_warped) {
                largest_step = maxf(largest_step, fabsf(distance - before));
            }
        }
        assert_true(hidden < world->tick / 2000);
        assert_true(largest_step < 8);
        sortie_close(flight.sortie);
    }
}

TEST(padlock_keeps_the_target_on_screen) {
    Flight flight = launch("3", 1);
    FlightCamera camera = {.kind = CAMERA_TARGET};
    ShipId last = NO_SHIP;
    int held = 0;
    int behind = 0;
    while (fly(&flight)) {
        CameraView view = flight_camera_view(&camera, flight.world, 1);
        const Ship *target = world_target(flight.world);
        held = target && target->id == last ? held + 1 : 0;
        last = flight.world->seat.target;
        if (target && held > 90) { // after the pause on a kill, and the swing
            assert_true(is_on_screen(view, target->pose.position));
            behind += pose_to_local(world_player(flight.world)->pose, target->pose.position).z < 0;
        }
    }
    assert_true(behind > 0);
    sortie_close(flight.sortie);
}

TEST(from_behind_the_sight_meets_the_lead_point_only_when_the_aim_is_right) {
    Flight flight = launch("3", 1);
    while (!world_target(flight.world)) {
        assert_true(fly(&flight));
    }
    Ship *player = world_player(flight.world);
    Ship *target = world_target(flight.world);
    target->velocity = vec3(90, 40, 0);
    for (int i = 0; i < 6; i++) {
        bool is_aimed = i % 2;
        target->pose.position = vec_add(player->pose.position, vec3(0, 0, 100.0f + 120 * i));
        Vec3 lead = projectile_lead_point(player->pose.position, player->hull->guns.speed,
                                          target->pose.position, target->velocity);
        player->pose.basis = basis_rotate(basis_facing(vec_sub(lead, player->pose.position)),
                                          vec3(is_aimed ? 0 : 2 * DEGREES, 0, 0));
        player->previous_pose = player->pose;
        CameraView view =
            flight_camera_view(&(FlightCamera){.kind = CAMERA_CHASE}, flight.world, 1);
        Camera lens = {view.viewpoint.pose, view.centre, view.focal};
        HudDrawContext hud = {.camera = &lens,
                              .world = flight.world,
                              .player = player,
                              .between = 1,
                              .sight_range = 500};
        gunsight_place(&hud);
        Point pip = project(view, lead).at;
        float miss = hypotf(pip.x - hud.sight.x, pip.y - hud.sight.y);
        assert_true(is_aimed ? miss < 0.2f : miss > 3);
    }
    sortie_close(flight.sortie);
}

TEST(the_missile_camera_follows_a_missile_holds_on_its_burst_and_goes_back_to_chase) {
    Flight flight = launch("8", 1);
    const World *world = flight.world;
    FlightCamera camera = {.kind = CAMERA_MISSILE};
    while (world->missile_count == 0) {
        assert_int_equal(flight_camera_view(&camera, world, 1).kind, CAMERA_CHASE);
        assert_int_equal(flight_camera_listener(&camera, world).ship, world_player(world)->id);
        assert_true(fly(&flight));
    }
    Vec3 at = {0};
    while (world->missile_count > 0) {
        at = world->missiles[0].body.position;
        CameraView view = flight_camera_view(&camera, world, 1);
        assert_true(is_on_screen(view, at) && vec_distance(view.viewpoint.pose.position, at) < 60);
        assert_int_equal(flight_camera_listener(&camera, world).ship, NO_SHIP);
        assert_true(fly(&flight));
    }
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        CameraView view = flight_camera_view(&camera, world, 1);
        assert_true(tick > TICKS_PER_SECOND ||
                    (view.kind == CAMERA_MISSILE && is_on_screen(view, at)));
        assert_true(fly(&flight));
    }
    assert_int_equal(flight_camera_view(&camera, world, 1).kind, CAMERA_CHASE);
    sortie_close(flight.sortie);
}

TEST(a_camera_stays_on_the_spot_where_its_ship_left_even_once_the_slot_is_reused) {
    for (CameraKind kind = CAMERA_COCKPIT; kind < CAMERA_FREE; kind++) {
        Flight flight = launch("3", 1);
        World *world = flight.world;
        Ship *ship =
            world_spawn(world, (SpawnParams){world_player(world)->hull, "Far", SIDE_NEUTRAL,
                                             .at = {9000, 0, 0}, .facing = {0, 0, 1}});
        FlightCamera camera = {kind, .subject = ship->id};
        flight_camera_view(&camera, world, 1);
        world_remove_ship(world, ship, STATUS_JUMPED);
        for (int tick = 0; tick < 90; tick++) {
            world_step(world, (Controls){0});
            if (tick == 30) {
                assert_ptr_equal(
                    ship, world_spawn(world, (SpawnParams){ship->hull, "New", .at = {0, 900, 0},
                                                           .facing = {0, 0, 1}}));
            }
            CameraView view = flight_camera_view(&camera, world, 1);
            assert_true(is_on_screen(view, vec3(9000, 0, 0)));
            assert_true(vec_distance(view.viewpoint.pose.position, vec3(9000, 0, 0)) < 300);
        }
        sortie_close(flight.sortie);
    }
}

TEST(a_wide_shot_frames_any_hull_and_a_placed_one_never_enters_it) {
    static const char *const HULLS[] = {"raider", "beacon", "carrier", "fortress", "tender"};
    for (int i = 0; i < COUNT_OF(HULLS); i++) {
        Flight flight = launch("3", 1);
        World *world = flight.world;
        Error error;
        const Hull *hull = hull_load(&flight.sortie->hull_cache, HULLS[i], &error);
        const Ship *ship =
            world_spawn(world, (SpawnParams){hull, "Far", SIDE_NEUTRAL, .at = {0, 40000, 0},
                                             .facing = {1, 0, 0}});
        FlightCamera camera = {0};
        cutscene_start(world, (Cutscene){ship->id, CUTSCENE_WIDE}, 100);
        CameraView view = flight_camera_view(&camera, world, 1);
        float widest = 0;
        for (int face = 0; face < hull->mesh.uncut_face_count; face++) {
            Vec3 corner = pose_to_world(ship->pose, hull->mesh.uncut_faces[face].corners[0]);
            Point at = project(view, corner).at;
            assert_true(is_on_screen(view, corner) && at.y > CUTSCENE_TOP &&
                        at.y < CUTSCENE_BOTTOM);
            widest = maxf(widest, hypotf(at.x - view.centre.x, at.y - view.centre.y));
        }
        assert_true(widest > 35);
        cutscene_start(
            world, (Cutscene){ship->id, .eye = {hull->mesh.low, hull->mesh.high}, .zoom = 1}, 100);
        for (; cutscene_is_on(world); world->tick++) {
            check_outside_hulls(&camera, world, 1);
        }
        sortie_close(flight.sortie);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_camera_on_any_ship_is_ever_inside_a_hull),
        cmocka_unit_test(chase_and_padlock_keep_the_ship_in_sight_among_girders_without_popping),
        cmocka_unit_test(a_wide_shot_frames_any_hull_and_a_placed_one_never_enters_it),
        cmocka_unit_test(padlock_keeps_the_target_on_screen),
        cmocka_unit_test(from_behind_the_sight_meets_the_lead_point_only_when_the_aim_is_right),
        cmocka_unit_test(
            the_missile_camera_follows_a_missile_holds_on_its_burst_and_goes_back_to_chase),
        cmocka_unit_test(
            a_camera_stays_on_the_spot_where_its_ship_left_even_once_the_slot_is_reused),
    };
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}

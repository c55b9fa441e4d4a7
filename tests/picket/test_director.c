// Measures the director's cut of real flights, through the camera that playback draws with.
#include "support/unit.h"

#include "geom/mesh_queries.h"
#include "picket/bindings/bindings.h"
#include "picket/film/playback.h"
#include "picket/render/camera_clearance.h"

typedef struct Screening {
    Sortie *sortie;
    Film film;
    Playback *playback;
} Screening;

static HudAssets assets;

static void screen(Screening *screening, const char *mission, const char *pilot, uint64_t seed,
                   int seconds) {
    Sortie *sortie = sortie_open(
        (SortieParams){.mission = mission, .pilot = pilot, .seed = seed, .assets = &assets},
        bind_mission_library);
    Autopilot autopilot = {0};
    assert_true(autopilot_start(&autopilot, pilot, seed));
    sortie_launch(sortie);
    while (sortie->report.outcome == OUTCOME_OPEN &&
           sortie->world->tick < seconds * TICKS_PER_SECOND) {
        sortie_tick(sortie, autopilot_fly(&autopilot, sortie->world));
    }
    assert_int_not_equal(sortie->report.outcome, OUTCOME_ERROR);
    for (int i = 0; sortie->report.outcome != OUTCOME_OPEN && i < 4 * TICKS_PER_SECOND; i++) {
        sortie_tick_after_end(sortie);
    }
    *screening =
        (Screening){sortie, .film.footage = *recorder_footage(sortie->recorder, sortie->world)};
    Error error;
    screening->playback = playback_open(&screening->film, &assets, &error);
    assert_non_null(screening->playback);
    screening->playback->is_directed = true;
}

static void close_screening(Screening *screening) {
    playback_close(screening->playback);
    sortie_close(screening->sortie);
}

static CameraView directed_view(Playback *playback) {
    director_aim(playback_director(playback), &playback->camera, playback->seen.world, 1);
    return flight_camera_view(&playback->camera, playback->seen.world, 1);
}

// On the screen, more than a speck, and not behind a hull.
static bool can_see(CameraView view, const World *world, const Ship *ship) {
    Vec3 at = ship->pose.position, eye = view.viewpoint.pose.position;
    ScreenPoint seen =
        camera_to_screen(&(Camera){view.viewpoint.pose, view.centre, view.focal}, at);
    float radius = ship->hull->mesh.radius;
    Vec3 front = vec_add_scaled(at, vec_direction(at, eye), radius / 2);
    return seen.scale * radius > 5 && seen.at.x >= 0 && seen.at.x < CANVAS_WIDTH &&
           seen.at.y >= 0 && seen.at.y < CANVAS_HEIGHT &&
           camera_clear_share((CameraObstacles){world, 1, ship->id}, eye, front) >= 1;
}

typedef struct Tally {
    int seen, count;
} Tally;

typedef struct Measures {
    Tally kills, deaths, subjects;
    int kinds[SHOT_DRIVE + 1], shots;
} Measures;

static void add(Tally *tally, bool is_seen) {
    tally->seen += is_seen;
    tally->count++;
}

static void check_outside_hulls(CameraView view, const World *world) {
    Viewpoint eye = view.viewpoint;
    assert_true(isfinite(vec_length(eye.pose.position)));
    EACH_SHIP(ship, world) {
        if (ship->id != eye.ship &&
            vec_distance(eye.pose.position, ship->pose.position) < ship->hull->mesh.radius &&
            mesh_contains(&ship->hull->mesh, pose_to_local(ship->pose, eye.pose.position))) {
            fail_msg("tick %d: the camera is inside %s", world->tick, ship->name);
        }
    }
}

static void measure_tick(Measures *measures, Playback *playback) {
    const World *world = playback->seen.world;
    CameraView view = directed_view(playback);
    check_outside_hulls(view, world);
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        const Ship *ship = world_ship(world, event->ship);
        if (event->kind == EVENT_DESTROYED && ship->pilot != PILOT_AI) {
            add(&measures->deaths, can_see(view, world, ship));
        } else if (event->kind == EVENT_DESTROYED && event->other == world_player(world)->id) {
            add(&measures->kills, can_see(view, world, ship));
        }
    }
    const Ship *subject = world_present_ship(world, view.subject);
    if (subject && view.kind == CAMERA_FREE) {
        add(&measures->subjects, can_see(view, world, subject));
    }
}

static void measure_shots(Measures *measures, const Director *director, int last_tick) {
    int tick = 0;
    for (const CameraShot *shot = director->shots; shot < director->shots + director->shot_count;
         shot++) {
        assert_int_equal(shot->first_tick, tick);
        assert_in_range(shot->end_tick - tick, 2 * TICKS_PER_SECOND, 8 * TICKS_PER_SECOND);
        tick = shot->end_tick;
        measures->kinds[shot->kind]++;
        measures->shots++;
    }
    assert_int_equal(tick, last_tick + 1);
}

static void the_cut_shows_the_kills_the_deaths_and_its_subjects_in_varied_shots(void **state) {
    static const struct {
        const char *mission, *pilot;
        uint64_t seed;
    } FLIGHTS[] = {{"4", "ace", 1},     {"9", "ace", 1},    {"12", "ace", 1},
                   {"8", "ace", 1},     {"6", "rookie", 1}, {"6", "rookie", 5},
                   {"10", "rookie", 2}, {"12", "rookie", 3}};
    (void)state;
    Measures measures = {0};
    for (int i = 0; i < COUNT_OF(FLIGHTS); i++) {
        Screening screening;
        screen(&screening, FLIGHTS[i].mission, FLIGHTS[i].pilot, FLIGHTS[i].seed, 600);
        int last_tick = screening.film.footage.last_tick;
        measure_shots(&measures, playback_director(screening.playback), last_tick);
        for (int tick = 0; tick <= last_tick; tick++) {
            playback_seek(screening.playback, tick);
            measure_tick(&measures, screening.playback);
        }
        close_screening(&screening);
    }
    print_message("seen: %d of %d kills, %d of %d deaths, the subject in %d of %d ticks\n",
                  measures.kills.seen, measures.kills.count, measures.deaths.seen,
                  measures.deaths.count, measures.subjects.seen, measures.subjects.count);
    assert_true(measures.kills.count > 50 && measures.kills.seen > 0.9 * measures.kills.count);
    assert_true(measures.deaths.count > 0 && measures.deaths.seen == measures.deaths.count);
    assert_true(measures.subjects.seen > 0.98 * measures.subjects.count);
    for (int kind = 0; kind <= SHOT_DRIVE; kind++) {
        assert_in_range(measures.kinds[kind], 1,
                        measures.shots * (kind == SHOT_COCKPIT ? 0.08 : 0.6));
    }
}

static void a_picture_is_the_same_after_playing_and_after_seeking_back(void **state) {
    enum { PICTURES = 30, STEP = 131 };
    static Canvas played[PICTURES], sought;
    (void)state;
    Screening screening;
    screen(&screening, "4", "ace", 1, 70);
    for (int tick = 0; tick < PICTURES * STEP; tick++) {
        playback_seek(screening.playback, tick);
        directed_view(screening.playback);
        if (tick % STEP == 0) {
            playback_draw(&played[tick / STEP], screening.playback, 0.5f, (HudPlayerInput){0});
        }
    }
    Error error;
    Playback *other = playback_open(&screening.film, &assets, &error);
    other->is_directed = true;
    for (int i = PICTURES - 1; i >= 0; i--) {
        playback_seek(other, i * STEP);
        playback_draw(&sought, other, 0.5f, (HudPlayerInput){0});
        assert_memory_equal(sought.pixels, played[i].pixels, sizeof sought.pixels);
    }
    playback_close(other);
    close_screening(&screening);
}

static void a_film_of_one_tick_has_a_shot(void **state) {
    (void)state;
    Screening screening;
    screen(&screening, "1", "ace", 1, 0);
    assert_int_equal(playback_director(screening.playback)->shot_count, 1);
    check_outside_hulls(directed_view(screening.playback), screening.playback->seen.world);
    close_screening(&screening);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cut_shows_the_kills_the_deaths_and_its_subjects_in_varied_shots),
        cmocka_unit_test(a_picture_is_the_same_after_playing_and_after_seeking_back),
        cmocka_unit_test(a_film_of_one_tick_has_a_shot),
    };
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}

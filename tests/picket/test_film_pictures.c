// A film's cockpit looks as the flight's did. With PICKET_FULL, this tries all twelve missions.
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

#include "authoring/headless_flight.h"
#include "gfx/screenshot.h"
#include "picket/film/playback.h"
#include "picket/flight/sortie_film.h"

#define FILM "test_film_pictures.film"
enum { MOMENTS = 20, PIXELS = CANVAS_WIDTH * CANVAS_HEIGHT };
static const double MAX_CHANGED_SHARE = 0.01;

static HudAssets assets;
static Canvas live[MOMENTS], played, other;

// The share of pixels whose colour is not in the other picture, at that place or beside it. One
// level in a channel is within the dithering.
static double changed_share(const Canvas *a, const Canvas *b) {
    int changed = 0;
    for (int at = 0; at < PIXELS; at++) {
        int x = at % CANVAS_WIDTH, y = at / CANVAS_WIDTH;
        bool is_found = false;
        for (int near = 0; near < 9 && !is_found; near++) {
            Pixel there = b->pixels[clampi(y + near / 3 - 1, 0, CANVAS_HEIGHT - 1)]
                                   [clampi(x + near % 3 - 1, 0, CANVAS_WIDTH - 1)];
            is_found = true;
            for (int shift = 0; shift < 12; shift += 4) {
                is_found &= abs((a->pixels[y][x] >> shift & 15) - (there >> shift & 15)) <= 1;
            }
        }
        changed += !is_found;
    }
    return (double)changed / PIXELS;
}

static int moment(int index, int ticks) {
    return (2 * index + 1) * ticks / (2 * MOMENTS);
}

// Returns the flight's length in ticks.
static int fly_and_film(const char *mission) {
    FlightSpec spec = {.mission = mission, .pilot = "ace", .seed = 1};
    HeadlessFlight flight = headless_flight_open(spec, NULL, NULL);
    while (headless_flight_step(&flight, flight_spec_tick_limit(&spec))) {
    }
    int ticks = flight.sortie->report.ticks;
    headless_flight_close(&flight);

    flight = headless_flight_open(spec, NULL, &assets);
    for (int i = 0; i <= MOMENTS; i++) {
        while (headless_flight_step(&flight, moment(i, ticks))) {
        }
        if (i < MOMENTS) {
            flight_renderer_draw(&live[i], &flight.sortie->view, flight.sortie->world,
                                 &(FlightCamera){0}, 1, (HudPlayerInput){0});
        }
    }
    Error error;
    assert_true(sortie_write_film(flight.sortie, FILM, &error));
    headless_flight_close(&flight);
    return ticks;
}

static void save_pair(const char *mission, const Canvas *first, const Canvas *second) {
    const char *folder = getenv("PICKET_PICTURES");
    Arena arena = {0};
    Error error;
    for (int i = 0; i < 2 && folder; i++) {
        screenshot_write(
            i ? second : first,
            arena_format(&arena, "%s/%s-%s.png", folder, mission, i ? "played" : "live"), &error);
    }
    arena_free(&arena);
}

static void check_mission(const char *mission) {
    int ticks = fly_and_film(mission);
    Error error;
    Film *film = film_read(FILM, &error);
    assert_non_null(film);
    Playback *playback = playback_open(film, &assets, &error);
    double worst = -1, later = 0;
    for (int i = MOMENTS - 1; i >= 0; i--) {
        playback_seek(playback, moment(i, ticks));
        playback_draw(&played, playback, 1, (HudPlayerInput){0});
        double share = changed_share(&live[i], &played);
        if (share > worst) {
            worst = share;
            save_pair(mission, &live[i], &played);
        }
        playback_seek(playback, moment(i, ticks) + TICKS_PER_SECOND / 2);
        playback_draw(&played, playback, 1, (HudPlayerInput){0});
        later = fmax(later, changed_share(&live[i], &played));
    }
    print_message("mission %s: at most %.2f%% of pixels differ\n", mission, 100 * worst);
    assert_true(worst < MAX_CHANGED_SHARE);
    assert_true(later > 2 * MAX_CHANGED_SHARE); // so the measure can tell two moments apart
    playback_close(playback);
    film_free(film);
}

TEST(the_cockpit_matches_at_twenty_moments) {
    for (int number = 1; number <= 12; number++) {
        char mission[8];
        snprintf(mission, sizeof mission, "%d", number);
        if (getenv("PICKET_FULL") || number == 4) {
            check_mission(mission);
        }
    }
}

TEST(seeking_gives_the_picture_that_playing_does) {
    int ticks = fly_and_film("9");
    Error error;
    Film *film = film_read(FILM, &error);
    Playback *steady = playback_open(film, &assets, &error),
             *seeking = playback_open(film, &assets, &error);
    for (int tick = 0, i = 0; i < MOMENTS; tick++) {
        playback_seek(steady, tick);
        if (tick == moment(i, ticks)) {
            playback_seek(seeking, tick + 1);
            playback_seek(seeking, tick);
            playback_draw(&played, steady, 1, (HudPlayerInput){0});
            playback_draw(&other, seeking, 1, (HudPlayerInput){0});
            assert_true(changed_share(&played, &other) < MAX_CHANGED_SHARE / 20);
            i++;
        }
    }
    playback_close(steady);
    playback_close(seeking);
    film_free(film);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cockpit_matches_at_twenty_moments),
        cmocka_unit_test(seeking_gives_the_picture_that_playing_does)};
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}

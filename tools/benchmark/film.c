// What recording adds to a tick, and how long a film takes to save, open and seek in.
#include <stdio.h>

#include "authoring/headless_flight.h"
#include "bench.h"
#include "picket/film/playback.h"
#include "picket/flight/sortie_film.h"

enum { SEEKS = 300, ROUNDS = 3, TEN_MINUTES = 600 * TICKS_PER_SECOND };

typedef struct FilmCosts {
    double recording_share;                     // of a tick without it
    double kilobytes, save, open, seek, replay; // the rest in seconds; the slowest seek
    int ticks;
} FilmCosts;

static double since(double start) {
    return clock_cpu_seconds() - start;
}

// The sortie gets a recorder that does nothing, so that its own can be timed apart from the tick.
static double recording_share(FlightSpec spec, HudAssets *assets) {
    HeadlessFlight flight = headless_flight_open(spec, NULL, assets);
    Recorder *recorder = flight.sortie->recorder;
    Recorder *spare = ARENA_NEW(&flight.sortie->arena, Recorder, 1);
    spare->is_full = true;
    flight.sortie->recorder = spare;
    double start = clock_seconds(), recording = 0, reading_the_clock = 0;
    while (headless_flight_step(&flight, TEN_MINUTES)) {
        double before = clock_seconds(), between = clock_seconds();
        recorder_update(recorder, flight.sortie->world);
        recording += clock_seconds() - between;
        reading_the_clock += between - before;
    }
    double ticking = clock_seconds() - start - recording - 2 * reading_the_clock;
    headless_flight_close(&flight);
    return (recording - reading_the_clock) / ticking;
}

static void time_playback(FilmCosts *costs, const char *path, HudAssets *assets) {
    Error error;
    double start = clock_cpu_seconds();
    Film *film = film_read(path, &error);
    Playback *playback = film ? playback_open(film, assets, &error) : NULL;
    require(playback, error.text);
    costs->open = since(start);
    Random random = random_stream(1, "seeks");
    for (int i = 0; i < SEEKS; i++) {
        start = clock_cpu_seconds();
        playback_seek(playback, random_below(&random, costs->ticks));
        costs->seek = fmax(costs->seek, since(start));
    }
    playback_close(playback);

    start = clock_cpu_seconds();
    SortieParams params = {.assets = assets};
    require(sortie_params_from_film(&params, film, costs->ticks, &error), error.text);
    HeadlessFlight flight = headless_flight_open_replay((FlightSpec){.pilot = "idle"}, params);
    while (headless_flight_step(&flight, costs->ticks)) {
    }
    costs->replay = since(start);
    require(flight.sortie->report.outcome != OUTCOME_ERROR, flight.sortie->report.reason.text);
    headless_flight_close(&flight);
    film_free(film);
}

static void measure(FlightSpec spec, const char *label, const char *path, FilmCosts *worst) {
    static HudAssets assets;
    double shares[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        shares[round] = recording_share(spec, &assets);
    }
    FilmCosts costs = {.recording_share = median_of(shares, ROUNDS)};
    HeadlessFlight flight = headless_flight_open(spec, NULL, &assets);
    while (headless_flight_step(&flight, TEN_MINUTES)) {
    }
    require(flight.sortie->report.outcome != OUTCOME_ERROR, flight.sortie->report.reason.text);
    costs.ticks = flight.sortie->report.ticks;
    Error error;
    Arena scratch = {0};
    BinaryFile file = {0};
    double start = clock_cpu_seconds();
    require(sortie_write_film(flight.sortie, path, &error), error.text);
    costs.save = since(start);
    require(files_read_system_binary(&scratch, path, &file, &error), error.text);
    costs.kilobytes = (double)file.size / 1000;
    arena_free(&scratch);
    headless_flight_close(&flight);
    time_playback(&costs, path, &assets);
    fs_remove(path);

    printf("  %-18s %3d s %4.0f KB  recording %3.1f%%  save %3.0f ms  open %3.0f ms  seek %4.1f ms "
           " fly again %4.2f s\n",
           label, costs.ticks / TICKS_PER_SECOND, costs.kilobytes, 100 * costs.recording_share,
           1000 * costs.save, 1000 * costs.open, 1000 * costs.seek, costs.replay);
    worst->recording_share = fmax(worst->recording_share, costs.recording_share);
    worst->seek = fmax(worst->seek, costs.seek);
}

void bench_films(void) {
    const char *path = "bench" FILM_EXTENSION;
    FilmCosts worst = {0};
    const cJSON *mission;
    cJSON_ArrayForEach(mission, campaign_missions()) {
        measure((FlightSpec){.mission = mission->valuestring, .pilot = "ace", .seed = 1},
                mission->valuestring, path, &worst);
    }
    measure((FlightSpec){.mission = PICKET_DATA "/tools/benchmark/subjects/long_fight.lua",
                         .pilot = "ace",
                         .seed = 1},
            "a ten-minute fight", path, &worst);
    printf("films: recording adds at most %.1f%% to a tick, and the slowest seek takes %.1f ms\n",
           100 * worst.recording_share, 1000 * worst.seek);
}

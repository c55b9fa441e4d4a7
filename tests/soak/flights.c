// soak_flights HOURS SEED: flies every mission in turn, with sound and pictures, under autopilots
// and random controls. It fails at an error, a NaN, a hang or a growth in memory.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "../support/heap_usage.h"
#include "../support/nan_check.h"
#include "app/register_actions.h"
#include "picket/ai/autopilot.h"
#include "picket/bindings/bindings.h"
#include "picket/sound/flight_sound.h"

enum {
    TICKS_PER_HOUR = 3600 * TICKS_PER_SECOND,
    MAX_FLIGHT_TICKS = 600 * TICKS_PER_SECOND,
    COASTING_TICKS = 2 * TICKS_PER_SECOND,
    TICKS_PER_PICTURE = 2 * TICKS_PER_SECOND, // a picture and a tick of sound, on average
    ROUNDS_PER_DRAWN = 8,                     // painting a sky costs more than most flights
    MAX_TURN_TICKS = 3 * TICKS_PER_SECOND,    // before the autopilot or random controls take over
    TIMEOUT_SECONDS = 120,                    // for a flight; then the alarm ends the process
    MAX_GROWTH = 16 * 1024,                   // the allocator's padding varies
};

// How much of a flight uses random controls. A small share takes the autopilot off its usual path,
// but still reaches a mission's later stages.
static const int PERCENTS_AT_RANDOM[] = {0, 10, 30, 100};
static const char *const PILOTS[] = {"ace", "rookie", "pacifist"};
static const char *const WINGMEN[] = {"Vane", "Ash", "Koto", "Bril"};

static Canvas canvas;
static HudAssets assets = {0};
static SoundPlayer *sound;
static FlightSound sound_state;

// Favours -1, 0 and 1.
static float random_axis(Random *random) {
    return random_below(random, 2) ? random_between(random, -1, 1) : random_below(random, 3) - 1.0f;
}

static Controls random_controls(Random *random) {
    Controls controls = {0};
    controls.pitch = random_axis(random);
    controls.yaw = random_axis(random);
    controls.roll = random_axis(random);
    controls.throttle = fabsf(random_axis(random));
    controls.burner = random_below(random, 3) == 0;
    controls.fire = random_below(random, 2) == 0;
    controls.missiles = random_below(random, 4) == 0;
    controls.drive = random_below(random, 40) == 0;
    controls.command = (PlayerCommand)random_below(random, COMMAND_COUNT);
    return controls;
}

// The caller owns the result.
static cJSON *random_roster(Random *random) {
    cJSON *situation = cJSON_CreateObject();
    cJSON *pilots = cJSON_AddObjectToObject(situation, "pilots");
    for (int i = 0; i < COUNT_OF(WINGMEN); i++) {
        if (random_below(random, 4) == 0) {
            cJSON_AddTrueToObject(cJSON_AddObjectToObject(pilots, WINGMEN[i]), "dead");
        }
    }
    return situation;
}

static void check_and_draw(Sortie *sortie, Random *random) {
    const char *culprit = world_find_nan(sortie->world);
    if (culprit) {
        sortie->report.outcome = OUTCOME_ERROR;
        error_set(&sortie->report.reason, "a NaN in %s", culprit);
        return;
    }
    sortie_play_sound(sortie, &(FlightCamera){0}, &sound_state, sound);
    if (sortie->view.assets && random_below(random, TICKS_PER_PICTURE) == 0) {
        int16_t samples[2 * SOUND_RATE / TICKS_PER_SECOND];
        sound_render(sound, samples, COUNT_OF(samples) / 2);
        HudPlayerInput input = {.look_angle =
                                    random_below(random, 4) ? 0 : random_axis(random) * PI};
        flight_renderer_draw(&canvas, &sortie->view, sortie->world, &(FlightCamera){0},
                             random_between(random, 0, 1), input);
    }
}

static void fly(Sortie *sortie, Random *random) {
    const Report *report = &sortie->report;
    Autopilot autopilot;
    autopilot_start(&autopilot, report->pilot, report->seed);
    int percent = PERCENTS_AT_RANDOM[random_below(random, COUNT_OF(PERCENTS_AT_RANDOM))];
    Difficulty difficulty = (Difficulty)random_below(random, DIFFICULTY_HARD + 1);
    sortie_launch(sortie);
    while (report->outcome == OUTCOME_OPEN && report->ticks < MAX_FLIGHT_TICKS) {
        bool is_random = random_below(random, 100) < percent;
        Controls held = random_controls(random);
        int end = report->ticks + 1 + random_below(random, MAX_TURN_TICKS);
        while (report->outcome == OUTCOME_OPEN && report->ticks < end) {
            Controls controls = is_random ? held : autopilot_fly(&autopilot, sortie->world);
            controls.difficulty = difficulty;
            held.command = COMMAND_NONE;
            sortie_tick(sortie, controls);
            check_and_draw(sortie, random);
        }
    }
    sortie_end(sortie, OUTCOME_TIMEOUT, "");
    for (int tick = 0; tick < COASTING_TICKS && report->outcome != OUTCOME_ERROR; tick++) {
        sortie_tick_after_end(sortie);
        check_and_draw(sortie, random);
    }
    sound_stop_loops(sound);
}

static bool is_drawn(uint64_t seed) {
    return seed % ROUNDS_PER_DRAWN == 1;
}

typedef struct Totals {
    long ticks;
    int outcomes[OUTCOME_ERROR + 1];
} Totals;

static void soak_mission(const char *mission, uint64_t seed, Totals *totals) {
    Random random = random_stream(seed, mission);
    cJSON *situation = random_roster(&random);
    fprintf(stderr, "seed %llu, %s%20s\r", (unsigned long long)seed, mission,
            ""); // in case of a crash
    alarm(TIMEOUT_SECONDS);
    Sortie *sortie =
        sortie_open((SortieParams){.mission = mission,
                                   .pilot = PILOTS[random_below(&random, COUNT_OF(PILOTS))],
                                   .seed = seed,
                                   .situation = situation,
                                   .assets = is_drawn(seed) ? &assets : NULL},
                    bind_mission_library);
    if (sortie->briefing) {
        fly(sortie, &random);
    }
    const Report *report = &sortie->report;
    if (report->outcome == OUTCOME_ERROR) {
        fprintf(stderr, "\ntick %d: %s\n", report->ticks, report->reason.text);
    }
    totals->ticks += report->ticks;
    totals->outcomes[report->outcome]++;
    sortie_close(sortie);
    cJSON_Delete(situation);
}

// A round flies each mission once, and depends only on its seed. Memory growth is measured from the
// end of the first drawn round, when every cache is full.
static bool soak(const char **missions, double hours, uint64_t seed) {
    Totals totals = {0};
    long baseline = 0;
    for (int next = 0; totals.ticks < hours * TICKS_PER_HOUR && !totals.outcomes[OUTCOME_ERROR];
         next++) {
        if (!missions[next]) {
            baseline = is_drawn(seed) && !baseline ? memory_in_use() : baseline;
            next = 0;
            seed++;
        }
        soak_mission(missions[next], seed, &totals);
    }
    long growth = baseline ? memory_in_use() - baseline : 0;
    const int *outcomes = totals.outcomes;
    printf("\n%.1f hours: %d won, %d lost, %d cut short, %d errors; memory grew by %ld bytes\n",
           (double)totals.ticks / TICKS_PER_HOUR, outcomes[OUTCOME_WON], outcomes[OUTCOME_LOST],
           outcomes[OUTCOME_TIMEOUT], outcomes[OUTCOME_ERROR], growth);
    return outcomes[OUTCOME_ERROR] == 0 && growth <= MAX_GROWTH;
}

int main(int argc, char **argv) {
    Error error;
    if (argc != 3) {
        fputs("usage: soak_flights HOURS SEED\n", stderr);
        return EXIT_FAILURE;
    }
    register_game_actions();
    sound = files_open(NULL, PICKET_DATA, &error) ? sound_new(&error) : NULL;
    if (!sound) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    Arena arena = {0};
    canvas_clear(&canvas, EGA_BLACK);
    bool passed =
        soak(files_list(&arena, "missions", ".lua"), atof(argv[1]), strtoull(argv[2], NULL, 10));
    arena_free(&arena);
    ui_assets_free(&assets.ui);
    sound_free(sound);
    files_close();
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

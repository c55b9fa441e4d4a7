// Times a whole frame in the busiest second of each mission, with `ace` flying.
#include <stdio.h>

#include "bench.h"
#include "picket/ai/autopilot.h"
#include "picket/bindings/bindings.h"
#include "picket/sound/flight_sound.h"

enum { TICK_FRAMES = SOUND_RATE / TICKS_PER_SECOND, MAX_TICKS = 1200 * TICKS_PER_SECOND };
enum { LEAD_IN = 5 * TICKS_PER_SECOND, ROUNDS = 3, SDL_FRAMES = 60 };

typedef struct Flight {
    HudAssets assets;
    Sortie *sortie;
    SoundPlayer *sound;
    FlightSound sound_state;
    Autopilot ace;
} Flight;

typedef struct Moment {
    const char *mission;
    int tick;
    double seconds; // for one frame
} Moment;

static Canvas canvas;

static void flight_open(Flight *flight, const char *mission) {
    Error error;
    *flight = (Flight){0};
    flight->sortie = sortie_open(
        (SortieParams){.mission = mission, .pilot = "ace", .seed = 1, .assets = &flight->assets},
        bind_mission_library);
    flight->sound = sound_new(&error);
    require(flight->sound, error.text);
    autopilot_start(&flight->ace, "ace", 1);
    sortie_launch(flight->sortie);
}

static void flight_close(Flight *flight) {
    require(flight->sortie->report.outcome != OUTCOME_ERROR, flight->sortie->report.reason.text);
    sortie_close(flight->sortie);
    sound_free(flight->sound);
    ui_assets_free(&flight->assets.ui);
}

static void tick(Flight *flight) {
    sortie_tick(flight->sortie, autopilot_fly(&flight->ace, flight->sortie->world));
}

static double time_frame(Flight *flight) {
    int16_t samples[2 * TICK_FRAMES];
    double start = clock_cpu_seconds();
    tick(flight);
    sortie_play_sound(flight->sortie, &(FlightCamera){0}, &flight->sound_state, flight->sound);
    sound_render(flight->sound, samples, TICK_FRAMES);
    flight_renderer_draw(&canvas, &flight->sortie->view, flight->sortie->world, &(FlightCamera){0},
                         0.5f, (HudPlayerInput){0});
    return clock_cpu_seconds() - start;
}

// Each second counts as the fastest of three frames, so that one slow frame does not decide.
static Moment find_busiest(const char *mission) {
    Flight flight;
    flight_open(&flight, mission);
    Moment busiest = {0};
    const Report *report = &flight.sortie->report;
    while (report->outcome == OUTCOME_OPEN && report->ticks < MAX_TICKS) {
        double seconds = fmin(time_frame(&flight), fmin(time_frame(&flight), time_frame(&flight)));
        busiest = seconds > busiest.seconds ? (Moment){mission, report->ticks, seconds} : busiest;
        for (int i = 3; i < TICKS_PER_SECOND; i++) {
            tick(&flight);
        }
    }
    flight_close(&flight);
    return busiest;
}

// The median frame time in the second around `moment`, after drawing for LEAD_IN ticks to warm up.
static double time_second(Moment moment) {
    Flight flight;
    flight_open(&flight, moment.mission);
    int first = maxi(moment.tick - TICKS_PER_SECOND / 2, 0);
    double frames[TICKS_PER_SECOND];
    for (int i = 0; i < first + TICKS_PER_SECOND; i++) {
        if (i < first - LEAD_IN) {
            tick(&flight);
        } else {
            frames[maxi(i - first, 0)] = time_frame(&flight);
        }
    }
    flight_close(&flight);
    return median_of(frames, TICKS_PER_SECOND);
}

void bench_frame(void) {
    Moment busiest = {0};
    double theirs[ROUNDS * 32];
    int count = 0;
    const cJSON *mission;
    cJSON_ArrayForEach(mission, campaign_missions()) {
        Moment moment = find_busiest(mission->valuestring);
        double ours[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            ours[round] = time_second(moment);
            theirs[count++ % COUNT_OF(theirs)] = sdl_fill_seconds(SDL_FRAMES);
        }
        moment.seconds = median_of(ours, ROUNDS);
        printf("  %-20s busiest at %3d s: %6.3f ms a frame\n", moment.mission,
               moment.tick / TICKS_PER_SECOND, moment.seconds * 1000);
        busiest = moment.seconds > busiest.seconds ? moment : busiest;
    }
    report_ratio("frame", "the busiest whole frame, SDL's 2,000 triangles", busiest.seconds,
                 median_of(theirs, mini(count, COUNT_OF(theirs))));
}

#include "authoring/headless_film.h"

#include "picket/flight/sortie_film.h"

static bool refuse(const char *path, const Error *cause, Error *error) {
    return error_set(error, "%s: cannot take the controls: %s. The film can still be watched.",
                     path, cause->text);
}

bool headless_film_open(HeadlessFlight *flight, FlightSpec spec, TakeOver take_over, Error *error) {
    Film *film = film_read(spec.mission, error);
    SortieParams params = {.assets = take_over.assets};
    Error cause;
    bool can_fly = film && (sortie_params_from_film(&params, film, take_over.tick, &cause) ||
                            refuse(spec.mission, &cause, error));
    if (can_fly) {
        int next_tick = mini(params.replay.last_tick + 1, film->recording.count - 1);
        spec.seed = film->seed + take_over.seed_offset;
        spec.difficulty = take_over.keeps_difficulty
                              ? film->recording.ticks[next_tick].controls.difficulty
                              : spec.difficulty;
        *flight = headless_flight_open_replay(spec, params);
    }
    film_free(film);
    return can_fly;
}

bool headless_film_check(const HeadlessFlight *flight, Error *error) {
    const Report *report = &flight->sortie->report;
    return report->outcome != OUTCOME_ERROR ||
           report->ticks > flight->sortie->params.replay.last_tick ||
           refuse(flight->spec.mission, &report->reason, error);
}

bool headless_film_try(const char *path, int tick, Error *error) {
    HeadlessFlight flight;
    if (!headless_film_open(&flight, (FlightSpec){.mission = path, .pilot = "idle"},
                            (TakeOver){.tick = tick}, error)) {
        return false;
    }
    while (headless_flight_step(&flight, tick)) {
    }
    bool can_fly = headless_film_check(&flight, error);
    headless_flight_close(&flight);
    return can_fly;
}

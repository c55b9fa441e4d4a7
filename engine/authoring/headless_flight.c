#include "authoring/headless_flight.h"

#include <math.h>

#include "base/text.h"
#include "picket/bindings/bindings.h"
#include "picket/flight/checkpoint.h"

void wingman_list_add(Arena *arena, WingmanList *list, const char *name) {
    for (int i = 0; i < list->count; i++) {
        if (text_equal(list->names[i], name)) {
            return;
        }
    }
    ARENA_PUSH(arena, list->names, list->count, name);
}

int flight_spec_tick_limit(const FlightSpec *spec) {
    return spec->time_limit.is_set ? spec->time_limit.ticks : 20 * 60 * TICKS_PER_SECOND;
}

// A number travels as text, because cJSON would lose digits and turn an integer into a float.
static cJSON *flag_to_json(const char *text) {
    if (text_equal(text, "true") || text_equal(text, "false")) {
        return cJSON_CreateBool(text_equal(text, "true"));
    }
    cJSON *parsed = cJSON_ParseWithOpts(text, NULL, true);
    bool is_number = cJSON_IsNumber(parsed) && isfinite(parsed->valuedouble);
    cJSON_Delete(parsed);
    if (!is_number) {
        return cJSON_CreateString(text);
    }
    cJSON *number = cJSON_CreateObject();
    cJSON_AddStringToObject(number, "number", text);
    return number;
}

cJSON *flight_spec_situation(const FlightSpec *spec) {
    cJSON *situation = cJSON_CreateObject();
    cJSON *pilots = cJSON_AddObjectToObject(situation, "pilots");
    for (int i = 0; i < spec->dead.count; i++) {
        cJSON_AddTrueToObject(cJSON_AddObjectToObject(pilots, spec->dead.names[i]), "dead");
    }
    if (spec->wing.is_set) {
        cJSON *wing = cJSON_AddArrayToObject(situation, "wing");
        for (int i = 0; i < spec->wing.count; i++) {
            cJSON_AddItemToArray(wing, cJSON_CreateString(spec->wing.names[i]));
        }
    }
    cJSON_AddStringToObject(situation, "ship", spec->ship); // cJSON leaves out a NULL string
    cJSON_AddStringToObject(situation, "store", spec->store);
    cJSON *flags = cJSON_AddObjectToObject(situation, "flags");
    for (int i = 0; i < spec->flag_count; i++) {
        cJSON_AddItemToObject(flags, spec->flags[i].name, flag_to_json(spec->flags[i].value));
    }
    return situation;
}

void headless_flight_change_spec(HeadlessFlight *flight, FlightSpec spec) {
    for (int i = flight->spec.debug_command_count; i < spec.debug_command_count; i++) {
        sortie_schedule(flight->sortie, spec.debug_commands[i]);
    }
    flight->spec = spec;
}

static bool start_pilot(HeadlessFlight *flight, Error *error) {
    const FlightSpec *spec = &flight->spec;
    if (autopilot_start(&flight->autopilot, spec->pilot, spec->seed)) {
        if (spec->leave_at.is_set) {
            flight->autopilot.leave_at = (int)spec->leave_at.hostiles;
        }
        return true;
    }
    flight->script = ARENA_NEW(&flight->sortie->arena, ScriptedPilot, 1);
    return scripted_pilot_open(flight->script, spec->pilot, spec->seed, error);
}

HeadlessFlight headless_flight_open(FlightSpec spec, const cJSON *situation, HudAssets *assets) {
    cJSON *own_situation = flight_spec_situation(&spec);
    SortieParams params = {.mission = spec.mission,
                           .seed = spec.seed,
                           .situation = situation ? situation : own_situation,
                           .assets = assets};
    HeadlessFlight flight = headless_flight_open_replay(spec, params);
    cJSON_Delete(own_situation);
    return flight;
}

bool headless_flight_to_checkpoint(HeadlessFlight *flight, FlightSpec spec, const char *name,
                                   Error *error) {
    spec.pilot = CHECKPOINT_PILOT;
    spec.idle = (PilotIdlePeriod){0};
    *flight = headless_flight_open(spec, NULL, NULL);
    while (checkpoint_is_ahead(flight->sortie, name)) {
        headless_flight_step(flight, INT32_MAX);
    }
    return checkpoint_is_reached(flight->sortie, name, error);
}

HeadlessFlight headless_flight_open_replay(FlightSpec spec, SortieParams params) {
    params.pilot = spec.pilot;
    Sortie *sortie = sortie_open(params, bind_mission_library);
    HeadlessFlight flight = {.sortie = sortie};
    headless_flight_change_spec(&flight, spec);
    Error error;
    bool pilot_failed = sortie->briefing && !start_pilot(&flight, &error);
    sortie_launch(sortie);
    if (pilot_failed) {
        sortie_end(sortie, OUTCOME_ERROR, error.text);
    }
    return flight;
}

HeadlessFlight headless_flight_open_from(FlightSpec spec, const Sortie *earlier, int tick,
                                         HudAssets *assets) {
    SortieParams params = earlier->params;
    params.assets = assets;
    params.replay = (Replay){&earlier->recording, tick};
    return headless_flight_open_replay(spec, params);
}

void headless_flight_close(HeadlessFlight *flight) {
    if (flight->script) {
        scripted_pilot_close(flight->script);
    }
    if (flight->sortie) {
        sortie_close(flight->sortie);
    }
}

bool headless_flight_step(HeadlessFlight *flight, int tick_limit) {
    Sortie *sortie = flight->sortie;
    int tick = sortie->report.ticks;
    if (sortie->report.outcome != OUTCOME_OPEN || tick >= tick_limit) {
        return false;
    }
    Controls controls;
    Error error;
    if (!flight->script) {
        controls = autopilot_fly(&flight->autopilot, sortie->world);
    } else if (!scripted_pilot_fly(flight->script, tick + 1, &controls, &error)) {
        sortie_end(sortie, OUTCOME_ERROR, error.text);
        return false;
    }
    if (tick >= flight->spec.idle.from && tick < flight->spec.idle.to) {
        controls = (Controls){0};
    }
    controls.difficulty = flight->spec.difficulty;
    sortie_tick(sortie, controls);
    return true;
}

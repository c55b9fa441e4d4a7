// `picket sim`: flies missions with no window, as fast as possible, and prints reports.
#include <string.h>

#include "app/commands.h"
#include "authoring/headless_campaign.h"
#include "authoring/headless_film.h"
#include "authoring/map_picture.h"
#include "authoring/stall_diagnosis.h"
#include "base/console.h"
#include "base/text.h"
#include "picket/flight/report_text.h"
#include "picket/flight/sortie_film.h"

// All the flights of one command.
typedef struct SimBatch {
    const Options *options;
    FlightCapture capture;
    uint32_t seed; // of the current run
    int outcomes[OUTCOME_ERROR + 1];
    bool is_run;        // the mission is a run's script
    cJSON *held_report; // of a run's sortie, until the script has given the score after it
    bool stopped;       // the mission cannot be read, or the reports cannot be written
} SimBatch;

static bool is_campaign(const Options *options) {
    return text_equal(options->operands[0], "campaign");
}

static bool check_saves_no_file(const Options *options, const char *what, Error *error) {
    return !(options->shots.count > 0 || options->wav || options->map || options->film) ||
           error_set(
               error,
               "--film, --map, --shot and --wav save one flight, so they cannot be used with %s",
               what);
}

static bool check_many_flights(const Options *options, const char *what, Error *error) {
    if (options->flight.wing.is_set || options->flight.debug_command_count > 0 || options->from) {
        return error_set(error,
                         "--wing, --destroy, --flee, --withdraw and --from are for one "
                         "mission, not %s",
                         what);
    }
    return check_saves_no_file(options, what, error);
}

static void print_held_report(SimBatch *batch) {
    if (batch->held_report) {
        char *line = cJSON_PrintUnformatted(batch->held_report);
        console_print(stdout, "%s\n", line);
        cJSON_free(line);
        cJSON_Delete(batch->held_report);
        batch->held_report = NULL;
    }
}

static void hold_report(SimBatch *batch, const Sortie *sortie, const cJSON *extra_fields) {
    cJSON *references = report_json(&sortie->report);
    batch->held_report = cJSON_Duplicate(references, true);
    cJSON_Delete(references);
    const cJSON *field;
    cJSON_ArrayForEach(field, extra_fields) {
        cJSON_AddItemToObject(batch->held_report, field->string, cJSON_Duplicate(field, true));
    }
}

static void print_report(SimBatch *batch, const HeadlessCampaign *campaign, const Sortie *sortie) {
    const Options *options = batch->options;
    if (options->json) {
        print_held_report(batch);
        hold_report(batch, sortie, campaign ? headless_campaign_next(campaign, "report") : NULL);
        if (!batch->is_run) {
            print_held_report(batch);
        }
    } else if (sortie->briefing) {
        const cJSON *log = campaign ? headless_campaign_next(campaign, "log") : NULL;
        if (options->runs == 1) {
            console_print(stdout, "%s%s", log ? log->valuestring : "", log ? "\n" : "");
            report_print_log(sortie, campaign ? sortie->params.replay.last_tick : 0);
        }
        report_print_result(&sortie->report);
        if (campaign && options->runs == 1) {
            console_print(stdout, "\n");
        }
    }
    console_flush();
    if (sortie->report.outcome == OUTCOME_ERROR) {
        console_print(stderr, "%s\n", sortie->report.reason.text);
    }
}

// Fails only if the capture does. An error in the mission becomes the flight's outcome.
static bool fly_to_end(HeadlessFlight *flight, FlightCapture *capture, Error *error) {
    do {
        if (!capture_tick(capture, flight->sortie, error)) {
            return false;
        }
    } while (headless_flight_step(flight, flight_spec_tick_limit(&flight->spec)));
    stall_end_as_timeout(flight);
    return capture_finish(capture, flight->sortie, error);
}

static HudAssets *assets_if_drawn(SimBatch *batch) {
    const Options *options = batch->options;
    return options->shots.count > 0 || options->map || options->film ? &batch->capture.assets
                                                                     : NULL;
}

// Sets *flight only if there is one to close.
static bool open_mission(SimBatch *batch, FlightSpec spec, HeadlessFlight *flight, Error *error) {
    const char *checkpoint = batch->options->from;
    if (film_is_path(spec.mission)) {
        const Options *options = batch->options;
        TakeOver take_over = {
            options_from_tick(options), assets_if_drawn(batch), batch->seed - options->flight.seed,
            .keeps_difficulty = !options_given(options, &options->flight.difficulty)};
        return headless_film_open(flight, spec, take_over, error);
    }
    if (!checkpoint) {
        *flight = headless_flight_open(spec, NULL, assets_if_drawn(batch));
        return true;
    }
    HeadlessFlight lead_in;
    bool is_reached = headless_flight_to_checkpoint(&lead_in, spec, checkpoint, error);
    if (is_reached) {
        lead_in.sortie->recording.debug_command_count = 0; // the spec schedules them again
        *flight = headless_flight_open_from(spec, lead_in.sortie, lead_in.sortie->report.ticks,
                                            assets_if_drawn(batch));
    }
    headless_flight_close(&lead_in);
    return is_reached;
}

// Flies and reports the command line's mission or, if `campaign` is not NULL, its next mission.
static bool fly_mission(SimBatch *batch, HeadlessCampaign *campaign, Error *error) {
    const Options *options = batch->options;
    FlightSpec spec = options->flight;
    spec.mission = options->operands[0];
    spec.seed = batch->seed;
    HeadlessFlight flight;
    if (campaign) {
        flight = headless_campaign_open_flight(campaign, spec);
    } else if (!open_mission(batch, spec, &flight, error)) {
        return false;
    }
    Sortie *sortie = flight.sortie;
    bool was_read = sortie->briefing != NULL;
    const cJSON *step = cJSON_GetObjectItem(sortie->briefing, "step");
    if (step) {
        batch->is_run = true;
        cJSON_AddNumberToObject(batch->held_report, "score",
                                cJSON_GetObjectItem(step, "score")->valuedouble);
        print_held_report(batch);
        bool ok = campaign ? headless_campaign_record(campaign, &flight, error)
                           : check_many_flights(options, "a run", error);
        headless_flight_close(&flight);
        return ok;
    }
    bool ok = (!was_read || fly_to_end(&flight, &batch->capture, error)) &&
              (!film_is_path(spec.mission) || headless_film_check(&flight, error));
    if (ok && was_read) {
        ok = (!options->map || map_picture_write(sortie, options->map, error)) &&
             (!options->film || sortie->recording.count == 0 ||
              sortie_write_film(sortie, options->film, error));
    }
    if (ok) {
        print_report(batch, campaign, sortie);
    }
    batch->outcomes[sortie->report.outcome]++;
    batch->stopped = !was_read || console_flush() != 0;
    ok = ok && (!was_read || !campaign || headless_campaign_record(campaign, &flight, error));
    headless_flight_close(&flight);
    return ok;
}

static bool fly_campaign(SimBatch *batch, Error *error) {
    const Options *options = batch->options;
    FlightSpec spec = options->flight;
    spec.mission = options->operands[0];
    spec.seed = batch->seed;
    HeadlessCampaign campaign;
    bool ok = headless_campaign_open(&campaign, &spec, batch->is_run, options->home_after, error);
    while (ok && !batch->stopped && !headless_campaign_next(&campaign, "summary")) {
        ok = fly_mission(batch, &campaign, error);
    }
    if (ok && !batch->stopped && !options->json) {
        console_print(stdout, "%s\n", headless_campaign_next(&campaign, "summary")->valuestring);
    }
    print_held_report(batch);
    headless_campaign_close(&campaign);
    return ok;
}

static void print_totals(const int *outcomes) {
    int won = outcomes[OUTCOME_WON], lost = outcomes[OUTCOME_LOST];
    int timeouts = outcomes[OUTCOME_TIMEOUT], errors = outcomes[OUTCOME_ERROR];
    console_print(stdout, "\n%d flights: %d won, %d lost, %d timed out, %d ended in an error\n",
                  won + lost + timeouts + errors, won, lost, timeouts, errors);
}

static bool run(App *app, Error *error) {
    const Options *options = &app->options;
    SimBatch batch = {.options = options};
    batch.capture.camera.kind = options->camera;
    bool ok = capture_open(&batch.capture, options->shots, options->wav, options->comfort, error) &&
              (!options->map || map_picture_claim(options->map, error)) &&
              (!options->film || film_claim(options->film, error));
    for (uint32_t i = 0; i < options->runs && ok && !batch.stopped; i++) {
        batch.seed = options->flight.seed + i;
        // Only reading the mission shows that it is a run's script.
        ok = is_campaign(options) || batch.is_run || fly_mission(&batch, NULL, error);
        if (ok && (is_campaign(options) || batch.is_run)) {
            ok = fly_campaign(&batch, error);
        }
    }
    if (ok && !batch.stopped && options->runs > 1 && !options->json) {
        print_totals(batch.outcomes);
    }
    if (batch.outcomes[OUTCOME_ERROR] > 0) {
        app->status = EXIT_FAILURE;
    }
    capture_close(&batch.capture);
    return ok;
}

static bool check_usage(const Options *options, Error *error) {
    const FlightSpec *flight = &options->flight;
    bool is_path = strchr(flight->pilot, '/') || text_ends_with(flight->pilot, ".lua");
    if (!is_path && text_find(flight->pilot, AUTOPILOT_NAMES) < 0) {
        return error_unknown(error, "pilot", flight->pilot, AUTOPILOT_NAMES);
    }
    if (is_campaign(options) && (flight->ship || flight->store)) {
        return error_set(error, "--ship and --store are for one mission or a run, not a campaign");
    }
    if ((is_campaign(options) && !check_many_flights(options, "a campaign", error)) ||
        (options->runs > 1 && !check_saves_no_file(options, "--runs", error))) {
        return false;
    }
    return options_check_from(options, error);
}

static bool parse_idle(OptionValue value) {
    PilotIdlePeriod *idle = value.field;
    idle->from = option_ticks(value.text, ':');
    idle->to = idle->from < 0 ? -1 : option_ticks(strchr(value.text, ':') + 1, '\0');
    return idle->to > idle->from ||
           error_set(value.error, "--idle takes two times in seconds, such as 20:65.5, not '%s'",
                     value.text);
}

static bool parse_leave_at(OptionValue value) {
    LeavingPolicy *policy = value.field;
    policy->is_set = true;
    value.field = &policy->hostiles;
    return parse_integer(value);
}

static const Option OPTIONS[] = {
    {"--pilot", "NAME_OR_FILE", "ace, rookie, pacifist, idle or a Lua file", parse_path,
     STORE_IN(flight.pilot), .default_value = SIM_DEFAULT_PILOT},
    {"--runs", "N", "fly N times, adding 1 to the seed each time", parse_integer, STORE_IN(runs),
     .default_value = "1", .min = 1, .max = 1000000},
    {"--seconds", "S", "stop with a timeout at that time (default 1200)", parse_seconds,
     STORE_IN(flight.time_limit)},
    {"--idle", "FROM:TO", "release the controls between these times, in seconds", parse_idle,
     STORE_IN(flight.idle)},
    {"--leave-at", "N", "give up optional objectives and jump out, once N hostile craft are near",
     parse_leave_at, STORE_IN(flight.leave_at), .min = 0, .max = 1000},
    {"--home-after", "N", "in a run, turn for home after N sorties", parse_integer,
     STORE_IN(home_after), .min = 1, .max = 1000000},
    {"--json", NULL, "print one line of JSON for each flight, instead of the log", parse_switch,
     STORE_IN(json)},
    {"--wav", "FILE", "save the flight's sound", parse_output_path, STORE_IN(wav)},
    {"--map", "FILE.png", "save a map of the flight, seen from above", parse_output_path,
     STORE_IN(map)},
    {"--film", "FILE.film", "save a film of the flight", parse_output_path, STORE_IN(film)},
    {0},
};

const Subcommand SIM_COMMAND = {
    .name = "picket sim",
    .operands = "MISSION",
    .summary = "fly a mission with no window",
    .description =
        "Flies a mission with no window or sound card, as fast as possible, and prints a "
        "report.\n" MISSION_HELP
        "Given a film, --pilot takes the controls at the moment that --from names.\n"
        "'picket sim campaign' flies every mission in order. It retries lost missions from their\n"
        "checkpoints, and carries the roster forward. It changes no saved campaign.\n"
        "'picket sim long-patrol' flies a run, with a report for each sortie.\n",
    .manual_page = "docs/modding/commands.md",
    .options = OPTIONS,
    .shared_options =
        (const Option *const[]){&OPTION_SHOT, &OPTION_CAMERA, &OPTION_DIFFICULTY, &OPTION_SEED,
                                &OPTION_DEAD, &OPTION_WING, &OPTION_SHIP, &OPTION_STORE,
                                &OPTION_DESTROY, &OPTION_FLEE, &OPTION_WITHDRAW, &OPTION_FROM,
                                &OPTION_FLAG, &OPTION_NO_SHAKE, &OPTION_NO_FLASHES, &OPTION_MOD,
                                NULL},
    .check_usage = check_usage,
    .run = run,
};

// `picket sim`: flights with no window, as fast as they will go.
#include <stdlib.h>
#include <string.h>

#include "app/commands.h"
#include "authoring/flight_capture.h"
#include "authoring/headless_campaign.h"
#include "authoring/stall_diagnosis.h"
#include "base/console.h"
#include "base/text.h"
#include "picket/ai/autopilot.h"
#include "picket/bindings/bindings.h"
#include "picket/flight/report_text.h"
#include "picket/flight/scripted_pilot.h"

#define CAMPAIGN "campaign"
enum { RETRY_SEED_STEP = 100000 };

// A run of flights.
typedef struct Series {
    const Options *options;
    FlightCapture *capture;
    cJSON *situation; // from the command line
    bool is_campaign;
    uint32_t seed; // of this run
    int tally[OUTCOME_ERROR + 1];
} Series;

// Flies to the end. A false return is a broken sound file, or a failure to save.
static bool fly(Sortie *sortie, const Options *options, FlightCapture *capture, Error *error) {
    Report *report = &sortie->report;
    Autopilot autopilot = {0};
    ScriptedPilot file = {0};
    Error mistake;
    bool built_in = autopilot_start(&autopilot, options->pilot, report->seed);
    bool able = built_in || scripted_pilot_open(&file, options->pilot, report->seed, &mistake);

    for (int i = 0; i < options->debug_command_count; i++) {
        sortie_schedule(sortie, options->debug_commands[i]);
    }
    sortie_launch(sortie);
    bool saved = capture_follow(capture, sortie, error);
    while (able && saved && report->outcome == OUTCOME_OPEN &&
           report->ticks < options->most_ticks) {
        Controls controls = built_in ? autopilot_fly(&autopilot, sortie->world) : (Controls){0};
        able = built_in || scripted_pilot_fly(&file, report->ticks + 1, &controls, &mistake);
        controls = options_is_idle(options, report->ticks) ? (Controls){0} : controls;
        controls.difficulty = options->difficulty;
        if (able) {
            sortie_tick(sortie, controls);
            saved = capture_follow(capture, sortie, error);
        }
    }
    scripted_pilot_close(&file);
    if (!able) {
        sortie_end(sortie, OUTCOME_ERROR, mistake.text);
    }
    stall_end(sortie, &autopilot, !(options->given & OPTION_SECONDS));
    return saved && capture_finish(capture, sortie, error);
}

static void print_report(const Series *series, const Sortie *sortie) {
    const Options *options = series->options;
    if (options->given & OPTION_JSON) {
        cJSON *json = report_json(&sortie->report);
        if (series->is_campaign) {
            cJSON_AddNumberToObject(json, "campaign", series->seed);
        }
        char *line = cJSON_PrintUnformatted(json);
        console_print(stdout, "%s\n", line);
        cJSON_free(line);
        cJSON_Delete(json);
    } else if (sortie->briefing) {
        if (options->runs == 1) {
            report_print_log(sortie);
        }
        report_print_result(&sortie->report);
        if (series->is_campaign && options->runs == 1) {
            console_print(stdout, "\n");
        }
    }
    console_flush();
    if (sortie->report.outcome == OUTCOME_ERROR) {
        console_print(stderr, "%s\n", sortie->report.reason.text);
    }
}

// Flies and reports one, for a career if that is not NULL. A false return has been explained, and
// ends the series.
static bool fly_one(Series *series, SortieParams plan, HeadlessCampaign *career) {
    plan.pilot = series->options->pilot;
    plan.assets = series->capture->assets;
    Sortie *sortie = sortie_open(plan, bind_mission_library);
    Error error;
    bool readable = sortie->briefing != NULL;
    bool ok = !readable || fly(sortie, series->options, series->capture, &error);
    if (ok) {
        print_report(series, sortie);
        ok = !readable || !career || headless_campaign_record(career, sortie, &error);
    }
    if (!ok) {
        console_print(stderr, "%s\n", error.text);
    }
    series->tally[sortie->report.outcome]++;
    sortie_close(sortie);
    return ok && readable && console_flush() == 0;
}

static bool fly_campaign(Series *series) {
    HeadlessCampaign career;
    Error error;
    bool ok = headless_campaign_open(&career, series->situation, &error);
    if (!ok) {
        console_print(stderr, "%s\n", error.text);
    }
    while (ok && cJSON_HasObjectItem(career.next, "mission")) {
        uint32_t retries = (uint32_t)cJSON_GetObjectItem(career.next, "attempt")->valueint - 1;
        SortieParams plan = {.mission = cJSON_GetObjectItem(career.next, "mission")->valuestring,
                             .situation = cJSON_GetObjectItem(career.next, "situation"),
                             .seed = series->seed + retries * RETRY_SEED_STEP};
        ok = fly_one(series, plan, &career);
    }
    if (ok && !(series->options->given & OPTION_JSON)) {
        console_print(stdout, "%s\n", cJSON_GetObjectItem(career.next, "summary")->valuestring);
    }
    headless_campaign_close(&career);
    return ok;
}

static int fly_all(const Options *options, FlightCapture *capture) {
    Series series = {.options = options,
                     .capture = capture,
                     .situation = options_situation(options),
                     .is_campaign = text_equal(options->operands[0], CAMPAIGN)};
    bool ok = true;
    for (uint32_t run = 0; run < options->runs && ok; run++) {
        series.seed = options->seed + run;
        SortieParams plan = {
            .mission = options->operands[0], .situation = series.situation, .seed = series.seed};
        ok = series.is_campaign ? fly_campaign(&series) : fly_one(&series, plan, NULL);
    }
    cJSON_Delete(series.situation);
    const int *tally = series.tally;
    if (ok && options->runs > 1 && !(options->given & OPTION_JSON)) {
        console_print(stdout, "\n%d flights: %d won, %d lost, %d timed out, %d ended in an error\n",
                      tally[OUTCOME_WON] + tally[OUTCOME_LOST] + tally[OUTCOME_TIMEOUT] +
                          tally[OUTCOME_ERROR],
                      tally[OUTCOME_WON], tally[OUTCOME_LOST], tally[OUTCOME_TIMEOUT],
                      tally[OUTCOME_ERROR]);
    }
    return ok && tally[OUTCOME_ERROR] == 0 ? EXIT_SUCCESS : EXIT_BAD_CONTENT;
}

static bool check_usage(const Options *options, Error *error) {
    bool is_path = strchr(options->pilot, '/') || text_ends_with(options->pilot, ".lua");
    if (!is_path && text_find(options->pilot, AUTOPILOT_NAMES) < 0) {
        return error_unknown(error, "pilot", options->pilot, AUTOPILOT_NAMES);
    }
    bool several = options->runs > 1 || text_equal(options->operands[0], CAMPAIGN);
    if (text_equal(options->operands[0], CAMPAIGN) &&
        (options->given & (OPTION_WING | OPTION_DESTROY))) {
        return error_set(error, "--wing and --destroy are for one mission, not a campaign");
    }
    if (several && (options->given & (OPTION_SHOT | OPTION_WAV))) {
        return error_set(error, "--shot and --wav save one flight, so they cannot go with %s",
                         options->runs > 1 ? "--runs" : CAMPAIGN);
    }
    return true;
}

static int command_sim(const Options *options) {
    Error error;
    FlightCapture capture;
    bool ok = capture_open(&capture, options, &error);
    int status = ok ? fly_all(options, &capture) : exit_status(false, &error);
    capture_close(&capture);
    return status;
}

const Subcommand SUBCOMMAND_SIM = {
    .name = "sim",
    .operands = "MISSION",
    .summary = "fly it with no window, and report",
    .help =
        "Flies a mission with no window or sound card, as fast as it can, and "
        "reports.\n" MISSION_HELP
        "'picket sim campaign' flies every mission in order, with lost ones flown again and the\n"
        "roster carried. It never touches a save.\n",
    .page = "docs/modding/commands.md",
    .options = FLIGHT_OPTIONS | HISTORY_OPTIONS | OPTION_PILOT | OPTION_RUNS | OPTION_SECONDS |
               OPTION_SHOT | OPTION_WAV | OPTION_JSON | OPTION_IDLE,
    .questions = {WHICH_MISSION},
    .check_usage = check_usage,
    .run = command_sim,
};

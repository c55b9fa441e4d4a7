// `picket sim`: flights with no window, as fast as they will go.
#include <stdlib.h>
#include <string.h>

#include "app/capture.h"
#include "app/commands.h"
#include "app/summary.h"
#include "base/text.h"
#include "script/pilot_file.h"
#include "sim/autopilot.h"
#include "sim/objectives.h"

// Flies to the end. A false return is a broken sound file, or a failure to save.
static bool fly(Sortie *sortie, const Options *options, Capture *capture, Error *error) {
    Report *report = &sortie->report;
    Autopilot autopilot;
    PilotFile file = {0};
    Error mistake;
    bool built_in = autopilot_start(&autopilot, options->pilot, report->seed);
    bool able = built_in || pilot_file_open(&file, options->pilot, report->seed, &mistake);

    sortie_launch(sortie);
    bool saved = capture_follow(capture, sortie, error);
    while (able && saved && report->outcome == OUTCOME_OPEN &&
           report->ticks < options->most_ticks) {
        Controls controls = built_in ? autopilot_fly(&autopilot, sortie->world) : (Controls){0};
        able = built_in || pilot_file_fly(&file, report->ticks + 1, &controls, &mistake);
        if (able) {
            sortie_tick(sortie, controls);
            saved = capture_follow(capture, sortie, error);
        }
    }
    pilot_file_close(&file);
    if (!able) {
        sortie_end(sortie, OUTCOME_ERROR, mistake.text);
    }
    const Objective *open = objectives_chosen(sortie->world);
    error_set(&mistake, "Stopped by --seconds, %s%s%s",
              open ? "waiting on: " : "with no objective open.", open ? open->text : "",
              built_in && autopilot.route.blocked ? " (the pilot could find no way there)" : "");
    sortie_end(sortie, OUTCOME_TIMEOUT, mistake.text);
    return saved && capture_finish(capture, sortie, error);
}

static void print_report(const Sortie *sortie, const Options *options) {
    if (options->given & OPTION_JSON) {
        cJSON *json = report_json(&sortie->report);
        char *line = cJSON_PrintUnformatted(json);
        puts(line);
        cJSON_free(line);
        cJSON_Delete(json);
    } else if (sortie->briefing) {
        if (options->runs == 1) {
            summary_print_story(sortie);
        }
        summary_print_result(&sortie->report);
    }
    fflush(stdout);
    if (sortie->report.outcome == OUTCOME_ERROR) {
        fprintf(stderr, "%s\n", sortie->report.reason.text);
    }
}

static int fly_all(const Options *options, Capture *capture) {
    int tally[OUTCOME_ERROR + 1] = {0};
    for (int run = 0; run < options->runs; run++) {
        Sortie *sortie = sortie_open((SortiePlan){.mission = options->operands[0],
                                                  .pilot = options->pilot,
                                                  .dead = options->dead,
                                                  .seed = options->seed + (uint64_t)run,
                                                  .fittings = capture->fittings});
        Error error;
        bool readable = sortie->briefing != NULL;
        bool saved = !readable || fly(sortie, options, capture, &error);
        if (saved) {
            print_report(sortie, options);
        } else {
            fprintf(stderr, "%s\n", error.text);
        }
        tally[sortie->report.outcome]++;
        sortie_close(sortie);
        if (!saved || !readable) {
            return EXIT_BAD_CONTENT;
        }
    }
    if (options->runs > 1 && !(options->given & OPTION_JSON)) {
        printf("\n%d flights: %d won, %d lost, %d timed out, %d ended in an error\n", options->runs,
               tally[OUTCOME_WON], tally[OUTCOME_LOST], tally[OUTCOME_TIMEOUT],
               tally[OUTCOME_ERROR]);
    }
    return tally[OUTCOME_ERROR] > 0 ? EXIT_BAD_CONTENT : EXIT_SUCCESS;
}

static bool check_usage(const Options *options, Error *error) {
    bool is_path = strchr(options->pilot, '/') || text_ends_with(options->pilot, ".lua");
    if (!is_path && text_find(options->pilot, AUTOPILOT_NAMES) < 0) {
        return error_unknown(error, "pilot", options->pilot, AUTOPILOT_NAMES);
    }
    if (options->runs > 1 && (options->given & (OPTION_SHOT | OPTION_WAV))) {
        return error_set(error, "--shot and --wav save one flight, so they cannot go with --runs");
    }
    return true;
}

int command_sim(const Options *options) {
    Error error;
    if (!check_usage(options, &error)) {
        fprintf(stderr, "picket: %s\n", error.text);
        return EXIT_BAD_USAGE;
    }
    Capture capture;
    bool ok = capture_open(&capture, options, &error);
    int status = ok ? fly_all(options, &capture) : EXIT_BAD_CONTENT;
    if (!capture_close(&capture, &error) || !ok) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_BAD_CONTENT;
    }
    return status;
}

#include "app/trial.h"

#include <string.h>

#include "app/sim_command.h"
#include "app/summary.h"
#include "base/console.h"

Trial trial_open(const char *mission, const Options *options) {
    cJSON *situation = options_situation(options);
    Trial trial = {
        .options = options,
        .sortie = sortie_open((SortiePlan){
            .mission = mission, .pilot = "ace", .seed = options->seed, .situation = situation})};
    cJSON_Delete(situation);
    autopilot_start(&trial.ace, "ace", options->seed);
    sortie_launch(trial.sortie);
    return trial;
}

void trial_close(Trial *trial) {
    sortie_close(trial->sortie);
}

bool trial_step(Trial *trial) {
    Sortie *sortie = trial->sortie;
    if (sortie->report.outcome != OUTCOME_OPEN ||
        sortie->report.ticks >= trial->options->most_ticks) {
        return false;
    }
    Controls controls = autopilot_fly(&trial->ace, sortie->world);
    sortie_tick(sortie,
                options_is_idle(trial->options, sortie->report.ticks) ? (Controls){0} : controls);
    return true;
}

void trial_finish(Trial *trial, Finding *finding) {
    while (trial_step(trial)) {
    }
    const Report *report = &trial->sortie->report;
    Finding found = {.outcome = report->outcome, .reason = report->reason};
    if (report->outcome == OUTCOME_OPEN) {
        Stall stall = stall_explain(trial->sortie, &trial->ace);
        found.outcome = OUTCOME_TIMEOUT;
        error_set(&found.reason, "%s:%d: the flight never ends; it is still stuck here at %s",
                  trial->sortie->sandbox.script.name, stall.line,
                  summary_clock(report->ticks).text);
        memcpy(found.notes, stall.notes, sizeof found.notes);
    }
    *finding = found;
}

bool trial_has_failed(const Finding *finding) {
    return finding->outcome != OUTCOME_WON && finding->outcome != OUTCOME_LOST;
}

void trial_report(const char *mission, const Options *options, const Finding *finding,
                  const char *circumstances) {
    if (finding->outcome == OUTCOME_OPEN) {
        console_print(stderr, "%s: a flight was stopped from outside before it could report\n",
                      mission);
    } else {
        console_print(stderr, "%s\n%s", finding->reason.text, finding->notes);
    }
    console_print(stderr, "  %s. To see it:\n    ", circumstances);
    sim_command_print(stderr, mission, options);
}

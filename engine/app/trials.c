#include "app/trials.h"

#include <stdio.h>

#include "sim/autopilot.h"

Verdicts trials_fly(const char *mission, const Options *options, FlightReader *read,
                    void *context) {
    Sortie *sortie =
        sortie_open((SortiePlan){.mission = mission, .pilot = "ace", .seed = options->seed});
    Report *report = &sortie->report;
    Autopilot ace;
    autopilot_start(&ace, "ace", options->seed);
    sortie_launch(sortie);
    while (report->outcome == OUTCOME_OPEN && report->ticks < options->most_ticks) {
        sortie_tick(sortie, autopilot_fly(&ace, sortie->world));
    }
    Verdicts verdicts = {report->outcome == OUTCOME_ERROR || report->outcome == OUTCOME_OPEN, 0};
    if (verdicts.faults) {
        fprintf(stderr, "%s\n", report->reason.text);
    }
    read(context, sortie);
    sortie_close(sortie);
    return verdicts;
}

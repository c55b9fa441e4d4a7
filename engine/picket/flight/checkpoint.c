#include "picket/flight/checkpoint.h"

#include "base/text.h"
#include "picket/flight/report_text.h"

enum { SEARCH_TICKS = 20 * 60 * TICKS_PER_SECOND };

bool checkpoint_is_ahead(const Sortie *sortie, const char *name) {
    return !text_equal(sortie->checkpoint, name) && sortie->report.outcome == OUTCOME_OPEN &&
           sortie->report.ticks < SEARCH_TICKS;
}

bool checkpoint_is_reached(const Sortie *sortie, const char *name, Error *error) {
    const Report *report = &sortie->report;
    if (*name && text_equal(sortie->checkpoint, name)) {
        return true;
    }
    if (report->outcome == OUTCOME_ERROR) {
        return error_set(error, "%s", report->reason.text);
    }
    Arena scratch = {0};
    const char **reached = NULL;
    int count = 0;
    const cJSON *event;
    cJSON_ArrayForEach(event, report->events) {
        if (text_equal(cJSON_GetObjectItem(event, "kind")->valuestring, "checkpoint")) {
            ARENA_PUSH(&scratch, reached, count, cJSON_GetObjectItem(event, "name")->valuestring);
        }
    }
    ARENA_PUSH(&scratch, reached, count, NULL);
    Error cause;
    if (reached[0]) {
        error_unknown(&cause, "checkpoint", name, reached);
    } else {
        error_set(&cause, "no checkpoint was reached");
    }
    if (report->outcome != OUTCOME_WON) {
        error_set(&cause, CHECKPOINT_PILOT " %s at %s, so another --seed may go farther; %s",
                  report->outcome == OUTCOME_LOST ? "lost" : "gave up",
                  report_format_time(report->ticks).text, cause.text);
    }
    arena_free(&scratch);
    return error_set(error, "%s: %s", sortie->sandbox.script.name, cause.text);
}

#include "authoring/stall_diagnosis.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "picket/flight/inspection.h"
#include "picket/sim/objectives.h"

#define NO_WAY "the pilot could find no way there"
enum { MAX_TASKS_NOTED = 6, MAX_CALLERS_NOTED = 3 };

__attribute__((format(printf, 2, 3))) static void note(StallDiagnosis *stall, const char *format,
                                                       ...) {
    size_t used = strlen(stall->notes);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(stall->notes + used, sizeof stall->notes - used, format, arguments);
    va_end(arguments);
}

static const char *text_of(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
}

static void note_task(StallDiagnosis *stall, const cJSON *task) {
    const cJSON *lines = cJSON_GetObjectItem(task, "lines");
    bool is_run = text_equal(text_of(task, "role"), "run");
    if (!lines->child) {
        return;
    }
    stall->line = is_run ? lines->child->valueint : stall->line;
    note(stall, "  %s waits on line %d", is_run ? "run" : "a task", lines->child->valueint);
    for (int i = 1; i < cJSON_GetArraySize(lines) && i <= MAX_CALLERS_NOTED; i++) {
        note(stall, ", from %d", cJSON_GetArrayItem(lines, i)->valueint);
    }
    note(stall, ": %s\n", text_of(task, "quote"));
}

// Why it may be the flight, and not the script, that is stuck.
static void note_pilot(StallDiagnosis *stall, const Sortie *sortie, const Autopilot *pilot) {
    bool has_clock = false;
    bool has_marker = false;
    for (int i = 0; i < sortie->world->objective_count; i++) {
        const Objective *open = &sortie->world->objectives[i];
        has_clock |= open->deadline_tick > 0;
        has_marker |= open->has_marker && open->goal != GOAL_GUARD;
    }
    if (pilot->route.blocked) {
        note(stall, "  " NO_WAY "\n");
    } else if (!has_clock && !has_marker && sortie->recording.debug_command_count == 0) {
        note(stall,
             "  no marker shows the player what to do, and the autopilot flies by markers\n");
    }
}

StallDiagnosis stall_diagnose(Sortie *sortie, const Autopilot *pilot) {
    StallDiagnosis stall = {0};
    cJSON *script = inspection_script(sortie);
    const cJSON *tasks = cJSON_GetObjectItem(script, "tasks");
    for (int i = 0; i < cJSON_GetArraySize(tasks) && i < MAX_TASKS_NOTED; i++) {
        note_task(&stall, cJSON_GetArrayItem(tasks, i));
    }
    const cJSON *objective;
    cJSON_ArrayForEach(objective, cJSON_GetObjectItem(script, "objectives")) {
        int line = cJSON_GetObjectItem(objective, "line")->valueint;
        if (cJSON_IsTrue(cJSON_GetObjectItem(objective, "holds"))) {
            stall.line = stall.line > 0 ? stall.line : line;
            note(&stall, "  the objective of line %d is open: %s\n", line,
                 text_of(objective, "text"));
        } else if (line == stall.line &&
                   !cJSON_IsTrue(cJSON_GetObjectItem(objective, "optional"))) {
            note(&stall, "  a protect stays open until the mission is won, so do not await it\n");
        }
    }
    if (pilot) {
        note_pilot(&stall, sortie, pilot);
    }
    cJSON_Delete(script);
    stall.line = maxi(stall.line, 1);
    return stall;
}

void stall_end(Sortie *sortie, const Autopilot *pilot, bool is_default_limit) {
    if (sortie->report.outcome != OUTCOME_OPEN) {
        return;
    }
    const Objective *open = objectives_chosen(sortie->world);
    Error reason;
    error_set(&reason, "Stopped %s on line %d, %s%s%s",
              is_default_limit ? "at the default time limit" : "by --seconds",
              stall_diagnose(sortie, pilot).line, open ? "waiting on: " : "with no objective open.",
              open ? open->text : "", pilot->route.blocked ? " (" NO_WAY ")" : "");
    sortie_end(sortie, OUTCOME_TIMEOUT, reason.text);
}

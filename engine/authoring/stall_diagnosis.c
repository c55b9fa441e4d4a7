#include "authoring/stall_diagnosis.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "picket/flight/inspection.h"
#include "picket/sim/objectives.h"

#define NO_ROUTE "the pilot could find no way there"
enum { MAX_TASKS_NOTED = 6, MAX_CALLERS_NOTED = 3 };

__attribute__((format(printf, 2, 3))) static void note(StallDiagnosis *stall, const char *format,
                                                       ...) {
    size_t used = strlen(stall->notes);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(stall->notes + used, sizeof stall->notes - used, format, arguments);
    va_end(arguments);
}

static const char *string_field(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
}

uint64_t stall_hash_wait(const cJSON *task) {
    const char *library = string_field(task, "library");
    uint64_t hash = hash_text(hash_text(0, string_field(task, "role")), library ? library : "");
    const cJSON *lines = cJSON_GetObjectItem(task, "lines");
    for (int i = 0; i < cJSON_GetArraySize(lines) && i <= MAX_CALLERS_NOTED; i++) {
        hash = hash_int(hash, (uint64_t)cJSON_GetArrayItem(lines, i)->valueint);
    }
    return hash;
}

static void note_task(StallDiagnosis *stall, const cJSON *task) {
    const cJSON *lines = cJSON_GetObjectItem(task, "lines");
    if (!lines->child) {
        return;
    }
    bool is_run = text_equal(string_field(task, "role"), "run");
    const char *library = string_field(task, "library");
    stall->line = is_run ? lines->child->valueint : stall->line;
    note(stall, "  %s waits", is_run ? "run" : "a task");
    if (library) {
        note(stall, " in %s", library);
    }
    for (int i = 0; i < cJSON_GetArraySize(lines) && i <= MAX_CALLERS_NOTED; i++) {
        int line = cJSON_GetArrayItem(lines, i)->valueint;
        if (line > 0) { // a task that only runs a library's code has no line in the mission
            note(stall, "%s %d", i > 0 ? ", from" : library ? ", from line" : " on line", line);
        }
    }
    note(stall, lines->child->valueint > 0 ? ": %s\n" : "\n", string_field(task, "quote"));
    stall->first_wait = stall->first_wait ? stall->first_wait : stall_hash_wait(task);
}

static void note_objective(StallDiagnosis *stall, const cJSON *objective) {
    int line = cJSON_GetObjectItem(objective, "line")->valueint;
    const char *text = string_field(objective, "text");
    if (cJSON_IsTrue(cJSON_GetObjectItem(objective, "blocks_win"))) {
        stall->line = stall->line ? stall->line : line;
        stall->first_wait = stall->first_wait ? stall->first_wait : hash_text((uint64_t)line, text);
        note(stall, "  the objective of line %d is open: %s\n", line, text);
    } else if (line == stall->line && !cJSON_IsTrue(cJSON_GetObjectItem(objective, "optional"))) {
        note(stall,
             "  a protect objective stays open until the mission is won, so do not await it\n");
    }
}

static void note_pilot(StallDiagnosis *stall, const HeadlessFlight *flight) {
    const World *world = flight->sortie->world;
    bool has_deadline = false;
    bool has_marker = false;
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        has_deadline |= objective->deadline_tick > 0;
        has_marker |= objective->has_marker && objective->goal != GOAL_GUARD;
    }
    if (flight->autopilot.route.blocked) {
        note(stall, "  " NO_ROUTE "\n");
    } else if (!has_deadline && !has_marker && flight->spec.debug_command_count == 0) {
        note(stall,
             "  no marker shows the player what to do, and the autopilot flies by markers\n");
    }
}

StallDiagnosis stall_diagnose(const HeadlessFlight *flight, bool suspect_pilot) {
    StallDiagnosis stall = {0};
    cJSON *script = inspection_script(flight->sortie);
    const cJSON *tasks = cJSON_GetObjectItem(script, "tasks");
    for (int i = 0; i < cJSON_GetArraySize(tasks) && i < MAX_TASKS_NOTED; i++) {
        note_task(&stall, cJSON_GetArrayItem(tasks, i));
    }
    const cJSON *objective;
    cJSON_ArrayForEach(objective, cJSON_GetObjectItem(script, "objectives")) {
        note_objective(&stall, objective);
    }
    if (suspect_pilot) {
        note_pilot(&stall, flight);
    }
    cJSON_Delete(script);
    stall.line = maxi(stall.line, 1);
    return stall;
}

void stall_end_as_timeout(const HeadlessFlight *flight) {
    Sortie *sortie = flight->sortie;
    if (sortie->report.outcome != OUTCOME_OPEN) {
        return;
    }
    const Objective *open = objectives_chosen(sortie->world);
    Error reason;
    error_set(&reason, "Stopped %s on line %d, %s%s%s",
              flight->spec.time_limit.is_set ? "by --seconds" : "at the default time limit",
              stall_diagnose(flight, false).line, open ? "waiting on: " : "with no objective open.",
              open ? open->text : "", flight->autopilot.route.blocked ? " (" NO_ROUTE ")" : "");
    sortie_end(sortie, OUTCOME_TIMEOUT, reason.text);
}

#include "picket/flight/report_text.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/console.h"
#include "base/text.h"
#include "input/actions.h"

static const cJSON *field(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static const char *text_of(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(field(object, key));
    return text ? text : "";
}

TimeText report_format_time(int ticks) {
    int tenths = (ticks * 10 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    TimeText clock;
    snprintf(clock.text, sizeof clock.text, "%d:%02d.%d", tenths / 600, tenths / 10 % 60,
             tenths % 10);
    return clock;
}

static void print_field(const cJSON *event, const char *before, const char *key) {
    if (*text_of(event, key)) {
        console_print(stdout, "%s%s", before, text_of(event, key));
    }
}

static void print_event(const cJSON *event) {
    const char *kind = text_of(event, "kind");
    const char *who = text_of(event, "who");
    int tick = (int)lround(field(event, "t")->valuedouble * TICKS_PER_SECOND);
    console_print(stdout, "%s  %-13s ", report_format_time(tick).text, kind);
    if (text_equal(kind, "spawn")) {
        console_print(stdout, "%s (%s, %s, skill %g)", who, text_of(event, "hull"),
                      text_of(event, "side"), field(event, "skill")->valuedouble);
    } else if (text_equal(kind, "destroyed")) {
        console_print(stdout, "%s", who);
        print_field(event, " of ", "of");
        print_field(event, ", by ", "by");
    } else if (field(event, "text")) {
        const char *label = *who ? who : text_of(event, field(event, "name") ? "name" : "state");
        console_print(stdout, "%s%s%s", label, *label ? ": " : "", text_of(event, "text"));
        print_field(event, " - ", "reason");
    } else {
        console_print(stdout, "%s", who);
        print_field(event, " with ", "with");
        print_field(event, " at ", "at");
        print_field(event, ", ", "load");
        print_field(event, *who ? " to " : "", "location");
        print_field(event, "", "entry");
    }
    console_print(stdout, "\n");
}

static void print_lines(const cJSON *lines) {
    const cJSON *line;
    cJSON_ArrayForEach(line, lines) {
        const char *text = text_of(line, "text");
        char spelt[8192];
        key_labels_expand(spelt, sizeof spelt, text);
        console_print(stdout, "%s: %s\n%s", text_of(line, "who"), spelt, line->next ? "" : "\n");
    }
}

void report_print_log(const Sortie *sortie) {
    console_print(stdout, "%s, at %s\n\n", text_of(sortie->briefing, "title"),
                  text_of(sortie->briefing, "place"));
    print_lines(field(sortie->briefing, "lines"));
    const cJSON *event;
    cJSON_ArrayForEach(event, sortie->report.events) {
        print_event(event);
    }
    console_print(stdout, "\n");
    print_lines(field(sortie->debrief, "lines"));
}

void report_print_result(const Report *report) {
    console_print(stdout, "%s, seed %" PRIu64 ", %s: %s at %s", report->mission, report->seed,
                  report->pilot, OUTCOME_NAMES[report->outcome],
                  report_format_time(report->ticks).text);
    console_print(stdout, "; kills %d, wing %d", report->player_kills, report->wing_kills);
    const cJSON *name;
    cJSON_ArrayForEach(name, report->dead) {
        console_print(stdout, "%s%s", name == report->dead->child ? "; dead: " : ", ",
                      name->valuestring);
    }
    console_print(stdout, "; hash %016" PRIx64 "\n", report->hash);
    if (report->outcome != OUTCOME_ERROR && report->reason.text[0]) {
        console_print(stdout, "  %s\n", report->reason.text);
    }
}

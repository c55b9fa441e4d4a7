#include "picket/flight/report_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/console.h"
#include "base/text.h"
#include "input/key_labels.h"

static const cJSON *field(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static const char *string_field(const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(field(object, key));
    return text ? text : "";
}

TimeText report_format_time(int ticks) {
    int tenths = (ticks * 10 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    TimeText time;
    snprintf(time.text, sizeof time.text, "%d:%02d.%d", tenths / 600, tenths / 10 % 60,
             tenths % 10);
    return time;
}

// `placeholder` is what stands between the braces: KEY, or TEXT:KEY. See EventReport.log.
static void print_field(const cJSON *event, char *placeholder) {
    char *colon = strchr(placeholder, ':');
    const cJSON *value = field(event, colon ? colon + 1 : placeholder);
    if (cJSON_IsNumber(value)) {
        console_print(stdout, "%g", value->valuedouble);
    } else if (cJSON_IsString(value) && *value->valuestring) {
        console_print(stdout, "%.*s%s", colon ? (int)(colon - placeholder) : 0, placeholder,
                      value->valuestring);
    }
}

static void print_event(const cJSON *event) {
    const char *kind = string_field(event, "kind");
    console_print(stdout, "%s  %-13s ", report_format_time(report_event_tick(event)).text, kind);
    const EventReport *format = event_find_report(kind);
    for (const char *rest = format ? format->log : "{text}"; *rest;) {
        char piece[64];
        size_t length = strcspn(rest, "{}");
        snprintf(piece, sizeof piece, "%.*s", (int)length, rest);
        if (rest[length] == '}') {
            print_field(event, piece);
        } else {
            console_print(stdout, "%s", piece);
        }
        rest += length + (rest[length] != '\0');
    }
    console_print(stdout, "\n");
}

static void print_lines(const cJSON *lines) {
    const cJSON *line;
    cJSON_ArrayForEach(line, lines) {
        const char *text = string_field(line, "text");
        char expanded[8192];
        key_labels_expand(expanded, sizeof expanded, text);
        console_print(stdout, "%s: %s\n%s", string_field(line, "who"), expanded,
                      line->next ? "" : "\n");
    }
}

void report_print_log(const Sortie *sortie, int first_tick) {
    console_print(stdout, "%s, at %s\n\n", string_field(sortie->briefing, "title"),
                  string_field(sortie->briefing, "place"));
    print_lines(first_tick == 0 ? field(sortie->briefing, "lines") : NULL);
    const cJSON *event;
    cJSON_ArrayForEach(event, sortie->report.events) {
        if (report_event_tick(event) >= first_tick) {
            print_event(event);
        }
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

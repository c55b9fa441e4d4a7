#include "picket/sim/events.h"

#include "base/text.h"

const EventKindInfo EVENT_KIND_INFO[EVENT_COUNT] = {
#define EVENT(kind, ...) [kind] = {__VA_ARGS__},
#include "picket/sim/events.def"
#undef EVENT
};

static bool has_name(const EventReport *report, const char *name) {
    return report->name && text_equal(report->name, name);
}

const EventReport *event_find_report(const char *name) {
    for (const EventKindInfo *type = EVENT_KIND_INFO; type < EVENT_KIND_INFO + EVENT_COUNT;
         type++) {
        if (has_name(&type->report, name) || has_name(&type->player_report, name)) {
            return has_name(&type->report, name) ? &type->report : &type->player_report;
        }
    }
    return NULL;
}

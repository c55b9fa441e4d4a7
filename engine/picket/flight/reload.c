#include "picket/flight/reload.h"

enum { LEAD_TICKS = 3 * TICKS_PER_SECOND };

// Console lines after the stop tick are dropped, and so is a line that ended the flight with an
// error.
static bool is_still_due(const Reload *reload, const DebugCommand *debug_command) {
    const Report *old = &reload->old->report;
    bool was_fatal = old->outcome == OUTCOME_ERROR && debug_command->tick == old->ticks;
    return debug_command->kind != DEBUG_CONSOLE ||
           (debug_command->tick <= reload->stop_tick && !was_fatal);
}

static void restart(Reload *reload) {
    const Recording *recording = &reload->old->recording;
    SortieParams params = reload->old->params;
    // The script's output has been printed once already, unless the change is at launch.
    params.prints_to_terminal &= reload->first_changed_tick == 0;
    Sortie *fresh = sortie_open(params, reload->old->register_modules);
    for (int i = 0; i < recording->debug_command_count; i++) {
        if (is_still_due(reload, &recording->debug_commands[i])) {
            sortie_schedule(fresh, recording->debug_commands[i]);
        }
    }
    reload->fresh = fresh;
}

void reload_open(Reload *reload, const Sortie *old, bool stops_short) {
    int stop_tick = maxi(old->report.ticks - (stops_short ? LEAD_TICKS : 0), 0);
    *reload = (Reload){.old = old, .stop_tick = stop_tick, .first_changed_tick = RELOAD_NO_CHANGE};
    restart(reload);
}

static void find_changed_event(Reload *reload) {
    const cJSON *old_event = reload->old->report.events->child;
    const cJSON *new_event = reload->fresh->report.events->child;
    while (old_event && new_event && cJSON_Compare(old_event, new_event, true)) {
        old_event = old_event->next;
        new_event = new_event->next;
    }
    double seconds = cJSON_GetNumberValue(cJSON_GetObjectItem(old_event, "t"));
    reload->event_is_gone = old_event &&
                            lround(seconds * TICKS_PER_SECOND) == reload->first_changed_tick &&
                            (!new_event || cJSON_Compare(old_event->next, new_event, true));
    cJSON_Delete(reload->event);
    reload->event = cJSON_Duplicate(reload->event_is_gone ? old_event : new_event, true);
}

// The second pass is compared too, in case a file has been saved again since the first.
static bool has_changed(const Reload *reload, int tick) {
    const Recording *old = &reload->old->recording;
    return tick != reload->first_changed_tick && tick < old->count &&
           reload->fresh->recording.ticks[tick].hash != old->ticks[tick].hash;
}

bool reload_step(Reload *reload) {
    Sortie *fresh = reload->fresh;
    int tick = fresh->recording.count;
    if (tick > reload->stop_tick || fresh->report.outcome != OUTCOME_OPEN) {
        return false;
    }
    if (tick == 0) {
        sortie_launch(fresh);
    } else {
        sortie_tick(fresh, reload->old->recording.ticks[tick].controls);
    }
    if (fresh->report.outcome != OUTCOME_ERROR && has_changed(reload, tick)) {
        reload->first_changed_tick = tick;
        reload->stop_tick = maxi(tick - LEAD_TICKS, 0);
        find_changed_event(reload);
        sortie_close(fresh);
        restart(reload);
    }
    return true;
}

Sortie *reload_finish(Reload *reload) {
    Sortie *fresh = reload->fresh;
    fresh->params.prints_to_terminal = reload->old->params.prints_to_terminal;
    reload->fresh = NULL;
    reload_close(reload);
    return fresh;
}

void reload_close(Reload *reload) {
    if (reload->fresh) {
        sortie_close(reload->fresh);
    }
    cJSON_Delete(reload->event);
    *reload = (Reload){0};
}

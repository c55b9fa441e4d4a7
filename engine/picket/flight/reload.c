#include "picket/flight/reload.h"

#include "base/console.h"
#include "base/text.h"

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
    const Sortie *old = reload->old;
    const Recording *recording = &old->recording;
    SortieParams params = old->params;
    params.prints_to_terminal = false; // see print_new_output
    params.replay = (Replay){0};
    Sortie *fresh = sortie_open(params, old->register_modules);
    for (int i = 0; i < recording->debug_command_count; i++) {
        if (is_still_due(reload, &recording->debug_commands[i])) {
            sortie_schedule(fresh, recording->debug_commands[i]);
        }
    }
    if (fresh->world && reload->flight_change.tick != 0) {
        sortie_follow_spawns(fresh, recording, old->world->ship_slots);
    }
    reload->fresh = fresh;
}

void reload_open(Reload *reload, const Sortie *old, int before_tick) {
    int stop_tick = before_tick == RELOAD_NO_CHANGE ? old->report.ticks : before_tick - LEAD_TICKS;
    *reload = (Reload){.old = old,
                       .stop_tick = clampi(stop_tick, 0, old->report.ticks),
                       .flight_change.tick = RELOAD_NO_CHANGE,
                       .first_change.tick = RELOAD_NO_CHANGE};
    restart(reload);
}

static const cJSON *first_event_from(const Sortie *sortie, int tick) {
    const cJSON *event = sortie->report.events->child;
    while (event && report_event_tick(event) < tick) {
        event = event->next;
    }
    return event;
}

static void note_change(const Reload *reload, ReloadChange *change, int tick) {
    const cJSON *old_event = first_event_from(reload->old, tick);
    const cJSON *new_event = first_event_from(reload->fresh, tick);
    while (old_event && new_event && cJSON_Compare(old_event, new_event, true)) {
        old_event = old_event->next;
        new_event = new_event->next;
    }
    bool is_gone = old_event && report_event_tick(old_event) == tick &&
                   (!new_event || cJSON_Compare(old_event->next, new_event, true));
    cJSON_Delete(change->event);
    *change = (ReloadChange){tick, cJSON_Duplicate(is_gone ? old_event : new_event, true), is_gone};
}

static bool is_earlier(int tick, const ReloadChange *change) {
    return change->tick == RELOAD_NO_CHANGE || tick < change->tick;
}

// The second pass is compared too, in case a file has been saved again since the first.
static void compare(Reload *reload, int tick) {
    Sortie *fresh = reload->fresh;
    const RecordedTick *old = &reload->old->recording.ticks[tick];
    if (is_earlier(tick, &reload->first_change) && fresh->recording.ticks[tick].hash != old->hash) {
        note_change(reload, &reload->first_change, tick);
    }
    if (is_earlier(tick, &reload->flight_change) &&
        (uint32_t)world_hash_flight(fresh->world, reload->old->world->ship_slots,
                                    fresh->report.outcome) != old->flight_hash) {
        note_change(reload, &reload->flight_change, tick);
        reload->stop_tick = maxi(tick - LEAD_TICKS, 0);
        sortie_close(fresh);
        restart(reload);
    }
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
    if (fresh->report.outcome != OUTCOME_ERROR && tick < reload->old->recording.count) {
        compare(reload, tick);
    }
    return true;
}

static bool is_print(const cJSON *event) {
    return text_equal(cJSON_GetObjectItem(event, "kind")->valuestring, "print");
}

// What the old flight printed is in the terminal already.
static void print_new_output(const Reload *reload) {
    const cJSON *old = reload->old->report.events->child;
    for (const cJSON *event = reload->fresh->report.events->child; event; event = event->next) {
        while (old && (!is_print(old) || report_event_tick(old) < report_event_tick(event))) {
            old = old->next;
        }
        if (old && cJSON_Compare(old, event, true)) {
            old = old->next;
        } else if (is_print(event)) {
            console_print(stdout, "%s\n", cJSON_GetObjectItem(event, "text")->valuestring);
        }
    }
    console_flush();
}

Sortie *reload_finish(Reload *reload) {
    Sortie *fresh = reload->fresh;
    fresh->params.prints_to_terminal = reload->old->params.prints_to_terminal;
    if (fresh->params.prints_to_terminal) {
        print_new_output(reload);
    }
    if (fresh->world) {
        fresh->world->spawn_replay = (SpawnReplay){0};
    }
    reload->fresh = NULL;
    reload_close(reload);
    return fresh;
}

void reload_close(Reload *reload) {
    if (reload->fresh) {
        sortie_close(reload->fresh);
    }
    cJSON_Delete(reload->flight_change.event);
    cJSON_Delete(reload->first_change.event);
    *reload = (Reload){0};
}

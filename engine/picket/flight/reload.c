#include "picket/flight/reload.h"

enum { LEAD_TICKS = 3 * TICKS_PER_SECOND };

// Lines typed after the goal have not been typed yet. Nor has one that brought the flight down.
static bool stands(const Replay *replay, const Meddling *meddling) {
    const Report *old = &replay->old->report;
    bool was_fatal = old->outcome == OUTCOME_ERROR && meddling->tick == old->ticks;
    return meddling->kind != MEDDLING_CONSOLE || (meddling->tick <= replay->goal && !was_fatal);
}

static void start_from_the_top(Replay *replay) {
    const Recording *recording = &replay->old->recording;
    SortiePlan plan = sortie_plan(replay->old);
    // What was printed has been read already, unless it is the launch itself that has changed.
    plan.echoes &= replay->change == 0;
    Sortie *fresh = sortie_open(plan);
    for (int i = 0; i < recording->meddling_count; i++) {
        if (stands(replay, &recording->meddlings[i])) {
            sortie_meddle(fresh, recording->meddlings[i]);
        }
    }
    replay->fresh = fresh;
}

void replay_open(Replay *replay, const Sortie *old, bool stops_short) {
    int goal = maxi(old->report.ticks - (stops_short ? LEAD_TICKS : 0), 0);
    *replay = (Replay){.old = old, .goal = goal, .change = REPLAY_NO_CHANGE};
    start_from_the_top(replay);
}

static void note_changed_event(Replay *replay) {
    const cJSON *was = replay->old->report.events->child;
    const cJSON *is = replay->fresh->report.events->child;
    while (was && is && cJSON_Compare(was, is, true)) {
        was = was->next;
        is = is->next;
    }
    double then = cJSON_GetNumberValue(cJSON_GetObjectItem(was, "t"));
    replay->event_is_gone = was && lround(then * TICKS_PER_SECOND) == replay->change &&
                            (!is || cJSON_Compare(was->next, is, true));
    cJSON_Delete(replay->event);
    replay->event = cJSON_Duplicate(replay->event_is_gone ? was : is, true);
}

// The second pass is compared too, in case a file has been saved again since the first.
static bool has_changed(const Replay *replay, int tick) {
    const Recording *old = &replay->old->recording;
    return tick != replay->change && tick < old->count &&
           replay->fresh->recording.ticks[tick].hash != old->ticks[tick].hash;
}

bool replay_step(Replay *replay) {
    Sortie *fresh = replay->fresh;
    int tick = fresh->recording.count;
    if (tick > replay->goal || fresh->report.outcome != OUTCOME_OPEN) {
        return false;
    }
    if (tick == 0) {
        sortie_launch(fresh);
    } else {
        sortie_tick(fresh, replay->old->recording.ticks[tick].controls);
    }
    if (fresh->report.outcome != OUTCOME_ERROR && has_changed(replay, tick)) {
        replay->change = tick;
        replay->goal = maxi(tick - LEAD_TICKS, 0);
        note_changed_event(replay);
        sortie_close(fresh);
        start_from_the_top(replay);
    }
    return true;
}

Sortie *replay_finish(Replay *replay) {
    Sortie *fresh = replay->fresh;
    fresh->echoes = replay->old->echoes;
    replay->fresh = NULL;
    replay_close(replay);
    return fresh;
}

void replay_close(Replay *replay) {
    if (replay->fresh) {
        sortie_close(replay->fresh);
    }
    cJSON_Delete(replay->event);
    *replay = (Replay){0};
}

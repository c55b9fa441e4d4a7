#include "authoring/sweep_plan.h"

#include "authoring/sweep_losses.h"
#include "authoring/test_flight.h"
#include "picket/flight/inspection.h"

typedef struct ObjectiveTracker {
    int count, newest_id;
} ObjectiveTracker;

static void add_case(SweepPlan *plan, FlightSpec spec, int branch_tick, const char *description) {
    ARENA_PUSH(&plan->arena, plan->cases, plan->count,
               ((SweepCase){spec, description, branch_tick}));
}

// `dead` has a bit for each of the pilots.
static void add_dead_wingmen(SweepPlan *plan, WingmanList pilots, unsigned dead) {
    FlightSpec spec = plan->base;
    spec.dead = (WingmanList){.is_set = true};
    const char *names = "";
    for (int i = 0; i < pilots.count; i++) {
        if (dead >> i & 1) {
            const char *separator = spec.dead.count == 0 ? "" : dead >> i > 1 ? ", " : " and ";
            names = arena_format(&plan->arena, "%s%s%s", names, separator, pilots.names[i]);
            wingman_list_add(&plan->arena, &spec.dead, pilots.names[i]);
        }
    }
    add_case(plan, spec, -1, arena_format(&plan->arena, "With %s already dead", names));
}

static void add_rosters(SweepPlan *plan, WingmanList pilots, bool has_wing) {
    for (unsigned dead = 1; dead < 1U << pilots.count; dead++) {
        add_dead_wingmen(plan, pilots, dead);
    }
    // The player can leave living pilots at home, and take pilots whom the mission did not ask for.
    for (int i = 0; has_wing && i <= pilots.count; i++) {
        bool has_one = i < pilots.count;
        FlightSpec spec = plan->base;
        spec.wing = (WingmanList){.names = pilots.names + i, .count = has_one, .is_set = true};
        add_case(plan, spec, -1,
                 has_one ? arena_format(&plan->arena, "With only %s in the wing", pilots.names[i])
                         : "With the whole wing kept at home");
    }
    plan->rosters = plan->count;
}

// Returns true if an objective opened or ended in this tick.
static bool track_objectives(ObjectiveTracker *tracker, const World *world) {
    bool changed = tracker->count != world->objective_count;
    tracker->count = world->objective_count;
    for (int i = 0; i < world->objective_count; i++) {
        changed |= world->objectives[i].id > tracker->newest_id;
        tracker->newest_id = maxi(tracker->newest_id, world->objectives[i].id);
    }
    return changed;
}

// Records where the tasks wait. Returns true if no sweep of the mission had reached one of those.
static bool track_waits(SweptWaits *waits, Sortie *sortie) {
    int count_before = waits->count;
    cJSON *script = inspection_script(sortie);
    const cJSON *task;
    cJSON_ArrayForEach(task, cJSON_GetObjectItem(script, "tasks")) {
        uint64_t hash = stall_hash_wait(task);
        int i = 0;
        while (i < waits->count && waits->hashes[i] != hash) {
            i++;
        }
        if (i == waits->count) {
            ARENA_PUSH(&waits->arena, waits->hashes, waits->count, hash);
        }
    }
    cJSON_Delete(script);
    return waits->count > count_before;
}

// Only optional objectives need a case: missing a required deadline loses the mission.
static void add_missed_deadlines(SweepPlan *plan, const World *world, int newer_than) {
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        if (objective->id > newer_than && objective->optional &&
            objective->deadline_tick > world->tick) {
            FlightSpec spec = plan->base;
            spec.idle = (PilotIdlePeriod){world->tick, objective->deadline_tick};
            add_case(
                plan, spec, world->tick,
                arena_format(&plan->arena, "With time left to run out on '%s'", objective->text));
            plan->deadlines++;
        }
    }
}

SweepPlan sweep_plan_make(SweepParams params) {
    SweepPlan plan = {.base = params.base, .base_ticks = params.base_ticks};
    ObjectiveTracker objectives = {0};
    SweptShips *ships = ARENA_NEW(&plan.arena, SweptShips, 1);
    TestFlight test = test_flight_open(params.base);
    Sortie *sortie = test.flight.sortie;
    bool has_wing = cJSON_GetObjectItem(sortie->briefing, "seats")->valueint > 0;
    if (!params.is_other_branch && (has_wing || params.reads_roster)) {
        add_rosters(&plan, params.pilots, has_wing);
    }
    // Ships are lost in the tick after a stage begins, if they are still there.
    bool stage_began = false;
    do {
        int newest_before = objectives.newest_id;
        bool changed = track_objectives(&objectives, sortie->world);
        changed |= sweep_losses_track(ships, sortie->world);
        if (stage_began) {
            sweep_losses_add(&plan, ships, sortie->world);
            plan.stages++;
        }
        bool has_new_wait = inspection_has_new_wait(sortie);
        bool is_unswept = has_new_wait && track_waits(params.waits, sortie);
        if (!params.is_other_branch || is_unswept) {
            add_missed_deadlines(&plan, sortie->world, newest_before);
        }
        stage_began = params.is_other_branch ? is_unswept : has_new_wait || changed;
    } while (test_flight_step(&test));
    test_flight_close(&test);
    return plan;
}

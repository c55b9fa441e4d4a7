#include "authoring/softlock_sweep.h"

#include "authoring/test_flight.h"
#include "base/console.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/terminal.h"
#include "os/workers.h"
#include "picket/flight/inspection.h"
#include "picket/flight/report_text.h"
#include "picket/sim/debug_destroy.h"

// The base flight with one change.
typedef struct SweepCase {
    FlightSpec spec;
    const char *description; // "With Halyard destroyed at 1:20"
    int branch_tick;         // the last tick that is the same as in the base flight, or -1
} SweepCase;

typedef struct SweepPlan {
    Arena arena;
    FlightSpec base;
    int base_ticks;   // how long the base flight lasts
    SweepCase *cases; // in order of branch_tick
    int count;
    int rosters, deadlines; // the number of cases of each kind; the rest are losses
    int stages;
} SweepPlan;

// Detects the start of a stage by comparing the world with the previous tick's.
typedef struct StageTracker {
    struct {
        ShipId id;
        int arrival_tick;
        bool invulnerable;
    } slots[WORLD_MAX_SHIPS];
    int objective_count, newest_objective;
} StageTracker;

static void add_case(SweepPlan *plan, FlightSpec spec, int branch_tick, const char *description) {
    ARENA_PUSH(&plan->arena, plan->cases, plan->count,
               ((SweepCase){spec, description, branch_tick}));
}

// `dead` has a bit for each of WINGMAN_NAMES.
static void add_dead_wingmen(SweepPlan *plan, unsigned dead) {
    FlightSpec spec = plan->base;
    spec.dead = (WingmanList){.is_set = true};
    const char *names = "";
    for (int i = 0; i < WINGMAN_COUNT; i++) {
        if (dead >> i & 1) {
            const char *separator = spec.dead.count == 0 ? "" : dead >> i > 1 ? ", " : " and ";
            names = arena_format(&plan->arena, "%s%s%s", names, separator, WINGMAN_NAMES[i]);
            spec.dead.names[spec.dead.count++] = WINGMAN_NAMES[i];
        }
    }
    add_case(plan, spec, -1, arena_format(&plan->arena, "With %s already dead", names));
}

static void add_rosters(SweepPlan *plan, bool has_wing) {
    for (unsigned dead = 1; dead < 1 << WINGMAN_COUNT; dead++) {
        add_dead_wingmen(plan, dead);
    }
    // The player can leave living pilots at home, and take pilots whom the mission did not ask for.
    for (int i = 0; has_wing && i <= WINGMAN_COUNT; i++) {
        const char *only = WINGMAN_NAMES[i]; // NULL the last time round
        FlightSpec spec = plan->base;
        spec.wing = (WingmanList){.names = {only}, .count = only ? 1 : 0, .is_set = true};
        add_case(plan, spec, -1,
                 only ? arena_format(&plan->arena, "With only %s in the wing", only)
                      : "With the whole wing kept at home");
    }
    plan->rosters = plan->count;
}

// Returns true if, in this tick, a ship arrived or lost its invulnerability, or an objective
// opened or ended.
static bool track_changes(StageTracker *tracker, const World *world) {
    bool changed = tracker->objective_count != world->objective_count;
    tracker->objective_count = world->objective_count;
    for (int i = 0; i < world->objective_count; i++) {
        changed |= world->objectives[i].id > tracker->newest_objective;
        tracker->newest_objective = maxi(tracker->newest_objective, world->objectives[i].id);
    }
    EACH_SHIP(ship, world) {
        long slot = ship - world->ships;
        bool arrived = tracker->slots[slot].id != ship->id;
        bool became_vulnerable = tracker->slots[slot].invulnerable && !ship->invulnerable;
        changed |= ship_is_vessel(ship) && (arrived || became_vulnerable);
        tracker->slots[slot].id = ship->id;
        tracker->slots[slot].invulnerable = ship->invulnerable;
        if (arrived) {
            tracker->slots[slot].arrival_tick = world->tick;
        }
    }
    return changed;
}

static int arrival_tick(const StageTracker *tracker, const World *world, const Ship *ship) {
    return tracker->slots[ship - world->ships].arrival_tick;
}

static bool can_destroy(const StageTracker *tracker, const World *world, const Ship *ship) {
    return ship->status == STATUS_PRESENT && debug_destroy_is_candidate(ship) &&
           arrival_tick(tracker, world, ship) < world->tick;
}

static bool are_in_one_flight(const StageTracker *tracker, const World *world, const Ship *a,
                              const Ship *b) {
    return a->hull == b->hull && a->side == b->side &&
           arrival_tick(tracker, world, a) == arrival_tick(tracker, world, b);
}

static void destroy_now(Arena *arena, FlightSpec *spec, const World *world, const Ship *ship) {
    const char *callsign = arena_format(arena, "%s", debug_destroy_callsign(world, ship).text);
    ARENA_PUSH(arena, spec->debug_commands, spec->debug_command_count,
               ((DebugCommand){DEBUG_DESTROY, world->tick, callsign}));
}

static void add_loss(SweepPlan *plan, FlightSpec spec, const World *world, const Ship *leader) {
    add_case(plan, spec, world->tick - 1,
             arena_format(&plan->arena, "With %s%s destroyed at %s", leader->name,
                          spec.debug_command_count > 1 ? " and all its flight" : "",
                          report_format_time(world->tick).text));
}

// Adds a case for the loss of each ship alone, and of each flight of ships at once.
static void add_losses(SweepPlan *plan, const StageTracker *tracker, const World *world) {
    EACH_SHIP(ship, world) {
        if (!can_destroy(tracker, world, ship)) {
            continue;
        }
        FlightSpec alone = plan->base;
        destroy_now(&plan->arena, &alone, world, ship);
        add_loss(plan, alone, world, ship);

        // The last ship goes first, so that no loss changes the callsign of the next.
        FlightSpec together = plan->base;
        const Ship *leader = ship;
        for (const Ship *other = world->ships + world->ship_slots; --other > world->ships;) {
            if (can_destroy(tracker, world, other) &&
                are_in_one_flight(tracker, world, ship, other)) {
                destroy_now(&plan->arena, &together, world, other);
                leader = other;
            }
        }
        if (leader == ship && together.debug_command_count > 1) {
            add_loss(plan, together, world, ship);
        }
    }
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

// Flies the base flight once, to find its stages.
static SweepPlan make_plan(FlightSpec base) {
    SweepPlan plan = {.base = base};
    StageTracker tracker = {0};
    TestFlight test = test_flight_open(base);
    Sortie *sortie = test.flight.sortie;
    add_rosters(&plan, cJSON_GetObjectItem(sortie->briefing, "seats")->valueint > 0);
    // Ships are destroyed in the tick after a stage begins, if they are still there.
    bool stage_began = false;
    do {
        int newest_before = tracker.newest_objective;
        bool changed = track_changes(&tracker, sortie->world);
        if (stage_began) {
            add_losses(&plan, &tracker, sortie->world);
            plan.stages++;
        }
        add_missed_deadlines(&plan, sortie->world, newest_before);
        stage_began = inspection_has_new_wait(sortie) || changed;
    } while (test_flight_step(&test));
    plan.base_ticks = sortie->world->tick;
    test_flight_close(&test);
    return plan;
}

// Seconds between progress reports. A terminal gets one line that is overwritten.
static const double TERMINAL_INTERVAL = 0.2;
static const double LOG_INTERVAL = 5;

typedef struct Sweep {
    const char *mission_id;
    SweepPlan plan;
    TestFlight base; // flown up to the shared_ticks of the case that starts next
    Workers workers; // one for each case, which returns a TestVerdict
    double start_time, last_progress_time;
    int progress_width; // of the line that is on the terminal
} Sweep;

static TestVerdict *verdict_of(const Sweep *sweep, int index) {
    return workers_result(&sweep->workers, index);
}

// A forked worker goes on from its own copy of the base flight. Any other starts from the launch.
static int shared_ticks(const SweepCase *sweep_case) {
    return WORKERS_ARE_FORKED ? maxi(sweep_case->branch_tick, 0) : 0;
}

static void fly_case(const void *context, int index, void *result) {
    const Sweep *sweep = context;
    const SweepCase *sweep_case = &sweep->plan.cases[index];
    TestVerdict *verdict = result;
    // Forked workers would otherwise share one offset in a zip.
    if (WORKERS_ARE_FORKED && !mod_stack_reopen(&verdict->reason)) {
        verdict->outcome = OUTCOME_ERROR;
        return;
    }
    FlightSpec spec = sweep_case->spec;
    TestFlight test = shared_ticks(sweep_case) > 0 ? sweep->base : test_flight_open(spec);
    headless_flight_change_spec(&test.flight, spec);
    // A long mission's progress may go undetected, so allow at least the base flight's time.
    if (sweep->plan.base_ticks > flight_spec_tick_limit(&spec)) {
        test.progress_until = maxi(test.progress_until, sweep->plan.base_ticks);
    }
    *verdict = test_flight_run_until_stuck(&test);
    if (!WORKERS_ARE_FORKED) {
        test_flight_close(&test);
    }
}

static void erase_progress(Sweep *sweep) {
    if (sweep->progress_width > 0) {
        console_erase_line(sweep->progress_width);
    }
}

static void show_progress(Sweep *sweep) {
    const SweepPlan *plan = &sweep->plan;
    int finished = sweep->workers.finished;
    double ticks_done = 0;
    double ticks_left = 0;
    for (int i = 0; i < plan->count; i++) {
        *(i < finished ? &ticks_done : &ticks_left) +=
            plan->base_ticks - shared_ticks(&plan->cases[i]);
    }
    bool is_terminal = terminal_is_interactive();
    double now = clock_seconds();
    if (ticks_done <= 0 ||
        now < sweep->last_progress_time + (is_terminal ? TERMINAL_INTERVAL : LOG_INTERVAL)) {
        return;
    }
    erase_progress(sweep);
    int width = console_print(
        stderr, "%s: %d of %d flights, about %.0f s to go%s", sweep->mission_id, finished,
        plan->count, (now - sweep->start_time) * ticks_left / ticks_done, is_terminal ? "" : "\n");
    sweep->progress_width = is_terminal ? width : 0;
    sweep->last_progress_time = now;
}

static void fly_all_cases(Sweep *sweep) {
    sweep->start_time = sweep->last_progress_time = clock_seconds();
    for (int i = 0; i < sweep->plan.count; i++) {
        while (sweep->base.flight.sortie->report.ticks < shared_ticks(&sweep->plan.cases[i]) &&
               test_flight_step(&sweep->base)) {
        }
        workers_start(&sweep->workers);
        show_progress(sweep);
    }
    while (workers_wait(&sweep->workers)) {
        show_progress(sweep);
    }
    erase_progress(sweep);
}

static bool is_same_fault(const TestVerdict *a, const TestVerdict *b) {
    if (a->outcome == OUTCOME_TIMEOUT && b->outcome == OUTCOME_TIMEOUT) {
        return a->is_stuck == b->is_stuck && a->stall.line == b->stall.line &&
               a->stall.first_wait == b->stall.first_wait;
    }
    return a->outcome == b->outcome && text_equal(a->reason.text, b->reason.text);
}

// Counts the cases from `first` up to but not including `end` that met this fault.
static int count_same_fault(const Sweep *sweep, const TestVerdict *fault, int first, int end) {
    int count = 0;
    for (int i = first; i < end; i++) {
        count += is_same_fault(fault, verdict_of(sweep, i));
    }
    return count;
}

// Giving a stuck flight its extra time is slow, so only the first case of each fault gets it.
static void confirm_stuck_cases(const Sweep *sweep) {
    for (int i = 0; i < sweep->plan.count; i++) {
        TestVerdict *verdict = verdict_of(sweep, i);
        if (verdict->is_stuck && count_same_fault(sweep, verdict, 0, i) == 0) {
            TestFlight test = test_flight_open(sweep->plan.cases[i].spec);
            *verdict = test_flight_finish(&test);
            test_flight_close(&test);
        }
    }
}

// Prints each fault once, however many cases met it, and returns the number of faults.
static int print_faults(Sweep *sweep, const ProgramInvocation *invocation) {
    SweepPlan *plan = &sweep->plan;
    int faults = 0;
    for (int i = 0; i < plan->count; i++) {
        const TestVerdict *verdict = verdict_of(sweep, i);
        if (!test_verdict_is_failure(verdict) || count_same_fault(sweep, verdict, 0, i) > 0) {
            continue;
        }
        const char *description = plan->cases[i].description;
        int others = count_same_fault(sweep, verdict, i + 1, plan->count);
        if (others > 0) {
            description = arena_format(&plan->arena, "%s, and in %d more of the flights",
                                       description, others);
        }
        test_verdict_print(verdict, description, invocation, plan->cases[i].spec);
        faults++;
    }
    return faults;
}

static void print_summary(const Sweep *sweep) {
    const SweepPlan *plan = &sweep->plan;
    int outcomes[OUTCOME_ERROR + 1] = {0};
    int stuck = 0;
    for (int i = 0; i < plan->count; i++) {
        outcomes[verdict_of(sweep, i)->outcome]++;
        stuck += verdict_of(sweep, i)->is_stuck;
    }
    console_print(stdout, "%s: swept %d rosters, %d deadline%s, and %d losses over %d stages: ",
                  sweep->mission_id, plan->rosters, plan->deadlines,
                  plan->deadlines == 1 ? "" : "s", plan->count - plan->rosters - plan->deadlines,
                  plan->stages);
    console_print(stdout, "%d won, %d lost, %d stuck, %d ended in an error", outcomes[OUTCOME_WON],
                  outcomes[OUTCOME_LOST], stuck, outcomes[OUTCOME_ERROR] + outcomes[OUTCOME_OPEN]);
    if (outcomes[OUTCOME_TIMEOUT] > stuck) {
        console_print(stdout, ", %d still in progress", outcomes[OUTCOME_TIMEOUT] - stuck);
    }
    console_print(stdout, "\n");
    console_flush();
}

int sweep_run(FlightSpec base, const char *mission_id, const ProgramInvocation *invocation) {
    Sweep sweep = {.mission_id = mission_id, .plan = make_plan(base)};
    sweep.base = test_flight_open(base);
    sweep.workers = (Workers){.work = fly_case,
                              .context = &sweep,
                              .count = sweep.plan.count,
                              .result_size = sizeof(TestVerdict)};
    workers_open(&sweep.workers);
    fly_all_cases(&sweep);
    confirm_stuck_cases(&sweep);
    int faults = print_faults(&sweep, invocation);
    print_summary(&sweep);
    workers_close(&sweep.workers);
    test_flight_close(&sweep.base);
    arena_free(&sweep.plan.arena);
    return faults;
}

#include "authoring/sweep_plan.h"

#include "authoring/test_flight.h"
#include "picket/flight/inspection.h"
#include "picket/flight/report_text.h"
#include "picket/sim/forced_destroy.h"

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
    return ship->status == STATUS_PRESENT && forced_destroy_is_candidate(ship) &&
           arrival_tick(tracker, world, ship) < world->tick;
}

static bool are_in_one_flight(const StageTracker *tracker, const World *world, const Ship *a,
                              const Ship *b) {
    return a->hull == b->hull && a->side == b->side &&
           arrival_tick(tracker, world, a) == arrival_tick(tracker, world, b);
}

static void destroy_now(Arena *arena, FlightSpec *spec, const World *world, const Ship *ship) {
    const char *callsign = arena_format(arena, "%s", forced_destroy_callsign(world, ship).text);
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
            spec.idle = (TickRange){world->tick, objective->deadline_tick};
            add_case(
                plan, spec, world->tick,
                arena_format(&plan->arena, "With time left to run out on '%s'", objective->text));
            plan->deadlines++;
        }
    }
}

SweepPlan sweep_plan(FlightSpec base) {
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

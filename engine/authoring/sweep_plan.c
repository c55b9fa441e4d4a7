#include "authoring/sweep_plan.h"

#include "authoring/test_flight.h"
#include "picket/flight/inspection.h"
#include "picket/flight/report_text.h"
#include "picket/sim/forced_destroy.h"

static void add(SweepPlan *plan, SweepCase variation) {
    ARENA_PUSH(&plan->arena, plan->variations, plan->count, variation);
}

static void add_dead(SweepPlan *plan, const Options *options, unsigned set) {
    SweepCase roster = {*options, "With", -1};
    roster.options.dead_count = 0;
    for (int i = 0; i < OPTIONS_WINGMEN; i++) {
        if (set >> i & 1) {
            const char *joint = roster.options.dead_count == 0 ? "" : set >> i > 1 ? "," : " and";
            roster.circumstances = arena_format(&plan->arena, "%s%s %s", roster.circumstances,
                                                joint, OPTIONS_WINGMAN_NAMES[i]);
            roster.options.dead[roster.options.dead_count++] = OPTIONS_WINGMAN_NAMES[i];
        }
    }
    roster.circumstances = arena_format(&plan->arena, "%s already dead", roster.circumstances);
    add(plan, roster);
}

// The player can keep a living pilot at home, and give her seat to one whom the mission did not
// ask for.
static void add_wing(SweepPlan *plan, const Options *options, const char *only) {
    const char *circumstances = only ? arena_format(&plan->arena, "With only %s in the wing", only)
                                     : "With the whole wing kept at home";
    SweepCase roster = {*options, circumstances, -1};
    roster.options.given |= OPTION_WING;
    roster.options.wing[0] = only;
    roster.options.wing_count = only != NULL;
    add(plan, roster);
}

static void add_rosters(SweepPlan *plan, const Options *options, bool has_seats) {
    for (unsigned set = 1; set < 1 << OPTIONS_WINGMEN; set++) {
        add_dead(plan, options, set);
    }
    for (int i = 0; i <= OPTIONS_WINGMEN && has_seats; i++) {
        add_wing(plan, options, OPTIONS_WINGMAN_NAMES[i]);
    }
    plan->rosters = plan->count;
}

typedef struct StageTracker {
    // Of the ship in each slot.
    ShipId ids[WORLD_MAX_SHIPS];
    int arrivals[WORLD_MAX_SHIPS]; // ticks
    bool invulnerable[WORLD_MAX_SHIPS];

    int objective_count, newest_objective;
} StageTracker;

// Returns whether, in this tick, a ship has arrived or lost its invulnerability, or an objective
// has opened or ended.
static bool take_census(StageTracker *census, const World *world) {
    bool is_news = census->objective_count != world->objective_count;
    census->objective_count = world->objective_count;
    for (int i = 0; i < world->objective_count; i++) {
        is_news |= world->objectives[i].id > census->newest_objective;
        census->newest_objective = maxi(census->newest_objective, world->objectives[i].id);
    }
    EACH_SHIP(ship, world) {
        long slot = ship - world->ships;
        bool has_arrived = census->ids[slot] != ship->id;
        bool is_exposed = census->invulnerable[slot] && !ship->invulnerable;
        is_news |= ship_is_vessel(ship) && (has_arrived || is_exposed);
        census->ids[slot] = ship->id;
        census->arrivals[slot] = has_arrived ? world->tick : census->arrivals[slot];
        census->invulnerable[slot] = ship->invulnerable;
    }
    return is_news;
}

static bool is_victim(const StageTracker *census, const World *world, const Ship *ship) {
    return ship->status == STATUS_PRESENT && forced_destroy_is_candidate(ship) &&
           census->arrivals[ship - world->ships] < world->tick;
}

static bool fly_together(const StageTracker *census, const World *world, const Ship *a,
                         const Ship *b) {
    return a->hull == b->hull && a->side == b->side &&
           census->arrivals[a - world->ships] == census->arrivals[b - world->ships];
}

static void add_victim(SweepPlan *plan, SweepCase *loss, const World *world, const Ship *ship) {
    const char *callsign =
        arena_format(&plan->arena, "%s", forced_destroy_callsign(world, ship).text);
    ARENA_PUSH(&plan->arena, loss->options.debug_commands, loss->options.debug_command_count,
               ((DebugCommand){DEBUG_DESTROY, world->tick, callsign}));
}

static void add_loss(SweepPlan *plan, SweepCase loss, const World *world, const Ship *first) {
    loss.circumstances =
        arena_format(&plan->arena, "With %s%s destroyed at %s", first->name,
                     loss.options.debug_command_count > 1 ? " and all its flight" : "",
                     report_format_time(world->tick).text);
    loss.parts_at = world->tick - 1;
    add(plan, loss);
}

// Each ship alone, and each flight all at once.
static void add_losses(SweepPlan *plan, const Options *options, const StageTracker *census,
                       const World *world) {
    EACH_SHIP(ship, world) {
        if (!is_victim(census, world, ship)) {
            continue;
        }
        SweepCase alone = {.options = *options};
        add_victim(plan, &alone, world, ship);
        add_loss(plan, alone, world, ship);

        // Last first, so that no loss changes the callsign of the next.
        SweepCase together = {.options = *options};
        const Ship *leader = ship;
        for (const Ship *other = world->ships + world->ship_slots; --other > world->ships;) {
            if (is_victim(census, world, other) && fly_together(census, world, ship, other)) {
                add_victim(plan, &together, world, other);
                leader = other;
            }
        }
        if (leader == ship && together.options.debug_command_count > 1) {
            add_loss(plan, together, world, ship);
        }
    }
}

// Missing a required one only loses the mission.
static void add_deadlines(SweepPlan *plan, const Options *options, const World *world,
                          int newer_than) {
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        if (objective->id > newer_than && objective->optional &&
            objective->deadline_tick > world->tick) {
            SweepCase missed = {
                *options,
                arena_format(&plan->arena, "With time left to run out on '%s'", objective->text),
                world->tick};
            missed.options.given |= OPTION_IDLE;
            missed.options.idle_from = world->tick;
            missed.options.idle_until = objective->deadline_tick;
            add(plan, missed);
            plan->deadlines++;
        }
    }
}

SweepPlan sweep_plan(const char *mission, const Options *options) {
    SweepPlan plan = {0};
    StageTracker census = {0};
    TestFlight trial = test_flight_open(mission, options);
    const World *world = trial.sortie->world;
    add_rosters(&plan, options, cJSON_GetObjectItem(trial.sortie->briefing, "seats")->valueint > 0);
    // The blow falls in the tick after a stage begins, on those who are still there for it.
    bool stage_began = false;
    do {
        int newest_before = census.newest_objective;
        bool is_news = take_census(&census, world);
        if (stage_began) {
            add_losses(&plan, options, &census, world);
            plan.stages++;
        }
        add_deadlines(&plan, options, world, newest_before);
        stage_began = inspection_has_new_wait(trial.sortie) || is_news;
    } while (test_flight_step(&trial));
    plan.ticks = world->tick;
    test_flight_close(&trial);
    return plan;
}

#include "authoring/sweep_losses.h"

#include <stdlib.h>

#include "picket/ai/pilot.h"
#include "picket/flight/report_text.h"
#include "picket/sim/debug_loss.h"

// A stage's optional losses may always take this much flying, so a short mission tries them all.
enum { OPTIONAL_TICKS_PER_STAGE = 20 * 60 * TICKS_PER_SECOND };

// One ship or part, or with `is_flight` all of those that belong with it.
typedef struct ShipGroup {
    const Ship *first; // NULL for no group
    bool is_flight;
} ShipGroup;

typedef struct Loss {
    DebugCommandKind kind;
    ShipGroup groups[2];
    int *tries;
    int order; // keeps the sort stable
} Loss;

typedef struct Stage {
    SweepPlan *plan;
    SweptShips *ships;
    const World *world;
    Arena scratch;
    Loss *optional; // more than there may be time for
    int optional_count;
} Stage;

bool sweep_losses_track(SweptShips *ships, const World *world) {
    bool changed = false;
    EACH_SHIP(ship, world) {
        long slot = ship - world->ships;
        SweptShip *known = &ships->slots[slot];
        bool arrived = known->id != ship->id;
        if (arrived) {
            *known = (SweptShip){.id = ship->id, .arrival_tick = world->tick};
            for (int i = 0; i < slot; i++) {
                ships->slots[i].pair_tries[0][slot] = ships->slots[i].pair_tries[1][slot] = 0;
            }
        }
        if (arrived || known->last_seen < world->tick - 1) {
            arrived = true;
            known->present_since = world->tick;
        }
        known->last_seen = world->tick;
        bool became_vulnerable = known->invulnerable && !ship->invulnerable;
        bool is_newly_free = !known->might_flee && pilot_might_flee(ship);
        changed |= ship_is_vessel(ship) &&
                   (arrived || became_vulnerable || is_newly_free || known->side != ship->side);
        known->invulnerable = ship->invulnerable;
        known->might_flee |= is_newly_free;
        known->side = ship->side;
    }
    return changed;
}

static SweptShip *record_of(const Stage *stage, const Ship *ship) {
    return &stage->ships->slots[ship - stage->world->ships];
}

// Whether a fight could take the ship out of the flight in this way.
static bool can_lose(const Stage *stage, DebugCommandKind kind, const Ship *ship) {
    if (ship->status != STATUS_PRESENT || ship->pilot == PILOT_PLAYER || ship->dying_ticks > 0 ||
        record_of(stage, ship)->present_since == stage->world->tick) {
        return false;
    }
    return kind == DEBUG_FLEE
               ? pilot_might_flee(ship)
               : !ship->invulnerable && (ship_is_vessel(ship) || ship->host != NO_SHIP);
}

// A flight is the ships of one hull and side that arrived together, or a ship's parts of one kind.
static bool is_in_group(const Stage *stage, DebugCommandKind kind, ShipGroup group,
                        const Ship *ship) {
    const Ship *first = group.first;
    if (!group.is_flight || !can_lose(stage, kind, ship)) {
        return ship == first;
    }
    if (first->host != NO_SHIP) {
        return ship->host == first->host && ship->hull->kind == first->hull->kind;
    }
    return ship->hull == first->hull && ship->side == first->side &&
           record_of(stage, ship)->arrival_tick == record_of(stage, first)->arrival_tick;
}

// The size of the ship's flight, or 0 if the ship is not the first in it.
static int flight_led_by(const Stage *stage, DebugCommandKind kind, const Ship *ship) {
    int size = 0;
    EACH_SHIP(other, stage->world) {
        if (is_in_group(stage, kind, (ShipGroup){ship, true}, other)) {
            if (other < ship) {
                return 0;
            }
            size++;
        }
    }
    return size;
}

static const char *describe_group(const Stage *stage, ShipGroup group) {
    Arena *arena = &stage->plan->arena;
    const Ship *ship = group.first;
    if (ship->host == NO_SHIP) {
        return arena_format(arena, "%s%s", ship->name,
                            group.is_flight ? " and all its flight" : "");
    }
    const char *all = ship->hull->kind == HULL_TURRET ? "every turret" : "every node";
    return arena_format(arena, "%s of %s", group.is_flight ? all : ship->name,
                        world_ship(stage->world, ship->host)->name);
}

static void add_case(const Stage *stage, Loss loss) {
    const World *world = stage->world;
    SweepPlan *plan = stage->plan;
    FlightSpec spec = plan->base;
    // The last ship goes first, so that no loss changes the callsign of the next.
    for (const Ship *ship = world->ships + world->ship_slots; --ship > world->ships;) {
        if (is_in_group(stage, loss.kind, loss.groups[0], ship) ||
            is_in_group(stage, loss.kind, loss.groups[1], ship)) {
            const char *callsign =
                arena_format(&plan->arena, "%s", debug_loss_callsign(world, ship).text);
            ARENA_PUSH(&plan->arena, spec.debug_commands, spec.debug_command_count,
                       ((DebugCommand){loss.kind, world->tick, callsign}));
        }
    }
    bool is_pair = loss.groups[1].first != NULL;
    const char *description = arena_format(
        &plan->arena, "With %s%s%s %s at %s", describe_group(stage, loss.groups[0]),
        is_pair ? " and " : "", is_pair ? describe_group(stage, loss.groups[1]) : "",
        loss.kind == DEBUG_FLEE ? "fleeing" : "destroyed", report_format_time(world->tick).text);
    ARENA_PUSH(&plan->arena, plan->cases, plan->count,
               ((SweepCase){spec, description, world->tick - 1}));
    ++*loss.tries;
}

static void add_optional(Stage *stage, Loss loss) {
    loss.order = stage->optional_count;
    ARENA_PUSH(&stage->scratch, stage->optional, stage->optional_count, loss);
}

// A ship is destroyed at every stage. It flees, or a part is destroyed, at least at the first.
static void add_single(Stage *stage, DebugCommandKind kind, ShipGroup group) {
    int *tries = &record_of(stage, group.first)->tries[group.is_flight][kind == DEBUG_FLEE];
    Loss loss = {kind, {group}, .tries = tries};
    if (*tries == 0 || (kind == DEBUG_DESTROY && ship_is_vessel(group.first))) {
        add_case(stage, loss);
    } else {
        add_optional(stage, loss);
    }
}

static void add_singles(Stage *stage, DebugCommandKind kind) {
    EACH_SHIP(ship, stage->world) {
        if (can_lose(stage, kind, ship)) {
            add_single(stage, kind, (ShipGroup){ship, false});
            if (flight_led_by(stage, kind, ship) > 1) {
                add_single(stage, kind, (ShipGroup){ship, true});
            }
        }
    }
}

// Every two ships, and every two flights. A ship that came alone counts as a flight.
static void add_pairs(Stage *stage) {
    const Ship *ships[WORLD_MAX_SHIPS];
    int flight_sizes[WORLD_MAX_SHIPS];
    int count = 0;
    EACH_SHIP(ship, stage->world) {
        if (ship_is_vessel(ship) && can_lose(stage, DEBUG_DESTROY, ship)) {
            flight_sizes[count] = flight_led_by(stage, DEBUG_DESTROY, ship);
            ships[count++] = ship;
        }
    }
    for (int a = 0; a < count; a++) {
        SweptShip *record = record_of(stage, ships[a]);
        for (int b = a + 1; b < count; b++) {
            long slot = ships[b] - stage->world->ships;
            ShipGroup first = {ships[a], flight_sizes[a] > 1};
            ShipGroup second = {ships[b], flight_sizes[b] > 1};
            if (flight_sizes[a] > 0 && flight_sizes[b] > 0 &&
                (first.is_flight || second.is_flight)) {
                add_optional(
                    stage,
                    (Loss){DEBUG_DESTROY, {first, second}, .tries = &record->pair_tries[1][slot]});
            }
            if (flight_sizes[a] != 2 || !is_in_group(stage, DEBUG_DESTROY, first, ships[b])) {
                first.is_flight = second.is_flight = false;
                add_optional(
                    stage,
                    (Loss){DEBUG_DESTROY, {first, second}, .tries = &record->pair_tries[0][slot]});
            }
        }
    }
}

// Scripts expect to lose enemies and wingmen, so a pair with one is less likely to cause a lock.
static int is_expendable(const Ship *ship) {
    return ship->side == SIDE_HOSTILE || ship->pilot == PILOT_WINGMAN;
}

// The lowest goes first. The count of tries rises, so the losses take turns from stage to stage.
static int rank_of(const Loss *loss) {
    const ShipGroup *groups = loss->groups;
    if (!groups[1].first) {
        return *loss->tries + (groups[0].is_flight || ship_is_vessel(groups[0].first) ? 0 : 2);
    }
    bool has_flight = groups[0].is_flight || groups[1].is_flight;
    return *loss->tries +
           (is_expendable(groups[0].first) + is_expendable(groups[1].first)) * (has_flight ? 1 : 2);
}

static int compare_losses(const void *first, const void *second) {
    const Loss *a = first, *b = second;
    return rank_of(a) != rank_of(b) ? rank_of(a) - rank_of(b) : a->order - b->order;
}

void sweep_losses_add(SweepPlan *plan, SweptShips *ships, const World *world) {
    Stage stage = {.plan = plan, .ships = ships, .world = world};
    add_singles(&stage, DEBUG_DESTROY);
    add_singles(&stage, DEBUG_FLEE);
    add_pairs(&stage);
    if (stage.optional_count > 0) {
        qsort(stage.optional, (size_t)stage.optional_count, sizeof(Loss), compare_losses);
    }
    int vessels = 0;
    EACH_SHIP(ship, world) {
        vessels += ship_is_vessel(ship) && can_lose(&stage, DEBUG_DESTROY, ship);
    }
    int quota = maxi(vessels, OPTIONAL_TICKS_PER_STAGE / maxi(plan->base_ticks, 1));
    for (int i = 0; i < mini(quota, stage.optional_count); i++) {
        add_case(&stage, stage.optional[i]);
    }
    arena_free(&stage.scratch);
}

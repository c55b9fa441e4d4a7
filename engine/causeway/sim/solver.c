#include "causeway/sim/solver.h"

#include "base/maths.h"
#include "causeway/sim/solver_frontier.h"

enum {
    SHORT_HOLD = TICKS_PER_SECOND / 5,
    LONG_HOLD = SHORT_HOLD + 4, // mixing the two gives finer timing than either alone
    ROWS_KEPT = 128,            // limits how far the search can backtrack
    DEFAULT_BEAM_WIDTH = 20,    // states expanded in each row
    MIN_BEAM_WIDTH = 3,
    MIN_BACKTRACK = 4,        // rows
    MAX_STUCK_STATES = 30000, // states to spend on one obstacle before giving up
    MAX_STATES = 600000,
    NO_PARENT = -1,
};

// Costs are in ticks. The first two discourage inputs that gain nothing.
static const float JUMP_COST = 1.5f;
static const float STEER_COST = 0.2f;
static const float DEAD_END_COST = 600; // for a state that cannot reach the next refill

typedef struct PathStep {
    int parent; // index in `history`
    SolverMove move;
} PathStep;

// The next row with each kind of refill, or the row count if there is none.
typedef struct NextRefill {
    int fuel, oxygen;
} NextRefill;

struct Solver {
    Arena arena; // holds this struct too
    const Road *road;
    NextRefill *refills;           // for each row
    Frontier frontiers[ROWS_KEPT]; // a ring buffer, indexed by row
    PathStep *history;             // one entry for each expanded state
    int history_count;

    int row, expanded_in_row, furthest;
    int width;         // the beam width while the search is not stuck
    int stuck_row;     // `furthest` when the search got stuck
    int stuck_from;    // `history_count` at that time
    int backtracks;    // since then
    bool expanded_any; // since the last backtrack

    SearchNode best; // the best run that has ended
    Solution solution;
    bool is_done;
};

static bool row_has(const Road *road, int row, TileKind kind) {
    for (int lane = 0; lane < ROAD_LANES; lane++) {
        if (road->rows[row][lane].kind == kind) {
            return true;
        }
    }
    return false;
}

static NextRefill *find_refills(Arena *arena, const Road *road) {
    NextRefill *refills = ARENA_NEW(arena, NextRefill, road->row_count);
    NextRefill next = {road->row_count, road->row_count};
    for (int row = road->row_count - 1; row >= 0; row--) {
        next.fuel = row_has(road, row, TILE_FUEL) ? row : next.fuel;
        next.oxygen = row_has(road, row, TILE_OXYGEN) ? row : next.oxygen;
        refills[row] = next;
    }
    return refills;
}

// The tick at which the craft entered its row, adjusted as if it had come at top speed.
static float cost_of(const Solver *solver, const Craft *craft) {
    int row = (int)craft->position.z;
    float deficit = CRAFT_TOP_SPEED - craft->speed;
    float behind =
        deficit * fabsf(deficit) / (2 * CRAFT_ACCELERATION) - (float)(craft->position.z - row);
    NextRefill refill = solver->refills[row];
    bool is_dead_end = craft->fuel + 1 < refill.fuel - row ||
                       craft->oxygen * TICK_SECONDS * CRAFT_BOOSTED_SPEED + 1 < refill.oxygen - row;
    return craft->ticks + behind / CRAFT_TOP_SPEED * TICKS_PER_SECOND + is_dead_end * DEAD_END_COST;
}

static int last_row_of(const SearchNode *node) {
    return (int)(node->last_grounded_z - CRAFT_LENGTH / 2);
}

// Ranks ended runs. A fall ranks lowest in its row: any other outcome says more about the obstacle.
static int rank_of(const SearchNode *node) {
    RunOutcome outcome = node->craft.outcome;
    return outcome == RUN_FINISHED  ? INT32_MAX
           : outcome == RUN_DRIVING ? -1
                                    : 2 * last_row_of(node) + (outcome != RUN_FELL);
}

static bool ends_better(const SearchNode *node, const SearchNode *best) {
    if (rank_of(node) != rank_of(best)) {
        return rank_of(node) > rank_of(best);
    }
    return node->craft.ticks + node->input_penalty < best->craft.ticks + best->input_penalty;
}

static void add_node(Solver *solver, SearchNode *node) {
    if (node->craft.outcome != RUN_DRIVING) {
        solver->best = ends_better(node, &solver->best) ? *node : solver->best;
        return;
    }
    int row = (int)node->craft.position.z;
    while (solver->furthest < row) {
        frontier_clear(&solver->frontiers[++solver->furthest % ROWS_KEPT]);
    }
    node->cost = cost_of(solver, &node->craft) + node->input_penalty;
    frontier_add(&solver->frontiers[row % ROWS_KEPT], solver->road, node);
}

static void try_input(Solver *solver, const SearchNode *from, CraftInput input) {
    SearchNode node = {.craft = from->craft,
                       .input_penalty = from->input_penalty + input.jump * JUMP_COST +
                                        (input.steer != 0) * STEER_COST,
                       .last_grounded_z = from->last_grounded_z,
                       .parent = solver->history_count - 1,
                       .input = input};
    while (node.ticks < LONG_HOLD && node.craft.outcome == RUN_DRIVING) {
        craft_step(&node.craft, solver->road, input);
        node.ticks++;
        node.last_grounded_z =
            node.craft.surface == TILE_VOID ? node.last_grounded_z : (float)node.craft.position.z;
        if (input.jump && node.craft.jumps == from->craft.jumps && !node.craft.jump_buffer) {
            return; // the jump press had no effect
        }
        if (node.ticks == SHORT_HOLD || node.ticks == LONG_HOLD ||
            node.craft.outcome != RUN_DRIVING) {
            add_node(solver, &node);
        }
    }
}

static void expand(Solver *solver, const SearchNode *node) {
    ARENA_PUSH(&solver->arena, solver->history, solver->history_count,
               ((PathStep){node->parent, {node->input, node->ticks}}));
    const Craft *craft = &node->craft;
    bool can_jump = !craft->jump_held && (craft->coyote_ticks > 0 || craft->vertical_speed < 0);
    for (int throttle = 1; throttle >= -1; throttle--) {
        bool changes_nothing =
            throttle == 0 ? craft->speed >= CRAFT_TOP_SPEED : throttle < 0 && craft->speed == 0;
        for (int steer = -1; steer <= 1 && !changes_nothing; steer++) {
            for (int jump = 0; jump <= can_jump; jump++) {
                try_input(solver, node, (CraftInput){steer, (int8_t)throttle, jump});
            }
        }
    }
}

static void clear_frontiers(Solver *solver) {
    for (int i = 0; i < ROWS_KEPT; i++) {
        frontier_clear(&solver->frontiers[i]);
    }
}

static void finish(Solver *solver, bool too_long) {
    PathStep last = {solver->best.parent, {solver->best.input, solver->best.ticks}};
    int count = 0;
    for (PathStep step = last; step.parent != NO_PARENT; step = solver->history[step.parent]) {
        count++;
    }
    SolverMove *moves = ARENA_NEW(&solver->arena, SolverMove, count);
    PathStep step = last;
    for (int i = count - 1; i >= 0; i--, step = solver->history[step.parent]) {
        moves[i] = step.move;
    }
    bool finished = solver->best.craft.outcome == RUN_FINISHED;
    solver->solution = (Solution){solver->best.craft, last_row_of(&solver->best),
                                  too_long && !finished, moves, count};
    solver->is_done = true;
    clear_frontiers(solver);
}

// Called when the search has passed the furthest row that has any states.
static void backtrack(Solver *solver) {
    if (solver->backtracks == 0 || solver->furthest > solver->stuck_row + MIN_BACKTRACK) {
        solver->backtracks = 0;
        solver->stuck_row = solver->furthest;
        solver->stuck_from = solver->history_count;
    }
    int distance = MIN_BACKTRACK << mini(solver->backtracks, 5);
    bool has_tried_all = !solver->expanded_any && distance >= ROWS_KEPT;
    if (solver->best.craft.outcome == RUN_FINISHED || has_tried_all) {
        finish(solver, false);
    }
    solver->backtracks++;
    solver->row = maxi(solver->furthest - mini(distance, ROWS_KEPT - MIN_BACKTRACK * 4), 0);
    solver->expanded_any = false;
}

static void advance(Solver *solver) {
    bool is_stuck = solver->backtracks > 0 && solver->row <= solver->stuck_row + MIN_BACKTRACK;
    int width = is_stuck ? DEFAULT_BEAM_WIDTH << mini(solver->backtracks, 5) : solver->width;
    SearchNode node;
    if (solver->history_count >= MAX_STATES) {
        finish(solver, true);
    } else if (is_stuck && solver->history_count - solver->stuck_from >= MAX_STUCK_STATES) {
        finish(solver, false);
    } else if (solver->row > solver->furthest) {
        backtrack(solver);
    } else if (solver->expanded_in_row < width &&
               frontier_take(&solver->frontiers[solver->row % ROWS_KEPT], &node)) {
        solver->expanded_in_row++;
        solver->expanded_any = true;
        expand(solver, &node);
    } else {
        solver->row++;
        solver->expanded_in_row = 0;
    }
}

Solver *solver_new(const Road *road) {
    Arena arena = {0};
    Solver *solver = ARENA_NEW(&arena, Solver, 1);
    solver->arena = arena;
    solver->road = road;
    solver->refills = find_refills(&solver->arena, road);
    solver->width = clampi(MAX_STATES / 2 / road->row_count, MIN_BEAM_WIDTH, DEFAULT_BEAM_WIDTH);
    SearchNode start = {.craft = craft_start(road), .parent = NO_PARENT};
    solver->best = start;
    add_node(solver, &start);
    return solver;
}

void solver_free(Solver *solver) {
    if (solver) {
        clear_frontiers(solver);
        Arena arena = solver->arena;
        arena_free(&arena);
    }
}

const Solution *solver_work(Solver *solver, int states) {
    for (int i = 0; i < states && !solver->is_done; i++) {
        advance(solver);
    }
    return solver->is_done ? &solver->solution : NULL;
}

int solver_row(const Solver *solver) {
    return solver->furthest;
}

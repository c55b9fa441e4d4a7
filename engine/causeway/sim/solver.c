#include "causeway/sim/solver.h"

#include "base/maths.h"
#include "causeway/sim/solver_frontier.h"

enum {
    SHORT_HOLD = TICKS_PER_SECOND / 5,
    LONG_HOLD = SHORT_HOLD + 4, // sums of the two can time a press more finely than either
    ROWS_KEPT = 128,            // so it can go back a little less than this
    DEFAULT_WIDTH = 20,         // states followed in each row
    MIN_WIDTH = 3,
    FIRST_RETREAT = 4, // rows
    MAX_AT_ONE_PLACE = 30000,
    MAX_STATES = 600000,
    NO_TRAIL = -1,
};

// In ticks. The first two make it drive calmly where nothing is gained by fidgeting.
static const float JUMP_COST = 1.5f;
static const float STEER_COST = 0.2f;
static const float DOOM_COST = 600;

typedef struct Step {
    int before; // in the trail
    SolverMove move;
} Step;

// The next row at which each gauge can be filled, or the gate.
typedef struct Relief {
    int fuel, oxygen;
} Relief;

struct Solver {
    Arena arena; // holds this struct too
    const Road *road;
    Relief *reliefs;               // for each row
    Frontier frontiers[ROWS_KEPT]; // a ring
    Step *trail;                   // one for each state followed
    int trail_count;

    int row, taken_in_row, furthest;
    int width;      // where it is not stuck
    int stuck_row;  // the furthest when it last went back
    int stuck_from; // the trail's count when it first did so there
    int retreats;   // from there
    bool swept_any;

    SearchNode best; // of those whose outcome is sealed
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

static Relief *find_reliefs(Arena *arena, const Road *road) {
    Relief *reliefs = ARENA_NEW(arena, Relief, road->row_count);
    Relief next = {road->row_count, road->row_count};
    for (int row = road->row_count - 1; row >= 0; row--) {
        next.fuel = row_has(road, row, TILE_FUEL) ? row : next.fuel;
        next.oxygen = row_has(road, row, TILE_OXYGEN) ? row : next.oxygen;
        reliefs[row] = next;
    }
    return reliefs;
}

// When it would have entered its row, had it come at top speed and had no speed left to gain.
static float cost_of(const Solver *solver, const Craft *craft) {
    int row = (int)craft->position.z;
    float lacking = CRAFT_TOP_SPEED - craft->speed;
    float behind =
        lacking * fabsf(lacking) / (2 * CRAFT_ACCELERATION) - (float)(craft->position.z - row);
    Relief relief = solver->reliefs[row];
    bool is_doomed = craft->fuel + 1 < relief.fuel - row ||
                     craft->oxygen * TICK_SECONDS * CRAFT_BOOSTED_SPEED + 1 < relief.oxygen - row;
    return craft->ticks + behind / CRAFT_TOP_SPEED * TICKS_PER_SECOND + is_doomed * DOOM_COST;
}

static int last_row_of(const SearchNode *node) {
    return (int)(node->last_grounded_z - CRAFT_LENGTH / 2);
}

// There is always an edge to fall off, so any other end says more about what is in the way.
static int merit_of(const SearchNode *node) {
    RunOutcome outcome = node->craft.outcome;
    return outcome == RUN_FINISHED  ? INT32_MAX
           : outcome == RUN_DRIVING ? -1
                                    : 2 * last_row_of(node) + (outcome != RUN_FELL);
}

static bool ends_better(const SearchNode *node, const SearchNode *best) {
    if (merit_of(node) != merit_of(best)) {
        return merit_of(node) > merit_of(best);
    }
    return node->craft.ticks + node->input_penalty < best->craft.ticks + best->input_penalty;
}

static void offer(Solver *solver, SearchNode *node) {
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

static void try_handling(Solver *solver, const SearchNode *from, CraftInput input) {
    SearchNode node = {.craft = from->craft,
                       .input_penalty = from->input_penalty + input.jump * JUMP_COST +
                                        (input.steer != 0) * STEER_COST,
                       .last_grounded_z = from->last_grounded_z,
                       .trail = solver->trail_count - 1,
                       .input = input};
    while (node.held < LONG_HOLD && node.craft.outcome == RUN_DRIVING) {
        craft_step(&node.craft, solver->road, input);
        node.held++;
        node.last_grounded_z =
            node.craft.surface == TILE_VOID ? node.last_grounded_z : (float)node.craft.position.z;
        if (input.jump && node.craft.jumps == from->craft.jumps && !node.craft.jump_grace) {
            return; // the press came to nothing
        }
        if (node.held == SHORT_HOLD || node.held == LONG_HOLD ||
            node.craft.outcome != RUN_DRIVING) {
            offer(solver, &node);
        }
    }
}

static void follow(Solver *solver, const SearchNode *node) {
    ARENA_PUSH(&solver->arena, solver->trail, solver->trail_count,
               ((Step){node->trail, {node->input, node->held}}));
    const Craft *craft = &node->craft;
    bool can_jump = !craft->jump_held && (craft->edge_grace > 0 || craft->vertical_speed < 0);
    for (int throttle = 1; throttle >= -1; throttle--) {
        bool changes_nothing =
            throttle == 0 ? craft->speed >= CRAFT_TOP_SPEED : throttle < 0 && craft->speed == 0;
        for (int steer = -1; steer <= 1 && !changes_nothing; steer++) {
            for (int jump = 0; jump <= can_jump; jump++) {
                try_handling(solver, node, (CraftInput){steer, (int8_t)throttle, jump});
            }
        }
    }
}

static void conclude(Solver *solver, bool too_long) {
    Step last = {solver->best.trail, {solver->best.input, solver->best.held}};
    int count = 0;
    for (Step step = last; step.before != NO_TRAIL; step = solver->trail[step.before]) {
        count++;
    }
    SolverMove *moves = ARENA_NEW(&solver->arena, SolverMove, count);
    Step step = last;
    for (int i = count - 1; i >= 0; i--, step = solver->trail[step.before]) {
        moves[i] = step.move;
    }
    bool finished = solver->best.craft.outcome == RUN_FINISHED;
    solver->solution = (Solution){solver->best.craft, last_row_of(&solver->best),
                                  too_long && !finished, moves, count};
    solver->is_done = true;
    for (int i = 0; i < ROWS_KEPT; i++) {
        frontier_clear(&solver->frontiers[i]);
    }
}

// A sweep has run past the last state.
static void retreat(Solver *solver) {
    if (solver->retreats == 0 || solver->furthest > solver->stuck_row + FIRST_RETREAT) {
        solver->retreats = 0;
        solver->stuck_row = solver->furthest;
        solver->stuck_from = solver->trail_count;
    }
    int distance = FIRST_RETREAT << mini(solver->retreats, 5);
    bool has_tried_all = !solver->swept_any && distance >= ROWS_KEPT;
    if (solver->best.craft.outcome == RUN_FINISHED || has_tried_all) {
        conclude(solver, false);
    }
    solver->retreats++;
    solver->row = maxi(solver->furthest - mini(distance, ROWS_KEPT - FIRST_RETREAT * 4), 0);
    solver->swept_any = false;
}

static void advance(Solver *solver) {
    bool is_stuck = solver->retreats > 0 && solver->row <= solver->stuck_row + FIRST_RETREAT;
    int width = is_stuck ? DEFAULT_WIDTH << mini(solver->retreats, 5) : solver->width;
    SearchNode node;
    if (solver->trail_count >= MAX_STATES) {
        conclude(solver, true);
    } else if (is_stuck && solver->trail_count - solver->stuck_from >= MAX_AT_ONE_PLACE) {
        conclude(solver, false);
    } else if (solver->row > solver->furthest) {
        retreat(solver);
    } else if (solver->taken_in_row < width &&
               frontier_take(&solver->frontiers[solver->row % ROWS_KEPT], &node)) {
        solver->taken_in_row++;
        solver->swept_any = true;
        follow(solver, &node);
    } else {
        solver->row++;
        solver->taken_in_row = 0;
    }
}

Solver *solver_new(const Road *road) {
    Arena arena = {0};
    Solver *solver = ARENA_NEW(&arena, Solver, 1);
    solver->arena = arena;
    solver->road = road;
    solver->reliefs = find_reliefs(&solver->arena, road);
    solver->width = clampi(MAX_STATES / 2 / road->row_count, MIN_WIDTH, DEFAULT_WIDTH);
    SearchNode start = {.craft = craft_start(road), .trail = NO_TRAIL};
    solver->best = start;
    offer(solver, &start);
    return solver;
}

void solver_free(Solver *solver) {
    if (solver) {
        for (int i = 0; i < ROWS_KEPT; i++) {
            frontier_clear(&solver->frontiers[i]);
        }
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

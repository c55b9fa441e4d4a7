#include "causeway/sim/solver_frontier.h"

#include "base/hash.h"
#include "base/maths.h"

// Each node taken from a group adds this to the cost of the rest of that group.
static const float REPEAT_COST = 5;

typedef struct NodeKey {
    uint64_t cell; // a fine hash: equal for near-identical states
    float cost;    // infinite once the node has been taken
    int group;     // a coarse hash: equal for roughly similar states
} NodeKey;

static uint64_t hash_quantized(uint64_t hash, double value, double size) {
    return hash_int(hash, (uint64_t)(int64_t)(value / size + CLEARANCE_UNBOUNDED));
}

static uint64_t cell_of(const Craft *craft) {
    uint64_t cell = hash_int(craft->jump_held,
                             craft->surface != TILE_VOID ? 0 : 1 + (craft->vertical_speed > 0));
    cell = hash_quantized(cell, craft->position.x, 0.25);
    cell = hash_quantized(cell, craft->position.y, 0.35);
    cell = hash_quantized(cell, craft->position.z, 0.25);
    cell = hash_quantized(cell, craft->speed + 0.3, 0.6);
    cell = hash_quantized(cell, craft->lateral_speed + 0.5, 1);
    cell = hash_quantized(cell, craft->position.z + craft->fuel, 4);
    return hash_quantized(cell, craft->ticks + craft->oxygen, 4 * TICKS_PER_SECOND);
}

static int group_of(const Craft *craft, const Road *road) {
    uint64_t group = hash_quantized(craft->surface == TILE_VOID, craft->position.x, 1);
    group = hash_quantized(group, craft->position.y, 1);
    group = hash_quantized(group, craft->speed, 1.35);
    group = hash_quantized(group, craft->fuel, road->fuel / 3);
    group = hash_quantized(group, craft->oxygen, road->oxygen * TICKS_PER_SECOND / 3);
    return (int)(group % FRONTIER_GROUPS);
}

static int *slot_for(const Frontier *frontier, uint64_t cell) {
    int at = (int)(cell & (uint64_t)(frontier->slot_count - 1));
    while (frontier->slots[at] && frontier->keys[frontier->slots[at] - 1].cell != cell) {
        at = (at + 1) & (frontier->slot_count - 1);
    }
    return &frontier->slots[at];
}

static void grow_slots(Frontier *frontier) {
    frontier->slot_count = maxi(2 * frontier->slot_count, 512);
    frontier->slots = ARENA_NEW(&frontier->arena, int, frontier->slot_count);
    for (int i = 0; i < frontier->count; i++) {
        *slot_for(frontier, frontier->keys[i].cell) = i + 1;
    }
}

void frontier_add(Frontier *frontier, const Road *road, const SearchNode *node) {
    if (2 * frontier->count >= frontier->slot_count) {
        grow_slots(frontier);
    }
    uint64_t cell = cell_of(&node->craft);
    int *slot = slot_for(frontier, cell);
    if (*slot == 0) {
        frontier->nodes =
            arena_grow(&frontier->arena, frontier->nodes, frontier->count, sizeof(SearchNode));
        frontier->keys =
            arena_grow(&frontier->arena, frontier->keys, frontier->count, sizeof(NodeKey));
        *slot = ++frontier->count;
    } else if (node->cost >= frontier->nodes[*slot - 1].cost ||
               frontier->keys[*slot - 1].cost == INFINITY) {
        return;
    }
    frontier->nodes[*slot - 1] = *node;
    frontier->keys[*slot - 1] = (NodeKey){cell, node->cost, group_of(&node->craft, road)};
}

bool frontier_take(Frontier *frontier, SearchNode *node) {
    int best = -1;
    float best_cost = INFINITY;
    for (int i = 0; i < frontier->count; i++) {
        float cost =
            frontier->keys[i].cost + REPEAT_COST * frontier->taken[frontier->keys[i].group];
        if (cost < best_cost) {
            best_cost = cost;
            best = i;
        }
    }
    if (best >= 0) {
        *node = frontier->nodes[best];
        frontier->keys[best].cost = INFINITY;
        frontier->taken[frontier->keys[best].group]++;
    }
    return best >= 0;
}

void frontier_clear(Frontier *frontier) {
    arena_free(&frontier->arena);
    *frontier = (Frontier){0};
}

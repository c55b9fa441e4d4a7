#include "causeway/sim/solver_frontier.h"

#include "base/hash.h"
#include "base/maths.h"

// What each one that has been taken from a family adds to the cost of the next.
static const float SAMENESS_COST = 5;

typedef struct Tag {
    uint64_t cell; // the same for states that are much alike
    float cost;    // infinite once it has been taken
    int family;    // the same for those that are roughly alike
} Tag;

static uint64_t with_bin(uint64_t hash, double value, double size) {
    return hash_int(hash, (uint64_t)(int64_t)(value / size + CLEARANCE_UNBOUNDED));
}

static uint64_t cell_of(const Craft *craft) {
    uint64_t cell = hash_int(craft->jump_held,
                             craft->surface != TILE_VOID ? 0 : 1 + (craft->vertical_speed > 0));
    cell = with_bin(cell, craft->position.x, 0.25);
    cell = with_bin(cell, craft->position.y, 0.35);
    cell = with_bin(cell, craft->position.z, 0.25);
    cell = with_bin(cell, craft->speed + 0.3, 0.6);
    cell = with_bin(cell, craft->lateral_speed + 0.5, 1);
    cell = with_bin(cell, craft->position.z + craft->fuel, 4);
    return with_bin(cell, craft->ticks + craft->oxygen, 4 * TICKS_PER_SECOND);
}

static int family_of(const Craft *craft, const Road *road) {
    uint64_t family = with_bin(craft->surface == TILE_VOID, craft->position.x, 1);
    family = with_bin(family, craft->position.y, 1);
    family = with_bin(family, craft->speed, 1.35);
    family = with_bin(family, craft->fuel, road->fuel / 3);
    family = with_bin(family, craft->oxygen, road->oxygen * TICKS_PER_SECOND / 3);
    return (int)(family % FRONTIER_GROUPS);
}

static int *slot_for(const Frontier *frontier, uint64_t cell) {
    int at = (int)(cell & (uint64_t)(frontier->slot_count - 1));
    while (frontier->slots[at] && frontier->tags[frontier->slots[at] - 1].cell != cell) {
        at = (at + 1) & (frontier->slot_count - 1);
    }
    return &frontier->slots[at];
}

static void grow_slots(Frontier *frontier) {
    frontier->slot_count = maxi(2 * frontier->slot_count, 512);
    frontier->slots = ARENA_NEW(&frontier->arena, int, frontier->slot_count);
    for (int i = 0; i < frontier->count; i++) {
        *slot_for(frontier, frontier->tags[i].cell) = i + 1;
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
        frontier->tags = arena_grow(&frontier->arena, frontier->tags, frontier->count, sizeof(Tag));
        *slot = ++frontier->count;
    } else if (node->cost >= frontier->nodes[*slot - 1].cost ||
               frontier->tags[*slot - 1].cost == INFINITY) {
        return;
    }
    frontier->nodes[*slot - 1] = *node;
    frontier->tags[*slot - 1] = (Tag){cell, node->cost, family_of(&node->craft, road)};
}

bool frontier_take(Frontier *frontier, SearchNode *node) {
    int best = -1;
    float least = INFINITY;
    for (int i = 0; i < frontier->count; i++) {
        float cost =
            frontier->tags[i].cost + SAMENESS_COST * frontier->taken[frontier->tags[i].family];
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    if (best >= 0) {
        *node = frontier->nodes[best];
        frontier->tags[best].cost = INFINITY;
        frontier->taken[frontier->tags[best].family]++;
    }
    return best >= 0;
}

void frontier_clear(Frontier *frontier) {
    arena_free(&frontier->arena);
    *frontier = (Frontier){0};
}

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
    return hash_int(hash, (uint64_t)(int64_t)(value / size + ROOM_UNBOUNDED));
}

static uint64_t cell_of(const Craft *craft) {
    uint64_t cell =
        hash_int(craft->jump_held, craft->surface != TILE_VOID ? 0 : 1 + (craft->climb > 0));
    cell = with_bin(cell, craft->place.x, 0.25);
    cell = with_bin(cell, craft->place.y, 0.35);
    cell = with_bin(cell, craft->place.z, 0.25);
    cell = with_bin(cell, craft->speed + 0.3, 0.6);
    cell = with_bin(cell, craft->drift + 0.5, 1);
    cell = with_bin(cell, craft->place.z + craft->fuel, 4);
    return with_bin(cell, craft->ticks + craft->oxygen, 4 * TICKS_PER_SECOND);
}

static int family_of(const Craft *craft, const Road *road) {
    uint64_t family = with_bin(craft->surface == TILE_VOID, craft->place.x, 1);
    family = with_bin(family, craft->place.y, 1);
    family = with_bin(family, craft->speed, 1.35);
    family = with_bin(family, craft->fuel, road->fuel / 3);
    family = with_bin(family, craft->oxygen, road->oxygen * TICKS_PER_SECOND / 3);
    return (int)(family % SHELF_FAMILIES);
}

static int *slot_for(const Shelf *shelf, uint64_t cell) {
    int at = (int)(cell & (uint64_t)(shelf->slot_count - 1));
    while (shelf->slots[at] && shelf->tags[shelf->slots[at] - 1].cell != cell) {
        at = (at + 1) & (shelf->slot_count - 1);
    }
    return &shelf->slots[at];
}

static void grow_slots(Shelf *shelf) {
    shelf->slot_count = maxi(2 * shelf->slot_count, 512);
    shelf->slots = ARENA_NEW(&shelf->arena, int, shelf->slot_count);
    for (int i = 0; i < shelf->count; i++) {
        *slot_for(shelf, shelf->tags[i].cell) = i + 1;
    }
}

void shelf_offer(Shelf *shelf, const Road *road, const Lead *lead) {
    if (2 * shelf->count >= shelf->slot_count) {
        grow_slots(shelf);
    }
    uint64_t cell = cell_of(&lead->craft);
    int *slot = slot_for(shelf, cell);
    if (*slot == 0) {
        shelf->leads = arena_grow(&shelf->arena, shelf->leads, shelf->count, sizeof(Lead));
        shelf->tags = arena_grow(&shelf->arena, shelf->tags, shelf->count, sizeof(Tag));
        *slot = ++shelf->count;
    } else if (lead->cost >= shelf->leads[*slot - 1].cost ||
               shelf->tags[*slot - 1].cost == INFINITY) {
        return;
    }
    shelf->leads[*slot - 1] = *lead;
    shelf->tags[*slot - 1] = (Tag){cell, lead->cost, family_of(&lead->craft, road)};
}

bool shelf_take(Shelf *shelf, Lead *lead) {
    int best = -1;
    float least = INFINITY;
    for (int i = 0; i < shelf->count; i++) {
        float cost = shelf->tags[i].cost + SAMENESS_COST * shelf->taken[shelf->tags[i].family];
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    if (best >= 0) {
        *lead = shelf->leads[best];
        shelf->tags[best].cost = INFINITY;
        shelf->taken[shelf->tags[best].family]++;
    }
    return best >= 0;
}

void shelf_clear(Shelf *shelf) {
    arena_free(&shelf->arena);
    *shelf = (Shelf){0};
}

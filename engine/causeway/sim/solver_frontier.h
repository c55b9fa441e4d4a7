// The states that the solver has reached in one row. Of those that are much alike it keeps the
// best.
#pragma once

#include "base/arena.h"
#include "causeway/sim/craft.h"

typedef struct SearchNode {
    Craft craft;
    float cost;            // in ticks; lower is better
    float input_penalty;   // the part of that which is for needless handling
    float last_grounded_z; // how far along it last had any
    int trail;             // the solver's number for the state that it came from
    CraftInput input;
    int held; // ticks
} SearchNode;

enum { FRONTIER_GROUPS = 256 };

// `Frontier frontier = {0}` is empty.
typedef struct Frontier {
    Arena arena;
    SearchNode *nodes;
    struct Tag *tags; // one for each lead
    int count;
    int *slots; // a hash table of indexes from 1
    int slot_count;
    int taken[FRONTIER_GROUPS];
} Frontier;

void frontier_add(Frontier *frontier, const Road *road, const SearchNode *node);

// The best that has not been taken, allowing for variety: in lane, height, speed and supplies.
bool frontier_take(Frontier *frontier, SearchNode *node);

void frontier_clear(Frontier *frontier);

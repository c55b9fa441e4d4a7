// The solver's open set for one row. It keeps only the cheapest of each set of similar states.
#pragma once

#include "base/arena.h"
#include "causeway/sim/craft.h"

typedef struct SearchNode {
    Craft craft;
    float cost;          // in ticks; lower is better
    float input_penalty; // the part of `cost` that comes from steering and jumping
    float last_grounded_z;
    int parent;       // index in the solver's history
    CraftInput input; // that led here from the parent
    int ticks;        // for which `input` was held
} SearchNode;

enum { FRONTIER_GROUPS = 256 };

// `Frontier frontier = {0}` is empty.
typedef struct Frontier {
    Arena arena;
    SearchNode *nodes;
    struct NodeKey *keys; // one for each node
    int count;
    int *slots; // a hash table of node indexes, from 1
    int slot_count;
    int taken[FRONTIER_GROUPS]; // nodes taken from each group
} Frontier;

void frontier_add(Frontier *frontier, const Road *road, const SearchNode *node);

// Takes the cheapest node, with a bias for variety in lane, height, speed and supplies.
// Returns false if none is left.
bool frontier_take(Frontier *frontier, SearchNode *node);

void frontier_clear(Frontier *frontier);

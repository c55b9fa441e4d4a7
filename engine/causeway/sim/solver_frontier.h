// The states that the solver has reached in one row. Of those that are much alike it keeps the
// best.
#pragma once

#include "base/arena.h"
#include "causeway/sim/craft.h"

typedef struct Lead {
    Craft craft;
    float cost;    // in ticks; lower is better
    float fuss;    // the part of that which is for needless handling
    float footing; // how far along it last had any
    int trail;     // the solver's number for the state that it came from
    Handling handling;
    int held; // ticks
} Lead;

enum { SHELF_FAMILIES = 256 };

// `Shelf shelf = {0}` is empty.
typedef struct Shelf {
    Arena arena;
    Lead *leads;
    struct Tag *tags; // one for each lead
    int count;
    int *slots; // a hash table of indexes from 1
    int slot_count;
    int taken[SHELF_FAMILIES];
} Shelf;

void shelf_offer(Shelf *shelf, const Road *road, const Lead *lead);

// The best that has not been taken, allowing for variety: in lane, height, speed and supplies.
bool shelf_take(Shelf *shelf, Lead *lead);

void shelf_clear(Shelf *shelf);

// Where every ship is going, kept so that those near a place can be found without trying them all.
// Space is cut into slabs along each axis, and each slab has a bit for every ship that reaches it.
#pragma once

#include <stdint.h>

#include "base/vec.h"

enum { CHART_SLOTS = 512, CHART_WORD = 64, CHART_SLABS = 32 };

// A ball that moves in a straight line.
typedef struct Course {
    Vec3 start, travel;
    float radius; // may be infinite
} Course;

typedef struct Chart {
    Course courses[CHART_SLOTS];
    uint64_t slabs[CHART_SLOTS / CHART_WORD][3][CHART_SLABS]; // they repeat, beyond the last
    int words;                                                // that are in use
} Chart;

// Ships' slots, in rising order.
typedef struct Company {
    uint16_t slots[CHART_SLOTS];
    int count;
} Company;

void chart_wipe(Chart *chart);
void chart_plot(Chart *chart, int slot, Course course);

// Finds all that the course would touch on its way, and some that it would only just miss.
void chart_find(Company *company, const Chart *chart, Course course);

// A wire may straddle two blocks and fill half of neither. If it is dark and soft as well, no pixel
// of it is paint at all, since black mixed with green is still green. So a wire is found as a
// narrow dip in the glass on either side of it, and the size of the dip tells its thickness.
#include <stdlib.h>

#include "authoring/chroma_key_cells.h"
#include "base/arena.h"

static const float MIN_THICKNESS = 0.42f;  // half a pixel, less what a blur carries out of reach
static const float MIN_DIP = 4;            // of 255 levels
static const float DIP_OVER_GRAIN = 6.5f;  // deeper than noise alone will go
static const float DEEPEST_SHADOW = 0.67f; // a deeper dip may be broader and still be paint
static const float MIN_TRAIL = 0.15f;      // of a cell, where a wire is followed to a joint
enum { REACH = 6, LONGEST_JOINT = 4 };     // in pixels of the plate

typedef struct Step {
    int x, y;
} Step;

static int stepped(int index, Step step, int times) {
    return cell_index(index % CANVAS_WIDTH + step.x * times, index / CANVAS_WIDTH + step.y * times);
}

// The median difference between one cell of plain glass and the next.
static float measure_grain(const Cell *cells) {
    enum { BINS = 256, BINS_A_LEVEL = 8 };
    int counts[BINS] = {0};
    int total = 0;
    for (int i = 1; i < CELLS; i++) {
        if (!cells[i].solid && !cells[i - 1].solid) {
            float difference = fabsf(cells[i].showing - cells[i - 1].showing);
            counts[mini((int)(difference * BINS_A_LEVEL), BINS - 1)]++;
            total++;
        }
    }
    int bin = 0;
    for (int below = counts[0]; 2 * below < total; below += counts[bin]) {
        bin++;
    }
    return (bin + 0.5f) / BINS_A_LEVEL;
}

// How strongly the glass would show here with no wire across it. It keeps close to the dimmer
// side, so that the edge of a shadow is no dip, unless metal may have dimmed that side.
static float backdrop_at(const Cell *cells, int index, Step across) {
    float sides[2] = {0};
    bool walled = false;
    for (int i = 1; i <= (walled ? REACH / 2 : REACH); i++) {
        for (int side = 0; side < 2; side++) {
            const Cell *cell = &cells[stepped(index, across, side ? i : -i)];
            sides[side] = maxf(sides[side], cell->cover < 0.5f ? cell->showing : 0);
            walled |= cell->cover >= 0.5f && i > 1 && i <= REACH / 2;
        }
    }
    float dimmer = minf(sides[0], sides[1]);
    float brighter = maxf(sides[0], sides[1]);
    return walled ? brighter : minf((dimmer + brighter) / 2, dimmer * 1.1f);
}

static float share_hidden(const Cell *cell, float backdrop) {
    return clampf(1 - cell->showing / backdrop, cell->cover, 1);
}

// Whether this is the fullest of the few cells that a wire falls across.
static bool is_crest(const Cell *cells, int index, Step across, float backdrop) {
    float crest = share_hidden(&cells[index], backdrop);
    float thickness = crest;
    for (int side = -1; side <= 1; side += 2) {
        float near = share_hidden(&cells[stepped(index, across, side)], backdrop);
        float far = share_hidden(&cells[stepped(index, across, 2 * side)], backdrop);
        bool is_fuller = side < 0 ? near >= crest : near > crest;
        bool is_shadow = minf(near, far) >= crest * (crest < DEEPEST_SHADOW ? 0.5f : 0.8f);
        if (is_fuller || is_shadow) {
            return false;
        }
        thickness += near + (far < near ? far : 0);
    }
    return thickness > MIN_THICKNESS;
}

static void keep(Cell *cell) {
    cell->solid = true;
    if (cell->metal.count == 0) {
        cell->metal = (Blend){cell->core, 1};
    }
}

// Returns the backdrop of the wire that crests here, or 0 if none does.
static float keep_crest(Cell *cells, int index, Step across, float grain) {
    float least_dip = maxf(MIN_DIP, DIP_OVER_GRAIN * grain);
    // The brightest of several grainy cells overstates them by about the grain.
    float backdrop = backdrop_at(cells, index, across) - grain;
    if (backdrop < least_dip || backdrop - cells[index].showing < least_dip ||
        !is_crest(cells, index, across, backdrop)) {
        return 0;
    }
    for (int i = -1; i <= 1; i++) {
        Cell *cell = &cells[stepped(index, across, i)];
        if (i == 0 || share_hidden(cell, backdrop) > 0.5f) {
            keep(cell);
        }
    }
    return backdrop;
}

static bool are_touching(int a, int b) {
    return abs(a % CANVAS_WIDTH - b % CANVAS_WIDTH) <= 1 &&
           abs(a / CANVAS_WIDTH - b / CANVAS_WIDTH) <= 1;
}

// The fullest neighbour that leads away from all that is solid round `index`, or -1.
static int way_on(const Cell *cells, int index, float backdrop) {
    int best = -1;
    float fullest = MIN_TRAIL;
    for (int i = 0; i < 9; i++) {
        int next = cell_neighbour(index, i);
        bool leads_away = !cells[next].solid;
        for (int j = 0; j < 9; j++) {
            int other = cell_neighbour(index, j);
            leads_away &= other == index || !cells[other].solid || !are_touching(next, other);
        }
        float dip = 1 - cells[next].showing / backdrop;
        if (leads_away && dip > fullest) {
            fullest = dip;
            best = next;
        }
    }
    return best;
}

static bool meets_more_metal(const Cell *cells, int index, int came_from) {
    for (int i = 0; i < 9; i++) {
        int other = cell_neighbour(index, i);
        if (cells[other].solid && !are_touching(other, came_from)) {
            return true;
        }
    }
    return false;
}

// Where a wire runs into a rib or another wire it has no crest of its own. From a loose end, this
// follows what there is of it, and keeps that only if it arrives somewhere.
static void join_up(Cell *cells, int end, float backdrop) {
    int trail[LONGEST_JOINT];
    int length = 0;
    bool joined = false;
    while (!joined && length < LONGEST_JOINT) {
        int next = way_on(cells, end, backdrop);
        if (next < 0) {
            break;
        }
        joined = meets_more_metal(cells, next, end);
        cells[next].solid = true;
        trail[length++] = next;
        end = next;
    }
    for (int i = 0; i < length; i++) {
        cells[trail[i]].solid = false;
        if (joined) {
            keep(&cells[trail[i]]);
        }
    }
}

void chroma_key_keep_wires(Cell *cells) {
    Arena scratch = {0};
    float *backdrops = ARENA_NEW(&scratch, float, CELLS);
    float grain = measure_grain(cells);
    for (int i = 0; i < CELLS; i++) {
        float upright = keep_crest(cells, i, (Step){1, 0}, grain);
        float level = keep_crest(cells, i, (Step){0, 1}, grain);
        backdrops[i] = maxf(upright, level);
    }
    for (int i = 0; i < CELLS; i++) {
        if (backdrops[i] > 0) {
            join_up(cells, i, backdrops[i]);
        }
    }
    arena_free(&scratch);
}

// Keeps thin wires that the chroma key would remove. A wire may straddle two blocks and fill half
// of neither. If it is also dark and blurred, all its pixels are green, since black mixed with
// green is green. So a wire is detected as a narrow dip in key strength, whose size gives its
// thickness.
#include <stdlib.h>

#include "authoring/chroma_key_working_image.h"
#include "base/arena.h"

static const float MIN_THICKNESS = 0.42f;     // half a pixel, less what blurring spreads further
static const float MIN_DIP = 4;               // of 255 levels
static const float MIN_DIP_OVER_NOISE = 6.5f; // noise alone never dips this far
static const float MAX_SHADOW_DIP = 0.67f;    // a deeper dip may be broader and still be a wire
static const float MIN_JOINT_DIP = 0.15f;     // for following a wire to a joint
enum { SEARCH_RADIUS = 6, MAX_JOINT_LENGTH = 4 }; // in pixels of the plate

typedef struct GridStep {
    int x, y;
} GridStep;

static int step_from(int index, GridStep step, int times) {
    return cell_index(index % CANVAS_WIDTH + step.x * times, index / CANVAS_WIDTH + step.y * times);
}

// The median difference between one cell of plain glass and the next.
static float measure_noise(const ChromaKeyCell *cells) {
    enum { BINS = 256, BINS_PER_LEVEL = 8 };
    int counts[BINS] = {0};
    int total = 0;
    for (int i = 1; i < CELL_COUNT; i++) {
        if (!cells[i].solid && !cells[i - 1].solid) {
            float difference = fabsf(cells[i].key_strength - cells[i - 1].key_strength);
            counts[mini((int)(difference * BINS_PER_LEVEL), BINS - 1)]++;
            total++;
        }
    }
    int bin = 0;
    for (int below = counts[0]; 2 * below < total; below += counts[bin]) {
        bin++;
    }
    return (bin + 0.5f) / BINS_PER_LEVEL;
}

// Estimates the key strength here without the wire. It stays close to the dimmer side, so that a
// shadow's edge is not a dip, unless a solid cell may have dimmed that side.
static float background_at(const ChromaKeyCell *cells, int index, GridStep across) {
    float sides[2] = {0};
    bool near_solid = false;
    for (int i = 1; i <= (near_solid ? SEARCH_RADIUS / 2 : SEARCH_RADIUS); i++) {
        for (int side = 0; side < 2; side++) {
            const ChromaKeyCell *cell = &cells[step_from(index, across, side ? i : -i)];
            sides[side] = maxf(sides[side], cell->coverage < 0.5f ? cell->key_strength : 0);
            near_solid |= cell->coverage >= 0.5f && i > 1 && i <= SEARCH_RADIUS / 2;
        }
    }
    float dimmer = minf(sides[0], sides[1]);
    float brighter = maxf(sides[0], sides[1]);
    return near_solid ? brighter : minf((dimmer + brighter) / 2, dimmer * 1.1f);
}

static float fraction_hidden(const ChromaKeyCell *cell, float background) {
    return clampf(1 - cell->key_strength / background, cell->coverage, 1);
}

// Whether this cell has the deepest dip of the few that a wire spreads across.
static bool is_ridge(const ChromaKeyCell *cells, int index, GridStep across, float background) {
    float ridge = fraction_hidden(&cells[index], background);
    float thickness = ridge;
    for (int side = -1; side <= 1; side += 2) {
        float near = fraction_hidden(&cells[step_from(index, across, side)], background);
        float far = fraction_hidden(&cells[step_from(index, across, 2 * side)], background);
        bool is_deeper = side < 0 ? near >= ridge : near > ridge;
        bool is_shadow = minf(near, far) >= ridge * (ridge < MAX_SHADOW_DIP ? 0.5f : 0.8f);
        if (is_deeper || is_shadow) {
            return false;
        }
        thickness += near + (far < near ? far : 0);
    }
    return thickness > MIN_THICKNESS;
}

static void make_solid(ChromaKeyCell *cell) {
    cell->solid = true;
    if (cell->foreground.count == 0) {
        cell->foreground = (ColorSum){cell->purest, 1};
    }
}

// Keeps a wire whose ridge is in this cell, and returns its background strength. Returns 0 if none.
static float keep_ridge(ChromaKeyCell *cells, int index, GridStep across, float noise) {
    float min_dip = maxf(MIN_DIP, MIN_DIP_OVER_NOISE * noise);
    // The maximum of several noisy cells is too high by about the noise level.
    float background = background_at(cells, index, across) - noise;
    if (background < min_dip || background - cells[index].key_strength < min_dip ||
        !is_ridge(cells, index, across, background)) {
        return 0;
    }
    for (int i = -1; i <= 1; i++) {
        ChromaKeyCell *cell = &cells[step_from(index, across, i)];
        if (i == 0 || fraction_hidden(cell, background) > 0.5f) {
            make_solid(cell);
        }
    }
    return background;
}

static bool are_touching(int a, int b) {
    return abs(a % CANVAS_WIDTH - b % CANVAS_WIDTH) <= 1 &&
           abs(a / CANVAS_WIDTH - b / CANVAS_WIDTH) <= 1;
}

// The neighbour with the deepest dip that leads away from the solid cells round `index`, or -1.
static int next_along_wire(const ChromaKeyCell *cells, int index, float background) {
    int best = -1;
    float deepest = MIN_JOINT_DIP;
    for (int i = 0; i < 9; i++) {
        int next = cell_neighbour(index, i);
        bool leads_away = !cells[next].solid;
        for (int j = 0; j < 9; j++) {
            int other = cell_neighbour(index, j);
            leads_away &= other == index || !cells[other].solid || !are_touching(next, other);
        }
        float dip = 1 - cells[next].key_strength / background;
        if (leads_away && dip > deepest) {
            deepest = dip;
            best = next;
        }
    }
    return best;
}

static bool touches_other_solid(const ChromaKeyCell *cells, int index, int came_from) {
    for (int i = 0; i < 9; i++) {
        int other = cell_neighbour(index, i);
        if (cells[other].solid && !are_touching(other, came_from)) {
            return true;
        }
    }
    return false;
}

// A wire has no ridge where it meets a rib or another wire. This follows the dip from a loose end,
// and keeps the trail only if it reaches something solid.
static void extend_to_joint(ChromaKeyCell *cells, int end, float background) {
    int trail[MAX_JOINT_LENGTH];
    int length = 0;
    bool joined = false;
    while (!joined && length < MAX_JOINT_LENGTH) {
        int next = next_along_wire(cells, end, background);
        if (next < 0) {
            break;
        }
        joined = touches_other_solid(cells, next, end);
        cells[next].solid = true;
        trail[length++] = next;
        end = next;
    }
    for (int i = 0; i < length; i++) {
        cells[trail[i]].solid = false;
        if (joined) {
            make_solid(&cells[trail[i]]);
        }
    }
}

void chroma_key_keep_wires(ChromaKeyCell *cells) {
    Arena scratch = {0};
    float *backgrounds = ARENA_NEW(&scratch, float, CELL_COUNT);
    float noise = measure_noise(cells);
    for (int i = 0; i < CELL_COUNT; i++) {
        float vertical = keep_ridge(cells, i, (GridStep){1, 0}, noise);
        float horizontal = keep_ridge(cells, i, (GridStep){0, 1}, noise);
        backgrounds[i] = maxf(vertical, horizontal);
    }
    for (int i = 0; i < CELL_COUNT; i++) {
        if (backgrounds[i] > 0) {
            extend_to_joint(cells, i, backgrounds[i]);
        }
    }
    arena_free(&scratch);
}

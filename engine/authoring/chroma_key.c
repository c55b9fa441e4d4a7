#include "authoring/chroma_key.h"

#include "authoring/chroma_key_cells.h"

static const float GREEN_OVER_RED = 1.7f;  // between a highlight's 1.3 and the screen's 2.7
static const float GREEN_OVER_BLUE = 1.4f; // a screen may lean toward teal, but cyan is paint
// Near black the ratio is all noise, so green must also lead by this many of 255 levels, and by
// this share of the lead that the screen usually has.
static const float MIN_LEAD = 12;
static const float MIN_SHARE_OF_LEAD = 0.17f;
static const float TRACE = 0.1f; // of a block: too little screen to tint the metal
enum {
    LARGEST_ORPHAN = 12, // these three are in pixels of the plate
    LARGEST_LAMP = 80,
    SPILL_REACH = 2,
};

// Cells that touch, even at a corner, and are all solid or all glass.
typedef struct Patch {
    int cells[CELLS];
    int count;
} Patch;

typedef struct Screen {
    Rgb mean;
    float brightest; // its green
} Screen;

// What counts as glass.
typedef struct Key {
    bool by_color;
    float least_lead;
    Rgb usual; // the screen's colour, which a transparent pixel on it is taken to have
} Key;

static void blend_in(Blend *blend, Blend more) {
    *blend = (Blend){rgb_add(blend->sum, more.sum, 1), blend->count + more.count};
}

static Blend blend_of(Rgba pixel) {
    return (Blend){{pixel.r, pixel.g, pixel.b}, 1};
}

static Rgb mean_of(Blend blend) {
    return rgb_scale(blend.sum, 1 / maxf(blend.count, 1));
}

static float green_lead(Rgb color) {
    return color.g - maxf(color.r, color.b);
}

static bool is_screen(Rgba pixel, float least_lead) {
    return pixel.g > GREEN_OVER_RED * pixel.r && pixel.g > GREEN_OVER_BLUE * pixel.b &&
           pixel.g - maxi(pixel.r, pixel.b) >= least_lead;
}

// It goes by the middle of the frame, where there is always glass, as well as by the whole: neither
// a large green panel nor a transparent margin round a green screen should decide it.
static bool is_glass_transparent(const Bitmap *source) {
    int whole = 0; // transparent pixels, less green ones
    int middle = 0;
    for (int y = 0; y < source->height; y++) {
        for (int x = 0; x < source->width; x++) {
            Rgba pixel = source->pixels[y * source->width + x];
            int vote = pixel.a < BITMAP_HALF_OPAQUE ? 1 : -(int)is_screen(pixel, MIN_LEAD);
            whole += vote;
            middle += 3 * x / source->width == 1 && 4 * y / source->height == 1 ? vote : 0;
        }
    }
    return (middle != 0 ? middle : whole) > 0;
}

static Cell average_block(const Bitmap *source, int x, int y, Key key) {
    int left = chroma_key_block_start(x, CANVAS_WIDTH, source->width);
    int right = chroma_key_block_start(x + 1, CANVAS_WIDTH, source->width);
    int top = chroma_key_block_start(y, CANVAS_HEIGHT, source->height);
    int bottom = chroma_key_block_start(y + 1, CANVAS_HEIGHT, source->height);
    Cell cell = {0};
    Blend all = {0};
    float transparency = 0;
    float least_showing = INFINITY;
    for (int row = top; row < bottom; row++) {
        for (int column = left; column < right; column++) {
            Rgba pixel = source->pixels[row * source->width + column];
            Blend one = blend_of(pixel);
            if (pixel.a >= BITMAP_HALF_OPAQUE) {
                bool is_glass = key.by_color && is_screen(pixel, key.least_lead);
                blend_in(is_glass ? &cell.screen : &cell.metal, one);
            } else if (key.by_color) {
                one.sum = key.usual;
            }
            blend_in(&all, one);
            transparency += 255 - pixel.a;
            float showing = key.by_color ? green_lead(one.sum) : 255.0f - pixel.a;
            cell.core = showing < least_showing ? one.sum : cell.core;
            least_showing = minf(least_showing, showing);
        }
    }
    cell.showing = key.by_color ? green_lead(mean_of(all)) : transparency / all.count;
    cell.cover = cell.metal.count / all.count;
    cell.solid = cell.cover >= 0.5f;
    cell.spills = cell.screen.count > TRACE * cell.metal.count;
    return cell;
}

static void average_blocks(Cell *cells, const Bitmap *source, Key key) {
    for (int i = 0; i < CELLS; i++) {
        cells[i] = average_block(source, i % CANVAS_WIDTH, i / CANVAS_WIDTH, key);
    }
}

// Finds a patch that has not been visited, from *cursor on. When there are no more, returns
// false and leaves the cells ready for another search.
static bool next_patch(Patch *patch, Cell *cells, bool solid, int *cursor) {
    while (*cursor < CELLS && (cells[*cursor].visited || cells[*cursor].solid != solid)) {
        ++*cursor;
    }
    if (*cursor == CELLS) {
        for (int i = 0; i < CELLS; i++) {
            cells[i].visited = false;
        }
        return false;
    }
    cells[*cursor].visited = true;
    patch->cells[0] = *cursor;
    patch->count = 1;
    for (int i = 0; i < patch->count; i++) {
        for (int j = 0; j < 9; j++) {
            int next = cell_neighbour(patch->cells[i], j);
            if (!cells[next].visited && cells[next].solid == solid) {
                cells[next].visited = true;
                patch->cells[patch->count++] = next;
            }
        }
    }
    return true;
}

// From the patches of green that are too large to be anything else.
static Screen measure_screen(Cell *cells, Patch *patch) {
    Blend all = {0};
    float brightest = 0;
    for (int cursor = 0; next_patch(patch, cells, false, &cursor);) {
        for (int i = 0; i < patch->count && patch->count > LARGEST_LAMP; i++) {
            blend_in(&all, cells[patch->cells[i]].screen);
            brightest = maxf(brightest, mean_of(cells[patch->cells[i]].screen).g);
        }
    }
    return (Screen){mean_of(all), brightest};
}

// A small patch of green is a lamp if it was painted in some other green than the screen's.
static bool is_lamp(const Patch *patch, const Cell *cells, Screen screen) {
    Rgb core = {0}; // its greenest part, which a soft edge has diluted least
    int whole_cells = 0;
    for (int i = 0; i < patch->count; i++) {
        Rgb color = mean_of(cells[patch->cells[i]].screen);
        core = green_lead(color) > green_lead(core) ? color : core;
        whole_cells += cells[patch->cells[i]].cover == 0;
    }
    if (patch->count > LARGEST_LAMP || core.g == 0 || screen.mean.g == 0) {
        return false;
    }
    float more_red = core.r / core.g - screen.mean.r / screen.mean.g;
    float more_blue = core.b / core.g - screen.mean.b / screen.mean.g;
    // A blurred pinhole is paler than the screen too, so paleness counts only in a wider patch.
    bool could_be_blur = more_red + more_blue > 0 && whole_cells < 4;
    return core.g > 1.1f * screen.brightest ||
           (fabsf(more_red) + fabsf(more_blue) > 0.3f && !could_be_blur);
}

static void keep_lamp(const Patch *patch, Cell *cells) {
    for (int i = 0; i < patch->count; i++) {
        cells[patch->cells[i]].solid = true;
        for (int j = 0; j < 9; j++) {
            Cell *cell = &cells[cell_neighbour(patch->cells[i], j)];
            blend_in(&cell->metal, cell->screen);
            cell->screen = (Blend){0};
            cell->spills = false;
        }
    }
}

// Inward from its rim, each cell takes the colour of the metal round it.
static void fill_pinhole(const Patch *patch, Cell *cells) {
    for (int pass = 0; pass < patch->count; pass++) {
        for (int i = 0; i < patch->count; i++) {
            Cell *cell = &cells[patch->cells[i]];
            Blend around = {0};
            for (int j = 0; j < 9 && !cell->solid; j++) {
                blend_in(&around, cells[cell_neighbour(patch->cells[i], j)].metal);
            }
            if (around.count > 0) {
                cell->metal = (Blend){mean_of(around), 1};
                cell->solid = true;
            }
        }
    }
}

// Returns how many pixels it changed, not counting lamps.
static int remove_orphans(Cell *cells, Patch *patch, Screen screen) {
    int orphans = 0;
    for (int cursor = 0; next_patch(patch, cells, false, &cursor);) {
        if (is_lamp(patch, cells, screen)) {
            keep_lamp(patch, cells);
        } else if (patch->count <= LARGEST_ORPHAN) {
            fill_pinhole(patch, cells);
            orphans += patch->count;
        }
    }
    for (int cursor = 0; next_patch(patch, cells, true, &cursor);) {
        for (int i = 0; i < patch->count && patch->count <= LARGEST_ORPHAN; i++) {
            cells[patch->cells[i]].solid = false;
            orphans++;
        }
    }
    return orphans;
}

static bool is_near_spill(const Cell *cells, int x, int y) {
    for (int dy = -SPILL_REACH; dy <= SPILL_REACH; dy++) {
        for (int dx = -SPILL_REACH; dx <= SPILL_REACH; dx++) {
            if (cells[cell_index(x + dx, y + dy)].spills) {
                return true;
            }
        }
    }
    return false;
}

// Rounding each channel alone would mottle a near-grey with pink and green wherever one of them
// crossed a level first. Rounding green, and then how far red and blue are from it, holds the hue.
static Rgba on_the_ramp(Rgb color) {
    int green = (int)roundf(color.g / BITMAP_LEVEL);
    int red = clampi(green + (int)roundf((color.r - color.g) / BITMAP_LEVEL), 0, 15);
    int blue = clampi(green + (int)roundf((color.b - color.g) / BITMAP_LEVEL), 0, 15);
    return (Rgba){red * BITMAP_LEVEL, green * BITMAP_LEVEL, blue * BITMAP_LEVEL, 255};
}

// Returns how many pixels are glass.
static int finish_plate(Bitmap *plate, const Cell *cells) {
    int glass = 0;
    for (int i = 0; i < CELLS; i++) {
        if (!cells[i].solid) {
            glass++;
            continue;
        }
        Rgb color = mean_of(cells[i].metal);
        if (is_near_spill(cells, i % CANVAS_WIDTH, i / CANVAS_WIDTH)) {
            color.g -= maxf(green_lead(color), 0);
        }
        plate->pixels[i] = on_the_ramp(color);
    }
    return glass;
}

bool chroma_key_plate(KeyedPlate *keyed, Arena *arena, const Bitmap *source, const char *name,
                      Error *error) {
    if (source->width < CANVAS_WIDTH || source->height < CANVAS_HEIGHT) {
        return error_set(error, "%s: %dx%d is too small; paint it at least %dx%d", name,
                         source->width, source->height, CANVAS_WIDTH, CANVAS_HEIGHT);
    }
    Arena scratch = {0};
    Cell *cells = ARENA_NEW(&scratch, Cell, CELLS);
    Patch *patch = ARENA_NEW(&scratch, Patch, 1);
    Key key = {.by_color = !is_glass_transparent(source), .least_lead = MIN_LEAD};
    average_blocks(cells, source, key); // a first look, to find how green the screen is
    Screen screen = measure_screen(cells, patch);
    key.least_lead = maxf(MIN_LEAD, green_lead(screen.mean) * MIN_SHARE_OF_LEAD);
    key.usual = screen.mean;
    average_blocks(cells, source, key);
    chroma_key_keep_wires(cells);
    keyed->orphans = remove_orphans(cells, patch, screen);
    keyed->plate = (Bitmap){CANVAS_WIDTH, CANVAS_HEIGHT, ARENA_NEW(arena, Rgba, CELLS)};
    int glass = finish_plate(&keyed->plate, cells);
    arena_free(&scratch);
    return glass > 0 ||
           error_set(error, "%s: no green screen found; paint the glass a strong green, such as %s",
                     name, "#3ca23c");
}

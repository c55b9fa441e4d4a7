#include "authoring/chroma_key.h"

#include "authoring/chroma_key_working_image.h"

static const float GREEN_OVER_RED = 1.7f;  // between a highlight's 1.3 and the screen's 2.7
static const float GREEN_OVER_BLUE = 1.4f; // a screen may lean toward teal, but cyan is foreground
// Near black the ratios are noise. So green must also exceed the other channels by this many levels
// of 255, and by this fraction of the screen's average excess.
static const float MIN_GREEN_EXCESS = 12;
static const float MIN_EXCESS_FRACTION = 0.17f;
static const float SPILL_THRESHOLD = 0.1f; // less screen than this fraction tints nothing
enum {
    MAX_ORPHAN_AREA = 12, // these three are in pixels of the plate
    MAX_LAMP_AREA = 80,
    SPILL_RADIUS = 2,
};

// A connected group of cells, diagonals included, that are all solid or all glass.
typedef struct CellRegion {
    int cells[CELL_COUNT];
    int count;
} CellRegion;

typedef struct GreenScreenColor {
    Rgb mean;
    float brightest; // the highest green value
} GreenScreenColor;

// Decides which pixels are glass.
typedef struct ChromaKeyCriteria {
    bool by_color; // or else by transparency
    float min_excess;
    Rgb screen_color; // stands in for transparent pixels
} ChromaKeyCriteria;

static void sum_add(ColorSum *total, ColorSum more) {
    *total = (ColorSum){rgb_add(total->sum, more.sum, 1), total->count + more.count};
}

static ColorSum sum_of_pixel(Rgba pixel) {
    return (ColorSum){{pixel.r, pixel.g, pixel.b}, 1};
}

static Rgb mean_of(ColorSum total) {
    return rgb_scale(total.sum, 1 / maxf(total.count, 1));
}

static float green_excess(Rgb color) {
    return color.g - maxf(color.r, color.b);
}

static bool is_screen(Rgba pixel, float min_excess) {
    return pixel.g > GREEN_OVER_RED * pixel.r && pixel.g > GREEN_OVER_BLUE * pixel.b &&
           pixel.g - maxi(pixel.r, pixel.b) >= min_excess;
}

// Whether the glass is transparent rather than green. The middle of the picture, which is always
// glass, votes first, so that a large green panel or a transparent margin cannot decide.
static bool is_glass_transparent(const RgbaBitmap *source) {
    int whole = 0; // transparent pixels minus green pixels
    int middle = 0;
    for (int y = 0; y < source->height; y++) {
        for (int x = 0; x < source->width; x++) {
            Rgba pixel = source->pixels[y * source->width + x];
            int vote = pixel.a < BITMAP_HALF_OPAQUE ? 1 : -(int)is_screen(pixel, MIN_GREEN_EXCESS);
            whole += vote;
            middle += 3 * x / source->width == 1 && 4 * y / source->height == 1 ? vote : 0;
        }
    }
    return (middle != 0 ? middle : whole) > 0;
}

static ChromaKeyCell average_block(const RgbaBitmap *source, int x, int y, ChromaKeyCriteria key) {
    int left = chroma_key_block_start(x, CANVAS_WIDTH, source->width);
    int right = chroma_key_block_start(x + 1, CANVAS_WIDTH, source->width);
    int top = chroma_key_block_start(y, CANVAS_HEIGHT, source->height);
    int bottom = chroma_key_block_start(y + 1, CANVAS_HEIGHT, source->height);
    ChromaKeyCell cell = {0};
    ColorSum all = {0};
    float transparency = 0;
    float min_key_strength = INFINITY;
    for (int row = top; row < bottom; row++) {
        for (int column = left; column < right; column++) {
            Rgba pixel = source->pixels[row * source->width + column];
            ColorSum one = sum_of_pixel(pixel);
            if (pixel.a >= BITMAP_HALF_OPAQUE) {
                bool is_glass = key.by_color && is_screen(pixel, key.min_excess);
                sum_add(is_glass ? &cell.screen : &cell.foreground, one);
            } else if (key.by_color) {
                one.sum = key.screen_color;
            }
            sum_add(&all, one);
            transparency += 255 - pixel.a;
            float key_strength = key.by_color ? green_excess(one.sum) : 255.0f - pixel.a;
            cell.purest = key_strength < min_key_strength ? one.sum : cell.purest;
            min_key_strength = minf(min_key_strength, key_strength);
        }
    }
    cell.key_strength = key.by_color ? green_excess(mean_of(all)) : transparency / all.count;
    cell.coverage = cell.foreground.count / all.count;
    cell.solid = cell.coverage >= 0.5f;
    cell.spills = cell.screen.count > SPILL_THRESHOLD * cell.foreground.count;
    return cell;
}

static void average_blocks(ChromaKeyCell *cells, const RgbaBitmap *source, ChromaKeyCriteria key) {
    for (int i = 0; i < CELL_COUNT; i++) {
        cells[i] = average_block(source, i % CANVAS_WIDTH, i / CANVAS_WIDTH, key);
    }
}

// Flood-fills the next unvisited region, from *cursor on. When there are no more, it returns false
// and clears the visited marks.
static bool next_region(CellRegion *region, ChromaKeyCell *cells, bool solid, int *cursor) {
    while (*cursor < CELL_COUNT && (cells[*cursor].visited || cells[*cursor].solid != solid)) {
        ++*cursor;
    }
    if (*cursor == CELL_COUNT) {
        for (int i = 0; i < CELL_COUNT; i++) {
            cells[i].visited = false;
        }
        return false;
    }
    cells[*cursor].visited = true;
    region->cells[0] = *cursor;
    region->count = 1;
    for (int i = 0; i < region->count; i++) {
        for (int j = 0; j < 9; j++) {
            int next = cell_neighbour(region->cells[i], j);
            if (!cells[next].visited && cells[next].solid == solid) {
                cells[next].visited = true;
                region->cells[region->count++] = next;
            }
        }
    }
    return true;
}

// Measures only the green regions that are too large to be lamps.
static GreenScreenColor measure_screen(ChromaKeyCell *cells, CellRegion *region) {
    ColorSum all = {0};
    float brightest = 0;
    for (int cursor = 0; next_region(region, cells, false, &cursor);) {
        for (int i = 0; i < region->count && region->count > MAX_LAMP_AREA; i++) {
            sum_add(&all, cells[region->cells[i]].screen);
            brightest = maxf(brightest, mean_of(cells[region->cells[i]].screen).g);
        }
    }
    return (GreenScreenColor){mean_of(all), brightest};
}

// A small green region is a lamp if its green differs from the screen's.
static bool is_lamp(const CellRegion *region, const ChromaKeyCell *cells, GreenScreenColor screen) {
    Rgb purest = {0}; // the greenest cell, which blurred edges have affected least
    int whole_cells = 0;
    for (int i = 0; i < region->count; i++) {
        Rgb color = mean_of(cells[region->cells[i]].screen);
        purest = green_excess(color) > green_excess(purest) ? color : purest;
        whole_cells += cells[region->cells[i]].coverage == 0;
    }
    if (region->count > MAX_LAMP_AREA || purest.g == 0 || screen.mean.g == 0) {
        return false;
    }
    float more_red = purest.r / purest.g - screen.mean.r / screen.mean.g;
    float more_blue = purest.b / purest.g - screen.mean.b / screen.mean.g;
    // A blurred pinhole is paler than the screen too, so paleness counts only in a wider region.
    bool could_be_blur = more_red + more_blue > 0 && whole_cells < 4;
    return purest.g > 1.1f * screen.brightest ||
           (fabsf(more_red) + fabsf(more_blue) > 0.3f && !could_be_blur);
}

static void keep_lamp(const CellRegion *region, ChromaKeyCell *cells) {
    for (int i = 0; i < region->count; i++) {
        cells[region->cells[i]].solid = true;
        for (int j = 0; j < 9; j++) {
            ChromaKeyCell *cell = &cells[cell_neighbour(region->cells[i], j)];
            sum_add(&cell->foreground, cell->screen);
            cell->screen = (ColorSum){0};
            cell->spills = false;
        }
    }
}

// Working inward from the rim, each cell takes the mean colour of its neighbours.
static void fill_pinhole(const CellRegion *region, ChromaKeyCell *cells) {
    for (int pass = 0; pass < region->count; pass++) {
        for (int i = 0; i < region->count; i++) {
            ChromaKeyCell *cell = &cells[region->cells[i]];
            ColorSum around = {0};
            for (int j = 0; j < 9 && !cell->solid; j++) {
                sum_add(&around, cells[cell_neighbour(region->cells[i], j)].foreground);
            }
            if (around.count > 0) {
                cell->foreground = (ColorSum){mean_of(around), 1};
                cell->solid = true;
            }
        }
    }
}

// Fills pinholes and removes specks. Returns the number of pixels changed, not counting lamps.
static int remove_orphans(ChromaKeyCell *cells, CellRegion *region, GreenScreenColor screen) {
    int orphans = 0;
    for (int cursor = 0; next_region(region, cells, false, &cursor);) {
        if (is_lamp(region, cells, screen)) {
            keep_lamp(region, cells);
        } else if (region->count <= MAX_ORPHAN_AREA) {
            fill_pinhole(region, cells);
            orphans += region->count;
        }
    }
    for (int cursor = 0; next_region(region, cells, true, &cursor);) {
        for (int i = 0; i < region->count && region->count <= MAX_ORPHAN_AREA; i++) {
            cells[region->cells[i]].solid = false;
            orphans++;
        }
    }
    return orphans;
}

static bool is_near_spill(const ChromaKeyCell *cells, int x, int y) {
    for (int dy = -SPILL_RADIUS; dy <= SPILL_RADIUS; dy++) {
        for (int dx = -SPILL_RADIUS; dx <= SPILL_RADIUS; dx++) {
            if (cells[cell_index(x + dx, y + dy)].spills) {
                return true;
            }
        }
    }
    return false;
}

// Rounding each channel alone would mottle a near-grey with pink and green wherever one of them
// crossed a level first. Rounding green, and then the offsets of red and blue, keeps the hue.
static Rgba quantize(Rgb color) {
    int green = (int)roundf(color.g / BITMAP_LEVEL);
    int red = clampi(green + (int)roundf((color.r - color.g) / BITMAP_LEVEL), 0, 15);
    int blue = clampi(green + (int)roundf((color.b - color.g) / BITMAP_LEVEL), 0, 15);
    return (Rgba){red * BITMAP_LEVEL, green * BITMAP_LEVEL, blue * BITMAP_LEVEL, 255};
}

// Returns how many pixels are glass.
static int finish_plate(RgbaBitmap *plate, const ChromaKeyCell *cells) {
    int glass = 0;
    for (int i = 0; i < CELL_COUNT; i++) {
        if (!cells[i].solid) {
            glass++;
            continue;
        }
        Rgb color = mean_of(cells[i].foreground);
        if (is_near_spill(cells, i % CANVAS_WIDTH, i / CANVAS_WIDTH)) {
            color.g -= maxf(green_excess(color), 0);
        }
        plate->pixels[i] = quantize(color);
    }
    return glass;
}

bool chroma_key_plate(KeyedPlate *keyed, Arena *arena, const RgbaBitmap *source, const char *name,
                      Error *error) {
    if (source->width < CANVAS_WIDTH || source->height < CANVAS_HEIGHT) {
        return error_set(error, "%s: %dx%d is too small; paint it at least %dx%d", name,
                         source->width, source->height, CANVAS_WIDTH, CANVAS_HEIGHT);
    }
    Arena scratch = {0};
    ChromaKeyCell *cells = ARENA_NEW(&scratch, ChromaKeyCell, CELL_COUNT);
    CellRegion *region = ARENA_NEW(&scratch, CellRegion, 1);
    ChromaKeyCriteria key = {.by_color = !is_glass_transparent(source),
                             .min_excess = MIN_GREEN_EXCESS};
    average_blocks(cells, source, key); // a first pass, to find how green the screen is
    GreenScreenColor screen = measure_screen(cells, region);
    key.min_excess = maxf(MIN_GREEN_EXCESS, green_excess(screen.mean) * MIN_EXCESS_FRACTION);
    key.screen_color = screen.mean;
    average_blocks(cells, source, key);
    chroma_key_keep_wires(cells);
    keyed->orphans = remove_orphans(cells, region, screen);
    keyed->plate = (RgbaBitmap){CANVAS_WIDTH, CANVAS_HEIGHT, ARENA_NEW(arena, Rgba, CELL_COUNT)};
    int glass = finish_plate(&keyed->plate, cells);
    arena_free(&scratch);
    return glass > 0 ||
           error_set(error, "%s: no green screen found; paint the glass a strong green, such as %s",
                     name, "#3ca23c");
}

#include "gfx/hull_plating.h"

#include "gfx/noise.h"

static const float CELL_WIDTH = 0.55f;  // as a fraction of the cell's length
static const float CELL_RADIUS = 0.58f; // likewise
enum { MIN_FACE_PIXELS = 8 };           // a face that covers no more gets no plates
enum { CELLS_AT_ONCE = 16 };
static const float PLATE_SHARE = 0.4f, DETAILS_FROM = 0.91f; // thresholds for a cell's `kind`
static const float SEAM_PIXELS = 26;

// A grid of cells over a face, in the camera's frame.
typedef struct PlateGrid {
    const PlatedFace *plated;
    Rect bounds;                // of the face's painted pixels
    Vec3 origin, along, across; // `along` and `across` are the sides of one cell
    int seed;
    bool has_details; // vents and hatches, which would look wrong on the largest plates
} PlateGrid;

// A rectangle on the grid, measured in cells.
typedef struct CellRect {
    float u, v, length, width;
} CellRect;

static Vec3 grid_point(const PlateGrid *grid, float u, float v) {
    return vec_add_scaled(vec_add_scaled(grid->origin, grid->along, u), grid->across, v);
}

// `lift` changes the face's brightness, in steps of about a tenth and at least one level.
static void draw_cell_rect(const PlateGrid *grid, CellRect rect, float lift) {
    Polygon outline;
    outline.count = 4;
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i] = grid_point(grid, rect.u + rect.length * (i == 1 || i == 2),
                                        rect.v + rect.width * (i >= 2));
    }
    RowSpans spans;
    if (camera_rasterize(&spans, grid->bounds, grid->plated->camera, &outline)) {
        Rgb color = rgb_of(grid->plated->color);
        float brightest = maxf(maxf(color.r, color.g), maxf(color.b, 1));
        fill_intersect(&spans, grid->plated->spans);
        fill_spans(grid->plated->canvas, &spans,
                   rgb_round(rgb_scale(color, 1 + lift * maxf(0.1f, 1 / brightest))));
    }
}

static void draw_vent(const PlateGrid *grid, float u, float v) {
    draw_cell_rect(grid, (CellRect){u + 0.14f, v + 0.18f, 0.72f, 0.64f}, 1);
    for (int slat = 0; slat < 4; slat++) {
        draw_cell_rect(grid, (CellRect){u + 0.19f + 0.17f * slat, v + 0.26f, 0.1f, 0.48f}, -4);
    }
}

static void draw_hatch(const PlateGrid *grid, float u, float v) {
    draw_cell_rect(grid, (CellRect){u + 0.25f, v + 0.15f, 0.5f, 0.7f}, -3);
    draw_cell_rect(grid, (CellRect){u + 0.29f, v + 0.22f, 0.19f, 0.56f}, 2);
    draw_cell_rect(grid, (CellRect){u + 0.52f, v + 0.22f, 0.19f, 0.56f}, 1);
}

// Whether a sphere may overlap the face's bounds on screen.
static bool is_in_bounds(const PlateGrid *grid, Vec3 centre, float radius) {
    Point at =
        camera_project(grid->plated->camera, vec3(centre.x, centre.y, maxf(centre.z, radius)));
    Rect bounds = grid->bounds;
    float gap = maxf(maxf(bounds.x - at.x, at.x - bounds.x - bounds.width),
                     maxf(bounds.y - at.y, at.y - bounds.y - bounds.height) * PIXEL_ASPECT);
    float stretch = 1 + maxf(fabsf(centre.x), fabsf(centre.y)) / maxf(centre.z, radius);
    return gap * (centre.z - radius) <= radius * stretch * grid->plated->camera->focal;
}

// A batch of cells that are tested together.
typedef struct PlateCellBatch {
    float u[CELLS_AT_ONCE], v[CELLS_AT_ONCE];
    float pixels[CELLS_AT_ONCE], kind[CELLS_AT_ONCE];
} PlateCellBatch;

// Tests a batch of the cells in `block`, counting row by row from `first`. Returns a bit for each
// cell that has something to draw.
VECTORIZED static unsigned find_visible_cells(PlateCellBatch *restrict cells, const PlateGrid *grid,
                                              Rect block, int first, float cell_length) {
    unsigned visible = 0;
    for (int i = 0; i < CELLS_AT_ONCE; i++) {
        int down = (int)((first + i + 0.5f) / block.width);
        int row = block.y + down;
        int column = block.x + first + i - down * block.width;
        // Rows are staggered, like brickwork.
        cells->u[i] = column + 0.5f * (row & 1);
        cells->v[i] = row;
        Vec3 centre = grid_point(grid, cells->u[i] + 0.5f, row + 0.5f);
        float kind = cells->kind[i] = noise_cell(column, row, grid->seed);
        cells->pixels[i] = grid->plated->camera->focal * cell_length /
                           (vec_length(centre) * (1 + noise_cell(row, grid->seed, column)));
        float min_pixels = kind < PLATE_SHARE    ? PLATING_MIN_PIXELS
                           : kind > DETAILS_FROM ? SEAM_PIXELS / 2
                                                 : SEAM_PIXELS;
        bool ahead = maxf(fabsf(centre.x), fabsf(centre.y)) <= centre.z + 2 * cell_length;
        bool in_bounds = is_in_bounds(grid, centre, cell_length * CELL_RADIUS);
        visible |=
            (unsigned)((down < block.height) & (cells->pixels[i] > min_pixels) & ahead & in_bounds)
            << i;
    }
    return visible;
}

static void draw_cell(const PlateGrid *grid, const PlateCellBatch *cells, int i) {
    float u = cells->u[i];
    float v = cells->v[i];
    float kind = cells->kind[i];
    if (kind < PLATE_SHARE) {
        draw_cell_rect(grid, (CellRect){u, v, 1, 1}, kind < 0.24f ? -1 : 1);
    }
    if (grid->has_details && kind > DETAILS_FROM) {
        (kind > 0.95f ? draw_vent : draw_hatch)(grid, u, v);
    }
    if (cells->pixels[i] > SEAM_PIXELS) {
        float seam = clampf(0.7f / cells->pixels[i], 0.004f, 0.02f);
        draw_cell_rect(grid, (CellRect){u, v, 1, seam / CELL_WIDTH}, -2);
        draw_cell_rect(grid, (CellRect){u, v, seam, 1}, -2);
    }
}

// The range of cells along one axis that are under the outline and within `reach` of the eye.
static Interval find_cells(const PlateGrid *grid, Vec3 axis, float size, float reach) {
    const Polygon *outline = grid->plated->outline;
    Vec3 per_metre = vec_scale(axis, 1 / (size * size));
    float low = INFINITY;
    float high = -INFINITY;
    for (int i = 0; i < outline->count; i++) {
        low = minf(low, vec_dot(outline->corners[i], per_metre));
        high = maxf(high, vec_dot(outline->corners[i], per_metre));
    }
    float origin = vec_dot(grid->origin, per_metre);
    return (Interval){floor_int(maxf(low, -reach / size) - origin),
                      floor_int(minf(high, reach / size) - origin)};
}

static void draw_tier(const PlateGrid *grid, float cell_length, float reach) {
    Interval rows = find_cells(grid, grid->across, cell_length * CELL_WIDTH, reach);
    Interval columns = find_cells(grid, grid->along, cell_length, reach);
    // A staggered row starts half a cell sooner.
    Rect block = {columns.first - 1, rows.first, maxf(columns.last - columns.first + 2, 0),
                  rows.last - rows.first + 1};
    for (int first = 0; first < block.width * block.height; first += CELLS_AT_ONCE) {
        PlateCellBatch cells;
        for (unsigned remaining = find_visible_cells(&cells, grid, block, first, cell_length);
             remaining; remaining &= remaining - 1) {
            draw_cell(grid, &cells, __builtin_ctz(remaining));
        }
    }
}

void plating_draw(const PlatedFace *plated) {
    const Face *face = plated->face;
    Pose pose = plated->object->pose;
    Vec3 centre = pose_to_world(pose, face->centre);
    Vec3 along = basis_to_world(pose.basis, face->tangent);
    Vec3 normal = basis_to_world(pose.basis, face->plane.normal);
    float height = vec_dot(normal, centre);
    int seed = (int)(face->centre.x + face->centre.y * 7 + face->centre.z * 31);
    Rect bounds = fill_bounds(plated->spans);
    if (bounds.width * bounds.height <= MIN_FACE_PIXELS) {
        return;
    }
    for (int tier = PLATING_TIERS - 1; tier >= 0; tier--) {
        float length = plating_length(plated->object->mesh, tier);
        float range = length * plated->camera->focal / PLATING_MIN_PIXELS;
        if (length <= face->radius &&
            range > maxf(fabsf(height), vec_length(centre) - face->radius)) {
            Vec3 across = vec_scale(vec_cross(normal, along), length * CELL_WIDTH);
            bool has_details = tier < PLATING_TIERS - 1;
            PlateGrid grid = {plated, bounds,      centre,     vec_scale(along, length),
                              across, seed + tier, has_details};
            draw_tier(&grid, length, sqrtf(range * range - height * height));
        }
    }
}

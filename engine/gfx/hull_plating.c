#include "gfx/hull_plating.h"

#include "gfx/noise.h"

static const float CELL_WIDTH = 0.55f;  // of its length
static const float CELL_RADIUS = 0.58f; // likewise
enum { SMALLEST_PIECE = 8 };            // pixels, on which a plate would be too little to see
enum { CELLS_AT_ONCE = 16 };
static const float PLATE_SHARE = 0.4f, FITTINGS_FROM = 0.91f; // of the kinds of cell
static const float SEAM_PIXELS = 26;

// Cells laid over a face, in the camera's frame.
typedef struct Grid {
    Canvas *canvas;
    const Camera *camera;
    const PlatedFace *plated;
    Rect window;                // round what is painted of the face
    Vec3 origin, along, across; // the last two are one cell long
    int seed;
    bool assets; // vents and hatches, which would look wrong on the largest plates
} Grid;

// In cells.
typedef struct Patch {
    float u, v, length, width;
} Patch;

static Vec3 grid_point(const Grid *grid, float u, float v) {
    return vec_add_scaled(vec_add_scaled(grid->origin, grid->along, u), grid->across, v);
}

// `lift` is in steps of about a tenth of the face's own brightness, and at least one level.
static void draw_patch(const Grid *grid, Patch patch, float lift) {
    Polygon outline;
    outline.count = 4;
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i] = grid_point(grid, patch.u + patch.length * (i == 1 || i == 2),
                                        patch.v + patch.width * (i >= 2));
    }
    Spans spans;
    if (camera_rasterize(&spans, grid->window, grid->camera, &outline)) {
        Rgb color = rgb_of(grid->plated->color);
        float brightest = maxf(maxf(color.r, color.g), maxf(color.b, 1));
        fill_intersect(&spans, grid->plated->spans);
        fill_spans(grid->canvas, &spans,
                   rgb_round(rgb_scale(color, 1 + lift * maxf(0.1f, 1 / brightest))));
    }
}

static void draw_vent(const Grid *grid, float u, float v) {
    draw_patch(grid, (Patch){u + 0.14f, v + 0.18f, 0.72f, 0.64f}, 1);
    for (int slat = 0; slat < 4; slat++) {
        draw_patch(grid, (Patch){u + 0.19f + 0.17f * slat, v + 0.26f, 0.1f, 0.48f}, -4);
    }
}

static void draw_hatch(const Grid *grid, float u, float v) {
    draw_patch(grid, (Patch){u + 0.25f, v + 0.15f, 0.5f, 0.7f}, -3);
    draw_patch(grid, (Patch){u + 0.29f, v + 0.22f, 0.19f, 0.56f}, 2);
    draw_patch(grid, (Patch){u + 0.52f, v + 0.22f, 0.19f, 0.56f}, 1);
}

// Whether a ball of this radius may be in the window.
static bool is_in_window(const Grid *grid, Vec3 middle, float radius) {
    Point at = camera_project(grid->camera, vec3(middle.x, middle.y, maxf(middle.z, radius)));
    Rect window = grid->window;
    float gap = maxf(maxf(window.x - at.x, at.x - window.x - window.width),
                     maxf(window.y - at.y, at.y - window.y - window.height) * PIXEL_ASPECT);
    float stretch = 1 + maxf(fabsf(middle.x), fabsf(middle.y)) / maxf(middle.z, radius);
    return gap * (middle.z - radius) <= radius * stretch * grid->camera->focal;
}

// Some of a grid's cells, that are looked over together.
typedef struct Cells {
    float u[CELLS_AT_ONCE], v[CELLS_AT_ONCE];
    float pixels[CELLS_AT_ONCE], kind[CELLS_AT_ONCE];
} Cells;

// `block` is in cells, which are counted row by row. Returns a bit for each that has something to
// show.
VECTORIZED static unsigned look_over(Cells *restrict cells, const Grid *grid, Rect block, int first,
                                     float cell_length) {
    unsigned showing = 0;
    for (int i = 0; i < CELLS_AT_ONCE; i++) {
        int down = (int)((first + i + 0.5f) / block.width);
        int row = block.y + down;
        int column = block.x + first + i - down * block.width;
        // Rows are staggered, like brickwork.
        cells->u[i] = column + 0.5f * (row & 1);
        cells->v[i] = row;
        Vec3 middle = grid_point(grid, cells->u[i] + 0.5f, row + 0.5f);
        float kind = cells->kind[i] = noise_cell(column, row, grid->seed);
        cells->pixels[i] = grid->camera->focal * cell_length /
                           (vec_length(middle) * (1 + noise_cell(row, grid->seed, column)));
        float least = kind < PLATE_SHARE     ? PLATING_MIN_PIXELS
                      : kind > FITTINGS_FROM ? SEAM_PIXELS / 2
                                             : SEAM_PIXELS;
        bool ahead = maxf(fabsf(middle.x), fabsf(middle.y)) <= middle.z + 2 * cell_length;
        bool in_window = is_in_window(grid, middle, cell_length * CELL_RADIUS);
        showing |=
            (unsigned)((down < block.height) & (cells->pixels[i] > least) & ahead & in_window) << i;
    }
    return showing;
}

static void draw_cell(const Grid *grid, const Cells *cells, int i) {
    float u = cells->u[i];
    float v = cells->v[i];
    float kind = cells->kind[i];
    if (kind < PLATE_SHARE) {
        draw_patch(grid, (Patch){u, v, 1, 1}, kind < 0.24f ? -1 : 1);
    }
    if (grid->assets && kind > FITTINGS_FROM) {
        (kind > 0.95f ? draw_vent : draw_hatch)(grid, u, v);
    }
    if (cells->pixels[i] > SEAM_PIXELS) {
        float seam = clampf(0.7f / cells->pixels[i], 0.004f, 0.02f);
        draw_patch(grid, (Patch){u, v, 1, seam / CELL_WIDTH}, -2);
        draw_patch(grid, (Patch){u, v, seam, 1}, -2);
    }
}

// The cells, one way, that lie under the outline and within `reach` of the eye.
static void find_cells(const Grid *grid, Vec3 axis, float size, float reach, int *first,
                       int *last) {
    const Polygon *outline = grid->plated->outline;
    Vec3 per_metre = vec_scale(axis, 1 / (size * size));
    float low = INFINITY;
    float high = -INFINITY;
    for (int i = 0; i < outline->count; i++) {
        low = minf(low, vec_dot(outline->corners[i], per_metre));
        high = maxf(high, vec_dot(outline->corners[i], per_metre));
    }
    reach /= size;
    *first = floor_int(maxf(low, -reach) - vec_dot(grid->origin, per_metre));
    *last = floor_int(minf(high, reach) - vec_dot(grid->origin, per_metre));
}

static void draw_tier(const Grid *grid, float cell_length, float reach) {
    int first_row;
    int last_row;
    int first_column;
    int last_column;
    find_cells(grid, grid->across, cell_length * CELL_WIDTH, reach, &first_row, &last_row);
    find_cells(grid, grid->along, cell_length, reach, &first_column, &last_column);
    // A staggered row starts half a cell sooner.
    Rect block = {first_column - 1, first_row, maxi(last_column - first_column + 2, 0),
                  last_row - first_row + 1};
    for (int first = 0; first < block.width * block.height; first += CELLS_AT_ONCE) {
        Cells cells;
        for (unsigned left = look_over(&cells, grid, block, first, cell_length); left;
             left &= left - 1) {
            draw_cell(grid, &cells, __builtin_ctz(left));
        }
    }
}

void plating_draw(Canvas *canvas, const Camera *camera, const PlatedFace *plated) {
    const Face *face = plated->face;
    Pose pose = plated->object->pose;
    Vec3 middle = pose_to_world(pose, face->middle);
    Vec3 along = basis_to_world(pose.basis, face->tangent);
    Vec3 normal = basis_to_world(pose.basis, face->plane.normal);
    float height = vec_dot(normal, middle);
    int seed = (int)(face->middle.x + face->middle.y * 7 + face->middle.z * 31);
    Rect window = fill_bounds(plated->spans);
    if (window.width * window.height <= SMALLEST_PIECE) {
        return;
    }
    for (int tier = PLATING_TIERS - 1; tier >= 0; tier--) {
        float length = plating_length(plated->object->mesh, tier);
        float range = length * camera->focal / PLATING_MIN_PIXELS;
        if (length <= face->radius &&
            range > maxf(fabsf(height), vec_length(middle) - face->radius)) {
            Grid grid = {canvas,
                         camera,
                         plated,
                         window,
                         middle,
                         vec_scale(along, length),
                         vec_scale(vec_cross(normal, along), length * CELL_WIDTH),
                         seed + tier,
                         tier < PLATING_TIERS - 1};
            draw_tier(&grid, length, sqrtf(range * range - height * height));
        }
    }
}

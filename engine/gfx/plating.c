#include "gfx/plating.h"

#include "gfx/noise.h"

enum { TIERS = 3 };
static const float TIER_LENGTHS[TIERS] = {1, 4, 16}; // of their cells
static const float CELL_WIDTH = 0.55f;               // of its length
static const float SEAM_PIXELS = 26;

// Cells laid over a face, in the camera's frame.
typedef struct Grid {
    Canvas *canvas;
    const Camera *camera;
    const Plated *plated;
    Vec3 origin, along, across; // the last two are one cell long
    int seed;
    bool fittings; // vents and hatches, which would look wrong on the largest plates
} Grid;

// In cells.
typedef struct Patch {
    float u, v, length, width;
} Patch;

static Vec3 grid_point(const Grid *grid, float u, float v) {
    return vec_along(vec_along(grid->origin, grid->along, u), grid->across, v);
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
    if (camera_trace(&spans, grid->canvas->clip, grid->camera, &outline)) {
        Rgb color = rgb_of(grid->plated->color);
        float brightest = maxf(maxf(color.r, color.g), maxf(color.b, 1));
        fill_narrow(&spans, grid->plated->spans);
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

static void draw_cell(const Grid *grid, int column, int row, float cell_length) {
    // Rows are staggered, like brickwork.
    float u = column + 0.5f * (row & 1);
    float v = row;
    Vec3 middle = grid_point(grid, u + 0.5f, v + 0.5f);
    if (maxf(fabsf(middle.x), fabsf(middle.y)) > middle.z + 2 * cell_length) {
        return;
    }
    float pixels = grid->camera->focal * cell_length / vec_length(middle) /
                   (1 + noise_cell(row, grid->seed, column));
    float kind = noise_cell(column, row, grid->seed);
    if (pixels > PLATING_LEAST_PIXELS && kind < 0.4f) {
        draw_patch(grid, (Patch){u, v, 1, 1}, kind < 0.24f ? -1 : 1);
    }
    if (grid->fittings && pixels > SEAM_PIXELS / 2 && kind > 0.91f) {
        (kind > 0.95f ? draw_vent : draw_hatch)(grid, u, v);
    }
    if (pixels > SEAM_PIXELS) {
        float seam = clampf(0.7f / pixels, 0.004f, 0.02f);
        draw_patch(grid, (Patch){u, v, 1, seam / CELL_WIDTH}, -2);
        draw_patch(grid, (Patch){u, v, seam, 1}, -2);
    }
}

// The cells, one way, that lie under the outline and within `reach` of the eye.
static void find_cells(const Grid *grid, Vec3 axis, float reach, int *first, int *last) {
    const Polygon *outline = grid->plated->outline;
    Vec3 per_metre = vec_scale(axis, 1 / vec_dot(axis, axis));
    float low = INFINITY;
    float high = -INFINITY;
    for (int i = 0; i < outline->count; i++) {
        low = minf(low, vec_dot(outline->corners[i], per_metre));
        high = maxf(high, vec_dot(outline->corners[i], per_metre));
    }
    reach /= vec_length(axis);
    *first = (int)floorf(maxf(low, -reach) - vec_dot(grid->origin, per_metre));
    *last = (int)floorf(minf(high, reach) - vec_dot(grid->origin, per_metre));
}

static void draw_tier(const Grid *grid, float cell_length, float reach) {
    int first_row;
    int last_row;
    int first_column;
    int last_column;
    find_cells(grid, grid->across, reach, &first_row, &last_row);
    find_cells(grid, grid->along, reach, &first_column, &last_column);
    for (int row = first_row; row <= last_row; row++) {
        for (int column = first_column - (row & 1); column <= last_column; column++) {
            draw_cell(grid, column, row, cell_length);
        }
    }
}

void plating_draw(Canvas *canvas, const Camera *camera, const Plated *plated) {
    const Face *face = plated->face;
    Pose pose = plated->body->pose;
    float finest = plated->body->mesh->plating;
    Vec3 middle = pose_to_world(pose, face->middle);
    Vec3 along = basis_to_world(pose.basis, face->grain);
    Vec3 normal = basis_to_world(pose.basis, face->plane.normal);
    float height = vec_dot(normal, middle);
    int seed = (int)(face->middle.x + face->middle.y * 7 + face->middle.z * 31);
    for (int tier = TIERS - 1; tier >= 0; tier--) {
        float length = finest * TIER_LENGTHS[tier];
        float range = length * camera->focal / PLATING_LEAST_PIXELS;
        if (length <= face->radius &&
            range > maxf(fabsf(height), vec_length(middle) - face->radius)) {
            Grid grid = {canvas,
                         camera,
                         plated,
                         middle,
                         vec_scale(along, length),
                         vec_scale(vec_cross(normal, along), length * CELL_WIDTH),
                         seed + tier,
                         tier < TIERS - 1};
            draw_tier(&grid, length, sqrtf(range * range - height * height));
        }
    }
}

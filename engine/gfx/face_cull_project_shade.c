#include "gfx/face_cull_project_shade.h"

#include <string.h>

#include "gfx/hull_plating.h"

static const float ROUNDING = 0.002f; // pixels
static const float MAX_CRACK = 0.03f; // pixels: T-junction fixes smaller than this are ignored

// A batch of quads, projected onto the canvas.
typedef struct ProjectedBatch {
    float x[4][BATCH], y[4][BATCH];
    Vec3Batch centre;
    float radius[BATCH], nearest[BATCH];
    int crack_free[BATCH], visible[BATCH];
} ProjectedBatch;

typedef struct PixelCentreRange {
    float low, high;
} PixelCentreRange;

// The first and last pixel centres between four coordinates, limited to `count` pixels from
// `first`.
static PixelCentreRange pixel_centres(const float at[4], float margin, int first, int count) {
    float low = minf(minf(at[0], at[1]), minf(at[2], at[3])) - margin;
    float high = maxf(maxf(at[0], at[1]), maxf(at[2], at[3])) + margin;
    return (PixelCentreRange){(int)clampf(low + 0.5f, first, first + count) + 0.5f,
                              (int)clampf(high + 0.5f, first, first + count) - 0.5f};
}

// Exact for a quad that spans at most two pixel centres each way. True for any larger quad.
static bool may_cover_a_pixel(const float x[4], const float y[4], float margin, Rect clip) {
    PixelCentreRange across = pixel_centres(x, margin, clip.x, clip.width);
    PixelCentreRange down = pixel_centres(y, margin, clip.y, clip.height);
    float inside[4] = {1, 1, 1, 1};
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        Point edge = {x[(i + 1) % 4] - x[i], y[(i + 1) % 4] - y[i]};
        float allowance = margin * (fabsf(edge.x) + fabsf(edge.y));
#pragma GCC unroll 4
        for (int j = 0; j < 4; j++) {
            Point centre = {j % 2 ? across.high : across.low, j / 2 ? down.high : down.low};
            inside[j] = minf(inside[j],
                             edge.x * (centre.y - y[i]) - edge.y * (centre.x - x[i]) + allowance);
        }
    }
    Point size = {across.high - across.low, down.high - down.low};
    bool reaches_one = minf(size.x, size.y) >= 0;
    bool is_large = maxf(size.x, size.y) > 1;
    bool covers_one = maxf(maxf(inside[0], inside[1]), maxf(inside[2], inside[3])) >= 0;
    return reaches_one & (is_large | covers_one);
}

VECTORIZED static void project_batch(ProjectedBatch *restrict quads, const DrawList *draw_list,
                                     const SortObject *object, const FaceBatch *batch) {
    const Camera *camera = draw_list->camera;
    Rect clip = draw_list->canvas->clip;
    Vec3 eye = pose_to_local(object->pose, vec3(0, 0, 0));
    float tolerance = mesh_tolerance(object->mesh) * camera->focal;
    EACH_IN_BATCH(i) {
        Vec3 local[4];
        float x[4];
        float y[4];
        float farthest_out = 0;
#pragma GCC unroll 4
        for (int j = 0; j < 4; j++) {
            local[j] = pose_to_world(object->pose, batch_get(&batch->corners[j], i));
            Point at =
                camera_project(camera, vec3(local[j].x, local[j].y, maxf(local[j].z, CAMERA_NEAR)));
            quads->x[j][i] = x[j] = at.x;
            quads->y[j][i] = y[j] = at.y;
            farthest_out = maxf(farthest_out, maxf(fabsf(at.x), fabsf(at.y)));
        }
        Vec3 low = vec_min(vec_min(local[0], local[1]), vec_min(local[2], local[3]));
        Vec3 high = vec_max(vec_max(local[0], local[1]), vec_max(local[2], local[3]));
        batch_set(&quads->centre, i, vec_lerp(low, high, 0.5f));
        quads->radius[i] = vec_distance(low, high) / 2;
        quads->nearest[i] = low.z;

        bool needs_clipping = (low.z < CAMERA_NEAR) | (farthest_out > CAMERA_GUARD);
        float crack = tolerance / maxf(low.z, CAMERA_NEAR);
        quads->crack_free[i] = !needs_clipping & (crack < MAX_CRACK);
        bool faces_eye = vec_dot(batch_get(&batch->normal, i), eye) > batch->offset[i];
        bool may_cover = may_cover_a_pixel(x, y, crack + ROUNDING, clip);
        quads->visible[i] = faces_eye & (high.z > CAMERA_NEAR) & (needs_clipping | may_cover);
    }
}

typedef struct VisibleFace {
    DepthSortPrimitive primitive;
    ProjectedFace projected;
} VisibleFace;

// Faces that are waiting to be shaded together.
typedef struct ShadeQueue {
    ShadeBatch batch;
    ProjectedFace *projected[BATCH];
} ShadeQueue;

static void shade(ShadeQueue *queue, const DrawList *draw_list) {
    Pixel colors[BATCH];
    light_shade(colors, &draw_list->light, &queue->batch, draw_list->camera->pose.position);
    for (int i = 0; i < queue->batch.count; i++) {
        queue->projected[i]->color = colors[i];
    }
    queue->batch.count = 0;
}

// Lists the visible slots of a batch and returns their count. Continues the running total in
// `visible_before`, whose first entry is the total so far.
static int list_visible(int slots[BATCH], uint16_t *visible_before, const ProjectedBatch *quads) {
    int before = visible_before[0];
    int count = 0;
    EACH_IN_BATCH(i) {
        slots[count] = i;
        count += quads->visible[i];
        visible_before[i + 1] = (uint16_t)(before + count);
    }
    return count;
}

void cull_project_shade_faces(DrawList *draw_list, SortObject *object, Pose pose) {
    const Mesh *mesh = object->mesh;
    uint16_t *visible_before = ARENA_NEW(&draw_list->arena, uint16_t, mesh->face_count + BATCH);
    object->visible_before = visible_before;
    object->faces = ARENA_NEW(&draw_list->arena, DepthSortPrimitive *, mesh->face_count);
    ShadeQueue queue;
    queue.batch.count = 0;
    for (int first = 0; first < mesh->face_count; first += BATCH) {
        const FaceBatch *batch = &mesh->face_batches[first / BATCH];
        ProjectedBatch quads;
        Sphere sphere = {pose_to_world(object->pose, batch->sphere.centre), batch->sphere.radius};
        if (frustum_intersects(&draw_list->frustum, sphere)) {
            project_batch(&quads, draw_list, object, batch);
        } else {
            memset(quads.visible, 0, sizeof quads.visible);
        }
        int slots[BATCH];
        int count = list_visible(slots, visible_before + first, &quads);
        for (int k = 0; k < count; k++) {
            __builtin_prefetch(&mesh->faces[first + slots[k]].centre);
        }
        for (size_t line = 0; line < sizeof *batch; line += 64) {
            __builtin_prefetch((const char *)(batch + 1) + line);
        }
        if (queue.batch.count + count > BATCH) {
            shade(&queue, draw_list);
        }
        VisibleFace *kept = ARENA_NEW(&draw_list->arena, VisibleFace, count);
        for (int k = 0; k < count; k++, kept++) {
            int i = slots[k];
            const Face *face = &mesh->faces[first + i];
            kept->primitive = (DepthSortPrimitive){{batch_get(&quads.centre, i), quads.radius[i]},
                                                   .object = object,
                                                   .face = face,
                                                   .projected = &kept->projected};
            ProjectedFace *projected = &kept->projected;
            for (int j = 0; j < 4; j++) {
                projected->corners[j] = (Point){quads.x[j][i], quads.y[j][i]};
            }
            projected->may_have_plates =
                plating_may_show(mesh, face, draw_list->camera, quads.nearest[i]);
            projected->is_simple =
                batch->exact[i] & quads.crack_free[i] & !projected->may_have_plates;
            __builtin_prefetch(projected->is_simple ? (const void *)face : face->corners);
            object->faces[visible_before[first] + k] = &kept->primitive;
            queue.projected[queue.batch.count] = projected;
            shade_batch_add(&queue.batch, face, pose);
        }
    }
    shade(&queue, draw_list);
}

#include "gfx/face_culling.h"

#include <string.h>

#include "geom/face_batches.h"
#include "gfx/hull_plating.h"

static const float ROUNDING = 0.002f; // pixels
static const float UNSEEN_CRACK =
    0.03f; // pixels: where welding moves an edge less, it can be skipped

// A batch of quads, as they fall on the canvas.
typedef struct Cast {
    float x[4][BATCH], y[4][BATCH];
    Vec3Batch centre;
    float radius[BATCH], nearest[BATCH];
    int unwelded[BATCH], shows[BATCH];
} Cast;

typedef struct Extent {
    float low, high;
} Extent;

// The middles of the first and last pixels that four coordinates reach, of `count` from `first`.
static Extent middles_within(const float at[4], float slop, int first, int count) {
    float low = minf(minf(at[0], at[1]), minf(at[2], at[3])) - slop;
    float high = maxf(maxf(at[0], at[1]), maxf(at[2], at[3])) + slop;
    return (Extent){(int)clampf(low + 0.5f, first, first + count) + 0.5f,
                    (int)clampf(high + 0.5f, first, first + count) - 0.5f};
}

// Of a quad that reaches no more than two middles each way, whether it holds one. Else true.
static bool may_hold_a_middle(const float x[4], const float y[4], float slop, Rect clip) {
    Extent across = middles_within(x, slop, clip.x, clip.width);
    Extent down = middles_within(y, slop, clip.y, clip.height);
    float inside[4] = {1, 1, 1, 1};
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        Point edge = {x[(i + 1) % 4] - x[i], y[(i + 1) % 4] - y[i]};
        float allowance = slop * (fabsf(edge.x) + fabsf(edge.y));
#pragma GCC unroll 4
        for (int j = 0; j < 4; j++) {
            Point middle = {j % 2 ? across.high : across.low, j / 2 ? down.high : down.low};
            inside[j] = minf(inside[j],
                             edge.x * (middle.y - y[i]) - edge.y * (middle.x - x[i]) + allowance);
        }
    }
    Point size = {across.high - across.low, down.high - down.low};
    bool reaches_one = minf(size.x, size.y) >= 0;
    bool is_large = maxf(size.x, size.y) > 1;
    bool holds_one = maxf(maxf(inside[0], inside[1]), maxf(inside[2], inside[3])) >= 0;
    return reaches_one & (is_large | holds_one);
}

VECTORIZED static void cast_batch(Cast *restrict cast, const CullParams *params,
                                  const SortObject *object, const FaceBatch *batch) {
    const Camera *camera = params->camera;
    Vec3 eye = pose_to_local(object->pose, vec3(0, 0, 0));
    float tolerance = mesh_tolerance(object->mesh) * camera->focal;
    EACH_IN_BATCH(i) {
        Vec3 seen[4];
        float x[4];
        float y[4];
        float farthest_out = 0;
#pragma GCC unroll 4
        for (int j = 0; j < 4; j++) {
            seen[j] = pose_to_world(object->pose, batch_get(&batch->corners[j], i));
            Point at =
                camera_project(camera, vec3(seen[j].x, seen[j].y, maxf(seen[j].z, CAMERA_NEAR)));
            cast->x[j][i] = x[j] = at.x;
            cast->y[j][i] = y[j] = at.y;
            farthest_out = maxf(farthest_out, maxf(fabsf(at.x), fabsf(at.y)));
        }
        Vec3 low = vec_min(vec_min(seen[0], seen[1]), vec_min(seen[2], seen[3]));
        Vec3 high = vec_max(vec_max(seen[0], seen[1]), vec_max(seen[2], seen[3]));
        batch_set(&cast->centre, i, vec_lerp(low, high, 0.5f));
        cast->radius[i] = vec_distance(low, high) / 2;
        cast->nearest[i] = low.z;

        bool needs_clipping = (low.z < CAMERA_NEAR) | (farthest_out > CAMERA_GUARD);
        float crack = tolerance / maxf(low.z, CAMERA_NEAR);
        cast->unwelded[i] = !needs_clipping & (crack < UNSEEN_CRACK);
        bool faces_eye = vec_dot(batch_get(&batch->normal, i), eye) > batch->offset[i];
        bool may_cover = may_hold_a_middle(x, y, crack + ROUNDING, params->clip);
        cast->shows[i] = faces_eye & (high.z > CAMERA_NEAR) & (needs_clipping | may_cover);
    }
}

typedef struct Kept {
    Primitive primitive;
    ProjectedFace projected;
} Kept;

// Faces that are waiting to be shaded together.
typedef struct Unshaded {
    ShadeBatch batch;
    ProjectedFace *projected[BATCH];
} Unshaded;

static void shade(Unshaded *unshaded, const CullParams *params) {
    Pixel colors[BATCH];
    light_shade(colors, params->light, &unshaded->batch, params->camera->pose.position);
    for (int i = 0; i < unshaded->batch.count; i++) {
        unshaded->projected[i]->color = colors[i];
    }
    unshaded->batch.count = 0;
}

// Lists the places in the batch that show, and counts them into `visible_before`, which starts with
// the sum so far.
static int list_showing(int showing[BATCH], uint16_t *visible_before, const Cast *cast) {
    int before = visible_before[0];
    int count = 0;
    EACH_IN_BATCH(i) {
        showing[count] = i;
        count += cast->shows[i];
        visible_before[i + 1] = (uint16_t)(before + count);
    }
    return count;
}

void cull_faces(const CullParams *params, SortObject *object, Pose pose) {
    const Mesh *mesh = object->mesh;
    uint16_t *visible_before = ARENA_NEW(params->arena, uint16_t, mesh->face_count + BATCH);
    object->visible_before = visible_before;
    object->faces = ARENA_NEW(params->arena, Primitive *, mesh->face_count);
    Unshaded unshaded;
    unshaded.batch.count = 0;
    for (int first = 0; first < mesh->face_count; first += BATCH) {
        const FaceBatch *batch = &mesh->face_batches[first / BATCH];
        Cast cast;
        Sphere sphere = {pose_to_world(object->pose, batch->sphere.centre), batch->sphere.radius};
        if (frustum_intersects(params->frustum, sphere)) {
            cast_batch(&cast, params, object, batch);
        } else {
            memset(cast.shows, 0, sizeof cast.shows);
        }
        int showing[BATCH];
        int count = list_showing(showing, visible_before + first, &cast);
        for (int k = 0; k < count; k++) {
            __builtin_prefetch(&mesh->faces[first + showing[k]].middle);
        }
        for (size_t line = 0; line < sizeof *batch; line += 64) {
            __builtin_prefetch((const char *)(batch + 1) + line);
        }
        if (unshaded.batch.count + count > BATCH) {
            shade(&unshaded, params);
        }
        Kept *kept = ARENA_NEW(params->arena, Kept, count);
        for (int k = 0; k < count; k++, kept++) {
            int i = showing[k];
            const Face *face = &mesh->faces[first + i];
            kept->primitive = (Primitive){{batch_get(&cast.centre, i), cast.radius[i]},
                                          .object = object,
                                          .face = face,
                                          .projected = &kept->projected};
            ProjectedFace *projected = &kept->projected;
            for (int j = 0; j < 4; j++) {
                projected->corners[j] = (Point){cast.x[j][i], cast.y[j][i]};
            }
            projected->plated = plating_may_show(mesh, face, params->camera, cast.nearest[i]);
            projected->plain = batch->exact[i] & cast.unwelded[i] & !projected->plated;
            __builtin_prefetch(projected->plain ? (const void *)face : face->corners);
            object->faces[visible_before[first] + k] = &kept->primitive;
            unshaded.projected[unshaded.batch.count] = projected;
            shade_batch_add(&unshaded.batch, face, pose);
        }
    }
    shade(&unshaded, params);
}

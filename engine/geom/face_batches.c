#include "geom/face_batches.h"

#include "base/basis.h"

static void find_rectangle(Vec3 corners[4], const Face *face) {
    Basis axes = {face->tangent, vec_cross(face->plane.normal, face->tangent), face->plane.normal};
    Vec3 low = {0};
    Vec3 high = {0};
    for (int i = 1; i < face->corner_count; i++) {
        Vec3 local = basis_to_local(axes, vec_sub(face->corners[i], face->corners[0]));
        low = vec_min(low, local);
        high = vec_max(high, local);
    }
    for (int i = 0; i < 4; i++) {
        Vec3 local = {i == 1 || i == 2 ? high.x : low.x, i >= 2 ? high.y : low.y, 0};
        corners[i] = pose_to_world((Pose){face->corners[0], axes}, local);
    }
}

static void fill_batch(FaceBatch *batch, const Face *faces, int count) {
    Vec3 corners[BATCH * 4];
    for (int i = 0; i < count; i++) {
        Vec3 *four = &corners[i * 4];
        batch->exact[i] = faces[i].corner_count <= 4;
        for (int j = 0; j < 4; j++) {
            four[j] = faces[i].corners[mini(j, faces[i].corner_count - 1)];
        }
        if (!batch->exact[i]) {
            find_rectangle(four, &faces[i]);
        }
        for (int j = 0; j < 4; j++) {
            batch_set(&batch->corners[j], i, four[j]);
        }
        batch_set(&batch->normal, i, faces[i].plane.normal);
        batch->offset[i] = faces[i].plane.offset;
    }
    batch->sphere = bounding_sphere(corners, count * 4);
}

const FaceBatch *face_batches_build(Arena *arena, const Face *faces, int count) {
    FaceBatch *batches = ARENA_NEW(arena, FaceBatch, (count + BATCH - 1) / BATCH);
    for (int first = 0; first < count; first += BATCH) {
        fill_batch(&batches[first / BATCH], faces + first, mini(BATCH, count - first));
    }
    return batches;
}

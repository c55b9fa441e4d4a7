#include "geom/mesh.h"

#include <string.h>

#include "geom/aabb_tree.h"
#include "geom/bsp.h"
#include "geom/mesh_queries.h"

static const float MAX_RADIUS = 100000; // metres
enum { STEPS_PER_CORNER = 100 };

Polygon face_outline(const Face *face) {
    Polygon outline;
    outline.count = face->corner_count;
    memcpy(outline.corners, face->corners, sizeof(Vec3) * (size_t)outline.count);
    return outline;
}

void face_set_outline(Face *face, Arena *arena, const Polygon *outline) {
    face->corners = ARENA_COPY(arena, outline->corners, outline->count);
    face->corner_count = outline->count;
}

Aabb faces_bounds(const Face *faces, int count) {
    Aabb bounds = AABB_EMPTY;
    for (const Face *face = faces; face < faces + count; face++) {
        for (int i = 0; i < face->corner_count; i++) {
            bounds = aabb_including(bounds, face->corners[i]);
        }
    }
    return bounds;
}

static void measure_face(Face *face) {
    float longest = 0;
    for (int i = 0; i < face->corner_count; i++) {
        Vec3 edge = vec_sub(face->corners[(i + 1) % face->corner_count], face->corners[i]);
        face->tangent = vec_length(edge) > longest ? vec_normalize(edge) : face->tangent;
        longest = maxf(longest, vec_length(edge));
        face->centre = vec_add_scaled(face->centre, face->corners[i], 1.0f / face->corner_count);
    }
    for (int i = 0; i < face->corner_count; i++) {
        face->radius = maxf(face->radius, vec_distance(face->corners[i], face->centre));
    }
}

static void add_convex(MeshBuilder *builder, const Polygon *outline, Material material) {
    Vec3 area_normal = polygon_area_normal(outline);
    if (vec_length(area_normal) < MESH_MIN_AREA) {
        return;
    }
    Vec3 normal = vec_normalize(area_normal);
    Face face = {.plane = {normal, vec_dot(normal, outline->corners[0])}, .material = material};
    face_set_outline(&face, builder->arena, outline);
    measure_face(&face);
    ARENA_PUSH(builder->arena, builder->faces, builder->face_count, face);
}

void mesh_add_face(MeshBuilder *builder, const Polygon *outline, Material material) {
    Polygon last = *outline;
    CornerList rest = {last.corners, last.count};
    builder->steps += (long)STEPS_PER_CORNER * rest.count;
    outline_drop_repeats(&rest);
    Vec3 normal = vec_normalize(corners_area_normal(rest.corners, rest.count));
    while (!outline_is_flat_and_convex(rest, normal)) {
        builder->steps += 3L * rest.count * rest.count;
        Polygon ear = outline_cut_ear(&rest, normal);
        add_convex(builder, &ear, material);
    }
    last.count = rest.count;
    add_convex(builder, &last, material);
}

static int mean_color(const MeshBuilder *builder) {
    Vec3 sum = {0};
    float total = 0;
    for (const Face *face = builder->faces; face < builder->faces + builder->face_count; face++) {
        Polygon outline = face_outline(face);
        float area = vec_length(polygon_area_normal(&outline));
        int color = face->material.color;
        sum = vec_add_scaled(sum, vec3(color >> 8, color >> 4 & 15, color & 15), area);
        total += area;
    }
    sum = vec_scale(sum, 1 / total);
    return (int)(sum.x + 0.5f) << 8 | (int)(sum.y + 0.5f) << 4 | (int)(sum.z + 0.5f);
}

static void find_bounding_rectangle(Vec3 corners[4], const Face *face) {
    Basis axes = {face->tangent, vec_cross(face->plane.normal, face->tangent), face->plane.normal};
    Aabb box = {0};
    for (int i = 1; i < face->corner_count; i++) {
        box =
            aabb_including(box, basis_to_local(axes, vec_sub(face->corners[i], face->corners[0])));
    }
    for (int i = 0; i < 4; i++) {
        Vec3 local = {i == 1 || i == 2 ? box.high.x : box.low.x, i >= 2 ? box.high.y : box.low.y,
                      0};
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
            find_bounding_rectangle(four, &faces[i]);
        }
        for (int j = 0; j < 4; j++) {
            batch_set(&batch->corners[j], i, four[j]);
        }
        batch_set(&batch->normal, i, faces[i].plane.normal);
        batch->offset[i] = faces[i].plane.offset;
    }
    batch->sphere = bounding_sphere(corners, count * 4);
}

static const FaceBatch *build_face_batches(Arena *arena, const Face *faces, int count) {
    FaceBatch *batches = ARENA_NEW(arena, FaceBatch, (count + BATCH - 1) / BATCH);
    for (int first = 0; first < count; first += BATCH) {
        fill_batch(&batches[first / BATCH], faces + first, mini(BATCH, count - first));
    }
    return batches;
}

bool mesh_finish(Mesh *mesh, const MeshBuilder *builder, Error *error) {
    Aabb bounds = faces_bounds(builder->faces, builder->face_count);
    *mesh = (Mesh){.uncut_faces = builder->faces,
                   .uncut_face_count = builder->face_count,
                   .low = bounds.low,
                   .high = bounds.high,
                   .steps = builder->steps};
    for (int i = 0; i < builder->face_count; i++) {
        for (int j = 0; j < builder->faces[i].corner_count; j++) {
            mesh->radius = maxf(mesh->radius, vec_length(builder->faces[i].corners[j]));
        }
    }
    if (mesh->radius > MAX_RADIUS) {
        return error_set(error,
                         "once its shapes are scaled and placed, the mesh reaches %.0f m from its "
                         "origin, and the limit is %.0f",
                         mesh->radius, MAX_RADIUS);
    }
    if (!bsp_build(mesh, builder->arena, error)) {
        return false;
    }
    mesh->face_batches = build_face_batches(builder->arena, mesh->faces, mesh->face_count);
    mesh_fix_t_junctions(mesh, builder->arena); // after batching, as it adds corners
    mesh->mean_color = mean_color(builder);
    mesh->aabb_tree = aabb_tree_build(builder->arena, builder->faces, builder->face_count);
    mesh->query_cache = mesh_query_cache_new(builder->arena);
    return true;
}

Sphere mesh_bounding_sphere(const Mesh *mesh, Pose pose) {
    Sphere sphere = bounding_sphere((Vec3[]){mesh->low, mesh->high}, 2);
    return (Sphere){pose_to_world(pose, sphere.centre), sphere.radius};
}

float mesh_length(const Mesh *mesh) {
    Vec3 size = vec_sub(mesh->high, mesh->low);
    return maxf(size.x, maxf(size.y, size.z));
}

#include "geom/mesh.h"

#include <string.h>

#include "geom/boxes.h"
#include "geom/bsp.h"
#include "geom/weld.h"

static const float LEAST_AREA = 1e-6f;
static const float TOLERANCE = 2e-5f; // as a share of the size of the face or mesh
static const float LOOSEST = 0.04f;   // metres: more would show, from close by a great hull

Polygon face_outline(const Face *face) {
    Polygon outline;
    outline.count = face->corner_count;
    memcpy(outline.corners, face->corners, sizeof(Vec3) * (size_t)outline.count);
    return outline;
}

void face_set_outline(Face *face, Arena *arena, const Polygon *outline) {
    size_t size = sizeof(Vec3) * (size_t)outline->count;
    face->corners = memcpy(arena_alloc(arena, size), outline->corners, size);
    face->corner_count = outline->count;
}

static void measure(Face *face) {
    float longest = 0;
    for (int i = 0; i < face->corner_count; i++) {
        Vec3 edge = vec_sub(face->corners[(i + 1) % face->corner_count], face->corners[i]);
        face->grain = vec_length(edge) > longest ? vec_unit(edge) : face->grain;
        longest = maxf(longest, vec_length(edge));
        face->middle = vec_along(face->middle, face->corners[i], 1.0f / face->corner_count);
    }
    for (int i = 0; i < face->corner_count; i++) {
        face->radius = maxf(face->radius, vec_distance(face->corners[i], face->middle));
    }
}

static void add_convex(MeshBuilder *builder, const Polygon *outline, Paint paint) {
    Vec3 area_normal = polygon_area_normal(outline);
    if (vec_length(area_normal) < LEAST_AREA) {
        return;
    }
    Vec3 normal = vec_unit(area_normal);
    Face face = {.plane = {normal, vec_dot(normal, outline->corners[0])}, .paint = paint};
    face_set_outline(&face, builder->arena, outline);
    measure(&face);
    ARENA_PUSH(builder->arena, builder->faces, builder->face_count, face);
}

static Vec3 corner(const Polygon *outline, int index) {
    return outline->corners[(index + outline->count) % outline->count];
}

static void remove_corner(Polygon *outline, int index) {
    outline->count--;
    memmove(&outline->corners[index], &outline->corners[index + 1],
            sizeof(Vec3) * (size_t)(outline->count - index));
}

// Positive when `point` is on the inner side of the edge from a to b.
static float inward(Vec3 a, Vec3 b, Vec3 point, Vec3 normal) {
    return vec_dot(vec_cross(vec_sub(b, a), vec_sub(point, a)), normal);
}

static bool is_flat_and_convex(const Polygon *outline, Vec3 normal) {
    float area = vec_length(polygon_area_normal(outline));
    for (int i = 0; i < outline->count; i++) {
        float height = vec_dot(normal, vec_sub(corner(outline, i), corner(outline, 0)));
        float turn =
            inward(corner(outline, i - 1), corner(outline, i), corner(outline, i + 1), normal);
        if (fabsf(height) > sqrtf(area) * TOLERANCE || turn < -area * TOLERANCE) {
            return false;
        }
    }
    return true;
}

// An ear is a corner whose triangle can be cut off without touching the rest.
static bool is_ear(const Polygon *outline, int index, Vec3 normal) {
    Vec3 a = corner(outline, index - 1);
    Vec3 b = corner(outline, index);
    Vec3 c = corner(outline, index + 1);
    for (int i = 2; i < outline->count - 1; i++) {
        Vec3 other = corner(outline, index + i);
        if (inward(a, b, other, normal) >= 0 && inward(b, c, other, normal) >= 0 &&
            inward(c, a, other, normal) >= 0) {
            return false;
        }
    }
    return inward(a, b, c, normal) > 0;
}

void mesh_add_face(MeshBuilder *builder, const Polygon *outline, Paint paint) {
    Polygon rest = *outline;
    // An edge this short is only rounding, and could point any way.
    float shortest = sqrtf(vec_length(polygon_area_normal(outline))) * TOLERANCE * 10;
    for (int i = rest.count - 1; i >= 0 && rest.count > 1; i--) {
        if (vec_distance(corner(&rest, i), corner(&rest, i - 1)) <= shortest) {
            remove_corner(&rest, i);
        }
    }
    Vec3 normal = vec_unit(polygon_area_normal(&rest));
    while (rest.count > 3 && !is_flat_and_convex(&rest, normal)) {
        int ear = 0;
        while (ear < rest.count - 1 && !is_ear(&rest, ear, normal)) {
            ear++;
        }
        Polygon triangle = {{corner(&rest, ear - 1), corner(&rest, ear), corner(&rest, ear + 1)},
                            3};
        add_convex(builder, &triangle, paint);
        remove_corner(&rest, ear);
    }
    add_convex(builder, &rest, paint);
}

static int mean_color(const MeshBuilder *builder) {
    Vec3 sum = {0};
    float total = 0;
    for (const Face *face = builder->faces; face < builder->faces + builder->face_count; face++) {
        Polygon outline = face_outline(face);
        float area = vec_length(polygon_area_normal(&outline));
        int color = face->paint.color;
        sum = vec_along(sum, vec3(color >> 8, color >> 4 & 15, color & 15), area);
        total += area;
    }
    sum = vec_scale(sum, 1 / total);
    return (int)(sum.x + 0.5f) << 8 | (int)(sum.y + 0.5f) << 4 | (int)(sum.z + 0.5f);
}

Mesh mesh_finish(const MeshBuilder *builder) {
    Mesh mesh = {.low = {INFINITY, INFINITY, INFINITY}, .high = {-INFINITY, -INFINITY, -INFINITY}};
    mesh.whole_faces = builder->faces;
    mesh.whole_face_count = builder->face_count;
    mesh.mean_color = mean_color(builder);
    for (int i = 0; i < builder->face_count; i++) {
        for (int j = 0; j < builder->faces[i].corner_count; j++) {
            Vec3 v = builder->faces[i].corners[j];
            mesh.low = vec_min(mesh.low, v);
            mesh.high = vec_max(mesh.high, v);
            mesh.radius = maxf(mesh.radius, vec_length(v));
        }
    }
    if (!bsp_build(&mesh, builder->arena, builder->faces, builder->face_count)) {
        return (Mesh){0};
    }
    weld_edges(&mesh, builder->arena);
    mesh.boxes = boxes_build(builder->arena, builder->faces, builder->face_count);
    return mesh;
}

float mesh_length(const Mesh *mesh) {
    Vec3 size = vec_sub(mesh->high, mesh->low);
    return maxf(size.x, maxf(size.y, size.z));
}

float mesh_tolerance(const Mesh *mesh) {
    return minf(mesh->radius * TOLERANCE, LOOSEST);
}

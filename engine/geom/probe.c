#include "geom/probe.h"

static Vec3 nearest_on_segment(Vec3 from, Vec3 to, Vec3 point) {
    Vec3 span = vec_sub(to, from);
    float along = vec_dot(vec_sub(point, from), span) / maxf(vec_dot(span, span), 1e-12f);
    return vec_along(from, span, clampf(along, 0, 1));
}

float probe_sweep_sphere(float radius, Vec3 from, Vec3 to) {
    float clearance = vec_dot(from, from) - radius * radius;
    if (clearance <= 0) {
        return 0;
    }
    Vec3 motion = vec_sub(to, from);
    float closing = -vec_dot(from, motion);
    float discriminant = closing * closing - vec_dot(motion, motion) * clearance;
    if (closing <= 0 || discriminant < 0) {
        return PROBE_MISS;
    }
    float t = clearance / (closing + sqrtf(discriminant));
    return t <= 1 ? t : PROBE_MISS;
}

// Whether a point in the face's plane is inside it, or no more than `margin` outside.
static bool face_contains(const Face *face, Vec3 point, float margin) {
    for (int i = 0; i < face->corner_count; i++) {
        Vec3 corner = face->corners[i];
        Vec3 edge = vec_sub(face->corners[(i + 1) % face->corner_count], corner);
        float inward = vec_dot(vec_cross(edge, vec_sub(point, corner)), face->plane.normal);
        if (inward < -margin * vec_length(edge)) {
            return false;
        }
    }
    return true;
}

float probe_sweep_mesh(const Mesh *mesh, Vec3 from, Vec3 to) {
    float first = PROBE_MISS;
    for (const Face *face = mesh->faces; face < mesh->faces + mesh->face_count; face++) {
        float before = plane_height(face->plane, from);
        float after = plane_height(face->plane, to);
        if (before < 0 || after >= 0) {
            continue;
        }
        float t = before / (before - after);
        if (t < first && face_contains(face, vec_lerp(from, to, t), mesh_tolerance(mesh))) {
            first = t;
        }
    }
    return first;
}

typedef struct Nearest {
    Vec3 to, point;
    float distance;
} Nearest;

static void consider(Nearest *nearest, Vec3 candidate) {
    float distance = vec_distance(candidate, nearest->to);
    if (distance < nearest->distance) {
        nearest->distance = distance;
        nearest->point = candidate;
    }
}

Vec3 probe_nearest(const Mesh *mesh, Vec3 point) {
    Nearest nearest = {.to = point, .distance = INFINITY};
    for (const Face *face = mesh->faces; face < mesh->faces + mesh->face_count; face++) {
        float height = plane_height(face->plane, point);
        if (fabsf(height) >= nearest.distance) {
            continue;
        }
        Vec3 foot = vec_along(point, face->plane.normal, -height);
        if (face_contains(face, foot, 0)) {
            consider(&nearest, foot);
            continue;
        }
        for (int i = 0; i < face->corner_count; i++) {
            Vec3 next = face->corners[(i + 1) % face->corner_count];
            consider(&nearest, nearest_on_segment(face->corners[i], next, point));
        }
    }
    return nearest.point;
}

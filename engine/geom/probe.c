#include "geom/probe.h"

#include "geom/boxes.h"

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

float probe_sweep_face(const Face *face, Vec3 from, Vec3 to, float tolerance) {
    float before = plane_height(face->plane, from);
    float after = plane_height(face->plane, to);
    if (before < 0 || after >= 0) {
        return PROBE_MISS;
    }
    float t = before / (before - after);
    return face_contains(face, vec_lerp(from, to, t), tolerance) ? t : PROBE_MISS;
}

static float sweep_box(const Box *box, Vec3 from, Vec3 to, float tolerance) {
    if (!box_is_crossed(box, from, to, tolerance)) {
        return PROBE_MISS;
    }
    if (box->halves) {
        return minf(sweep_box(&box->halves[0], from, to, tolerance),
                    sweep_box(&box->halves[1], from, to, tolerance));
    }
    float first = PROBE_MISS;
    for (int i = 0; i < box->face_count; i++) {
        first = minf(first, probe_sweep_face(&box->faces[i], from, to, tolerance));
    }
    return first;
}

float probe_sweep_mesh(const Mesh *mesh, Vec3 from, Vec3 to) {
    return sweep_box(mesh->boxes, from, to, mesh_tolerance(mesh));
}

// Looking out from inside, the first face met is seen from behind. Solids may be open or overlap,
// so one way in six is allowed to differ.
bool probe_is_inside(const Mesh *mesh, Vec3 point) {
    int walled = 0;
    for (int way = 0; way < 6; way++) {
        float reach = (way % 2 ? -1 : 1) * (mesh->radius + vec_length(point));
        Vec3 far = vec_add(
            point, vec3(reach * (way / 2 == 0), reach * (way / 2 == 1), reach * (way / 2 == 2)));
        float from_behind = PROBE_MISS;
        for (int i = 0; i < mesh->whole_face_count; i++) {
            float t = probe_sweep_face(&mesh->whole_faces[i], far, point, 0);
            from_behind = t == PROBE_MISS ? from_behind : minf(from_behind, 1 - t);
        }
        walled += from_behind < probe_sweep_mesh(mesh, point, far);
    }
    return walled >= 5;
}

float probe_segment_gap(Vec3 from, Vec3 to, Vec3 other_from, Vec3 other_to) {
    // Where the two endless lines are nearest, then each pulled back onto its segment in turn.
    Vec3 along = vec_unit(vec_sub(other_to, other_from));
    Vec3 start = vec_across(vec_sub(from, other_from), along);
    Vec3 motion = vec_across(vec_sub(to, from), along);
    float t = -vec_dot(start, motion) / maxf(vec_dot(motion, motion), 1e-12f);
    Vec3 on_other =
        vec_nearest_on_segment(other_from, other_to, vec_lerp(from, to, clampf(t, 0, 1)));
    return vec_distance(vec_nearest_on_segment(from, to, on_other), on_other);
}

static bool face_is_brushed(const Face *face, Vec3 from, Vec3 to, float width) {
    float before = plane_height(face->plane, from);
    float after = plane_height(face->plane, to);
    if (minf(before, after) > width || maxf(before, after) < -width) {
        return false;
    }
    float t = before == after ? 0 : clampf(before / (before - after), 0, 1);
    if (face_contains(face, vec_lerp(from, to, t), 0)) {
        return true;
    }
    for (int i = 0; i < face->corner_count; i++) {
        Vec3 next = face->corners[(i + 1) % face->corner_count];
        if (probe_segment_gap(from, to, face->corners[i], next) < width) {
            return true;
        }
    }
    return false;
}

static bool box_is_brushed(const Box *box, Vec3 from, Vec3 to, float width) {
    if (!box_is_crossed(box, from, to, width)) {
        return false;
    }
    if (box->halves) {
        return box_is_brushed(&box->halves[0], from, to, width) ||
               box_is_brushed(&box->halves[1], from, to, width);
    }
    for (int i = 0; i < box->face_count; i++) {
        if (face_is_brushed(&box->faces[i], from, to, width)) {
            return true;
        }
    }
    return false;
}

bool probe_is_clear(const Mesh *mesh, Vec3 from, Vec3 to, float width) {
    return !box_is_brushed(mesh->boxes, from, to, width);
}

static void consider(Nearest *nearest, Vec3 point, Vec3 candidate) {
    float distance = vec_distance(candidate, point);
    if (distance < nearest->distance) {
        *nearest = (Nearest){candidate, distance};
    }
}

static void search_face(Nearest *nearest, const Face *face, Vec3 point) {
    float height = plane_height(face->plane, point);
    if (fabsf(height) >= nearest->distance) {
        return;
    }
    Vec3 foot = vec_along(point, face->plane.normal, -height);
    if (face_contains(face, foot, 0)) {
        consider(nearest, point, foot);
        return;
    }
    for (int i = 0; i < face->corner_count; i++) {
        Vec3 next = face->corners[(i + 1) % face->corner_count];
        consider(nearest, point, vec_nearest_on_segment(face->corners[i], next, point));
    }
}

static void search_box(Nearest *nearest, const Box *box, float distance, Vec3 point) {
    if (distance >= nearest->distance) {
        return;
    }
    if (!box->halves) {
        for (int i = 0; i < box->face_count; i++) {
            search_face(nearest, &box->faces[i], point);
        }
        return;
    }
    float distances[] = {box_distance(&box->halves[0], point),
                         box_distance(&box->halves[1], point)};
    int nearer = distances[1] < distances[0];
    search_box(nearest, &box->halves[nearer], distances[nearer], point);
    search_box(nearest, &box->halves[!nearer], distances[!nearer], point);
}

Nearest probe_nearest(const Mesh *mesh, Vec3 point, float within) {
    Nearest nearest = {point, within};
    search_box(&nearest, mesh->boxes, box_distance(mesh->boxes, point), point);
    return nearest;
}

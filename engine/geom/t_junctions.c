#include "geom/t_junctions.h"

#include <stdlib.h>

enum { ROOM_FOR_CLIPPING = 8 };

// Every corner of the mesh, sorted along SORT_AXIS so that an edge need only try a few.
typedef struct Corners {
    Vec3 *points;
    float *levels; // along it
    int count;
    float tolerance;
    long *steps;
} Corners;

// Skewed, because hulls have many corners level with each other on every straight axis.
static const Vec3 SORT_AXIS = {0.48f, 0.36f, 0.8f};

static int compare_points(const void *first, const void *second) {
    const Vec3 *a = first;
    const Vec3 *b = second;
    // Ties are broken so that the order does not depend on the C library's qsort.
    const float differences[] = {vec_dot(*a, SORT_AXIS) - vec_dot(*b, SORT_AXIS), a->x - b->x,
                                 a->y - b->y, a->z - b->z};
    for (int i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i] < 0 ? -1 : 1;
        }
    }
    return 0;
}

static void drop_repeats(Corners *corners) {
    int kept = 1;
    for (int i = 1; i < corners->count; i++) {
        if (vec_distance(corners->points[i], corners->points[kept - 1]) > corners->tolerance / 4) {
            corners->points[kept++] = corners->points[i];
        }
    }
    corners->count = kept;
}

static int first_beyond(const Corners *corners, float level) {
    int low = 0;
    for (int span = corners->count; span > 1; span -= span / 2) {
        low +=
            (corners->levels[low + span / 2 - 1] < level) * (span / 2); // with no branch to guess
    }
    return low + (corners->levels[low] < level);
}

// The corner nearest to `from` that lies on the edge and short of `to`, or NULL.
static const Vec3 *next_on_edge(const Corners *corners, Vec3 from, Vec3 to) {
    float from_level = vec_dot(from, SORT_AXIS);
    float to_level = vec_dot(to, SORT_AXIS);
    int first = first_beyond(corners, minf(from_level, to_level) - corners->tolerance);
    int end = first_beyond(corners, maxf(from_level, to_level) + corners->tolerance);

    *corners->steps += end - first;
    Vec3 direction = vec_direction(from, to);
    float tolerance = corners->tolerance;
    float nearest = vec_distance(from, to) - tolerance;
    const Vec3 *found = NULL;
    for (int i = first; i < end; i++) {
        Vec3 offset = vec_sub(corners->points[i], from);
        float along = vec_dot(offset, direction);
        Vec3 aside = vec_add_scaled(offset, direction, -along);
        if (vec_dot(aside, aside) < tolerance * tolerance && along > tolerance && along < nearest) {
            nearest = along;
            found = &corners->points[i];
        }
    }
    return found;
}

static void weld_face(Face *face, const Corners *corners, Arena *arena) {
    Polygon welded = {.count = 0};
    int spare = POLYGON_MAX_CORNERS - ROOM_FOR_CLIPPING - face->corner_count;
    for (int i = 0; i < face->corner_count; i++) {
        Vec3 end = face->corners[(i + 1) % face->corner_count];
        const Vec3 *point = &face->corners[i];
        do {
            welded.corners[welded.count++] = *point;
            point = next_on_edge(corners, *point, end);
        } while (point && spare-- > 0);
    }
    if (welded.count > face->corner_count) {
        face_set_outline(face, arena, &welded);
    }
}

void mesh_fix_t_junctions(Mesh *mesh, Arena *arena) {
    Arena scratch = {0};
    Corners corners = {.tolerance = mesh_tolerance(mesh), .steps = &mesh->steps};
    for (int i = 0; i < mesh->face_count; i++) {
        for (int j = 0; j < mesh->faces[i].corner_count; j++) {
            ARENA_PUSH(&scratch, corners.points, corners.count, mesh->faces[i].corners[j]);
        }
    }
    if (corners.points) {
        qsort(corners.points, (size_t)corners.count, sizeof(Vec3), compare_points);
        drop_repeats(&corners);
        corners.levels = ARENA_NEW(&scratch, float, corners.count);
        for (int i = 0; i < corners.count; i++) {
            corners.levels[i] = vec_dot(corners.points[i], SORT_AXIS);
        }
        for (int i = 0; i < mesh->face_count && mesh->steps < MESH_MAX_STEPS; i++) {
            weld_face(&mesh->faces[i], &corners, arena);
        }
    }
    arena_free(&scratch);
}

#include "geom/primitive_list.h"

#include <string.h>

void primitive_outline(Polygon *outline, const Primitive *primitive) {
    if (primitive->corners) {
        outline->count = primitive->corner_count;
        memcpy(outline->corners, primitive->corners, sizeof(Vec3) * (size_t)outline->count);
        return;
    }
    Pose pose = primitive->object->pose;
    outline->count = primitive->face->corner_count;
    for (int i = 0; i < outline->count; i++) {
        outline->corners[i] = pose_to_world(pose, primitive->face->corners[i]);
    }
}

static Primitive *part_in_front(const Primitive *primitive, Plane plane, float thickness,
                                Arena *arena) {
    Polygon outline;
    primitive_outline(&outline, primitive);
    polygon_clip(&outline, plane, thickness);
    Primitive *part = ARENA_NEW(arena, Primitive, 1);
    *part = *primitive;
    // A line goes out and back, so it has met the plane twice at the same point.
    part->corner_count = primitive->face ? outline.count : 2;
    part->corners = ARENA_COPY(arena, outline.corners, part->corner_count);
    part->sphere = bounding_sphere(part->corners, part->corner_count);
    return part;
}

static PlaneSide position_of(const Primitive *primitive, Plane plane, float thickness) {
    if (primitive->corners) {
        return plane_side(plane, thickness, primitive->corners, primitive->corner_count);
    }
    Pose pose = primitive->object->pose;
    Plane local = {basis_to_local(pose.basis, plane.normal), -plane_distance(plane, pose.position)};
    return plane_side(local, thickness, primitive->face->corners, primitive->face->corner_count);
}

// Which way a sheet goes is a coin toss, so it picks its list by index, with no branch.
PrimitiveList primitive_list_split(PrimitiveList *list, Plane plane, float thickness,
                                   Arena *arena) {
    Primitive heads[2];
    heads[0].next = heads[1].next = NULL;
    Primitive *tails[] = {&heads[0], &heads[1]};
    for (Primitive *primitive = list->first, *next; primitive; primitive = next) {
        next = primitive->next;
        float height = plane_distance(plane, primitive->sphere.centre);
        bool behind = height < 0;
        if (fabsf(height) <= primitive->sphere.radius + thickness) {
            PlaneSide position = position_of(primitive, plane, thickness);
            behind = position & PLANE_BACK;
            if (position == PLANE_STRADDLING) {
                tails[0]->next = part_in_front(primitive, plane, thickness, arena);
                tails[0] = tails[0]->next;
                primitive = part_in_front(primitive, plane_flipped(plane), thickness, arena);
            }
        }
        tails[behind]->next = primitive;
        tails[behind] = primitive;
    }
    PrimitiveList sides[2];
    for (int i = 0; i < 2; i++) {
        tails[i]->next = NULL;
        sides[i] = (PrimitiveList){heads[i].next, heads[i].next ? tails[i] : NULL};
    }
    *list = sides[0];
    return sides[1];
}

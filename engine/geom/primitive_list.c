#include "geom/primitive_list.h"

#include <string.h>

void sheet_outline(Polygon *outline, const Sheet *sheet) {
    if (sheet->corners) {
        outline->count = sheet->corner_count;
        memcpy(outline->corners, sheet->corners, sizeof(Vec3) * (size_t)outline->count);
        return;
    }
    Pose pose = sheet->body->pose;
    outline->count = sheet->face->corner_count;
    for (int i = 0; i < outline->count; i++) {
        outline->corners[i] = pose_to_world(pose, sheet->face->corners[i]);
    }
}

static Sheet *part_in_front(const Sheet *sheet, Plane plane, float thickness, Arena *arena) {
    Polygon outline;
    sheet_outline(&outline, sheet);
    polygon_clip(&outline, plane, thickness);
    Sheet *part = ARENA_NEW(arena, Sheet, 1);
    *part = *sheet;
    // A line goes out and back, so it has met the plane twice at the same point.
    part->corner_count = sheet->face ? outline.count : 2;
    part->corners = ARENA_COPY(arena, outline.corners, part->corner_count);
    part->ball = ball_around(part->corners, part->corner_count);
    return part;
}

static Position position_of(const Sheet *sheet, Plane plane, float thickness) {
    if (sheet->corners) {
        return plane_position(plane, thickness, sheet->corners, sheet->corner_count);
    }
    Pose pose = sheet->body->pose;
    Plane local = {basis_to_local(pose.basis, plane.normal), -plane_height(plane, pose.position)};
    return plane_position(local, thickness, sheet->face->corners, sheet->face->corner_count);
}

// Which way a sheet goes is a coin toss, so it picks its list by index, with no branch.
Sheets sheets_cut_behind(Sheets *sheets, Plane plane, float thickness, Arena *arena) {
    Sheet heads[2];
    heads[0].next = heads[1].next = NULL;
    Sheet *tails[] = {&heads[0], &heads[1]};
    for (Sheet *sheet = sheets->first, *next; sheet; sheet = next) {
        next = sheet->next;
        float height = plane_height(plane, sheet->ball.centre);
        bool behind = height < 0;
        if (fabsf(height) <= sheet->ball.radius + thickness) {
            Position position = position_of(sheet, plane, thickness);
            behind = position & BEHIND;
            if (position == ACROSS) {
                tails[0]->next = part_in_front(sheet, plane, thickness, arena);
                tails[0] = tails[0]->next;
                sheet = part_in_front(sheet, plane_flipped(plane), thickness, arena);
            }
        }
        tails[behind]->next = sheet;
        tails[behind] = sheet;
    }
    Sheets sides[2];
    for (int i = 0; i < 2; i++) {
        tails[i]->next = NULL;
        sides[i] = (Sheets){heads[i].next, heads[i].next ? tails[i] : NULL};
    }
    *sheets = sides[0];
    return sides[1];
}

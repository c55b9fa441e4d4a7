#include "geom/sheets.h"

#include <string.h>

void sheets_add(Sheets *sheets, Sheet *sheet) {
    sheet->next = NULL;
    sheets_join(sheets, (Sheets){sheet, sheet});
}

void sheets_join(Sheets *sheets, Sheets more) {
    if (more.first) {
        *(sheets->last ? &sheets->last->next : &sheets->first) = more.first;
        sheets->last = more.last;
    }
}

static Sheet *part_in_front(const Sheet *sheet, Plane plane, float thickness, Arena *arena) {
    Polygon outline;
    outline.count = sheet->corner_count;
    memcpy(outline.corners, sheet->corners, sizeof(Vec3) * (size_t)outline.count);
    polygon_clip(&outline, plane, thickness);

    Sheet *part = ARENA_NEW(arena, Sheet, 1);
    *part = *sheet;
    // A line goes out and back, so it has met the plane twice at the same point.
    part->corner_count = sheet->face ? outline.count : 2;
    size_t size = sizeof(Vec3) * (size_t)part->corner_count;
    part->corners = memcpy(arena_alloc(arena, size), outline.corners, size);
    return part;
}

Sheets sheets_cut_behind(Sheets *sheets, Plane plane, float thickness, Arena *arena) {
    Sheets front = {0};
    Sheets behind = {0};
    for (Sheet *sheet = sheets->first, *next; sheet; sheet = next) {
        next = sheet->next;
        Position position = plane_position(plane, thickness, sheet->corners, sheet->corner_count);
        if (position == ACROSS) {
            sheets_add(&front, part_in_front(sheet, plane, thickness, arena));
            sheets_add(&behind, part_in_front(sheet, plane_flipped(plane), thickness, arena));
        } else {
            sheets_add(position == BEHIND ? &behind : &front, sheet);
        }
    }
    *sheets = front;
    return behind;
}

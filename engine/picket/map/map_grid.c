// A map's grid, and the coordinates along its left and bottom edges.
#include "picket/map/map_painter.h"

enum { LINE_COLOR = 0x124, AXIS_COLOR = 0x248, NUMBER_COLOR = 0x68c };
enum { MIN_SPACING = 7 }; // in heights of the font

// Where the lines cross one edge.
typedef struct GridLines {
    Vec3 axis;
    float spacing; // metres
    int first, last;
} GridLines;

static GridLines lines_along(const MapPainter *map, Vec3 axis) {
    const MapView *view = map->view;
    Rect area = view->area;
    float spacing = map_view_round_length(view, MIN_SPACING * map->labels->font->height);
    Vec3 low = map_view_unproject(view, (Point){area.x, area.y + area.height});
    Vec3 high = map_view_unproject(view, (Point){area.x + area.width, area.y});
    return (GridLines){axis, spacing, floor_int(vec_dot(low, axis) / spacing) + 1,
                       floor_int(vec_dot(high, axis) / spacing)};
}

static Point line_position(const MapPainter *map, GridLines lines, int index) {
    return map_view_project(map->view, vec_scale(lines.axis, index * lines.spacing));
}

void map_grid_draw_lines(const MapPainter *map) {
    Rect area = map->view->area;
    Basis axes = map_view_axes(map->view);
    GridLines columns = lines_along(map, axes.right), rows = lines_along(map, axes.up);
    for (int i = columns.first; i <= columns.last; i++) {
        Rect line = {floor_int(line_position(map, columns, i).x), area.y, 1, area.height};
        canvas_rect(map->canvas, line, i == 0 ? AXIS_COLOR : LINE_COLOR);
    }
    for (int i = rows.first; i <= rows.last; i++) {
        Rect line = {area.x, floor_int(line_position(map, rows, i).y), area.width, 1};
        canvas_rect(map->canvas, line, i == 0 ? AXIS_COLOR : LINE_COLOR);
    }
}

static void draw_text(const MapPainter *map, Rect box, const char *text, Pixel color) {
    map_labels_reserve(map->labels, box);
    font_draw(map->canvas, (TextStyle){map->labels->font, color, .outlined = true}, box.x, box.y,
              text);
}

void map_grid_draw_numbers(const MapPainter *map) {
    const MapView *view = map->view;
    const Font *font = map->labels->font;
    Basis axes = map_view_axes(view);
    GridLines columns = lines_along(map, axes.right), rows = lines_along(map, axes.up);
    int height = font->height, letter = font_width(font, "X");
    int left = view->area.x + 2, right = view->area.x + view->area.width - 2 - letter;
    int top = view->area.y + 2, bottom = view->area.y + view->area.height - 2 - height;
    draw_text(map, (Rect){right, bottom, letter, height}, view->from_side ? "Z" : "X", EGA_WHITE);
    draw_text(map, (Rect){left, top, letter, height}, view->from_side ? "Y" : "Z", EGA_WHITE);
    for (int i = columns.first; i <= columns.last; i++) {
        const char *text = arena_format(map->scratch, "%.0f", i * columns.spacing);
        int width = font_width(font, text);
        int x = floor_int(line_position(map, columns, i).x) - width / 2;
        if (x >= left && x + width + letter < right) {
            draw_text(map, (Rect){x, bottom, width, height}, text, NUMBER_COLOR);
        }
    }
    for (int i = rows.first; i <= rows.last; i++) {
        const char *text = arena_format(map->scratch, "%.0f", i * rows.spacing);
        int y = floor_int(line_position(map, rows, i).y) - height / 2;
        if (y > top + height + 1 && y + height + 1 < bottom) {
            draw_text(map, (Rect){left, y, font_width(font, text), height}, text, NUMBER_COLOR);
        }
    }
}

#include "picket/map/map_labels.h"

enum { NEAREST = 5, STEP = 6, GAP = 2, CELL_SIZE = 4 }; // pixels
enum { LINE_COLOR = 0x889 };

// To the right first, where a label is read most easily.
static const Point DIRECTIONS[] = {{1, 0},         {-1, 0},       {0.7f, -0.7f},  {0.7f, 0.7f},
                                   {-0.7f, -0.7f}, {-0.7f, 0.7f}, {0, -1},        {0, 1},
                                   {0.9f, -0.4f},  {0.9f, 0.4f},  {-0.9f, -0.4f}, {-0.9f, 0.4f},
                                   {0.4f, -0.9f},  {0.4f, 0.9f},  {-0.4f, -0.9f}, {-0.4f, 0.9f}};

void map_labels_reserve(MapLabels *labels, Rect box) {
    if (labels->taken_count < MAP_MAX_BOXES) {
        labels->taken[labels->taken_count++] = box;
    }
}

static int cell_of(int pixels) {
    return clampi(pixels / CELL_SIZE, 0, MAP_MAX_CELLS - 1);
}

void map_labels_avoid(MapLabels *labels, Point from, Point to) {
    Rect area = labels->view->area;
    from = (Point){from.x - area.x, from.y - area.y};
    to = (Point){to.x - area.x, to.y - area.y};
    float length = minf(fabsf(to.x - from.x) + fabsf(to.y - from.y), area.width + area.height);
    int steps = 1 + (int)length / CELL_SIZE;
    for (int i = 0; i <= steps; i++) {
        float x = lerpf(from.x, to.x, (float)i / steps), y = lerpf(from.y, to.y, (float)i / steps);
        if (x >= 0 && x < area.width && y >= 0 && y < area.height) {
            labels->is_busy[cell_of((int)y)][cell_of((int)x)] = true;
        }
    }
}

static bool is_busy(const MapLabels *labels, Rect box) {
    int left = box.x - labels->view->area.x, top = box.y - labels->view->area.y;
    for (int row = cell_of(top); row <= cell_of(top + box.height - 1); row++) {
        for (int column = cell_of(left); column <= cell_of(left + box.width - 1); column++) {
            if (labels->is_busy[row][column]) {
                return true;
            }
        }
    }
    return false;
}

static bool is_in_view(const MapLabels *labels, Rect box) {
    return rect_contains(labels->view->area, box.x - 1, box.y - 1) &&
           rect_contains(labels->view->area, box.x + box.width, box.y + box.height);
}

static bool is_taken(const MapLabels *labels, Rect box) {
    for (const Rect *other = labels->taken; other < labels->taken + labels->taken_count; other++) {
        if (box.x < other->x + other->width + GAP && other->x < box.x + box.width + GAP &&
            box.y < other->y + other->height + GAP && other->y < box.y + box.height + GAP) {
            return true;
        }
    }
    return false;
}

// Where a length starts, so that it lies on the side of `edge` that `direction` points to.
static int start_beside(int edge, float direction, int length) {
    return direction > 0 ? edge : direction < 0 ? edge - length + 1 : edge - length / 2;
}

static bool place(MapLabels *labels, MapLabel label, bool may_cover) {
    int width = font_width(labels->font, label.text), height = labels->font->height;
    for (int distance = NEAREST; distance <= label.reach; distance += STEP) {
        for (const Point *way = DIRECTIONS; way < DIRECTIONS + COUNT_OF(DIRECTIONS); way++) {
            int x = floor_int(label.at.x) + (int)(way->x * distance);
            int y = floor_int(label.at.y) + (int)(way->y * distance);
            Rect box = {start_beside(x, way->x, width), start_beside(y, way->y, height), width,
                        height};
            if (is_in_view(labels, box) && (may_cover || !is_busy(labels, box)) &&
                !is_taken(labels, box)) {
                map_labels_reserve(labels, box);
                labels->placed[labels->placed_count++] =
                    (PlacedLabel){label, box, {x, y}, distance > NEAREST};
                return true;
            }
        }
    }
    return false;
}

void map_labels_add(MapLabels *labels, MapLabel label) {
    if (map_view_contains(labels->view, label.at) && labels->taken_count < MAP_MAX_BOXES &&
        !place(labels, label, false)) {
        place(labels, label, true);
    }
}

void map_labels_draw(const MapLabels *labels, Canvas *canvas) {
    const PlacedLabel *end = labels->placed + labels->placed_count;
    for (const PlacedLabel *placed = labels->placed; placed < end; placed++) {
        if (placed->has_line) {
            canvas_dashed_line(canvas, placed->label.at, placed->corner, 2, LINE_COLOR);
        }
    }
    for (const PlacedLabel *placed = labels->placed; placed < end; placed++) {
        TextStyle style = {labels->font, placed->label.color, .outlined = true};
        font_draw(canvas, style, placed->box.x, placed->box.y, placed->label.text);
    }
}

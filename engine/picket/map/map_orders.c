// The layer of a live map that shows what each ship is doing, and what the player is asked to do.
#include "base/text.h"
#include "picket/map/map_painter.h"
#include "picket/sim/orders.h"

enum { ROUTE_COLOR = EGA_LIGHT_GREEN, ATTACK_COLOR = 0xf80, FOLLOW_COLOR = 0x77f };
enum { MARKER_COLOR = EGA_LIGHT_MAGENTA };
enum { DASH_PERIOD = 4, LABEL_REACH = 30, MAX_OBJECTIVE_BYTES = 32 };

static void draw_line(const MapPainter *map, Vec3 from, Vec3 to, Pixel color) {
    canvas_dashed_line(map->canvas, map_view_project(map->view, from),
                       map_view_project(map->view, to), DASH_PERIOD, color);
}

static void draw_stop(const MapPainter *map, Vec3 place, int radius) {
    Point at = map_view_project(map->view, place);
    if (map_view_contains(map->view, at)) {
        Rect box = {floor_int(at.x) - radius, floor_int(at.y) - radius, 2 * radius + 1,
                    2 * radius + 1};
        canvas_frame(map->canvas, box, ROUTE_COLOR);
    }
}

static bool is_sent_somewhere(const Ship *ship) {
    OrderKind kind = ship->ai.order.kind;
    return kind == ORDER_GO || kind == ORDER_TOW || kind == ORDER_PATROL;
}

// The way that the pilot has planned round large hulls.
static void draw_route(const MapPainter *map, const Ship *ship, Vec3 goal) {
    const Route *route = &ship->ai.route;
    Vec3 from = ship->pose.position;
    for (int i = route->next; i < route->count; i++) {
        draw_line(map, from, route->waypoints[i], ROUTE_COLOR);
        from = route->waypoints[i];
        draw_stop(map, from, 1);
    }
    draw_line(map, from, goal, ROUTE_COLOR);
    draw_stop(map, goal, 2);
}

static int patrol_length(const Ship *ship) {
    return ship->ai.order.kind == ORDER_PATROL ? ship->ai.patrol.count : 0;
}

static Vec3 patrol_place(const World *world, const Ship *ship, int index) {
    return world_place_position(world, ship->ai.patrol.places[index % ship->ai.patrol.count]);
}

static void draw_patrol(const MapPainter *map, const World *world, const Ship *ship) {
    int count = patrol_length(ship);
    for (int i = 0; i < count; i++) {
        draw_stop(map, patrol_place(world, ship, i), 2);
        if (count > 2 || i == 0) { // two lines over each other would fill each other's gaps
            draw_line(map, patrol_place(world, ship, i), patrol_place(world, ship, i + 1),
                      ROUTE_COLOR);
        }
    }
}

static void draw_docking(const MapPainter *map, const Ship *ship, const Ship *host) {
    const Docking *docking = &ship->docking;
    if (docking->host != host->id) { // it has not chosen a berth yet
        draw_route(map, ship, host->pose.position);
        return;
    }
    Vec3 gate = pose_to_world(host->pose, docking->berth.gate);
    if (docking->phase != DOCKING_TO_BERTH) {
        draw_route(map, ship, gate);
    }
    draw_line(map, gate, pose_to_world(host->pose, docking->berth.pose.position), ROUTE_COLOR);
}

static void draw_order(const MapPainter *map, const World *world, const Ship *ship) {
    const Order *order = &ship->ai.order;
    const Ship *load = order->kind == ORDER_TOW ? world_present_ship(world, order->load) : NULL;
    const Ship *leader = load ? load : world_present_ship(world, ship->ai.leader);
    const Ship *enemy =
        world_present_ship(world, order->kind == ORDER_ATTACK ? order->place.ship : ship->ai.enemy);
    const Ship *host =
        order->kind == ORDER_DOCK ? world_present_ship(world, order->place.ship) : NULL;
    draw_patrol(map, world, ship);
    if (host) {
        draw_docking(map, ship, host);
    } else if (is_sent_somewhere(ship) && !enemy) {
        draw_route(map, load ? load : ship, world_place_position(world, order->place));
    }
    if (enemy || leader) {
        draw_line(map, ship->pose.position, (enemy ? enemy : leader)->pose.position,
                  enemy ? ATTACK_COLOR : FOLLOW_COLOR);
    }
}

static void draw_marker(const MapPainter *map, const World *world, const Objective *objective) {
    Point at = map_view_project(map->view, world_place_position(world, objective->marker));
    const Point corners[] = {
        {at.x - 5, at.y}, {at.x, at.y - 5}, {at.x + 5, at.y}, {at.x, at.y + 5}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        canvas_line(map->canvas, corners[i], corners[(i + 1) % COUNT_OF(corners)], MARKER_COLOR);
    }
    float radius = objective->range / map->view->scale;
    if (radius > 7 && radius < 4 * CANVAS_WIDTH) {
        canvas_arc(map->canvas, at, radius, 0, 2 * PI, 0x838);
    }
}

void map_orders_draw(const MapPainter *map, const World *world) {
    EACH_SHIP(ship, world) {
        if (ship_is_vessel(ship) && ship->pilot != PILOT_PLAYER && !ship->is_disabled &&
            ship->docking.phase != DOCKING_DOCKED) {
            draw_order(map, world, ship);
        }
    }
    for (int i = 0; i < world->objective_count; i++) {
        if (world->objectives[i].has_marker) {
            draw_marker(map, world, &world->objectives[i]);
        }
    }
}

static const char *ship_label(Arena *arena, const Ship *ship) {
    bool is_free = ship->ai.order.kind == ORDER_NONE && !ship->is_disabled;
    return is_free ? ship->name
                   : arena_format(arena, "%s: %s", ship->name, orders_activity_name(ship));
}

void map_orders_label(const MapPainter *map, const World *world) {
    EACH_SHIP(ship, world) {
        if (ship->host == NO_SHIP) {
            map_labels_add(map->labels, (MapLabel){ship_label(map->scratch, ship),
                                                   map_ship_color(ship->pilot, ship->side),
                                                   map_view_project(map->view, ship->pose.position),
                                                   LABEL_REACH});
        }
    }
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        if (objective->has_marker && !world_present_ship(world, objective->marker.ship)) {
            char *text = ARENA_NEW(map->scratch, char, MAX_OBJECTIVE_BYTES);
            text_copy(text, MAX_OBJECTIVE_BYTES, objective->text);
            map_labels_add(map->labels,
                           (MapLabel){text, MARKER_COLOR,
                                      map_view_project(map->view, objective->marker.point),
                                      LABEL_REACH});
        }
    }
}

Aabb map_orders_bounds(Aabb box, const World *world) {
    EACH_SHIP(ship, world) {
        if (is_sent_somewhere(ship)) {
            box = aabb_including(box, world_place_position(world, ship->ai.order.place));
        }
        for (int i = 0; i < patrol_length(ship); i++) {
            box = aabb_including(box, patrol_place(world, ship, i));
        }
    }
    for (int i = 0; i < world->objective_count; i++) {
        if (world->objectives[i].has_marker) {
            box = aabb_including(box, world_place_position(world, world->objectives[i].marker));
        }
    }
    return box;
}

// Plans a route by A* through open space, so hulls need no navigation map. The search cuts space
// into cubes as it goes: large in the open and small in a gap.
#include "picket/ai/route.h"

#include "base/hash.h"
#include "picket/sim/free_space.h"
#include "picket/sim/obstacles.h"

enum { MAX_VISITS = 3000, MAX_NODES = 4 * MAX_VISITS, SEEN_SLOTS = 8192 };
static const float LARGEST_CUBE = 512;  // except for a ship that is wider
static const float EXIT_DISTANCE = 100; // metres
static const float MIN_PROGRESS = 64;   // metres that a partial route must gain to be flown

// A coarse search can follow a long passage, and a fine search can find a small door.
typedef struct SearchResolution {
    float smallest_cube;
    int max_visits;
    bool tries_exits;
} SearchResolution;
static const SearchResolution RESOLUTIONS[] = {
    {128, 1000, false}, {64, 2000, false}, {32, MAX_VISITS, true}};

// Divided by the area of a cube's face, this is added to the cube's cost in metres. Without it the
// search would try every small cube along a wall before it went round.
static const float SMALL_CUBE_COST = 2.5e6f;
static const float PATH_COST_WEIGHT = 0.4f; // 1 would find the shortest route, but far more slowly

typedef struct RouteNode {
    Vec3 at;
    float travelled, priority;
    int parent;
} RouteNode;

typedef struct RouteSearch {
    const World *world;
    const Ship *ship;
    Vec3 goal;
    float width;
    float largest_cube;
    SearchResolution resolution;
    RouteNode nodes[MAX_NODES];
    int heap[MAX_NODES]; // of the nodes not yet visited, best first
    int node_count, heap_count;
    uint32_t seen[SEEN_SLOTS];
    int nearest; // to the goal, of those visited
} RouteSearch;

static bool is_clear(const RouteSearch *search, Vec3 from, Vec3 to) {
    return obstacles_path_is_clear(search->world, search->ship,
                                   (PathSegment){.from = from, .to = to, .width = search->width});
}

// The slot in the hash set of visited cubes that holds this cube, or would hold it.
static uint32_t *seen_slot(RouteSearch *search, const RouteNode *node, uint32_t *key) {
    *key = (uint32_t)hash_vec(0, node->at) | 1;
    uint32_t slot = *key >> 1;
    while (search->seen[slot % SEEN_SLOTS] != 0 && search->seen[slot % SEEN_SLOTS] != *key) {
        slot++;
    }
    return &search->seen[slot % SEEN_SLOTS];
}

static float priority_at(const RouteSearch *search, int place) {
    return search->nodes[search->heap[place]].priority;
}

static void push(RouteSearch *search, RouteNode node) {
    int place = search->heap_count++;
    for (; place > 0 && priority_at(search, (place - 1) / 2) > node.priority;
         place = (place - 1) / 2) {
        search->heap[place] = search->heap[(place - 1) / 2];
    }
    search->heap[place] = search->node_count;
    search->nodes[search->node_count++] = node;
}

static int pop(RouteSearch *search) {
    int best = search->heap[0];
    int last = --search->heap_count;
    int place = 0;
    for (int child = 1; child < last; place = child, child = 2 * place + 1) {
        child += child + 1 < last && priority_at(search, child + 1) < priority_at(search, child);
        if (priority_at(search, last) <= priority_at(search, child)) {
            break;
        }
        search->heap[place] = search->heap[child];
    }
    search->heap[place] = search->heap[last];
    return best;
}

static float priority_of(const RouteSearch *search, RouteNode node, float cube) {
    return PATH_COST_WEIGHT * node.travelled + vec_distance(node.at, search->goal) +
           SMALL_CUBE_COST / (cube * cube);
}

static void push_neighbours(RouteSearch *search, int index) {
    static const Vec3 STEPS[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                 {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    const RouteNode *from = &search->nodes[index];
    float room = obstacles_nearest(search->world, search->ship, from->at,
                                   search->largest_cube + search->width)
                     .distance;
    float cube = search->largest_cube;
    while (cube > maxf(room - search->width / 2, search->resolution.smallest_cube)) {
        cube /= 2;
    }
    Vec3 cell = vec_scale(from->at, 1 / cube);
    Vec3 middle = {floorf(cell.x) + 0.5f, floorf(cell.y) + 0.5f, floorf(cell.z) + 0.5f};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        RouteNode node = {.at = vec_scale(vec_add(middle, STEPS[i]), cube), .parent = index};
        node.travelled = from->travelled + vec_distance(from->at, node.at);
        node.priority = priority_of(search, node, cube);
        uint32_t key;
        if (*seen_slot(search, &node, &key) == 0 && search->node_count < MAX_NODES) {
            push(search, node);
        }
    }
}

static void push_exit(RouteSearch *search, Vec3 start, Vec3 direction, float distance) {
    RouteNode node = {.at = vec_add_scaled(start, direction, distance),
                      .travelled = fabsf(distance)};
    node.priority = priority_of(search, node, search->resolution.smallest_cube);
    push(search, node);
}

// The cube grid may miss the exit from a recess, or from a passage along a hull's axis.
static void push_exits(RouteSearch *search, Vec3 start) {
    for (int i = 0; i < SPACE_DIRECTIONS; i++) {
        push_exit(search, start, space_direction(i), EXIT_DISTANCE);
    }
    const Ship *hull = obstacles_first_on_path(
        search->world, search->ship,
        (PathSegment){.from = start, .to = search->goal, .width = search->width});
    for (int way = -1; hull && way <= 1; way += 2) {
        push_exit(search, start, hull->pose.basis.forward,
                  way * (2 * ship_clearance_radius(hull) + search->width));
    }
}

// Returns whether the goal can be reached from `search->nearest` in a straight line.
static bool explore(RouteSearch *search, Vec3 start, Vec3 goal) {
    search->goal = goal;
    search->node_count = search->heap_count = search->nearest = 0;
    memset(search->seen, 0, sizeof search->seen);
    push(search, (RouteNode){.at = start});
    if (search->resolution.tries_exits) {
        push_exits(search, start);
    }
    for (int visits = 0; search->heap_count > 0 && visits < search->resolution.max_visits;) {
        int index = pop(search);
        const RouteNode *node = &search->nodes[index];
        uint32_t key;
        uint32_t *slot = seen_slot(search, node, &key);
        if (*slot != 0 || !is_clear(search, search->nodes[node->parent].at, node->at)) {
            continue;
        }
        *slot = key;
        visits++;
        bool in_sight = is_clear(search, node->at, goal);
        if (in_sight ||
            vec_distance(node->at, goal) < vec_distance(search->nodes[search->nearest].at, goal)) {
            search->nearest = index;
        }
        if (in_sight) {
            return true;
        }
        push_neighbours(search, index);
    }
    return false;
}

// Turns the path into a route from `start`, leaving out each waypoint that a straight line can
// skip. `backward` means that the search ran from the goal to the ship.
static Route straighten(RouteSearch *search, Vec3 start, bool backward) {
    int *path = search->heap;
    int count = 0;
    for (int index = search->nearest; index != 0; index = search->nodes[index].parent) {
        path[count++] = index;
    }
    Route route = {.count = 0};
    for (int i = 0; i < count && route.count < ROUTE_MAX_WAYPOINTS; i++) {
        Vec3 turn = search->nodes[path[backward ? i : count - 1 - i]].at;
        if (i + 1 == count ||
            !is_clear(search, start, search->nodes[path[backward ? i + 1 : count - 2 - i]].at)) {
            start = route.waypoints[route.count++] = turn;
        }
    }
    return route;
}

// Tries a route with one waypoint, beside the first obstacle. A slow hull flies that much sooner
// than a route from cube to cube. Two ships that meet head on each go to their own right.
static bool find_detour(const RouteSearch *search, Vec3 goal, Vec3 *turn) {
    static const float SPOKES[] = {0, 1, -1, 2, -2, 3, -3, 4}; // in eighths of a circle
    static const float SPREADS[] = {1.2f, 1.5f, 2, 3};
    Vec3 here = search->ship->pose.position;
    const Ship *obstacle =
        obstacles_first_on_path(search->world, search->ship,
                                (PathSegment){.from = here, .to = goal, .width = search->width});
    if (!obstacle || obstacle->hull->kind == HULL_SCENERY) {
        return false;
    }
    Vec3 centre = obstacle->pose.position;
    Vec3 ahead = vec_direction(here, goal);
    float room = search->width + ship_clearance_radius(obstacle);
    Vec3 lean = vec_add_scaled(vec_sub(here, centre), basis_facing(ahead).right, room / 8);
    Vec3 side = vec_normalize(vec_reject(lean, ahead));
    for (int i = 0; i < COUNT_OF(SPREADS) * COUNT_OF(SPOKES); i++) {
        float angle = SPOKES[i % COUNT_OF(SPOKES)] * PI / 4;
        Vec3 out = vec_add_scaled(vec_scale(side, maths_cos(angle)), vec_cross(ahead, side),
                                  maths_sin(angle));
        *turn = vec_add_scaled(centre, out, room * SPREADS[i / COUNT_OF(SPOKES)]);
        if (is_clear(search, here, *turn) && is_clear(search, *turn, goal)) {
            return true;
        }
    }
    return false;
}

Route route_search(const World *world, const Ship *ship, Vec3 goal) {
    Vec3 here = ship->pose.position;
    float width = obstacles_preferred_clearance(ship);
    RouteSearch search;
    search.world = world;
    search.ship = ship;
    search.width = minf(obstacles_clearance_at(world, ship, here, width, 0.9f),
                        obstacles_clearance_at(world, ship, goal, width, 0.9f));
    if (ship_is_bulky(ship)) {
        search.width = maxf(search.width, obstacles_min_clearance(ship) + ROUTE_TOLERANCE);
    }
    for (search.largest_cube = LARGEST_CUBE; search.largest_cube < width / 2;) {
        search.largest_cube *= 2;
    }

    Route route = {.goal = goal, .count = 1};
    if (ship_is_bulky(ship) && find_detour(&search, goal, &route.waypoints[0])) {
        return route;
    }
    for (int i = 0; i < COUNT_OF(RESOLUTIONS); i++) {
        search.resolution = RESOLUTIONS[i];
        bool found = explore(&search, here, goal);
        route = straighten(&search, here, false);
        // The way out of an enclosure is much easier to find than the way in, so search backward
        // too.
        if (!found && search.heap_count > 0 && explore(&search, goal, here)) {
            found = true;
            route = straighten(&search, here, true);
        }
        route.goal = goal;
        if (found) {
            return route;
        }
    }
    route.is_partial = true;
    Vec3 nearest = route.count > 0 ? route.waypoints[route.count - 1] : here;
    route.blocked = vec_distance(nearest, goal) + MIN_PROGRESS + route_bow_margin(ship) >
                    vec_distance(here, goal);
    route.count = route.blocked ? 0 : route.count;
    return route;
}

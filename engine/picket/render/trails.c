// What makes a far fighter read as a ship: a trail, a glow and an outline, in its side's colour.
#include "picket/render/trails.h"

#include <string.h>

#include "picket/render/scene_objects.h"

// By the hull's radius on screen, in pixels. The trail fades in between the first two, and the
// outline is drawn below the third.
static const float NEAR_PIXELS = 18, FAR_PIXELS = 8, OUTLINE_PIXELS = 3.6f;
static const float MIN_PIXELS = 0.25f;
static const float MAX_SPEED = 2000; // a ship that moves faster has been put somewhere else

static const Rgb SIDE_COLORS[] = {
    [SIDE_FRIEND] = {4, 11, 15}, [SIDE_HOSTILE] = {15, 6, 1}, [SIDE_NEUTRAL] = {10, 10, 10}};

static bool is_small_craft(const Ship *ship) {
    return ship_is_vessel(ship) && !hull_is_large(ship->hull) && ship->hull->speed > 0 &&
           ship_has_system(ship, SYSTEM_ENGINES) && !ship_is_attached(ship);
}

static bool leads_to(const Trail *trail, const Ship *ship, int tick) {
    return trail->ship == ship->id && tick >= trail->tick &&
           tick <= trail->tick + TRAIL_STEP_TICKS &&
           vec_distance(trail->points[0], ship->pose.position) <
               MAX_SPEED * TRAIL_STEP_TICKS * TICK_SECONDS;
}

void trails_update(Trails *trails, const World *world) {
    if (world->tick % TRAIL_STEP_TICKS != 0) {
        return;
    }
    EACH_SHIP(ship, world) {
        if (is_small_craft(ship)) {
            Trail *trail = &trails->slots[ship - world->ships];
            int kept =
                leads_to(trail, ship, world->tick) ? mini(trail->count, TRAIL_POINTS - 1) : 0;
            memmove(trail->points + 1, trail->points, sizeof(Vec3) * (size_t)kept);
            trail->points[0] = ship->pose.position;
            trail->count = kept + 1;
            trail->ship = ship->id;
            trail->tick = world->tick;
        }
    }
}

typedef struct FarShip {
    const Trail *trail; // or NULL
    float trail_age;    // of its newest point, in steps
    Pose pose;
    float radius;
    Rgb color;
} FarShip;

// Blends a line into the picture, with a strength that runs from one value to the other.
static void draw_fading_line(Canvas *canvas, const Point ends[2], const float strengths[2],
                             Rgb color) {
    float length = maxf(fabsf(ends[1].x - ends[0].x), fabsf(ends[1].y - ends[0].y));
    int steps = length < CANVAS_WIDTH ? (int)ceilf(length) : 0;
    for (int i = 0; i < steps; i++) {
        float t = (float)i / (float)steps;
        int x = floor_int(lerpf(ends[0].x, ends[1].x, t));
        int y = floor_int(lerpf(ends[0].y, ends[1].y, t));
        if (rect_contains(canvas->clip, x, y)) {
            canvas->pixels[y][x] = rgb_round(rgb_lerp(rgb_of(canvas->pixels[y][x]), color,
                                                      lerpf(strengths[0], strengths[1], t)));
        }
    }
}

static void draw_trail(const DrawList *draw_list, const FarShip *ship, ScreenPoint from) {
    float strength = ramp(from.scale * ship->radius, NEAR_PIXELS, FAR_PIXELS);
    float from_strength = strength;
    for (int i = 0; i < ship->trail->count; i++) {
        ScreenPoint to = camera_to_screen(draw_list->camera, ship->trail->points[i]);
        if (to.scale <= 0) {
            return;
        }
        float to_strength = strength * ramp((float)i + ship->trail_age, TRAIL_POINTS - 1, 0);
        draw_fading_line(draw_list->canvas, (Point[]){from.at, to.at},
                         (float[]){from_strength, to_strength}, ship->color);
        from = to;
        from_strength = to_strength;
    }
}

// A dart that points and banks as the ship does. It shrinks with distance, but slowly.
static void draw_outline(const DrawList *draw_list, const FarShip *ship, ScreenPoint seen) {
    static const Vec3 CORNERS[] = {{0, 0, 1}, {-1, 0, -0.6f}, {1, 0, -0.6f}};
    float pixels = seen.scale * ship->radius;
    float size = OUTLINE_PIXELS * sqrtf(sqrtf(pixels / OUTLINE_PIXELS)) * 0.85f / seen.scale;
    Point corners[COUNT_OF(CORNERS)];
    for (int i = 0; i < COUNT_OF(CORNERS); i++) {
        Vec3 corner = pose_to_world(ship->pose, vec_scale(CORNERS[i], size));
        corners[i] = camera_to_screen(draw_list->camera, corner).at;
    }
    Pixel color = rgb_round(rgb_lerp(ship->color, rgb_of(EGA_WHITE), 0.4f));
    fill_polygon(draw_list->canvas, corners, COUNT_OF(corners), color);
    canvas_line(draw_list->canvas, corners[0], corners[1], color);
    canvas_line(draw_list->canvas, corners[0], corners[2], color);
    canvas_dot(draw_list->canvas, floor_int(seen.at.x), floor_int(seen.at.y), EGA_WHITE);
}

static void draw_far_ship(const DrawList *draw_list, const void *data) {
    const FarShip *ship = data;
    ScreenPoint seen = camera_to_screen(draw_list->camera, ship->pose.position);
    float pixels = seen.scale * ship->radius;
    if (pixels < MIN_PIXELS) {
        return;
    }
    if (ship->trail) {
        draw_trail(draw_list, ship, seen);
    }
    canvas_glow(draw_list->canvas, seen.at, 3.5f + pixels,
                rgb_scale(ship->color, 0.55f * ramp(pixels, 1.5f * FAR_PIXELS, OUTLINE_PIXELS)));
    if (pixels < OUTLINE_PIXELS) {
        draw_outline(draw_list, ship, seen);
    }
}

void trails_add(RenderContext *context, const Trails *trails, const Ship *ship, Pose pose,
                int tick) {
    const Camera *camera = context->draw_list.camera;
    float radius = ship->hull->mesh.radius;
    if (!is_small_craft(ship) ||
        radius * camera->focal > NEAR_PIXELS * vec_distance(camera->pose.position, pose.position)) {
        return;
    }
    const Trail *trail = &trails->slots[ship->id % WORLD_MAX_SHIPS];
    FarShip far_ship = {leads_to(trail, ship, tick) ? trail : NULL,
                        (float)(tick - trail->tick) / TRAIL_STEP_TICKS, pose, radius,
                        SIDE_COLORS[ship->side]};
    // It is sorted from just beyond the hull, so that the hull is drawn over it.
    Vec3 beyond = vec_add_scaled(pose.position, vec_direction(camera->pose.position, pose.position),
                                 1.1f * radius);
    float reach = far_ship.trail ? vec_distance(pose.position, trail->points[trail->count - 1]) : 0;
    draw_list_add_sprite(
        &context->draw_list,
        (CallbackSprite){beyond, radius + reach, draw_far_ship, &far_ship, sizeof far_ship});
}

#include "causeway/render/road_renderer.h"

#include "causeway/render/tile_renderer.h"

static const float PEEPHOLE = 0.72f; // lanes
static const float MAX_SHEERNESS = 0.8f, FADING_ROWS = 3;
static const float SLACK = 0.05f;

static Vec3 before_eye(const RoadScene *scene, RoadPosition position) {
    return vec3(position.x, position.y, (float)(position.z - scene->eye.z));
}

static void cast_shadow(const Road *road, const RoadCamera *camera, const RoadScene *scene,
                        int lane, int row) {
    const CraftVisual *craft = scene->craft;
    if (!craft || craft->wreck_seconds > 0 || fabs(row + 0.5 - craft->position.z) > 1) {
        return;
    }
    Tile tile = road_tile(road, lane, row);
    bool is_above = craft->position.y + SLACK >= tile_top(tile);
    float floor = is_above ? tile_top(tile) : tile.height;
    if (tile.kind != TILE_VOID && craft->position.y + SLACK >= floor) {
        craft_draw_shadow(camera, before_eye(scene, craft->position),
                          vec3(lane, floor, (float)(row - scene->eye.z)));
    }
}

// The height above which a lane could come between the eye and the craft.
static float hides_above(const RoadScene *scene, int lane) {
    if (!scene->craft) {
        return CLEARANCE_UNBOUNDED;
    }
    RoadPosition craft = scene->craft->position;
    bool is_in_line = lane + 1 > minf(craft.x - CRAFT_WIDTH / 2, scene->eye.x) + SLACK &&
                      lane < maxf(craft.x + CRAFT_WIDTH / 2, scene->eye.x) - SLACK;
    return is_in_line ? maxf(craft.y, 0) + SLACK : CLEARANCE_UNBOUNDED;
}

// From both sides toward the eye.
static void draw_row(const TileRenderer *renderer, const RoadCamera *camera, const RoadScene *scene,
                     int row) {
    int nearest = (int)clampf(scene->eye.x, 0, ROAD_LANES - 1);
    for (int i = 0; i < ROAD_LANES; i++) {
        int lane = i < nearest ? i : ROAD_LANES - 1 - (i - nearest);
        tiles_draw_tile(renderer, camera, lane, row, hides_above(scene, lane));
        cast_shadow(renderer->road, camera, scene, lane, row);
    }
    tiles_draw_signs(renderer, camera, row);
}

// After the last row that its flames or its wreck reach over. One that is falling goes behind that.
static void draw_racer(const CraftVisual *visual, const RoadCamera *camera, const RoadScene *scene,
                       int row) {
    if (!visual) {
        return;
    }
    float reach = visual->position.y < 0      ? CRAFT_LENGTH / 2
                  : visual->wreck_seconds > 0 ? 1.8f
                                              : 0.7f;
    if (floor(visual->position.z - reach) == row) {
        craft_draw(visual, camera, before_eye(scene, visual->position), scene->seconds);
    }
}

// So that a roof or a block never hides the craft.
static void open_peephole(RoadCamera *camera, const RoadScene *scene) {
    Vec3 middle = before_eye(scene, scene->craft->position);
    middle.y += CRAFT_HEIGHT / 2;
    ScreenPoint seen = road_camera_project(camera, middle);
    camera->cutout = seen.at;
    camera->cutout_radius = seen.scale * PEEPHOLE;
}

static bool is_indoors(const Road *road, RoadPosition position, int row) {
    Tile tile = road_tile(road, (int)position.x, row);
    return tile_is_roofed(tile) && position.y + SLACK >= tile.height &&
           position.y + SLACK < tile_top(tile);
}

// The row after the tunnel that the craft is in, or its own if it is in none.
static int tunnel_end(const Road *road, RoadPosition craft) {
    int end = (int)craft.z;
    while (end < craft.z + DRAW_DISTANCE && is_indoors(road, craft, end)) {
        end++;
    }
    return end;
}

// A tunnel thins out round a craft that is inside, to show the way ahead. It fades in its first row
// and comes back over its last few, so that a short one hardly flickers.
static float tunnel_transparency(const Road *road, RoadPosition craft, int end) {
    int row = (int)craft.z;
    float entered = is_indoors(road, craft, row - 1) ? 1 : (float)(craft.z - row);
    return MAX_SHEERNESS * minf(entered, ramp((float)(end - craft.z), 0, FADING_ROWS));
}

void road_scene_draw(Canvas *canvas, const Road *road, const Backdrop *world,
                     const RoadScene *scene) {
    TileRenderer renderer = {road, world->palette, scene->eye.z, scene->seconds, 0};
    RoadCamera camera = {.canvas = canvas,
                         .projection = {{.basis = BASIS_IDENTITY}, scene->centre, CAMERA_FOCAL},
                         .eye_x = scene->eye.x,
                         .eye_y = scene->eye.y,
                         .haze = rgb_of(world->palette[COLOR_HAZE])};
    int nearest = (int)floor(scene->eye.z);
    int outdoors = scene->craft ? tunnel_end(road, scene->craft->position) : nearest;
    for (int row = nearest + DRAW_DISTANCE; row >= nearest; row--) {
        if (scene->craft && row < outdoors) {
            renderer.tunnel_transparency =
                tunnel_transparency(road, scene->craft->position, outdoors);
        }
        road_camera_set_distance(&camera, (float)(row - scene->eye.z));
        if (scene->craft && row == floor(scene->craft->position.z - CRAFT_LENGTH / 2)) {
            open_peephole(&camera, scene);
        }
        if (row == road->row_count - 1) {
            tiles_draw_gate(&renderer, &camera);
        }
        draw_row(&renderer, &camera, scene, row);
        draw_racer(scene->ghost, &camera, scene, row);
        draw_racer(scene->craft, &camera, scene, row);
    }
}

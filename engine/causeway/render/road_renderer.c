#include "causeway/render/road_renderer.h"

#include <stdlib.h>
#include <string.h>

#include "causeway/render/tile_renderer.h"

static const float CUTOUT_RADIUS = 0.72f; // lanes
static const float MAX_TRANSPARENCY = 0.8f, FADING_ROWS = 3;
static const float EPSILON = 0.05f;

static Vec3 relative_to_eye(const RoadScene *scene, RoadPosition position) {
    return vec3(position.x, position.y, (float)(position.z - scene->eye.z));
}

static void cast_shadow(const Road *road, const RoadCamera *camera, const RoadScene *scene,
                        int lane, int row) {
    const CraftVisual *craft = scene->craft;
    if (!craft || craft->wreck_seconds > 0 || fabs(row + 0.5 - craft->position.z) > 1) {
        return;
    }
    Tile tile = road_tile(road, lane, row);
    bool is_above = craft->position.y + EPSILON >= tile_top(tile);
    float floor = is_above ? tile_top(tile) : tile.height;
    if (tile.kind != TILE_VOID && craft->position.y + EPSILON >= floor) {
        craft_draw_shadow(camera, relative_to_eye(scene, craft->position),
                          vec3(lane, floor, (float)(row - scene->eye.z)));
    }
}

// The height above which tiles in this lane could hide the craft from the eye.
static float occlusion_height(const RoadScene *scene, int lane) {
    if (!scene->craft) {
        return CLEARANCE_UNBOUNDED;
    }
    RoadPosition craft = scene->craft->position;
    bool is_in_line = lane + 1 > minf(craft.x - CRAFT_WIDTH / 2, scene->eye.x) + EPSILON &&
                      lane < maxf(craft.x + CRAFT_WIDTH / 2, scene->eye.x) - EPSILON;
    return is_in_line ? maxf(craft.y, 0) + EPSILON : CLEARANCE_UNBOUNDED;
}

// Draws from both sides toward the eye's lane, so that nearer tiles cover farther ones.
static void draw_row(const TileRenderer *renderer, const RoadCamera *camera, const RoadScene *scene,
                     int row) {
    int nearest = (int)clampf(scene->eye.x, 0, ROAD_LANES - 1);
    for (int i = 0; i < ROAD_LANES; i++) {
        int lane = i < nearest ? i : ROAD_LANES - 1 - (i - nearest);
        tiles_draw_tile(renderer, camera, lane, row, occlusion_height(scene, lane));
        cast_shadow(renderer->road, camera, scene, lane, row);
    }
    tiles_draw_signs(renderer, camera, row);
}

// Draws the craft after the nearest row that its flames or wreck overlap, unless it is falling.
static void draw_craft_in_row(const CraftVisual *visual, const RoadCamera *camera,
                              const RoadScene *scene, int row) {
    if (!visual) {
        return;
    }
    float reach = visual->position.y < 0      ? CRAFT_LENGTH / 2
                  : visual->wreck_seconds > 0 ? 1.8f
                                              : 0.7f;
    if (floor(visual->position.z - reach) == row) {
        craft_draw(visual, camera, relative_to_eye(scene, visual->position), scene->seconds);
    }
}

// Cuts a hole round the craft, so that a roof or a block never hides it.
static void set_cutout(RoadCamera *camera, const RoadScene *scene) {
    Vec3 middle = relative_to_eye(scene, scene->craft->position);
    middle.y += CRAFT_HEIGHT / 2;
    ScreenPoint screen = road_project(camera, middle);
    camera->cutout = screen.at;
    camera->cutout_radius = screen.scale * CUTOUT_RADIUS;
}

static bool is_in_tunnel(const Road *road, RoadPosition position, int row) {
    Tile tile = road_tile(road, (int)position.x, row);
    return tile_is_roofed(tile) && position.y + EPSILON >= tile.height &&
           position.y + EPSILON < tile_top(tile);
}

// The first row after the tunnel that the craft is in, or the craft's row if it is outside.
static int tunnel_end(const Road *road, RoadPosition craft) {
    int end = (int)craft.z;
    while (end < craft.z + DRAW_DISTANCE && is_in_tunnel(road, craft, end)) {
        end++;
    }
    return end;
}

// A tunnel fades while the craft is inside, to show the way ahead. It fades out over its first row
// and back in over its last few, so that a short tunnel hardly flickers.
static float tunnel_transparency(const Road *road, RoadPosition craft, int end) {
    int row = (int)craft.z;
    float entered = is_in_tunnel(road, craft, row - 1) ? 1 : (float)(craft.z - row);
    return MAX_TRANSPARENCY * minf(entered, ramp((float)(end - craft.z), 0, FADING_ROWS));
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
    int exit_row = scene->craft ? tunnel_end(road, scene->craft->position) : nearest;
    for (int row = nearest + DRAW_DISTANCE; row >= nearest; row--) {
        if (scene->craft && row < exit_row) {
            renderer.tunnel_transparency =
                tunnel_transparency(road, scene->craft->position, exit_row);
        }
        road_camera_set_distance(&camera, (float)(row - scene->eye.z));
        if (scene->craft && row == floor(scene->craft->position.z - CRAFT_LENGTH / 2)) {
            set_cutout(&camera, scene);
        }
        if (row == road->row_count - 1) {
            tiles_draw_gate(&renderer, &camera);
        }
        draw_row(&renderer, &camera, scene, row);
        draw_craft_in_row(scene->ghost, &camera, scene, row);
        draw_craft_in_row(scene->craft, &camera, scene, row);
    }
}

enum { MIDDLE = CANVAS_WIDTH / 2, RED = 0xf00, GREEN = 0xf0, BLUE = 0xf };
enum { FULL_MIX = 16, MIN_MIX = 3 }; // how much of a channel comes from the neighbouring pixel

// Mixes red and blue in one operation. Adding 0x808 rounds both.
static void fringe_half(Pixel *restrict to, const Pixel *from, const Pixel *mix, int inward) {
    for (int x = 0; x < MIDDLE; x++) {
        Pixel own = from[x] & (RED | BLUE);
        Pixel next = (from[x + inward] & RED) | (from[x - inward] & BLUE);
        Pixel mixed = (Pixel)(own * (FULL_MIX - mix[x]) + next * mix[x] + 0x808);
        to[x] = (mixed / FULL_MIX & (RED | BLUE)) | (from[x] & GREEN);
    }
}

void color_fringe_apply(Canvas *canvas) {
    Pixel mix[CANVAS_WIDTH];
    for (int x = 0; x < CANVAS_WIDTH; x++) {
        mix[x] = (Pixel)(MIN_MIX + abs(x - MIDDLE) * (FULL_MIX - MIN_MIX) / MIDDLE);
    }
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        Pixel padded[CANVAS_WIDTH + 2];
        Pixel *row = memcpy(padded + 1, canvas->pixels[y], sizeof canvas->pixels[y]);
        row[-1] = row[0];
        row[CANVAS_WIDTH] = row[CANVAS_WIDTH - 1];
        fringe_half(canvas->pixels[y], row, mix, 1);
        fringe_half(canvas->pixels[y] + MIDDLE, row + MIDDLE, mix + MIDDLE, -1);
    }
}

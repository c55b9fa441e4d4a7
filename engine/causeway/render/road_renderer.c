#include "causeway/render/road_renderer.h"

#include "causeway/render/tile_renderer.h"

static const float PEEPHOLE = 0.72f; // lanes
static const float MAX_SHEERNESS = 0.8f, FADING_ROWS = 3;
static const float SLACK = 0.05f;

static Vec3 before_eye(const Vista *vista, RoadPlace place) {
    return vec3(place.x, place.y, (float)(place.z - vista->eye.z));
}

static void cast_shadow(const Road *road, const Lens *lens, const Vista *vista, int lane, int row) {
    const Racer *craft = vista->craft;
    if (!craft || craft->wrecked_for > 0 || fabs(row + 0.5 - craft->place.z) > 1) {
        return;
    }
    Tile tile = road_tile(road, lane, row);
    bool is_above = craft->place.y + SLACK >= tile_top(tile);
    float floor = is_above ? tile_top(tile) : tile.height;
    if (tile.kind != TILE_VOID && craft->place.y + SLACK >= floor) {
        racer_draw_shadow(lens, before_eye(vista, craft->place),
                          vec3(lane, floor, (float)(row - vista->eye.z)));
    }
}

// The height above which a lane could come between the eye and the craft.
static float hides_above(const Vista *vista, int lane) {
    if (!vista->craft) {
        return ROOM_UNBOUNDED;
    }
    RoadPlace craft = vista->craft->place;
    bool is_in_line = lane + 1 > minf(craft.x - CRAFT_WIDTH / 2, vista->eye.x) + SLACK &&
                      lane < maxf(craft.x + CRAFT_WIDTH / 2, vista->eye.x) - SLACK;
    return is_in_line ? maxf(craft.y, 0) + SLACK : ROOM_UNBOUNDED;
}

// From both sides toward the eye.
static void draw_row(const Paving *paving, const Lens *lens, const Vista *vista, int row) {
    int nearest = (int)clampf(vista->eye.x, 0, ROAD_LANES - 1);
    for (int i = 0; i < ROAD_LANES; i++) {
        int lane = i < nearest ? i : ROAD_LANES - 1 - (i - nearest);
        paving_draw_tile(paving, lens, lane, row, hides_above(vista, lane));
        cast_shadow(paving->road, lens, vista, lane, row);
    }
    paving_draw_signs(paving, lens, row);
}

// After the last row that its flames or its wreck reach over. One that is falling goes behind that.
static void draw_racer(const Racer *racer, const Lens *lens, const Vista *vista, int row) {
    if (!racer) {
        return;
    }
    float reach = racer->place.y < 0 ? CRAFT_LENGTH / 2 : racer->wrecked_for > 0 ? 1.8f : 0.7f;
    if (floor(racer->place.z - reach) == row) {
        racer_draw(racer, lens, before_eye(vista, racer->place), vista->seconds);
    }
}

// So that a roof or a block never hides the craft.
static void open_peephole(Lens *lens, const Vista *vista) {
    Vec3 middle = before_eye(vista, vista->craft->place);
    middle.y += CRAFT_HEIGHT / 2;
    ScreenPoint seen = lens_sight(lens, middle);
    lens->peephole = seen.at;
    lens->peephole_radius = seen.scale * PEEPHOLE;
}

static bool is_indoors(const Road *road, RoadPlace place, int row) {
    Tile tile = road_tile(road, (int)place.x, row);
    return tile_is_roofed(tile) && place.y + SLACK >= tile.height &&
           place.y + SLACK < tile_top(tile);
}

// The row after the tunnel that the craft is in, or its own if it is in none.
static int tunnel_end(const Road *road, RoadPlace craft) {
    int end = (int)craft.z;
    while (end < craft.z + LENS_REACH && is_indoors(road, craft, end)) {
        end++;
    }
    return end;
}

// A tunnel thins out round a craft that is inside, to show the way ahead. It fades in its first row
// and comes back over its last few, so that a short one hardly flickers.
static float sheerness(const Road *road, RoadPlace craft, int end) {
    int row = (int)craft.z;
    float entered = is_indoors(road, craft, row - 1) ? 1 : (float)(craft.z - row);
    return MAX_SHEERNESS * minf(entered, ramp((float)(end - craft.z), 0, FADING_ROWS));
}

void vista_draw(Canvas *canvas, const Road *road, const Backdrop *world, const Vista *vista) {
    Paving paving = {road, world->palette, vista->eye.z, vista->seconds, 0};
    Lens lens = {.canvas = canvas,
                 .camera = {{.basis = BASIS_IDENTITY}, vista->centre, CAMERA_FOCAL},
                 .eye_x = vista->eye.x,
                 .eye_y = vista->eye.y,
                 .haze = rgb_of(world->palette[COLOR_HAZE])};
    int nearest = (int)floor(vista->eye.z);
    int outdoors = vista->craft ? tunnel_end(road, vista->craft->place) : nearest;
    for (int row = nearest + LENS_REACH; row >= nearest; row--) {
        if (vista->craft && row < outdoors) {
            paving.sheerness = sheerness(road, vista->craft->place, outdoors);
        }
        lens_focus(&lens, (float)(row - vista->eye.z));
        if (vista->craft && row == floor(vista->craft->place.z - CRAFT_LENGTH / 2)) {
            open_peephole(&lens, vista);
        }
        if (row == road->row_count - 1) {
            paving_draw_gate(&paving, &lens);
        }
        draw_row(&paving, &lens, vista, row);
        draw_racer(vista->ghost, &lens, vista, row);
        draw_racer(vista->craft, &lens, vista, row);
    }
}

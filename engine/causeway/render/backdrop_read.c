#include "causeway/render/backdrop.h"
#include "gfx/gradient.h"

static const float FARTHEST = 10000; // lanes
enum { MAX_LAYERS = 12, MAX_STROKES = 32, MAX_COPIES = 200, LARGEST_PICTURE = 256 };

const char *const BACKDROP_COLOR_NAMES[] = {"road",   "road_other", "edge",   "block", "block_side",
                                            "tunnel", "haze",       "accent", NULL};

static void read_wall(BackdropLayer *layer, Json json) {
    JSON_KEYS(json, "kind", "paint", "parallax", "drift", "sway", "pulse");
    layer->area = (Rect){-WALL_MARGIN, 0, CANVAS_WIDTH + 2 * WALL_MARGIN, CANVAS_HEIGHT};
    layer->wall.parallax = json_number(json_get(json, "parallax"), 0, 6, 0);
    layer->wall.drift = json_number(json_get(json, "drift"), -200, 200, 0);
    layer->wall.sway = json_number(json_get(json, "sway"), 0, 12, 0);
    layer->wall.pulse = json_number(json_get(json, "pulse"), 0, 1, 0);
}

static void read_plain(BackdropLayer *layer, Json json) {
    JSON_KEYS(json, "kind", "paint", "reach", "speed", "height", "span", "turn", "limb");
    layer->area = (Rect){0, 0, PLANE_SIZE, PLANE_SIZE};
    PlaneLayer *plane = &layer->plane;
    plane->height = json_number(json_require(json, "height"), -FARTHEST, FARTHEST, 0);
    plane->span = json_number(json_get(json, "span"), 1, FARTHEST, 100);
    plane->turn = json_number(json_get(json, "turn"), -180, 180, 0) * DEGREES;
    Json limb = json_get(json, "limb");
    Vec3 circle = json_vec(limb, STROKE_MAX_COORDINATE, vec3(0, 0, 0));
    plane->limb = (Point){circle.x, circle.y};
    plane->limb_radius = json_number(json_at(limb, 2), 1, STROKE_MAX_COORDINATE, 0);
}

static Point read_range(Json json, const char *key, float least) {
    Json list = json_require(json, key);
    Point range = point_read(list, least, FARTHEST, (Point){1, 1});
    if (range.x > range.y) {
        json_fail(list, "the least must come first");
    }
    return range;
}

static void read_scatter(BackdropLayer *layer, Json json) {
    JSON_KEYS(json, "kind", "paint", "reach", "speed", "picture", "variants", "count", "across",
              "height", "width", "rise", "haze");
    Point size = point_read(json_require(json, "picture"), 1, LARGEST_PICTURE, (Point){1, 1});
    layer->area = (Rect){0, 0, (int)size.x, (int)size.y};
    layer->variants = json_integer(json_get(json, "variants"), 1, LAYER_MAX_VARIANTS, 1);
    ScatterLayer *scatter = &layer->scatter;
    scatter->count = json_integer(json_require(json, "count"), 1, MAX_COPIES, 1);
    scatter->across = read_range(json, "across", 0);
    scatter->height = read_range(json, "height", -FARTHEST);
    scatter->width = read_range(json, "width", 0);
    scatter->rise = json_number(json_get(json, "rise"), -100, 100, 0);
    scatter->haze = rgb_of(json_color(json_get(json, "haze"), 0));
    scatter->haziness = json_get(json, "haze").node ? 1 : 0;
}

static void read_layer(BackdropLayer *layer, Json json, Arena *arena) {
    static const char *const KINDS[] = {"wall", "plain", "scatter", NULL};
    static void (*const READERS[])(BackdropLayer *, Json) = {read_wall, read_plain, read_scatter};
    layer->kind = json_choice(json_require(json, "kind"), KINDS, 0);
    layer->variants = 1;
    READERS[layer->kind](layer, json);
    layer->reach = json_number(json_get(json, "reach"), 10, FARTHEST, 500);
    layer->speed = json_number(json_get(json, "speed"), -500, 500, 0);
    Json paint = json_require(json, "paint");
    layer->stroke_count = json_length(paint, 1, MAX_STROKES);
    layer->strokes = ARENA_NEW(arena, Stroke, layer->stroke_count);
    for (int i = 0; i < layer->stroke_count; i++) {
        layer->strokes[i] =
            stroke_read(json_at(paint, i), layer->area, layer->seed * MAX_STROKES + i);
    }
}

bool backdrop_read(Backdrop *backdrop, Arena *arena, TextFile file, Error *error) {
    JsonDocument document;
    Json root = json_open(&document, file, error);
    JSON_KEYS(root, "tune", "palette", "sky", "layers");
    *backdrop = (Backdrop){.arena = arena};
    Json tune = json_get(root, "tune");
    if (tune.node) {
        const char **tunes = files_list(arena, "assets/music", ".tune");
        backdrop->tune = tunes[json_choice(tune, tunes, 0)];
    }
    Json palette = json_require(root, "palette");
    json_check_keys(palette, BACKDROP_COLOR_NAMES);
    for (int i = 0; i < BACKDROP_COLORS; i++) {
        backdrop->palette[i] = (Pixel)json_color(json_require(palette, BACKDROP_COLOR_NAMES[i]), 0);
    }
    backdrop->sky = gradient_read(json_require(root, "sky"));
    Json layers = json_get(root, "layers");
    backdrop->layer_count = json_length(layers, 0, MAX_LAYERS);
    backdrop->layers = ARENA_NEW(arena, BackdropLayer, backdrop->layer_count);
    for (int i = 0; i < backdrop->layer_count; i++) {
        backdrop->layers[i].seed = i;
        read_layer(&backdrop->layers[i], json_at(layers, i), arena);
    }
    return json_close(&document);
}

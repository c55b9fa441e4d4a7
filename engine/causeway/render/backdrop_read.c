// Reads a world file. docs/modding/causeway-worlds.md describes the format.
#include "base/json.h"
#include "causeway/render/backdrop.h"

static const float MAX_LANES = 10000, MAX_PIXELS = 4000;
enum { MAX_LAYERS = 12, MAX_STROKES = 32, MAX_COPIES = 200, MAX_IMAGE_SIZE = 256 };

const char *const BACKDROP_COLOR_NAMES[] = {"road",   "road_other", "edge",   "block", "block_side",
                                            "tunnel", "haze",       "accent", NULL};

// Reads a list of two numbers.
static Point read_pair(Json list, float min, float max, Point fallback) {
    if (json_length(list, 2, 2) == 0) {
        return fallback;
    }
    float x = json_number(json_at(list, 0), min, max, fallback.x);
    return (Point){x, json_number(json_at(list, 1), min, max, fallback.y)};
}

static float read_coordinate(Json list, int index) {
    return json_number(json_at(list, index), -MAX_PIXELS, MAX_PIXELS, 0);
}

static void read_box(PaintStroke *stroke, Json json, Rect area) {
    Json box = json_get(json, "box");
    Json band = json_get(json, "band");
    Json circle = json_get(json, "circle");
    if ((box.node != NULL) + (band.node != NULL) + (circle.node != NULL) > 1) {
        json_fail(json, "give only one of \"box\", \"band\" and \"circle\"");
    }
    if (json_length(circle, 3, 4) > 0) {
        float radius = json_number(json_at(circle, 2), 0.5f, MAX_PIXELS, 1);
        stroke->centre.x = read_coordinate(circle, 0);
        stroke->centre.y = read_coordinate(circle, 1);
        stroke->half.x = radius;
        stroke->half.y = json_number(json_at(circle, 3), 0.5f, MAX_PIXELS, radius) / PIXEL_ASPECT;
        return;
    }
    // A wash with no box is huge, so it shows only its middle colour and tiles without a seam.
    float margin = stroke->shape == SHAPE_WASH ? 1e6f : stroke->warp;
    Point across = {area.x - margin, area.x + area.width + margin};
    Point down = read_pair(band, -MAX_PIXELS, MAX_PIXELS, (Point){-margin, area.height + margin});
    if (json_length(box, 4, 4) > 0) {
        across = (Point){read_coordinate(box, 0), read_coordinate(box, 2)};
        down = (Point){read_coordinate(box, 1), read_coordinate(box, 3)};
    }
    stroke->centre = (Point){(across.x + across.y) / 2, (down.x + down.y) / 2};
    stroke->half = (Point){(across.y - across.x) / 2, (down.y - down.x) / 2};
    if (fabsf(stroke->half.x) < 0.5f || fabsf(stroke->half.y) < 0.5f) {
        json_fail(box.node ? box : band, "must be at least one pixel wide and high");
    }
}

// `size` is the size of the largest features.
static TilingNoise noise_for_area(Rect area, Point size, int octaves, int seed) {
    return (TilingNoise){.period = {area.width, area.height},
                         .columns = maxi((int)(area.width / size.x + 0.5f), 1),
                         .rows = maxi((int)(area.height / size.y + 0.5f), 1),
                         .octaves = octaves,
                         .seed = seed};
}

static void read_noise(PaintStroke *stroke, Json json, Rect area, int seed) {
    Point size = read_pair(json_get(json, "grain"), 1, MAX_PIXELS, (Point){16, 16});
    stroke->noise =
        noise_for_area(area, size, json_integer(json_get(json, "detail"), 1, 5, 3), seed);
    stroke->noise.sharp = json_number(json_get(json, "sharp"), 0, 1, 0);
    stroke->mottle = json_number(json_get(json, "mottle"), 0, 4, 0);
    stroke->relief = json_number(json_get(json, "relief"), 0, 40, 0);
    Point tatter = read_pair(json_get(json, "tatter"), 0, 1, (Point){0, -1});
    stroke->tatter = tatter.x;
    stroke->tatter_edge = tatter.y < 0 ? 0 : maxf(tatter.y, 0.001f);

    Json warp = json_get(json, "warp");
    json_length(warp, 3, 3);
    stroke->warp = json_number(json_at(warp, 0), 0, 100, 0);
    size.x = json_number(json_at(warp, 1), 1, MAX_PIXELS, 1);
    size.y = json_number(json_at(warp, 2), 1, MAX_PIXELS, 1);
    stroke->warp_noise = noise_for_area(area, size, 2, seed + 5);
}

static void read_profile(PaintStroke *stroke, Json list) {
    stroke->profile_count = maxi(json_length(list, 1, STROKE_MAX_PROFILE), 1);
    for (int i = 0; i < stroke->profile_count; i++) {
        stroke->profile[i] = json_number(json_at(list, i), 0, 1, 1);
    }
}

static void check_stroke_keys(Json json, StrokeShape shape) {
    static const char *const SHAPE_KEYS[][4] = {
        [SHAPE_STARS] = {"density"},
        [SHAPE_GLOW] = {"rays", "pitch"},
        [SHAPE_RING] = {"inner", "soft"},
        [SHAPE_RIDGE] = {"profile", "pitch", "jag", "steps"},
        [SHAPE_SPIRE] = {"profile", "steps", "lattice"},
        [SHAPE_CRACKS] = {"pitch", "soft"},
    };
    const char *const *extra = SHAPE_KEYS[shape]; // the first NULL ends the list
    JSON_KEYS(json, "shape", "colors", "box", "band", "circle", "tilt", "blend", "opacity", "fade",
              "shadow", "light", "grain", "detail", "sharp", "mottle", "relief", "tatter", "warp",
              "seed", extra[0], extra[1], extra[2], extra[3]);
}

static void read_shape(PaintStroke *stroke, Json json, Rect area, int seed) {
    bool is_cracks = stroke->shape == SHAPE_CRACKS;
    float pitch = json_number(json_get(json, "pitch"), 2, MAX_PIXELS, 24);
    stroke->shape_noise =
        noise_for_area(area, (Point){pitch, pitch}, stroke->noise.octaves, seed + 7);
    stroke->shape_noise.sharp = stroke->noise.sharp;
    stroke->density = json_number(json_get(json, "density"), 0.0001f, 1, 0.01f);
    stroke->rays = json_number(json_get(json, "rays"), 0, 8, 0);
    stroke->inner = json_number(json_get(json, "inner"), 0, 0.999f, 0);
    stroke->soft = json_number(json_get(json, "soft"), is_cracks ? 0.01f : 0, 1, is_cracks * 0.2f);
    stroke->jag = json_number(json_get(json, "jag"), 0, 1, 0.7f);
    stroke->steps = json_integer(json_get(json, "steps"), 0, 64, 0);
    stroke->lattice = json_integer(json_get(json, "lattice"), 0, 64, 0);
    read_profile(stroke, json_get(json, "profile"));
}

static Gradient read_gradient(Json list) {
    Gradient gradient = {.count = json_length(list, 1, GRADIENT_MAX_STOPS)};
    for (int i = 0; i < gradient.count; i++) {
        gradient.stops[i] = rgb_of(json_color(json_at(list, i), 0));
    }
    return gradient;
}

// `area` is the bounds of the layer's image.
static PaintStroke read_stroke(Json json, Rect area, int seed) {
    static const char *const SHAPES[] = {"wash",  "stars", "glow",   "ring", "globe",
                                         "ridge", "spire", "cracks", NULL};
    static const char *const BLENDS[] = {"over", "add", "inside", "erase", NULL};
    PaintStroke stroke = {.shape = json_choice(json_require(json, "shape"), SHAPES, 0)};
    check_stroke_keys(json, stroke.shape);
    seed = json_integer(json_get(json, "seed"), 0, 9999, seed) * 16;
    read_noise(&stroke, json, area, seed);
    read_shape(&stroke, json, area, seed);
    read_box(&stroke, json, area);
    stroke.tilt = json_number(json_get(json, "tilt"), -180, 180, 0) * DEGREES;
    stroke.blend = json_choice(json_get(json, "blend"), BLENDS, BLEND_OVER);
    stroke.colors = read_gradient(json_require(json, "colors"));
    stroke.opacity = json_number(json_get(json, "opacity"), 0, 1, 1);
    Point fade = read_pair(json_get(json, "fade"), -1, 2, (Point){0, 0});
    stroke.fade_from = fade.x;
    stroke.fade_to = fade.y;
    stroke.shadow = rgb_of(json_color(json_get(json, "shadow"), 0));
    stroke.shading = json_get(json, "shadow").node ? 1 : 0;
    stroke.light = vec_normalize(json_vec(json_get(json, "light"), 100, vec3(-2, -1, 1)));
    return stroke;
}

static void read_distant_image(BackdropLayer *layer, Json json) {
    JSON_KEYS(json, "kind", "paint", "parallax", "drift", "sway", "pulse");
    layer->area = (Rect){-PARALLAX_MARGIN, 0, CANVAS_WIDTH + 2 * PARALLAX_MARGIN, CANVAS_HEIGHT};
    layer->distant.parallax = json_number(json_get(json, "parallax"), 0, 6, 0);
    layer->distant.drift = json_number(json_get(json, "drift"), -200, 200, 0);
    layer->distant.sway = json_number(json_get(json, "sway"), 0, 12, 0);
    layer->distant.pulse = json_number(json_get(json, "pulse"), 0, 1, 0);
}

static void read_floor_or_ceiling(BackdropLayer *layer, Json json) {
    JSON_KEYS(json, "kind", "paint", "reach", "speed", "height", "span", "turn", "limb");
    layer->area = (Rect){0, 0, PLANE_SIZE, PLANE_SIZE};
    FloorOrCeilingLayer *plane = &layer->plane;
    plane->height = json_number(json_require(json, "height"), -MAX_LANES, MAX_LANES, 0);
    plane->span = json_number(json_get(json, "span"), 1, MAX_LANES, 100);
    plane->turn = json_number(json_get(json, "turn"), -180, 180, 0) * DEGREES;
    Json limb = json_get(json, "limb");
    Vec3 circle = json_vec(limb, MAX_PIXELS, vec3(0, 0, 0));
    plane->limb = (Point){circle.x, circle.y};
    plane->limb_radius = json_number(json_at(limb, 2), 1, MAX_PIXELS, 0);
}

static Point read_range(Json json, const char *key, float min) {
    Json list = json_require(json, key);
    Point range = read_pair(list, min, MAX_LANES, (Point){1, 1});
    if (range.x > range.y) {
        json_fail(list, "the minimum must come first");
    }
    return range;
}

static void read_scatter(BackdropLayer *layer, Json json) {
    JSON_KEYS(json, "kind", "paint", "reach", "speed", "picture", "variants", "count", "across",
              "height", "width", "rise", "haze");
    Point size = read_pair(json_require(json, "picture"), 1, MAX_IMAGE_SIZE, (Point){1, 1});
    layer->area = (Rect){0, 0, (int)size.x, (int)size.y};
    layer->variants = json_integer(json_get(json, "variants"), 1, LAYER_MAX_VARIANTS, 1);
    ScatterLayer *scatter = &layer->scatter;
    scatter->count = json_integer(json_require(json, "count"), 1, MAX_COPIES, 1);
    scatter->across = read_range(json, "across", 0);
    scatter->height = read_range(json, "height", -MAX_LANES);
    scatter->width = read_range(json, "width", 0);
    scatter->rise = json_number(json_get(json, "rise"), -100, 100, 0);
    scatter->haze = rgb_of(json_color(json_get(json, "haze"), 0));
    scatter->haziness = json_get(json, "haze").node ? 1 : 0;
}

static void read_layer(BackdropLayer *layer, Json json, Arena *arena) {
    static const char *const KINDS[] = {"wall", "plain", "scatter", NULL};
    static void (*const READERS[])(BackdropLayer *, Json) = {read_distant_image,
                                                             read_floor_or_ceiling, read_scatter};
    layer->kind = json_choice(json_require(json, "kind"), KINDS, 0);
    layer->variants = 1;
    READERS[layer->kind](layer, json);
    layer->reach = json_number(json_get(json, "reach"), 10, MAX_LANES, 500);
    layer->speed = json_number(json_get(json, "speed"), -500, 500, 0);
    Json paint = json_require(json, "paint");
    layer->stroke_count = json_length(paint, 1, MAX_STROKES);
    layer->strokes = ARENA_NEW(arena, PaintStroke, layer->stroke_count);
    for (int i = 0; i < layer->stroke_count; i++) {
        layer->strokes[i] =
            read_stroke(json_at(paint, i), layer->area, layer->seed * MAX_STROKES + i);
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
    for (int i = 0; i < ROAD_PALETTE_SIZE; i++) {
        backdrop->palette[i] = (Pixel)json_color(json_require(palette, BACKDROP_COLOR_NAMES[i]), 0);
    }
    backdrop->sky = read_gradient(json_require(root, "sky"));
    Json layers = json_get(root, "layers");
    backdrop->layer_count = json_length(layers, 0, MAX_LAYERS);
    backdrop->layers = ARENA_NEW(arena, BackdropLayer, backdrop->layer_count);
    for (int i = 0; i < backdrop->layer_count; i++) {
        backdrop->layers[i].seed = i;
        read_layer(&backdrop->layers[i], json_at(layers, i), arena);
    }
    return json_close(&document);
}

#include "causeway/render/backdrop_stroke.h"
#include "gfx/gradient.h"

static const float ENDLESS = 1e6f;

#define STROKE_KEYS(json, ...)                                                                     \
    JSON_KEYS(json, __VA_ARGS__, "colors", "box", "band", "circle", "tilt", "blend", "opacity",    \
              "fade", "shadow", "light", "grain", "detail", "sharp", "mottle", "relief", "tatter", \
              "warp", "seed")

Point point_read(Json list, float least, float most, Point fallback) {
    if (json_length(list, 2, 2) == 0) {
        return fallback;
    }
    float x = json_number(json_at(list, 0), least, most, fallback.x);
    return (Point){x, json_number(json_at(list, 1), least, most, fallback.y)};
}

static float read_place(Json list, int index) {
    return json_number(json_at(list, index), -STROKE_MAX_COORDINATE, STROKE_MAX_COORDINATE, 0);
}

static void read_box(Stroke *stroke, Json json, Rect area) {
    Json box = json_get(json, "box");
    Json band = json_get(json, "band");
    Json circle = json_get(json, "circle");
    if ((box.node != NULL) + (band.node != NULL) + (circle.node != NULL) > 1) {
        json_fail(json, "give only one of \"box\", \"band\" and \"circle\"");
    }
    if (json_length(circle, 3, 4) > 0) {
        float radius = json_number(json_at(circle, 2), 0.5f, STROKE_MAX_COORDINATE, 1);
        stroke->centre.x = read_place(circle, 0);
        stroke->centre.y = read_place(circle, 1);
        stroke->half.x = radius;
        stroke->half.y =
            json_number(json_at(circle, 3), 0.5f, STROKE_MAX_COORDINATE, radius) / PIXEL_ASPECT;
        return;
    }
    // An endless wash is all the middle one of its colours, and so can be tiled with no seam.
    float margin = stroke->shape == SHAPE_WASH ? ENDLESS : stroke->warp;
    Point across = {area.x - margin, area.x + area.width + margin};
    Point down = point_read(band, -STROKE_MAX_COORDINATE, STROKE_MAX_COORDINATE,
                            (Point){-margin, area.height + margin});
    if (json_length(box, 4, 4) > 0) {
        across = (Point){read_place(box, 0), read_place(box, 2)};
        down = (Point){read_place(box, 1), read_place(box, 3)};
    }
    stroke->centre = (Point){(across.x + across.y) / 2, (down.x + down.y) / 2};
    stroke->half = (Point){(across.y - across.x) / 2, (down.y - down.x) / 2};
    if (fabsf(stroke->half.x) < 0.5f || fabsf(stroke->half.y) < 0.5f) {
        json_fail(box.node ? box : band, "it must be at least a pixel each way");
    }
}

// `size` is that of its largest features.
static TilingNoise noise_for_area(Rect area, Point size, int octaves, int seed) {
    return (TilingNoise){.period = {area.width, area.height},
                         .columns = maxi((int)(area.width / size.x + 0.5f), 1),
                         .rows = maxi((int)(area.height / size.y + 0.5f), 1),
                         .octaves = octaves,
                         .seed = seed};
}

static void read_noise(Stroke *stroke, Json json, Rect area, int seed) {
    Point size = point_read(json_get(json, "grain"), 1, STROKE_MAX_COORDINATE, (Point){16, 16});
    stroke->noise =
        noise_for_area(area, size, json_integer(json_get(json, "detail"), 1, 5, 3), seed);
    stroke->noise.sharp = json_number(json_get(json, "sharp"), 0, 1, 0);
    stroke->mottle = json_number(json_get(json, "mottle"), 0, 4, 0);
    stroke->relief = json_number(json_get(json, "relief"), 0, 40, 0);
    Point tatter = point_read(json_get(json, "tatter"), 0, 1, (Point){0, -1});
    stroke->tatter = tatter.x;
    stroke->tatter_edge = tatter.y < 0 ? 0 : maxf(tatter.y, 0.001f);

    Json warp = json_get(json, "warp");
    json_length(warp, 3, 3);
    stroke->warp = json_number(json_at(warp, 0), 0, 100, 0);
    size.x = json_number(json_at(warp, 1), 1, STROKE_MAX_COORDINATE, 1);
    size.y = json_number(json_at(warp, 2), 1, STROKE_MAX_COORDINATE, 1);
    stroke->warp_noise = noise_for_area(area, size, 2, seed + 5);
}

static void read_profile(Stroke *stroke, Json list) {
    stroke->profile_count = maxi(json_length(list, 1, STROKE_MAX_PROFILE), 1);
    for (int i = 0; i < stroke->profile_count; i++) {
        stroke->profile[i] = json_number(json_at(list, i), 0, 1, 1);
    }
}

static void check_keys(Json json, StrokeShape shape) {
    switch (shape) {
    case SHAPE_STARS:
        STROKE_KEYS(json, "shape", "density");
        break;
    case SHAPE_GLOW:
        STROKE_KEYS(json, "shape", "rays", "pitch");
        break;
    case SHAPE_RING:
        STROKE_KEYS(json, "shape", "inner", "soft");
        break;
    case SHAPE_RIDGE:
        STROKE_KEYS(json, "shape", "profile", "pitch", "jag", "steps");
        break;
    case SHAPE_SPIRE:
        STROKE_KEYS(json, "shape", "profile", "steps", "lattice");
        break;
    case SHAPE_CRACKS:
        STROKE_KEYS(json, "shape", "pitch", "soft");
        break;
    default:
        STROKE_KEYS(json, "shape");
    }
}

static void read_shape(Stroke *stroke, Json json, Rect area, int seed) {
    bool is_cracks = stroke->shape == SHAPE_CRACKS;
    float pitch = json_number(json_get(json, "pitch"), 2, STROKE_MAX_COORDINATE, 24);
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

Stroke stroke_read(Json json, Rect area, int seed) {
    static const char *const SHAPES[] = {"wash",  "stars", "glow",   "ring", "globe",
                                         "ridge", "spire", "cracks", NULL};
    static const char *const BLENDS[] = {"over", "add", "inside", "erase", NULL};
    Stroke stroke = {.shape = json_choice(json_require(json, "shape"), SHAPES, 0)};
    check_keys(json, stroke.shape);
    seed = json_integer(json_get(json, "seed"), 0, 9999, seed) * 16;
    read_noise(&stroke, json, area, seed);
    read_shape(&stroke, json, area, seed);
    read_box(&stroke, json, area);
    stroke.tilt = json_number(json_get(json, "tilt"), -180, 180, 0) * DEGREES;
    stroke.blend = json_choice(json_get(json, "blend"), BLENDS, BLEND_OVER);
    stroke.colors = gradient_read(json_require(json, "colors"));
    stroke.opacity = json_number(json_get(json, "opacity"), 0, 1, 1);
    Point fade = point_read(json_get(json, "fade"), -1, 2, (Point){0, 0});
    stroke.fade_from = fade.x;
    stroke.fade_to = fade.y;
    stroke.shadow = rgb_of(json_color(json_get(json, "shadow"), 0));
    stroke.shading = json_get(json, "shadow").node ? 1 : 0;
    stroke.light = vec_normalize(json_vec(json_get(json, "light"), 100, vec3(-2, -1, 1)));
    return stroke;
}

#include "picket/render/environment.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "geom/mesh_queries.h"

#define MAX_DISTANCE 1e10
static const float START_CLEARANCE = 30; // metres round the origin
enum { WRECKAGE_MAX_RADIUS = 50, WRECKAGE_MAX_FACES = 100, MAX_PLACES = 256 };

typedef struct WreckageJson {
    Json kinds;
    int count;
} WreckageJson;

// clang-format off
static const JsonField SUN_FIELDS[] = {
    {"direction", FIELD_DIRECTION, offsetof(Sky, light.to_sun), -MAX_DISTANCE, MAX_DISTANCE,
     "[-1, 1, -1]", .doc = "The direction toward the sun."},
    {"color", FIELD_RGB, offsetof(Sky, light.sun), .fallback = "\"#fff\"",
     .doc = "The colour of sunlight."},
    {"degrees", FIELD_NUMBER, offsetof(Sky, sun.radius), 0.2, 40, "2", .scale = DEGREES / 2,
     .doc = "The sun's apparent diameter."},
    {"disc", FIELD_RGB, offsetof(Sky, sun.disc.stops),
     .list = {1, GRADIENT_MAX_STOPS, sizeof(Rgb), offsetof(Sky, sun.disc.count)},
     .doc = "The disc's colours, from its edge to its centre. With more than one, the disc is "
            "mottled and has spots."},
    {"glare", FIELD_RGB, offsetof(Sky, sun.glare),
     .doc = "The glow around the sun. Defaults to `color`. Make it dark for a large sun."},
    {"rays", FIELD_NUMBER, offsetof(Sky, sun.rays), 0, 40, "0", .scale = DEGREES,
     .doc = "The length of the sun's spikes, in degrees."},
    {0},
};

static const JsonField HAZE_FIELDS[] = {
    {"color", FIELD_RGB, offsetof(Sky, light.haze),
     .doc = "The colour that hulls fade toward. Defaults to `void`."},
    {"distance", FIELD_NUMBER, offsetof(Sky, light.haze_distance), 100, 1e6, "15000",
     .doc = "The distance at which hulls are half faded, in metres."},
    {0},
};

static const JsonField CLOUD_FIELDS[] = {
    {"color", FIELD_RGB, offsetof(Cloud, color), .required = true,
     .doc = "The light that the cloud adds. For a solid bank, the colour of its shadowed side."},
    {"pole", FIELD_DIRECTION, offsetof(Cloud, pole), -MAX_DISTANCE, MAX_DISTANCE, "[0, 1, 0]",
     .doc = "The cloud lies along a circle around this direction."},
    {"degrees", FIELD_NUMBER, offsetof(Cloud, angle), 0, 180, "90", .scale = DEGREES,
     .doc = "The angle from the pole to that circle."},
    {"width", FIELD_NUMBER, offsetof(Cloud, width), 0.05, 2, "0.5",
     .doc = "How far the cloud spreads. 1 reaches 90 degrees to each side of the circle."},
    {"grain", FIELD_NUMBER, offsetof(Cloud, grain), 0.5, 12, "3",
     .doc = "Higher values give finer wisps."},
    {"edge", FIELD_RGB, offsetof(Cloud, edge),
     .doc = "Makes the cloud a solid bank, and colours the edges that face the sun."},
    {"cover", FIELD_NUMBER, offsetof(Cloud, cover), 0, 1,
     .doc = "How much the cloud hides. Defaults to 1 with an `edge`, and to 0 without."},
    {0},
};

static const JsonField DUST_FIELDS[] = {
    {"color", FIELD_RGB, offsetof(Environment, dust_color), .fallback = "\"#999\"",
     .doc = "The colour of the motes."},
    {"count", FIELD_INTEGER, offsetof(Environment, dust_count), 0, 2000, "300",
     .doc = "The number of motes."},
    {0},
};

static const JsonField WRECKAGE_FIELDS[] = {
    {"kinds", FIELD_TEXT, offsetof(WreckageJson, kinds),
     .list = {.min = 1, .max = ENVIRONMENT_MAX_WRECKAGE_KINDS}, .required = true, .deferred = true,
     .doc = "Files in `hulls/scenery/`. Each can reach 50 m from its origin and have 100 faces."},
    {"count", FIELD_INTEGER, offsetof(WreckageJson, count), 0, 1000, "150",
     .doc = "The number of pieces. About half are in sight at a time."},
    {0},
};

static const JsonField RING_FIELDS[] = {
    {"inner", FIELD_NUMBER, offsetof(Planet, ring_inner), 1, 4, "1.4",
     .doc = "The inner edge, in planet radii."},
    {"outer", FIELD_NUMBER, offsetof(Planet, ring_outer), 1.01, 5,
     .doc = "The outer edge, which must be beyond `inner`. Defaults to `inner` + 0.8."},
    {"colors", FIELD_RGB, offsetof(Planet, ring.stops), .required = true,
     .list = {1, GRADIENT_MAX_STOPS, sizeof(Rgb), offsetof(Planet, ring.count)},
     .doc = "Colours from the inside out. Dark colours are translucent, and black is a gap."},
    {0},
};

static const JsonField PLANET_FIELDS[] = {
    {"at", FIELD_VECTOR, offsetof(Planet, position), -MAX_DISTANCE, MAX_DISTANCE, .required = true,
     .doc = "The centre, in metres. Put it millions of metres away, where no ship will reach it."},
    {"radius", FIELD_NUMBER, offsetof(Planet, radius), 1, MAX_DISTANCE, .required = true,
     .doc = "The radius in metres."},
    {"colors", FIELD_RGB, offsetof(Planet, colors.stops), .required = true,
     .list = {1, GRADIENT_MAX_STOPS, sizeof(Rgb), offsetof(Planet, colors.count)},
     .doc = "Colours from low ground to high or, with `bands`, from pole to pole."},
    {"bands", FIELD_NUMBER, offsetof(Planet, bands), 0, 1, "0",
     .doc = "0 gives seas and land, and 1 a banded gas giant. Values between mix the two."},
    {"pole", FIELD_DIRECTION, offsetof(Planet, axes.forward), -MAX_DISTANCE, MAX_DISTANCE,
     "[0, 1, 0]", .doc = "The planet's axis. The ring is perpendicular to it."},
    {"clouds", FIELD_NUMBER, offsetof(Planet, clouds), 0, 1, "0",
     .doc = "The amount of cloud."},
    {"craters", FIELD_NUMBER, offsetof(Planet, craters), 0, 1, "0",
     .doc = "The density of craters."},
    {"rough", FIELD_NUMBER, offsetof(Planet, rough), 0, 1, "0", .scale = 2,
     .doc = "Dents the outline, to make a rock and not a sphere."},
    {"broken", FIELD_DIRECTION, offsetof(Planet, break_direction), -MAX_DISTANCE, MAX_DISTANCE,
     .doc = "The direction in which a piece has been torn out. Cracks spread from there."},
    {"air", FIELD_RGB, offsetof(Planet, air),
     .doc = "The colour of the atmosphere, which shows as a bright rim."},
    {"lights", FIELD_RGB, offsetof(Planet, lights),
     .doc = "The colour of towns on the night side, on ground in the upper half of `colors`. "
            "In a broken planet, the colour of the glow inside."},
    {"ring", FIELD_OBJECT, .fields = RING_FIELDS,
     .doc = "A ring. The ring and the planet cast shadows on each other."},
    {0},
};
// clang-format on

static void read_structure(Json id, void *member, JsonFieldReadContext context) {
    const Hull *hull = cJSON_IsFalse(id.node) ? NULL : hull_load_named(context.user, "scenery", id);
    const Vec3 origin = {0};
    if (hull &&
        (mesh_nearest_point(&hull->mesh, origin, START_CLEARANCE).distance < START_CLEARANCE ||
         mesh_contains(&hull->mesh, origin))) {
        json_fail(id,
                  "a structure must leave %.0f m clear around the origin, where the player starts",
                  START_CLEARANCE);
    }
    *(const Hull **)member = hull;
}

static void read_sun(Json json, void *member, JsonFieldReadContext context) {
    Sky *sky = member;
    json_fields_read(SUN_FIELDS, json, sky, context);
    if (sky->sun.disc.count == 0) {
        sky->sun.disc = (Gradient){{rgb_lerp(sky->light.sun, rgb_of(EGA_WHITE), 0.7f)}, 1};
    }
    if (!json_has(json, "glare")) {
        sky->sun.glare = sky->light.sun;
    }
}

static void read_haze(Json json, void *member, JsonFieldReadContext context) {
    Sky *sky = member;
    sky->light.haze = sky->void_color; // an earlier row has read this
    json_fields_read(HAZE_FIELDS, json, sky, context);
}

static void read_cloud(Json json, void *member, JsonFieldReadContext context) {
    Cloud *cloud = member;
    bool has_edge = json_has(json, "edge");
    cloud->cover = has_edge ? 1 : 0;
    json_fields_read(CLOUD_FIELDS, json, cloud, context);
    cloud->circle_cos = maths_cos(cloud->angle);
    cloud->circle_sin = maths_sin(cloud->angle);
    if (!has_edge) {
        cloud->edge = rgb_of(rgb_round(rgb_scale(cloud->color, 2)));
    }
}

static void read_wreckage(Json json, void *member, JsonFieldReadContext context) {
    Environment *environment = member;
    WreckageJson wreckage;
    if (!json_fields_read(WRECKAGE_FIELDS, json, &wreckage, context)) {
        return;
    }
    environment->wreckage_count = wreckage.count;
    long steps = 0;
    JSON_EACH(id, wreckage.kinds) {
        const Hull *hull = hull_load_named(context.user, "scenery", id);
        environment->wreckage[environment->wreckage_kinds++] = hull;
        if (hull && (hull->mesh.radius > WRECKAGE_MAX_RADIUS ||
                     hull->mesh.uncut_face_count > WRECKAGE_MAX_FACES)) {
            json_fail(id,
                      "wreckage can reach at most %d m from its origin, and have at most %d faces",
                      WRECKAGE_MAX_RADIUS, WRECKAGE_MAX_FACES);
        }
        steps += hull ? hull->mesh.steps : 0;
        if (steps > HULL_MAX_ATTACHED_STEPS) {
            json_fail(id, "the wreckage takes too long to make; use simpler kinds");
        }
    }
}

static void read_planet(Json json, void *member, JsonFieldReadContext context) {
    Planet *planet = member;
    json_fields_read(PLANET_FIELDS, json, planet, context);
    planet->axes = basis_facing(planet->axes.forward);
    planet->break_direction = basis_to_local(planet->axes, planet->break_direction);
    planet->broken = json_has(json, "broken");
    planet->has_towns = json_has(json, "lights");
    planet->ring_outer = json_number(json_get(json_get(json, "ring"), "outer"),
                                     planet->ring_inner + 0.01f, 5, planet->ring_inner + 0.8f);
}

// clang-format off
static const JsonField PLACE_FIELDS[] = {
    {"name", FIELD_TEXT, offsetof(Environment, location.name),
     .doc = "Shown in the briefing. Defaults to the id."},
    {"structure", FIELD_TEXT, offsetof(Environment, location.structure), .read = read_structure,
     .schema = "{\"type\": [\"string\", \"boolean\"], \"not\": {\"const\": true}}",
     .doc = "Solid scenery at the origin: a file in `hulls/scenery/`. In a place, `false` removes "
            "the location's structure."},
    {"void", FIELD_RGB, offsetof(Environment, sky.void_color), .fallback = "\"#001\"",
     .doc = "The colour of empty space."},
    {"fill", FIELD_RGB, offsetof(Environment, sky.light.fill), .fallback = "\"#556\"",
     .doc = "The light on shadowed sides. Keep it near grey and well above `void`, or hulls lose "
            "their colours."},
    {"stars", FIELD_INTEGER, offsetof(Environment, sky.star_count), 0, 10000, "1500",
     .doc = "The number of stars in the whole sky."},
    {"sun", FIELD_OBJECT, offsetof(Environment, sky), .fields = SUN_FIELDS, .fallback = "{}",
     .read = read_sun, .doc = "The sun, which lights hulls and planets."},
    {"haze", FIELD_OBJECT, offsetof(Environment, sky), .fields = HAZE_FIELDS, .fallback = "{}",
     .read = read_haze, .doc = "Fades distant hulls."},
    {"clouds", FIELD_OBJECT, offsetof(Environment, sky.clouds), .fields = CLOUD_FIELDS,
     .list = {0, SKY_MAX_CLOUDS, sizeof(Cloud), offsetof(Environment, sky.cloud_count)},
     .read = read_cloud, .doc = "Nebulae, farthest first."},
    {"dust", FIELD_OBJECT, .fields = DUST_FIELDS, .fallback = "{}",
     .doc = "The motes that show the player's speed."},
    {"wreckage", FIELD_OBJECT, .fields = WRECKAGE_FIELDS, .read = read_wreckage,
     .doc = "Debris that tumbles past. It is not solid."},
    {"planets", FIELD_OBJECT, offsetof(Environment, planets), .fields = PLANET_FIELDS,
     .list = {0, ENVIRONMENT_MAX_PLANETS, sizeof(Planet), offsetof(Environment, planet_count)},
     .read = read_planet, .doc = "Planets, moons and rocks."},
    {0},
};

// Only the keys of this table are checked. The values are read through PLACE_FIELDS.
static const JsonField FILE_FIELDS[] = {
    {NULL, FIELD_INCLUDE, .fields = PLACE_FIELDS},
    {"places", FIELD_OBJECT, .fields = PLACE_FIELDS, .max_names = MAX_PLACES, .deferred = true,
     .doc = "Other parts of the location, which a mission names as `ID/PLACE`. A place takes each "
            "key that it leaves out from the location."},
    {0},
};

const JsonField LOCATION_FILE = {"location", FIELD_OBJECT, .fields = FILE_FIELDS,
    .doc = "A place to fly. Directions and positions have +x to the right, +y up and +z ahead."};
// clang-format on

static const char **list_places(Json places, Arena *arena) {
    const char **ids = NULL;
    int count = 0;
    for (Json place = json_first_member(places); place.node; json_next(&place)) {
        json_fields_check_keys(PLACE_FIELDS, place);
        if (count == MAX_PLACES) {
            json_fail(place, "a location can have at most %d places", MAX_PLACES);
        }
        ARENA_PUSH(arena, ids, count, arena_format(arena, "%s", place.node->string));
    }
    ARENA_PUSH(arena, ids, count, NULL);
    return ids;
}

static int farther_first(const void *a, const void *b) {
    float difference =
        vec_length(((const Planet *)b)->position) - vec_length(((const Planet *)a)->position);
    return (difference > 0) - (difference < 0);
}

static void prepare_to_draw(Environment *environment, Arena *arena) {
    Sky *sky = &environment->sky;
    sky_prepare(sky, arena);
    Vec3 *stars = ARENA_NEW(arena, Vec3, sky->star_count);
    Random random = random_stream(0, environment->location.id);
    for (int i = 0; i < sky->star_count; i++) {
        stars[i] = random_direction(&random);
    }
    sky->stars = stars;

    for (int i = 0; i < environment->planet_count; i++) {
        environment->planets[i].billboard = billboard_new(arena);
    }
    qsort(environment->planets, (size_t)environment->planet_count, sizeof(Planet), farther_first);
}

bool environment_read_file(Environment *environment, HullCache *cache, const char *id,
                           TextFile file, Error *error) {
    Arena *arena = cache->arena;
    id = arena_format(arena, "%s", id);
    JsonDocument document;
    Json root = json_open(&document, file, error);
    json_fields_check_keys(FILE_FIELDS, root);
    Json places = json_get(root, "places");
    *environment =
        (Environment){.location = {.id = id, .name = id, .places = list_places(places, arena)}};
    const char *slash = strchr(id, '/');
    Json place = slash ? json_require(places, slash + 1) : root;
    if (json_fields_read_over(PLACE_FIELDS, place, root, environment,
                              (JsonFieldReadContext){arena, cache})) {
        prepare_to_draw(environment, arena);
    }
    return json_close(&document);
}

bool environment_read(Environment *environment, HullCache *cache, const char *id, Error *error) {
    const char *file_id = arena_format(cache->arena, "%.*s", (int)strcspn(id, "/"), id);
    TextFile file;
    *environment = (Environment){0};
    return files_read_id(cache->arena, "location", "locations", file_id, ".json", &file, error) &&
           environment_read_file(environment, cache, id, file, error);
}

void environment_draw(Canvas *canvas, const Camera *camera, const Environment *environment,
                      float stretch) {
    sky_draw(canvas, camera, &environment->sky, stretch);
    for (int i = 0; i < environment->planet_count; i++) {
        planet_draw(canvas, camera, &environment->sky.light, &environment->planets[i]);
    }
}

#include "picket/render/environment.h"

#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/random.h"
#include "geom/mesh_queries.h"
#include "gfx/gradient.h"

static const float FARTHEST = 1e10f;
static const float LARGEST_WRECKAGE = 50;
static const float LAUNCHING_ROOM = 30; // metres round the origin
enum { WRECKAGE_MAX_FACES = 100, MAX_PLACES = 256 };

static Rgb read_rgb(Json json, int fallback) {
    return rgb_of(json_color(json, fallback));
}

static Vec3 read_direction(Json json, Vec3 fallback) {
    Vec3 direction = json_vec(json, FARTHEST, fallback);
    if (vec_length(direction) == 0) {
        json_fail(json, "a direction cannot be [0, 0, 0]");
    }
    return vec_normalize(direction);
}

static Planet read_planet(Json json, Vec3 to_sun, Arena *arena) {
    JSON_KEYS(json, "at", "radius", "pole", "colors", "bands", "clouds", "craters", "rough",
              "broken", "air", "lights", "ring");
    Planet planet;
    planet.position = json_vec(json_require(json, "at"), FARTHEST, vec3(0, 0, 0));
    planet.radius = json_number(json_require(json, "radius"), 1, FARTHEST, 1);
    planet.axes = basis_facing(read_direction(json_get(json, "pole"), vec3(0, 1, 0)));
    Json wound = json_get(json, "broken");
    planet.surface = (PlanetSurface){.broken = wound.node != NULL,
                                     .to_sun = basis_to_local(planet.axes, to_sun)};
    planet.billboard = billboard_new(arena);
    planet.surface.colors = gradient_read(json_require(json, "colors"));
    planet.surface.bands = json_number(json_get(json, "bands"), 0, 1, 0);
    planet.surface.clouds = json_number(json_get(json, "clouds"), 0, 1, 0);
    planet.surface.craters = json_number(json_get(json, "craters"), 0, 1, 0);
    planet.surface.wound = basis_to_local(planet.axes, read_direction(wound, vec3(0, 1, 0)));
    planet.rough = json_number(json_get(json, "rough"), 0, 1, 0) * 2;
    planet.air = read_rgb(json_get(json, "air"), 0);
    planet.surface.settled = json_get(json, "lights").node != NULL;
    planet.lights = read_rgb(json_get(json, "lights"), 0);

    Json ring = json_get(json, "ring");
    JSON_KEYS(ring, "inner", "outer", "colors");
    planet.ring_inner = json_number(json_get(ring, "inner"), 1, 4, 1.4f);
    planet.ring_outer = json_number(json_get(ring, "outer"), planet.ring_inner + 0.01f, 5,
                                    planet.ring_inner + 0.8f);
    planet.ring = gradient_read(ring.node ? json_require(ring, "colors") : ring);
    return planet;
}

static void read_sun(Sky *sky, Json json) {
    JSON_KEYS(json, "direction", "color", "degrees", "disc", "glare", "rays");
    sky->light.to_sun = read_direction(json_get(json, "direction"), vec3(-1, 1, -1));
    sky->light.sun = read_rgb(json_get(json, "color"), 0xfff);
    Sun *sun = &sky->sun;
    sun->radius = json_number(json_get(json, "degrees"), 0.2f, 40, 2) * DEGREES / 2;
    sun->disc = gradient_read(json_get(json, "disc"));
    if (sun->disc.count == 0) {
        sun->disc = (Gradient){{rgb_lerp(sky->light.sun, rgb_of(EGA_WHITE), 0.7f)}, 1};
    }
    sun->glare = read_rgb(json_get(json, "glare"), rgb_round(sky->light.sun));
    sun->rays = json_number(json_get(json, "rays"), 0, 40, 0) * DEGREES;
}

static Cloud read_cloud(Json json) {
    JSON_KEYS(json, "color", "pole", "degrees", "width", "grain", "cover", "edge");
    Cloud cloud;
    cloud.color = read_rgb(json_require(json, "color"), 0);
    cloud.pole = read_direction(json_get(json, "pole"), vec3(0, 1, 0));
    float angle = json_number(json_get(json, "degrees"), 0, 180, 90) * DEGREES;
    cloud.circle_cos = maths_cos(angle);
    cloud.circle_sin = maths_sin(angle);
    cloud.width = json_number(json_get(json, "width"), 0.05f, 2, 0.5f);
    cloud.grain = json_number(json_get(json, "grain"), 0.5f, 12, 3);
    cloud.cover = json_number(json_get(json, "cover"), 0, 1, json_get(json, "edge").node ? 1 : 0);
    cloud.edge = read_rgb(json_get(json, "edge"), rgb_round(rgb_scale(cloud.color, 2)));
    return cloud;
}

// A place takes from its location every key that it does not give itself.
typedef struct Source {
    Json place, environment;
} Source;

static Json look_up(Source source, const char *key) {
    Json own = json_get(source.place, key);
    return own.node ? own : json_get(source.environment, key);
}

static void read_sky(Sky *sky, Source source, Arena *arena, const char *id) {
    sky->void_color = read_rgb(look_up(source, "void"), 0x001);
    sky->light.fill = read_rgb(look_up(source, "fill"), 0x556);

    read_sun(sky, look_up(source, "sun"));
    sky_prepare(sky, arena);

    Json haze = look_up(source, "haze");
    JSON_KEYS(haze, "color", "distance");
    sky->light.haze = read_rgb(json_get(haze, "color"), rgb_round(sky->void_color));
    sky->light.haze_distance = json_number(json_get(haze, "distance"), 100, 1e6f, 15000);

    Json clouds = look_up(source, "clouds");
    sky->cloud_count = json_length(clouds, 0, SKY_MAX_CLOUDS);
    for (int i = 0; i < sky->cloud_count; i++) {
        sky->clouds[i] = read_cloud(json_at(clouds, i));
    }

    sky->star_count = json_integer(look_up(source, "stars"), 0, 10000, 1500);
    Vec3 *stars = ARENA_NEW(arena, Vec3, sky->star_count);
    Random random = random_stream(0, id);
    for (int i = 0; i < sky->star_count; i++) {
        stars[i] = random_direction(&random);
    }
    sky->stars = stars;
}

static int farther_first(const void *a, const void *b) {
    float difference =
        vec_length(((const Planet *)b)->position) - vec_length(((const Planet *)a)->position);
    return (difference > 0) - (difference < 0);
}

#define SCENERY_KEYS                                                                               \
    "name", "void", "fill", "sun", "stars", "clouds", "haze", "dust", "wreckage", "structure",     \
        "planets"

static const Hull *read_scenery_hull(Json id, HullCache *hull_cache) {
    if (!id.node) {
        return NULL;
    }
    Error error;
    const Hull *hull = hull_load_from(hull_cache, "scenery", json_text(id, ""), &error);
    if (!hull) {
        json_fail(id, "%s", error.text);
    }
    return hull;
}

static const Hull *read_structure(Json id, HullCache *hull_cache) {
    const Hull *hull = cJSON_IsFalse(id.node) ? NULL : read_scenery_hull(id, hull_cache);
    const Vec3 origin = {0};
    if (hull &&
        (mesh_nearest_point(&hull->mesh, origin, LAUNCHING_ROOM).distance < LAUNCHING_ROOM ||
         mesh_contains(&hull->mesh, origin))) {
        json_fail(id, "it must leave %.0f m clear round the origin, where the player starts",
                  LAUNCHING_ROOM);
    }
    return hull;
}

static void read_wreckage(Environment *environment, Json json, HullCache *hull_cache) {
    JSON_KEYS(json, "kinds", "count");
    Json kinds = json.node ? json_require(json, "kinds") : json;
    environment->wreckage_kinds = json_length(kinds, 1, ENVIRONMENT_MAX_WRECKAGE_KINDS);
    long steps = 0;
    for (int i = 0; i < environment->wreckage_kinds; i++) {
        const Hull *hull = environment->wreckage[i] =
            read_scenery_hull(json_at(kinds, i), hull_cache);
        if (hull && (hull->mesh.radius > LARGEST_WRECKAGE ||
                     hull->mesh.uncut_face_count > WRECKAGE_MAX_FACES)) {
            json_fail(json_at(kinds, i),
                      "wreckage can reach %.0f m from its origin, and have %d faces",
                      LARGEST_WRECKAGE, WRECKAGE_MAX_FACES);
        }
        steps += hull ? hull->mesh.steps : 0;
        if (steps > HULL_MAX_LESSER_STEPS) {
            json_fail(json_at(kinds, i), "the wreckage takes too long to make; use simpler kinds");
        }
    }
    environment->wreckage_count =
        json_integer(json_get(json, "count"), 0, 1000, json.node ? 150 : 0);
}

static void read_scenery(Environment *environment, Source source, HullCache *hull_cache,
                         const char *id) {
    Arena *arena = hull_cache->arena;
    environment->location.id = arena_format(arena, "%s", id);
    environment->location.name = arena_format(arena, "%s", json_text(look_up(source, "name"), id));
    read_sky(&environment->sky, source, arena, id);

    Json dust = look_up(source, "dust");
    JSON_KEYS(dust, "color", "count");
    environment->dust_color = read_rgb(json_get(dust, "color"), 0x999);
    environment->dust_count = json_integer(json_get(dust, "count"), 0, 2000, 300);

    read_wreckage(environment, look_up(source, "wreckage"), hull_cache);
    environment->location.structure = read_structure(look_up(source, "structure"), hull_cache);

    Json planets = look_up(source, "planets");
    environment->planet_count = json_length(planets, 0, ENVIRONMENT_MAX_PLANETS);
    for (int i = 0; i < environment->planet_count; i++) {
        environment->planets[i] =
            read_planet(json_at(planets, i), environment->sky.light.to_sun, arena);
    }
    qsort(environment->planets, (size_t)environment->planet_count, sizeof(Planet), farther_first);
}

static const char **list_places(Json places, Arena *arena) {
    const char **ids = NULL;
    int count = 0;
    for (Json place = json_first_member(places); place.node; json_next(&place)) {
        JSON_KEYS(place, SCENERY_KEYS);
        if (count == MAX_PLACES) {
            json_fail(place, "a location can have at most %d places", MAX_PLACES);
        }
        ARENA_PUSH(arena, ids, count, arena_format(arena, "%s", place.node->string));
    }
    ARENA_PUSH(arena, ids, count, NULL);
    return ids;
}

bool environment_read_file(Environment *environment, HullCache *hull_cache, const char *id,
                           TextFile file, Error *error) {
    Arena *arena = hull_cache->arena;
    *environment = (Environment){0};
    const char *slash = strchr(id, '/');
    JsonDocument document;
    Json root = json_open(&document, file, error);
    JSON_KEYS(root, SCENERY_KEYS, "places");
    Json places = json_get(root, "places");
    environment->location.places = list_places(places, arena);
    Json place = slash ? json_require(places, slash + 1) : (Json){.document = &document};
    read_scenery(environment, (Source){place, root}, hull_cache, id);
    return json_close(&document);
}

bool environment_read(Environment *environment, HullCache *hull_cache, const char *id,
                      Error *error) {
    const char *file_id = arena_format(hull_cache->arena, "%.*s", (int)strcspn(id, "/"), id);
    TextFile file;
    *environment = (Environment){0};
    return files_read_id(hull_cache->arena, "location", "locations", file_id, ".json", &file,
                         error) &&
           environment_read_file(environment, hull_cache, id, file, error);
}

void environment_draw(Canvas *canvas, const Camera *camera, const Environment *environment,
                      float stretch) {
    sky_draw(canvas, camera, &environment->sky, stretch);
    for (int i = 0; i < environment->planet_count; i++) {
        planet_draw(canvas, camera, &environment->sky.light, &environment->planets[i]);
    }
}

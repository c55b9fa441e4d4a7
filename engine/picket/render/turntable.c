#include "picket/render/turntable.h"

#include <string.h>

#include "base/text.h"
#include "picket/render/scene_objects.h"

static const Point MIDDLE = {CANVAS_WIDTH / 2.0f, 96};
static const float LONG_LENS = 420;        // the cockpit's wide lens would distort the hull
static const Point FIT_EXTENT = {148, 78}; // how far from the middle a fitted hull may reach

// Lit from the upper left of the default view.
static const Environment PLAIN_SKY = {
    .sky = {.void_color = {1, 1, 2},
            .light = {.to_sun = {0.1f, 0.8f, 0.59f}, .sun = {15, 15, 14}, .fill = {7, 7, 8}},
            .sun = {.radius = 0.01f, .disc = {{{15, 15, 15}}, 1}}}};

static bool is_listed(Arena *arena, const char *folder, const char *id) {
    return text_find(id, files_list(arena, folder, ".json")) >= 0;
}

static bool fail_unknown(Arena *arena, const char *id, Error *error) {
    static const char *const FOLDERS[] = {"scenery", "parts", "gates"};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        if (is_listed(arena, arena_format(arena, "hulls/%s", FOLDERS[i]), id)) {
            return error_set(error, "unknown hull or location '%s'; did you mean '%s/%s'?", id,
                             FOLDERS[i], id);
        }
    }
    const char **known = NULL;
    int count = 0;
    for (int i = 0; i < 2; i++) {
        for (const char **name = files_list(arena, i ? "locations" : "hulls", ".json"); *name;
             name++) {
            ARENA_PUSH(arena, known, count, *name);
        }
    }
    ARENA_PUSH(arena, known, count, NULL);
    return error_unknown(error, "hull or location", id, known);
}

// Reads the location's places too, so that an error in one shows here and not in flight.
static bool read_location(Turntable *turntable, const char *id, Error *error) {
    bool ok = environment_read(&turntable->environment, &turntable->hull_cache, id, error);
    for (const char **place = turntable->environment.location.places;
         ok && !strchr(id, '/') && *place; place++) {
        Environment unused;
        ok =
            environment_read(&unused, &turntable->hull_cache,
                             arena_format(turntable->hull_cache.arena, "%s/%s", id, *place), error);
    }
    return ok;
}

// The file's folder says what kind it is. A file in any other folder is a ship.
static bool read_path(Turntable *turntable, const char *path, Error *error) {
    Arena *arena = turntable->hull_cache.arena;
    TextFile file;
    if (!files_read_system(arena, path, &file, error) || !mod_stack_add_containing(path, error)) {
        return false;
    }
    FolderAndFileStem place = files_split_path(arena, path);
    if (text_equal(place.folder, "locations")) {
        return read_location(turntable, place.id, error);
    }
    turntable->hull = hull_read_file(&turntable->hull_cache, place.folder, place.id, file, error);
    return turntable->hull;
}

static bool read_id(Turntable *turntable, const char *id, Error *error) {
    Arena *arena = turntable->hull_cache.arena;
    const char *slash = strchr(id, '/');
    const char *first = arena_format(arena, "%.*s", (int)strcspn(id, "/"), id);
    if (is_listed(arena, "hulls", id)) {
        turntable->hull = hull_load(&turntable->hull_cache, id, error);
    } else if (is_listed(arena, "locations", first)) {
        return read_location(turntable, id, error);
    } else if (slash && hull_is_subfolder(first)) {
        turntable->hull = hull_load_from(&turntable->hull_cache, first, slash + 1, error);
    } else {
        return fail_unknown(arena, id, error);
    }
    return turntable->hull;
}

bool turntable_read(Turntable *turntable, Arena *arena, const char *subject, const char *sky,
                    Error *error) {
    *turntable = (Turntable){.hull_cache = {.arena = arena}, .environment = PLAIN_SKY};
    sky_prepare(&turntable->environment.sky, arena);
    if (!(text_ends_with(subject, ".json") ? read_path : read_id)(turntable, subject, error)) {
        return false;
    }
    if (!sky || !turntable->hull) {
        return true;
    }
    bool is_path = text_ends_with(sky, ".json");
    return (!is_path || mod_stack_add_containing(sky, error)) &&
           environment_read(&turntable->environment, &turntable->hull_cache,
                            is_path ? files_split_path(arena, sky).id : sky, error);
}

OrbitCamera turntable_default_camera(const Turntable *turntable) {
    if (!turntable->hull) {
        return (OrbitCamera){.focal = CAMERA_FOCAL};
    }
    const Mesh *mesh = &turntable->hull->mesh;
    return (OrbitCamera){vec_lerp(mesh->low, mesh->high, 0.5f), 232 * DEGREES, -24 * DEGREES, 0,
                         LONG_LENS};
}

static Basis facing(OrbitCamera orbit) {
    return basis_from_angles(vec3(orbit.pitch, orbit.yaw, 0));
}

float turntable_fit(const Turntable *turntable, OrbitCamera orbit) {
    Pose frame = {orbit.at, facing(orbit)};
    float range = 0;
    for (int i = 0; turntable->hull && i < turntable->hull->mesh.face_count; i++) {
        const Face *face = &turntable->hull->mesh.faces[i];
        for (int j = 0; j < face->corner_count; j++) {
            Vec3 corner = pose_to_local(frame, face->corners[j]);
            float spread = maxf(fabsf(corner.x) / FIT_EXTENT.x,
                                fabsf(corner.y) / (FIT_EXTENT.y * PIXEL_ASPECT));
            range = maxf(range, spread * orbit.focal - corner.z);
        }
    }
    return range;
}

void turntable_draw(Canvas *canvas, const Turntable *turntable, OrbitCamera orbit, float seconds) {
    Basis basis = facing(orbit);
    Camera camera = {
        {vec_add_scaled(orbit.at, basis.forward, -orbit.range), basis}, MIDDLE, orbit.focal};
    const Environment *environment = &turntable->environment;
    canvas->clip = CANVAS_RECT;
    environment_draw(canvas, &camera, environment, 0);
    RenderContext context = {
        .draw_list = {.canvas = canvas, .camera = &camera, .light = environment->sky.light},
        .seconds = seconds};
    if (turntable->hull) {
        scene_add_model(&context, turntable->hull, (Pose){.basis = BASIS_IDENTITY}, 0.6f);
    }
    dust_add_with_structure(&context, environment);
    draw_list_paint(&context.draw_list);
}

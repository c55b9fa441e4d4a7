#include "view/showcase.h"

#include <string.h>

#include "base/text.h"
#include "view/drift.h"

static const Point MIDDLE = {CANVAS_WIDTH / 2.0f, 96};
static const float LONG_LENS = 420;    // the cockpit's would bloat whatever is nearest
static const Point FRAMED = {148, 78}; // how far from the middle a fitted hull may reach

// Lit from over the left shoulder of the usual view.
static const Location PLAIN_SKY = {
    .sky = {.void_color = {1, 1, 2},
            .light = {.to_sun = {0.1f, 0.8f, 0.59f}, .sun = {15, 15, 14}, .fill = {7, 7, 8}},
            .sun = {.radius = 0.01f, .disc = {{{15, 15, 15}}, 1}}}};

static bool is_listed(Arena *arena, const char *folder, const char *id) {
    return text_find(id, files_list(arena, folder, ".json")) >= 0;
}

static bool fail_unknown(Arena *arena, const char *id, Error *error) {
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

bool showcase_read(Showcase *showcase, Arena *arena, const char *id, const char *sky,
                   Error *error) {
    *showcase = (Showcase){.hangar = {.arena = arena}, .location = PLAIN_SKY};
    showcase->location.sky.backdrop = cube_map_new(arena);
    const char *first = arena_format(arena, "%.*s", (int)strcspn(id, "/"), id);
    if (is_listed(arena, "hulls", id)) {
        showcase->hull = hangar_get(&showcase->hangar, id, error);
    } else if (is_listed(arena, "locations", first)) {
        return location_read(&showcase->location, &showcase->hangar, id, error);
    } else if (hangar_has_shelf(first) && strchr(id, '/')) {
        showcase->hull =
            hangar_get_from_shelf(&showcase->hangar, first, strchr(id, '/') + 1, error);
    } else {
        return fail_unknown(arena, id, error);
    }
    return showcase->hull &&
           (!sky || location_read(&showcase->location, &showcase->hangar, sky, error));
}

Viewpoint showcase_usual_view(const Showcase *showcase) {
    if (!showcase->hull) {
        return (Viewpoint){.focal = CAMERA_FOCAL};
    }
    const Mesh *mesh = &showcase->hull->mesh;
    return (Viewpoint){vec_lerp(mesh->low, mesh->high, 0.5f), 232 * DEGREES, -24 * DEGREES, 0,
                       LONG_LENS};
}

static Basis facing(Viewpoint viewpoint) {
    return basis_from_angles(vec3(viewpoint.pitch, viewpoint.yaw, 0));
}

float showcase_fit(const Showcase *showcase, Viewpoint viewpoint) {
    Pose frame = {viewpoint.at, facing(viewpoint)};
    float range = 0;
    for (int i = 0; showcase->hull && i < showcase->hull->mesh.face_count; i++) {
        const Face *face = &showcase->hull->mesh.faces[i];
        for (int j = 0; j < face->corner_count; j++) {
            Vec3 corner = pose_to_local(frame, face->corners[j]);
            float spread =
                maxf(fabsf(corner.x) / FRAMED.x, fabsf(corner.y) / (FRAMED.y * PIXEL_TALLNESS));
            range = maxf(range, spread * viewpoint.focal - corner.z);
        }
    }
    return range;
}

void showcase_draw(Canvas *canvas, const Showcase *showcase, Viewpoint viewpoint, float seconds) {
    Basis basis = facing(viewpoint);
    Camera camera = {
        {vec_along(viewpoint.at, basis.forward, -viewpoint.range), basis}, MIDDLE, viewpoint.focal};
    const Location *location = &showcase->location;
    const Pose origin = {.basis = BASIS_IDENTITY};
    canvas->clip = CANVAS_RECT;
    location_draw(canvas, &camera, location, 0);
    Outlook outlook = {
        .tableau = {.canvas = canvas, .camera = &camera, .light = location->sky.light},
        .seconds = seconds};
    if (location->structure) {
        things_add_hull(&outlook, location->structure, origin, 0);
    }
    if (showcase->hull) {
        things_add_model(&outlook, showcase->hull, origin, 0.6f);
    }
    drift_add(&outlook, location, vec3(0, 0, 0));
    tableau_paint(&outlook.tableau);
}

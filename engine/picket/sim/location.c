#include "picket/sim/location.h"

#include "geom/mesh_queries.h"

static const float START_CLEARANCE = 30; // metres round the origin

const Hull *location_load_scenery(Json id, HullCache *cache) {
    Error error;
    const Hull *hull = hull_load_from(cache, "scenery", json_text(id, ""), &error);
    if (!hull) {
        json_fail(id, "%s", error.text);
    }
    return hull;
}

static void read_structure(Json id, void *member, FieldContext context) {
    const Hull *hull = cJSON_IsFalse(id.node) ? NULL : location_load_scenery(id, context.user);
    const Vec3 origin = {0};
    if (hull &&
        (mesh_nearest_point(&hull->mesh, origin, START_CLEARANCE).distance < START_CLEARANCE ||
         mesh_contains(&hull->mesh, origin))) {
        json_fail(id, "it must leave %.0f m clear round the origin, where the player starts",
                  START_CLEARANCE);
    }
    *(const Hull **)member = hull;
}

// clang-format off
const JsonField LOCATION_FIELDS[] = {
    {"name", FIELD_TEXT, offsetof(Location, name),
     .doc = "Shown in the briefing. Defaults to the id."},
    {"structure", FIELD_TEXT, offsetof(Location, structure), .read = read_structure,
     .schema = "{\"type\": [\"string\", \"boolean\"], \"not\": {\"const\": true}}",
     .doc = "Solid scenery at the origin: a file in `hulls/scenery/`. In a place, `false` removes "
            "the location's structure."},
    {0},
};
// clang-format on

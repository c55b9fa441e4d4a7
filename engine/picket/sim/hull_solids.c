#include "picket/sim/hull_solids.h"

#include "base/text.h"

enum { STEPS_A_VERTEX = 50 };

Material solids_read_material(const ShapeContext *context, Json color, Material fallback) {
    const char *text = json_text(color, NULL);
    if (!text) {
        return fallback;
    }
    if (text[0] == '#') {
        return (Material){json_color(color, 0), false};
    }
    int index = text_find(text, context->palette->names);
    if (index < 0) {
        Error unknown;
        error_unknown(&unknown, "colour", text, context->palette->names);
        json_fail(color, "%s (give \"#rgb\", or a name from \"colors\" or \"glows\")",
                  unknown.text);
        return fallback;
    }
    return context->palette->paints[index];
}

static void add_face(const ShapeContext *context, const Polygon *outline, Material paint) {
    Basis axes = context->pose.basis;
    bool mirrored = vec_dot(vec_cross(axes.right, axes.up), axes.forward) < 0;
    Polygon placed = mirrored ? polygon_reversed(outline) : *outline;
    for (int i = 0; i < placed.count; i++) {
        placed.corners[i] = pose_to_world(context->pose, placed.corners[i]);
    }
    if (context->builder->face_count <= HULL_MAX_FACES &&
        context->builder->steps <= MESH_MAX_STEPS) {
        mesh_add_face(context->builder, &placed, paint);
    }
}

// One face of the wall between two rings. `front` is clockwise seen from the side away from `back`.
static void add_wall(const ShapeContext *context, const Polygon *front, const Polygon *back,
                     int side, Material paint) {
    int next = (side + 1) % front->count;
    Polygon wall = {
        {front->corners[next], front->corners[side], back->corners[side], back->corners[next]}, 4};
    add_face(context, &wall, paint);
}

static void add_prism(const ShapeContext *context, const Polygon *outline, float thickness,
                      Material edge) {
    Vec3 normal = vec_normalize(polygon_area_normal(outline));
    Polygon top = *outline;
    Polygon bottom = *outline;
    for (int i = 0; i < outline->count; i++) {
        top.corners[i] = vec_add_scaled(outline->corners[i], normal, thickness / 2);
        bottom.corners[i] = vec_add_scaled(outline->corners[i], normal, -thickness / 2);
    }
    for (int side = 0; side < outline->count; side++) {
        add_wall(context, &top, &bottom, side, edge);
    }
    bottom = polygon_reversed(&bottom);
    add_face(context, &top, context->paint);
    add_face(context, &bottom, context->paint);
}

static void read_box(const ShapeContext *context, Json box) {
    Vec3 size = json_vec(box, HULL_MAX_COORDINATE, vec3(0, 0, 0));
    float x = size.x / 2;
    float y = size.y / 2;
    Polygon outline = {{{-x, -y, 0}, {x, -y, 0}, {x, y, 0}, {-x, y, 0}}, 4};
    add_prism(context, &outline, fabsf(size.z), context->paint);
}

// A square girder from one point to another.
static void read_beam(const ShapeContext *context, Json shape) {
    Json ends = json_get(shape, "beam");
    if (json_length(ends, 2, 2) == 0) {
        return;
    }
    Vec3 from = json_vec(json_at(ends, 0), HULL_MAX_COORDINATE, vec3(0, 0, 0));
    Vec3 to = json_vec(json_at(ends, 1), HULL_MAX_COORDINATE, vec3(0, 0, 0));
    float half = json_number(json_get(shape, "thickness"), 0, HULL_MAX_COORDINATE, 1) / 2;
    Pose middle = {vec_lerp(from, to, 0.5f), basis_facing(vec_sub(to, from))};
    Polygon outline = {{{-half, -half, 0}, {half, -half, 0}, {half, half, 0}, {-half, half, 0}}, 4};
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i] = pose_to_world(middle, outline.corners[i]);
    }
    add_prism(context, &outline, vec_distance(from, to), context->paint);
}

static void read_slab(const ShapeContext *context, Json shape) {
    Json corners = json_get(shape, "slab");
    Polygon outline = {.count = json_length(corners, 3, HULL_MAX_CORNERS)};
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i] = json_vec(json_at(corners, i), HULL_MAX_COORDINATE, vec3(0, 0, 0));
    }
    add_prism(context, &outline,
              json_number(json_get(shape, "thickness"), 0, HULL_MAX_COORDINATE, 0),
              solids_read_material(context, json_get(shape, "edge"), context->paint));
}

static Vec3 read_pair(Json pair, float least, Vec3 fallback) {
    if (json_length(pair, 2, 2) == 0) {
        return fallback;
    }
    float x = json_number(json_at(pair, 0), least, HULL_MAX_COORDINATE, 0);
    return vec3(x, json_number(json_at(pair, 1), least, HULL_MAX_COORDINATE, 0), 0);
}

// One flat rectangle, facing up.
static void read_mark(const ShapeContext *context, Json mark) {
    Vec3 half = vec_scale(read_pair(mark, 0, vec3(0, 0, 0)), 0.5f);
    Polygon outline = {
        {{-half.x, 0, half.y}, {half.x, 0, half.y}, {half.x, 0, -half.y}, {-half.x, 0, -half.y}},
        4};
    add_face(context, &outline, context->paint);
}

// A loft's cross-section. A number asks for a regular one, flat on top, that fills a unit square.
static Polygon read_section(Json section) {
    Polygon outline = {.count = 0};
    if (cJSON_IsArray(section.node)) {
        outline.count = json_length(section, 3, HULL_MAX_CORNERS);
        for (int i = 0; i < outline.count; i++) {
            outline.corners[i] =
                read_pair(json_at(section, i), -HULL_MAX_COORDINATE, vec3(0, 0, 0));
        }
        return outline;
    }
    outline.count = json_integer(section, 3, HULL_MAX_CORNERS, 4);
    Vec3 reach = {0};
    for (int i = 0; i < outline.count; i++) {
        float angle = (2 * i - 1) * PI / outline.count;
        outline.corners[i] = vec3(maths_sin(angle), maths_cos(angle), 0);
        reach.x = maxf(reach.x, fabsf(outline.corners[i].x));
        reach.y = maxf(reach.y, fabsf(outline.corners[i].y));
    }
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i].x /= 2 * reach.x;
        outline.corners[i].y /= 2 * reach.y;
    }
    return outline;
}

static Polygon read_frame(Json frame, const Polygon *section) {
    JSON_KEYS(frame, "z", "size", "offset", "color");
    Vec3 size = read_pair(json_get(frame, "size"), 0, vec3(1, 1, 0));
    Vec3 centre = read_pair(json_get(frame, "offset"), -HULL_MAX_COORDINATE, vec3(0, 0, 0));
    centre.z = json_number(json_require(frame, "z"), -HULL_MAX_COORDINATE, HULL_MAX_COORDINATE, 0);
    Polygon ring = {.count = section->count};
    for (int i = 0; i < ring.count; i++) {
        Vec3 corner = section->corners[i];
        ring.corners[i] = vec_add(centre, vec3(corner.x * size.x, corner.y * size.y, 0));
    }
    return ring;
}

static void read_loft(const ShapeContext *context, Json shape) {
    Json frames = json_get(shape, "loft");
    int count = json_length(frames, 2, HULL_MAX_CORNERS);
    Polygon section = read_section(json_get(shape, "section"));
    bool faces_forward = polygon_area_normal(&section).z > 0;

    Polygon front = read_frame(json_at(frames, 0), &section);
    Polygon cap = faces_forward ? front : polygon_reversed(&front);
    add_face(context, &cap,
             solids_read_material(context, json_get(shape, "front"), context->paint));
    for (int i = 1; i < count && json_ok(shape); i++) {
        Polygon back = read_frame(json_at(frames, i), &section);
        if (back.corners[0].z > front.corners[0].z) {
            json_fail(json_at(frames, i), "frames run from nose to tail, so z must not rise");
        }
        Json color = json_get(json_at(frames, i - 1), "color");
        int colors = cJSON_IsArray(color.node) ? json_length(color, 1, section.count) : 0;
        for (int side = 0; side < section.count; side++) {
            Material paint = solids_read_material(
                context, colors ? json_at(color, side % colors) : color, context->paint);
            add_wall(context, faces_forward ? &front : &back, faces_forward ? &back : &front, side,
                     paint);
        }
        front = back;
    }
    cap = faces_forward ? polygon_reversed(&front) : front;
    add_face(context, &cap, solids_read_material(context, json_get(shape, "back"), context->paint));
}

static void read_faces(const ShapeContext *context, Json shape) {
    Json vertices = json_require(shape, "vertices");
    int count = json_length(vertices, 3, HULL_MAX_VERTICES);
    context->builder->steps += (long)STEPS_A_VERTEX * count;
    Arena scratch = {0};
    Vec3 *points = ARENA_NEW(&scratch, Vec3, count);
    Vec3 *point = points;
    JSON_EACH(vertex, vertices) {
        *point++ = json_vec(vertex, HULL_MAX_COORDINATE, vec3(0, 0, 0));
    }
    JSON_EACH(face, json_require(shape, "faces")) {
        JSON_KEYS(face, "v", "color", "two_sided");
        Json indices = json_require(face, "v");
        Polygon outline = {.count = json_length(indices, 3, HULL_MAX_CORNERS)};
        for (int i = 0; i < outline.count; i++) {
            outline.corners[i] = points[json_integer(json_at(indices, i), 0, count - 1, 0)];
        }
        Material paint = solids_read_material(context, json_get(face, "color"), context->paint);
        add_face(context, &outline, paint);
        if (json_boolean(json_get(face, "two_sided"), false)) {
            outline = polygon_reversed(&outline);
            add_face(context, &outline, paint);
        }
    }
    arena_free(&scratch);
}

void solids_read(const ShapeContext *context, Json shape) {
    if (json_get(shape, "box").node) {
        read_box(context, json_get(shape, "box"));
    }
    if (json_get(shape, "beam").node) {
        read_beam(context, shape);
    }
    if (json_get(shape, "mark").node) {
        read_mark(context, json_get(shape, "mark"));
    }
    if (json_get(shape, "slab").node) {
        read_slab(context, shape);
    }
    if (json_get(shape, "loft").node) {
        read_loft(context, shape);
    }
    if (json_get(shape, "vertices").node || json_get(shape, "faces").node) {
        read_faces(context, shape);
    }
}

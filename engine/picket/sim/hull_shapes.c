#include "picket/sim/hull_shapes.h"
#include "picket/sim/hull.h"

#include <string.h>

#include "base/text.h"
#include "geom/mesh_queries.h"
#include "geom/solids.h"
#include "picket/sim/hull.h"

enum { MAX_PIECES = 64, MAX_DEPTH = 128, MAX_FRAMES = 32 };
enum { STEPS_PER_SHAPE = 1000, STEPS_PER_BYTE = 4, STEPS_PER_VERTEX = 50 };

typedef struct IndexedFace {
    Json indices, color;
    bool two_sided;
} IndexedFace;

typedef struct LoftFrame {
    Vec3 centre, size;
    Json color;
} LoftFrame;

typedef struct ShapeRepeat {
    int count;
    Vec3 step, turn;
} ShapeRepeat;

typedef struct Shape {
    Json json;
    Vec3 box, mark, beam[2];
    int beam_ends;
    Polygon slab, section;
    int section_sides; // when `section` is empty
    float thickness;
    Json loft, use, color, edge, front, back;
    ShapeListsJson lists;
    PartSocket part;
    LampKind lamp;
    float scale;
    Vec3 turn, at;
    ShapeRepeat repeat;
    bool mirror, land;
} Shape;

#define COORDINATES -HULL_MAX_COORDINATE, HULL_MAX_COORDINATE

// A colour that can also be a name. It is deferred, as the names depend on the file.
#define NAMED_COLOR                                                                                \
    .deferred = true,                                                                              \
    .schema = "{\"pattern\": \"^(#([0-9a-fA-F]{3}){1,2}|[^#].*)$\", \"patternErrorMessage\": "     \
              "\"Expected a colour such as #f80, or a name from colors or glows.\"}"
#define PART_ID_SCHEMA "{\"examples\": [\"turret\", \"ridge_turret\", \"node\"]}"

extern const JsonField SHAPE_FIELDS[]; // declared early, as shapes contain shapes
static const char *const LAMP_NAMES[] = {"steady", "blink", "arc", NULL};

// clang-format off
static const JsonField FACE_FIELDS[] = {
    {"v", FIELD_INTEGER, offsetof(IndexedFace, indices), 0, HULL_MAX_VERTICES - 1,
     .list = {.min = 3, .max = HULL_MAX_CORNERS}, .required = true, .deferred = true,
     .doc = "The corners, as indices into `vertices` from 0, clockwise when seen from outside."},
    {"color", FIELD_COLOR, offsetof(IndexedFace, color), NAMED_COLOR,
     .doc = "The face's colour. Defaults to the shape's."},
    {"two_sided", FIELD_BOOLEAN, offsetof(IndexedFace, two_sided),
     .doc = "Makes the face visible from behind too."},
    {0},
};

static const JsonField LIST_FIELDS[] = {
    {"vertices", FIELD_VECTOR, offsetof(ShapeListsJson, vertices), COORDINATES,
     .list = {.min = 3, .max = HULL_MAX_VERTICES}, .deferred = true,
     .doc = "The points that `faces` join."},
    {"faces", FIELD_OBJECT, offsetof(ShapeListsJson, faces), .fields = FACE_FIELDS,
     .list = {.min = 0, .max = INT_MAX}, .deferred = true,
     .doc = "Polygons, which may be concave or bent."},
    {"shapes", FIELD_OBJECT, offsetof(ShapeListsJson, shapes), .fields = SHAPE_FIELDS,
     .list = {.min = 0, .max = INT_MAX}, .deferred = true,
     .schema = "{\"dependencies\": {\"vertices\": [\"faces\"], \"faces\": [\"vertices\"]}}",
     .doc = "A group of shapes, which may pass through each other."},
    {0},
};

static const JsonField FRAME_FIELDS[] = {
    {"z", FIELD_NUMBER, offsetof(LoftFrame, centre.z), COORDINATES, .required = true,
     .doc = "The position along the hull. It must not increase from one frame to the next."},
    {"size", FIELD_PAIR, offsetof(LoftFrame, size), 0, HULL_MAX_COORDINATE, "[1, 1]",
     .doc = "Width and height. They multiply the loft's `section`."},
    {"offset", FIELD_PAIR, offsetof(LoftFrame, centre), COORDINATES, "[0, 0]",
     .doc = "The frame's centre."},
    {"color", FIELD_COLOR, offsetof(LoftFrame, color), NAMED_COLOR,
     .alternative = &(const JsonField){
         "color", FIELD_COLOR, offsetof(LoftFrame, color), .list = {.min = 0, .max = INT_MAX},
         NAMED_COLOR},
     .doc = "The colour from this frame to the next. A list colours the sides in turn, clockwise "
            "from the top when seen from behind, and has at most one colour for each side."},
    {0},
};

static const JsonField PART_FIELDS[] = {
    {"id", FIELD_TEXT, offsetof(PartSocket, id), .required = true, .deferred = true,
     .schema = PART_ID_SCHEMA, .doc = "A file in `hulls/parts/`."},
    {"name", FIELD_TEXT, offsetof(PartSocket, name), 0, HULL_MAX_NAME_LENGTH,
     .doc = "Shown in the cockpit. Defaults to the name in the part's file."},
    {"powers", FIELD_CHOICE, offsetof(PartSocket, powers), .choices = SYSTEM_NAMES,
     .doc = "The ship loses this system when every part that powers it is destroyed."},
    {0},
};

static const JsonField REPEAT_FIELDS[] = {
    {"count", FIELD_INTEGER, offsetof(ShapeRepeat, count), 1, MESH_MAX_FACES, "1",
     .doc = "The number of copies, including the first."},
    {"step", FIELD_VECTOR, offsetof(ShapeRepeat, step), COORDINATES,
     .doc = "How much farther each copy is moved than the one before."},
    {"turn", FIELD_VECTOR, offsetof(ShapeRepeat, turn), -360, 360,
     .doc = "How much farther each copy is turned about the group's origin, in degrees."},
    {0},
};

const JsonField SHAPE_FIELDS[] = {
    {"box", FIELD_VECTOR, offsetof(Shape, box), COORDINATES,
     .doc = "A box about the origin: its width, height and length."},
    {"beam", FIELD_VECTOR, offsetof(Shape, beam), COORDINATES,
     .list = {2, 2, sizeof(Vec3), offsetof(Shape, beam_ends)},
     .doc = "A square girder: its two ends."},
    {"mark", FIELD_PAIR, offsetof(Shape, mark), 0, HULL_MAX_COORDINATE,
     .doc = "One flat face that looks up, for a window or a stripe: its width and length."},
    {"slab", FIELD_VECTOR, offsetof(Shape, slab.corners), COORDINATES,
     .list = {3, HULL_MAX_CORNERS, sizeof(Vec3), offsetof(Shape, slab.count)},
     .doc = "A plate: its outline, running either way round."},
    {"thickness", FIELD_NUMBER, offsetof(Shape, thickness), 0, HULL_MAX_COORDINATE,
     .only_with = {"beam", "slab"},
     .doc = "The thickness of a beam or slab. Defaults to 1 for a beam and 0 for a slab."},
    {"edge", FIELD_COLOR, offsetof(Shape, edge), NAMED_COLOR,
     .doc = "The colour of a slab's rim."},
    {"loft", FIELD_OBJECT, offsetof(Shape, loft), .fields = FRAME_FIELDS,
     .list = {.min = 2, .max = MAX_FRAMES}, .deferred = true,
     .doc = "A skin stretched over frames, which run from nose to tail."},
    {"section", FIELD_INTEGER, offsetof(Shape, section_sides), 3, HULL_MAX_CORNERS, "4",
     .alternative = &(const JsonField){
         "section", FIELD_PAIR, offsetof(Shape, section.corners), COORDINATES,
         .list = {3, HULL_MAX_CORNERS, sizeof(Vec3), offsetof(Shape, section.count)}},
     .only_with = {"loft"}, .doc = "A loft's cross-section: a number of sides, or an outline."},
    {"front", FIELD_COLOR, offsetof(Shape, front), NAMED_COLOR,
     .doc = "The colour of a loft's front end."},
    {"back", FIELD_COLOR, offsetof(Shape, back), NAMED_COLOR,
     .doc = "The colour of a loft's back end."},
    {NULL, FIELD_INCLUDE, offsetof(Shape, lists), .fields = LIST_FIELDS},
    {"use", FIELD_TEXT, offsetof(Shape, use), .deferred = true,
     .doc = "Places the shape of this name from `pieces`."},
    {"part", FIELD_TEXT, offsetof(Shape, part.id), .deferred = true, .schema = PART_ID_SCHEMA,
     .alternative = &(const JsonField){
         "part", FIELD_OBJECT, offsetof(Shape, part), .fields = PART_FIELDS},
     .doc = "Stands a turret or node from `hulls/parts/` here. Only a large hull can have parts."},
    {"lamp", FIELD_CHOICE, offsetof(Shape, lamp), .choices = LAMP_NAMES,
     .doc = "A point of light in the shape's `color`. `scale` is its radius in metres."},
    {"color", FIELD_COLOR, offsetof(Shape, color), NAMED_COLOR,
     .doc = "The colour of everything in the shape that has no colour of its own."},
    {"scale", FIELD_NUMBER, offsetof(Shape, scale), 0.01, 100, "1",
     .doc = "Multiplies the shape's size. A part keeps its own size."},
    {"turn", FIELD_VECTOR, offsetof(Shape, turn), -360, 360,
     .doc = "Pitch (nose up), yaw (nose right) and roll (right wing down), in degrees. Roll is "
            "applied first, and yaw last."},
    {"at", FIELD_VECTOR, offsetof(Shape, at), COORDINATES, .doc = "Moves the shape."},
    {"repeat", FIELD_OBJECT, offsetof(Shape, repeat), .fields = REPEAT_FIELDS, .fallback = "{}",
     .doc = "Makes copies of the shape."},
    {"mirror", FIELD_BOOLEAN, offsetof(Shape, mirror), .doc = "Adds a mirror image across x = 0."},
    {"land", FIELD_BOOLEAN, offsetof(Shape, land),
     .doc = "Drops each copy along its own -y onto the shapes before it, and lays it flat there."},
    {"note", FIELD_IGNORED, .doc = "A comment. The game ignores it."},
    {0},
};

const JsonField HULL_SHAPES_FIELDS[] = {
    {"colors", FIELD_COLOR, offsetof(HullShapesJson, colors), .max_names = HULL_MAX_COLORS,
     .deferred = true, .doc = "Named colours."},
    {"glows", FIELD_COLOR, offsetof(HullShapesJson, glows), .max_names = HULL_MAX_COLORS,
     .deferred = true, .doc = "Named colours that lighting does not affect."},
    {"plating", FIELD_NUMBER, offsetof(HullShapesJson, plating), 2, 1000,
     .doc = "Draws plates, seams and vents on large faces, from this many metres long to 16 times "
            "that."},
    {"pieces", FIELD_OBJECT, offsetof(HullShapesJson, pieces), .fields = SHAPE_FIELDS,
     .max_names = MAX_PIECES, .deferred = true, .doc = "Named shapes, for `use` to place."},
    {NULL, FIELD_INCLUDE, offsetof(HullShapesJson, lists), .fields = LIST_FIELDS},
    {"add", FIELD_OBJECT, offsetof(HullShapesJson, added), .fields = SHAPE_FIELDS,
     .list = {.max = MESH_MAX_FACES}, .deferred = true,
     .doc = "More shapes and parts, for a hull that `extends` another and keeps its `shapes`."},
    {"imported", FIELD_IGNORED,
     .doc = "What `picket import-hull` remembers for the next import. Leave it as it is."},
    {0},
};
// clang-format on

typedef struct ShapeReader {
    HullGeometry geometry;
    MeshBuilder builder;
    JsonFieldReadContext context;
    const char *color_names[HULL_MAX_COLORS + 1];
    Material materials[HULL_MAX_COLORS];
    int color_count;
    Json pieces;
    const char *piece_names[MAX_PIECES + 1];
    Lamp *lamps;
    int lamp_count;
    int shape_count;              // with each copy counted
    int shape_depth, piece_depth; // of nesting
} ShapeReader;

static const char *key_of(Json member) {
    if (strlen(member.node->string) > HULL_MAX_KEY_LENGTH) {
        json_fail((Json){member.document, member.parent, NULL}, "a name is longer than %d bytes",
                  HULL_MAX_KEY_LENGTH);
    }
    return member.node->string;
}

static void read_named_colors(ShapeReader *reader, Json colors, bool glows) {
    for (Json color = json_first_member(colors); color.node; json_next(&color)) {
        if (reader->color_count == HULL_MAX_COLORS) {
            json_fail(color, "a hull can name at most %d colours", HULL_MAX_COLORS);
            return;
        }
        reader->color_names[reader->color_count] = key_of(color);
        reader->materials[reader->color_count++] = (Material){json_color(color, 0), glows};
    }
}

static void list_pieces(ShapeReader *reader) {
    int count = 0;
    for (Json piece = json_first_member(reader->pieces); piece.node; json_next(&piece)) {
        if (count == MAX_PIECES) {
            json_fail(piece, "a hull can name at most %d pieces", MAX_PIECES);
            return;
        }
        reader->piece_names[count++] = key_of(piece);
    }
}

static Material read_material(const ShapeReader *reader, Json color, Material fallback) {
    const char *text = json_text(color, NULL);
    if (!text) {
        return fallback;
    }
    if (text[0] == '#') {
        return (Material){json_color(color, 0), false};
    }
    int index = text_find(text, reader->color_names);
    if (index < 0) {
        Error unknown;
        error_unknown(&unknown, "colour", text, reader->color_names);
        json_fail(color, "%s (give \"#rgb\", or a name from \"colors\" or \"glows\")",
                  unknown.text);
        return fallback;
    }
    return reader->materials[index];
}

// Returns the frame's ring of corners, and sets *color to its colour or list of colours.
static Polygon read_frame(const ShapeReader *reader, Json json, const Polygon *section,
                          Json *color) {
    LoftFrame frame = {.color = {.document = json.document}};
    json_fields_read(FRAME_FIELDS, json, &frame, reader->context);
    Polygon ring = {.count = section->count};
    for (int i = 0; i < ring.count; i++) {
        Vec3 corner = section->corners[i];
        ring.corners[i] =
            vec_add(frame.centre, vec3(corner.x * frame.size.x, corner.y * frame.size.y, 0));
    }
    *color = frame.color;
    return ring;
}

static void add_loft(ShapeReader *reader, SolidTarget target, const Shape *shape,
                     Material material) {
    Polygon section =
        shape->section.count > 0 ? shape->section : solid_regular_section(shape->section_sides);
    bool faces_forward = polygon_area_normal(&section).z > 0;

    Json frame = json_first(shape->loft);
    Json next_color;
    Polygon front = read_frame(reader, frame, &section, &next_color);
    Polygon cap = faces_forward ? front : polygon_reversed(&front);
    solid_add_face(target, &cap, read_material(reader, shape->front, material));
    for (json_next(&frame); frame.node; json_next(&frame)) {
        Json color = next_color;
        Polygon back = read_frame(reader, frame, &section, &next_color);
        if (back.corners[0].z > front.corners[0].z) {
            json_fail(frame, "frames run from nose to tail, so z must not increase");
        }
        int colors = cJSON_IsArray(color.node) ? json_length(color, 1, section.count) : 0;
        for (int side = 0; side < section.count; side++) {
            solid_add_wall(
                target, faces_forward ? &front : &back, faces_forward ? &back : &front, side,
                read_material(reader, colors ? json_at(color, side % colors) : color, material));
        }
        front = back;
    }
    cap = faces_forward ? polygon_reversed(&front) : front;
    solid_add_face(target, &cap, read_material(reader, shape->back, material));
}

static void add_faces(ShapeReader *reader, SolidTarget target, const Shape *shape,
                      Material material) {
    if (!shape->lists.vertices.node || !shape->lists.faces.node) {
        json_fail(shape->json, "\"%s\" is missing", shape->lists.faces.node ? "vertices" : "faces");
    }
    int count = cJSON_GetArraySize(shape->lists.vertices.node);
    reader->builder.steps += (long)STEPS_PER_VERTEX * count;
    Arena scratch = {0};
    Vec3 *points = ARENA_NEW(&scratch, Vec3, count);
    Vec3 *point = points;
    JSON_EACH(vertex, shape->lists.vertices) {
        *point++ = json_vec(vertex, HULL_MAX_COORDINATE, vec3(0, 0, 0));
    }
    JSON_EACH(json, shape->lists.faces) {
        IndexedFace face = {0};
        if (!json_fields_read(FACE_FIELDS, json, &face, reader->context)) {
            break;
        }
        Polygon outline = {.count = 0};
        JSON_EACH(index, face.indices) {
            outline.corners[outline.count++] = points[json_integer(index, 0, count - 1, 0)];
        }
        Material own = read_material(reader, face.color, material);
        solid_add_face(target, &outline, own);
        if (face.two_sided) {
            outline = polygon_reversed(&outline);
            solid_add_face(target, &outline, own);
        }
    }
    arena_free(&scratch);
}

static void add_solids(ShapeReader *reader, const Shape *shape, Pose pose, Material material) {
    SolidTarget target = {&reader->builder, pose};
    if (json_has(shape->json, "box")) {
        solid_add_box(target, shape->box, material);
    }
    if (shape->beam_ends > 0) {
        float thickness = json_has(shape->json, "thickness") ? shape->thickness : 1;
        solid_add_beam(target, shape->beam[0], shape->beam[1], thickness, material);
    }
    if (json_has(shape->json, "mark")) {
        solid_add_rectangle(target, shape->mark.x, shape->mark.y, material);
    }
    if (shape->slab.count > 0) {
        solid_add_prism(target, &shape->slab, shape->thickness, material,
                        read_material(reader, shape->edge, material));
    }
    if (shape->loft.node) {
        add_loft(reader, target, shape, material);
    }
    if (shape->lists.vertices.node || shape->lists.faces.node) {
        add_faces(reader, target, shape, material);
    }
}

static void read_shape(ShapeReader *reader, Json json, Pose parent, Material inherited);

static void use_piece(ShapeReader *reader, Json name, Pose pose, Material material) {
    if (!reader->piece_names[0]) {
        json_fail(name, "the file has no \"pieces\" to use");
    }
    int index = json_choice(name, reader->piece_names, 0);
    if (++reader->piece_depth > MAX_PIECES) {
        json_fail(name, "a piece cannot use itself");
    }
    if (json_ok(name)) {
        read_shape(reader, json_get(reader->pieces, reader->piece_names[index]), pose, material);
    }
    reader->piece_depth--;
}

// Adds one copy of a shape, with everything in it.
static void add_shape(ShapeReader *reader, const Shape *shape, Pose pose, Material material) {
    Arena *arena = reader->builder.arena;
    add_solids(reader, shape, pose, material);
    if (shape->use.node) {
        use_piece(reader, shape->use, pose, material);
    }
    if (json_has(shape->json, "lamp")) {
        // The lamp rests on the shape's origin, so its centre is one radius up.
        Lamp lamp = {shape->lamp, pose_to_world(pose, vec3(0, 1, 0)), vec_length(pose.basis.up),
                     material.color};
        ARENA_PUSH(arena, reader->lamps, reader->lamp_count, lamp);
    }
    if (shape->part.id.node) {
        PartSocket socket = shape->part;
        socket.pose = (Pose){pose.position, basis_orthonormal(pose.basis)};
        ARENA_PUSH(arena, reader->geometry.sockets, reader->geometry.socket_count, socket);
    }
    JSON_EACH(inner, shape->lists.shapes) {
        read_shape(reader, inner, pose, material);
    }
    reader->builder.steps += STEPS_PER_SHAPE;
    if (reader->builder.steps > MESH_MAX_STEPS) {
        json_fail(shape->json, "the hull takes too long to make; use fewer copies, or fewer "
                               "shapes with \"land\"");
    }
    if (reader->builder.face_count > MESH_MAX_FACES || ++reader->shape_count > MESH_MAX_FACES) {
        json_fail(shape->json, "a hull can have at most %d faces or shapes", MESH_MAX_FACES);
    }
}

static Pose child_pose(Pose parent, Vec3 at, Vec3 degrees, float scale) {
    Basis basis = basis_from_angles(vec_scale(degrees, DEGREES));
    return (Pose){pose_to_world(parent, at),
                  {basis_to_world(parent.basis, vec_scale(basis.right, scale)),
                   basis_to_world(parent.basis, vec_scale(basis.up, scale)),
                   basis_to_world(parent.basis, vec_scale(basis.forward, scale))}};
}

// Drops a pose along its own -y onto the faces made so far, and aligns it with the face it hits.
static Pose landed_pose(MeshBuilder *builder, Pose pose, Json shape) {
    Vec3 down = vec_scale(vec_normalize(pose.basis.up), -1);
    Vec3 to = vec_add_scaled(pose.position, down, HULL_MAX_COORDINATE);
    const Face *hit = NULL;
    float first = RAYCAST_MISS;
    for (int i = 0; i < builder->face_count; i++) {
        float t = raycast_face(&builder->faces[i], pose.position, to, 1e-3f);
        builder->steps += 2L * builder->faces[i].corner_count;
        hit = t < first ? &builder->faces[i] : hit;
        first = minf(first, t);
    }
    if (!hit) {
        json_fail(json_get(shape, "land"),
                  "there is nothing under the shape to land on; start it outside the hull, list "
                  "it after what it lands on, and turn its top outward");
        return pose;
    }
    Vec3 normal = hit->plane.normal;
    Vec3 forward = vec_normalize(vec_reject(pose.basis.forward, normal));
    Vec3 right = vec_cross(normal, forward);
    float size = vec_length(pose.basis.up);
    float drop = plane_distance(hit->plane, pose.position) / -vec_dot(down, normal);
    return (Pose){vec_add_scaled(pose.position, down, drop),
                  {vec_scale(right, copysignf(size, vec_dot(right, pose.basis.right))),
                   vec_scale(normal, size), vec_scale(forward, size)}};
}

static void read_shape(ShapeReader *reader, Json json, Pose parent, Material inherited) {
    Shape shape = {.json = json};
    if (!json_fields_read(SHAPE_FIELDS, json, &shape, reader->context)) {
        return;
    }
    Material material = read_material(reader, shape.color, inherited);
    float size = shape.scale * vec_length(parent.basis.up);
    if (size < 0.001f || size > 1000) {
        json_fail(
            json,
            "this shape's scale, multiplied by its groups' scales, must be from 0.001 to 1000");
    }
    if (++reader->shape_depth > MAX_DEPTH) {
        json_fail(json, "groups and pieces can be at most %d deep; does a piece use itself?",
                  MAX_DEPTH);
    }
    for (int side = 0; side < (shape.mirror ? 2 : 1); side++) {
        for (int i = 0; i < shape.repeat.count && json_ok(json); i++) {
            Pose copy = child_pose(parent, vec_scale(shape.repeat.step, i),
                                   vec_scale(shape.repeat.turn, i), 1);
            Pose pose = child_pose(copy, shape.at, shape.turn, shape.scale);
            add_shape(reader, &shape, shape.land ? landed_pose(&reader->builder, pose, json) : pose,
                      material);
        }
        parent.basis.right = vec_scale(parent.basis.right, -1);
    }
    reader->shape_depth--;
}

HullGeometry hull_shapes_build(const HullShapesJson *shapes, Json root, Arena *arena) {
    ShapeReader reader = {
        .builder = {.arena = arena, .steps = STEPS_PER_BYTE * (long)root.document->file.size},
        .context = {.arena = arena},
        .pieces = shapes->pieces};
    read_named_colors(&reader, shapes->colors, false);
    read_named_colors(&reader, shapes->glows, true);
    list_pieces(&reader);

    add_shape(&reader, &(Shape){.json = root, .lists = shapes->lists},
              (Pose){.basis = BASIS_IDENTITY}, (Material){HULL_DEFAULT_COLOR, false});
    JSON_EACH(shape, shapes->added) {
        read_shape(&reader, shape, (Pose){.basis = BASIS_IDENTITY},
                   (Material){HULL_DEFAULT_COLOR, false});
    }
    if (reader.builder.face_count == 0) {
        json_fail(root, "no face has any area; give \"vertices\" and \"faces\", or \"shapes\"");
    }
    Mesh *mesh = &reader.geometry.mesh;
    Error error;
    if (json_ok(root) && !mesh_finish(mesh, &reader.builder, &error)) {
        json_fail(root, "%s", error.text);
    }
    mesh->plating = shapes->plating;
    mesh->lamps = reader.lamps;
    mesh->lamp_count = reader.lamp_count;
    return reader.geometry;
}

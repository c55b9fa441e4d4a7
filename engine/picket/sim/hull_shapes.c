#include "picket/sim/hull_shapes.h"

#include <string.h>

#include "geom/mesh_queries.h"
#include "picket/sim/hull_solids.h"

enum { MAX_PIECES = 64, DEEPEST = 128, STEPS_A_SHAPE = 1000, STEPS_A_BYTE = 4 };

typedef struct Reader {
    ParsedMesh shapes;
    Json pieces;
    const char *piece_names[MAX_PIECES + 1];
    Lamp *lamps;
    int lamp_count;
    int shapes_made;
    int shapes_open, pieces_open; // one inside another
} Reader;

static const char *name_of(Json member) {
    if (strlen(member.node->string) > HULL_MAX_KEY_LENGTH) {
        json_fail((Json){member.document, member.parent, NULL},
                  "a name in it is longer than %d bytes", HULL_MAX_KEY_LENGTH);
    }
    return member.node->string;
}

static void read_palette(Palette *palette, Json colors, bool glows) {
    for (Json color = json_first_member(colors); color.node; json_next(&color)) {
        if (palette->count == HULL_MAX_COLORS) {
            json_fail(color, "a hull can name at most %d colours", HULL_MAX_COLORS);
            return;
        }
        palette->names[palette->count] = name_of(color);
        palette->paints[palette->count++] = (Material){json_color(color, 0), glows};
    }
}

static void list_pieces(Reader *reader) {
    int count = 0;
    for (Json piece = json_first_member(reader->pieces); piece.node; json_next(&piece)) {
        if (count == MAX_PIECES) {
            json_fail(piece, "a hull can name at most %d pieces", MAX_PIECES);
            return;
        }
        reader->piece_names[count++] = name_of(piece);
    }
}

static void read_shape(Reader *reader, ShapeContext context, Json shape);

static void use_piece(Reader *reader, const ShapeContext *context, Json name) {
    if (!reader->piece_names[0]) {
        json_fail(name, "there is no \"pieces\" to take it from");
    }
    int index = json_choice(name, reader->piece_names, 0);
    if (++reader->pieces_open > MAX_PIECES) {
        json_fail(name, "a piece cannot use itself");
    }
    if (json_ok(name)) {
        read_shape(reader, *context, json_get(reader->pieces, reader->piece_names[index]));
    }
    reader->pieces_open--;
}

// It stands on the place that the file gives.
static void add_lamp(Reader *reader, const ShapeContext *context, Json kind) {
    static const char *const KINDS[] = {"steady", "blink", "arc", NULL};
    Lamp lamp = {(LampKind)json_choice(kind, KINDS, 0), pose_to_world(context->pose, vec3(0, 1, 0)),
                 vec_length(context->pose.basis.up), context->paint.color};
    ARENA_PUSH(context->builder->arena, reader->lamps, reader->lamp_count, lamp);
}

static void read_contents(Reader *reader, const ShapeContext *context, Json shape) {
    solids_read(context, shape);
    if (json_get(shape, "use").node) {
        use_piece(reader, context, json_get(shape, "use"));
    }
    if (json_get(shape, "lamp").node) {
        add_lamp(reader, context, json_get(shape, "lamp"));
    }
    if (json_get(shape, "part").node) {
        PartSocket socket = {{context->pose.position, basis_orthonormal(context->pose.basis)},
                             json_get(shape, "part")};
        ARENA_PUSH(context->builder->arena, reader->shapes.sockets, reader->shapes.socket_count,
                   socket);
    }
    JSON_EACH(inner, json_get(shape, "shapes")) {
        read_shape(reader, *context, inner);
    }
    context->builder->steps += STEPS_A_SHAPE;
    if (context->builder->steps > MESH_MAX_STEPS) {
        json_fail(shape, "the hull takes too long to make; use fewer copies, or land fewer");
    }
    if (context->builder->face_count > HULL_MAX_FACES || ++reader->shapes_made > HULL_MAX_FACES) {
        json_fail(shape, "a hull can have at most %d faces or shapes", HULL_MAX_FACES);
    }
}

static Pose placed(Pose outer, Vec3 at, Vec3 degrees, float scale) {
    Basis basis = basis_from_angles(vec_scale(degrees, DEGREES));
    return (Pose){pose_to_world(outer, at),
                  {basis_to_world(outer.basis, vec_scale(basis.right, scale)),
                   basis_to_world(outer.basis, vec_scale(basis.up, scale)),
                   basis_to_world(outer.basis, vec_scale(basis.forward, scale))}};
}

// Dropped along its own down onto the faces made so far, and laid flat to the one that it meets.
static Pose landed(const ShapeContext *context, Json land) {
    Pose pose = context->pose;
    Vec3 down = vec_scale(vec_normalize(pose.basis.up), -1);
    Vec3 to = vec_add_scaled(pose.position, down, HULL_MAX_COORDINATE);
    const Face *floor = NULL;
    float first = RAYCAST_MISS;
    for (int i = 0; i < context->builder->face_count; i++) {
        float t = raycast_face(&context->builder->faces[i], pose.position, to, 1e-3f);
        context->builder->steps += 2L * context->builder->faces[i].corner_count;
        floor = t < first ? &context->builder->faces[i] : floor;
        first = minf(first, t);
    }
    if (!floor) {
        json_fail(land, "there is nothing under it; start it outside the hull, after what it lands "
                        "on, and turn its top outward");
        return pose;
    }
    Vec3 normal = floor->plane.normal;
    Vec3 forward = vec_normalize(vec_reject(pose.basis.forward, normal));
    Vec3 right = vec_cross(normal, forward);
    float size = vec_length(pose.basis.up);
    float drop = plane_distance(floor->plane, pose.position) / -vec_dot(down, normal);
    return (Pose){vec_add_scaled(pose.position, down, drop),
                  {vec_scale(right, copysignf(size, vec_dot(right, pose.basis.right))),
                   vec_scale(normal, size), vec_scale(forward, size)}};
}

static void read_shape(Reader *reader, ShapeContext context, Json shape) {
    JSON_KEYS(shape, SOLIDS_KEYS, "shapes", "use", "part", "lamp", "color", "scale", "at", "turn",
              "mirror", "repeat", "land", "note");
    const Vec3 none = {0};
    float scale = json_number(json_get(shape, "scale"), 0.01f, 100, 1);
    Vec3 at = json_vec(json_get(shape, "at"), HULL_MAX_COORDINATE, none);
    Vec3 turn = json_vec(json_get(shape, "turn"), 360, none);
    int sides = json_boolean(json_get(shape, "mirror"), false) ? 2 : 1;
    context.paint = solids_read_material(&context, json_get(shape, "color"), context.paint);
    float size = scale * vec_length(context.pose.basis.up);
    if (size < 0.001f || size > 1000) {
        json_fail(shape, "with the groups around it, its scale must be from 0.001 to 1000");
    }

    Json repeat = json_get(shape, "repeat");
    JSON_KEYS(repeat, "count", "step", "turn");
    int count = json_integer(json_get(repeat, "count"), 1, HULL_MAX_FACES, 1);
    Vec3 step = json_vec(json_get(repeat, "step"), HULL_MAX_COORDINATE, none);
    Vec3 step_turn = json_vec(json_get(repeat, "turn"), 360, none);

    if (++reader->shapes_open > DEEPEST) {
        json_fail(shape, "groups and pieces can be at most %d deep; does a piece use itself?",
                  DEEPEST);
    }
    Pose outer = context.pose;
    for (int side = 0; side < sides; side++) {
        for (int i = 0; i < count && json_ok(shape); i++) {
            Pose copy = placed(outer, vec_scale(step, i), vec_scale(step_turn, i), 1);
            context.pose = placed(copy, at, turn, scale);
            if (json_boolean(json_get(shape, "land"), false)) {
                context.pose = landed(&context, json_get(shape, "land"));
            }
            read_contents(reader, &context, shape);
        }
        outer.basis.right = vec_scale(outer.basis.right, -1);
    }
    reader->shapes_open--;
}

ParsedMesh mesh_from_json(Json root, Arena *arena) {
    Palette palette = {.count = 0};
    read_palette(&palette, json_get(root, "colors"), false);
    read_palette(&palette, json_get(root, "glows"), true);
    Reader reader = {.pieces = json_get(root, "pieces")};
    list_pieces(&reader);

    MeshBuilder builder = {.arena = arena, .steps = STEPS_A_BYTE * (long)root.document->file.size};
    read_contents(
        &reader,
        &(ShapeContext){&builder, &palette, {.basis = BASIS_IDENTITY}, {HULL_DEFAULT_COLOR, false}},
        root);
    if (builder.face_count == 0) {
        json_fail(root, "no face has any area; give \"vertices\" and \"faces\", or \"shapes\"");
    }
    Error error;
    if (json_ok(root) && !mesh_finish(&reader.shapes.mesh, &builder, &error)) {
        json_fail(root, "%s", error.text);
    }
    reader.shapes.mesh.plating = json_number(json_get(root, "plating"), 2, 1000, 0);
    reader.shapes.mesh.lamps = reader.lamps;
    reader.shapes.mesh.lamp_count = reader.lamp_count;
    return reader.shapes;
}

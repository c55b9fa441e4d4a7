#include "authoring/obj_to_hull.h"

#include "authoring/face_orientation.h"
#include "geom/triangulate.h"
#include "picket/sim/hull_shapes.h"

const char *const AXIS_NAMES[] = {"+x", "-x", "+y", "-y", "+z", "-z", NULL};

enum { DIGITS = 4 }; // after the first, in a coordinate as large as the hull is long

typedef struct Maker {
    ImportedMesh *skin;
    const ObjModel *obj;
    double middle[3], scale;
    Basis axes; // Picket's, in the model's space
} Maker;

static Vec3 direction_of(Axis axis) {
    static const Vec3 DIRECTIONS[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                      {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    return DIRECTIONS[axis];
}

// Only the vertices that faces use count toward the model's size.
static void measure(Maker *maker, float length) {
    const ObjModel *obj = maker->obj;
    double longest = 0;
    for (int axis = 0; axis < 3; axis++) {
        double low = INFINITY;
        double high = -INFINITY;
        for (const ObjFace *face = obj->faces; face < obj->faces + obj->face_count; face++) {
            for (int i = 0; i < face->corner_count; i++) {
                low = fmin(low, obj->vertices[face->corners[i]].at[axis]);
                high = fmax(high, obj->vertices[face->corners[i]].at[axis]);
            }
        }
        maker->middle[axis] = (low + high) / 2;
        longest = fmax(longest, high - low);
    }
    maker->scale = isnormal((float)longest) ? length / longest : 0;
}

static Vec3 placed(const Maker *maker, const ObjVertex *vertex) {
    float parts[3];
    for (int axis = 0; axis < 3; axis++) {
        parts[axis] = (float)((vertex->at[axis] - maker->middle[axis]) * maker->scale);
    }
    return basis_to_local(maker->axes, vec3(parts[0], parts[1], parts[2]));
}

static float rounded(float value, int decimals) {
    return (float)(round(value * pow(10, decimals)) / pow(10, decimals)) + 0.0f; // never -0
}

static int index_of_vertex(const Maker *maker, Vec3 point) {
    ImportedMesh *skin = maker->skin;
    for (int i = skin->vertex_count - 1; i >= 0; i--) {
        if (vec_equal(skin->vertices[i], point)) {
            return i;
        }
    }
    ARENA_PUSH(maker->obj->arena, skin->vertices, skin->vertex_count, point);
    return skin->vertex_count - 1;
}

// `face` gives its looks. Returns false if it has no area once it is rounded.
static bool add_convex(const Maker *maker, ImportedFace face, const Vec3 *corners, int count) {
    ImportedMesh *skin = maker->skin;
    Polygon outline = {.count = count};
    for (int i = 0; i < count; i++) {
        outline.corners[i] =
            vec3(rounded(corners[i].x, skin->decimals), rounded(corners[i].y, skin->decimals),
                 rounded(corners[i].z, skin->decimals));
    }
    if (vec_length(polygon_area_normal(&outline)) < MESH_MIN_AREA) {
        return false;
    }
    int *indices = ARENA_NEW(maker->obj->arena, int, count);
    for (int i = 0; i < count; i++) {
        indices[i] = index_of_vertex(maker, outline.corners[i]);
    }
    face.corners = indices;
    face.corner_count = count;
    ARENA_PUSH(maker->obj->arena, skin->faces, skin->face_count, face);
    return true;
}

static ImportedFace looks_of(const ObjModel *obj, const ObjFace *face) {
    const ObjMaterial *material = face->material < 0 ? NULL : &obj->materials[face->material];
    int vertex_color = obj->vertices[face->corners[0]].color;
    Material plain = {vertex_color < 0 ? HULL_DEFAULT_COLOR : vertex_color, false};
    return (ImportedFace){.paint = material && material->has_color ? material->paint : plain,
                          .material = material ? material->name : NULL};
}

static void add_face(const Maker *maker, const ObjFace *face) {
    // The change of hands reverses the corners.
    Vec3 corners[OBJ_MAX_CORNERS];
    CornerList rest = {corners, face->corner_count};
    for (int i = 0; i < rest.count; i++) {
        corners[i] = placed(maker, &maker->obj->vertices[face->corners[rest.count - 1 - i]]);
    }
    outline_drop_repeats(&rest);
    Vec3 normal = vec_normalize(outline_area_normal(rest));
    ImportedFace looks = looks_of(maker->obj, face);
    bool has_area = false;
    while (rest.count > HULL_MAX_CORNERS || !outline_is_flat_and_convex(rest, normal)) {
        Polygon ear = outline_cut_ear(&rest, normal);
        has_area |= add_convex(maker, looks, ear.corners, ear.count);
    }
    has_area |= add_convex(maker, looks, rest.corners, rest.count);
    maker->skin->dropped += !has_area;
}

Polygon imported_face_polygon(const ImportedMesh *skin, const ImportedFace *face) {
    Polygon outline = {.count = face->corner_count};
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i] = skin->vertices[face->corners[i]];
    }
    return outline;
}

MeshBuilder imported_mesh_builder(const ImportedMesh *skin, Arena *arena) {
    MeshBuilder builder = {.arena = arena};
    for (int i = 0; i < skin->face_count; i++) {
        const ImportedFace *face = &skin->faces[i];
        Polygon outline = imported_face_polygon(skin, face);
        mesh_add_face(&builder, &outline, face->paint);
        if (face->two_sided) {
            outline = polygon_reversed(&outline);
            mesh_add_face(&builder, &outline, face->paint);
        }
    }
    return builder;
}

static bool make_mesh(ImportedMesh *skin, const ObjModel *obj, Error *error) {
    MeshBuilder builder = imported_mesh_builder(skin, obj->arena);
    if (builder.face_count == 0) {
        return error_set(error, "%s: none of its faces has any area", obj->path);
    }
    if (builder.face_count > HULL_MAX_FACES) {
        return error_set(error,
                         "%s: it makes %d faces, once bent ones are cut flat and open ones are "
                         "given backs, and the limit is %d; simplify the model",
                         obj->path, builder.face_count, HULL_MAX_FACES);
    }
    if (skin->vertex_count > HULL_MAX_VERTICES) {
        return error_set(error, "%s: it has %d vertices, and the limit is %d; simplify the model",
                         obj->path, skin->vertex_count, HULL_MAX_VERTICES);
    }
    return mesh_finish(&skin->mesh, &builder, error) ||
           error_set(error, "%s: %s", obj->path, error->text);
}

bool imported_mesh_from_obj(ImportedMesh *skin, const ObjModel *obj, ImportSettings fit,
                            Error *error) {
    *skin = (ImportedMesh){.decimals = DIGITS - (int)log10f(fit.length)};
    Vec3 nose = direction_of(fit.nose);
    Vec3 up = direction_of(fit.up);
    // In right-handed space, a pilot's right is nose x up.
    Maker maker = {.skin = skin, .obj = obj, .axes = {vec_cross(nose, up), up, nose}};
    measure(&maker, fit.length);
    for (int i = 0; i < obj->face_count; i++) {
        add_face(&maker, &obj->faces[i]);
    }
    mark_two_sided_faces(skin);
    return make_mesh(skin, obj, error);
}

#include "authoring/obj_to_hull.h"

#include "base/random.h"
#include "geom/aabb_tree.h"
#include "geom/mesh_queries.h"
#include "picket/sim/hull_shapes.h"

const char *const AXIS_NAMES[] = {"+x", "-x", "+y", "-y", "+z", "-z", NULL};

enum { SIGNIFICANT_DIGITS = 5 }; // in a coordinate as large as the hull is long

// For the rays that test whether the back of a face can be seen.
enum { RAYS_PER_FACE = 64 };
static const float MIN_RAY_COSINE = 0.1f; // rays that only graze the face are skipped
static const float RAY_OVERSHOOT = 2e-4f; // as a fraction of the hull's radius

typedef struct ObjConverter {
    ImportedMesh *imported;
    const ObjModel *obj;
    double centre[3], scale;
    Basis axes; // the game's axes, in the model's space
} ObjConverter;

static Vec3 direction_of(ModelAxis axis) {
    static const Vec3 DIRECTIONS[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                      {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    return DIRECTIONS[axis];
}

// Only the vertices that faces use count toward the model's size.
static void measure(ObjConverter *converter, float length) {
    const ObjModel *obj = converter->obj;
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
        converter->centre[axis] = (low + high) / 2;
        longest = fmax(longest, high - low);
    }
    converter->scale = isnormal((float)longest) ? length / longest : 0;
}

static Vec3 to_hull_space(const ObjConverter *converter, const ObjVertex *vertex) {
    float parts[3];
    for (int axis = 0; axis < 3; axis++) {
        parts[axis] = (float)((vertex->at[axis] - converter->centre[axis]) * converter->scale);
    }
    return basis_to_local(converter->axes, vec3(parts[0], parts[1], parts[2]));
}

static float rounded(float value, int decimals) {
    return (float)(round(value * pow(10, decimals)) / pow(10, decimals)) + 0.0f; // never -0
}

static int find_or_add_vertex(const ObjConverter *converter, Vec3 point) {
    ImportedMesh *imported = converter->imported;
    for (int i = imported->vertex_count - 1; i >= 0; i--) {
        if (vec_equal(imported->vertices[i], point)) {
            return i;
        }
    }
    ARENA_PUSH(converter->obj->arena, imported->vertices, imported->vertex_count, point);
    return imported->vertex_count - 1;
}

// `face` supplies the colour. Returns false if the rounded face has no area.
static bool add_convex(const ObjConverter *converter, ImportedFace face, const Vec3 *corners,
                       int count) {
    ImportedMesh *imported = converter->imported;
    Polygon outline = {.count = count};
    for (int i = 0; i < count; i++) {
        outline.corners[i] = vec3(rounded(corners[i].x, imported->decimals),
                                  rounded(corners[i].y, imported->decimals),
                                  rounded(corners[i].z, imported->decimals));
    }
    if (vec_length(polygon_area_normal(&outline)) < MESH_MIN_AREA) {
        return false;
    }
    int *indices = ARENA_NEW(converter->obj->arena, int, count);
    for (int i = 0; i < count; i++) {
        indices[i] = find_or_add_vertex(converter, outline.corners[i]);
    }
    face.corners = indices;
    face.corner_count = count;
    ARENA_PUSH(converter->obj->arena, imported->faces, imported->face_count, face);
    return true;
}

static ImportedFace colored_face(const ObjModel *obj, const ObjFace *face) {
    const ObjMaterial *material = face->material < 0 ? NULL : &obj->materials[face->material];
    int vertex_color = obj->vertices[face->corners[0]].color;
    Material plain = {vertex_color < 0 ? HULL_DEFAULT_COLOR : vertex_color, false};
    return (ImportedFace){.paint = material && material->has_color ? material->paint : plain,
                          .material = material ? material->name : NULL};
}

static void add_face(const ObjConverter *converter, const ObjFace *face) {
    // Changing from right-handed to left-handed space reverses the winding.
    Vec3 corners[OBJ_MAX_CORNERS];
    CornerList rest = {corners, face->corner_count};
    for (int i = 0; i < rest.count; i++) {
        corners[i] =
            to_hull_space(converter, &converter->obj->vertices[face->corners[rest.count - 1 - i]]);
    }
    outline_drop_repeats(&rest);
    Vec3 normal = vec_normalize(corners_area_normal(rest.corners, rest.count));
    ImportedFace colored = colored_face(converter->obj, face);
    bool has_area = false;
    while (rest.count > HULL_MAX_CORNERS || !outline_is_flat_and_convex(rest, normal)) {
        Polygon ear = outline_cut_ear(&rest, normal);
        has_area |= add_convex(converter, colored, ear.corners, ear.count);
    }
    has_area |= add_convex(converter, colored, rest.corners, rest.count);
    converter->imported->dropped += !has_area;
}

static Polygon face_polygon(const ImportedMesh *imported, const ImportedFace *face) {
    Polygon outline = {.count = face->corner_count};
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i] = imported->vertices[face->corners[i]];
    }
    return outline;
}

static MeshBuilder build_faces(const ImportedMesh *imported, Arena *arena) {
    MeshBuilder builder = {.arena = arena};
    for (int i = 0; i < imported->face_count; i++) {
        const ImportedFace *face = &imported->faces[i];
        Polygon outline = face_polygon(imported, face);
        mesh_add_face(&builder, &outline, face->paint);
        if (face->two_sided) {
            outline = polygon_reversed(&outline);
            mesh_add_face(&builder, &outline, face->paint);
        }
    }
    return builder;
}

// Each ray ends just past the face, so that a face lying back to back with this one blocks it.
static bool is_back_visible(const Mesh *mesh, const Polygon *outline, Random *random) {
    Vec3 normal = vec_normalize(polygon_area_normal(outline));
    Vec3 centre = {0};
    for (int i = 0; i < outline->count; i++) {
        centre = vec_add_scaled(centre, outline->corners[i], 1.0f / outline->count);
    }
    for (int ray = 0; ray < RAYS_PER_FACE; ray++) {
        Vec3 point =
            vec_lerp(centre, outline->corners[ray % outline->count], 0.8f * ray / RAYS_PER_FACE);
        Vec3 direction = ray == 0 ? normal : random_direction(random);
        direction = vec_scale(direction, copysignf(1, vec_dot(direction, normal)));
        if (vec_dot(direction, normal) > MIN_RAY_COSINE &&
            raycast_mesh(mesh, vec_add_scaled(point, direction, -2 * mesh->radius),
                         vec_add_scaled(point, direction, RAY_OVERSHOOT * mesh->radius)) ==
                RAYCAST_MISS) {
            return true;
        }
    }
    return false;
}

// The game draws only the fronts of faces. A sheet, or a room that faces inward, needs backs too.
static void mark_two_sided_faces(ImportedMesh *imported) {
    Arena scratch = {0};
    MeshBuilder builder = build_faces(imported, &scratch);
    Mesh mesh = {0};
    for (int i = 0; i < imported->vertex_count; i++) {
        mesh.radius = maxf(mesh.radius, vec_length(imported->vertices[i]));
    }
    if (builder.face_count > 0) {
        mesh.aabb_tree = aabb_tree_build(&scratch, builder.faces, builder.face_count);
    }
    Random random = random_stream(0, "looks");
    for (int i = 0; i < imported->face_count && mesh.aabb_tree; i++) {
        Polygon outline = face_polygon(imported, &imported->faces[i]);
        imported->faces[i].two_sided = is_back_visible(&mesh, &outline, &random);
    }
    arena_free(&scratch);
}

static bool make_mesh(ImportedMesh *imported, const ObjModel *obj, Error *error) {
    MeshBuilder builder = build_faces(imported, obj->arena);
    if (builder.face_count == 0) {
        return error_set(error, "%s: none of its faces has any area", obj->path);
    }
    if (builder.face_count > MESH_MAX_FACES) {
        return error_set(error,
                         "%s: it has %d faces after splitting bent faces and adding back "
                         "faces, and the limit is %d; simplify the model",
                         obj->path, builder.face_count, MESH_MAX_FACES);
    }
    if (imported->vertex_count > HULL_MAX_VERTICES) {
        return error_set(error, "%s: it has %d vertices, and the limit is %d; simplify the model",
                         obj->path, imported->vertex_count, HULL_MAX_VERTICES);
    }
    return mesh_finish(&imported->mesh, &builder, error) ||
           error_set(error, "%s: %s", obj->path, error->text);
}

bool imported_mesh_from_obj(ImportedMesh *imported, const ObjModel *obj, ImportSettings settings,
                            Error *error) {
    *imported = (ImportedMesh){.decimals = SIGNIFICANT_DIGITS - 1 - (int)log10f(settings.length)};
    Vec3 nose = direction_of(settings.nose);
    Vec3 up = direction_of(settings.up);
    // In right-handed space, a pilot's right is nose x up.
    ObjConverter converter = {
        .imported = imported, .obj = obj, .axes = {vec_cross(nose, up), up, nose}};
    measure(&converter, settings.length);
    for (int i = 0; i < obj->face_count; i++) {
        add_face(&converter, &obj->faces[i]);
    }
    mark_two_sided_faces(imported);
    return make_mesh(imported, obj, error);
}

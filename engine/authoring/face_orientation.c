#include "authoring/face_orientation.h"

#include "base/random.h"
#include "geom/aabb_tree.h"
#include "geom/mesh_queries.h"

enum { LOOKS = 64 };                 // at the back of each face
static const float GRAZING = 0.1f;   // the cosine of the most sidelong of them
static const float ROUNDING = 2e-4f; // as a share of the hull's radius

// Each look ends just past the face, so that another that lies back to back with it hides it.
static bool is_back_seen(const Mesh *mesh, const Polygon *outline, Random *random) {
    Vec3 normal = vec_normalize(polygon_area_normal(outline));
    Vec3 middle = {0};
    for (int i = 0; i < outline->count; i++) {
        middle = vec_add_scaled(middle, outline->corners[i], 1.0f / outline->count);
    }
    for (int look = 0; look < LOOKS; look++) {
        Vec3 point = vec_lerp(middle, outline->corners[look % outline->count], 0.8f * look / LOOKS);
        Vec3 way = look == 0 ? normal : random_direction(random);
        way = vec_scale(way, copysignf(1, vec_dot(way, normal)));
        if (vec_dot(way, normal) > GRAZING &&
            raycast_mesh(mesh, vec_add_scaled(point, way, -2 * mesh->radius),
                         vec_add_scaled(point, way, ROUNDING * mesh->radius)) == RAYCAST_MISS) {
            return true;
        }
    }
    return false;
}

void mark_two_sided_faces(ImportedMesh *skin) {
    Arena scratch = {0};
    MeshBuilder builder = imported_mesh_builder(skin, &scratch);
    Mesh mesh = {0};
    for (int i = 0; i < skin->vertex_count; i++) {
        mesh.radius = maxf(mesh.radius, vec_length(skin->vertices[i]));
    }
    if (builder.face_count > 0) {
        mesh.aabb_tree = aabb_tree_build(&scratch, builder.faces, builder.face_count);
    }
    Random random = random_stream(0, "looks");
    for (int i = 0; i < skin->face_count && mesh.aabb_tree; i++) {
        Polygon outline = imported_face_polygon(skin, &skin->faces[i]);
        skin->faces[i].two_sided = is_back_seen(&mesh, &outline, &random);
    }
    arena_free(&scratch);
}

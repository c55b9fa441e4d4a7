// A solid made of flat convex faces, held in a BSP tree so that it can be drawn in exact order.
#pragma once

#include <stdbool.h>

#include "base/arena.h"
#include "base/basis.h"
#include "base/error.h"
#include "geom/polygon.h"

// The work of loading a mesh is counted as it is done, so that no file can take long over it. One
// step is about what it takes to try a corner against a plane.
enum { MESH_MAX_STEPS = 250000000 };
enum { MESH_MAX_FACES = 16384 };

typedef struct Material {
    int color; // 0xRGB
    bool glows;
} Material;

typedef struct Face {
    const Vec3 *corners; // clockwise seen from outside
    int corner_count;
    Plane plane; // its normal points out
    Material paint;
    // Of the face before it was cut into pieces, so that they all look alike.
    Vec3 middle;
    Vec3 tangent; // the direction of its longest edge
    float radius;
} Face;

typedef enum LampKind { LAMP_STEADY, LAMP_BLINK, LAMP_ARC } LampKind;

// A point of light, which shows however far off it is.
typedef struct Lamp {
    LampKind kind;
    Vec3 at;
    float radius;
    int color;
} Lamp;

// Among the mesh's faces, those in its plane are followed by all in front, and then all behind.
// Among the nodes, it is followed by those in front, and then those behind.
typedef struct BspNode {
    Plane plane;
    int front_from, back_from; // faces
    int back;                  // its node
} BspNode;

typedef struct Mesh {
    Face *faces;
    int face_count;
    const Face *uncut_faces; // before any was cut
    int uncut_face_count;
    const BspNode *nodes;
    const struct FaceBatch *face_batches; // the faces again, in batches
    const struct AabbNode *aabb_tree;     // the same surface, uncut, for probes
    struct MeshQueryCache *query_cache;   // theirs, or NULL for none
    Vec3 low, high;                       // the corners of its box
    float radius;                         // about the origin
    int mean_color;                       // by area
    float plating;                        // the length of its smallest plates, or 0 for none
    Lamp *lamps;
    int lamp_count;
    long steps; // that it took to load
} Mesh;

// Collects faces. Start from `{.arena = arena}`; the mesh lives as long as that arena.
typedef struct MeshBuilder {
    Arena *arena;
    Face *faces;
    int face_count;
    long steps;
} MeshBuilder;

// The outline may be concave or bent; it is cut into triangles if so. One with no area is dropped.
#define MESH_MIN_AREA 1e-6f // square metres
void mesh_add_face(MeshBuilder *builder, const Polygon *outline, Material paint);

// There must be a face. Faces that cross are cut into pieces. Fails if there would be too many,
// or it would take too many steps, with a cause that names no file.
enum { MESH_MAX_PIECES = 50000 };
bool mesh_finish(Mesh *mesh, const MeshBuilder *builder, Error *error);

// The ball round its box, when it stands at this pose.
Sphere mesh_bounding_sphere(const Mesh *mesh, Pose pose);

// The longest side of its box.
float mesh_length(const Mesh *mesh);

// Points closer than this count as touching. More than 4 cm would show, from close by a great hull.
static inline float mesh_tolerance(const Mesh *mesh) {
    return minf(mesh->radius * 2e-5f, 0.04f);
}

Polygon face_outline(const Face *face);
void face_set_outline(Face *face, Arena *arena, const Polygon *outline);

// A solid made of flat convex faces, held in a BSP tree so that it can be drawn in exact order.
#pragma once

#include "base/arena.h"
#include "base/basis.h"
#include "base/batch.h"
#include "base/error.h"
#include "geom/polygon.h"

// Loading counts its work in steps, so that no file can stall the game. One step costs about as
// much as testing a corner against a plane.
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
    Material material;
    // These describe the face before the BSP tree cut it, so that all its pieces are shaded alike.
    Vec3 centre;
    Vec3 tangent; // the direction of its longest edge
    float radius;
} Face;

typedef enum LampKind { LAMP_STEADY, LAMP_BLINK, LAMP_ARC } LampKind;

// A light on a mesh, drawn as a point that stays visible at a distance.
typedef struct Lamp {
    LampKind kind;
    Vec3 at;
    float radius;
    int color;
} Lamp;

// In the mesh's faces, a node's coplanar faces come first, then those in front, then those behind.
// In the mesh's nodes, a node is followed by its front subtree and then its back subtree.
typedef struct BspNode {
    Plane plane;
    int front_from, back_from; // indices into the faces
    int back;                  // the index of the back subtree's root
} BspNode;

// Faces as quads, so that vector code can project a whole batch at once. A triangle repeats a
// corner. A face with more than four corners is replaced by a bounding rectangle.
typedef struct FaceBatch {
    Vec3Batch corners[4];
    Vec3Batch normal; // zero in the unused slots of the last batch
    float offset[BATCH];
    bool exact[BATCH]; // the quad is the face itself, not a bounding rectangle
    Sphere sphere;     // bounds the whole batch
} FaceBatch;

typedef struct Mesh {
    Face *faces;
    int face_count;
    const Face *uncut_faces; // as they were before the BSP tree cut them
    int uncut_face_count;
    const BspNode *nodes;
    const FaceBatch *face_batches;      // `faces` again, for culling
    const struct AabbNode *aabb_tree;   // over the uncut faces, for queries
    struct MeshQueryCache *query_cache; // or NULL
    Vec3 low, high;                     // the corners of the bounding box
    float radius;                       // about the origin
    int mean_color;                     // 0xRGB, weighted by area
    float plating;                      // metres: the smallest plates, or 0 for none
    Lamp *lamps;
    int lamp_count;
    long steps; // the cost of loading the mesh
} Mesh;

// Collects faces. Start from `{.arena = arena}`; the mesh lives as long as that arena.
typedef struct MeshBuilder {
    Arena *arena;
    Face *faces;
    int face_count;
    long steps;
} MeshBuilder;

// A concave or bent outline is cut into triangles. A face smaller than MESH_MIN_AREA is dropped.
#define MESH_MIN_AREA 1e-6f // square metres
void mesh_add_face(MeshBuilder *builder, const Polygon *outline, Material material);

// The builder must have a face. Faces that cross are cut into pieces. Fails if the mesh is too
// large, or needs too many pieces or steps. The error does not name a file.
enum { MESH_MAX_PIECES = 50000 };
bool mesh_finish(Mesh *mesh, const MeshBuilder *builder, Error *error);

// The sphere round the bounding box, with the mesh at this pose.
Sphere mesh_bounding_sphere(const Mesh *mesh, Pose pose);

// The longest side of the bounding box.
float mesh_length(const Mesh *mesh);

// Points closer than this count as touching. More than 4 cm would show from close to a large mesh.
static inline float mesh_tolerance(const Mesh *mesh) {
    return minf(mesh->radius * 2e-5f, 0.04f);
}

Aabb faces_bounds(const Face *faces, int count);
Polygon face_outline(const Face *face);
void face_set_outline(Face *face, Arena *arena, const Polygon *outline);

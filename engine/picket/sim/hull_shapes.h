// Builds a mesh from the shapes in a hull file: solids that are placed, mirrored, repeated and
// reused by name. docs/modding/hulls.md describes them.
#pragma once

#include "base/json_fields.h"
#include "geom/mesh.h"

#define HULL_MAX_COORDINATE 20000.0f // metres
enum {
    HULL_MAX_VERTICES = 32768, // in one list
    HULL_MAX_CORNERS = 32,     // of one face
    HULL_MAX_COLORS = 64,
    HULL_MAX_KEY_LENGTH = 100, // bytes in the name of a colour or a piece
    HULL_DEFAULT_COLOR = 0x999,
};

// The lists that both a shape and the whole file can have.
typedef struct ShapeListsJson {
    Json vertices, faces, shapes;
} ShapeListsJson;

// What HULL_SHAPES_FIELDS reads from the top of a file.
typedef struct HullShapesJson {
    Json colors, glows, pieces, added;
    float plating;
    ShapeListsJson lists;
} HullShapesJson;

extern const JsonField HULL_SHAPES_FIELDS[];

// A place where a shape asks for a part.
typedef struct PartSocket {
    Json id;          // valid until the document is closed
    const char *name; // or NULL, for the part's own
    Pose pose;
    int powers; // a ShipSystem
} PartSocket;

typedef struct HullGeometry {
    Mesh mesh;
    PartSocket *sockets; // in file order
    int socket_count;
} HullGeometry;

// The result lives as long as the arena. Errors go through the document that `root` is in.
HullGeometry hull_shapes_build(const HullShapesJson *shapes, Json root, Arena *arena);

// Reads a mesh from JSON: solids, placed, mirrored, repeated and used again by name.
// docs/modding/hulls.md describes them.
#pragma once

#include "base/basis.h"
#include "base/json.h"
#include "geom/mesh.h"

// The keys of `root` that mesh_from_json uses, and the record that `picket import-hull` keeps
// there.
#define SHAPES_KEYS                                                                                \
    "colors", "glows", "plating", "pieces", "vertices", "faces", "shapes", "imported"
#define HULL_MAX_COORDINATE 20000.0f // the largest coordinate, in metres

enum { HULL_MAX_FACES = 16384, HULL_MAX_VERTICES = 32768, HULL_MAX_CORNERS = 32 };
enum { HULL_MAX_COLORS = 64, HULL_MAX_KEY_LENGTH = 100, HULL_DEFAULT_COLOR = 0x999 };

// A place where the shapes ask for a part, and the value of that shape's "part".
typedef struct PartSocket {
    Pose pose;
    Json part;
} PartSocket;

typedef struct ParsedMesh {
    Mesh mesh;
    PartSocket *sockets; // in file order; their JSON lasts as long as the document
    int socket_count;
} ParsedMesh;

// Fails through the JSON document.
ParsedMesh mesh_from_json(Json root, Arena *arena);

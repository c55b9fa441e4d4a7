// The text of an imported hull's file. Its author owns all of it but "imported", "vertices" and
// "faces", and the rest is kept byte for byte.
#pragma once

#include "authoring/obj_to_hull.h"
#include "base/files.h"

// What a file says of its last import.
typedef struct PreviousImport {
    ImportSettings settings;
    bool has_manual_edits; // vertices or faces that are not as an import left them
    bool has_shapes;
} PreviousImport;

// `imported->settings` is left as it is if the file has none. Fails unless the file is a JSON
// object.
bool hull_json_read_import(TextFile file, PreviousImport *imported, Error *error);

// A hull with no shape yet, and with handling that suits the skin's size.
const char *hull_json_new(Arena *arena, PathParts place, const ImportedMesh *skin);

// `text` must be a JSON object.
const char *hull_json_with_mesh(Arena *arena, const char *text, const ImportedMesh *skin,
                                ImportSettings settings);

// Whether the hull lists the material in "glows" with this colour, or repaints it in "colors".
bool hull_json_has_glow(const char *text, const char *material, int color);

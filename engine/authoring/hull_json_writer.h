// Writes the JSON text of an imported hull. An import replaces only "imported", "vertices" and
// "faces", and keeps the rest of the file byte for byte.
#pragma once

#include "authoring/obj_to_hull.h"
#include "base/files.h"

// What a hull's file records about its last import.
typedef struct PreviousImport {
    ImportSettings settings;
    bool has_manual_edits; // the vertices or faces have changed since
    bool has_shapes;
} PreviousImport;

// Settings that the file lacks are left unchanged. Fails unless the file is a JSON object.
bool hull_json_read_import(TextFile file, PreviousImport *previous, Error *error);

// A hull with no shape yet, and with handling that suits the mesh's size.
const char *hull_json_new(Arena *arena, FolderAndFileStem path, const ImportedMesh *imported);

// `text` must be a JSON object.
const char *hull_json_with_mesh(Arena *arena, const char *text, const ImportedMesh *imported,
                                ImportSettings settings);

// Whether the hull lists the material in "glows" with this colour, or repaints it in "colors".
bool hull_json_has_glow(const char *text, const char *material, int color);

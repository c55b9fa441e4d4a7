// Adds simple solids to a mesh: boxes, beams, prisms and the walls of lofts.
#pragma once

#include "geom/mesh.h"

// Where faces go. The pose's axes may be scaled or mirrored.
typedef struct SolidTarget {
    MeshBuilder *builder;
    Pose pose;
} SolidTarget;

// Does nothing once the builder is over MESH_MAX_FACES or MESH_MAX_STEPS. The caller checks those.
void solid_add_face(SolidTarget target, const Polygon *outline, Material material);

// One quad of the wall between two rings of corners. `front` runs clockwise when seen from the side
// away from `back`.
void solid_add_wall(SolidTarget target, const Polygon *front, const Polygon *back, int side,
                    Material material);

// The outline, thickened equally to both sides.
void solid_add_prism(SolidTarget target, const Polygon *outline, float thickness, Material ends,
                     Material rim);

void solid_add_box(SolidTarget target, Vec3 size, Material material);
void solid_add_beam(SolidTarget target, Vec3 from, Vec3 to, float thickness, Material material);

// One face that looks up.
void solid_add_rectangle(SolidTarget target, float width, float length, Material material);

// A regular polygon in the xy plane, flat on top, stretched to fill a unit square.
Polygon solid_regular_section(int sides);

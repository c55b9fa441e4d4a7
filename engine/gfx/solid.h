// Flat-shaded meshes, by the painter's method.
#pragma once

#include "geom/mesh.h"
#include "gfx/camera.h"

typedef struct Light {
    Vec3 to_sun; // a unit vector
    Rgb sun;
    Rgb fill; // reaches the shadowed side too
} Light;

// However far off it is, a mesh leaves at least a dot.
void solid_draw(Canvas *canvas, const Camera *camera, const Light *light, const Mesh *mesh,
                Pose pose);

// One loose face, seen from either side.
void solid_draw_face(Canvas *canvas, const Camera *camera, const Light *light, const Face *face,
                     Pose pose);

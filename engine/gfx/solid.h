// Flat-shaded meshes, by the painter's method.
#pragma once

#include "geom/bsp.h"
#include "gfx/camera.h"

typedef struct Light {
    Vec3 to_sun; // a unit vector
    Rgb sun;
    Rgb fill; // reaches the shadowed side too
} Light;

// However far off it is, a mesh leaves at least a dot.
void solid_draw(Canvas *canvas, const Camera *camera, const Light *light, const Mesh *mesh,
                Pose pose);

// The same, with the guests visited in their turn. They are in the mesh's frame.
void solid_draw_among(Canvas *canvas, const Camera *camera, const Light *light, const Mesh *mesh,
                      Pose pose, Guests guests);

// One loose face, seen from either side.
void solid_draw_face(Canvas *canvas, const Camera *camera, const Light *light, const Face *face,
                     Pose pose);

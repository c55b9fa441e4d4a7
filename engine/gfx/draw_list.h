// One picture's worth of solids, streaks and sprites, gathered in any order and then painted from
// back to front. Positions are in the world.
#pragma once

#include "geom/depth_sort.h"
#include "gfx/frustum.h"
#include "gfx/light.h"

// Start with the first three fields set.
typedef struct Tableau {
    Canvas *canvas;
    const Camera *camera;
    Light light;

    Frustum frustum;
    bool framed; // the frustum is known
    Arena arena;
    Body *bodies;
    struct Figure *figures; // one for each body
    int count;
} Tableau;

// A rod, never thinner than a pixel.
typedef struct Streak {
    Vec3 from, to;
    float from_radius, to_radius;
    Pixel color;
    Pixel core; // along its thicker end; 0 for none
} Streak;

// Something flat that faces the camera. `data` is copied.
typedef void SpriteDrawer(const Tableau *tableau, const void *data);
typedef struct Sprite {
    Vec3 at; // it takes its turn as this point would
    float radius;
    SpriteDrawer *draw;
    const void *data;
    size_t size;
} Sprite;

// However far off it is, a mesh leaves at least a dot.
void tableau_add_mesh(Tableau *tableau, const Mesh *mesh, Pose pose);
void tableau_add_streak(Tableau *tableau, Streak streak);
void tableau_add_sprite(Tableau *tableau, Sprite sprite);

void tableau_add_flare(Tableau *tableau, Flare flare);

// One loose face, seen from either side, with its middle at the pose's position.
void tableau_add_shard(Tableau *tableau, const Face *face, Pose pose, float scale);

// Paints everything, and frees it.
void tableau_paint(Tableau *tableau);

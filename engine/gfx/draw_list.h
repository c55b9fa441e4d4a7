// One picture's worth of solids, streaks and sprites, gathered in any order and then painted from
// back to front. Positions are in the world.
#pragma once

#include "geom/depth_sort.h"
#include "gfx/camera.h"
#include "gfx/light.h"

// Start with the first three fields set.
typedef struct DrawList {
    Canvas *canvas;
    const Camera *camera;
    Light light;

    Frustum frustum;
    bool framed; // the frustum is known
    Arena arena;
    SortObject *objects;
    struct DrawItem *items; // one for each body
    int count;
} DrawList;

// A rod, never thinner than a pixel.
typedef struct Streak {
    Vec3 from, to;
    float from_radius, to_radius;
    Pixel color;
    Pixel core; // along its thicker end; 0 for none
} Streak;

// Something flat that faces the camera. `data` is copied.
typedef void SpriteDrawer(const DrawList *draw_list, const void *data);
typedef struct Sprite {
    Vec3 at; // it takes its turn as this point would
    float radius;
    SpriteDrawer *draw;
    const void *data;
    size_t size;
} Sprite;

// However far off it is, a mesh leaves at least a dot.
void draw_list_add_mesh(DrawList *draw_list, const Mesh *mesh, Pose pose);
void draw_list_add_streak(DrawList *draw_list, Streak streak);
void draw_list_add_sprite(DrawList *draw_list, Sprite sprite);

void draw_list_add_light(DrawList *draw_list, PointLight flare);

// One loose face, seen from either side, with its middle at the pose's position.
void draw_list_add_debris(DrawList *draw_list, const Face *face, Pose pose, float scale);

// Paints everything, and frees it.
void draw_list_paint(DrawList *draw_list);

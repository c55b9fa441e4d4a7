// Collects the meshes, streaks and sprites of one picture in any order, and paints them back to
// front. Positions are in world space.
#pragma once

#include "geom/depth_sort.h"
#include "gfx/camera.h"
#include "gfx/light.h"

// Initialize the first three fields, and leave the rest zero.
typedef struct DrawList {
    Canvas *canvas;
    const Camera *camera;
    SceneLighting light;

    Frustum frustum;
    bool has_frustum;
    Arena arena;
    SortObject *objects;
    struct DrawItem *items; // one for each object
    int count;
} DrawList;

// A tapered line, at least one pixel wide.
typedef struct TaperedStreak {
    Vec3 from, to;
    float from_radius, to_radius;
    Pixel color;
    Pixel core; // the colour inside the thicker end; 0 for none
} TaperedStreak;

// A flat item that faces the camera and draws itself. `data` is copied.
typedef void SpriteDrawer(const DrawList *draw_list, const void *data);
typedef struct CallbackSprite {
    Vec3 at; // the sprite is sorted as this point
    float radius;
    SpriteDrawer *draw;
    const void *data;
    size_t size;
} CallbackSprite;

// A distant mesh is drawn as at least one pixel.
void draw_list_add_mesh(DrawList *draw_list, const Mesh *mesh, Pose pose);
void draw_list_add_streak(DrawList *draw_list, TaperedStreak streak);
void draw_list_add_sprite(DrawList *draw_list, CallbackSprite sprite);

void draw_list_add_light(DrawList *draw_list, PointLight light);

// One loose face, visible from both sides, with its centre at the pose's position.
void draw_list_add_debris(DrawList *draw_list, const Face *face, Pose pose, float scale);

// Paints everything, and frees the list's memory.
void draw_list_paint(DrawList *draw_list);

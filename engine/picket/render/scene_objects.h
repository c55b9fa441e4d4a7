// Adds each kind of object to a frame's draw list.
#pragma once

#include "gfx/draw_list.h"
#include "picket/render/effects.h"
#include "picket/render/environment.h"
#include "picket/render/trails.h"
#include "picket/sim/world.h"

// The frame that is being built.
typedef struct RenderContext {
    DrawList draw_list;
    float seconds; // the time, for animation
    bool no_flashes;
} RenderContext;

// Adds a hull with its lamps and engine flames. `thrust` is 1 at full throttle and about 2 on the
// burner.
void scene_add_hull(RenderContext *context, const Hull *hull, Pose pose, float thrust);

// The same with the hull's turrets and nodes, for a hull that is not in a world.
void scene_add_model(RenderContext *context, const Hull *hull, Pose pose, float thrust);

// The light in an open ring.
void scene_add_ring_glow(RenderContext *context, Pose ring);

// `lag` is the seconds by which the frame is behind the latest tick.
void scene_add_bolt(RenderContext *context, const World *world, const Bolt *bolt, float lag);
void scene_add_missile(RenderContext *context, const Missile *missile, float lag);

void scene_add_tow_line(RenderContext *context, Vec3 winch, Vec3 hook);

// A soft light round a point. In pixels, its radius is held from `min_pixels` to `max_pixels`.
typedef struct Glow {
    Vec3 at;
    float radius;
    Rgb color;
    float min_pixels, max_pixels;
} Glow;
void scene_add_glow(RenderContext *context, Glow glow);

// A factor that flickers between `lowest` and 1, or is steady if flashes are off.
float scene_flicker(const RenderContext *context, int which, float lowest);

void hull_lights_add(RenderContext *context, const Mesh *mesh, Pose pose);

// Adds the trail, glow and outline of a small craft that is far away. `pose` is as drawn.
void trails_add(RenderContext *context, const Trails *trails, const Ship *ship, Pose pose,
                int tick);

// `camera_ship` is Viewpoint.ship. `lag` is as for scene_add_bolt.
void particles_add(RenderContext *context, const Effects *effects, ShipId camera_ship, float lag);

// `velocity` is the camera's, and stretches the dust into streaks.
void dust_add(RenderContext *context, const Environment *environment, Vec3 velocity);

// For a still camera with no World. It also adds the location's structure.
void dust_add_with_structure(RenderContext *context, const Environment *environment);

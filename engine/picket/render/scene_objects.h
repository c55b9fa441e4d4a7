// How each kind of thing outside the canopy looks.
#pragma once

#include "gfx/draw_list.h"
#include "picket/render/effects.h"
#include "picket/render/environment.h"
#include "picket/sim/world.h"

// The picture that is being gathered.
typedef struct RenderContext {
    DrawList draw_list;
    float seconds;   // for whatever blinks, flickers or turns
    bool no_flashes; // nothing is to flash
} RenderContext;

// With its lamps and flames: `thrust` is 1 at full throttle and about 2 on the burner.
void scene_add_hull(RenderContext *context, const Hull *hull, Pose pose, float thrust);

// The same with the parts that it is built with, for a hull that is not in a world.
void scene_add_model(RenderContext *context, const Hull *hull, Pose pose, float thrust);

// The light in an open ring.
void scene_add_ring_glow(RenderContext *context, Pose ring);

// `lag` is the seconds by which the picture is behind the latest tick.
void scene_add_bolt(RenderContext *context, const Bolt *bolt, float lag);
void scene_add_missile(RenderContext *context, const Bolt *body, float lag);

void scene_add_tow_line(RenderContext *context, Vec3 winch, Vec3 hook);

// A soft light round a point. In pixels, its radius is held from `min_pixels` to `max_pixels`.
typedef struct Glow {
    Vec3 at;
    float radius;
    Rgb color;
    float min_pixels, max_pixels;
} Glow;
void scene_add_glow(RenderContext *context, Glow glow);

// From 1 down to `lowest` and back, several times a second, unless nothing is to flash.
float scene_flicker(const RenderContext *context, int which, float lowest);

void hull_lights_add(RenderContext *context, const Mesh *mesh, Pose pose);

// `lag` is the seconds by which the picture is behind the latest tick.
void particles_add(RenderContext *context, const Effects *effects, float lag);

// Dust is drawn out along the camera's velocity.
void dust_add(RenderContext *context, const Environment *environment, Vec3 velocity);

// For a still camera and no world, which would have held the location's structure.
void dust_add_with_structure(RenderContext *context, const Environment *environment);

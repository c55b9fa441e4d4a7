// How each kind of thing outside the canopy looks.
#pragma once

#include "gfx/draw_list.h"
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

// A soft light round a point. In pixels, its radius is held from `least` to `most`.
typedef struct Glow {
    Vec3 at;
    float radius;
    Rgb color;
    float least, most;
} Glow;
void scene_add_glow(RenderContext *context, Glow glow);

// From 1 down to `lowest` and back, several times a second, unless nothing is to flash.
float scene_flicker(const RenderContext *context, int which, float lowest);

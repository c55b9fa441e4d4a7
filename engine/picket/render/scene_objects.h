// How each kind of thing outside the canopy looks.
#pragma once

#include "gfx/draw_list.h"
#include "picket/sim/world.h"

// The picture that is being gathered.
typedef struct Outlook {
    Tableau tableau;
    float seconds; // for whatever blinks, flickers or turns
    bool steady;   // nothing is to flash
} Outlook;

// With its lamps and flames: `thrust` is 1 at full throttle and about 2 on the burner.
void things_add_hull(Outlook *outlook, const Hull *hull, Pose pose, float thrust);

// The same with the parts that it is built with, for a hull that is not in a world.
void things_add_model(Outlook *outlook, const Hull *hull, Pose pose, float thrust);

// The light in an open ring.
void things_add_throat(Outlook *outlook, Pose ring);

// `lag` is the seconds by which the picture is behind the latest tick.
void things_add_bolt(Outlook *outlook, const Bolt *bolt, float lag);
void things_add_missile(Outlook *outlook, const Bolt *body, float lag);

void things_add_tow_line(Outlook *outlook, Vec3 winch, Vec3 hook);

// A soft light round a point. In pixels, its radius is held from `least` to `most`.
typedef struct Glow {
    Vec3 at;
    float radius;
    Rgb color;
    float least, most;
} Glow;
void things_add_glow(Outlook *outlook, Glow glow);

// From 1 down to `lowest` and back, several times a second, unless nothing is to flash.
float things_flicker(const Outlook *outlook, int which, float lowest);

// How each kind of thing outside the canopy is drawn. scene.c decides in what order.
#pragma once

#include "gfx/solid.h"
#include "sim/world.h"

enum { THINGS_LINE_LENGTHS = 6 }; // a tow line is drawn a length at a time

typedef struct Outlook {
    Canvas *canvas;
    const Camera *camera;
    const Light *light;
    const World *world;
    float between; // as for scene_pose
} Outlook;

// A hull with its engines burning: `thrust` is 1 at full throttle and about 2 on the burner.
void things_draw_hull(Canvas *canvas, const Camera *camera, const Light *light, const Hull *hull,
                      Pose pose, float thrust);

// The guests are in the ship's frame.
void things_draw_ship(const Outlook *outlook, const Ship *ship, Guests guests);
void things_draw_bolt(const Outlook *outlook, const Bolt *bolt);
void things_draw_missile(const Outlook *outlook, const Bolt *body);
void things_draw_line(const Outlook *outlook, const Ship *tug, int length);

// From 0 at the tug to 1 at the hook.
Vec3 things_along_line(const Outlook *outlook, const Ship *tug, float share);

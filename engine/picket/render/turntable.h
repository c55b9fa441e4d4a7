// A hull or a location on show, with no flight round it.
#pragma once

#include "picket/render/location.h"

typedef struct Showcase {
    Hangar hangar;
    Location location;
    const Hull *hull; // NULL when the location is what is shown
} Showcase;

// The camera looks at a point, from some way off.
typedef struct Viewpoint {
    Vec3 at;
    float yaw, pitch; // radians to the right of +z, and up
    float range;
    float focal; // as for Camera
} Viewpoint;

// `subject` is the id or path of a location or hull. `sky` is a location to put a hull in, or NULL
// for a plain one.
bool showcase_read(Showcase *showcase, Arena *arena, const char *subject, const char *sky,
                   Error *error);

// Of a location, what a mission opens on. Of a hull, its bow quarter from above, and no range yet.
Viewpoint showcase_usual_view(const Showcase *showcase);

// The range from which the hull fills the frame. 0 for a location.
float showcase_fit(const Showcase *showcase, Viewpoint viewpoint);

void showcase_draw(Canvas *canvas, const Showcase *showcase, Viewpoint viewpoint, float seconds);

// A hull or a location on show, with no flight round it.
#pragma once

#include "picket/render/environment.h"

typedef struct Turntable {
    HullCache hull_cache;
    Environment environment;
    const Hull *hull; // NULL when the location is what is shown
} Turntable;

// The camera looks at a point, from some way off.
typedef struct OrbitCamera {
    Vec3 at;
    float yaw, pitch; // radians to the right of +z, and up
    float range;
    float focal; // as for Camera
} OrbitCamera;

// `subject` is the id or path of a location or hull. `sky` is a location to put a hull in, or NULL
// for a plain one.
bool turntable_read(Turntable *turntable, Arena *arena, const char *subject, const char *sky,
                    Error *error);

// Of a location, what a mission opens on. Of a hull, its bow quarter from above, and no range yet.
OrbitCamera turntable_default_camera(const Turntable *turntable);

// The range from which the hull fills the frame. 0 for a location.
float turntable_fit(const Turntable *turntable, OrbitCamera orbit);

void turntable_draw(Canvas *canvas, const Turntable *turntable, OrbitCamera orbit, float seconds);

// Shows one hull or location with no flight, for `picket view`.
#pragma once

#include "picket/render/environment.h"

typedef struct Turntable {
    HullCache hull_cache;
    Environment environment;
    const Hull *hull; // NULL when the location is what is shown
} Turntable;

// A camera that looks at the point `at` from `range` metres away.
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

// For a location, the view at a mission's start. For a hull, its bow quarter from above; `range` is
// left for turntable_fit.
OrbitCamera turntable_default_camera(const Turntable *turntable);

// The range from which the hull fills the frame. 0 for a location.
float turntable_fit(const Turntable *turntable, OrbitCamera orbit);

void turntable_draw(Canvas *canvas, const Turntable *turntable, OrbitCamera orbit, float seconds);

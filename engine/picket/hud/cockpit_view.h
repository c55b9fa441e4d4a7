// The picture of one flight. It reads the world and never writes to it.
#pragma once

#include "picket/hud/hud.h"
#include "picket/render/effects.h"
#include "picket/render/location.h"

typedef struct View {
    const Fittings *fittings;
    const Location *location;
    Effects effects;
    CockpitMemory memory;
} View;

// Once after each tick.
void view_follow(View *view, const World *world);

// Where a point appears through the cockpit's glass, to a pilot who is looking ahead.
Sighting view_sight(const View *view, const World *world, Vec3 point);

// `between` is how far the picture is from the tick before (0) to the latest (1).
void view_draw(Canvas *canvas, const View *view, const World *world, float between,
               Posture posture);

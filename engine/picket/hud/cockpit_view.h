// The picture of one flight. It reads the world and never writes to it.
#pragma once

#include "picket/hud/hud.h"
#include "picket/render/scene.h"

typedef struct CockpitView {
    const HudAssets *assets;
    Scene scene;
    HudState state;
} CockpitView;

// Once after each tick.
void cockpit_view_update(CockpitView *view, const World *world);

// Where a point appears through the cockpit's glass, to a pilot who is looking ahead.
ScreenPoint cockpit_view_project(const CockpitView *view, const World *world, Vec3 point);

// `between` is how far the picture is from the tick before (0) to the latest (1).
void cockpit_view_draw(Canvas *canvas, const CockpitView *view, const World *world, float between,
                       HudInput input);

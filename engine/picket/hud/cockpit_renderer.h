// Draws a flight from the player's cockpit: the scene, the plate and the HUD. It never changes the
// world.
#pragma once

#include "picket/hud/hud.h"
#include "picket/render/scene.h"

typedef struct CockpitView {
    const HudAssets *assets;
    Scene scene;
    HudState state;
} CockpitView;

// Call once after each tick.
void cockpit_view_update(CockpitView *view, const World *world);

// Where a point appears on screen when the pilot looks ahead.
ScreenPoint cockpit_view_project(const CockpitView *view, const World *world, Vec3 point);

// `between` is where the frame is between the previous tick (0) and the latest (1).
void cockpit_view_draw(Canvas *canvas, const CockpitView *view, const World *world, float between,
                       HudInput input);

// Draws a flight from the player's cockpit: the scene, the plate and the HUD. It never changes the
// world.
#pragma once

#include "picket/hud/hud.h"
#include "picket/render/scene.h"

typedef struct CockpitRenderer {
    const HudAssets *assets;
    SceneState scene;
    HudState state;
} CockpitRenderer;

// Call once after each tick.
void cockpit_renderer_update(CockpitRenderer *renderer, const World *world);

// Where a point appears on screen when the pilot looks ahead.
ScreenPoint cockpit_renderer_project(const CockpitRenderer *renderer, const World *world,
                                     Vec3 point);

// `between` is where the frame is between the previous tick (0) and the latest (1).
void cockpit_renderer_draw(Canvas *canvas, const CockpitRenderer *renderer, const World *world,
                           float between, HudPlayerInput input);

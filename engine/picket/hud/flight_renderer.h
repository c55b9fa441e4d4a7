// Draws a flight or a film through a camera: the scene, and the cockpit or the small HUD. It never
// changes the world.
#pragma once

#include "picket/hud/hud.h"
#include "picket/render/flight_camera.h"
#include "picket/render/scene.h"

typedef struct FlightRenderer {
    const HudAssets *assets;
    SceneState scene;
    HudState state;
} FlightRenderer;

// Call once after each tick.
void flight_renderer_update(FlightRenderer *renderer, const World *world);

// Where a point appears on screen, as of the latest tick.
ScreenPoint flight_renderer_project(const FlightRenderer *renderer, const World *world,
                                    FlightCamera *camera, Vec3 point);

// `between` is where the frame is between the previous tick (0) and the latest (1). Only a camera
// on the player's ship has instruments. Any other shows just the radio, as `input.radio_only` does.
void flight_renderer_draw(Canvas *canvas, const FlightRenderer *renderer, const World *world,
                          FlightCamera *camera, float between, HudPlayerInput input);

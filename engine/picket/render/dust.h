// What drifts past wherever the camera is: dust, and tumbling wreckage. None of it can be hit.
#pragma once

#include "picket/render/environment.h"
#include "picket/render/scene_objects.h"

// Dust is drawn out along the camera's velocity.
void dust_add(RenderContext *context, const Environment *environment, Vec3 velocity);

// For a still camera and no world, which would have held the location's structure.
void dust_add_with_structure(RenderContext *context, const Environment *environment);

// Everything that is in the world, as the picture shows it.
#pragma once

#include "picket/render/scene_objects.h"

// The picture is `between` the last two ticks: 0 is the earlier, 1 the later.
Pose scene_pose(const Ship *ship, float between);

// Ships other than the player's, and what they fire and tow with.
void scene_add(RenderContext *context, const World *world, float between);

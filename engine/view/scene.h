// Everything outside the canopy, back to front.
#pragma once

#include "view/effects.h"
#include "view/location.h"

// The picture is `between` the last two ticks: 0 is the earlier, 1 the later.
Pose scene_pose(const Ship *ship, float between);

// Ships other than the player's, what they fire and tow with, and effects.
void scene_draw(Canvas *canvas, const Camera *camera, const Light *light, const World *world,
                const Effects *effects, float between);

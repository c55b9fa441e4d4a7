// Everything outside the canopy, back to front.
#pragma once

#include "view/effects.h"
#include "view/location.h"

// The picture is `between` the last two ticks: 0 is the earlier, 1 the later.
Pose scene_pose(const Ship *ship, float between);

// A hull with its engines burning: `thrust` is 1 at full throttle and about 2 on the burner.
void scene_draw_hull(Canvas *canvas, const Camera *camera, const Light *light, const Hull *hull,
                     Pose pose, float thrust);

// Ships other than the player's, what they fire and tow with, and effects.
void scene_draw(Canvas *canvas, const Camera *camera, const Light *light, const World *world,
                const Effects *effects, float between);

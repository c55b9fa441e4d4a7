// What happens to the glass itself.
#pragma once

#include "picket/hud/hud.h"

// Cracks that spread from its edges as the hull goes.
void canopy_draw_cracks(const Hud *hud);

// Light rushing past, from none at 0 to a tunnel of it at 1.
void canopy_draw_jump_streaks(Canvas *canvas, const Camera *camera, float ticks, float strength);

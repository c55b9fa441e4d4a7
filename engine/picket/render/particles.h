// How each of the effects' particles looks.
#pragma once

#include "picket/render/effects.h"
#include "picket/render/scene_objects.h"

// `lag` is the seconds by which the picture is behind the latest tick.
void particles_add(RenderContext *context, const Effects *effects, float lag);

// A hull's points of light: steady, blinking, or a welder's arc.
#pragma once

#include "picket/render/scene_objects.h"

void hull_lights_add(RenderContext *context, const Mesh *mesh, Pose pose);

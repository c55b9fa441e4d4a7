// A hull's points of light: steady, blinking, or a welder's arc.
#pragma once

#include "picket/render/scene_objects.h"

void lamps_add(Outlook *outlook, const Mesh *mesh, Pose pose);

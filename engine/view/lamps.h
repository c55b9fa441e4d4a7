// A hull's points of light: steady, blinking, or a welder's arc.
#pragma once

#include "view/things.h"

void lamps_add(Outlook *outlook, const Mesh *mesh, Pose pose);

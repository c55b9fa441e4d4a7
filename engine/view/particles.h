// How each of the effects' particles looks.
#pragma once

#include "view/effects.h"
#include "view/things.h"

// `lag` is the seconds by which the picture is behind the latest tick.
void particles_add(Outlook *outlook, const Effects *effects, float lag);

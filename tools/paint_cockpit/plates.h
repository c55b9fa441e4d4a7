// The sections of the view ahead, in the order that they are built: farthest from the pilot first.
#pragma once

#include "heightmap.h"

void canopy_build(Relief *relief);
void consoles_build(Relief *relief);
void dash_build(Relief *relief);
void keepsakes_build(Relief *relief);

// Each of these is a whole plate.
void side_build(Relief *relief);
void astern_build(Relief *relief);
void racer_build(Relief *relief);

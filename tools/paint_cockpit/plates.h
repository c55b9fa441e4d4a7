// The four plates. Each function builds its plate from the back toward the pilot.
#pragma once

#include "heightmap.h"

void ahead_build(HeightMap *map);
void side_build(HeightMap *map);
void astern_build(HeightMap *map);
void racer_build(HeightMap *map);

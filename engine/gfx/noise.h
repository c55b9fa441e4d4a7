// Smooth repeatable noise, for clouds and the faces of planets. All values are from 0 to 1.
#pragma once

#include "base/vec.h"

// Unrelated from one whole-numbered cell to the next.
float noise_cell(int x, int y, int z);

// Features are about one unit across, with each further octave half the size of the last.
float noise_at(Vec3 point, int octaves);

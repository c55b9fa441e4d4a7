// Stores poses in a Path, and finds the pose between them on a cubic spline.
#pragma once

#include "picket/film/footage.h"

// `last_sampled` is the tick of the previous call. A pose that has not changed takes no space.
void path_add(Path *path, Arena *arena, Pose pose, int tick, int last_sampled);

typedef struct PathPoint {
    Pose pose;
    Vec3 velocity;
} PathPoint;

// Before the first pose and after the last, the path stands still.
PathPoint path_at(const Path *path, int tick);

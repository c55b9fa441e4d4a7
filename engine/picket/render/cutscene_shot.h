// Where the camera is in a cutscene's placed or wide shot.
#pragma once

#include "picket/render/flight_camera.h"

// The picture's rows. The radio fits in the bar above it.
enum { CUTSCENE_TOP = 41, CUTSCENE_BOTTOM = 181 };

// `between` is as for scene_pose. The camera may be inside a hull.
Camera cutscene_shot_at(const Cutscene *shot, const CameraSubject *subject, int tick,
                        float between);

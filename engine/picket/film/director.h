// The automatic director: cuts a whole film into shots, knowing what is going to happen. The cut
// depends only on the film, so a tick looks the same however it is reached.
#pragma once

#include "picket/film/camera_shot.h"
#include "picket/render/flight_camera.h"

typedef struct Director {
    CameraShot *shots; // in order, with no gaps, from tick 0 to the film's last
    int shot_count;    // at least 1
} Director;

// Everything lives in the arena. It does not use or change the film world's World.
Director director_plan(Arena *arena, const FilmWorld *film_world);

const CameraShot *director_shot_at(const Director *director, int tick);

// Sets the camera for one frame of the world's tick. `between` is as for scene_pose.
void director_aim(const Director *director, FlightCamera *camera, const World *world,
                  float between);

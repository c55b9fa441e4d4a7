// One shot of the director's cut, and where its camera is at any time. The camera has no memory:
// it moves smoothly because it averages the past and the future of what it follows.
#pragma once

#include "gfx/camera.h"
#include "picket/film/actors.h"

typedef enum ShotKind {
    SHOT_TRACKING, // travels with `anchor`, and circles it slowly
    SHOT_SHOULDER, // looks past `anchor` at `beyond`
    SHOT_TRAILING, // flies the path of `anchor`, behind it or ahead, and so fits where it fits
    SHOT_FLYBY,    // stands still, and pans and zooms to follow `anchor`
    SHOT_COCKPIT,  // the player's
    SHOT_DRIVE,    // the player's chase camera, which shows the jump drive's streaks
} ShotKind;

typedef struct CameraShot {
    ShotKind kind;
    int first_tick, end_tick; // the next shot starts at end_tick
    int key_tick;             // when something happens to the subject; else the middle
    bool is_fatal;            // the subject explodes then
    const Actor *subject;     // can be NULL for SHOT_DRIVE, as can `anchor`
    const Actor *anchor, *beyond;
    Vec3 up;
    Vec3 facing;    // the camera's direction at key_tick, for comparing shots
    Vec3 direction; // from the anchor, or from its path, to the camera. Not for SHOT_SHOULDER
    float distance; // metres from the anchor, at key_tick
    float zoom;     // times CAMERA_FOCAL. For a fly-by, the most
    float orbit;    // radians a second
    float lag;      // SHOT_TRAILING: ticks behind the anchor
    float approach; // the share of the distance that closes in a second
    Point offset;   // of the anchor from the middle of the picture, in pixels
} CameraShot;

// `time` is in ticks. The camera may be inside a hull.
Camera camera_shot_at(const CameraShot *shot, float time);

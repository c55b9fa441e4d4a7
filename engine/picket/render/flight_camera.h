// The cameras that a flight or a film is seen through. A camera never changes the world, and is
// never inside a hull. It reads only what a film keeps, so not `spin` or the broadphases.
#pragma once

#include "gfx/camera.h"
#include "gfx/text_layout.h"
#include "picket/sim/world.h"

typedef enum CameraKind {
    CAMERA_COCKPIT, // on any ship but the player's, the view from its nose
    CAMERA_CHASE,
    CAMERA_TARGET,  // padlock: looks past the subject at another ship
    CAMERA_FLYBY,   // waits beside the subject's path, and cuts ahead once it has passed
    CAMERA_MISSILE, // follows the subject's latest missile; with none, it is CAMERA_CHASE
    CAMERA_FREE,    // starts where the camera last was, or else behind the subject
} CameraKind;

// In the order of CameraKind, ending with NULL.
extern const char *const CAMERA_NAMES[];

// What a camera keeps of its subject, whose slot can be reused once it has gone.
typedef struct CameraSubject {
    ShipId id;
    Pose pose, previous_pose;
    Vec3 velocity;
    Vec3 low, high; // its bounding box
    ShipStatus status;
    int status_tick;
    bool is_player;
} CameraSubject;

// The values that change gradually, so that the picture does not jerk.
typedef struct CameraEasing {
    Vec3 turn_rate; // the subject's, as in Ship.spin
    Basis aim;      // for padlock and the missile
    float boom;     // the share of its usual distance that hulls leave the camera
} CameraEasing;

// Private to flight_camera.c. It starts again whenever the kind or the subject changes, or the
// tick jumps.
typedef struct CameraState {
    bool is_started;
    CameraKind kind;
    int tick;
    int shot_tick; // when the cutscene's shot began, or -1 if it is not showing one
    CameraSubject subject;
    CameraEasing previous, current; // as of the tick before, and this one
    Pose pose;                      // the camera's own, as of this tick
    Vec3 velocity;                  // free: as given to flight_camera_place
    float extra_focal;              // free: likewise, less CAMERA_FOCAL
    ShipId other;                   // padlock: the ship that is watched
    Vec3 station;                   // fly-by: where it waits
    int blocked_ticks;              // fly-by: how long the subject has been hidden
    bool has_missile;
    Bolt missile;
    Vec3 victim_velocity; // of the missile's target
    int burst_tick;       // of that missile, or 0 while it flies
} CameraState;

// Zeroed, it is the player's cockpit. The first four members can be changed at any time.
typedef struct FlightCamera {
    CameraKind kind;
    ShipId subject; // NO_SHIP, or a ship that this camera has never seen, means the player
    ShipId other;   // for CAMERA_TARGET. NO_SHIP means the player's target, or another ship's enemy
    int skipped_until; // a mission's cutscene takes over, unless its run began before this tick
    CameraState state;
    TextLayout text; // where the HUD's text was in the last frame
} FlightCamera;

// One frame's view.
typedef struct CameraView {
    CameraKind kind; // CAMERA_CHASE when it stands in for a missile, or for a lost cockpit
    ShipId subject;  // never NO_SHIP
    Viewpoint viewpoint;
    Point centre; // these two are as in Camera
    float focal;
    bool is_cutscene;
} CameraView;

bool flight_camera_shows_cutscene(const FlightCamera *camera, const World *world);

// Call it as often as you like, at any tick. `between` is as for scene_pose.
CameraView flight_camera_view(FlightCamera *camera, const World *world, float between);

// Where the latest tick is heard from. A camera that travels with a ship hears that ship's own
// sounds and alarms.
Viewpoint flight_camera_listener(FlightCamera *camera, const World *world);

// Makes the camera CAMERA_FREE. Turns it as basis_rotate does, and moves it by `travel`, in metres
// along its own axes. It stops at hulls, and slides along them.
void flight_camera_move(FlightCamera *camera, const World *world, Vec3 travel, Vec3 turn);

// Makes the camera CAMERA_FREE, with this pose and lens, until the next tick. It is still kept out
// of hulls. The velocity is for the dust and the sound.
void flight_camera_place(FlightCamera *camera, const World *world, Pose pose, Vec3 velocity,
                         float focal);

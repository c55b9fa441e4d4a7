#include "picket/render/cutscene_shot.h"

// The wide view starts off the ship's bow, and circles toward its beam.
static const float WIDE_BEARING = 50 * DEGREES, WIDE_ELEVATION = 16 * DEGREES;
static const float WIDE_TURN_RATE = 4 * DEGREES;
static const float WIDE_FILL = 0.9f; // of the picture
static const float WIDE_ZOOM = 1.3f;

static Camera looking(Pose frame, Vec3 eye, Vec3 at, float zoom) {
    Pose local = {eye, basis_facing(vec_direction(eye, at))};
    return (Camera){pose_compose(frame, local), .focal = CAMERA_FOCAL * zoom};
}

// From just far enough to see every corner of the ship's box.
static Camera wide(const CameraSubject *subject, Pose ship, float seconds) {
    Basis view =
        basis_from_angles(vec3(-WIDE_ELEVATION, PI + WIDE_BEARING + WIDE_TURN_RATE * seconds, 0));
    Vec3 half = vec_scale(vec_sub(subject->high, subject->low), 0.5f);
    float scale = CAMERA_FOCAL * WIDE_ZOOM * 2 / WIDE_FILL, distance = 0;
    for (int i = 0; i < 8; i++) {
        Vec3 corner = basis_to_local(view, vec3(i & 1 ? half.x : -half.x, i & 2 ? half.y : -half.y,
                                                i & 4 ? half.z : -half.z));
        float to_fit = maxf(fabsf(corner.x) / CANVAS_WIDTH,
                            fabsf(corner.y) / (PIXEL_ASPECT * (CUTSCENE_BOTTOM - CUTSCENE_TOP)));
        distance = maxf(distance, to_fit * scale - corner.z);
    }
    Vec3 middle = vec_add(subject->low, half);
    return looking(ship, vec_add_scaled(middle, view.forward, -distance), middle, WIDE_ZOOM);
}

Camera cutscene_shot_at(const Cutscene *shot, const CameraSubject *subject, int tick,
                        float between) {
    Pose ship = pose_lerp(subject->previous_pose, subject->pose,
                          subject->status == STATUS_PRESENT ? between : 1);
    float ticks = (float)(tick - shot->start_tick) + between;
    if (shot->view == CUTSCENE_WIDE) {
        return wide(subject, ship, ticks * TICK_SECONDS);
    }
    float share = ticks / (float)maxi(shot->end_tick - shot->start_tick, 1);
    Pose frame = shot->is_fixed ? (Pose){.basis = BASIS_IDENTITY} : ship;
    Vec3 at = shot->has_look ? vec_lerp(shot->look[0], shot->look[1], share)
                             : pose_to_local(frame, ship.position);
    return looking(frame, vec_lerp(shot->eye[0], shot->eye[1], share), at,
                   clampf(shot->zoom, 0.5f, 10)); // a film could hold any number
}

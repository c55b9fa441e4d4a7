#include "picket/film/camera_shot.h"

static const float FOLLOW_TICKS = 16; // either side of now, for the camera's place
static const float AIM_TICKS = 7;
static const float AXIS_TICKS = 30;
static const float FLYBY_PIXELS = 60; // of radius, that the zoom tries to keep
static const float WRECK_RETREAT = 0.35f, RETREAT_TICKS = 40; // to fit the explosion in
static const float STOP_TICKS = 14, STOP_LEAD_TICKS = 10; // for a camera that follows an attacker
static const float MISSILE_STOP_TICKS = 8, MISSILE_STOP_LEAD_TICKS = 22;
static const float AIM_SHIFT_TICKS = 30;
static const float TRAIL_OFFSET = 0.35f; // from the path, as a share of the distance

static Vec3 smoothed(const Actor *actor, float time, float spread) {
    if (!actor->hull) {
        return actor_position(actor, time); // a missile is too fast and too near to lag behind
    }
    return vec_lerp(actor_position(actor, time - spread), actor_position(actor, time + spread),
                    0.5f);
}

// A clock that slows to a stop, `ticks` after `start`.
static float slowed(float time, float start, float ticks) {
    return time < start ? time : start + ticks * (1 - expf((start - time) / ticks));
}

static float smooth_step(float value, float from, float to) {
    float share = ramp(value, from, to);
    return share * share * (3 - 2 * share);
}

static Basis facing(Vec3 forward, Vec3 up) {
    bool is_along_up = fabsf(vec_dot(vec_normalize(forward), up)) > 0.9999f;
    return is_along_up ? basis_facing(forward)
                       : basis_orthonormal((Basis){.up = up, .forward = forward});
}

// The direction, in a camera's frame, of a point this far from the middle of its picture.
static Vec3 ray_through(Point offset, float focal) {
    return vec_normalize(vec3(offset.x, -offset.y * PIXEL_ASPECT, focal));
}

static Camera looking(Vec3 eye, Vec3 direction, Vec3 up, Point offset, float focal) {
    Vec3 forward =
        basis_to_world(facing(direction, up), ray_through((Point){-offset.x, -offset.y}, focal));
    return (Camera){{eye, facing(forward, up)}, {CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f}, focal};
}

static float distance_at(const CameraShot *shot, float time) {
    float since = time - (float)shot->key_tick;
    float retreat = shot->is_fatal && shot->anchor == shot->subject
                        ? WRECK_RETREAT * smooth_step(since, -RETREAT_TICKS / 4, RETREAT_TICKS)
                        : 0;
    return shot->distance * (expf(-shot->approach * since * TICK_SECONDS) + retreat);
}

static Camera tracking(const CameraShot *shot, float time) {
    float angle = shot->orbit * (time - (float)shot->key_tick) * TICK_SECONDS;
    Vec3 level = vec_reject(shot->direction, shot->up);
    Vec3 direction = vec_add_scaled(vec_add_scaled(shot->direction, level, cosf(angle) - 1),
                                    vec_cross(shot->up, level), sinf(angle));
    Vec3 eye = vec_add_scaled(smoothed(shot->anchor, time, FOLLOW_TICKS), direction,
                              distance_at(shot, time));
    return looking(eye, vec_sub(smoothed(shot->anchor, time, AIM_TICKS), eye), shot->up,
                   shot->offset, CAMERA_FOCAL * shot->zoom);
}

// Behind an attacker or a missile, the camera stops short of the hit and turns to it.
static Camera over_shoulder(const CameraShot *shot, float time) {
    float key = (float)shot->key_tick, focal = CAMERA_FOCAL * shot->zoom;
    bool stops = shot->anchor != shot->subject;
    float held = !shot->anchor->hull
                     ? slowed(time, key - MISSILE_STOP_LEAD_TICKS, MISSILE_STOP_TICKS)
                 : stops || shot->is_fatal ? slowed(time, key - STOP_LEAD_TICKS, STOP_TICKS)
                                           : time;
    Vec3 axis =
        vec_sub(smoothed(shot->beyond, held, AXIS_TICKS), smoothed(shot->anchor, held, AXIS_TICKS));
    Point apart = {2 * shot->offset.x, 2 * shot->offset.y};
    Vec3 back = basis_to_world(facing(axis, shot->up), ray_through(apart, focal));
    Vec3 eye = vec_add_scaled(smoothed(shot->anchor, stops ? held : time, AIM_TICKS), back,
                              -distance_at(shot, time));
    Vec3 both = vec_lerp(back, vec_normalize(axis), 0.5f);
    Vec3 subject = vec_direction(eye, smoothed(shot->subject, time, AIM_TICKS));
    float shift =
        stops || shot->is_fatal
            ? smooth_step(time - key, -AIM_SHIFT_TICKS, AIM_SHIFT_TICKS) * (stops ? 1 : 0.6f)
            : 0;
    return looking(eye, vec_lerp(both, subject, shift), shot->up, (Point){0, 0}, focal);
}

static Camera trailing(const CameraShot *shot, float time) {
    Vec3 eye = vec_add_scaled(smoothed(shot->anchor, time - shot->lag, AIM_TICKS), shot->direction,
                              shot->distance * TRAIL_OFFSET);
    return looking(eye, vec_sub(smoothed(shot->anchor, time, AIM_TICKS), eye), shot->up,
                   shot->offset, CAMERA_FOCAL * shot->zoom);
}

static Camera flyby(const CameraShot *shot, float time) {
    Vec3 eye = vec_add_scaled(actor_position(shot->anchor, (float)shot->key_tick), shot->direction,
                              shot->distance);
    Vec3 to = vec_sub(smoothed(shot->anchor, time, AIM_TICKS), eye);
    float wanted = FLYBY_PIXELS * vec_length(to) / shot->anchor->radius / CAMERA_FOCAL;
    // It never quite reaches its limits, so that the zoom does not stop with a jerk.
    float zoom = 1 + (shot->zoom - 1) * (1 - expf(-wanted * wanted / (shot->zoom * shot->zoom)));
    return looking(eye, to, shot->up, shot->offset, CAMERA_FOCAL * zoom);
}

Camera camera_shot_at(const CameraShot *shot, float time) {
    switch (shot->kind) {
    case SHOT_TRACKING:
        return tracking(shot, time);
    case SHOT_SHOULDER:
        return over_shoulder(shot, time);
    case SHOT_TRAILING:
        return trailing(shot, time);
    case SHOT_FLYBY:
        return flyby(shot, time);
    default:
        return (Camera){actor_pose(shot->anchor, floor_int(time)),
                        {CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f},
                        CAMERA_FOCAL};
    }
}

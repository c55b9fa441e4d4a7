// Orientation as three unit axes, and a pose: an orientation at a position.
#pragma once

#include "base/vec.h"

typedef struct Basis {
    Vec3 right, up, forward;
} Basis;

typedef struct Pose {
    Vec3 position;
    Basis basis;
} Pose;

#define BASIS_IDENTITY ((Basis){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}})

// Faces along `forward`, and is as upright as possible.
Basis basis_facing(Vec3 forward);

// Gram-Schmidt. Forward keeps its direction; the other two are made perpendicular to it.
Basis basis_orthonormal(Basis basis);

// Turns about the basis's own axes, all at once, by radians: x pitches the nose up, y yaws it
// right, z rolls the right wing down. The result is orthonormal.
Basis basis_rotate(Basis basis, Vec3 angles);

// The identity yawed by y, then pitched by x, then rolled by z.
Basis basis_from_angles(Vec3 angles);

// The shortest rotation that faces along the unit vector `forward`, which must not point backwards.
Basis basis_align_to(Basis basis, Vec3 forward);

// Only for poses a small rotation apart, such as those of consecutive ticks.
Pose pose_lerp(Pose from, Pose to, float t);

static inline Vec3 basis_to_local(Basis basis, Vec3 v) {
    return vec3(vec_dot(v, basis.right), vec_dot(v, basis.up), vec_dot(v, basis.forward));
}

static inline Vec3 basis_to_world(Basis basis, Vec3 v) {
    return vec_add_scaled(vec_add_scaled(vec_scale(basis.right, v.x), basis.up, v.y), basis.forward,
                          v.z);
}

static inline Vec3 pose_to_local(Pose pose, Vec3 point) {
    return basis_to_local(pose.basis, vec_sub(point, pose.position));
}

// `pose` in the local space of `frame`.
static inline Pose pose_relative(Pose frame, Pose pose) {
    return (Pose){pose_to_local(frame, pose.position),
                  {basis_to_local(frame.basis, pose.basis.right),
                   basis_to_local(frame.basis, pose.basis.up),
                   basis_to_local(frame.basis, pose.basis.forward)}};
}

static inline Vec3 pose_to_world(Pose pose, Vec3 point) {
    return vec_add(pose.position, basis_to_world(pose.basis, point));
}

// The inverse of pose_relative.
static inline Pose pose_compose(Pose frame, Pose pose) {
    return (Pose){pose_to_world(frame, pose.position),
                  {basis_to_world(frame.basis, pose.basis.right),
                   basis_to_world(frame.basis, pose.basis.up),
                   basis_to_world(frame.basis, pose.basis.forward)}};
}

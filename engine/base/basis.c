#include "base/basis.h"

Basis basis_facing(Vec3 forward) {
    forward = vec_normalize(forward);
    Vec3 up = fabsf(forward.y) < 0.999f ? vec3(0, 1, 0) : vec3(0, 0, -forward.y);
    return basis_orthonormal((Basis){.up = up, .forward = forward});
}

Basis basis_orthonormal(Basis basis) {
    Vec3 forward = vec_normalize(basis.forward);
    Vec3 up = vec_normalize(vec_reject(basis.up, forward));
    return (Basis){vec_cross(up, forward), up, forward};
}

// Rodrigues' rotation formula.
static Vec3 rotated(Vec3 v, Vec3 axis, float sine, float cosine) {
    Vec3 in_plane = vec_add_scaled(vec_scale(v, cosine), vec_cross(axis, v), sine);
    return vec_add_scaled(in_plane, axis, vec_dot(axis, v) * (1 - cosine));
}

Basis basis_rotate(Basis basis, Vec3 angles) {
    Vec3 axis = vec_normalize(basis_to_world(basis, vec3(-angles.x, angles.y, -angles.z)));
    float angle = vec_length(angles);
    float sine = maths_sin(angle);
    float cosine = maths_cos(angle);
    basis.up = rotated(basis.up, axis, sine, cosine);
    basis.forward = rotated(basis.forward, axis, sine, cosine);
    return basis_orthonormal(basis);
}

Basis basis_from_angles(Vec3 angles) {
    Basis basis = basis_rotate(BASIS_IDENTITY, vec3(0, angles.y, 0));
    return basis_rotate(basis_rotate(basis, vec3(angles.x, 0, 0)), vec3(0, 0, angles.z));
}

Basis basis_align_to(Basis basis, Vec3 forward) {
    Vec3 between = vec_add(basis.forward, forward);
    float share = vec_dot(basis.up, forward) / (1 + vec_dot(basis.forward, forward));
    return basis_orthonormal(
        (Basis){.up = vec_add_scaled(basis.up, between, -share), .forward = forward});
}

Pose pose_lerp(Pose from, Pose to, float t) {
    Basis between = {.up = vec_lerp(from.basis.up, to.basis.up, t),
                     .forward = vec_lerp(from.basis.forward, to.basis.forward, t)};
    return (Pose){vec_lerp(from.position, to.position, t), basis_orthonormal(between)};
}

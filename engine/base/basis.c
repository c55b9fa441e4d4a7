#include "base/basis.h"

Basis basis_facing(Vec3 forward) {
    forward = vec_unit(forward);
    Vec3 up = fabsf(forward.y) < 0.999f ? vec3(0, 1, 0) : vec3(0, 0, -forward.y);
    return basis_squared((Basis){.up = up, .forward = forward});
}

Basis basis_squared(Basis basis) {
    Vec3 forward = vec_unit(basis.forward);
    Vec3 up = vec_unit(vec_across(basis.up, forward));
    return (Basis){vec_cross(up, forward), up, forward};
}

// Rodrigues' rotation formula.
static Vec3 rotated(Vec3 v, Vec3 axis, float sine, float cosine) {
    Vec3 swung = vec_along(vec_scale(v, cosine), vec_cross(axis, v), sine);
    return vec_along(swung, axis, vec_dot(axis, v) * (1 - cosine));
}

Basis basis_turned(Basis basis, Vec3 angles) {
    Vec3 axis = vec_unit(basis_to_world(basis, vec3(-angles.x, angles.y, -angles.z)));
    float angle = vec_length(angles);
    float sine = maths_sin(angle);
    float cosine = maths_cos(angle);
    basis.up = rotated(basis.up, axis, sine, cosine);
    basis.forward = rotated(basis.forward, axis, sine, cosine);
    return basis_squared(basis);
}

Basis basis_from_angles(Vec3 angles) {
    Basis basis = basis_turned(BASIS_IDENTITY, vec3(0, angles.y, 0));
    return basis_turned(basis_turned(basis, vec3(angles.x, 0, 0)), vec3(0, 0, angles.z));
}

Basis basis_swung_to(Basis basis, Vec3 forward) {
    Vec3 between = vec_add(basis.forward, forward);
    float share = vec_dot(basis.up, forward) / (1 + vec_dot(basis.forward, forward));
    return basis_squared((Basis){.up = vec_along(basis.up, between, -share), .forward = forward});
}

Pose pose_lerp(Pose from, Pose to, float t) {
    Basis between = {.up = vec_lerp(from.basis.up, to.basis.up, t),
                     .forward = vec_lerp(from.basis.forward, to.basis.forward, t)};
    return (Pose){vec_lerp(from.position, to.position, t), basis_squared(between)};
}

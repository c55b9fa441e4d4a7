#include "geom/solids.h"

void solid_add_face(SolidTarget target, const Polygon *outline, Material material) {
    Basis axes = target.pose.basis;
    bool mirrored = vec_dot(vec_cross(axes.right, axes.up), axes.forward) < 0;
    Polygon placed = mirrored ? polygon_reversed(outline) : *outline;
    for (int i = 0; i < placed.count; i++) {
        placed.corners[i] = pose_to_world(target.pose, placed.corners[i]);
    }
    if (target.builder->face_count <= MESH_MAX_FACES && target.builder->steps <= MESH_MAX_STEPS) {
        mesh_add_face(target.builder, &placed, material);
    }
}

void solid_add_wall(SolidTarget target, const Polygon *front, const Polygon *back, int side,
                    Material material) {
    int next = (side + 1) % front->count;
    Polygon wall = {
        {front->corners[next], front->corners[side], back->corners[side], back->corners[next]}, 4};
    solid_add_face(target, &wall, material);
}

void solid_add_prism(SolidTarget target, const Polygon *outline, float thickness, Material ends,
                     Material rim) {
    Vec3 normal = vec_normalize(polygon_area_normal(outline));
    Polygon top = *outline;
    Polygon bottom = *outline;
    for (int i = 0; i < outline->count; i++) {
        top.corners[i] = vec_add_scaled(outline->corners[i], normal, thickness / 2);
        bottom.corners[i] = vec_add_scaled(outline->corners[i], normal, -thickness / 2);
    }
    for (int side = 0; side < outline->count; side++) {
        solid_add_wall(target, &top, &bottom, side, rim);
    }
    bottom = polygon_reversed(&bottom);
    solid_add_face(target, &top, ends);
    solid_add_face(target, &bottom, ends);
}

static Polygon upright_rectangle(float width, float height) {
    float x = width / 2;
    float y = height / 2;
    return (Polygon){{{-x, -y, 0}, {x, -y, 0}, {x, y, 0}, {-x, y, 0}}, 4};
}

void solid_add_box(SolidTarget target, Vec3 size, Material material) {
    Polygon outline = upright_rectangle(size.x, size.y);
    solid_add_prism(target, &outline, fabsf(size.z), material, material);
}

void solid_add_beam(SolidTarget target, Vec3 from, Vec3 to, float thickness, Material material) {
    Pose centre = {vec_lerp(from, to, 0.5f), basis_facing(vec_sub(to, from))};
    Polygon outline = upright_rectangle(thickness, thickness);
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i] = pose_to_world(centre, outline.corners[i]);
    }
    solid_add_prism(target, &outline, vec_distance(from, to), material, material);
}

void solid_add_rectangle(SolidTarget target, float width, float length, Material material) {
    float x = width / 2;
    float z = length / 2;
    solid_add_face(target, &(Polygon){{{-x, 0, z}, {x, 0, z}, {x, 0, -z}, {-x, 0, -z}}, 4},
                   material);
}

Polygon solid_regular_section(int sides) {
    Polygon outline = {.count = sides};
    Vec3 extent = {0};
    for (int i = 0; i < sides; i++) {
        float angle = (2 * i - 1) * PI / sides;
        outline.corners[i] = vec3(maths_sin(angle), maths_cos(angle), 0);
        extent.x = maxf(extent.x, fabsf(outline.corners[i].x));
        extent.y = maxf(extent.y, fabsf(outline.corners[i].y));
    }
    for (int i = 0; i < sides; i++) {
        outline.corners[i].x /= 2 * extent.x;
        outline.corners[i].y /= 2 * extent.y;
    }
    return outline;
}

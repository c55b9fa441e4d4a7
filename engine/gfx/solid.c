#include "gfx/solid.h"

static const float DOT_RADIUS = 2; // pixels: a mesh smaller than this may miss every pixel's middle

static const float BRIGHTEST = 16.5f; // light; 15 shows a colour as it is painted

// The camera and the light, moved into the mesh's own frame.
typedef struct Painter {
    Canvas *canvas;
    const Camera *camera;
    const Light *light;
    Pose eye;
    Vec3 to_sun, to_eye, overhead;
} Painter;

static Painter painter_for(Canvas *canvas, const Camera *camera, const Light *light, Pose pose) {
    Basis axes = camera->pose.basis;
    Pose eye = {pose_to_local(pose, camera->pose.position),
                {basis_to_local(pose.basis, axes.right), basis_to_local(pose.basis, axes.up),
                 basis_to_local(pose.basis, axes.forward)}};
    return (Painter){canvas,
                     camera,
                     light,
                     eye,
                     basis_to_local(pose.basis, light->to_sun),
                     vec_unit(eye.position),
                     basis_to_local(pose.basis, vec3(0, 1, 0))};
}

static Pixel shade(const Painter *painter, Vec3 normal, Paint paint) {
    if (paint.glows) {
        return (Pixel)paint.color;
    }
    // The fill leans toward the viewer and the sky above, so faces in shadow still differ.
    float fill =
        0.8f + 0.3f * vec_dot(normal, painter->to_eye) + 0.35f * vec_dot(normal, painter->overhead);
    float sun = sqrtf(maxf(0, vec_dot(normal, painter->to_sun))) * 0.8f;
    Rgb light = rgb_add(rgb_scale(painter->light->fill, fill), painter->light->sun, sun);
    light = rgb_scale(light, minf(1, BRIGHTEST / maxf(light.g, 1)));
    // Rounding all three channels the same way keeps a grey from turning green or mauve.
    Rgb color = rgb_lit(rgb_of(paint.color), light);
    return rgb_round(rgb_add(color, (Rgb){1, 1, 1}, floorf(color.g + 0.5f) - color.g));
}

static void paint_face(const Face *face, void *context) {
    const Painter *painter = context;
    Polygon polygon;
    polygon.count = face->corner_count;
    for (int i = 0; i < polygon.count; i++) {
        polygon.corners[i] = pose_to_local(painter->eye, face->corners[i]);
    }
    bool from_behind = plane_height(face->plane, painter->eye.position) < 0;
    Vec3 normal = vec_scale(face->plane.normal, from_behind ? -1 : 1);
    camera_fill(painter->canvas, painter->camera, &polygon, shade(painter, normal, face->paint));
}

void solid_draw(Canvas *canvas, const Camera *camera, const Light *light, const Mesh *mesh,
                Pose pose) {
    solid_draw_among(canvas, camera, light, mesh, pose, (Guests){0});
}

void solid_draw_among(Canvas *canvas, const Camera *camera, const Light *light, const Mesh *mesh,
                      Pose pose, Guests guests) {
    if (guests.count == 0 && pose_to_local(camera->pose, pose.position).z < -mesh->radius) {
        return;
    }
    Sighting seen = camera_sight(camera, pose.position);
    if (seen.scale > 0 && seen.scale * mesh->radius < DOT_RADIUS) {
        canvas_dot(canvas, (int)floorf(seen.at.x), (int)floorf(seen.at.y), (Pixel)mesh->main_color);
    }
    Painter painter = painter_for(canvas, camera, light, pose);
    bsp_walk(mesh, painter.eye.position, paint_face, &painter, guests);
}

void solid_draw_face(Canvas *canvas, const Camera *camera, const Light *light, const Face *face,
                     Pose pose) {
    Painter painter = painter_for(canvas, camera, light, pose);
    paint_face(face, &painter);
}

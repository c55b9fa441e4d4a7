#include "picket/map/map_hulls.h"

#include "gfx/polygon_fill.h"

static const Vec3 TO_LIGHT = {-0.48f, 0.6f, -0.64f}; // in the view's axes

// Zoomed in, a face can reach farther than the polygon filler allows.
static const Plane CANVAS_EDGES[] = {
    {{1, 0, 0}, 0}, {{-1, 0, 0}, -CANVAS_WIDTH}, {{0, 1, 0}, 0}, {{0, -1, 0}, -CANVAS_HEIGHT}};

typedef struct HullPainter {
    Canvas *canvas;
    const MapView *view;
    const Mesh *mesh;
    Pose pose;
    Rgb color;
    Vec3 to_viewer, to_light; // in the hull's frame
} HullPainter;

static void draw_face(const HullPainter *painter, const Face *face) {
    Polygon outline = face_outline(face);
    for (int i = 0; i < outline.count; i++) {
        Point at =
            map_view_project(painter->view, pose_to_world(painter->pose, outline.corners[i]));
        outline.corners[i] = vec3(at.x, at.y, 0);
    }
    for (int i = 0; i < COUNT_OF(CANVAS_EDGES) && outline.count >= 3; i++) {
        polygon_clip(&outline, CANVAS_EDGES[i], 0);
    }
    if (outline.count < 3) {
        return;
    }
    Point corners[POLYGON_MAX_CORNERS];
    for (int i = 0; i < outline.count; i++) {
        corners[i] = (Point){outline.corners[i].x, outline.corners[i].y};
    }
    // The paint's brightness tells apart faces that point the same way.
    Rgb paint = rgb_of(face->material.color);
    float shade = (0.55f + 0.4f * vec_dot(face->plane.normal, painter->to_light)) *
                  (0.6f + (paint.r + paint.g + paint.b) / 80);
    fill_polygon(painter->canvas, corners, outline.count,
                 rgb_round(rgb_scale(painter->color, maxf(shade, 0.25f))));
}

// Draws the faces in [from, to), which are those under the node, from back to front.
static void draw_subtree(const HullPainter *painter, const BspNode *node, int from, int to) {
    const Mesh *mesh = painter->mesh;
    while (from < to) {
        const BspNode *children[] = {node + 1, mesh->nodes + node->back};
        const int bounds[] = {node->front_from, node->back_from, to};
        int behind = vec_dot(node->plane.normal, painter->to_viewer) > 0;
        draw_subtree(painter, children[behind], bounds[behind], bounds[behind + 1]);
        for (int i = from; i < node->front_from; i++) {
            if (vec_dot(mesh->faces[i].plane.normal, painter->to_viewer) > 0) {
                draw_face(painter, &mesh->faces[i]);
            }
        }
        node = children[!behind];
        from = bounds[!behind];
        to = bounds[!behind + 1];
    }
}

void map_hull_draw(Canvas *canvas, const MapView *view, const Mesh *mesh, Pose pose, Pixel color) {
    Point at = map_view_project(view, pose.position);
    float radius = mesh->radius / view->scale;
    if (at.x < -radius || at.x > CANVAS_WIDTH + radius || at.y < -radius ||
        at.y > CANVAS_HEIGHT + radius) {
        return;
    }
    Basis axes = map_view_axes(view);
    HullPainter painter = {canvas,
                           view,
                           mesh,
                           pose,
                           rgb_of(color),
                           basis_to_local(pose.basis, vec_scale(axes.forward, -1)),
                           basis_to_local(pose.basis, basis_to_world(axes, TO_LIGHT))};
    draw_subtree(&painter, mesh->nodes, 0, mesh->face_count);
}

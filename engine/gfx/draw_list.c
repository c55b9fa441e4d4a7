#include "gfx/draw_list.h"

#include "gfx/face_cull_project_shade.h"
#include "gfx/hull_plating.h"

static const float DOT_RADIUS = 2; // pixels: a smaller mesh may miss every pixel centre
static const float MIN_DOT_BRIGHTNESS = 10;

// How to draw a SortObject.
typedef struct DrawItem {
    Pose pose; // of a mesh, in the world
    TaperedStreak streak;
    SpriteDrawer *draw;
    const void *data;
} DrawItem;

// The frustum is fixed by the clip rectangle at the time that the first item is added.
static bool is_in_view(DrawList *draw_list, Sphere sphere) {
    if (!draw_list->has_frustum) {
        draw_list->frustum = frustum_of(draw_list->camera, draw_list->canvas->clip);
        draw_list->has_frustum = true;
    }
    return frustum_intersects(&draw_list->frustum, sphere);
}

static void add(DrawList *draw_list, SortObject object, DrawItem item) {
    Arena *arena = &draw_list->arena;
    draw_list->items = arena_grow(arena, draw_list->items, draw_list->count, sizeof item);
    draw_list->items[draw_list->count] = item;
    ARENA_PUSH(arena, draw_list->objects, draw_list->count, object);
}

void draw_list_add_streak(DrawList *draw_list, TaperedStreak streak) {
    Pose eye = draw_list->camera->pose;
    Vec3 ends[] = {pose_to_local(eye, streak.from), pose_to_local(eye, streak.to)};
    Sphere sphere = bounding_sphere(ends, 2);
    sphere.radius += maxf(streak.from_radius, streak.to_radius);
    if (is_in_view(draw_list, sphere)) {
        add(draw_list, (SortObject){.ends = {ends[0], ends[1]}}, (DrawItem){.streak = streak});
    }
}

void draw_list_add_sprite(DrawList *draw_list, CallbackSprite sprite) {
    Vec3 at = pose_to_local(draw_list->camera->pose, sprite.at);
    if (at.z > -sprite.radius && is_in_view(draw_list, (Sphere){at, sprite.radius})) {
        void *data = arena_copy(&draw_list->arena, sprite.data, sprite.size);
        add(draw_list, (SortObject){.ends = {at, at}},
            (DrawItem){.draw = sprite.draw, .data = data});
    }
}

void draw_list_add_mesh(DrawList *draw_list, const Mesh *mesh, Pose pose) {
    Pose eye = draw_list->camera->pose;
    ScreenPoint on_screen = camera_to_screen(draw_list->camera, pose.position);
    if (on_screen.scale > 0 && on_screen.scale * mesh->radius < DOT_RADIUS) {
        Rgb color = rgb_of(mesh->mean_color);
        float brightest = maxf(maxf(color.r, color.g), maxf(color.b, 1));
        draw_list_add_streak(draw_list,
                             (TaperedStreak){pose.position, pose.position,
                                             .color = rgb_round(rgb_scale(
                                                 color, maxf(1, MIN_DOT_BRIGHTNESS / brightest)))});
    }
    Pose local = pose_relative(eye, pose);
    if (is_in_view(draw_list, mesh_bounding_sphere(mesh, local))) {
        add(draw_list, (SortObject){.mesh = mesh, .pose = local}, (DrawItem){.pose = pose});
    }
}

void draw_list_add_light(DrawList *draw_list, PointLight light) {
    if (is_in_view(draw_list,
                   (Sphere){pose_to_local(draw_list->camera->pose, light.at), light.reach / 2})) {
        light_add_point(&draw_list->light, light, draw_list->camera->pose.position);
    }
}

typedef struct DebrisFace {
    const Face *face;
    Pose pose;
    float scale;
} DebrisFace;

static void draw_debris(const DrawList *draw_list, const void *data) {
    const DebrisFace *debris = data;
    Polygon outline = face_outline(debris->face);
    Pose local = pose_relative(draw_list->camera->pose, debris->pose);
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i] =
            pose_to_world(local, vec_lerp(debris->face->centre, outline.corners[i], debris->scale));
    }
    ShadeBatch batch;
    batch.count = 0;
    shade_batch_add(&batch, debris->face, debris->pose);
    Pixel colors[BATCH];
    light_shade(colors, &draw_list->light, &batch, draw_list->camera->pose.position);
    camera_fill(draw_list->canvas, draw_list->camera, &outline, colors[0]);
}

void draw_list_add_debris(DrawList *draw_list, const Face *face, Pose pose, float scale) {
    DebrisFace debris = {
        face, {pose_to_world(pose, vec_scale(face->centre, -1)), pose.basis}, scale};
    draw_list_add_sprite(draw_list, (CallbackSprite){pose.position, face->radius, draw_debris,
                                                     &debris, sizeof debris});
}

static const DrawItem *item_of(const DrawList *draw_list, const DepthSortPrimitive *primitive) {
    return &draw_list->items[primitive->object - draw_list->objects];
}

static void paint_face(const DrawList *draw_list, const DepthSortPrimitive *primitive) {
    const ProjectedFace *projected = primitive->projected;
    Pixel color = projected->color;
    if (projected->is_simple && !primitive->corners) {
        fill_polygon(draw_list->canvas, projected->corners, COUNT_OF(projected->corners), color);
        return;
    }
    Polygon outline;
    primitive_outline(&outline, primitive);
    RowSpans spans;
    if (camera_rasterize(&spans, draw_list->canvas->clip, draw_list->camera, &outline)) {
        fill_spans(draw_list->canvas, &spans, color);
        if (projected->may_have_plates) {
            plating_draw(&(PlatedFace){draw_list->canvas, draw_list->camera, primitive->object,
                                       primitive->face, &outline, &spans, color});
        }
    }
}

// The primitive may be only a section of the streak, if depth sorting has cut it.
static void paint_streak(const DrawList *draw_list, const DepthSortPrimitive *primitive) {
    const TaperedStreak *streak = &item_of(draw_list, primitive)->streak;
    const Vec3 *whole = primitive->object->ends;
    Vec3 ends[] = {primitive->corners[0], primitive->corners[primitive->corner_count - 1]};
    float radii[2];
    for (int i = 0; i < 2; i++) {
        float along =
            vec_distance(whole[0], ends[i]) / maxf(vec_distance(whole[0], whole[1]), 1e-6f);
        radii[i] = lerpf(streak->from_radius, streak->to_radius, along);
    }
    camera_thick_line(draw_list->canvas, draw_list->camera, ends, radii, streak->color);
    // The core is the streak with its radius reduced by a constant.
    float rim = maxf(streak->from_radius, streak->to_radius) * 0.55f;
    int thick = radii[1] > radii[0];
    if (streak->core && radii[thick] > rim) {
        if (radii[!thick] < rim) {
            ends[!thick] =
                vec_lerp(ends[!thick], ends[thick], ramp(rim, radii[!thick], radii[thick]));
        }
        camera_thick_line(draw_list->canvas, draw_list->camera, ends,
                          (float[]){maxf(0, radii[0] - rim), maxf(0, radii[1] - rim)},
                          streak->core);
    }
}

void draw_list_paint(DrawList *draw_list) {
    for (int i = 0; i < draw_list->count; i++) {
        if (draw_list->objects[i].mesh) {
            cull_project_shade_faces(draw_list, &draw_list->objects[i], draw_list->items[i].pose);
        }
    }
    for (const DepthSortPrimitive *primitive =
             depth_sort(draw_list->objects, draw_list->count, &draw_list->arena);
         primitive; primitive = primitive->next) {
        const DrawItem *item = item_of(draw_list, primitive);
        if (primitive->face) {
            paint_face(draw_list, primitive);
        } else if (item->draw) {
            item->draw(draw_list, item->data);
        } else {
            paint_streak(draw_list, primitive);
        }
    }
    arena_free(&draw_list->arena);
    draw_list->count = 0;
}

#include "gfx/draw_list.h"

#include "gfx/face_culling.h"
#include "gfx/hull_plating.h"

static const float DOT_RADIUS = 2; // pixels: a mesh smaller than this may miss every pixel's middle
static const float DIMMEST_DOT = 10;

// What a body looks like.
typedef struct DrawItem {
    Pose pose; // a mesh's, in the world
    Streak streak;
    SpriteDrawer *draw;
    const void *data;
} DrawItem;

// The clip is taken as it stands when the first thing is added.
static bool is_in_view(DrawList *draw_list, Sphere sphere) {
    if (!draw_list->framed) {
        draw_list->frustum = frustum_of(draw_list->camera, draw_list->canvas->clip);
        draw_list->framed = true;
    }
    return frustum_intersects(&draw_list->frustum, sphere);
}

static void add(DrawList *draw_list, SortObject object, DrawItem item) {
    Arena *arena = &draw_list->arena;
    draw_list->items = arena_grow(arena, draw_list->items, draw_list->count, sizeof item);
    draw_list->items[draw_list->count] = item;
    ARENA_PUSH(arena, draw_list->objects, draw_list->count, object);
}

void draw_list_add_streak(DrawList *draw_list, Streak streak) {
    Pose eye = draw_list->camera->pose;
    Vec3 ends[] = {pose_to_local(eye, streak.from), pose_to_local(eye, streak.to)};
    Sphere sphere = bounding_sphere(ends, 2);
    sphere.radius += maxf(streak.from_radius, streak.to_radius);
    if (is_in_view(draw_list, sphere)) {
        add(draw_list, (SortObject){.ends = {ends[0], ends[1]}}, (DrawItem){.streak = streak});
    }
}

void draw_list_add_sprite(DrawList *draw_list, Sprite sprite) {
    Vec3 at = pose_to_local(draw_list->camera->pose, sprite.at);
    if (at.z > -sprite.radius && is_in_view(draw_list, (Sphere){at, sprite.radius})) {
        void *data = arena_copy(&draw_list->arena, sprite.data, sprite.size);
        add(draw_list, (SortObject){.ends = {at, at}},
            (DrawItem){.draw = sprite.draw, .data = data});
    }
}

void draw_list_add_mesh(DrawList *draw_list, const Mesh *mesh, Pose pose) {
    Pose eye = draw_list->camera->pose;
    ScreenPoint seen = camera_to_screen(draw_list->camera, pose.position);
    if (seen.scale > 0 && seen.scale * mesh->radius < DOT_RADIUS) {
        Rgb color = rgb_of(mesh->mean_color);
        float brightest = maxf(maxf(color.r, color.g), maxf(color.b, 1));
        draw_list_add_streak(
            draw_list,
            (Streak){pose.position, pose.position,
                     .color = rgb_round(rgb_scale(color, maxf(1, DIMMEST_DOT / brightest)))});
    }
    Pose local = pose_relative(eye, pose);
    if (is_in_view(draw_list, mesh_bounding_sphere(mesh, local))) {
        add(draw_list, (SortObject){.mesh = mesh, .pose = local}, (DrawItem){.pose = pose});
    }
}

void draw_list_add_light(DrawList *draw_list, PointLight flare) {
    if (is_in_view(draw_list,
                   (Sphere){pose_to_local(draw_list->camera->pose, flare.at), flare.reach / 2})) {
        light_add_point(&draw_list->light, flare, draw_list->camera->pose.position);
    }
}

typedef struct Shard {
    const Face *face;
    Pose pose;
    float scale;
} Shard;

static void draw_shard(const DrawList *draw_list, const void *data) {
    const Shard *shard = data;
    Polygon outline = face_outline(shard->face);
    Pose seen = pose_relative(draw_list->camera->pose, shard->pose);
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i] =
            pose_to_world(seen, vec_lerp(shard->face->middle, outline.corners[i], shard->scale));
    }
    ShadeBatch batch;
    batch.count = 0;
    shade_batch_add(&batch, shard->face, shard->pose);
    Pixel colors[BATCH];
    light_shade(colors, &draw_list->light, &batch, draw_list->camera->pose.position);
    camera_fill(draw_list->canvas, draw_list->camera, &outline, colors[0]);
}

void draw_list_add_debris(DrawList *draw_list, const Face *face, Pose pose, float scale) {
    Shard shard = {face, {pose_to_world(pose, vec_scale(face->middle, -1)), pose.basis}, scale};
    draw_list_add_sprite(draw_list,
                         (Sprite){pose.position, face->radius, draw_shard, &shard, sizeof shard});
}

static const DrawItem *figure_of(const DrawList *draw_list, const Primitive *primitive) {
    return &draw_list->items[primitive->object - draw_list->objects];
}

static void paint_face(const DrawList *draw_list, const Primitive *primitive) {
    const ProjectedFace *projected = primitive->projected;
    Pixel color = projected->color;
    if (projected->plain && !primitive->corners) {
        fill_polygon(draw_list->canvas, projected->corners, COUNT_OF(projected->corners), color);
        return;
    }
    Polygon outline;
    primitive_outline(&outline, primitive);
    Spans spans;
    if (camera_rasterize(&spans, draw_list->canvas->clip, draw_list->camera, &outline)) {
        fill_spans(draw_list->canvas, &spans, color);
        if (projected->plated) {
            plating_draw(
                draw_list->canvas, draw_list->camera,
                &(PlatedFace){primitive->object, primitive->face, &outline, &spans, color});
        }
    }
}

// The sheet may be only a length of the streak.
static void paint_streak(const DrawList *draw_list, const Primitive *primitive) {
    const Streak *streak = &figure_of(draw_list, primitive)->streak;
    const Vec3 *whole = primitive->object->ends;
    Vec3 ends[] = {primitive->corners[0], primitive->corners[primitive->corner_count - 1]};
    float radii[2];
    for (int i = 0; i < 2; i++) {
        float along =
            vec_distance(whole[0], ends[i]) / maxf(vec_distance(whole[0], whole[1]), 1e-6f);
        radii[i] = lerpf(streak->from_radius, streak->to_radius, along);
    }
    camera_thick_line(draw_list->canvas, draw_list->camera, ends, radii, streak->color);
    // The core is what is left when the rod is made thinner all along.
    float skin = maxf(streak->from_radius, streak->to_radius) * 0.55f;
    int thick = radii[1] > radii[0];
    if (streak->core && radii[thick] > skin) {
        if (radii[!thick] < skin) {
            ends[!thick] =
                vec_lerp(ends[!thick], ends[thick], ramp(skin, radii[!thick], radii[thick]));
        }
        camera_thick_line(draw_list->canvas, draw_list->camera, ends,
                          (float[]){maxf(0, radii[0] - skin), maxf(0, radii[1] - skin)},
                          streak->core);
    }
}

void draw_list_paint(DrawList *draw_list) {
    CullParams params = {draw_list->camera, draw_list->canvas->clip, &draw_list->frustum,
                         &draw_list->light, &draw_list->arena};
    for (int i = 0; i < draw_list->count; i++) {
        if (draw_list->objects[i].mesh) {
            cull_faces(&params, &draw_list->objects[i], draw_list->items[i].pose);
        }
    }
    for (const Primitive *primitive =
             depth_sort(draw_list->objects, draw_list->count, &draw_list->arena);
         primitive; primitive = primitive->next) {
        const DrawItem *item = figure_of(draw_list, primitive);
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

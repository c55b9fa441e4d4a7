#include "gfx/tableau.h"

#include <string.h>

#include "gfx/plating.h"

static const float DOT_RADIUS = 2; // pixels: a mesh smaller than this may miss every pixel's middle
static const float DIMMEST_DOT = 10;
static const float MARGIN = 4; // pixels beyond the clip, for what is never drawn smaller than that

// What a body looks like.
typedef struct Figure {
    Pose pose; // a mesh's, in the world
    Streak streak;
    SpriteDrawer *draw;
    const void *data;
} Figure;

static void add(Tableau *tableau, Body body, Figure figure) {
    Arena *arena = &tableau->arena;
    tableau->figures = arena_grow(arena, tableau->figures, tableau->count, sizeof figure);
    tableau->figures[tableau->count] = figure;
    ARENA_PUSH(arena, tableau->bodies, tableau->count, body);
}

void tableau_add_streak(Tableau *tableau, Streak streak) {
    Pose eye = tableau->camera->pose;
    Body body = {.ends = {pose_to_local(eye, streak.from), pose_to_local(eye, streak.to)},
                 .radius = maxf(streak.from_radius, streak.to_radius)};
    add(tableau, body, (Figure){.streak = streak});
}

void tableau_add_sprite(Tableau *tableau, Sprite sprite) {
    Vec3 at = pose_to_local(tableau->camera->pose, sprite.at);
    if (at.z > -sprite.radius) {
        void *data = memcpy(arena_alloc(&tableau->arena, sprite.size), sprite.data, sprite.size);
        add(tableau, (Body){.ends = {at, at}, .radius = sprite.radius},
            (Figure){.draw = sprite.draw, .data = data});
    }
}

void tableau_add_mesh(Tableau *tableau, const Mesh *mesh, Pose pose) {
    Pose eye = tableau->camera->pose;
    Sighting seen = camera_sight(tableau->camera, pose.position);
    if (seen.scale > 0 && seen.scale * mesh->radius < DOT_RADIUS) {
        Rgb color = rgb_of(mesh->mean_color);
        float brightest = maxf(maxf(color.r, color.g), maxf(color.b, 1));
        tableau_add_streak(
            tableau,
            (Streak){pose.position, pose.position,
                     .color = rgb_round(rgb_scale(color, maxf(1, DIMMEST_DOT / brightest)))});
    }
    add(tableau, (Body){.mesh = mesh, .pose = pose_within(eye, pose)}, (Figure){.pose = pose});
}

static Pixel shade(const Tableau *tableau, const Face *face, Pose pose) {
    Vec3 eye = tableau->camera->pose.position;
    Facet facet = {face->paint, pose_to_world(pose, face->middle),
                   basis_to_world(pose.basis, face->plane.normal), face->radius};
    if (vec_dot(facet.normal, vec_sub(eye, facet.middle)) < 0) {
        facet.normal = vec_scale(facet.normal, -1);
    }
    return light_shade(&tableau->light, facet, eye);
}

typedef struct Shard {
    const Face *face;
    Pose pose;
    float scale;
} Shard;

static void draw_shard(const Tableau *tableau, const void *data) {
    const Shard *shard = data;
    Polygon outline = face_outline(shard->face);
    Pose seen = pose_within(tableau->camera->pose, shard->pose);
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i] =
            pose_to_world(seen, vec_lerp(shard->face->middle, outline.corners[i], shard->scale));
    }
    camera_fill(tableau->canvas, tableau->camera, &outline,
                shade(tableau, shard->face, shard->pose));
}

void tableau_add_shard(Tableau *tableau, const Face *face, Pose pose, float scale) {
    Shard shard = {face, {pose_to_world(pose, vec_scale(face->middle, -1)), pose.basis}, scale};
    tableau_add_sprite(tableau,
                       (Sprite){pose.position, face->radius, draw_shard, &shard, sizeof shard});
}

static void paint_face(const Tableau *tableau, const Sheet *sheet) {
    const Body *body = &tableau->bodies[sheet->body];
    Polygon outline;
    outline.count = sheet->corner_count;
    memcpy(outline.corners, sheet->corners, sizeof(Vec3) * (size_t)outline.count);
    Spans spans;
    if (camera_trace(&spans, tableau->canvas->clip, tableau->camera, &outline)) {
        Pixel color = shade(tableau, sheet->face, tableau->figures[sheet->body].pose);
        fill_spans(tableau->canvas, &spans, color);
        plating_draw(tableau->canvas, tableau->camera,
                     &(Plated){body, sheet->face, &outline, &spans, color});
    }
}

// The sheet may be only a length of the streak.
static void paint_streak(const Tableau *tableau, const Sheet *sheet) {
    const Streak *streak = &tableau->figures[sheet->body].streak;
    const Vec3 *whole = tableau->bodies[sheet->body].ends;
    Vec3 ends[] = {sheet->corners[0], sheet->corners[sheet->corner_count - 1]};
    float radii[2];
    for (int i = 0; i < 2; i++) {
        float along =
            vec_distance(whole[0], ends[i]) / maxf(vec_distance(whole[0], whole[1]), 1e-6f);
        radii[i] = lerpf(streak->from_radius, streak->to_radius, along);
    }
    camera_rod(tableau->canvas, tableau->camera, ends, radii, streak->color);
    // The core is what is left when the rod is made thinner all along.
    float skin = maxf(streak->from_radius, streak->to_radius) * 0.55f;
    int thick = radii[1] > radii[0];
    if (streak->core && radii[thick] > skin) {
        if (radii[!thick] < skin) {
            ends[!thick] =
                vec_lerp(ends[!thick], ends[thick], ramp(skin, radii[!thick], radii[thick]));
        }
        camera_rod(tableau->canvas, tableau->camera, ends,
                   (float[]){maxf(0, radii[0] - skin), maxf(0, radii[1] - skin)}, streak->core);
    }
}

static Frustum frustum_of(const Camera *camera, Rect clip) {
    float left = camera->centre.x - clip.x + MARGIN;
    float right = clip.x + clip.width - camera->centre.x + MARGIN;
    float up = (camera->centre.y - clip.y + MARGIN) * PIXEL_TALLNESS;
    float down = (clip.y + clip.height - camera->centre.y + MARGIN) * PIXEL_TALLNESS;
    return (Frustum){{{vec_unit(vec3(camera->focal, 0, left)), 0},
                      {vec_unit(vec3(-camera->focal, 0, right)), 0},
                      {vec_unit(vec3(0, -camera->focal, up)), 0},
                      {vec_unit(vec3(0, camera->focal, down)), 0}}};
}

void tableau_add_flare(Tableau *tableau, Flare flare) {
    Frustum frustum = frustum_of(tableau->camera, tableau->canvas->clip);
    if (frustum_meets(&frustum, pose_to_local(tableau->camera->pose, flare.at), flare.reach / 2)) {
        light_add_flare(&tableau->light, flare, tableau->camera->pose.position);
    }
}

void tableau_paint(Tableau *tableau) {
    Frustum frustum = frustum_of(tableau->camera, tableau->canvas->clip);
    for (const Sheet *sheet =
             order_bodies(tableau->bodies, tableau->count, &frustum, &tableau->arena);
         sheet; sheet = sheet->next) {
        const Figure *figure = &tableau->figures[sheet->body];
        if (sheet->face) {
            paint_face(tableau, sheet);
        } else if (figure->draw) {
            figure->draw(tableau, figure->data);
        } else {
            paint_streak(tableau, sheet);
        }
    }
    arena_free(&tableau->arena);
    tableau->count = 0;
}

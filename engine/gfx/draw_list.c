#include "gfx/draw_list.h"

#include "gfx/face_culling.h"
#include "gfx/hull_plating.h"

static const float DOT_RADIUS = 2; // pixels: a mesh smaller than this may miss every pixel's middle
static const float DIMMEST_DOT = 10;

// What a body looks like.
typedef struct Figure {
    Pose pose; // a mesh's, in the world
    Streak streak;
    SpriteDrawer *draw;
    const void *data;
} Figure;

// The clip is taken as it stands when the first thing is added.
static bool is_in_view(Tableau *tableau, Ball ball) {
    if (!tableau->framed) {
        tableau->frustum = frustum_of(tableau->camera, tableau->canvas->clip);
        tableau->framed = true;
    }
    return frustum_meets(&tableau->frustum, ball);
}

static void add(Tableau *tableau, Body body, Figure figure) {
    Arena *arena = &tableau->arena;
    tableau->figures = arena_grow(arena, tableau->figures, tableau->count, sizeof figure);
    tableau->figures[tableau->count] = figure;
    ARENA_PUSH(arena, tableau->bodies, tableau->count, body);
}

void tableau_add_streak(Tableau *tableau, Streak streak) {
    Pose eye = tableau->camera->pose;
    Vec3 ends[] = {pose_to_local(eye, streak.from), pose_to_local(eye, streak.to)};
    Ball ball = ball_around(ends, 2);
    ball.radius += maxf(streak.from_radius, streak.to_radius);
    if (is_in_view(tableau, ball)) {
        add(tableau, (Body){.ends = {ends[0], ends[1]}}, (Figure){.streak = streak});
    }
}

void tableau_add_sprite(Tableau *tableau, Sprite sprite) {
    Vec3 at = pose_to_local(tableau->camera->pose, sprite.at);
    if (at.z > -sprite.radius && is_in_view(tableau, (Ball){at, sprite.radius})) {
        void *data = arena_copy(&tableau->arena, sprite.data, sprite.size);
        add(tableau, (Body){.ends = {at, at}}, (Figure){.draw = sprite.draw, .data = data});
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
    Pose local = pose_relative(eye, pose);
    if (is_in_view(tableau, mesh_ball(mesh, local))) {
        add(tableau, (Body){.mesh = mesh, .pose = local}, (Figure){.pose = pose});
    }
}

void tableau_add_flare(Tableau *tableau, Flare flare) {
    if (is_in_view(tableau,
                   (Ball){pose_to_local(tableau->camera->pose, flare.at), flare.reach / 2})) {
        light_add_flare(&tableau->light, flare, tableau->camera->pose.position);
    }
}

typedef struct Shard {
    const Face *face;
    Pose pose;
    float scale;
} Shard;

static void draw_shard(const Tableau *tableau, const void *data) {
    const Shard *shard = data;
    Polygon outline = face_outline(shard->face);
    Pose seen = pose_relative(tableau->camera->pose, shard->pose);
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i] =
            pose_to_world(seen, vec_lerp(shard->face->middle, outline.corners[i], shard->scale));
    }
    Facets facets;
    facets.count = 0;
    facets_add(&facets, shard->face, shard->pose);
    Pixel colors[BATCH];
    light_shade(colors, &tableau->light, &facets, tableau->camera->pose.position);
    camera_fill(tableau->canvas, tableau->camera, &outline, colors[0]);
}

void tableau_add_shard(Tableau *tableau, const Face *face, Pose pose, float scale) {
    Shard shard = {face, {pose_to_world(pose, vec_scale(face->middle, -1)), pose.basis}, scale};
    tableau_add_sprite(tableau,
                       (Sprite){pose.position, face->radius, draw_shard, &shard, sizeof shard});
}

static const Figure *figure_of(const Tableau *tableau, const Sheet *sheet) {
    return &tableau->figures[sheet->body - tableau->bodies];
}

static void paint_face(const Tableau *tableau, const Sheet *sheet) {
    const Glimpse *glimpse = sheet->glimpse;
    Pixel color = glimpse->color;
    if (glimpse->plain && !sheet->corners) {
        fill_polygon(tableau->canvas, glimpse->corners, COUNT_OF(glimpse->corners), color);
        return;
    }
    Polygon outline;
    sheet_outline(&outline, sheet);
    Spans spans;
    if (camera_trace(&spans, tableau->canvas->clip, tableau->camera, &outline)) {
        fill_spans(tableau->canvas, &spans, color);
        if (glimpse->plated) {
            plating_draw(tableau->canvas, tableau->camera,
                         &(Plated){sheet->body, sheet->face, &outline, &spans, color});
        }
    }
}

// The sheet may be only a length of the streak.
static void paint_streak(const Tableau *tableau, const Sheet *sheet) {
    const Streak *streak = &figure_of(tableau, sheet)->streak;
    const Vec3 *whole = sheet->body->ends;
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

void tableau_paint(Tableau *tableau) {
    Sieve sieve = {tableau->camera, tableau->canvas->clip, &tableau->frustum, &tableau->light,
                   &tableau->arena};
    for (int i = 0; i < tableau->count; i++) {
        if (tableau->bodies[i].mesh) {
            sieve_faces(&sieve, &tableau->bodies[i], tableau->figures[i].pose);
        }
    }
    for (const Sheet *sheet = order_bodies(tableau->bodies, tableau->count, &tableau->arena); sheet;
         sheet = sheet->next) {
        const Figure *figure = figure_of(tableau, sheet);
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

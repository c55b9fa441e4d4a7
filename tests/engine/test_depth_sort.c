// Compares depth-sorted drawing with a ray-traced depth buffer, and prints each hull's agreement.
#include "support/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "geom/mesh_queries.h"
#include "gfx/draw_list.h"
#include "picket/sim/hull.h"

enum { VIEWS = 200, FIGHTERS = 5, MAX_SHIPS = 3 + FIGHTERS + HULL_MAX_PARTS, EMPTY = 0xffff };
static const double MIN_OVERALL = 0.995;
static const double MIN_PER_SHIP = 0.95;
enum { MIN_PIXELS_TO_SCORE = 100 }; // pixels of one ship in one view

static Arena arena;
static HullCache hull_cache = {.arena = &arena};
static Canvas canvas;

// Each ship has its own copy of its mesh, painted with a colour that tells which ship it is and
// which of the hull's colours. The reference is drawn from the faces as they were before any cut.
typedef struct Model {
    const Mesh *mesh;
    Mesh marked;
    Pose pose;
} Model;

typedef struct Sample {
    double inverse_depth;
    int ship;
    Pixel color;
} Sample;
static Sample reference[CANVAS_HEIGHT][CANVAS_WIDTH];

static Pixel id_color(int ship, Material material) {
    return (Pixel)(((uint32_t)material.color * 2654435761U >> 20 ^ (uint32_t)ship * 29U) & 0xfff);
}

static Model model_of(const Mesh *mesh, int ship, Arena *scratch) {
    Model model = {mesh, *mesh, {.basis = BASIS_IDENTITY}};
    model.marked.faces = ARENA_NEW(scratch, Face, mesh->face_count);
    for (int i = 0; i < mesh->face_count; i++) {
        model.marked.faces[i] = mesh->faces[i];
        model.marked.faces[i].material = (Material){id_color(ship, mesh->faces[i].material), true};
    }
    return model;
}

// For the ray through pixel (x, y), a * x + b * y + c is its dot product with a fixed vector.
typedef struct Linear {
    double a, b, c;
} Linear;

static Linear along_rays(const Camera *camera, double x, double y, double z) {
    double a = x / camera->focal;
    double b = -y * PIXEL_ASPECT / camera->focal;
    return (Linear){a, b, z + a * (0.5 - camera->centre.x) + b * (0.5 - camera->centre.y)};
}

// Nothing is projected or clipped, so this cannot share a bug with the renderer: a pixel is covered
// if its ray passes inside every edge, and meets the plane beyond the near distance.
static void trace_face(const Camera *camera, const Face *face, Pose pose, int ship, double skin) {
    Vec3 normal = basis_to_world(pose.basis, face->plane.normal);
    double offset = vec_dot(normal, pose_to_world(pose, face->corners[0]));
    if (offset >= 0) {
        return;
    }
    Linear inverse_depth =
        along_rays(camera, normal.x / offset, normal.y / offset, normal.z / offset);
    Linear edges[POLYGON_MAX_CORNERS];
    for (int i = 0; i < face->corner_count; i++) {
        Vec3 p = pose_to_world(pose, face->corners[i]);
        Vec3 q = pose_to_world(pose, face->corners[(i + 1) % face->corner_count]);
        edges[i] = along_rays(camera, (double)p.z * q.y - (double)p.y * q.z,
                              (double)p.x * q.z - (double)p.z * q.x,
                              (double)p.y * q.x - (double)p.x * q.y);
    }
    Pixel color = id_color(ship, face->material);
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        double left = 0;
        double right = CANVAS_WIDTH - 1;
        for (int i = 0; i < face->corner_count && left <= right; i++) {
            double rest = edges[i].b * y + edges[i].c;
            if (edges[i].a > 0 && -rest > left * edges[i].a) {
                left = -rest / edges[i].a;
            } else if (edges[i].a <= 0 && -rest > right * edges[i].a) {
                right = edges[i].a < 0 ? -rest / edges[i].a : -1;
            }
        }
        for (int x = left <= right ? (int)ceil(left) : CANVAS_WIDTH; x <= right; x++) {
            double here = inverse_depth.a * x + inverse_depth.b * y + inverse_depth.c;
            Sample *sample = &reference[y][x];
            // Of two coplanar faces in one hull, the later is drawn over the earlier.
            double allowance = sample->ship == ship ? 1 + skin / -offset : 1;
            if (here * allowance > sample->inverse_depth && here < 1 / CAMERA_NEAR) {
                *sample = (Sample){here, ship, color};
            }
        }
    }
}

typedef struct Score {
    long covered, wrong;
    long own[MAX_SHIPS], own_wrong[MAX_SHIPS];
    double worst_ship; // of any one ship in any one view
} Score;

static void draw_both(const Camera *camera, const Model *models, int count) {
    memset(reference, 0, sizeof reference);
    canvas_clear(&canvas, EMPTY);
    DrawList draw_list = {.canvas = &canvas, .camera = camera};
    for (int i = 0; i < count; i++) {
        const Mesh *mesh = models[i].mesh;
        draw_list_add_mesh(&draw_list, &models[i].marked, models[i].pose);
        for (int j = 0; j < mesh->uncut_face_count; j++) {
            trace_face(camera, &mesh->uncut_faces[j], pose_relative(camera->pose, models[i].pose),
                       i + 1, mesh_tolerance(mesh));
        }
    }
    draw_list_paint(&draw_list);
}

static void compare(Score *score) {
    int own[MAX_SHIPS] = {0};
    int wrong[MAX_SHIPS] = {0};
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            const Sample *sample = &reference[y][x];
            own[sample->ship]++;
            wrong[sample->ship] += canvas.pixels[y][x] != (sample->ship ? sample->color : EMPTY);
        }
    }
    score->wrong += wrong[0];
    for (int ship = 1; ship < MAX_SHIPS; ship++) {
        score->covered += own[ship];
        score->wrong += wrong[ship];
        score->own[ship] += own[ship];
        score->own_wrong[ship] += wrong[ship];
        if (own[ship] >= MIN_PIXELS_TO_SCORE) {
            score->worst_ship = fmax(score->worst_ship, (double)wrong[ship] / own[ship]);
        }
    }
}

static const Hull *load_hull(const char *subfolder, const char *id) {
    Error error;
    const Hull *hull = subfolder ? hull_load_from(&hull_cache, subfolder, id, &error)
                                 : hull_load(&hull_cache, id, &error);
    if (!hull) {
        fail_msg("%s", error.text);
    }
    return hull;
}

static Vec3 point_on(const Mesh *mesh, Random *random, float height) {
    const Face *face = &mesh->uncut_faces[random_below(random, mesh->uncut_face_count)];
    return vec_add_scaled(vec_lerp(face->centre, face->corners[0], 0.5f), face->plane.normal,
                          height);
}

// Views take turns: the whole hull; a face so close that it passes behind the camera; and a part,
// or a place among the girders. Returns the distance to the view's subject.
static float choose_view(Camera *camera, const Hull *hull, int view, Random *random) {
    const Mesh *mesh = &hull->mesh;
    Vec3 subject = point_on(mesh, random, 0);
    float reach = minf(mesh->radius, 300);
    Vec3 eye = vec_add(subject, random_vector(random, reach / 4, reach));
    if (view % 3 == 0) {
        subject = vec_lerp(mesh->low, mesh->high, 0.5f);
        eye = vec_add(subject, random_vector(random, mesh->radius * 1.1f, mesh->radius * 3));
    } else if (view % 3 == 1) {
        eye = point_on(mesh, random, random_between(random, 0.1f, reach / 4));
    } else if (hull->part_count > 0) {
        Pose part = hull->parts[view / 3 % hull->part_count].pose;
        subject = part.position;
        eye = pose_to_world(part,
                            vec_add(vec3(0, reach / 4, 0), random_vector(random, 0, reach / 2)));
    }
    Basis basis = basis_rotate(basis_facing(vec_sub(subject, eye)), random_vector(random, 0, 0.3f));
    *camera = (Camera){{eye, basis_rotate(basis, vec3(0, 0, view))}, {160, 100}, CAMERA_FOCAL};
    return vec_distance(eye, subject);
}

// The unit direction in the world that a point of the canvas looks along.
static Vec3 camera_ray(const Camera *camera, Point point) {
    Vec3 local = {point.x - camera->centre.x, (camera->centre.y - point.y) * PIXEL_ASPECT,
                  camera->focal};
    return basis_to_world(camera->pose.basis, vec_normalize(local));
}

// Places fighters in front of the hull, often intersecting it and each other.
static void scatter(Model *ships, int count, const Camera *camera, float distance, const Mesh *host,
                    Random *random) {
    for (int i = 0; i < count; i++) {
        Vec3 ray = camera_ray(
            camera, (Point){random_between(random, 60, 260), random_between(random, 40, 160)});
        Vec3 eye = camera->pose.position;
        float reach = minf(distance, 500) + ships[i].mesh->radius * 3;
        float blocked = minf(raycast_mesh(host, eye, vec_add_scaled(eye, ray, reach)), 1);
        Vec3 at = vec_add_scaled(
            eye, ray, reach * blocked * random_between(random, 0.7f, 1.1f) + ships[i].mesh->radius);
        ships[i].pose = (Pose){at, basis_facing(random_direction(random))};
    }
}

// Returns whether the hull's agreement is high enough.
static bool check_hull(const Hull *hull) {
    static const char *const COMPANY[FIGHTERS + 1] = {"lancer",         "raider", "picket",
                                                      "recovery_drone", "tug",    "corvette"};
    Arena scratch = {0};
    Model models[MAX_SHIPS];
    int count = 0;
    models[count++] = model_of(&hull->mesh, 1, &scratch);
    int company = hull->mesh.radius > 1000 ? FIGHTERS + 1 : hull_is_large(hull) ? FIGHTERS : 1;
    for (int i = 0; i < company + hull->part_count; i++, count++) {
        const HullPart *part = i < company ? NULL : &hull->parts[i - company];
        models[count] = model_of(part ? &part->hull->mesh : &load_hull(NULL, COMPANY[i])->mesh,
                                 count + 1, &scratch);
        models[count].pose = part ? part->pose : models[count].pose;
    }
    Random random = random_stream(1, hull->id);
    Score score = {0};
    for (int view = 0; view < VIEWS; view++) {
        Camera camera;
        float distance = choose_view(&camera, hull, view, &random);
        scatter(models + 1, company, &camera, distance, &hull->mesh, &random);
        draw_both(&camera, models, count);
        compare(&score);
    }
    arena_free(&scratch);
    double overall = 1 - (double)score.wrong / (double)score.covered;
    double worst_ship = 1;
    for (int ship = 1; ship <= count; ship++) {
        worst_ship =
            fmin(worst_ship, 1 - (double)score.own_wrong[ship] / fmax((double)score.own[ship], 1));
    }
    printf("%-16s %7.3f%% of %8ld pixels; worst ship %7.3f%%, and in one view %7.3f%%\n", hull->id,
           100 * overall, score.covered, 100 * worst_ship, 100 * (1 - score.worst_ship));
    return score.covered > VIEWS * 1000L && score.own[2] > 0 && overall >= MIN_OVERALL &&
           worst_ship >= MIN_PER_SHIP && 1 - score.worst_ship >= MIN_PER_SHIP;
}

// PICKET_ONLY in the environment names one hull.
static void check_folder(const char *subfolder) {
    const char *only = getenv("PICKET_ONLY");
    bool passed = true;
    const char *folder = subfolder ? arena_format(&arena, "hulls/%s", subfolder) : "hulls";
    for (const char **id = files_list(&arena, folder, ".json"); *id; id++) {
        passed &= (only && !text_equal(only, *id)) || check_hull(load_hull(subfolder, *id));
    }
    assert_true(passed);
}

TEST(each_hull_sorts_correctly_with_its_parts_and_intersecting_fighters) {
    check_folder(NULL);
}

TEST(scenery_sorts_correctly) {
    check_folder("scenery");
    check_folder("gates");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hull_sorts_correctly_with_its_parts_and_intersecting_fighters),
        cmocka_unit_test(scenery_sorts_correctly),
    };
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}

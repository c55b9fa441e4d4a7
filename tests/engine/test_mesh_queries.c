// Queries through the AABB tree and the cache must give the same results as testing every face.
#include "support/unit.h"

#include "base/random.h"
#include "geom/aabb_tree.h"
#include "geom/mesh_queries.h"
#include "picket/sim/hull.h"

enum { TRIES = 300, SAMPLES = 200 };
static Arena arena;

static const Mesh *cruiser(void) {
    Error error;
    const Hull *hull = hull_load(&(HullCache){.arena = &arena}, "rebuilt_cruiser", &error);
    assert_non_null(hull);
    return &hull->mesh;
}

TEST(raycasts_and_nearest_points_agree_with_testing_every_face) {
    const Mesh *mesh = cruiser();
    AabbNode everything = *mesh->aabb_tree;
    everything.children = NULL;
    Mesh plain = *mesh;
    plain.aabb_tree = &everything;
    plain.query_cache = NULL;
    Random random = random_stream(1, "probes");
    int hits = 0;
    for (int i = 0; i < TRIES; i++) {
        Vec3 from = random_vector(&random, 0, mesh->radius);
        Vec3 to = random_vector(&random, 0, mesh->radius);
        assert_true(raycast_mesh(mesh, from, to) == raycast_mesh(&plain, from, to));
        assert_float_equal(mesh_nearest_point(mesh, from, INFINITY).distance,
                           mesh_nearest_point(&plain, from, INFINITY).distance, 1e-3);
        hits += raycast_mesh(mesh, from, to) != RAYCAST_MISS;
    }
    assert_in_range(hits, TRIES / 10, TRIES * 9 / 10);
}

TEST(the_query_cache_changes_no_result) {
    const Mesh *mesh = cruiser();
    Mesh uncached = *mesh;
    uncached.query_cache = NULL;
    Random random = random_stream(3, "probes");
    int spared = 0;
    for (int i = 0; i < 20 * TRIES; i++) {
        Vec3 from = random_vector(&random, 0, mesh->radius);
        Vec3 to = vec_add(from, random_vector(&random, 0, 100));
        float width = random_between(&random, 0, 60);
        assert_true(raycast_mesh(mesh, from, to) == raycast_mesh(&uncached, from, to));
        assert_true(mesh_segment_is_clear(mesh, from, to, width) ==
                    mesh_segment_is_clear(&uncached, from, to, width));
        float distance = mesh_nearest_point(&uncached, from, INFINITY).distance;
        assert_true(mesh_nearest_point(mesh, from, INFINITY).distance == distance);
        assert_true(mesh_nearest_point(mesh, from, INFINITY).distance == distance);
        assert_true(mesh_nearest_point(mesh, from, width).distance == minf(distance, width));
        spared +=
            mesh_is_surely_far(mesh, from, width) && !mesh_is_surely_far(&uncached, from, width);
    }
    assert_true(spared > TRIES / 10);
}

TEST(a_segments_clearance_is_the_distance_of_its_nearest_point) {
    const Mesh *mesh = cruiser();
    Random random = random_stream(2, "probes");
    for (int i = 0; i < TRIES; i++) {
        Vec3 from = random_vector(&random, 0, mesh->radius);
        Vec3 to = vec_add(from, random_vector(&random, 0, SAMPLES));
        float gap = INFINITY;
        for (int j = 0; j <= SAMPLES; j++) {
            gap = mesh_nearest_point(mesh, vec_lerp(from, to, (float)j / SAMPLES), gap).distance;
        }
        assert_false(mesh_segment_is_clear(mesh, from, to, gap + 0.01f));
        assert_true(gap < 1 || mesh_segment_is_clear(mesh, from, to, gap - 0.6f));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(raycasts_and_nearest_points_agree_with_testing_every_face),
        cmocka_unit_test(the_query_cache_changes_no_result),
        cmocka_unit_test(a_segments_clearance_is_the_distance_of_its_nearest_point),
    };
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}

#include "support/unit.h"

#include "base/random.h"
#include "geom/mesh_queries.h"
#include "picket/sim/broadphase.h"

static SweptSphere random_course(Random *random, Vec3 middle, float spread) {
    float radius = random_below(random, 40) ? random_between(random, 1, 80) : 9000;
    return (SweptSphere){vec_add(middle, random_vector(random, 0, spread)),
                         random_vector(random, 0, 900), radius};
}

static bool touch(SweptSphere one, SweptSphere other, float allowance) {
    Vec3 before = vec_sub(one.start, other.start);
    Vec3 after = vec_add(before, vec_sub(one.travel, other.travel));
    return raycast_sphere(one.radius + other.radius + allowance, before, after) != RAYCAST_MISS;
}

TEST(it_finds_in_order_all_that_a_course_touches_and_nothing_that_is_far_off) {
    static Broadphase chart;
    Random random = random_stream(1, "courses");
    int touched = 0;
    for (int round = 0; round < 40; round++) {
        Vec3 middle = random_vector(&random, 0, round % 2 ? 200000 : 0);
        float spread = random_between(&random, 300, 12000);
        int count = 1 + random_below(&random, BROADPHASE_SLOTS);
        SweptSphere courses[BROADPHASE_SLOTS];
        broadphase_clear(&chart);
        for (int slot = 0; slot < count; slot++) {
            courses[slot] = random_course(&random, middle, spread);
            broadphase_insert(&chart, slot, courses[slot]);
        }
        for (int trial = 0; trial < 50; trial++) {
            SweptSphere course = random_course(&random, middle, spread);
            BroadphaseCandidates company;
            broadphase_query(&company, &chart, course);
            int next = 0;
            for (int slot = 0; slot < count; slot++) {
                bool found = next < company.count && company.slots[next] == slot;
                assert_true(found ? touch(course, courses[slot], 5)
                                  : !touch(course, courses[slot], 0));
                next += found;
            }
            assert_int_equal(next, company.count);
            touched += next;
        }
    }
    assert_true(touched > 10000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_in_order_all_that_a_course_touches_and_nothing_that_is_far_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

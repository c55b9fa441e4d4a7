#include "support/unit.h"

#include "picket/sim/flight_model.h"
#include "picket/sim/world.h"

enum { SECOND = TICKS_PER_SECOND };

static Arena arena;

static Ship new_fighter(void) {
    Error error;
    const Hull *hull = hull_load(&(HullCache){.arena = &arena}, "picket", &error);
    assert_non_null(hull);
    return *world_player(world_new(&arena, 1, hull));
}

static void fly(Ship *ship, Controls controls, int ticks) {
    ship->controls = controls;
    for (int i = 0; i < ticks; i++) {
        flight_step(ship);
    }
}

TEST(the_basis_is_orthonormal_through_an_hour_of_tumbling) {
    Ship ship = new_fighter();
    Random random = random_stream(1, "tumble");
    for (int second = 0; second < 3600; second++) {
        Vec3 stick = random_direction(&random);
        fly(&ship, (Controls){.pitch = stick.x, .yaw = stick.y, .roll = stick.z, .throttle = 1},
            SECOND);
        Basis basis = ship.pose.basis;
        const Vec3 axes[] = {basis.right, basis.up, basis.forward};
        for (int i = 0; i < 9; i++) {
            assert_true(fabsf(vec_dot(axes[i / 3], axes[i % 3]) - (i / 3 == i % 3)) < 1e-5f);
        }
        assert_true(vec_distance(vec_cross(basis.up, basis.forward), basis.right) < 1e-5f);
    }
}

TEST(squaring_keeps_forward_as_it_is) {
    Basis squared = basis_orthonormal((Basis){{1, 0.2f, 0}, {0.1f, 1, 0.3f}, {0, 0.6f, 0.8f}});
    assert_true(vec_distance(squared.forward, vec3(0, 0.6f, 0.8f)) < 1e-6f);
}

TEST(a_centred_stick_leaves_the_ship_turning_for_a_moment) {
    Ship ship = new_fighter();
    fly(&ship, (Controls){.yaw = 1}, SECOND);
    Vec3 at_release = ship.pose.basis.forward;
    fly(&ship, (Controls){0}, SECOND / 4);
    Vec3 soon_after = ship.pose.basis.forward;
    fly(&ship, (Controls){0}, 2 * SECOND);
    assert_in_range(vec_angle(at_release, soon_after) / DEGREES, 3, 10);
    assert_true(vec_angle(soon_after, ship.pose.basis.forward) < 1 * DEGREES);
}

static float degrees_in_a_second(Controls controls) {
    Ship ship = new_fighter();
    fly(&ship, controls, SECOND);
    Basis before = ship.pose.basis;
    fly(&ship, controls, SECOND);
    Basis after = ship.pose.basis;
    return maxf(vec_angle(before.forward, after.forward), vec_angle(before.up, after.up)) / DEGREES;
}

TEST(turn_rates_are_the_hulls) {
    assert_float_equal(degrees_in_a_second((Controls){.pitch = 1}), 75, 0.1);
    assert_float_equal(degrees_in_a_second((Controls){.yaw = -1}), 60, 0.1);
    assert_float_equal(degrees_in_a_second((Controls){.roll = 1}), 130, 0.1);
}

TEST(the_burner_runs_dry_and_refills) {
    Ship ship = new_fighter();
    fly(&ship, (Controls){.throttle = 1}, 5 * SECOND);
    assert_float_equal(vec_length(ship.velocity), 180, 0.5);
    fly(&ship, (Controls){.throttle = 1, .burner = true}, 5 * SECOND);
    assert_float_equal(vec_length(ship.velocity), 380, 0.5);
    fly(&ship, (Controls){.throttle = 1, .burner = true}, 5 * SECOND);
    assert_in_range(vec_length(ship.velocity), 179, 185);
    fly(&ship, (Controls){.throttle = 1}, 15 * SECOND);
    assert_float_equal(ship.fuel, 1, 0);
}

TEST(velocity_trails_the_nose) {
    Ship ship = new_fighter();
    fly(&ship, (Controls){.throttle = 1, .yaw = 1}, 5 * SECOND);
    assert_in_range(vec_angle(ship.velocity, ship.pose.basis.forward) / DEGREES, 5, 20);
}

TEST(portable_maths_agrees_with_the_c_library) {
    Random random = random_stream(1, "maths");
    for (int i = 0; i < 10000; i++) {
        Vec3 v = random_vector(&random, 0, 30);
        assert_true(fabsf(maths_sin(v.x) - sinf(v.x)) < 2e-7f);
        assert_true(fabsf(maths_cos(v.x) - cosf(v.x)) < 2e-7f);
        assert_true(fabsf(maths_atan2(v.y, v.z) - atan2f(v.y, v.z)) < 5e-7f);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_basis_is_orthonormal_through_an_hour_of_tumbling),
        cmocka_unit_test(squaring_keeps_forward_as_it_is),
        cmocka_unit_test(a_centred_stick_leaves_the_ship_turning_for_a_moment),
        cmocka_unit_test(turn_rates_are_the_hulls),
        cmocka_unit_test(the_burner_runs_dry_and_refills),
        cmocka_unit_test(velocity_trails_the_nose),
        cmocka_unit_test(portable_maths_agrees_with_the_c_library),
    };
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}

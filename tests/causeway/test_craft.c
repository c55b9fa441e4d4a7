// Causeway's craft physics and solver.
#include "support/unit.h"

#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "causeway/sim/solver.h"

enum { MAX_ROWS = 400, RUN_UP = 20 };

// `count` rows that are all alike.
typedef struct Stretch {
    int count;
    const char *tiles, *heights;
} Stretch;

static const Stretch OPEN = {RUN_UP, "=======", NULL};
static const CraftInput FULL_THROTTLE = {.throttle = 1};
static const CraftInput JUMP = {.throttle = 1, .jump = true};

static Road road_of(const Stretch *stretches) {
    static Tile rows[MAX_ROWS][ROAD_LANES];
    Road road = {.gravity = 8, .fuel = 1000, .oxygen = 1000, .rows = rows, .start_lane = 3};
    for (; stretches->count; stretches++) {
        for (int i = 0; i < stretches->count * ROAD_LANES; i++) {
            int lane = i % ROAD_LANES;
            const char *heights = stretches->heights ? stretches->heights : ".......";
            rows[road.row_count][lane] =
                (Tile){(uint8_t)(strchr(TILE_CHARACTERS, stretches->tiles[lane]) - TILE_CHARACTERS),
                       (uint8_t)(strchr(HEIGHT_CHARACTERS, heights[lane]) - HEIGHT_CHARACTERS)};
            road.row_count += lane == ROAD_LANES - 1;
        }
    }
    return road;
}

#define ROAD(...) road_of((const Stretch[]){__VA_ARGS__, {0}})

static Craft drive_to(Craft craft, const Road *road, CraftInput input, double z) {
    for (int i = 0; i < 6000 && craft.position.z < z && craft.outcome == RUN_DRIVING; i++) {
        craft_step(&craft, road, input);
    }
    return craft;
}

static Craft at_speed(const Road *road, float x, double z) {
    Craft craft = craft_start(road);
    craft.position = (RoadPosition){x, 0, z};
    craft.speed = CRAFT_TOP_SPEED;
    return craft;
}

static RunOutcome outcome_from(const Road *road, float x) {
    return drive_to(at_speed(road, x, 1), road, FULL_THROTTLE, MAX_ROWS).outcome;
}

static RunOutcome outcome_jumping_at(const Road *road, double z) {
    return drive_to(drive_to(at_speed(road, 3.5f, 1), road, FULL_THROTTLE, z), road, JUMP, MAX_ROWS)
        .outcome;
}

static void assert_near(double value, double wanted, double margin) {
    assert_float_equal(value, wanted, margin);
}

TEST(a_jump_is_as_long_as_gravity_allows) {
    static const float LENGTHS[][2] = {{8, 3.3f}, {13, 2}, {4, 6.6f}};
    for (int i = 0; i < COUNT_OF(LENGTHS); i++) {
        Road road = ROAD(OPEN);
        road.gravity = LENGTHS[i][0];
        Craft craft = at_speed(&road, 3.5f, 1);
        do {
            craft_step(&craft, &road, JUMP);
        } while (craft.position.y > 0);
        assert_near(craft.position.z - 1, LENGTHS[i][1], 0.1);

        float bounce = 0;
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            craft_step(&craft, &road, JUMP);
            bounce = maxf(bounce, craft.position.y);
        }
        assert_true(bounce > 0.02f && bounce < 0.15f);
        assert_int_equal(craft.jumps, 1);
    }
}

TEST(speed_holds_without_throttle) {
    Road road = ROAD(OPEN);
    Craft craft = drive_to(craft_start(&road), &road, FULL_THROTTLE, 1.5);
    assert_true(craft.speed > 1 && craft.speed < CRAFT_TOP_SPEED);
    assert_near(drive_to(craft, &road, (CraftInput){0}, 15).speed, craft.speed, 0);
}

static float steered_in_a_third_of_a_second(const char *tiles, float speed, bool jump) {
    Road road = ROAD({RUN_UP, tiles, NULL});
    Craft craft = at_speed(&road, 3.5f, 1);
    craft.speed = speed;
    craft_step(&craft, &road, (CraftInput){.jump = jump});
    for (int tick = 0; tick < 20; tick++) {
        craft_step(&craft, &road, (CraftInput){.steer = 1});
    }
    return craft.position.x - 3.5f;
}

TEST(steering_grows_with_speed_and_is_slight_on_ice_and_in_the_air) {
    float fast = steered_in_a_third_of_a_second("=======", 5, false);
    assert_near(fast, 1.1, 0.1);
    assert_true(steered_in_a_third_of_a_second("=======", 1, false) < 0.6f * fast);
    assert_true(steered_in_a_third_of_a_second("=======", 5, true) < 0.3f * fast);
    assert_true(steered_in_a_third_of_a_second("~~~~~~~", 5, false) < 0.2f * fast);
}

TEST(a_one_row_gap_must_be_jumped_at_any_speed_and_gravity) {
    for (int gravity = 1; gravity <= 20; gravity++) {
        Road road = ROAD({RUN_UP, ">>>>>>>", NULL}, {1, ".......", NULL}, OPEN);
        road.gravity = gravity;
        assert_int_equal(outcome_from(&road, 3.5f), RUN_FELL);
    }
}

TEST(a_jump_counts_just_after_an_edge_and_just_before_landing) {
    Road road = ROAD(OPEN, {3, ".......", NULL}, OPEN);
    assert_int_equal(outcome_jumping_at(&road, RUN_UP + 0.35), RUN_FINISHED);
    assert_int_equal(outcome_jumping_at(&road, RUN_UP + 0.8), RUN_FELL);

    road = ROAD(OPEN);
    Craft is_jumping = drive_to(at_speed(&road, 3.5f, 1), &road, JUMP, 1.1);
    assert_int_equal(drive_to(drive_to(is_jumping, &road, FULL_THROTTLE, 4), &road, JUMP, 9).jumps,
                     2);
    assert_int_equal(drive_to(drive_to(is_jumping, &road, FULL_THROTTLE, 3), &road, JUMP, 9).jumps,
                     1);
}

TEST(a_corner_nudges_a_slow_bump_stops_and_a_wall_at_speed_kills) {
    Road road = ROAD(OPEN, {2, "=======", "...1..."}, OPEN);
    assert_int_equal(outcome_from(&road, 2.85f), RUN_FINISHED);
    assert_int_equal(outcome_from(&road, 4.15f), RUN_FINISHED);
    assert_int_equal(outcome_from(&road, 3.1f), RUN_HIT_WALL);

    Craft slow = at_speed(&road, 3.5f, RUN_UP - 1);
    slow.speed = 2;
    slow = drive_to(slow, &road, (CraftInput){0}, MAX_ROWS);
    assert_int_equal(slow.outcome, RUN_DRIVING);
    assert_near(slow.speed, 0, 0);
    assert_int_equal(drive_to(slow, &road, JUMP, MAX_ROWS).outcome, RUN_FINISHED);
}

TEST(a_low_block_can_be_climbed_and_a_high_one_only_in_low_gravity) {
    Road road = ROAD(OPEN, {RUN_UP, "=======", "1111111"});
    assert_int_equal(outcome_jumping_at(&road, RUN_UP - 1.7), RUN_FINISHED);
    road = ROAD(OPEN, {RUN_UP, "=======", "2222222"});
    assert_int_equal(outcome_jumping_at(&road, RUN_UP - 1.7), RUN_HIT_WALL);
    road.gravity = 5;
    assert_int_equal(outcome_jumping_at(&road, RUN_UP - 2.6), RUN_FINISHED);
}

TEST(a_tunnel_has_walls_and_a_roof) {
    Road road = ROAD(OPEN, {4, "=nnn=N=", NULL}, OPEN);
    assert_int_equal(outcome_from(&road, 3), RUN_FINISHED); // two tunnels merge here
    assert_int_equal(outcome_from(&road, 5.5f), RUN_FINISHED);
    assert_int_equal(outcome_from(&road, 5), RUN_HIT_WALL);

    Craft inside = drive_to(at_speed(&road, 2.5f, RUN_UP + 1), &road, JUMP, RUN_UP + 1.5);
    assert_true(inside.position.y + CRAFT_HEIGHT <= TUNNEL_HEADROOM + 0.001f);
    Craft above = drive_to(at_speed(&road, 2.5f, RUN_UP - 1.5), &road, JUMP, RUN_UP + 3.5);
    assert_near(above.position.y, 1, 0);
}

TEST(a_mine_needs_the_middle_of_the_craft_and_a_pickup_only_a_wing) {
    Road road = ROAD(OPEN, {1, "*==*=F=", NULL}, OPEN);
    assert_int_equal(outcome_from(&road, 3.1f), RUN_HIT_MINE);
    assert_int_equal(outcome_from(&road, 2.9f), RUN_FINISHED);
    assert_int_equal(outcome_from(&road, -0.1f),
                     RUN_HIT_MINE); // hanging off the edge is no way round
    assert_int_equal(outcome_jumping_at(&road, RUN_UP - 1), RUN_FINISHED);
    road.fuel = 25;
    assert_int_equal(outcome_from(&road, 4.8f), RUN_FINISHED);
    assert_int_equal(outcome_from(&road, 4.6f), RUN_OUT_OF_FUEL);
}

TEST(fuel_is_distance_and_oxygen_is_time) {
    Road road = ROAD(OPEN, OPEN);
    road.fuel = 12;
    assert_near(drive_to(craft_start(&road), &road, FULL_THROTTLE, MAX_ROWS).position.z, 12.5, 0.1);
    road.oxygen = 2;
    Craft idle = drive_to(craft_start(&road), &road, (CraftInput){0}, MAX_ROWS);
    assert_int_equal(idle.outcome, RUN_OUT_OF_OXYGEN);
    assert_int_equal(idle.ticks, 2 * TICKS_PER_SECOND);
    assert_near(idle.fuel, 12, 0);
}

TEST(boost_and_drag_override_the_driver) {
    Road road = ROAD({4, ">>>>>>>", NULL}, OPEN, {4, ":::::::", NULL});
    Craft craft = drive_to(craft_start(&road), &road, (CraftInput){.throttle = -1}, 3.5);
    assert_near(craft.speed, CRAFT_BOOSTED_SPEED, 0);
    assert_near(drive_to(craft, &road, FULL_THROTTLE, 23).speed, CRAFT_TOP_SPEED, 0);
    assert_near(drive_to(craft, &road, FULL_THROTTLE, 27).speed, 2, 0);
}

static Road random_road(Random *random) {
    Road road = ROAD({3, "=======", NULL}, {40, ".......", NULL});
    road.gravity = 3 + random_below(random, 12);
    for (int i = 3 * ROAD_LANES; i < road.row_count * ROAD_LANES; i++) {
        Tile *tile = &road.rows[i / ROAD_LANES][i % ROAD_LANES];
        tile->kind =
            (uint8_t)(random_below(random, 2) ? TILE_ROAD : random_below(random, TILE_KIND_COUNT));
        tile->height = (uint8_t)(tile->kind ? maxi(random_below(random, 9) - 6, 0) : 0);
    }
    return road;
}

TEST(no_input_gets_the_craft_inside_a_tile) {
    Random random = random_stream(1, "craft");
    int furthest = 0;
    for (int i = 0; i < 2000; i++) {
        Road road = random_road(&random);
        Craft craft = craft_start(&road);
        CraftInput input = FULL_THROTTLE;
        while (craft.outcome == RUN_DRIVING && craft.ticks < 2000) {
            input.steer = craft.ticks % 7 ? input.steer : random_between(&random, -1, 1);
            input.throttle = (int8_t)(craft.speed < 2);
            input.jump = random_below(&random, 20) == 0;
            craft_step(&craft, &road, input);
            assert_false(road_clearance(&road, craft.position).blocked);
        }
        furthest = maxi(furthest, (int)craft.position.z);
    }
    assert_true(furthest > 20);
}

TEST(the_solvers_moves_are_at_a_human_rate_and_replay_to_its_result) {
    Random random = random_stream(2, "solver");
    for (int i = 0; i < 8; i++) {
        Road road = random_road(&random);
        Solver *solver = solver_new(&road);
        const Solution *solution = NULL;
        while (!solution) {
            solution = solver_work(solver, 100);
        }
        Craft craft = craft_start(&road);
        for (int move = 0; move < solution->move_count; move++) {
            int ticks = solution->moves[move].ticks;
            assert_true(ticks >= TICKS_PER_SECOND / 5 || move == solution->move_count - 1);
            while (ticks-- > 0) {
                craft_step(&craft, &road, solution->moves[move].input);
            }
        }
        assert_int_equal(craft.outcome, RUN_FINISHED);
        assert_int_equal(craft.ticks, solution->craft.ticks);
        solver_free(solver);
    }
}

static Solution solve(const Road *road) {
    Solver *solver = solver_new(road);
    Solution solution = *solver_work(solver, INT32_MAX);
    solver_free(solver);
    return solution;
}

TEST(the_solver_is_as_quick_as_the_throttle_and_jumps_only_when_it_must) {
    Road road = ROAD(OPEN, OPEN);
    Solution solution = solve(&road);
    assert_int_equal(solution.craft.ticks,
                     drive_to(craft_start(&road), &road, FULL_THROTTLE, 99).ticks);
    assert_int_equal(solution.craft.jumps, 0);
}

TEST(the_solver_slows_down_and_goes_out_of_its_way) {
    Road road = ROAD(OPEN, {1, "NNNNNNN", NULL}, {1, "nNNNNNN", NULL}, {4, "N======", ".222222"},
                     {1, "NNNNNNN", NULL}, {4, "======N", "222222."}, OPEN);
    road.gravity = 20;
    assert_int_equal(solve(&road).craft.outcome, RUN_FINISHED);

    road = ROAD(OPEN, {30, "=..===.", NULL}, {1, "F..===.", NULL}, {10, "=..===.", NULL},
                {40, "=======", NULL});
    road.fuel = 60;
    assert_int_equal(solve(&road).craft.outcome, RUN_FINISHED);
}

TEST(there_is_no_way_round_a_wall_outside_the_lanes) {
    Road road = ROAD(OPEN, {1, "=======", "2222222"}, OPEN);
    assert_int_not_equal(solve(&road).craft.outcome, RUN_FINISHED);
    assert_int_equal(outcome_from(&road, -0.25f), RUN_HIT_WALL);
    assert_int_equal(outcome_from(&road, ROAD_LANES + 0.25f), RUN_HIT_WALL);
}

TEST(the_gate_counts_only_between_its_posts) {
    Road road = ROAD(OPEN);
    assert_int_equal(outcome_from(&road, 0.05f), RUN_FINISHED);
    assert_int_equal(outcome_from(&road, ROAD_LANES - 0.05f), RUN_FINISHED);
    assert_int_equal(outcome_from(&road, -0.1f), RUN_HIT_WALL);
    assert_int_equal(outcome_from(&road, ROAD_LANES + 0.1f), RUN_HIT_WALL);
    assert_int_equal(drive_to(at_speed(&road, -1, RUN_UP - 1), &road, JUMP, MAX_ROWS).outcome,
                     RUN_FELL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_is_as_long_as_gravity_allows),
        cmocka_unit_test(speed_holds_without_throttle),
        cmocka_unit_test(steering_grows_with_speed_and_is_slight_on_ice_and_in_the_air),
        cmocka_unit_test(a_one_row_gap_must_be_jumped_at_any_speed_and_gravity),
        cmocka_unit_test(a_jump_counts_just_after_an_edge_and_just_before_landing),
        cmocka_unit_test(a_corner_nudges_a_slow_bump_stops_and_a_wall_at_speed_kills),
        cmocka_unit_test(a_low_block_can_be_climbed_and_a_high_one_only_in_low_gravity),
        cmocka_unit_test(a_tunnel_has_walls_and_a_roof),
        cmocka_unit_test(a_mine_needs_the_middle_of_the_craft_and_a_pickup_only_a_wing),
        cmocka_unit_test(fuel_is_distance_and_oxygen_is_time),
        cmocka_unit_test(boost_and_drag_override_the_driver),
        cmocka_unit_test(no_input_gets_the_craft_inside_a_tile),
        cmocka_unit_test(the_solvers_moves_are_at_a_human_rate_and_replay_to_its_result),
        cmocka_unit_test(the_solver_is_as_quick_as_the_throttle_and_jumps_only_when_it_must),
        cmocka_unit_test(the_solver_slows_down_and_goes_out_of_its_way),
        cmocka_unit_test(there_is_no_way_round_a_wall_outside_the_lanes),
        cmocka_unit_test(the_gate_counts_only_between_its_posts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

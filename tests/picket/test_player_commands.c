// What the player's keys do to the sim: targeting and power. Also what an autopilot can use them
// on.
#include "support/unit.h"

#include "picket/ai/autopilot.h"
#include "picket/flight/world_step.h"
#include "picket/sim/damage.h"
#include "picket/sim/orders.h"
#include "picket/sim/parts.h"

static Arena arena;
static HullCache hull_cache = {.arena = &arena};

static const Hull *hull(const char *id) {
    Error error;
    const Hull *found = hull_load(&hull_cache, id, &error);
    assert_non_null(found);
    return found;
}

static World *new_world(void) {
    return world_new(&arena, 1, hull("picket"));
}

static Ship *park(World *world, const char *id, Side side, Vec3 at) {
    Ship *ship =
        world_spawn(world, (SpawnParams){.hull = hull(id), .name = id, .side = side, .at = at});
    orders_give(world, ship, (Order){.kind = ORDER_HOLD});
    for (int i = 0; i < ship->hull->part_count; i++) {
        parts_spawn(world, ship, i);
    }
    return ship;
}

static const Ship *press(World *world, PlayerCommand command) {
    world_step(world, (Controls){.command = command});
    return world_present_ship(world, world->seat.target);
}

TEST(nearest_next_and_ahead_choose_whole_ships) {
    World *world = new_world();
    const Ship *friend = park(world, "lancer", SIDE_FRIEND, vec3(0, 0, 300));
    const Ship *cruiser = park(world, "rebuilt_cruiser", SIDE_HOSTILE, vec3(3000, 0, 0));
    const Ship *raider = park(world, "raider", SIDE_HOSTILE, vec3(0, 0, -900));
    assert_ptr_equal(press(world, COMMAND_NONE), raider);
    assert_ptr_equal(press(world, COMMAND_TARGET_NEXT), cruiser);
    assert_ptr_equal(press(world, COMMAND_TARGET_NEXT), raider);
    assert_ptr_equal(press(world, COMMAND_TARGET_AHEAD), friend);
    assert_ptr_equal(press(world, COMMAND_TARGET_NEAREST), raider);
}

TEST(my_attacker_is_whoever_hit_me_and_otherwise_whoever_a_wingman_called_about) {
    World *world = new_world();
    park(world, "raider", SIDE_HOSTILE, vec3(0, 0, 300));
    const Ship *mine = park(world, "raider", SIDE_HOSTILE, vec3(0, 0, -900));
    const Ship *hers = park(world, "raider", SIDE_HOSTILE, vec3(0, 900, 0));
    world->seat.help_call.attacker = hers->id;
    assert_ptr_equal(press(world, COMMAND_TARGET_ATTACKER), hers);
    damage_hit(world, world_player(world), 1, vec3(0, 0, -1), mine->id);
    assert_ptr_equal(press(world, COMMAND_TARGET_ATTACKER), mine);
}

TEST(the_part_key_goes_round_every_part_and_a_dead_node_is_followed_by_a_node) {
    World *world = new_world();
    const Ship *cruiser = park(world, "rebuilt_cruiser", SIDE_HOSTILE, vec3(0, 0, 3000));
    park(world, "gunboat", SIDE_HOSTILE, vec3(0, 0, -5000));
    press(world, COMMAND_NONE);
    bool seen[WORLD_MAX_SHIPS] = {false};
    for (int i = 0; i < cruiser->hull->part_count; i++) {
        const Ship *part = press(world, COMMAND_TARGET_PART);
        assert_true(part->host == cruiser->id && !seen[part - world->ships]);
        seen[part - world->ships] = true;
    }
    while (press(world, COMMAND_TARGET_PART)->hull->kind != HULL_NODE) {
    }
    damage_destroy(world, world_present_ship(world, world->seat.target), 0);
    assert_int_equal(press(world, COMMAND_NONE)->hull->kind, HULL_NODE);
}

// Of a ship that starts with everything empty.
static Ship recovered_under(PlayerCommand command) {
    World *world = new_world();
    Ship *player = world_player(world);
    press(world, command);
    player->gun_charge = player->fuel = player->shields[SHIELD_FORE] = 0;
    player->hit_tick = -10 * TICKS_PER_SECOND;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        world_step(world, (Controls){.throttle = 1});
    }
    return *player;
}

TEST(power_to_one_system_is_taken_from_the_other_two) {
    Ship even = recovered_under(COMMAND_NONE);
    Ship guns = recovered_under(COMMAND_POWER_GUNS);
    Ship shields = recovered_under(COMMAND_POWER_SHIELDS);
    Ship engines = recovered_under(COMMAND_POWER_ENGINES);
    assert_true(guns.gun_charge > even.gun_charge && even.gun_charge > shields.gun_charge);
    assert_true(shields.shields[0] > even.shields[0] && even.shields[0] > engines.shields[0]);
    assert_true(engines.fuel > even.fuel && even.fuel > guns.fuel);
    assert_true(engines.speed > 200 && guns.speed == 180);
}

TEST(the_same_power_key_again_shares_it_evenly) {
    World *world = new_world();
    press(world, COMMAND_POWER_GUNS);
    press(world, COMMAND_POWER_GUNS);
    assert_int_equal(world_player(world)->power, POWER_EVEN);
}

TEST(with_the_radar_out_an_autopilot_finds_only_what_it_sees_or_one_key_would_target) {
    World *world = new_world();
    const Ship *nearest = park(world, "raider", SIDE_HOSTILE, vec3(0, 0, -900));
    park(world, "raider", SIDE_HOSTILE, vec3(0, 1100, 0)); // the next in turn
    const Ship *abeam = park(world, "raider", SIDE_HOSTILE, vec3(1200, 0, 0));
    const Ship *ahead = park(world, "raider", SIDE_HOSTILE, vec3(600, 0, 1300));
    press(world, COMMAND_NONE);
    assert_true(autopilot_can_find(world, abeam));
    world->knockouts.end_ticks[KNOCKOUT_RADAR] = world->tick + 1;
    assert_false(autopilot_can_find(world, abeam));
    assert_true(autopilot_can_find(world, nearest) && autopilot_can_find(world, ahead));
}

// The stick that ace gives for a target that is crossing its nose to the right.
static float yaw_at_crossing_target(bool is_targeting_out) {
    World *world = new_world();
    Ship *raider = park(world, "raider", SIDE_HOSTILE, vec3(-100, 0, 600));
    press(world, COMMAND_NONE);
    world->knockouts.end_ticks[KNOCKOUT_TARGET] = is_targeting_out ? INT32_MAX : 0;
    raider->velocity = vec3(150, 0, 0);
    Autopilot ace;
    autopilot_start(&ace, "ace", 1);
    Controls controls;
    for (int i = 0; i < AUTOPILOT_MEMORY; i++, world->tick++) {
        controls = autopilot_fly(&ace, world);
    }
    return controls.yaw;
}

TEST(with_no_lead_pip_an_autopilot_leads_too_little) {
    assert_true(yaw_at_crossing_target(true) < yaw_at_crossing_target(false) - 0.02f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            with_the_radar_out_an_autopilot_finds_only_what_it_sees_or_one_key_would_target),
        cmocka_unit_test(with_no_lead_pip_an_autopilot_leads_too_little),
        cmocka_unit_test(nearest_next_and_ahead_choose_whole_ships),
        cmocka_unit_test(
            my_attacker_is_whoever_hit_me_and_otherwise_whoever_a_wingman_called_about),
        cmocka_unit_test(the_part_key_goes_round_every_part_and_a_dead_node_is_followed_by_a_node),
        cmocka_unit_test(power_to_one_system_is_taken_from_the_other_two),
        cmocka_unit_test(the_same_power_key_again_shares_it_evenly),
    };
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}

#include "picket/ai/autopilot.h"

#include "base/text.h"
#include "picket/sim/knockouts.h"
#include "picket/sim/objectives.h"
#include "picket/sim/targeting.h"

const char *const AUTOPILOT_NAMES[] = {"ace", "rookie", "pacifist", "idle", NULL};
static const AutopilotSkillProfile PROFILES[] = {
    {9, 1.0f * DEGREES, 1, 0.4f, 15, 4, .flies = true, .shoots = true, .is_expert = true},
    {24, 5.0f * DEGREES, 0.7f, 0.8f, 40, 5, .flies = true, .shoots = true},
    {9, 1.0f * DEGREES, 1, 0.4f, 15, 4, .flies = true, .is_expert = true},
    {.flies = false},
};

static const float SEND_HOME_HEALTH = 0.35f;  // a wingman's share of hit points
static const float VIEW_ANGLE = 30 * DEGREES; // from the nose
static const float WEAK_SHIELD = 0.3f;
static const float WOBBLE = 0.25f; // of the stick's travel
enum { ORDER_TICKS = 15 * TICKS_PER_SECOND, WOBBLE_TICKS = TICKS_PER_SECOND / 2 };

bool autopilot_start(Autopilot *autopilot, const char *name, uint64_t seed) {
    int index = text_find(name, AUTOPILOT_NAMES);
    if (index < 0) {
        return false;
    }
    *autopilot = (Autopilot){.profile = &PROFILES[index],
                             .random = random_stream(seed, "autopilot"),
                             .leave_at = PROFILES[index].leave_at};
    return true;
}

void autopilot_retry_at(Autopilot *autopilot, int tick) {
    autopilot->wobble = random_vector(&autopilot->random, WOBBLE, WOBBLE);
    autopilot->retry_tick = tick;
}

// The command that selects this ship directly, or else one that cycles toward it.
static PlayerCommand key_to_target(const World *world, const Ship *enemy) {
    for (PlayerCommand command = COMMAND_TARGET_NEAREST; command <= COMMAND_TARGET_PART;
         command++) {
        if (targeting_choice(world, command) == enemy->id) {
            return command;
        }
    }
    const Ship *target = world_target(world);
    for (int i = 0; i < world->objective_count; i++) {
        if (goal_is_attack(world->objectives[i].goal) &&
            world->objectives[i].marker.ship == enemy->id) {
            return COMMAND_NEXT_OBJECTIVE;
        }
    }
    bool on_its_ship = target && enemy->host != NO_SHIP &&
                       (target->id == enemy->host || target->host == enemy->host);
    return on_its_ship ? COMMAND_TARGET_PART : COMMAND_TARGET_NEXT;
}

bool autopilot_can_find(const World *world, const Ship *ship) {
    const Ship *player = world_player(world);
    return !knockout_affects(world, player, KNOCKOUT_RADAR) || ship->id == world->seat.target ||
           vec_angle(player->pose.basis.forward,
                     vec_sub(ship->pose.position, player->pose.position)) < VIEW_ANGLE ||
           key_to_target(world, ship) != COMMAND_TARGET_NEXT;
}

static PlayerCommand key_for_power(const Ship *player, AutopilotIntent intent) {
    bool weak =
        ship_weaker_shield(player) <
        player->hull->shield * (player->power == POWER_SHIELDS ? 1 - WEAK_SHIELD : WEAK_SHIELD);
    bool leaving = intent.objective && intent.objective->goal == GOAL_JUMP;
    PowerSetting wanted = leaving        ? POWER_ENGINES
                          : weak         ? POWER_SHIELDS
                          : intent.enemy ? POWER_GUNS
                                         : POWER_ENGINES;
    return wanted == player->power ? COMMAND_NONE : COMMAND_POWER_GUNS + wanted - POWER_GUNS;
}

// Orders the wing to cover the player when busy or damaged, and otherwise to break.
static PlayerCommand key_for_wing(Autopilot *autopilot, const World *world,
                                  AutopilotIntent intent) {
    const Ship *player = world_player(world);
    bool is_attacked = targeting_choice(world, COMMAND_TARGET_ATTACKER) != NO_SHIP;
    bool busy = !intent.enemy || !ship_is_vessel(intent.enemy) || hull_is_large(intent.enemy->hull);
    bool wants_cover = busy || ship_health(player) < 0.6f;
    PlayerCommand command = COMMAND_NONE;
    EACH_SHIP(ship, world) {
        OrderKind kind = ship->ai.order.kind;
        if (ship->pilot != PILOT_WINGMAN ||
            !(kind == ORDER_NONE || kind == ORDER_BREAK || kind == ORDER_COVER)) {
            continue;
        }
        if (ship_health(ship) < SEND_HOME_HEALTH) {
            return COMMAND_WING_HOME;
        }
        if (is_attacked && wants_cover != (kind == ORDER_COVER) &&
            world->tick >= autopilot->next_order_tick) {
            command = wants_cover ? COMMAND_WING_COVER : COMMAND_WING_BREAK;
        }
    }
    autopilot->next_order_tick =
        command == COMMAND_NONE ? autopilot->next_order_tick : world->tick + ORDER_TICKS;
    return command;
}

// Presses one key at a time, as a person would, until the target and marker match the intent.
static PlayerCommand next_press(Autopilot *autopilot, const World *world, AutopilotIntent intent) {
    // A torpedo is too scarce to spend on whatever is nearest, and the seeker prefers a chosen
    // target.
    const Ship *player = world_player(world);
    bool must_choose = player->hull->rack.kind == MISSILE_TORPEDO && player->controls.missiles &&
                       !world->seat.target_chosen;
    if (intent.enemy && (intent.enemy->id != world->seat.target || must_choose)) {
        return key_to_target(world, intent.enemy);
    }
    PlayerCommand command = COMMAND_NONE;
    if (autopilot->profile->is_expert) {
        command = key_for_wing(autopilot, world, intent);
        command = command ? command : key_for_power(player, intent);
    }
    bool wrong_marker =
        !intent.enemy && intent.objective && intent.objective != objectives_chosen(world);
    return !command && wrong_marker ? COMMAND_NEXT_OBJECTIVE : command;
}

Controls autopilot_fly(Autopilot *autopilot, const World *world) {
    if (!autopilot->profile->flies) {
        return (Controls){0};
    }
    AutopilotIntent intent = autopilot_choose_intent(autopilot, world);
    Controls controls = autopilot_controls(autopilot, world, intent);
    if (world->tick >= autopilot->retry_tick &&
        world->tick < autopilot->retry_tick + WOBBLE_TICKS) {
        controls.yaw += autopilot->wobble.x;
        controls.pitch += autopilot->wobble.y;
        controls.roll += autopilot->wobble.z;
    }
    controls.fire &= autopilot->profile->shoots;
    controls.missiles &= autopilot->profile->shoots;
    if (world->tick >= autopilot->next_press_tick) {
        controls.command = next_press(autopilot, world, intent);
        autopilot->next_press_tick =
            controls.command ? world->tick + autopilot->profile->press_ticks : 0;
    }
    return controls;
}

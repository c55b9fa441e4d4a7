#include "picket/ai/autopilot.h"

#include "base/text.h"
#include "picket/sim/objectives.h"
#include "picket/sim/targeting.h"

const char *const AUTOPILOT_NAMES[] = {"ace", "rookie", "pacifist", "idle", NULL};
static const Temperament TEMPERAMENTS[] = {
    {9, 1.0f * DEGREES, 1, 0.4f, 15, .flies = true, .shoots = true, .seasoned = true},
    {24, 5.0f * DEGREES, 0.7f, 0.8f, 40, .flies = true, .shoots = true},
    {9, 1.0f * DEGREES, 1, 0.4f, 15, .flies = true, .seasoned = true},
    {.flies = false},
};

static const float SEND_HOME = 0.35f; // a wingman's share of hit points
static const float WEAK_SHIELD = 0.3f;
enum { ORDER_TICKS = 15 * TICKS_PER_SECOND };

bool autopilot_start(Autopilot *autopilot, const char *name, uint64_t seed) {
    int index = text_find(name, AUTOPILOT_NAMES);
    if (index < 0) {
        return false;
    }
    *autopilot = (Autopilot){.temperament = &TEMPERAMENTS[index],
                             .random = random_stream(seed, "autopilot")};
    return true;
}

// The key that goes straight to it, or else the one that will come round to it.
static Command key_to_target(const World *world, const Ship *quarry) {
    for (Command command = COMMAND_TARGET_NEAREST; command <= COMMAND_TARGET_PART; command++) {
        if (targeting_choice(world, command) == quarry->id) {
            return command;
        }
    }
    const Ship *target = world_present(world, world->target);
    for (int i = 0; i < world->objective_count; i++) {
        if (world->objectives[i].goal == GOAL_DESTROY &&
            world->objectives[i].marker.ship == quarry->id) {
            return COMMAND_NEXT_OBJECTIVE;
        }
    }
    bool on_its_ship = target && quarry->host != NO_SHIP &&
                       (target->id == quarry->host || target->host == quarry->host);
    return on_its_ship ? COMMAND_TARGET_PART : COMMAND_TARGET_NEXT;
}

static Command key_for_power(const Ship *player, Plan plan) {
    bool weak =
        ship_weaker_shield(player) <
        player->hull->shield * (player->power == POWER_SHIELDS ? 1 - WEAK_SHIELD : WEAK_SHIELD);
    bool leaving = plan.objective && plan.objective->goal == GOAL_JUMP;
    Power wanted = leaving       ? POWER_ENGINES
                   : weak        ? POWER_SHIELDS
                   : plan.quarry ? POWER_GUNS
                                 : POWER_ENGINES;
    return wanted == player->power ? COMMAND_NONE : COMMAND_POWER_GUNS + wanted - POWER_GUNS;
}

// The wing covers it while it is busy or hurt, and otherwise finds its own fight.
static Command key_for_wing(Autopilot *autopilot, const World *world, Plan plan) {
    const Ship *player = world_player(world);
    bool hunted = targeting_choice(world, COMMAND_TARGET_ATTACKER) != NO_SHIP;
    bool busy = !plan.quarry || !ship_is_whole(plan.quarry) || hull_is_large(plan.quarry->hull);
    bool wants_cover = busy || ship_health(player) < 0.6f;
    Command command = COMMAND_NONE;
    EACH_SHIP(ship, world) {
        Verb verb = ship->mind.order.verb;
        if (ship->seat != SEAT_WINGMAN ||
            !(verb == VERB_NONE || verb == VERB_BREAK || verb == VERB_COVER)) {
            continue;
        }
        if (ship_health(ship) < SEND_HOME) {
            return COMMAND_WING_HOME;
        }
        if (hunted && wants_cover != (verb == VERB_COVER) &&
            world->tick >= autopilot->next_order_tick) {
            command = wants_cover ? COMMAND_WING_COVER : COMMAND_WING_BREAK;
        }
    }
    autopilot->next_order_tick =
        command == COMMAND_NONE ? autopilot->next_order_tick : world->tick + ORDER_TICKS;
    return command;
}

// Presses one key at a time, as a person would, to bring the cockpit round to the job in hand.
static Command next_press(Autopilot *autopilot, const World *world, Plan plan) {
    if (plan.quarry && plan.quarry->id != world->target) {
        return key_to_target(world, plan.quarry);
    }
    Command command = COMMAND_NONE;
    if (autopilot->temperament->seasoned) {
        command = key_for_wing(autopilot, world, plan);
        command = command ? command : key_for_power(world_player(world), plan);
    }
    bool wrong_marker =
        !plan.quarry && plan.objective && plan.objective != objectives_chosen(world);
    return !command && wrong_marker ? COMMAND_NEXT_OBJECTIVE : command;
}

Controls autopilot_fly(Autopilot *autopilot, const World *world) {
    if (!autopilot->temperament->flies) {
        return (Controls){0};
    }
    Plan plan = autopilot_plan(autopilot, world);
    Controls controls = autopilot_hands(autopilot, world, plan);
    controls.fire &= autopilot->temperament->shoots;
    controls.missiles &= autopilot->temperament->shoots;
    if (world->tick >= autopilot->next_press_tick) {
        controls.command = next_press(autopilot, world, plan);
        autopilot->next_press_tick =
            controls.command ? world->tick + autopilot->temperament->press_ticks : 0;
    }
    return controls;
}

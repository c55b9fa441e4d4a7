#include "picket/sim/knockouts.h"

const char *const KNOCKOUT_NAMES[] = {"radar", "target", "gun", "shields", "seeker", NULL};

// Shields wait four seconds after a hit in any case, so theirs is the longest.
static const int SECONDS[KNOCKOUT_COUNT] = {[KNOCKOUT_RADAR] = 6,
                                            [KNOCKOUT_TARGET] = 6,
                                            [KNOCKOUT_GUN] = 4,
                                            [KNOCKOUT_SHIELDS] = 7,
                                            [KNOCKOUT_SEEKER] = 6};

// On average, there is one knock-out for each such share of the hull that is lost.
static const float HULL_SHARE = 0.25f;
enum { MAX_AT_ONCE = 2, MIN_GAP_TICKS = 2 * TICKS_PER_SECOND };

int knockout_ticks(Knockout knockout) {
    return SECONDS[knockout] * TICKS_PER_SECOND;
}

// The last gun is never taken, nor anything that the ship would not miss.
static bool can_lose(const Ship *player, Knockout knockout) {
    switch (knockout) {
    case KNOCKOUT_GUN:
        return player->hull->guns.count > 1;
    case KNOCKOUT_SHIELDS:
        return player->hull->shield > 0;
    case KNOCKOUT_SEEKER:
        return player->missiles > 0 && player->hull->rack.kind != MISSILE_ROCKET;
    default:
        return true;
    }
}

void knockouts_roll(World *world, float damage) {
    Knockouts *knockouts = &world->knockouts;
    const Ship *player = world_player(world);
    Knockout choices[KNOCKOUT_COUNT];
    int choice_count = 0, out_count = 0;
    for (Knockout knockout = 0; knockout < KNOCKOUT_COUNT; knockout++) {
        if (knockout_ticks_left(world, knockout) > 0) {
            out_count++;
        } else if (can_lose(player, knockout)) {
            choices[choice_count++] = knockout;
        }
    }
    if (out_count >= MAX_AT_ONCE || choice_count == 0 || world->tick < knockouts->next_tick ||
        random_between(&knockouts->random, 0, HULL_SHARE * player->hull->hp) >= damage) {
        return;
    }
    knockouts->latest = choices[random_below(&knockouts->random, choice_count)];
    knockouts->end_ticks[knockouts->latest] = world->tick + knockout_ticks(knockouts->latest);
    knockouts->next_tick = world->tick + MIN_GAP_TICKS;
    world_emit(world, (Event){EVENT_KNOCKOUT, player->id, player->attacker, player->pose.position});
}

void knockouts_step(World *world) {
    const Ship *player = world_player(world);
    for (Knockout knockout = 0; knockout < KNOCKOUT_COUNT; knockout++) {
        if (world->knockouts.end_ticks[knockout] == world->tick) {
            world_emit(world,
                       (Event){EVENT_KNOCKOUT_OVER, player->id, NO_SHIP, player->pose.position});
        }
    }
}

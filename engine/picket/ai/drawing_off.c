#include "picket/ai/drawing_off.h"

#include "picket/sim/objectives.h"

bool ship_is_guarded(const World *world, const Ship *ship) {
    bool is_helpless = hull_is_large(ship->hull) || !ship_is_armed(ship);
    return ship->pilot == PILOT_PLAYER || objectives_mark_ship(world, ship, GOAL_GUARD) ||
           (ship->pilot == PILOT_AI && ship->side == SIDE_FRIEND && is_helpless);
}

// An attacker counts once, however often it changes its mind.
static void credit(World *world, Ship *ship, const Ship *wingman) {
    if (wingman && wingman->pilot == PILOT_WINGMAN && !ship->ai.was_drawn_off &&
        world_present_ship(world, ship->ai.victim)) {
        ship->ai.was_drawn_off = true;
        world_emit(world, (Event){EVENT_DRAWN_OFF, wingman->id, ship->id, ship->pose.position});
    }
}

void drawing_off_note_attack(World *world, Ship *ship, const Ship *enemy) {
    if (ship->side != SIDE_HOSTILE || enemy->id == ship->ai.enemy) {
        return;
    }
    if (enemy->ai.enemy == ship->id || ship->attacker == enemy->id) {
        credit(world, ship, enemy);
    }
    ship->ai.victim = ship_is_guarded(world, enemy) ? enemy->id : NO_SHIP;
}

void drawing_off_note_retreat(World *world, Ship *ship) {
    // A bomber that has used its weapons would have left anyway.
    if (ship_is_armed(ship)) {
        credit(world, ship, world_present_ship(world, ship->attacker));
    }
}

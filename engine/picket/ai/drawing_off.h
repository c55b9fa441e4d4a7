// Credits a wingman with an attacker that she draws off the player or a guarded ship.
#pragma once

#include "picket/sim/world.h"

// Whether the ship is the player's, is marked to be guarded, or is a large or unarmed friend.
bool ship_is_guarded(const World *world, const Ship *ship);

// Call in each tick that a ship attacks an enemy.
void drawing_off_note_attack(World *world, Ship *ship, const Ship *enemy);

// Call when a ship decides to flee.
void drawing_off_note_retreat(World *world, Ship *ship);

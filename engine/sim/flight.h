// The flight model: how a ship answers its controls.
#pragma once

#include "sim/ship.h"

// How quickly spin follows the stick: the time to make up about two thirds of the difference.
#define FLIGHT_TURN_LAG 0.1f

#define FLIGHT_DRIFT_LAG 0.25f // seconds by which velocity trails the nose
#define FLIGHT_BURNER_PUSH 2   // times the usual acceleration

// Moves the ship through one tick under `ship->controls`.
void flight_step(Ship *ship);

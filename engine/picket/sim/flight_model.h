// The flight model: how a ship answers its controls.
#pragma once

#include "picket/sim/ship.h"

// How quickly spin follows the stick: the time to make up about two thirds of the difference.
#define FLIGHT_TURN_LAG 0.1f

#define FLIGHT_DRIFT_LAG 0.25f       // seconds by which velocity trails the nose
#define FLIGHT_BURNER_ACCELERATION 2 // times the usual acceleration

#define FLIGHT_TOW_SPEED 45.0f       // of a tow, in m/s
#define FLIGHT_REACTION_SECONDS 0.2f // that a pilot allows before braking starts
#define FLIGHT_BRAKING_SHARE 0.8f    // of its acceleration, that a pilot counts on for stopping

// Its top speed, or a tow's if it is being hauled.
float flight_cruising_speed(const Ship *ship);

// Its own, or a tow's.
float flight_acceleration(const Ship *ship);

// How far it would go in stopping from this velocity.
Vec3 flight_stopping_offset(const Ship *ship, Vec3 velocity);

// Where its nose would settle, if it flew these controls for a moment and then let go.
Vec3 flight_nose_after(const Ship *ship, Controls controls, float seconds);

// Moves the ship through one tick under `ship->controls`.
void flight_step(Ship *ship);

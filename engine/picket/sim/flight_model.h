// The flight model: how a ship responds to its controls.
#pragma once

#include "picket/sim/ship.h"

// The time constant, in seconds, with which the turn rate follows the stick.
#define FLIGHT_TURN_LAG 0.1f

#define FLIGHT_DRIFT_LAG 0.25f // seconds by which velocity trails the nose

#define FLIGHT_TOW_SPEED 45.0f       // m/s
#define FLIGHT_REACTION_SECONDS 0.2f // that a pilot allows before braking starts
#define FLIGHT_BRAKING_SHARE 0.8f    // of its acceleration, that a pilot plans to brake with

// The ship's top speed, or FLIGHT_TOW_SPEED if it is towed.
float flight_cruising_speed(const Ship *ship);

// The ship's acceleration, or a tow's if it is towed.
float flight_acceleration(const Ship *ship);

// The distance and direction that the ship would travel while stopping from this velocity.
Vec3 flight_stopping_offset(const Ship *ship, Vec3 velocity);

// The speed that the ship would have after flying these controls for `seconds`.
float flight_speed_after(const Ship *ship, Controls controls, float seconds);

// Where the nose would point if the ship flew these controls for `seconds` and then released them.
Vec3 flight_nose_after(const Ship *ship, Controls controls, float seconds);

// Moves the ship through one tick under `ship->controls`.
void flight_step(Ship *ship);

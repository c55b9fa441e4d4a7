// Particle effects: sparks, fire, smoke and debris. They follow the sim's events with their own
// random stream, so they can never change a flight.
#pragma once

#include "picket/sim/world.h"

enum { EFFECTS_MAX_PARTICLES = 1024 };

typedef enum ParticleKind {
    PARTICLE_SPARK,
    PARTICLE_FIRE,
    PARTICLE_SHARD,
    PARTICLE_SHIELD,
    PARTICLE_JUMP_FLASH,
    PARTICLE_SMOKE,
    PARTICLE_SHOCK,
} ParticleKind;

typedef struct Particle {
    ParticleKind kind;
    Pose pose;
    Vec3 velocity;
    Vec3 spin; // for a fire, its noise offset; for a shield, the side that was hit
    float size;
    int age, life; // ticks; it is hidden while its age is negative
    const Face *face;
} Particle;

typedef struct Effects {
    Random random;
    Particle particles[EFFECTS_MAX_PARTICLES];
    int count;
} Effects;

// Call once after each tick. Hits on the ship that the camera is inside make no particles.
void effects_update(Effects *effects, const World *world, ShipId camera_ship);

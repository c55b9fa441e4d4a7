// Particle effects: sparks, fire, smoke and debris. They follow the sim's events with their own
// random stream, so they can never change a flight. The stream starts again at each tick, so that a
// film makes the same particles wherever it starts playing.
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
    ShipId hidden_inside; // it is not drawn for a camera inside this ship
} Particle;

typedef struct Effects {
    Random random;
    Particle particles[EFFECTS_MAX_PARTICLES];
    int count;
    int tick;             // of the last update
    ShipId hidden_inside; // for the particles that are being added
} Effects;

// Call after each tick. Ticks that are skipped add no particles.
void effects_update(Effects *effects, const World *world);

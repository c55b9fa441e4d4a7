// Decides when time may run fast. Compression only changes how many ticks a frame runs, so the sim
// knows nothing of it.
#pragma once

#include "picket/sim/world.h"

enum { COMPRESSION_SCALE = 6 };

// Why time compression was refused, or ended.
typedef enum CompressionStop {
    STOP_NONE, // the player or the flight's end stopped it
    STOP_MISSILE,
    STOP_HOSTILE,
    STOP_COLLISION,
    STOP_DRIVE,
    // These only end it.
    STOP_CONTACT,
    STOP_HIT,
    STOP_OBJECTIVE,
    STOP_MARKER,
    STOP_RADIO,
    STOP_ORDER, // the player has only a few seconds to give one to the selected wingman
} CompressionStop;

// In the order of CompressionStop.
extern const char *const COMPRESSION_STOP_NAMES[];

// Zeroed, it is off.
typedef struct TimeCompression {
    bool is_on;
    bool was_near_marker;
    CompressionStop stop; // the latest
    float hp;             // the player's, since a script's damage raises no event
} TimeCompression;

// Turns it on, unless there is a reason to refuse.
void compression_start(TimeCompression *compression, const World *world);

// Call after each tick. Turns it off if that tick needs the player's attention.
void compression_update(TimeCompression *compression, const World *world);

// The seconds of flight in each second of real time.
static inline int compression_scale(const TimeCompression *compression) {
    return compression->is_on ? COMPRESSION_SCALE : 1;
}

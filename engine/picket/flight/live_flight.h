// A sortie that runs in real time. Each frame runs as many fixed ticks as the elapsed time calls
// for, and draws between the last two ticks.
#pragma once

#include "picket/ai/autopilot.h"
#include "picket/flight/flight_input.h"
#include "picket/flight/reload.h"
#include "picket/flight/time_compression.h"

typedef struct LiveFlight {
    Sortie *sortie;
    Reload reload; // the sortie must not advance during a reload
    FlightInput flight_input;
    FlightCamera camera;
    TimeCompression compression;
    FlightSound sound;
    Autopilot autopilot; // flies the ship, if it has been started
    Autopilot lead_in;   // flies to a checkpoint
    Difficulty difficulty;
    double pending_ticks; // elapsed time that has not been simulated yet
    bool launched;
} LiveFlight;

// Reads a frame's input, and adds the time since the last frame.
void live_begin_frame(LiveFlight *live, const Input *input, double seconds);

// Launches, or runs one pending tick. Returns false when this frame has no more.
bool live_step(LiveFlight *live);

// Launches, or flies one tick of the sortie's replay. With a `checkpoint`, an autopilot flies
// toward that instead. Returns false when there is no more to fly.
bool live_catch_up(LiveFlight *live, const char *checkpoint);

// Gives the ship to the autopilot of that name. Any other name returns it to the player, with the
// throttle and weapons as they were.
void live_set_autopilot(LiveFlight *live, const char *pilot);

// Replaces the sortie with the reloaded one.
void live_finish_reload(LiveFlight *live);

void live_close(LiveFlight *live);

// `notice` is as in HudPlayerInput.
void live_draw(LiveFlight *live, Canvas *canvas, const char *notice);

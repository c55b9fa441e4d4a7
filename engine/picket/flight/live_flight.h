// A sortie that a person flies or watches, flown against the clock. However long the frames are,
// the sim takes the same ticks; the picture is drawn somewhere between the last two.
#pragma once

#include "picket/ai/autopilot.h"
#include "picket/flight/flight_input.h"
#include "picket/flight/reload.h"

typedef struct LiveFlight {
    Sortie *sortie;
    Reload reload; // of that sortie, which must not fly on meanwhile
    FlightInput flight_input;
    FlightSound sound;
    Autopilot autopilot; // it has the ship, if it has been started
    Difficulty difficulty;
    double pending_ticks; // ticks' worth of time that has passed and is not yet flown
    bool launched;
} LiveFlight;

// Takes in a frame's input and the time since the last frame.
void live_begin_frame(LiveFlight *live, const Input *input, double seconds);

// Launches, or flies one tick that is owed. Returns false when there is nothing left to do this
// frame.
bool live_step(LiveFlight *live);

// Gives the ship to the autopilot of that name. Any other name gives it back to the person, with
// the throttle and weapons as they were left.
void live_set_autopilot(LiveFlight *live, const char *pilot);

// The replay's sortie takes the place of the old one.
void live_finish_reload(LiveFlight *live);

void live_close(LiveFlight *live);

void live_draw(const LiveFlight *live, Canvas *canvas);

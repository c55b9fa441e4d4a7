// One flight of one mission: its world, its own sandboxed script, and what comes of it. Sorties
// share nothing, so any number can exist at once.
//
// No call here fails. A mission that cannot be read, or that goes wrong in flight, ends the sortie
// with OUTCOME_ERROR and the message as its reason.
#pragma once

#include "lua/sandbox.h"
#include "picket/flight/recording.h"
#include "picket/flight/report.h"
#include "picket/hud/cockpit_view.h"
#include "picket/sound/flight_sound.h"

#define SORTIE_PLAYER_HULL "picket"

typedef struct SortieParams {
    const char *mission; // as for mission_file_read
    const char *pilot;   // a name for the report
    uint64_t seed;
    const cJSON *situation;  // what earlier missions left, as in
                             // scripts/picket/campaign/situation.lua; or NULL
    bool prints_to_terminal; // the script's print also goes to the terminal
    HudAssets *assets;       // read afresh, for the mission's mod; NULL if it will never be drawn
} SortieParams;

// Adds the native modules that the mission library needs to a mission's state. The caller supplies
// this, so that the bindings depend on the sortie and not the other way round.
typedef void RegisterModules(struct lua_State *L);

typedef struct Sortie {
    Arena arena;
    RegisterModules *register_modules;
    const char *source; // the mission, as the plan named it
    bool prints_to_terminal;
    HullCache hull_cache;
    cJSON *situation;
    Environment **environments; // all that the mission has named
    int environment_count;
    World *world;
    Sandbox sandbox;
    Recording recording;
    Report report;
    CockpitView view;
    cJSON *briefing; // {title, location, place, wing, lines}, once the mission has been read
    cJSON *debrief;  // {lines, objectives}, once it is won or lost
    struct InspectionCall *inspection_call; // that inspection.c is putting to the script
} Sortie;

// Reads everything afresh from disk.
Sortie *sortie_open(SortieParams params, RegisterModules *register_modules);
void sortie_close(Sortie *sortie);

// What it was opened with. The result points into the sortie.
SortieParams sortie_params(const Sortie *sortie);

// Arranges it for a tick that is still to come.
void sortie_schedule(Sortie *sortie, DebugCommand debug_command);

// Reads a location, or "location/place", the first time that it is asked for.
const Environment *sortie_environment(Sortie *sortie, const char *id, Error *error);

// Starts the mission's `run`, at time 0.
void sortie_launch(Sortie *sortie);

// Does nothing once there is an outcome.
void sortie_tick(Sortie *sortie, Controls controls);

// Ends it, unless it has already ended.
void sortie_end(Sortie *sortie, Outcome outcome, const char *reason);

// After the end, lets the ships fly on for the picture's sake. None of it counts.
void sortie_tick_after_end(Sortie *sortie);

// Plays the latest tick as the player hears it. Call once at launch and once after each tick.
void sortie_play_sound(const Sortie *sortie, FlightSound *state, SoundPlayer *sound);

// One flight of one mission: its world, its sandboxed script, its report and its recording. Sorties
// share nothing, so any number can exist at once.
//
// No call here fails. A mission that cannot be read, or that raises an error, ends the sortie with
// OUTCOME_ERROR and the message as its reason.
#pragma once

#include "lua/sandbox.h"
#include "picket/film/recorder.h"
#include "picket/film/recording.h"
#include "picket/flight/report.h"
#include "picket/hud/flight_renderer.h"
#include "picket/map/flight_tracks.h"
#include "picket/sound/flight_sound.h"

// The start of an earlier flight, to fly again. It has the same mission, seed and situation.
typedef struct Replay {
    const Recording *recording; // or NULL
    int last_tick;
} Replay;

typedef struct SortieParams {
    const char *mission; // as for mission_lookup_read
    const char *pilot;   // a name for the report
    uint64_t seed;
    const cJSON *situation;  // as in scripts/picket/campaign/mission_start_situation.lua, or NULL
    bool prints_to_terminal; // for the script's `print`
    bool reopens_mods;       // so that a changed zip is seen. A sweep's threads must not
    HudAssets *assets;       // read again, with the mission's mod; NULL if nothing is drawn
    Replay replay;           // the sortie keeps a copy
} SortieParams;

// Adds the native modules that the mission library needs to a mission's state. The caller supplies
// this, so that the bindings depend on the sortie and not the other way round.
typedef void RegisterModules(struct lua_State *L);

typedef struct Sortie {
    Arena arena;
    RegisterModules *register_modules;
    SortieParams params; // as opened with; the sortie owns copies of the texts and the situation
    HullCache hull_cache;
    Environment **environments; // every location that the mission has named
    int environment_count;
    World *world;
    Sandbox sandbox;
    Recording recording;
    Report report;
    char checkpoint[SHIP_NAME_SIZE]; // the latest that the script has reached, or empty
    int checkpoint_tick;
    unsigned controls_used; // so far; see controls_used.h
    FlightRenderer view;
    FlightTracks tracks; // empty if nothing is drawn
    Recorder *recorder;  // NULL if nothing is drawn
    cJSON *briefing;     // {title, location, place, wing, lines}, once the mission has been read
    cJSON *debrief;      // {lines, objectives}, once it is won or lost
    struct InspectionCall *inspection_call; // in progress; see inspection.c
} Sortie;

// Reads every file again from disk.
Sortie *sortie_open(SortieParams params, RegisterModules *register_modules);
void sortie_close(Sortie *sortie);

// Schedules a command for a future tick. Keeps a copy of its text.
void sortie_schedule(Sortie *sortie, DebugCommand debug_command);

// Reads a location, or "location/place", the first time that it is asked for.
const Environment *sortie_environment(Sortie *sortie, const char *id, Error *error);

// Starts the mission's `run`, at time 0.
void sortie_launch(Sortie *sortie);

// Whether the next tick is part of the replay. Such a tick ignores the controls that it is given.
// If the flight no longer goes as it did, the sortie ends with an error.
bool sortie_is_replaying(const Sortie *sortie);

// Gives ships the slots that they had in that recording, which must last as long as they spawn.
void sortie_follow_spawns(Sortie *sortie, const Recording *recording, int slot_count);

// Does nothing once there is an outcome.
void sortie_tick(Sortie *sortie, Controls controls);

// Does nothing if the sortie has already ended.
void sortie_end(Sortie *sortie, Outcome outcome, const char *reason);

// Keeps the ships moving after the end, only for display. The report does not change.
void sortie_tick_after_end(Sortie *sortie);

// Plays the latest tick as the camera hears it. Call once at launch and once after each tick.
void sortie_play_sound(const Sortie *sortie, FlightCamera *camera, FlightSound *state,
                       SoundPlayer *sound);

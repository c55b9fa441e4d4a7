// A sortie flown with no window by an autopilot or a pilot script. `picket sim` and `picket check`
// both fly this way, so equal FlightSpecs give them the same flight.
#pragma once

#include "picket/ai/autopilot.h"
#include "picket/flight/scripted_pilot.h"
#include "picket/flight/sortie.h"

typedef struct WingmanList {
    const char **names;
    int count;
    bool is_set; // tells an empty list from no list
} WingmanList;

// Does nothing if the name is in the list already.
void wingman_list_add(Arena *arena, WingmanList *list, const char *name);

typedef struct StoryFlag {
    const char *name;
    const char *value; // "true", "false", a number or any other text
} StoryFlag;

typedef struct TimeLimit {
    int ticks;
    bool is_set;
} TimeLimit;

// When the pilot leaves the controls alone: the ticks after `from`, up to and including `to`.
typedef struct PilotIdlePeriod {
    int from, to;
} PilotIdlePeriod;

// In place of the autopilot's own. See Autopilot.leave_at.
typedef struct LeavingPolicy {
    uint32_t hostiles;
    bool is_set;
} LeavingPolicy;

// Everything that decides how a flight goes, apart from the files. A spec owns none of its
// pointers. A new field must also be printed by shell_sim_command.
typedef struct FlightSpec {
    const char *mission; // as for mission_lookup_read
    const char *pilot;   // an autopilot's name, or the path of a pilot script
    const char *ship;    // the hull that the player has chosen, or NULL
    const char *store;   // likewise, for its rack
    uint32_t seed;
    Difficulty difficulty;
    TimeLimit time_limit;
    PilotIdlePeriod idle;
    LeavingPolicy leave_at; // only `picket sim` sets this
    WingmanList dead;       // killed in earlier missions
    WingmanList wing;       // replaces the wing that the mission asks for
    StoryFlag *flags;       // set by earlier missions
    DebugCommand *debug_commands;
    int flag_count, debug_command_count;
} FlightSpec;

// The time limit in ticks: 20 minutes unless the spec sets a limit.
int flight_spec_tick_limit(const FlightSpec *spec);

// `ship`, `store`, `dead`, `wing` and `flags` as a SortieParams situation. The caller owns the
// result.
cJSON *flight_spec_situation(const FlightSpec *spec);

typedef struct HeadlessFlight {
    FlightSpec spec;
    Sortie *sortie;
    Autopilot autopilot;
    ScriptedPilot *script; // NULL if the autopilot flies
} HeadlessFlight;

// Reads the mission and launches. A broken mission or pilot script ends the sortie with
// OUTCOME_ERROR. `situation`, if not NULL, replaces the spec's. `assets` is as in SortieParams.
HeadlessFlight headless_flight_open(FlightSpec spec, const cJSON *situation, HudAssets *assets);

// The same, for a flight that starts as a replay. `params` gives the mission, seed and situation,
// and the spec's seed is only the pilot's. The pilot watches the replay, so the one that flew it
// would fly on as before.
HeadlessFlight headless_flight_open_replay(FlightSpec spec, SortieParams params);

// The same, to take over an earlier sortie at one of its checkpoints.
HeadlessFlight headless_flight_open_from(FlightSpec spec, const Sortie *earlier, int tick,
                                         HudAssets *assets);

// Flies the spec's mission with `ace`, up to the checkpoint. Close the flight even if this fails.
bool headless_flight_to_checkpoint(HeadlessFlight *flight, FlightSpec spec, const char *name,
                                   Error *error);

void headless_flight_close(HeadlessFlight *flight); // accepts a zeroed flight

// Flies one tick. Returns false instead if the sortie has ended or has reached `tick_limit`.
bool headless_flight_step(HeadlessFlight *flight, int tick_limit);

// Continues under another spec, which may only add debug commands and idle time that lie ahead.
void headless_flight_change_spec(HeadlessFlight *flight, FlightSpec spec);

// The state that only the player has: target, jump drive, chosen objective and radio. The physics
// never reads it. The missile seeker is in Ship, since every ship with missiles has one.
#pragma once

#include "picket/sim/ship.h"

enum { WORLD_TEXT_SIZE = 512 };

enum { DRIVE_SPIN_TICKS = 156 }; // 2.6 s
#define DRIVE_CLEARANCE 700.0f   // metres, to the hostile's hull

typedef enum DriveState {
    DRIVE_IDLE,
    DRIVE_SPINNING,
    DRIVE_REFUSED,
    DRIVE_OUTSIDE_RING, // the key is held for a ring, but the ship is not inside the ring
} DriveState;

typedef struct JumpDrive {
    DriveState state;
    int ticks;      // of spin-up so far
    ShipId blocker; // the nearest hostile that is too close, whether or not the key is held
    float blocker_distance;
    ShipId ring;   // the open ring that the player is inside
    bool for_ring; // the key was held near a ring, so it cannot start a jump until it is released
    int cool_tick; // it cannot jump before this, though it can warp
} JumpDrive;

// In rising order. scripts/picket/mission/radio_director.lua has the rules for each.
typedef enum RadioPriority {
    RADIO_SMALL_TALK,
    RADIO_CHATTER, // kill calls and acknowledgements
    RADIO_STORY,
    RADIO_JOB,
    RADIO_WARNING,
    RADIO_ANSWER, // to a wingman's last words
    RADIO_LAST_WORDS,
} RadioPriority;

typedef struct RadioLine {
    char who[SHIP_NAME_SIZE], text[WORLD_TEXT_SIZE];
    Side side;
    RadioPriority priority;
    int start_tick, end_tick;
    int words;
} RadioLine;

// The latest call for help. It is cleared when the player drives the attacker off.
typedef struct HelpCall {
    ShipId wingman, attacker;
    int tick;
} HelpCall;

typedef enum CutsceneView {
    CUTSCENE_PLACED,
    CUTSCENE_CHASE,
    CUTSCENE_FLYBY,
    CUTSCENE_WIDE,
} CutsceneView;

// One shot; see cutscene.h. Shots with no gap between them are a run, which is skipped as a whole.
typedef struct Cutscene {
    ShipId ship;
    CutsceneView view;
    int run_tick, start_tick, end_tick; // run_tick is when the run began
    bool is_interrupted;
    char caption[WORLD_TEXT_SIZE], memorial[SHIP_NAME_SIZE]; // or empty
    // The rest are for CUTSCENE_PLACED.
    bool is_fixed;        // the points are in the world's frame, and not the ship's
    bool has_look;        // otherwise it looks at the ship
    Vec3 eye[2], look[2]; // at the start and the end
    float zoom;
} Cutscene;

// The one wingman whom the next order is for.
typedef struct WingSelection {
    ShipId wingman; // NO_SHIP for the whole wing
    int end_tick;   // when it goes back to the whole wing
} WingSelection;

typedef struct PlayerSeat {
    JumpDrive drive;
    ShipId target;
    bool target_chosen;                     // by the player, not automatically
    int chosen_objective;                   // the id of the objective whose marker is shown
    char objective_result[WORLD_TEXT_SIZE]; // the last objective to end: its text, or why it failed
    RadioLine radio;                        // the line on the air, until its end_tick
    HelpCall help_call;
    int help_calls_answered;
    Cutscene cutscene;
    WingSelection wing_selection;
} PlayerSeat;

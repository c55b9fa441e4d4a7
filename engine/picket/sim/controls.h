// One tick of input to a ship. The player, computer pilots and autopilots all fly through this.
#pragma once

#include <stdbool.h>

#include "base/tick.h"

// Actions that happen once for each key press. The order matters: world_step.c and targeting.c tell
// the groups apart by comparing values, so add a command inside its group. The power commands
// follow the order of PowerSetting, and the wing commands that of VERBS in wing.c. Films store
// commands by number.
typedef enum PlayerCommand {
    COMMAND_NONE,
    COMMAND_TARGET_NEAREST,
    COMMAND_TARGET_NEXT,
    COMMAND_TARGET_AHEAD,
    COMMAND_TARGET_ATTACKER,
    COMMAND_TARGET_PART,
    COMMAND_NEXT_OBJECTIVE,
    COMMAND_POWER_GUNS,
    COMMAND_POWER_SHIELDS,
    COMMAND_POWER_ENGINES,
    COMMAND_WING_FORM_UP,
    COMMAND_WING_BREAK,
    COMMAND_WING_ATTACK,
    COMMAND_WING_COVER,
    COMMAND_WING_HOME,
    COMMAND_WING_SELECT, // who the next order is for
    COMMAND_COUNT
} PlayerCommand;

typedef enum Difficulty { DIFFICULTY_NORMAL, DIFFICULTY_EASY, DIFFICULTY_HARD } Difficulty;

typedef struct Controls {
    float pitch, yaw, roll; // -1 to 1; positive is nose up, nose right, right wing down
    float throttle;         // 0 to 1; below 0 is astern, for a large hull's computer pilot
    bool burner, fire, drive;
    bool missiles; // armed: the seeker searches, and the trigger launches
    PlayerCommand command;
    Difficulty difficulty; // here so that a change in flight is recorded
} Controls;

// The player's axes are rounded to steps this fine, so that a film can store them exactly.
enum { CONTROLS_STEPS = 512 };

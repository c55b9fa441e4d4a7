// What a pilot does during one tick. A person, an enemy and an autopilot all fly through this.
#pragma once

#include <stdbool.h>

#include "base/tick.h"

// Things done once, at a press.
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
    COMMAND_COUNT
} PlayerCommand;

typedef enum Difficulty { DIFFICULTY_NORMAL, DIFFICULTY_EASY, DIFFICULTY_HARD } Difficulty;

typedef struct Controls {
    float pitch, yaw, roll; // -1 to 1; positive is nose up, nose right, right wing down
    float throttle;         // 0 to 1; a large hull's computer pilot goes astern with less
    bool burner, fire, drive;
    bool missiles; // armed: the seeker looks, and the trigger launches
    PlayerCommand command;
    Difficulty difficulty; // the player's; it comes this way so that a change in flight is recorded
} Controls;

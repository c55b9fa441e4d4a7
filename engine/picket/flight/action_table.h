// Picket's input actions. flight_input.c and the screens respond to them.
#pragma once

#include "input/actions.h"
#include "picket/sim/controls.h"

extern const ActionTable PICKET_ACTIONS;

// The name of the action that gives a command; NULL for COMMAND_NONE.
const char *command_action_name(PlayerCommand command);

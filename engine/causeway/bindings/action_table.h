// Causeway's input actions. Its scripts respond to them.
#pragma once

#include "input/actions.h"

extern const ActionTable CAUSEWAY_ACTIONS;

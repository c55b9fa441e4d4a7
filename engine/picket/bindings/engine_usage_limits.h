// Limits on the engine's work and memory that a mission can use outside its sandbox. Each function
// raises a Lua error if a limit is exceeded.
#pragma once

#include <lua.h>

#include "picket/sim/mission_location.h"

// Each file is loaded once. An error in it aborts the script. `subfolder` is NULL for a ship.
const Hull *limits_load_hull(lua_State *L, const char *subfolder, const char *id);
const MissionLocation *limits_load_location(lua_State *L, const char *id);

// Call before adding to the flight's log.
void limits_check_log(lua_State *L);

// Call before spawning a ship of this hull with its parts.
void limits_check_spawn(lua_State *L, const Hull *hull);

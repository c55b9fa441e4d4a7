// Limits on what a mission can have the engine do and keep, outside its sandbox. Each call raises
// an error for one that is passed.
#pragma once

#include <lua.h>

#include "picket/sim/location.h"

// Each file is read once. A mistake in one aborts the script. `shelf` is NULL for a ship.
const Hull *limits_load_hull(lua_State *L, const char *shelf, const char *id);
const Location *limits_load_location(lua_State *L, const char *id);

// Before adding to the flight's log.
void limits_check_log(lua_State *L);

// Before a ship of this hull and its parts are spawned.
void limits_check_spawn(lua_State *L, const Hull *hull);

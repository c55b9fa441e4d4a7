// Limits on what a mission can have the engine do and keep, outside its sandbox. Each call raises
// an error for one that is passed.
#pragma once

#include <lua.h>

#include "picket/render/location.h"

// Each file is read once. A mistake in one aborts the script. `shelf` is NULL for a ship.
const Hull *quota_read_hull(lua_State *L, const char *shelf, const char *id);
const Location *quota_read_location(lua_State *L, const char *id);

// Before adding to the flight's log.
void quota_check_log(lua_State *L);

// Before a ship of this hull and its parts are spawned.
void quota_check_spawn(lua_State *L, const Hull *hull);

// Causeway's Lua modules.
#pragma once

#include <lua.h>

#include "causeway/render/backdrop.h"
#include "causeway/sim/road.h"

void bind_backdrop(lua_State *L);
void bind_road(lua_State *L);
void bind_road_renderer(lua_State *L);

Backdrop *causeway_check_backdrop(lua_State *L, int index);
const Road *causeway_check_road(lua_State *L, int index);

// Causeway's Lua modules.
#pragma once

#include <lua.h>

#include "causeway/render/backdrop.h"
#include "causeway/sim/road.h"

void bind_backdrop(lua_State *L);
void bind_road(lua_State *L);
void bind_vista(lua_State *L);

Backdrop *bindings_backdrop(lua_State *L, int index);
const Road *bindings_road(lua_State *L, int index);

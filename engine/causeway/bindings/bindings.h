// Causeway's Lua modules: native.road, native.road_renderer and native.backdrop.
#pragma once

#include <lua.h>

#include "causeway/sim/road.h"

// Registers all three in the screens' Lua state. The host needs nothing else from this folder.
void causeway_register_modules(lua_State *L);

// Shared between bind_road.c and bind_road_renderer.c.
void causeway_register_renderer(lua_State *L);
const Road *causeway_check_road(lua_State *L, int index);

// Causeway's Lua modules: native.road, native.road_renderer and native.backdrop.
#pragma once

#include <lua.h>

// Registers all three in the screens' Lua state.
void causeway_register_modules(lua_State *L);

// Registers the Lua modules that run the game inside a test and plug virtual devices into it.
// Tests use them through embedded_app.lua.
#pragma once

#include <lua.h>

void provide_runtime(lua_State *L);
void provide_virtual_devices(lua_State *L);

// Lua modules that run the game inside a test, where SDL's virtual devices can be plugged into it.
// embedded_app.lua is the way to use them.
#pragma once

#include <lua.h>

void provide_runtime(lua_State *L);
void provide_virtual_devices(lua_State *L);

// A sandbox's memory: what it may have, what that costs it, and when its garbage is collected.
#pragma once

#include <lua.h>

#include "lua/sandbox.h"

enum { HEAP_MAX_STRING = 1 << 20 };

// A state that takes its memory from here, or NULL.
lua_State *heap_new_state(Sandbox *sandbox);

// Collects garbage if it is time to. Condemns a script that keeps too much, or whose keys collide.
void heap_inspect(lua_State *L);

// Has the script condemned if it ever gives this metatable a __mode.
void heap_watch_metatable(lua_State *L, int index);

// Tables, functions and threads are numbered as they are made. That gives scripts an order and a
// name for them that, unlike an address, is the same in every run. Lua's built-in functions are 0.
uint64_t heap_serial(lua_State *L, int index);

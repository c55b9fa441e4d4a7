// A sandbox's allocator. It limits memory, charges for it, and decides when to collect garbage.
#pragma once

#include <lua.h>

#include "lua/sandbox.h"

enum { HEAP_MAX_STRING = 1 << 20 };

// A new state that uses this allocator, or NULL.
lua_State *heap_new_state(Sandbox *sandbox);

// Collects garbage if that is due. Aborts a script that keeps too much, or whose keys collide.
void heap_check(lua_State *L);

// Aborts the script if it ever gives this metatable a __mode.
void heap_watch_metatable(lua_State *L, int index);

// Tables, functions and threads are numbered in order of creation. Unlike an address, the number is
// the same in every run, so scripts can sort and print by it. Lua's built-in functions are all 0.
uint64_t heap_object_id(lua_State *L, int index);

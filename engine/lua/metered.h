// Lua counts no instructions inside a call to C, and some of its library's calls can take for ever.
// These replace them, in a sandbox's state, with ones that give the same results and pay as they
// go. A call whose work is in proportion to what it allocates has already paid for that.
#pragma once

#include <lua.h>

// string.find, match, gmatch and gsub.
void metered_strings(lua_State *L);

// table.insert, remove, move, concat and unpack.
void metered_tables(lua_State *L);

// The rest, which are Lua's own with a charge on top.
void metered_calls(lua_State *L);

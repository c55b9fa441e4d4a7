// Versions of Lua's library functions that charge the sandbox's CPU budget as they work. Lua counts
// no instructions inside a call to C, and some calls can run without limit. A call whose work is
// proportional to the memory that it allocates needs no version here: the allocator charges it.
#pragma once

#include <lua.h>

// Replaces the functions in a sandbox's global libraries. Their results stay the same.
void metered_install(lua_State *L);

// The part of metered_install that replaces string.find, match, gmatch and gsub.
void metered_install_strings(lua_State *L);

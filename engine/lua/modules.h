// Sets up a Lua state, with a `require` that finds the files under scripts/ and the engine's native
// modules. Every call here may raise a Lua error.
#pragma once

#include <lauxlib.h>

// Opens the libraries that touch nothing outside the state, and adds `require`.
void modules_open(lua_State *L);

// Adds these functions to the table that `require(name)` returns.
void modules_register(lua_State *L, const char *name, const luaL_Reg *functions);

// Pushes require(module)[function].
void modules_push_function(lua_State *L, const char *module, const char *function);

// A slot for a pointer to the struct that owns the state. Coroutines inherit its value.
static inline void **modules_owner(lua_State *L) {
    return lua_getextraspace(L);
}

// Makes a type of userdata with these methods, which may include __gc.
void modules_define_type(lua_State *L, const char *type, const luaL_Reg *methods);

// Pushes a zeroed value of such a type, with room for one user value.
void *modules_new_userdata(lua_State *L, const char *type, size_t size);

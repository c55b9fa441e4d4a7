// Sets up a Lua state, with a `require` that finds the files under scripts/ and the engine's native
// modules. Every call but modules_run may raise a Lua error, if only for lack of memory.
#pragma once

#include "lua/marshal.h"

// A state for trusted scripts, after modules_open. Returns NULL on failure. Free it with lua_close.
lua_State *modules_new_state(void *owner, Error *error);

// Calls body(argument), and catches any Lua error. Unless `result` is NULL, it receives what the
// body returns, which the caller frees.
bool modules_run(lua_State *L, lua_CFunction body, void *argument, cJSON **result, Error *error);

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

// For a binding's temporary memory. Pushes an arena that is freed when the binding returns or
// raises an error. The arena must stay on the stack, so read optional arguments before this call.
Arena *modules_scratch(lua_State *L);

// The `native.*` Lua modules that both games use. Each call registers one module. The /// comments
// in bind_NAME.c document its functions.
#pragma once

#include "lua/modules.h"
#include "lua/screens.h"

// For any trusted state.
void bind_data(lua_State *L);

// For a state whose owner is a Screens.
void bind_shared_modules(lua_State *L); // all of these, and native.data
void bind_controls(lua_State *L);
void bind_draw(lua_State *L);
void bind_host(lua_State *L);
void bind_image(lua_State *L);
void bind_input(lua_State *L);
void bind_mods(lua_State *L);
void bind_storage(lua_State *L);

static inline Screens *bindings_screens(lua_State *L) {
    return *modules_owner(L);
}

static inline Canvas *bindings_canvas(lua_State *L) {
    return bindings_screens(L)->canvas;
}

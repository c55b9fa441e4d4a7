// The engine's Lua modules. The /// comment above each binding is its LuaCATS annotation.
#pragma once

#include <lua.h>

#include "lua/modules.h"
#include "lua/screens.h"
#include "picket/flight/sortie.h"

// For any sandboxed state.
void bind_sandbox(lua_State *L);

// For a mission's state, whose sandbox host is a Sortie.
void bind_ships(lua_State *L);
void bind_story(lua_State *L);
void bind_rings(lua_State *L);
void bind_debug(lua_State *L);
void bind_mission_library(lua_State *L); // all of those

static inline Sortie *bindings_sortie(lua_State *L) {
    return sandbox_host(L);
}

static inline World *bindings_world(lua_State *L) {
    return bindings_sortie(L)->world;
}

// For any trusted state.
void bind_data(lua_State *L);

// For the screens' state, whose owner is a Screens.
void bind_controls(lua_State *L);
void bind_draw(lua_State *L);
void bind_host(lua_State *L);
void bind_image(lua_State *L);
void bind_input(lua_State *L);
void bind_mods(lua_State *L);
void bind_sortie(lua_State *L);
void bind_stage(lua_State *L);
void bind_storage(lua_State *L);
void bind_survey(lua_State *L);

static inline Screens *bindings_screens(lua_State *L) {
    return *modules_owner(L);
}

static inline Canvas *bindings_canvas(lua_State *L) {
    return bindings_screens(L)->canvas;
}

// For the state of `picket check`, whose owner is a Checker.
void bind_check_files(lua_State *L);
void bind_check_loaders(lua_State *L);
void bind_check_missions(lua_State *L);

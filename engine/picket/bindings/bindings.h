// The engine's Lua modules. The /// comment above each binding is its LuaCATS annotation.
#pragma once

#include <lua.h>

#include "lua/bindings.h"
#include "picket/flight/sortie.h"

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

// For the screens' state, whose owner is a Screens.
void bind_sortie(lua_State *L);
void bind_stage(lua_State *L);
void bind_survey(lua_State *L);

// For the state of `picket check`, whose owner is a Checker.
void bind_check_files(lua_State *L);
void bind_check_loaders(lua_State *L);
void bind_check_missions(lua_State *L);

// Picket's Lua modules. The /// comment above a binding is its LuaCATS annotation.
#pragma once

#include "lua/bindings.h"
#include "picket/flight/live_flight.h"

// For a mission's state, whose sandbox host is a Sortie.
void bind_ships(lua_State *L);
void bind_ship_state(lua_State *L);
void bind_story(lua_State *L);
void bind_cutscene(lua_State *L);
void bind_rings(lua_State *L);
void bind_debug(lua_State *L);

// Pass this to sortie_open.
static inline void bind_mission_library(lua_State *L) {
    bind_data(L);
    bind_ships(L);
    bind_ship_state(L);
    bind_story(L);
    bind_cutscene(L);
    bind_rings(L);
    bind_debug(L);
}

static inline Sortie *bindings_sortie(lua_State *L) {
    return sandbox_host(L);
}

static inline World *bindings_world(lua_State *L) {
    return bindings_sortie(L)->world;
}

// The ship whose id is at this index of the stack.
static inline Ship *bindings_check_ship(lua_State *L, int index) {
    Ship *ship = world_ship(bindings_world(L), (ShipId)luaL_checkinteger(L, index));
    luaL_argcheck(L, ship, index, "a ship whose slot has been reused");
    return ship;
}

static inline Ship *bindings_check_present(lua_State *L, int index) {
    Ship *ship = bindings_check_ship(L, index);
    luaL_argcheck(L, ship->status == STATUS_PRESENT, index, "a ship that is not present");
    return ship;
}

// For the screens' state, whose `game_assets` is a HudAssets.
void bind_models(lua_State *L);
void bind_sortie(lua_State *L);
void bind_replay(lua_State *L);
void bind_demo(lua_State *L);
void bind_route_preview(lua_State *L);
void bind_map(lua_State *L);
void bind_film(lua_State *L);

// Pushes a new live flight, which is drawn. A NULL pilot is the player.
void bindings_push_live(lua_State *L, SortieParams params);

// The live flight at this index of the stack, which must not have been closed.
LiveFlight *bindings_check_live(lua_State *L, int index);

// The sortie of the live flight at this index of the stack, whose mission must have been read.
const Sortie *bindings_check_sortie(lua_State *L, int index);

// Opens a sortie with the MissionStartSituation table at this index of the stack.
Sortie *bindings_open_sortie(lua_State *L, SortieParams params, int situation_index);

static inline HudAssets *bindings_hud_assets(lua_State *L) {
    return bindings_screens(L)->game_assets;
}

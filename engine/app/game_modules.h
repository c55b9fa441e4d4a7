// The Lua modules of both games. One state has them all, since Picket's wardroom can start
// Causeway.
#pragma once

#include "authoring/checker.h"
#include "causeway/bindings/bindings.h"
#include "picket/bindings/bindings.h"

// For Screens.register_modules.
static inline void game_modules_register(lua_State *L) {
    bind_models(L);
    bind_sortie(L);
    bind_replay(L);
    bind_demo(L);
    bind_route_preview(L);
    bind_map(L);
    bind_film(L);
    bind_checker(L);
    causeway_register_modules(L);
}

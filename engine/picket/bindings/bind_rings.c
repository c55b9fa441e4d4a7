// native.rings: warp rings. A ring is a Ship, so native.ships accepts its id too.
#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/bindings/bindings.h"
#include "picket/bindings/engine_usage_limits.h"

/// @param to string a location
/// @param ... number x, y and z of its position, then of its facing
/// @return integer id
static int rings_spawn(lua_State *L) {
    Sortie *sortie = bindings_sortie(L);
    const MissionLocation *to = limits_load_location(L, luaL_checkstring(L, 1));
    const Hull *hull = limits_load_hull(L, "gates", "ring");
    limits_check_spawn(L, hull);
    Ship *ring = world_spawn(sortie->world, (SpawnParams){.hull = hull,
                                                          .name = hull->name,
                                                          .side = SIDE_NEUTRAL,
                                                          .at = marshal_vec(L, 2),
                                                          .facing = marshal_vec(L, 5)});
    ring->invulnerable = true;
    ring->destination = to;
    lua_pushinteger(L, ring->id);
    return 1;
}

/// @param id integer 0 for a ring that has been left behind
/// @param open boolean
static int rings_set_open(lua_State *L) {
    Ship *ring = world_present_ship(bindings_world(L), (ShipId)luaL_checkinteger(L, 1));
    if (ring) {
        ring->open = lua_toboolean(L, 2);
    }
    return 0;
}

/// @param ship integer a ship that has gone through a ring
/// @return integer ring, integer tick
static int rings_taken_by(lua_State *L) {
    const Ship *ship = world_ship(bindings_world(L), (ShipId)luaL_checkinteger(L, 1));
    luaL_argcheck(L, ship && ship->status == STATUS_THROUGH_RING, 1,
                  "it has not gone through a ring");
    lua_pushinteger(L, ship->ring);
    lua_pushinteger(L, ship->status_tick);
    return 2;
}

/// The ring that the player went through in this tick, if any, and whether enemies stayed behind.
/// @return integer? ring, boolean left_enemies
static int rings_warp(lua_State *L) {
    const World *world = bindings_world(L);
    for (int i = 0; i < world->event_count; i++) {
        if (world->events[i].kind == EVENT_WARP) {
            lua_pushinteger(L, world->events[i].other);
            lua_pushboolean(L, world->warp_left_enemies);
            return 2;
        }
    }
    return 0;
}

void bind_rings(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"spawn", rings_spawn},
                                         {"set_open", rings_set_open},
                                         {"taken_by", rings_taken_by},
                                         {"warp", rings_warp},
                                         {NULL, NULL}};
    modules_register(L, "native.rings", FUNCTIONS);
}

// native.ship_state: reads and changes a ship's damage, stores, side and docking, and lists the
// events that a mission can listen for. The rules are those of native.ships.
#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/bindings/bindings.h"
#include "picket/bindings/engine_usage_limits.h"
#include "picket/sim/damage.h"
#include "picket/sim/docking.h"
#include "picket/sim/ship_systems.h"
#include "picket/sim/targeting.h"

// In Lua instructions. The first is for a call that looks at every ship and missile.
enum { WORLD_SCAN_COST = 2000, EVENT_COST = 2 };

/// @param id integer
/// @param amount number
static int state_damage(lua_State *L) {
    Ship *ship = bindings_check_present(L, 1);
    if (ship->dying_ticks == 0) {
        ship->attacker = NO_SHIP;
    }
    damage_hull(bindings_world(L), ship, marshal_float(L, 2));
    return 0;
}

/// @param id integer
/// @param ticks integer
static int state_destroy(lua_State *L) {
    damage_destroy(bindings_world(L), bindings_check_present(L, 1), marshal_int(L, 2));
    return 0;
}

/// @param id integer
static int state_remove(lua_State *L) {
    world_remove_ship(bindings_world(L), bindings_check_present(L, 1), STATUS_REMOVED);
    return 0;
}

/// @param id integer
/// @param on boolean
static int state_set_invulnerable(lua_State *L) {
    bindings_check_present(L, 1)->invulnerable = lua_toboolean(L, 2);
    return 0;
}

/// @param id integer
/// @param hp number at most the hull's
static int state_set_hp(lua_State *L) {
    bindings_check_present(L, 1)->hp = marshal_float(L, 2);
    return 0;
}

/// @param id integer
/// @return integer
static int state_missiles(lua_State *L) {
    lua_pushinteger(L, bindings_check_ship(L, 1)->missiles);
    return 1;
}

/// @param id integer
static int state_rearm(lua_State *L) {
    Ship *ship = bindings_check_present(L, 1);
    ship->missiles = ship->hull->rack.count;
    world_emit(bindings_world(L), (Event){EVENT_REARMED, ship->id, NO_SHIP, ship->pose.position});
    return 0;
}

/// @param id integer
/// @param side Side
static int state_set_side(lua_State *L) {
    sandbox_charge(L, WORLD_SCAN_COST);
    ship_set_side(bindings_world(L), bindings_check_present(L, 1),
                  (Side)luaL_checkoption(L, 2, NULL, SIDE_NAMES));
    return 0;
}

/// @param id integer
/// @return boolean
static int state_is_disabled(lua_State *L) {
    lua_pushboolean(L, bindings_check_ship(L, 1)->is_disabled);
    return 1;
}

/// @param id integer
/// @param on boolean
static int state_set_disabled(lua_State *L) {
    sandbox_charge(L, WORLD_SCAN_COST);
    ship_set_disabled(bindings_world(L), bindings_check_present(L, 1), lua_toboolean(L, 2));
    return 0;
}

/// @param id integer
/// @return integer id of the ship that it is docked with, or 0
static int state_docked_with(lua_State *L) {
    const Ship *host = docking_host(bindings_world(L), bindings_check_ship(L, 1));
    lua_pushinteger(L, host ? host->id : NO_SHIP);
    return 1;
}

/// Whether the player is within this range of the host, and at its speed.
/// @param host integer
/// @param range number
/// @return boolean
static int state_is_player_alongside(lua_State *L) {
    lua_pushboolean(L, dock_state(bindings_world(L), bindings_check_present(L, 1),
                                  marshal_float(L, 2)) == DOCK_HOLDING);
    return 1;
}

/// Reports that the player has docked.
/// @param host integer
static int state_report_player_docked(lua_State *L) {
    const Ship *player = world_player(bindings_world(L));
    world_emit(bindings_world(L), (Event){EVENT_DOCKED, player->id, bindings_check_ship(L, 1)->id,
                                          player->pose.position});
    return 0;
}

/// @param id integer
static int state_jump_out(lua_State *L) {
    sandbox_charge(L, WORLD_SCAN_COST);
    world_remove_ship(bindings_world(L), bindings_check_present(L, 1), STATUS_JUMPED);
    return 0;
}

/// From now on, the slot of a ship that has jumped out is reused only if no other is free.
static int state_keep_jumped_ships(lua_State *L) {
    bindings_world(L)->keeps_jumped_ships = true;
    return 0;
}

/// @param id integer of a ship that has jumped out
/// @param ... number x, y and z of its position, then of its facing
static int state_jump_in(lua_State *L) {
    Ship *ship = bindings_check_ship(L, 1);
    sandbox_charge(L, WORLD_SCAN_COST);
    limits_check_spawn(L, ship->hull);
    ship_jump_in(bindings_world(L), ship,
                 (Pose){marshal_vec(L, 2), basis_facing(marshal_vec(L, 5))});
    return 0;
}

/// Shows the jump effect for a ship that has just spawned.
/// @param id integer
static int state_show_jump_in(lua_State *L) {
    const Ship *ship = bindings_check_present(L, 1);
    world_emit(bindings_world(L), (Event){EVENT_JUMP_IN, ship->id, NO_SHIP, ship->pose.position});
    return 0;
}

/// Only before launch.
/// @param hull string
/// @return string[] stores their ids, with the default first
static int state_set_player_hull(lua_State *L) {
    const char *id = hull_player_id(modules_scratch(L), luaL_checkstring(L, 1));
    const Hull *hull = limits_load_hull(L, NULL, id);
    world_refit(world_player(bindings_world(L)), hull);
    const char *stores[HULL_MAX_STORES + 2] = {NULL};
    for (int i = 0; hull_store(hull, i); i++) {
        stores[i] = hull_store(hull, i)->id;
    }
    marshal_push_strings(L, stores);
    return 1;
}

/// Only before launch, and once. The rack grows to hold `missiles`.
/// @param store integer from 1, in the list that set_player_hull returned
/// @param missiles? integer the default is a full rack
static int state_load_player_rack(lua_State *L) {
    Ship *player = world_player(bindings_world(L));
    int index = marshal_int(L, 1) - 1;
    luaL_argcheck(L, index >= 0 && hull_store(player->hull, index), 1, "no such store");
    MissileSpec store = *hull_store(player->hull, index);
    int missiles =
        lua_isnoneornil(L, 2) ? store.count : clampi(marshal_int(L, 2), 0, HULL_MAX_MISSILES);
    store.count = maxi(store.count, missiles);
    if (index > 0 || store.count != player->hull->rack.count) {
        Hull *loaded = ARENA_COPY(bindings_sortie(L)->hull_cache.arena, player->hull, 1);
        loaded->rack = store;
        player->hull = loaded;
    }
    player->missiles = missiles;
    return 0;
}

static const char *listener_name(const Event *event) {
    static const char *const NAMES[EVENT_COUNT] = {
        [EVENT_SHIELD_HIT] = "hit", [EVENT_HULL_HIT] = "hit",      [EVENT_DESTROYED] = "destroyed",
        [EVENT_JUMP] = "fled",      [EVENT_DISABLED] = "disabled", [EVENT_DOCKED] = "docked"};
    return NAMES[event->kind];
}

/// The first of this tick's events, after the first `skipped`, that a mission can listen for.
/// @param skipped integer
/// @return integer skipped for the next call
/// @return string? name nil if there is none
/// @return integer ship, integer other
static int state_next_event(lua_State *L) {
    const World *world = bindings_world(L);
    for (int i = marshal_int(L, 1); i < world->event_count; i++) {
        const Event *event = &world->events[i];
        sandbox_charge(L, EVENT_COST);
        if (listener_name(event)) {
            lua_pushinteger(L, i + 1);
            lua_pushstring(L, listener_name(event));
            lua_pushinteger(L, event->ship);
            lua_pushinteger(L, event->other);
            return 4;
        }
    }
    lua_pushinteger(L, world->event_count);
    return 1;
}

void bind_ship_state(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"damage", state_damage},
                                         {"destroy", state_destroy},
                                         {"remove", state_remove},
                                         {"set_invulnerable", state_set_invulnerable},
                                         {"set_hp", state_set_hp},
                                         {"missiles", state_missiles},
                                         {"rearm", state_rearm},
                                         {"set_side", state_set_side},
                                         {"is_disabled", state_is_disabled},
                                         {"set_disabled", state_set_disabled},
                                         {"docked_with", state_docked_with},
                                         {"is_player_alongside", state_is_player_alongside},
                                         {"report_player_docked", state_report_player_docked},
                                         {"jump_out", state_jump_out},
                                         {"keep_jumped_ships", state_keep_jumped_ships},
                                         {"jump_in", state_jump_in},
                                         {"show_jump_in", state_show_jump_in},
                                         {"set_player_hull", state_set_player_hull},
                                         {"load_player_rack", state_load_player_rack},
                                         {"next_event", state_next_event},
                                         {NULL, NULL}};
    modules_register(L, "native.ship_state", FUNCTIONS);
}

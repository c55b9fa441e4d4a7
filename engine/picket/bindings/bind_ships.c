// native.ships: spawns, queries and orders ships for the mission library, which has already
// checked the mission's arguments. An id is valid until its slot is reused. A call that changes a
// ship needs the ship to be present. A hull that cannot be loaded ends the flight.
#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/bindings/bindings.h"
#include "picket/bindings/engine_usage_limits.h"
#include "picket/sim/docking.h"
#include "picket/sim/orders.h"
#include "picket/sim/parts.h"
#include "picket/sim/spawn_placement.h"
#include "picket/sim/targeting.h"

// Costs in Lua instructions, which are charged to the script's CPU budget.
enum { DISTANCE_COST = 200, LOOK_UP_COST = 2, SLOTS_PER_INSTRUCTION = 2 };

static void charge_for_slot_scan(lua_State *L) {
    sandbox_charge(L, bindings_world(L)->ship_slots / SLOTS_PER_INSTRUCTION);
}

static const Hull *check_hull(lua_State *L, int index) {
    return limits_load_hull(L, NULL, luaL_checkstring(L, index));
}

/// @param hull string
/// @return string name, number radius
static int ships_hull(lua_State *L) {
    const Hull *hull = check_hull(L, 1);
    lua_pushstring(L, hull->name);
    lua_pushnumber(L, hull->mesh.radius);
    return 2;
}

/// @return integer id
static int ships_player(lua_State *L) {
    lua_pushinteger(L, world_player(bindings_world(L))->id);
    return 1;
}

/// The id of the ship whose slot the next spawn will take, or 0. Raises an error if no slot is
/// free.
/// @return integer
static int ships_next_to_be_replaced(lua_State *L) {
    charge_for_slot_scan(L);
    const Ship *slot = world_free_slot(bindings_world(L));
    if (!slot) {
        return luaL_error(L, "there can be no more than %d ships at once, counting their parts",
                          WORLD_MAX_SHIPS);
    }
    lua_pushinteger(L, slot->id);
    return 1;
}

/// @param hull string
/// @param name string
/// @param side Side
/// @param skill number
/// @param speed number
/// @param ... number x, y and z of its position, then of its facing, and then any host to launch
/// from
/// @return integer id
static int ships_spawn(lua_State *L) {
    SpawnParams spawn = {.hull = check_hull(L, 1),
                         .name = luaL_checkstring(L, 2),
                         .side = (Side)luaL_checkoption(L, 3, NULL, SIDE_NAMES),
                         .skill = marshal_float(L, 4),
                         .speed = marshal_float(L, 5),
                         .at = marshal_vec(L, 6),
                         .facing = marshal_vec(L, 9)};
    limits_check_spawn(L, spawn.hull);
    Ship *ship = world_spawn(bindings_world(L), spawn);
    if (lua_isnoneornil(L, 12)) {
        placement_separate(bindings_world(L), ship);
    } else {
        docking_launch(bindings_world(L), ship, bindings_check_present(L, 12));
    }
    lua_pushinteger(L, ship->id);
    return 1;
}

/// @param hull string
/// @param name string
/// @param skill number
/// @return integer id
static int ships_spawn_wingman(lua_State *L) {
    World *world = bindings_world(L);
    Ship *ship = world_spawn(world, (SpawnParams){.hull = check_hull(L, 1),
                                                  .name = luaL_checkstring(L, 2),
                                                  .side = SIDE_FRIEND,
                                                  .pilot = PILOT_WINGMAN,
                                                  .skill = marshal_float(L, 3),
                                                  .facing = {0, 0, 1}});
    orders_give(world, ship, (Order){.kind = ORDER_NONE});
    ship->pose.position = orders_formation_offset(ship, world_player(world));
    ship->previous_pose = ship->pose;
    lua_pushinteger(L, ship->id);
    return 1;
}

/// @param id integer
/// @return integer
static int ships_part_count(lua_State *L) {
    lua_pushinteger(L, bindings_check_ship(L, 1)->hull->part_count);
    return 1;
}

/// @param host integer
/// @param number integer from 1
/// @return integer id, string name, "turret"|"node" kind
static int ships_spawn_part(lua_State *L) {
    const Ship *host = bindings_check_present(L, 1);
    int index = marshal_index(L, 2, host->hull->part_count);
    const Ship *part = parts_spawn(bindings_world(L), host, index);
    lua_pushinteger(L, part->id);
    lua_pushstring(L, part->name);
    lua_pushstring(L, part->hull->kind == HULL_TURRET ? "turret" : "node");
    return 3;
}

/// @param id integer
/// @return EntityStatus
static int ships_status(lua_State *L) {
    static const char *const NAMES[] = {"present", "destroyed", "jumped",
                                        "removed", "through",   "left"};
    lua_pushstring(L, NAMES[bindings_check_ship(L, 1)->status]);
    return 1;
}

/// @param id integer any, even one whose slot has been reused
/// @return boolean
static int ships_is_present(lua_State *L) {
    lua_pushboolean(L,
                    world_present_ship(bindings_world(L), (ShipId)luaL_checkinteger(L, 1)) != NULL);
    return 1;
}

// Looks up one entry of the list of ids in argument 1. Returns NULL if that ship is not present.
static const Ship *present_ship_in_list(lua_State *L, const World *world, int number) {
    sandbox_charge(L, LOOK_UP_COST);
    lua_rawgeti(L, 1, number);
    const Ship *ship = world_present_ship(world, (ShipId)lua_tointeger(L, -1));
    lua_pop(L, 1);
    return ship;
}

/// @param ids integer[] as for is_present
/// @return integer
static int ships_count_present(lua_State *L) {
    const World *world = bindings_world(L);
    int count = 0;
    for (int i = (int)luaL_len(L, 1); i > 0; i--) {
        count += present_ship_in_list(L, world, i) != NULL;
    }
    lua_pushinteger(L, count);
    return 1;
}

// Uses doubles, to match what a mission would compute from the two positions.
static double centre_distance(const Ship *a, const Ship *b) {
    double x = (double)a->pose.position.x - b->pose.position.x;
    double y = (double)a->pose.position.y - b->pose.position.y;
    double z = (double)a->pose.position.z - b->pose.position.z;
    return sqrt(x * x + y * y + z * z);
}

/// Picks one of the present ships: the player's target if it is among them, or else the nearest.
/// @param ids integer[] as for is_present
/// @return integer id or 0
static int ships_next_to_destroy(lua_State *L) {
    const World *world = bindings_world(L);
    ShipId best = NO_SHIP;
    double best_cost = INFINITY;
    for (int i = 1, count = (int)luaL_len(L, 1); i <= count; i++) {
        const Ship *ship = present_ship_in_list(L, world, i);
        double cost = !ship                            ? INFINITY
                      : ship->id == world->seat.target ? -1
                                                       : centre_distance(ship, world_player(world));
        if (cost < best_cost) {
            best_cost = cost;
            best = ship->id;
        }
    }
    lua_pushinteger(L, best);
    return 1;
}

/// @param id integer
/// @return number
static int ships_hp(lua_State *L) {
    lua_pushnumber(L, bindings_check_ship(L, 1)->hp);
    return 1;
}

/// @param id integer
/// @return number length, number full_hp, boolean is_large
static int ships_size(lua_State *L) {
    const Hull *hull = bindings_check_ship(L, 1)->hull;
    lua_pushnumber(L, mesh_length(&hull->mesh));
    lua_pushnumber(L, hull->hp);
    lua_pushboolean(L, hull_is_large(hull));
    return 3;
}

/// @param id integer
/// @return number x, number y, number z
static int ships_position(lua_State *L) {
    return marshal_push_vec(L, bindings_check_ship(L, 1)->pose.position);
}

/// @param id integer
/// @return number x, number y, number z
static int ships_facing(lua_State *L) {
    return marshal_push_vec(L, bindings_check_ship(L, 1)->pose.basis.forward);
}

/// @param id integer
/// @return number x, number y, number z
static int ships_up(lua_State *L) {
    return marshal_push_vec(L, bindings_check_ship(L, 1)->pose.basis.up);
}

/// @param id integer
/// @param x number
/// @param y number
/// @param z number
/// @return number
static int ships_distance_to_point(lua_State *L) {
    sandbox_charge(L, DISTANCE_COST);
    lua_pushnumber(L, ship_distance(bindings_check_ship(L, 1), marshal_vec(L, 2)));
    return 1;
}

/// @param a integer
/// @param b integer
/// @return number
static int ships_distance_between(lua_State *L) {
    sandbox_charge(L, DISTANCE_COST);
    lua_pushnumber(L, ships_distance(bindings_check_ship(L, 1), bindings_check_ship(L, 2)));
    return 1;
}

/// @param id integer
/// @param verb string
/// @param load integer the ship to tow, or 0
/// @param subject integer a ship, or 0 for the point
/// @param ... number x, y and z of the point
static int ships_order(lua_State *L) {
    Order order = {.kind = (OrderKind)luaL_checkoption(L, 2, NULL, ORDER_NAMES),
                   .place = {(ShipId)luaL_checkinteger(L, 4), marshal_vec(L, 5)},
                   .load = (ShipId)luaL_checkinteger(L, 3)};
    orders_give(bindings_world(L), bindings_check_present(L, 1), order);
    return 0;
}

/// @param id integer
/// @param speed number
static int ships_cruise(lua_State *L) {
    orders_give(bindings_world(L), bindings_check_present(L, 1),
                (Order){.kind = ORDER_HOLD, .speed = marshal_float(L, 2)});
    return 0;
}

/// @param id integer
/// @return number x, number y, number z, number door_x, number door_y, number door_z
static int ships_hangar(lua_State *L) {
    const Ship *ship = bindings_check_present(L, 1);
    marshal_push_vec(L, pose_to_world(ship->pose, ship->hull->hangar.at));
    return 3 + marshal_push_vec(L, pose_to_world(ship->pose, ship->hull->hangar.door));
}

/// Adds a place to the patrol that the ship has just been ordered to fly.
/// @param id integer
/// @param number integer from 1
/// @param subject integer a ship, or 0 for the point
/// @param ... number x, y and z of the point
static int ships_set_patrol_place(lua_State *L) {
    Patrol *patrol = &bindings_check_present(L, 1)->ai.patrol;
    int index = marshal_index(L, 2, PATROL_MAX_PLACES);
    patrol->places[index] = (ShipOrPoint){(ShipId)luaL_checkinteger(L, 3), marshal_vec(L, 4)};
    patrol->count = index + 1;
    patrol->next = 0;
    return 0;
}

/// Whether the ship is as near to its destination as it will get.
/// @param id integer
/// @return boolean arrived
/// @return number displacement metres that other ships, its load included, keep it from there
static int ships_has_arrived(lua_State *L) {
    const Ship *ship = bindings_check_ship(L, 1);
    const Ship *load = world_present_ship(bindings_world(L), ship->line.load);
    const Trip *trip = &(load ? load : ship)->ai.trip;
    float displacement = (trip->is_displaced ? vec_length(trip->offset) : 0) +
                         (load ? vec_distance(ship->pose.position, load->pose.position) : 0);
    lua_pushboolean(L, ship->ai.arrived);
    lua_pushnumber(L, trip->is_parked_at_spot ? displacement : 0);
    return 2;
}

/// @param id integer
/// @return boolean
static int ships_in_tow(lua_State *L) {
    lua_pushboolean(L, bindings_check_ship(L, 1)->in_tow);
    return 1;
}

/// Whether a hostile tug has towed the ship out of this location.
/// @param id integer
/// @return boolean
static int ships_is_captive(lua_State *L) {
    charge_for_slot_scan(L);
    const World *world = bindings_world(L);
    ShipId id = bindings_check_ship(L, 1)->id;
    bool captive = false;
    for (const Ship *tug = world->ships; tug < world->ships + world->ship_slots; tug++) {
        captive |=
            tug->line.load == id && tug->side == SIDE_HOSTILE && tug->status >= STATUS_THROUGH_RING;
    }
    lua_pushboolean(L, captive);
    return 1;
}

/// @param id integer
/// @return integer id of the ship that it has been ordered to tow, or 0
static int ships_load(lua_State *L) {
    lua_pushinteger(L, bindings_check_ship(L, 1)->ai.order.load);
    return 1;
}

/// Whether the ship has engines, or a tug has been ordered to tow it.
/// @param id integer
/// @return boolean
static int ships_can_move(lua_State *L) {
    charge_for_slot_scan(L);
    const Ship *ship = bindings_check_present(L, 1);
    bool can = ship->hull->speed > 0 && ship_has_system(ship, SYSTEM_ENGINES);
    EACH_SHIP(tug, bindings_world(L)) {
        can |= tug->ai.order.load == ship->id;
    }
    lua_pushboolean(L, can);
    return 1;
}

/// Whether the ship is within this range of the player, and the player is pointing at it.
/// @param id integer
/// @param range number
/// @return boolean
static int ships_is_being_scanned(lua_State *L) {
    lua_pushboolean(L, scan_state(bindings_world(L), bindings_check_present(L, 1),
                                  marshal_float(L, 2)) == SCAN_WORKING);
    return 1;
}

void bind_ships(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"hull", ships_hull},
                                         {"player", ships_player},
                                         {"next_to_be_replaced", ships_next_to_be_replaced},
                                         {"spawn", ships_spawn},
                                         {"spawn_wingman", ships_spawn_wingman},
                                         {"part_count", ships_part_count},
                                         {"spawn_part", ships_spawn_part},
                                         {"status", ships_status},
                                         {"is_present", ships_is_present},
                                         {"count_present", ships_count_present},
                                         {"next_to_destroy", ships_next_to_destroy},
                                         {"hp", ships_hp},
                                         {"size", ships_size},
                                         {"position", ships_position},
                                         {"facing", ships_facing},
                                         {"up", ships_up},
                                         {"distance_to_point", ships_distance_to_point},
                                         {"distance_between", ships_distance_between},
                                         {"cruise", ships_cruise},
                                         {"hangar", ships_hangar},
                                         {"order", ships_order},
                                         {"set_patrol_place", ships_set_patrol_place},
                                         {"has_arrived", ships_has_arrived},
                                         {"in_tow", ships_in_tow},
                                         {"is_captive", ships_is_captive},
                                         {"load", ships_load},
                                         {"can_move", ships_can_move},
                                         {"is_being_scanned", ships_is_being_scanned},
                                         {NULL, NULL}};
    modules_register(L, "native.ships", FUNCTIONS);
}

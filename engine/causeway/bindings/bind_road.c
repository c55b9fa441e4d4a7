// Causeway's roads, the craft that drives them, and the solver.
// Causeway's roads and physics. x is in lanes from the left edge, z in rows from the start, y in
// blocks.
#include "causeway/bindings/bind_road.h"

#include "base/maths.h"
#include "base/text.h"
#include "causeway/sim/solver.h"
#include "lua/marshal.h"
#include "lua/modules.h"

#define ROAD "Road"
#define CRAFT "Craft"
#define SOLVER "Solver"

typedef struct OwnedRoad {
    Arena arena;
    Road road;
} OwnedRoad;

typedef struct Driven {
    Craft craft;
    const Road *road;
} Driven;

const Road *causeway_check_road(lua_State *L, int index) {
    return &((OwnedRoad *)luaL_checkudata(L, index, ROAD))->road;
}

/// A road as plain data. docs/modding/road-format.md says what the characters mean.
/// @class RoadLayout
/// @field name string
/// @field world string
/// @field gravity number
/// @field fuel number rows
/// @field oxygen number seconds
/// @field rows string[]
/// @field heights string[] one for each row

/// @class RoadError
/// @field message string in English, naming the file and line
/// @field kind "file"|"field"|"newer"|"width"|"character"|"start"
/// @field field? string
/// @field row integer from 1; 0 if it is in no row

/// @alias RunOutcome "finished"|"fell"|"wall"|"mine"|"fuel"|"oxygen"
/// @alias Surface "void"|"road"|"fuel"|"oxygen"|"boost"|"ice"|"drag"|"mine"

/// @class CraftState
/// @field x number
/// @field y number
/// @field z number
/// @field speed number rows a second
/// @field lateral_speed number lanes a second, to the right
/// @field vertical_speed number blocks a second
/// @field fuel number rows
/// @field oxygen number seconds
/// @field ticks integer until its outcome was sealed
/// @field jumps integer
/// @field outcome? RunOutcome
/// @field surface Surface void in the air
/// @field event? "jump"|"land"|"bump"|"scrape" in the last tick

/// @class CraftInput
/// @field steer number -1 to 1
/// @field throttle integer -1, 0 or 1
/// @field jump boolean

/// @class SolverMove: CraftInput
/// @field ticks integer

/// @class Solution
/// @field craft CraftState at the gate, or else at the end of the attempt that got furthest
/// @field last_row integer on which that had a footing, from 1
/// @field too_long boolean the solver's work ran out while it was still making headway
/// @field moves SolverMove[]

/// @param text string JSON
/// @param name string of its file, for the message
/// @return Road?, RoadError?
static int road_from_text(lua_State *L) {
    TextFile file = {.name = luaL_checkstring(L, 2)};
    file.text = luaL_checklstring(L, 1, &file.size);
    size_t mark = text_bom_length(file.text); // pasted text may still have one
    file.text += mark;
    file.size -= mark;
    OwnedRoad *owned = modules_new_userdata(L, ROAD, sizeof *owned);
    RoadError details;
    Error error;
    if (road_read(&owned->road, &owned->arena, file, &details, &error)) {
        return 1;
    }
    lua_pushnil(L);
    lua_newtable(L);
    marshal_set_text(L, "message", error.text);
    marshal_set_text(L, "kind", details.kind);
    marshal_set_text(L, "field", details.field);
    marshal_set_integer(L, "row", details.row);
    return 2;
}

static void set_rows(lua_State *L, const Road *road, const char *key, bool of_heights) {
    lua_createtable(L, road->row_count, 0);
    for (int row = 0; row < road->row_count; row++) {
        char lanes[ROAD_LANES];
        for (int lane = 0; lane < ROAD_LANES; lane++) {
            Tile tile = road->rows[row][lane];
            lanes[lane] =
                *(of_heights ? &HEIGHT_CHARACTERS[tile.height] : &TILE_CHARACTERS[tile.kind]);
        }
        lua_pushlstring(L, lanes, ROAD_LANES);
        lua_rawseti(L, -2, row + 1);
    }
    lua_setfield(L, -2, key);
}

/// @return RoadLayout
static int road_layout(lua_State *L) {
    const Road *road = causeway_check_road(L, 1);
    lua_newtable(L);
    marshal_set_text(L, "name", road->name);
    marshal_set_text(L, "world", road->world);
    marshal_set_number(L, "gravity", road->gravity);
    marshal_set_number(L, "fuel", road->fuel);
    marshal_set_number(L, "oxygen", road->oxygen);
    set_rows(L, road, "rows", false);
    set_rows(L, road, "heights", true);
    return 1;
}

/// @param x number
/// @param y number
/// @param z number
/// @return number? height that a craft there would come down on
static int road_floor(lua_State *L) {
    RoadPosition position = {marshal_float(L, 2), marshal_float(L, 3), luaL_checknumber(L, 4)};
    Clearance room = road_clearance(causeway_check_road(L, 1), position);
    lua_pushnumber(L, room.floor);
    return room.floor > -CLEARANCE_UNBOUNDED;
}

// Pushes a value that keeps the road, the first argument, from being collected.
static void *push_user_of_road(lua_State *L, const char *type, size_t size) {
    void *value = modules_new_userdata(L, type, size);
    lua_pushvalue(L, 1);
    lua_setiuservalue(L, -2, 1);
    return value;
}

/// @return Craft craft at the start
static int road_craft(lua_State *L) {
    const Road *road = causeway_check_road(L, 1);
    *(Driven *)push_user_of_road(L, CRAFT, sizeof(Driven)) = (Driven){craft_start(road), road};
    return 1;
}

/// @return Solver
static int road_solver(lua_State *L) {
    const Road *road = causeway_check_road(L, 1);
    Solver **solver = push_user_of_road(L, SOLVER, sizeof(Solver *));
    *solver = solver_new(road);
    return 1;
}

static int road_free(lua_State *L) {
    arena_free(&((OwnedRoad *)luaL_checkudata(L, 1, ROAD))->arena);
    return 0;
}

static void push_craft(lua_State *L, const Craft *craft) {
    lua_createtable(L, 0, 16);
    marshal_set_number(L, "x", craft->position.x);
    marshal_set_number(L, "y", craft->position.y);
    marshal_set_number(L, "z", craft->position.z);
    marshal_set_number(L, "speed", craft->speed);
    marshal_set_number(L, "lateral_speed", craft->lateral_speed);
    marshal_set_number(L, "vertical_speed", craft->vertical_speed);
    marshal_set_number(L, "fuel", craft->fuel);
    marshal_set_number(L, "oxygen", (double)craft->oxygen / TICKS_PER_SECOND);
    marshal_set_integer(L, "ticks", craft->ticks);
    marshal_set_integer(L, "jumps", craft->jumps);
    marshal_set_text(L, "outcome", RUN_OUTCOME_NAMES[craft->outcome]);
    marshal_set_text(L, "surface", TILE_NAMES[craft->surface]);
    marshal_set_text(L, "event", CRAFT_EVENT_NAMES[craft->event]);
}

/// @param steer number
/// @param throttle integer
/// @param jump? boolean
static int driven_step(lua_State *L) {
    Driven *driven = luaL_checkudata(L, 1, CRAFT);
    craft_step(&driven->craft, driven->road,
               (CraftInput){clampf(marshal_float(L, 2), -1, 1),
                            (int8_t)clampi(marshal_int(L, 3), -1, 1), lua_toboolean(L, 4)});
    return 0;
}

/// @return CraftState
static int driven_state(lua_State *L) {
    push_craft(L, &((Driven *)luaL_checkudata(L, 1, CRAFT))->craft);
    return 1;
}

static void push_solution(lua_State *L, const Solution *solution) {
    lua_newtable(L);
    push_craft(L, &solution->craft);
    lua_setfield(L, -2, "craft");
    marshal_set_integer(L, "last_row", solution->last_row + 1);
    marshal_set_boolean(L, "too_long", solution->too_long);
    lua_createtable(L, solution->move_count, 0);
    for (int i = 0; i < solution->move_count; i++) {
        SolverMove move = solution->moves[i];
        lua_newtable(L);
        marshal_set_number(L, "steer", move.input.steer);
        marshal_set_integer(L, "throttle", move.input.throttle);
        marshal_set_boolean(L, "jump", move.input.jump);
        marshal_set_integer(L, "ticks", move.ticks);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "moves");
}

/// @param states? integer how many more to follow; with none, it works to the end
/// @return Solution? solution, integer row the furthest so far
static int searching_work(lua_State *L) {
    Solver *solver = *(Solver **)luaL_checkudata(L, 1, SOLVER);
    const Solution *solution =
        solver_work(solver, lua_isnoneornil(L, 2) ? INT32_MAX : marshal_int(L, 2));
    if (solution) {
        push_solution(L, solution);
    } else {
        lua_pushnil(L);
    }
    lua_pushinteger(L, solver_row(solver) + 1);
    return 2;
}

static int searching_free(lua_State *L) {
    solver_free(*(Solver **)luaL_checkudata(L, 1, SOLVER));
    return 0;
}

void bind_road(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"read", road_from_text}, {NULL, NULL}};
    static const luaL_Reg ROAD_METHODS[] = {{"layout", road_layout}, {"floor", road_floor},
                                            {"craft", road_craft},   {"solver", road_solver},
                                            {"__gc", road_free},     {NULL, NULL}};
    static const luaL_Reg CRAFT_METHODS[] = {
        {"step", driven_step}, {"state", driven_state}, {NULL, NULL}};
    static const luaL_Reg SOLVER_METHODS[] = {
        {"work", searching_work}, {"__gc", searching_free}, {NULL, NULL}};
    modules_register(L, "native.road", FUNCTIONS);
    modules_define_type(L, ROAD, ROAD_METHODS);
    modules_define_type(L, CRAFT, CRAFT_METHODS);
    modules_define_type(L, SOLVER, SOLVER_METHODS);
}

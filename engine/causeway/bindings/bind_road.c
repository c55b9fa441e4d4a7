// native.road: roads, the craft's physics and the solver.
// x is in lanes from the left edge, y in blocks above the ground, and z in rows from the start.
#include "causeway/bindings/bindings.h"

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

typedef struct LuaCraft {
    Craft craft;
    const Road *road;
} LuaCraft;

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
/// @field row integer from 1; 0 if the error is not in a row

/// @alias RunOutcome "finished"|"fell"|"wall"|"mine"|"fuel"|"oxygen"
/// @alias Surface "void"|"road"|"fuel"|"oxygen"|"boost"|"ice"|"drag"|"mine"

/// @class RoadPosition
/// @field x number
/// @field y number
/// @field z number

/// @class CraftState: RoadPosition
/// @field speed number rows per second
/// @field lateral_speed number lanes per second, to the right
/// @field vertical_speed number blocks per second
/// @field fuel number rows
/// @field oxygen number seconds
/// @field ticks integer the run's time; it stops when the run ends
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
/// @field craft CraftState at the gate, or else at the end of the furthest attempt
/// @field last_row integer the last row that the craft touched, from 1
/// @field too_long boolean the state budget ran out while the search was still advancing
/// @field moves SolverMove[]

/// @param text string JSON
/// @param name string the file's name, for error messages
/// @return Road?, RoadError?
static int read_road(lua_State *L) {
    TextFile file = {.name = luaL_checkstring(L, 2)};
    file.text = luaL_checklstring(L, 1, &file.size);
    size_t bom_length = text_bom_length(file.text); // pasted text may still have one
    file.text += bom_length;
    file.size -= bom_length;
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
static int get_layout(lua_State *L) {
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
/// @return number? height of the floor under a craft there; nil over the void
static int get_floor(lua_State *L) {
    RoadPosition position = {marshal_float(L, 2), marshal_float(L, 3), luaL_checknumber(L, 4)};
    Clearance clearance = road_clearance(causeway_check_road(L, 1), position);
    lua_pushnumber(L, clearance.floor);
    return clearance.floor > -CLEARANCE_UNBOUNDED;
}

// Pushes a userdata that keeps the road, which is the first argument, alive.
static void *push_road_dependent(lua_State *L, const char *type, size_t size) {
    void *value = modules_new_userdata(L, type, size);
    lua_pushvalue(L, 1);
    lua_setiuservalue(L, -2, 1);
    return value;
}

/// @return Craft craft at the start
static int new_craft(lua_State *L) {
    const Road *road = causeway_check_road(L, 1);
    *(LuaCraft *)push_road_dependent(L, CRAFT, sizeof(LuaCraft)) =
        (LuaCraft){craft_start(road), road};
    return 1;
}

/// @return Solver
static int new_solver(lua_State *L) {
    const Road *road = causeway_check_road(L, 1);
    Solver **solver = push_road_dependent(L, SOLVER, sizeof(Solver *));
    *solver = solver_new(road);
    return 1;
}

static int free_road(lua_State *L) {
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
static int step_craft(lua_State *L) {
    LuaCraft *self = luaL_checkudata(L, 1, CRAFT);
    craft_step(&self->craft, self->road,
               (CraftInput){clampf(marshal_float(L, 2), -1, 1),
                            (int8_t)clampi(marshal_int(L, 3), -1, 1), lua_toboolean(L, 4)});
    return 0;
}

/// @return CraftState
static int get_craft_state(lua_State *L) {
    push_craft(L, &((LuaCraft *)luaL_checkudata(L, 1, CRAFT))->craft);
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

/// @param states? integer how many more to expand; by default, it runs to the end
/// @return Solution? solution, integer row the furthest so far
static int run_solver(lua_State *L) {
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

static int free_solver(lua_State *L) {
    solver_free(*(Solver **)luaL_checkudata(L, 1, SOLVER));
    return 0;
}

void causeway_register_modules(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"read", read_road}, {NULL, NULL}};
    static const luaL_Reg ROAD_METHODS[] = {{"layout", get_layout}, {"floor", get_floor},
                                            {"craft", new_craft},   {"solver", new_solver},
                                            {"__gc", free_road},    {NULL, NULL}};
    static const luaL_Reg CRAFT_METHODS[] = {
        {"step", step_craft}, {"state", get_craft_state}, {NULL, NULL}};
    static const luaL_Reg SOLVER_METHODS[] = {
        {"work", run_solver}, {"__gc", free_solver}, {NULL, NULL}};
    modules_register(L, "native.road", FUNCTIONS);
    modules_define_type(L, ROAD, ROAD_METHODS);
    modules_define_type(L, CRAFT, CRAFT_METHODS);
    modules_define_type(L, SOLVER, SOLVER_METHODS);
    causeway_register_renderer(L);
}

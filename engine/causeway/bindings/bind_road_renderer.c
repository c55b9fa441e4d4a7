// Drawing Causeway's roads.
#include "causeway/bindings/bind_road.h"
#include "causeway/render/color_fringe.h"
#include "causeway/render/road_renderer.h"
#include "causeway/render/tile_style.h"
#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/bindings/bindings.h"

// 0 if it is left out.
static double field(lua_State *L, int table, const char *key) {
    lua_getfield(L, table, key);
    double value = luaL_optnumber(L, -1, 0);
    lua_pop(L, 1);
    return value;
}

static RoadPlace place_in(lua_State *L, int table) {
    return (RoadPlace){(float)field(L, table, "x"), (float)field(L, table, "y"),
                       field(L, table, "z")};
}

static const Racer *racer_in(lua_State *L, int table, Racer *racer) {
    if (lua_isnoneornil(L, table)) {
        return NULL;
    }
    racer->place = place_in(L, table);
    racer->roll = (float)field(L, table, "roll");
    racer->pitch = (float)field(L, table, "pitch");
    racer->yaw = (float)field(L, table, "yaw");
    racer->flame = (float)field(L, table, "flame");
    racer->wrecked_for = (float)field(L, table, "wrecked_for");
    return racer;
}

static int draw_vista(lua_State *L) {
    const Road *road = bindings_road(L, 1);
    Backdrop *world = bindings_backdrop(L, 2);
    Racer craft = {0};
    Racer ghost = {.is_ghost = true};
    Vista vista = {.eye = place_in(L, 3),
                   .centre = {CANVAS_WIDTH / 2.0f + (float)field(L, 3, "aside"), BACKDROP_HORIZON},
                   .seconds = field(L, 3, "seconds"),
                   .craft = racer_in(L, 4, &craft),
                   .ghost = racer_in(L, 5, &ghost)};
    vista_draw(bindings_canvas(L), road, world, &vista);
    return 0;
}

static int draw_fringes(lua_State *L) {
    fringe_canvas(bindings_canvas(L));
    return 0;
}

static int draw_mark(lua_State *L) {
    mark_stamp(bindings_canvas(L), luaL_checkoption(L, 1, NULL, TILE_NAMES), marshal_int(L, 2),
               marshal_int(L, 3), (int)luaL_optinteger(L, 5, 1), (Pixel)marshal_int(L, 4));
    return 0;
}

static int list_tiles(lua_State *L) {
    lua_newtable(L);
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        lua_newtable(L);
        marshal_set_text(L, "name", TILE_NAMES[kind]);
        lua_pushlstring(L, &TILE_CHARACTERS[kind], 1);
        lua_setfield(L, -2, "character");
        marshal_set_integer(L, "color", MARKS[kind].ground);
        marshal_set_integer(L, "mark_color", MARKS[kind].ink);
        lua_rawseti(L, -2, kind + 1);
    }
    return 1;
}

void bind_vista(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"draw", draw_vista},
                                         {"fringe", draw_fringes},
                                         {"mark", draw_mark},
                                         {"tiles", list_tiles},
                                         {NULL, NULL}};
    modules_register(L, "native.vista", FUNCTIONS);
}

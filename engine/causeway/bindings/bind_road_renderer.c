// Drawing Causeway's roads.
// Places are in lanes, blocks and rows, and a number that is left out is 0.
#include "causeway/bindings/bind_road.h"
#include "causeway/render/road_renderer.h"
#include "causeway/render/tile_style.h"
#include "lua/bindings.h"
#include "lua/marshal.h"
#include "lua/modules.h"

// 0 if it is left out.
static double field(lua_State *L, int table, const char *key) {
    lua_getfield(L, table, key);
    double value = luaL_optnumber(L, -1, 0);
    lua_pop(L, 1);
    return value;
}

static RoadPosition place_in(lua_State *L, int table) {
    return (RoadPosition){(float)field(L, table, "x"), (float)field(L, table, "y"),
                          field(L, table, "z")};
}

static const CraftVisual *racer_in(lua_State *L, int table, CraftVisual *visual) {
    if (lua_isnoneornil(L, table)) {
        return NULL;
    }
    visual->position = place_in(L, table);
    visual->roll = (float)field(L, table, "roll");
    visual->pitch = (float)field(L, table, "pitch");
    visual->yaw = (float)field(L, table, "yaw");
    visual->flame = (float)field(L, table, "flame");
    visual->wreck_seconds = (float)field(L, table, "wreck_seconds");
    return visual;
}

/// It looks level, along the road.
/// @class RoadViewpoint
/// @field x number
/// @field y number
/// @field z number
/// @field seconds? number for what blinks and bobs
/// @field offset_x? number pixels right of the frame's middle, where the road runs to

/// @class CraftVisual
/// @field x number
/// @field y number
/// @field z number
/// @field roll? number radians, right wing down
/// @field pitch? number nose up
/// @field yaw? number nose right
/// @field flame? number 1 is full throttle, and more is a boost
/// @field wreck_seconds? number seconds

/// Over whatever is there.
/// @param road Road
/// @param world Backdrop for its colours
/// @param eye RoadViewpoint
/// @param craft? CraftVisual
/// @param ghost? CraftVisual
static int draw_vista(lua_State *L) {
    const Road *road = causeway_check_road(L, 1);
    Backdrop *world = causeway_check_backdrop(L, 2);
    CraftVisual craft = {0};
    CraftVisual ghost = {.is_ghost = true};
    RoadScene scene = {
        .eye = place_in(L, 3),
        .centre = {CANVAS_WIDTH / 2.0f + (float)field(L, 3, "offset_x"), BACKDROP_HORIZON},
        .seconds = field(L, 3, "seconds"),
        .craft = racer_in(L, 4, &craft),
        .ghost = racer_in(L, 5, &ghost)};
    road_scene_draw(bindings_canvas(L), road, world, &scene);
    return 0;
}

/// Puts colour fringes on all that has been drawn.
static int draw_fringes(lua_State *L) {
    color_fringe_apply(bindings_canvas(L));
    return 0;
}

/// A tile's 5x5 picture, if it has one.
/// @param name string
/// @param x integer
/// @param y integer
/// @param color integer
/// @param size? integer pixels for each cell
static int draw_mark(lua_State *L) {
    tile_icon_draw(bindings_canvas(L), luaL_checkoption(L, 1, NULL, TILE_NAMES), marshal_int(L, 2),
                   marshal_int(L, 3), (int)luaL_optinteger(L, 5, 1), (Pixel)marshal_int(L, 4));
    return 0;
}

/// @class TileKind
/// @field name string
/// @field character string in a road's file
/// @field color integer
/// @field icon_color integer

/// @return TileKind[]
static int list_tiles(lua_State *L) {
    lua_newtable(L);
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        lua_newtable(L);
        marshal_set_text(L, "name", TILE_NAMES[kind]);
        lua_pushlstring(L, &TILE_CHARACTERS[kind], 1);
        lua_setfield(L, -2, "character");
        marshal_set_integer(L, "color", TILE_STYLES[kind].color);
        marshal_set_integer(L, "icon_color", TILE_STYLES[kind].icon_color);
        lua_rawseti(L, -2, kind + 1);
    }
    return 1;
}

void bind_road_renderer(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"draw", draw_vista},
                                         {"fringe", draw_fringes},
                                         {"draw_icon", draw_mark},
                                         {"tiles", list_tiles},
                                         {NULL, NULL}};
    modules_register(L, "native.road_renderer", FUNCTIONS);
}

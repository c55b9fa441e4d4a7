// native.backdrop and native.road_renderer: drawing a world's sky, and a road in front of it.
// Positions are in lanes, blocks and rows. An omitted number is 0.
#include "causeway/bindings/bindings.h"
#include "causeway/render/road_renderer.h"
#include "causeway/render/tile_renderer.h"
#include "lua/bindings.h"
#include "lua/marshal.h"
#include "lua/modules.h"

#define BACKDROP "Backdrop"

typedef struct OwnedBackdrop {
    Arena arena;
    Backdrop backdrop;
} OwnedBackdrop;

static Backdrop *check_backdrop(lua_State *L, int index) {
    return &((OwnedBackdrop *)luaL_checkudata(L, index, BACKDROP))->backdrop;
}

/// Each colour is 0xRGB.
/// @class WorldPalette
/// @field road integer
/// @field road_other integer
/// @field edge integer
/// @field block integer
/// @field block_side integer
/// @field tunnel integer
/// @field haze integer the colour that the distant road fades to
/// @field accent integer for the world's name and globe, on black

/// Reads assets/worlds/WORLD.json. Raises an error that names the file and line.
/// @param world string
/// @return Backdrop
static int open_backdrop(lua_State *L) {
    const char *world = luaL_checkstring(L, 1);
    OwnedBackdrop *owned = modules_new_userdata(L, BACKDROP, sizeof *owned);
    TextFile file;
    Error error;
    bool read =
        files_read_id(&owned->arena, "world", "assets/worlds", world, ".json", &file, &error) &&
        backdrop_read(&owned->backdrop, &owned->arena, file, &error);
    return read ? 1 : marshal_raise(L, &error);
}

/// @return string?
static int push_tune(lua_State *L) {
    lua_pushstring(L, check_backdrop(L, 1)->tune);
    return 1;
}

/// @return WorldPalette
static int push_palette(lua_State *L) {
    const Backdrop *backdrop = check_backdrop(L, 1);
    lua_newtable(L);
    for (int i = 0; i < ROAD_PALETTE_SIZE; i++) {
        marshal_set_integer(L, BACKDROP_COLOR_NAMES[i], backdrop->palette[i]);
    }
    return 1;
}

/// Fills the clip rectangle. The first call paints the layers, and takes longer.
/// @param x number the camera's position, in lanes from the road's left edge
/// @param y number in blocks
/// @param z number in rows
/// @param seconds number
static int draw_backdrop(lua_State *L) {
    Canvas *canvas = bindings_canvas(L);
    backdrop_draw(check_backdrop(L, 1), canvas, marshal_vec(L, 2), marshal_float(L, 5));
    return 0;
}

static int free_backdrop(lua_State *L) {
    arena_free(&((OwnedBackdrop *)luaL_checkudata(L, 1, BACKDROP))->arena);
    return 0;
}

static double number_field(lua_State *L, int table, const char *key) {
    lua_getfield(L, table, key);
    double value = luaL_optnumber(L, -1, 0);
    lua_pop(L, 1);
    return value;
}

static RoadPosition to_position(lua_State *L, int table) {
    return (RoadPosition){(float)number_field(L, table, "x"), (float)number_field(L, table, "y"),
                          number_field(L, table, "z")};
}

static const CraftVisual *to_visual(lua_State *L, int table, CraftVisual *visual) {
    if (lua_isnoneornil(L, table)) {
        return NULL;
    }
    visual->position = to_position(L, table);
    visual->roll = (float)number_field(L, table, "roll");
    visual->pitch = (float)number_field(L, table, "pitch");
    visual->yaw = (float)number_field(L, table, "yaw");
    visual->flame = (float)number_field(L, table, "flame");
    visual->wreck_seconds = (float)number_field(L, table, "wreck_seconds");
    return visual;
}

/// The camera, which looks level along the road.
/// @class RoadViewpoint: RoadPosition
/// @field seconds? number the time, for animation
/// @field offset_x? number pixels to shift the vanishing point to the right

/// @class CraftVisual: RoadPosition
/// @field roll? number radians, right wing down
/// @field pitch? number nose up
/// @field yaw? number nose right
/// @field flame? number 1 is full throttle, and more is a boost
/// @field wreck_seconds? number since the crash

/// Draws over the canvas's contents.
/// @param road Road
/// @param world Backdrop for its colours
/// @param eye RoadViewpoint
/// @param craft? CraftVisual
/// @param ghost? CraftVisual
static int draw_road(lua_State *L) {
    const Road *road = causeway_check_road(L, 1);
    Backdrop *world = check_backdrop(L, 2);
    CraftVisual craft = {0};
    CraftVisual ghost = {.is_ghost = true};
    RoadScene scene = {
        .eye = to_position(L, 3),
        .centre = {CANVAS_WIDTH / 2.0f + (float)number_field(L, 3, "offset_x"), BACKDROP_HORIZON},
        .seconds = number_field(L, 3, "seconds"),
        .craft = to_visual(L, 4, &craft),
        .ghost = to_visual(L, 5, &ghost)};
    road_scene_draw(bindings_canvas(L), road, world, &scene);
    return 0;
}

/// Adds colour fringes to the whole canvas.
static int draw_fringes(lua_State *L) {
    color_fringe_apply(bindings_canvas(L));
    return 0;
}

/// Draws a tile's 5x5 icon, if it has one.
/// @param name string
/// @param x integer
/// @param y integer
/// @param color integer
/// @param size? integer pixels for each cell
static int draw_icon(lua_State *L) {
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

void causeway_register_renderer(lua_State *L) {
    static const luaL_Reg BACKDROP_FUNCTIONS[] = {{"open", open_backdrop}, {NULL, NULL}};
    static const luaL_Reg BACKDROP_METHODS[] = {{"tune", push_tune},
                                                {"palette", push_palette},
                                                {"draw", draw_backdrop},
                                                {"__gc", free_backdrop},
                                                {NULL, NULL}};
    static const luaL_Reg FUNCTIONS[] = {{"draw", draw_road},
                                         {"fringe", draw_fringes},
                                         {"draw_icon", draw_icon},
                                         {"tiles", list_tiles},
                                         {NULL, NULL}};
    modules_register(L, "native.backdrop", BACKDROP_FUNCTIONS);
    modules_define_type(L, BACKDROP, BACKDROP_METHODS);
    modules_register(L, "native.road_renderer", FUNCTIONS);
}

// Causeway's worlds.
// One of Causeway's worlds, from assets/worlds/.
#include "causeway/bindings/bind_road.h"
#include "lua/bindings.h"
#include "lua/marshal.h"
#include "lua/modules.h"

#define BACKDROP "Backdrop"

typedef struct OwnedBackdrop {
    Arena arena;
    Backdrop backdrop;
} OwnedBackdrop;

Backdrop *causeway_check_backdrop(lua_State *L, int index) {
    return &((OwnedBackdrop *)luaL_checkudata(L, index, BACKDROP))->backdrop;
}

/// Each is 0xRGB.
/// @class WorldPalette
/// @field road integer
/// @field road_other integer
/// @field edge integer
/// @field block integer
/// @field block_side integer
/// @field tunnel integer
/// @field haze integer what the far road fades to
/// @field accent integer the world's badge, on black

/// Raises an error that names the file and line of a mistake.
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
    lua_pushstring(L, causeway_check_backdrop(L, 1)->tune);
    return 1;
}

/// @return WorldPalette
static int push_palette(lua_State *L) {
    const Backdrop *backdrop = causeway_check_backdrop(L, 1);
    lua_newtable(L);
    for (int i = 0; i < BACKDROP_COLORS; i++) {
        marshal_set_integer(L, BACKDROP_COLOR_NAMES[i], backdrop->palette[i]);
    }
    return 1;
}

/// Fills the clip. The first call paints the layers, and takes longer.
/// @param x number the eye's place, in lanes from the road's left edge
/// @param y number in blocks
/// @param z number in rows
/// @param seconds number
static int draw_backdrop(lua_State *L) {
    Canvas *canvas = bindings_canvas(L);
    backdrop_draw(causeway_check_backdrop(L, 1), canvas, marshal_vec(L, 2), marshal_float(L, 5));
    return 0;
}

static int free_backdrop(lua_State *L) {
    arena_free(&((OwnedBackdrop *)luaL_checkudata(L, 1, BACKDROP))->arena);
    return 0;
}

void bind_backdrop(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"open", open_backdrop}, {NULL, NULL}};
    static const luaL_Reg METHODS[] = {{"tune", push_tune},
                                       {"palette", push_palette},
                                       {"draw", draw_backdrop},
                                       {"__gc", free_backdrop},
                                       {NULL, NULL}};
    modules_register(L, "native.backdrop", FUNCTIONS);
    modules_define_type(L, BACKDROP, METHODS);
}

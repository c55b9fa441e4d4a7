// native.image: PNG images for the screens. Positions are in pixels from the top left.
#include "gfx/canvas_image.h"
#include "lua/bindings.h"

#define IMAGE "Image"

typedef struct OwnedImage {
    Arena arena;
    CanvasImage image;
} OwnedImage;

/// Reads a PNG from the game's data or a mod. Raises an error if it is missing or broken.
/// @param path string such as "assets/wardroom/room.png"
/// @return Image
static int image_load(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    OwnedImage *owned = modules_new_userdata(L, IMAGE, sizeof *owned);
    Error error;
    return image_read(&owned->image, &owned->arena, path, &error) ? 1 : marshal_raise(L, &error);
}

/// Colours are rounded to 4 bits a channel. Pixels under half opacity are transparent.
/// @class Image

/// Draws the whole image, or the part that starts at `left`, `top`.
/// @param x number
/// @param y number
/// @param left? number
/// @param top? number
/// @param width? number
/// @param height? number
static int image_draw_part(lua_State *L) {
    const CanvasImage *image = &((OwnedImage *)luaL_checkudata(L, 1, IMAGE))->image;
    int x = marshal_int(L, 2);
    int y = marshal_int(L, 3);
    Rect part = {0, 0, image->width, image->height};
    if (!lua_isnoneornil(L, 4)) {
        part = (Rect){marshal_int(L, 4), marshal_int(L, 5), marshal_int(L, 6), marshal_int(L, 7)};
    }
    Canvas *canvas = bindings_canvas(L);
    Rect clip = canvas->clip;
    canvas->clip = canvas_visible(canvas, (Rect){x, y, part.width, part.height});
    image_draw(canvas, image, x - part.x, y - part.y);
    canvas->clip = clip;
    return 0;
}

/// @return integer width, integer height
static int image_size(lua_State *L) {
    const CanvasImage *image = &((OwnedImage *)luaL_checkudata(L, 1, IMAGE))->image;
    lua_pushinteger(L, image->width);
    lua_pushinteger(L, image->height);
    return 2;
}

static int image_gc(lua_State *L) {
    OwnedImage *owned = luaL_checkudata(L, 1, IMAGE);
    arena_free(&owned->arena);
    owned->image = (CanvasImage){0};
    return 0;
}

void bind_image(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"load", image_load}, {NULL, NULL}};
    static const luaL_Reg METHODS[] = {
        {"draw", image_draw_part}, {"size", image_size}, {"__gc", image_gc}, {NULL, NULL}};
    modules_register(L, "native.image", FUNCTIONS);
    modules_define_type(L, IMAGE, METHODS);
}

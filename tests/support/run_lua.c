// Runs one Lua test file. Gives it `decode` and `encode` modules for JSON and PNG.
#include <lualib.h>
#include <png.h>
#include <stdio.h>
#include <zlib.h>

#include "app/register_actions.h"
#include "lua/marshal.h"
#include "lua/modules.h"
#include "lua_modules.h"

static int decode_json(lua_State *L) {
    cJSON *json = cJSON_ParseWithOpts(luaL_checkstring(L, 1), NULL, true);
    luaL_argcheck(L, json, 1, "not JSON");
    marshal_push_json(L, json);
    cJSON_Delete(json);
    return 1;
}

// Returns the width, the height and a string of RGB bytes.
static int decode_png(lua_State *L) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    luaL_argcheck(L, png_image_begin_read_from_file(&image, luaL_checkstring(L, 1)), 1,
                  image.message);
    image.format = PNG_FORMAT_RGB;
    size_t size = (size_t)image.width * image.height * 3;
    char *bytes = lua_newuserdatauv(L, size, 0);
    luaL_argcheck(L, png_image_finish_read(&image, NULL, bytes, 0, NULL), 1, image.message);
    lua_pushinteger(L, image.width);
    lua_pushinteger(L, image.height);
    lua_pushlstring(L, bytes, size);
    return 3;
}

// encode.png(path, width, height, rgb_bytes)
static int write_png(lua_State *L) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)luaL_checkinteger(L, 2),
                       .height = (png_uint_32)luaL_checkinteger(L, 3),
                       .format = PNG_FORMAT_RGB};
    size_t size;
    const char *bytes = luaL_checklstring(L, 4, &size);
    luaL_argcheck(L, size == (size_t)image.width * image.height * 3, 4, "the wrong size");
    luaL_argcheck(L, png_image_write_to_file(&image, luaL_checkstring(L, 1), 0, bytes, 0, NULL), 1,
                  image.message);
    return 0;
}

static int encode_crc32(lua_State *L) {
    size_t size;
    const char *bytes = luaL_checklstring(L, 1, &size);
    lua_pushinteger(L, (lua_Integer)crc32_z(0, (const unsigned char *)bytes, size));
    return 1;
}

int main(int argc, char **argv) {
    static const luaL_Reg DECODERS[] = {{"json", decode_json}, {"png", decode_png}, {NULL, NULL}};
    register_game_actions();
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
    modules_register(L, "decode", DECODERS);
    modules_register(L, "encode",
                     (luaL_Reg[]){{"png", write_png}, {"crc32", encode_crc32}, {NULL, NULL}});
    provide_runtime(L);
    provide_virtual_devices(L);
    bool failed = argc != 2 || luaL_dofile(L, argv[1]) ||
                  luaL_dostring(L, "require('support.test').finish()");
    if (failed) {
        fprintf(stderr, "%s\n", argc == 2 ? lua_tostring(L, -1) : "usage: run_lua FILE");
    }
    lua_close(L);
    return failed;
}

// native.debug: lets the console and the overlay look inside a mission. It includes part of Lua's
// debug library. A mission's script cannot reach any native module.
#include <lualib.h>

#include "picket/bindings/bindings.h"

/// @param text string a line from the console
/// @param globals table
/// @return function? chunk, string? syntax_error
static int debug_compile(lua_State *L) {
    size_t length;
    const char *text = luaL_checklstring(L, 1, &length);
    if (luaL_loadbufferx(L, text, length, "=console", "t") != LUA_OK) {
        lua_pushnil(L);
        lua_insert(L, -2);
        return 2;
    }
    lua_pushvalue(L, 2);
    lua_setupvalue(L, -2, 1);
    return 1;
}

/// Adds a console line to the report, so that a reload rewinds it with the flight. The hash is not
/// changed.
/// @param kind "typed"|"answer"|"refusal" the line, its result or its error
/// @param text string
static int debug_log(lua_State *L) {
    Sortie *sortie = bindings_sortie(L);
    report_add(&sortie->report, sortie->world, luaL_checkstring(L, 1),
               (const char *const[]){"text", luaL_checkstring(L, 2), NULL});
    return 0;
}

void bind_debug(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"compile", debug_compile}, {"log", debug_log}, {NULL, NULL}};
    static const char *const FROM_LUA[] = {"getinfo",    "getlocal",   "setlocal",
                                           "getupvalue", "setupvalue", "getmetatable"};
    modules_register(L, "native.debug", FUNCTIONS);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_getfield(L, -1, "native.debug");
    luaopen_debug(L);
    for (int i = 0; i < COUNT_OF(FROM_LUA); i++) {
        lua_getfield(L, -1, FROM_LUA[i]);
        lua_setfield(L, -3, FROM_LUA[i]);
    }
    lua_pop(L, 3);
}

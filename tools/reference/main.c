// Runs main.lua with the game's scripts and the engine's tables available to it.
#include <lualib.h>

#include "app/game_actions.h"
#include "base/files.h"
#include "fields.h"
#include "lua/bindings.h"
#include "lua/marshal.h"
#include "lua/modules.h"

// Each pushes one of the engine's tables, for the topic of the same name.
static const luaL_Reg TABLES[] = {
    {"fields", push_fields},
    {NULL, NULL},
};

static int run(lua_State *L) {
    char **arguments = lua_touserdata(L, 1);
    Error error;
    if (!files_open(arguments[0], PICKET_DATA, &error)) {
        return marshal_raise(L, &error);
    }
    luaL_openlibs(L);
    modules_open(L);
    bind_controls(L);
    bind_data(L);
    if (luaL_loadfile(L, "tools/reference/main.lua") != LUA_OK) {
        return lua_error(L);
    }
    lua_newtable(L);
    luaL_setfuncs(L, TABLES, 0);
    marshal_push_strings(L, (const char *const *)arguments + 1);
    lua_call(L, 2, 0);
    return 0;
}

int main(int argc, char **argv) {
    (void)argc;
    register_game_actions();
    lua_State *L = luaL_newstate();
    lua_pushcfunction(L, run);
    lua_pushlightuserdata(L, argv);
    bool failed = lua_pcall(L, 1, 0, 0) != LUA_OK;
    if (failed) {
        fprintf(stderr, "%s\n", lua_tostring(L, -1));
    }
    lua_close(L);
    files_close();
    return failed;
}

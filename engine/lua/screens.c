#include "lua/screens.h"

#include "lua/bindings.h"
#include "lua/marshal.h"

static int call_start(lua_State *L) {
    const Screens *screens = *modules_owner(L);
    modules_open(L);
    bind_controls(L);
    bind_data(L);
    bind_draw(L);
    bind_host(L);
    bind_input(L);
    bind_image(L);
    bind_mods(L);
    bind_storage(L);
    screens->register_modules(L);
    modules_push_function(L, screens->program, "start");
    marshal_push_json(L, screens->launch);
    lua_call(L, 1, 0);
    return 0;
}

static int call_frame(lua_State *L) {
    const Screens *screens = *modules_owner(L);
    modules_push_function(L, screens->program, "frame");
    lua_pushnumber(L, screens->seconds);
    lua_call(L, 1, 0);
    return 0;
}

static bool run(Screens *screens, lua_CFunction body, Error *error) {
    lua_State *L = screens->lua;
    lua_pushcfunction(L, body);
    return lua_pcall(L, 0, 0, 0) == LUA_OK || error_set(error, "%s", luaL_tolstring(L, -1, NULL));
}

bool screens_open(Screens *screens, Error *error) {
    screens->lua = luaL_newstate();
    if (!screens->lua) {
        return error_set(error, "not enough memory");
    }
    *modules_owner(screens->lua) = screens;
    // Nearly everything that start-up allocates is kept, so collecting would only waste time.
    lua_gc(screens->lua, LUA_GCSTOP);
    bool started = run(screens, call_start, error);
    lua_gc(screens->lua, LUA_GCRESTART);
    return started;
}

void screens_close(Screens *screens) {
    if (screens->lua) {
        lua_close(screens->lua);
    }
}

bool screens_frame(Screens *screens, double seconds, Error *error) {
    screens->seconds = seconds;
    return run(screens, call_frame, error);
}

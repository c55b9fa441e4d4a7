#include "lua/screens.h"

#include "lua/bindings.h"

void bind_shared_modules(lua_State *L) {
    bind_controls(L);
    bind_data(L);
    bind_draw(L);
    bind_host(L);
    bind_input(L);
    bind_image(L);
    bind_mods(L);
    bind_storage(L);
}

static int call_start(lua_State *L) {
    const Screens *screens = bindings_screens(L);
    bind_shared_modules(L);
    screens->register_modules(L);
    modules_push_function(L, screens->program, "start");
    marshal_push_json(L, screens->launch);
    lua_call(L, 1, 0);
    return 0;
}

static int call_frame(lua_State *L) {
    modules_push_function(L, bindings_screens(L)->program, "frame");
    lua_pushnumber(L, *(const double *)lua_touserdata(L, 1));
    lua_call(L, 1, 0);
    return 0;
}

bool screens_open(Screens *screens, Error *error) {
    screens->lua = modules_new_state(screens, error);
    if (!screens->lua) {
        return false;
    }
    // Nearly everything that start-up allocates is kept, so collecting would only waste time.
    lua_gc(screens->lua, LUA_GCSTOP);
    bool started = modules_run(screens->lua, call_start, NULL, NULL, error);
    lua_gc(screens->lua, LUA_GCRESTART);
    return started;
}

void screens_close(Screens *screens) {
    if (screens->lua) {
        lua_close(screens->lua);
    }
}

bool screens_frame(Screens *screens, double seconds, Error *error) {
    return modules_run(screens->lua, call_frame, &seconds, NULL, error);
}

#include <lauxlib.h>

#include "base/maths.h"
#include "script/metered.h"
#include "script/modules.h"
#include "script/sandbox.h"

enum { BYTES_AN_INSTRUCTION = 4, RESUME_COST = 20 };

// In this same frame, so that its errors name the function as the script does.
static int call_original(lua_State *L) {
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

static int pay_for_results(lua_State *L) {
    int count = call_original(L);
    sandbox_spend(L, count);
    return count;
}

static int pay_for_text(lua_State *L) {
    size_t length = lua_type(L, 1) == LUA_TSTRING ? lua_rawlen(L, 1) : 0;
    sandbox_spend(L, (int64_t)(length / BYTES_AN_INSTRUCTION));
    return call_original(L);
}

static bool is_empty_text(lua_State *L, int index) {
    return lua_type(L, index) == LUA_TSTRING && lua_rawlen(L, index) == 0;
}

// Repeating nothing allocates nothing, but Lua would still go round the loop.
static int repeat_something(lua_State *L) {
    if (is_empty_text(L, 1) && (lua_isnoneornil(L, 3) || is_empty_text(L, 3))) {
        luaL_checkinteger(L, 2);
        lua_settop(L, 1);
        return 1;
    }
    return call_original(L);
}

// Each coroutine counts its own slice of instructions, and may end before it is charged for one.
static int resume_in_view(lua_State *L) {
    Sandbox *sandbox = *modules_owner(L);
    luaL_checktype(L, 1, LUA_TTHREAD);
    lua_State *thread = lua_tothread(L, 1);
    sandbox_spend(L, lua_status(thread) == LUA_YIELD ? RESUME_COST : SANDBOX_SLICE);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, 1);
    sandbox->running = thread;
    int status = lua_pcall(L, lua_gettop(L) - 1, LUA_MULTRET, 0);
    sandbox->running = L;
    sandbox_spend(L, lua_gettop(L)); // which also passes an abort on
    return status == LUA_OK ? lua_gettop(L) : lua_error(L);
}

void metered_calls(lua_State *L) {
    static const struct {
        const char *library, *name;
        lua_CFunction wrapper;
    } CALLS[] = {
        {"_G", "tonumber", pay_for_text},     {"coroutine", "resume", resume_in_view},
        {"string", "byte", pay_for_results},  {"string", "pack", pay_for_text},
        {"string", "packsize", pay_for_text}, {"string", "rep", repeat_something},
        {"string", "unpack", pay_for_text},   {"utf8", "codepoint", pay_for_results},
        {"utf8", "len", pay_for_text},
    };
    for (int i = 0; i < COUNT_OF(CALLS); i++) {
        lua_getglobal(L, CALLS[i].library);
        lua_getfield(L, -1, CALLS[i].name);
        lua_pushcclosure(L, CALLS[i].wrapper, 1);
        lua_setfield(L, -2, CALLS[i].name);
        lua_pop(L, 1);
    }
}

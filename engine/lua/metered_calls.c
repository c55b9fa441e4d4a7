#include <lauxlib.h>

#include "base/maths.h"
#include "lua/metered.h"
#include "lua/modules.h"
#include "lua/sandbox.h"
#include "lua/sandbox_heap.h"

enum { BYTES_AN_INSTRUCTION = 4, REPEATS_AN_INSTRUCTION = 8, RESUME_COST = 20 };

// In this same frame, so that its errors name the function as the script does.
static int call_original(lua_State *L) {
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

static int pay_for_results(lua_State *L) {
    int count = call_original(L);
    sandbox_charge(L, count);
    return count;
}

static int pay_for_text(lua_State *L) {
    size_t length = lua_type(L, 1) == LUA_TSTRING ? lua_rawlen(L, 1) : 0;
    sandbox_charge(L, (int64_t)(length / BYTES_AN_INSTRUCTION));
    return call_original(L);
}

// Any more repeats give the same outcome as this many: an empty string, or one that is too long.
static int pay_for_repeats(lua_State *L) {
    enum { ENOUGH = 2 * HEAP_MAX_STRING };
    luaL_checkstring(L, 1);
    lua_Integer count = luaL_checkinteger(L, 2);
    count = count < 0 ? 0 : count > ENOUGH ? ENOUGH : count;
    lua_pushinteger(L, count);
    lua_replace(L, 2);
    sandbox_charge(L, count / REPEATS_AN_INSTRUCTION);
    return call_original(L);
}

// Each coroutine counts its own slice of instructions, and may end before it is charged for one.
static int resume_in_view(lua_State *L) {
    const Sandbox *sandbox = *modules_owner(L);
    luaL_checktype(L, 1, LUA_TTHREAD);
    lua_State *thread = lua_tothread(L, 1);
    sandbox_charge(L, lua_status(thread) == LUA_YIELD ? RESUME_COST : sandbox_slice(sandbox));
    sandbox_enter(thread);
    int count = call_original(L); // it returns the coroutine's errors, and raises none
    sandbox_enter(L);
    sandbox_charge(L, count); // which also passes an abort on
    return count;
}

void metered_calls(lua_State *L) {
    static const struct {
        const char *library, *name;
        lua_CFunction wrapper;
    } CALLS[] = {
        {"_G", "tonumber", pay_for_text},     {"coroutine", "resume", resume_in_view},
        {"string", "byte", pay_for_results},  {"string", "pack", pay_for_text},
        {"string", "packsize", pay_for_text}, {"string", "rep", pay_for_repeats},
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

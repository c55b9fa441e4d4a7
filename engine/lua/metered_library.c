// Versions of Lua's library functions that charge the sandbox's CPU budget as they work. Lua counts
// no instructions inside a call to C, and some calls can run without limit. A call whose work is
// proportional to the memory that it allocates needs no version here: the allocator charges it.
#include <limits.h>

#include "lua/modules.h"
#include "lua/sandbox_heap.h"

// In instructions.
enum { COPY_COST = 2, NUMBER_TEXT_COST = 40, RESUME_COST = 20 };
enum { BYTES_PER_INSTRUCTION = 4, REPEATS_PER_INSTRUCTION = 8 };

// Lua also accepts table-like userdata here, but a script has none.
static lua_Integer check_length(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    return luaL_len(L, 1);
}

// Copies from the table in argument 1 to the table at stack index `into`.
static void copy_item(lua_State *L, lua_Integer from, int into, lua_Integer to) {
    sandbox_charge(L, COPY_COST);
    lua_geti(L, 1, from);
    lua_seti(L, into, to);
}

static int table_insert(lua_State *L) {
    lua_Integer end = luaL_intop(+, check_length(L), 1);
    lua_Integer position = end;
    if (lua_gettop(L) == 3) {
        position = luaL_checkinteger(L, 2);
        luaL_argcheck(L, position >= 1 && position <= end, 2, "position out of bounds");
    } else if (lua_gettop(L) != 2) {
        return luaL_error(L, "wrong number of arguments to 'insert'");
    }
    for (lua_Integer i = end; i > position; i--) {
        copy_item(L, i - 1, 1, i);
    }
    lua_seti(L, 1, position);
    return 0;
}

static int table_remove(lua_State *L) {
    lua_Integer last = check_length(L);
    lua_Integer position = luaL_optinteger(L, 2, last);
    luaL_argcheck(L, position == last || (position >= 1 && position - 1 <= last), 2,
                  "position out of bounds");
    lua_geti(L, 1, position);
    for (; position < last; position++) {
        copy_item(L, position + 1, 1, position);
    }
    lua_pushnil(L);
    lua_seti(L, 1, position);
    return 1;
}

static int table_move(lua_State *L) {
    lua_Integer first = luaL_checkinteger(L, 2);
    lua_Integer last = luaL_checkinteger(L, 3);
    lua_Integer to = luaL_checkinteger(L, 4);
    int into = lua_isnoneornil(L, 5) ? 1 : 5;
    luaL_checktype(L, 1, LUA_TTABLE);
    luaL_checktype(L, into, LUA_TTABLE);
    if (first <= last) {
        lua_Integer span = luaL_intop(-, last, first);
        luaL_argcheck(L, span >= 0 && span < LUA_MAXINTEGER, 3, "too many elements to move");
        luaL_argcheck(L, to <= LUA_MAXINTEGER - span, 4, "destination wrap around");
        bool backwards = to > first && to <= last && lua_compare(L, 1, into, LUA_OPEQ);
        for (lua_Integer done = 0; done <= span; done++) {
            lua_Integer offset = backwards ? span - done : done;
            copy_item(L, first + offset, into, to + offset);
        }
    }
    lua_pushvalue(L, into);
    return 1;
}

static int table_concat(lua_State *L) {
    lua_Integer last = check_length(L);
    size_t gap;
    const char *separator = luaL_optlstring(L, 2, "", &gap);
    lua_Integer first = luaL_optinteger(L, 3, 1);
    last = luaL_optinteger(L, 4, last);
    luaL_Buffer joined;
    luaL_buffinit(L, &joined);
    for (lua_Integer i = first; i <= last; i++) {
        int type = lua_geti(L, 1, i);
        if (!lua_isstring(L, -1)) {
            return luaL_error(L, "invalid value (%s) at index %I in table for 'concat'",
                              lua_typename(L, type), i);
        }
        luaL_addvalue(&joined);
        sandbox_charge(L, type == LUA_TNUMBER ? NUMBER_TEXT_COST : COPY_COST);
        if (i == last) {
            break;
        }
        luaL_addlstring(&joined, separator, gap);
    }
    luaL_pushresult(&joined);
    return 1;
}

static int table_unpack(lua_State *L) {
    lua_Integer first = luaL_optinteger(L, 2, 1);
    lua_Integer last = lua_isnoneornil(L, 3) ? luaL_len(L, 1) : luaL_checkinteger(L, 3);
    if (first > last) {
        return 0;
    }
    lua_Integer span = luaL_intop(-, last, first);
    if (span < 0 || span >= INT_MAX || !lua_checkstack(L, (int)span + 1)) {
        return luaL_error(L, "too many results to unpack");
    }
    for (lua_Integer offset = 0; offset <= span; offset++) {
        sandbox_charge(L, COPY_COST);
        lua_geti(L, 1, first + offset);
    }
    return (int)span + 1;
}

// Runs the wrapped function in this call frame, so that its errors use the script's name for it.
static int call_original(lua_State *L) {
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

static int charge_for_results(lua_State *L) {
    int count = call_original(L);
    sandbox_charge(L, count);
    return count;
}

static int charge_for_text(lua_State *L) {
    size_t length = lua_type(L, 1) == LUA_TSTRING ? lua_rawlen(L, 1) : 0;
    sandbox_charge(L, (int64_t)(length / BYTES_PER_INSTRUCTION));
    return call_original(L);
}

// Beyond ENOUGH repeats the result is always either empty or too long, so the count is clamped.
static int charge_for_repeats(lua_State *L) {
    enum { ENOUGH = 2 * HEAP_MAX_STRING };
    luaL_checkstring(L, 1);
    lua_Integer count = luaL_checkinteger(L, 2);
    count = count < 0 ? 0 : count > ENOUGH ? ENOUGH : count;
    lua_pushinteger(L, count);
    lua_replace(L, 2);
    sandbox_charge(L, count / REPEATS_PER_INSTRUCTION);
    return call_original(L);
}

// A new coroutine may end before its first slice is counted, so that slice is charged in advance.
static int charge_for_resume(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTHREAD);
    lua_State *thread = lua_tothread(L, 1);
    sandbox_charge(L, lua_status(thread) == LUA_YIELD ? RESUME_COST : sandbox_slice(sandbox_of(L)));
    sandbox_enter(thread);
    int count = call_original(L); // returns the coroutine's errors, and raises none
    sandbox_enter(L);
    sandbox_charge(L, count); // also raises any abort in this thread
    return count;
}

void metered_library_install(lua_State *L) {
    static const luaL_Reg TABLE_FUNCTIONS[] = {{"insert", table_insert}, {"remove", table_remove},
                                               {"move", table_move},     {"concat", table_concat},
                                               {"unpack", table_unpack}, {NULL, NULL}};
    modules_register(L, "table", TABLE_FUNCTIONS);

    static const struct {
        const char *library, *name;
        lua_CFunction wrapper;
    } CALLS[] = {
        {"_G", "tonumber", charge_for_text},     {"coroutine", "resume", charge_for_resume},
        {"string", "byte", charge_for_results},  {"string", "pack", charge_for_text},
        {"string", "packsize", charge_for_text}, {"string", "rep", charge_for_repeats},
        {"string", "unpack", charge_for_text},   {"utf8", "codepoint", charge_for_results},
        {"utf8", "len", charge_for_text},
    };
    for (int i = 0; i < COUNT_OF(CALLS); i++) {
        lua_getglobal(L, CALLS[i].library);
        lua_getfield(L, -1, CALLS[i].name);
        lua_pushcclosure(L, CALLS[i].wrapper, 1);
        lua_setfield(L, -2, CALLS[i].name);
        lua_pop(L, 1);
    }
}

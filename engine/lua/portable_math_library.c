// Versions of Lua's math functions that give the same bits on every platform. The functions that
// are not replaced, such as sqrt and fmod, are exact.
#include "base/portable_libm.h"
#include "lua/modules.h"
#include "lua/sandbox.h"

static const struct {
    const char *name;
    double (*function)(double);
} UNARY[] = {{"sin", portable_sin},   {"cos", portable_cos},   {"tan", portable_tan},
             {"asin", portable_asin}, {"acos", portable_acos}, {"exp", portable_exp},
             {"sinh", portable_sinh}, {"cosh", portable_cosh}, {"tanh", portable_tanh}};

static int math_unary(lua_State *L) {
    lua_Integer row = lua_tointeger(L, lua_upvalueindex(1));
    lua_pushnumber(L, UNARY[row].function(luaL_checknumber(L, 1)));
    return 1;
}

static int math_atan(lua_State *L) {
    double y = luaL_checknumber(L, 1);
    lua_pushnumber(L, portable_atan2(y, luaL_optnumber(L, 2, 1)));
    return 1;
}

// If one function had both names, an error would show whichever came first in hash order.
static int math_atan2(lua_State *L) {
    return math_atan(L);
}

static int math_log(lua_State *L) {
    double x = luaL_checknumber(L, 1);
    lua_pushnumber(L, lua_isnoneornil(L, 2) ? portable_log(x)
                                            : portable_log_base(x, luaL_checknumber(L, 2)));
    return 1;
}

static int math_log10(lua_State *L) {
    lua_pushnumber(L, portable_log_base(luaL_checknumber(L, 1), 10));
    return 1;
}

static int math_pow(lua_State *L) {
    double x = luaL_checknumber(L, 1);
    lua_pushnumber(L, portable_pow(x, luaL_checknumber(L, 2)));
    return 1;
}

void portable_math_install(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"atan", math_atan}, {"atan2", math_atan2},
                                         {"log", math_log},   {"log10", math_log10},
                                         {"pow", math_pow},   {NULL, NULL}};
    lua_getglobal(L, "math");
    luaL_setfuncs(L, FUNCTIONS, 0);
    for (int i = 0; i < COUNT_OF(UNARY); i++) {
        lua_pushinteger(L, i);
        lua_pushcclosure(L, math_unary, 1);
        lua_setfield(L, -2, UNARY[i].name);
    }
    lua_pop(L, 1);
}

#include "lua/modules.h"

#include <lualib.h>
#include <string.h>

#include "base/console.h"

static int require_module(lua_State *L) {
    const char *name = luaL_checkstring(L, 1);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    int loaded = lua_gettop(L);
    if (lua_getfield(L, loaded, name) != LUA_TNIL) {
        return 1;
    }
    const char *chunk_name = lua_pushfstring(L, "@scripts/%s.lua", luaL_gsub(L, name, ".", "/"));
    Arena scratch = {0};
    TextFile file;
    Error error;
    bool found = files_read(&scratch, chunk_name + 1, &file, &error);
    bool compiled = found && luaL_loadbufferx(L, file.text, file.size, chunk_name, "t") == LUA_OK;
    arena_free(&scratch);
    if (!compiled) {
        return found ? lua_error(L) : marshal_raise(L, &error);
    }
    lua_call(L, 0, 1);
    lua_pushvalue(L, -1);
    lua_setfield(L, loaded, name);
    return 1;
}

// Replaces Lua's print, which would bypass base/console.h.
static int print_line(lua_State *L) {
    int count = lua_gettop(L);
    for (int i = 1; i <= count; i++) {
        console_print(stdout, "%s%s", i > 1 ? "\t" : "", luaL_tolstring(L, i, NULL));
        lua_pop(L, 1);
    }
    console_print(stdout, "\n");
    console_flush();
    return 0;
}

void modules_open(lua_State *L) {
    static const luaL_Reg LIBRARIES[] = {
        {LUA_GNAME, luaopen_base},       {LUA_COLIBNAME, luaopen_coroutine},
        {LUA_TABLIBNAME, luaopen_table}, {LUA_STRLIBNAME, luaopen_string},
        {LUA_MATHLIBNAME, luaopen_math}, {LUA_UTF8LIBNAME, luaopen_utf8}};
    for (int i = 0; i < COUNT_OF(LIBRARIES); i++) {
        luaL_requiref(L, LIBRARIES[i].name, LIBRARIES[i].func, true);
        lua_pop(L, 1);
    }
    lua_register(L, "require", require_module);
    lua_register(L, "print", print_line);
}

lua_State *modules_new_state(void *owner, Error *error) {
    lua_State *L = luaL_newstate();
    if (!L) {
        error_set(error, "not enough memory");
        return NULL;
    }
    *modules_owner(L) = owner;
    modules_open(L);
    return L;
}

bool modules_run(lua_State *L, lua_CFunction body, void *argument, cJSON **result, Error *error) {
    lua_pushcfunction(L, body);
    lua_pushlightuserdata(L, argument);
    if (lua_pcall(L, 1, 1, 0) != LUA_OK) {
        return error_set(error, "%s", luaL_tolstring(L, -1, NULL));
    }
    if (result) {
        *result = marshal_json(L, -1);
    }
    lua_pop(L, 1);
    return true;
}

void modules_register(lua_State *L, const char *name, const luaL_Reg *functions) {
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    luaL_getsubtable(L, -1, name);
    luaL_setfuncs(L, functions, 0);
    lua_pop(L, 2);
}

void modules_push_function(lua_State *L, const char *module, const char *function) {
    lua_getfield(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    if (lua_getfield(L, -1, module) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_pushcfunction(L, require_module);
        lua_pushstring(L, module);
        lua_call(L, 1, 1);
    }
    lua_getfield(L, -1, function);
    lua_copy(L, -1, -3);
    lua_pop(L, 2);
}

void modules_define_type(lua_State *L, const char *type, const luaL_Reg *methods) {
    luaL_newmetatable(L, type);
    luaL_setfuncs(L, methods, 0);
    lua_pushvalue(L, -1);
    lua_setfield(L, -2, "__index");
    lua_pop(L, 1);
}

void *modules_new_userdata(lua_State *L, const char *type, size_t size) {
    void *value = memset(lua_newuserdatauv(L, size, 1), 0, size);
    luaL_setmetatable(L, type);
    return value;
}

static int free_scratch(lua_State *L) {
    arena_free(lua_touserdata(L, 1));
    return 0;
}

Arena *modules_scratch(lua_State *L) {
    // A coroutine that ends in an error closes nothing, so __gc is needed too.
    static const luaL_Reg METHODS[] = {
        {"__close", free_scratch}, {"__gc", free_scratch}, {NULL, NULL}};
    modules_define_type(L, "Scratch", METHODS);
    Arena *arena = modules_new_userdata(L, "Scratch", sizeof *arena);
    lua_toclose(L, -1);
    return arena;
}

#include "lua/marshal.h"

#include <string.h>

int marshal_raise(lua_State *L, const Error *error) {
    lua_pushstring(L, error->text);
    return lua_error(L);
}

int marshal_push_failure(lua_State *L, const Error *error) {
    lua_pushnil(L);
    lua_pushstring(L, error->text);
    return 2;
}

float marshal_float(lua_State *L, int index) {
    float number = (float)luaL_checknumber(L, index);
    luaL_argcheck(L, isfinite(number), index, "must be a finite number");
    return number;
}

int marshal_int(lua_State *L, int index) {
    lua_Number number = floor(luaL_checknumber(L, index));
    luaL_argcheck(L, fabs(number) <= 1e9, index, "is out of range");
    return (int)number;
}

int marshal_index(lua_State *L, int index, int count) {
    int number = marshal_int(L, index);
    luaL_argcheck(L, number >= 1 && number <= count, index, "is out of range");
    return number - 1;
}

Vec3 marshal_vec(lua_State *L, int index) {
    return vec3(marshal_float(L, index), marshal_float(L, index + 1), marshal_float(L, index + 2));
}

int marshal_push_vec(lua_State *L, Vec3 v) {
    lua_pushnumber(L, v.x);
    lua_pushnumber(L, v.y);
    lua_pushnumber(L, v.z);
    return 3;
}

int marshal_push_file(lua_State *L, TextFile file) {
    lua_pushlstring(L, file.text, file.size);
    lua_pushstring(L, file.name);
    return 2;
}

void marshal_append(lua_State *L) {
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

void marshal_push_strings(lua_State *L, const char *const *strings) {
    lua_newtable(L);
    for (int i = 0; strings[i]; i++) {
        lua_pushstring(L, strings[i]);
        lua_rawseti(L, -2, i + 1);
    }
}

void marshal_set_text(lua_State *L, const char *key, const char *text) {
    lua_pushstring(L, text);
    lua_setfield(L, -2, key);
}

void marshal_set_number(lua_State *L, const char *key, double number) {
    lua_pushnumber(L, number);
    lua_setfield(L, -2, key);
}

void marshal_set_integer(lua_State *L, const char *key, lua_Integer number) {
    lua_pushinteger(L, number);
    lua_setfield(L, -2, key);
}

void marshal_set_boolean(lua_State *L, const char *key, bool truth) {
    lua_pushboolean(L, truth);
    lua_setfield(L, -2, key);
}

// Lua's key order changes from run to run. Each pass moves the least unsorted key to the end.
static void sort_members(cJSON *object) {
    for (int left = cJSON_GetArraySize(object); left > 0; left--) {
        cJSON *least = object->child;
        cJSON *member = least->next;
        for (int i = 1; i < left; i++, member = member->next) {
            least = strcmp(member->string, least->string) < 0 ? member : least;
        }
        cJSON_AddItemToArray(object, cJSON_DetachItemViaPointer(object, least));
    }
}

static cJSON *table_to_json(lua_State *L, int index) {
    luaL_checkstack(L, 3, NULL);
    cJSON *object = cJSON_CreateObject();
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        if (lua_type(L, -2) == LUA_TSTRING) {
            cJSON_AddItemToObject(object, lua_tostring(L, -2), marshal_json(L, -1));
        }
    }
    if (object->child) {
        sort_members(object);
        return object;
    }
    cJSON_Delete(object);
    cJSON *list = cJSON_CreateArray();
    for (int i = 1; i <= (int)lua_rawlen(L, index); i++) {
        lua_rawgeti(L, index, i);
        cJSON_AddItemToArray(list, marshal_json(L, -1));
        lua_pop(L, 1);
    }
    return list;
}

cJSON *marshal_json(lua_State *L, int index) {
    switch (lua_type(L, index)) {
    case LUA_TBOOLEAN:
        return cJSON_CreateBool(lua_toboolean(L, index));
    case LUA_TNUMBER:
        return cJSON_CreateNumber(lua_tonumber(L, index));
    case LUA_TSTRING:
        return cJSON_CreateString(lua_tostring(L, index));
    case LUA_TTABLE:
        return table_to_json(L, lua_absindex(L, index));
    default:
        return cJSON_CreateNull();
    }
}

void marshal_push_json(lua_State *L, const cJSON *json) {
    luaL_checkstack(L, 2, NULL);
    if (cJSON_IsBool(json)) {
        lua_pushboolean(L, cJSON_IsTrue(json));
    } else if (cJSON_IsNumber(json) && json->valuedouble == json->valueint) {
        lua_pushinteger(L, json->valueint);
    } else if (cJSON_IsNumber(json)) {
        lua_pushnumber(L, json->valuedouble);
    } else if (cJSON_IsString(json)) {
        lua_pushstring(L, json->valuestring);
    } else if (cJSON_IsArray(json) || cJSON_IsObject(json)) {
        lua_newtable(L);
        int index = 0;
        for (const cJSON *child = json->child; child; child = child->next) {
            marshal_push_json(L, child);
            if (child->string) {
                lua_setfield(L, -2, child->string);
            } else {
                lua_rawseti(L, -2, ++index);
            }
        }
    } else {
        lua_pushnil(L);
    }
}

int marshal_take_json(lua_State *L, cJSON *json) {
    marshal_push_json(L, json);
    cJSON_Delete(json);
    return 1;
}

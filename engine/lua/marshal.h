// Values crossing between C and Lua.
#pragma once

#include <cJSON.h>
#include <lauxlib.h>

#include "base/error.h"
#include "base/vec.h"

// Raises the error's text as it stands, with no position added.
int marshal_raise(lua_State *L, const Error *error);

float marshal_float(lua_State *L, int index);
int marshal_int(lua_State *L, int index);

// Lua's number from 1 to `count`, as C's from 0.
int marshal_index(lua_State *L, int index, int count);

// A vector is three numbers in a row. The push returns 3.
Vec3 marshal_vec(lua_State *L, int index);
int marshal_push_vec(lua_State *L, Vec3 v);

// `words` ends with NULL.
void marshal_push_strings(lua_State *L, const char *const *words);

// These set a field of the table on top of the stack.
void marshal_set_text(lua_State *L, const char *key, const char *text);
void marshal_set_number(lua_State *L, const char *key, double number);
void marshal_set_integer(lua_State *L, const char *key, lua_Integer number);
void marshal_set_boolean(lua_State *L, const char *key, bool truth);

// JSON is how plain data passes from one Lua state to another. The table must have no cycles; an
// empty one becomes a list. The caller owns the result.
cJSON *marshal_json(lua_State *L, int index);
void marshal_push_json(lua_State *L, const cJSON *json);

// Pushes it, deletes it, and returns 1.
int marshal_take_json(lua_State *L, cJSON *json);

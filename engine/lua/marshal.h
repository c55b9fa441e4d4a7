// Converts values between C and Lua. The readers raise a Lua error for a bad argument.
#pragma once

#include <cJSON.h>
#include <lauxlib.h>

#include "base/files.h"
#include "base/vec.h"

// Raises the error's text unchanged, with no position added.
int marshal_raise(lua_State *L, const Error *error);

// Pushes nil and the error's text, as Lua's io does, and returns 2.
int marshal_push_failure(lua_State *L, const Error *error);

// The float must be finite. The int is rounded down.
float marshal_float(lua_State *L, int index);
int marshal_int(lua_State *L, int index);

// Reads an index from 1 to `count`, and returns it counting from 0.
int marshal_index(lua_State *L, int index, int count);

// A vector is three numbers in a row. The push returns 3.
Vec3 marshal_vec(lua_State *L, int index);
int marshal_push_vec(lua_State *L, Vec3 v);

// Pushes the file's text and its name, and returns 2.
int marshal_push_file(lua_State *L, TextFile file);

// Pops a value onto the end of the list under it.
void marshal_append(lua_State *L);

// Pushes a list. `strings` ends with NULL.
void marshal_push_strings(lua_State *L, const char *const *strings);

// These set a field of the table on top of the stack.
void marshal_set_text(lua_State *L, const char *key, const char *text);
void marshal_set_number(lua_State *L, const char *key, double number);
void marshal_set_integer(lua_State *L, const char *key, lua_Integer number);
void marshal_set_boolean(lua_State *L, const char *key, bool truth);

// Plain data passes between Lua states as JSON. A table must have no cycles, and an empty table
// becomes a list. The caller owns the result.
cJSON *marshal_json(lua_State *L, int index);
void marshal_push_json(lua_State *L, const cJSON *json);

// Pushes the JSON, deletes it, and returns 1.
int marshal_take_json(lua_State *L, cJSON *json);

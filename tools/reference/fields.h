#pragma once

#include <lauxlib.h>

// fields(format, key...): the rows {key, value, default, doc} that describe a kind of JSON file, or
// the object in it that the keys lead to.
int push_fields(lua_State *L);

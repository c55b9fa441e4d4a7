#include <lauxlib.h>
#include <string.h>

#include "base/maths.h"
#include "script/metered.h"
#include "script/pattern.h"
#include "script/sandbox.h"

enum { CAPTURE_COST = 5, REPLACEMENT_COST = 10, BYTES_AN_INSTRUCTION = 4 };

static Span check_span(lua_State *L, int index) {
    size_t length;
    const char *text = luaL_checklstring(L, index, &length);
    return (Span){text, text + length};
}

// From an optional position, which counts from 1 or back from -1. It may be past the end.
static lua_Integer check_offset(lua_State *L, int index, Span subject) {
    lua_Integer position = luaL_optinteger(L, index, 1);
    lua_Integer offset = position < 0 ? (lua_Integer)span_length(subject) + position : position - 1;
    return offset < 0 ? 0 : offset;
}

static bool take_anchor(Span *pattern) {
    bool anchored = *pattern->start == '^';
    pattern->start += anchored;
    return anchored;
}

// With no captures, the whole match stands for the first.
static void push_capture(lua_State *L, Span subject, const Match *match, int index) {
    Capture capture =
        match->capture_count ? match->captures[index] : (Capture){match->whole, false};
    sandbox_spend(L, CAPTURE_COST);
    if (!capture.text.end) {
        luaL_error(L, "unfinished capture");
    } else if (capture.is_position) {
        lua_pushinteger(L, capture.text.start - subject.start + 1);
    } else {
        lua_pushlstring(L, capture.text.start, span_length(capture.text));
    }
}

static int push_captures(lua_State *L, Span subject, const Match *match) {
    int count = maxi(match->capture_count, 1);
    luaL_checkstack(L, count, "too many captures");
    for (int i = 0; i < count; i++) {
        push_capture(L, subject, match, i);
    }
    return count;
}

static bool has_magic(lua_State *L, Span pattern) {
    sandbox_spend(L, (int64_t)(span_length(pattern) / BYTES_AN_INSTRUCTION));
    for (const char *part = pattern.start; part < pattern.end; part += strlen(part) + 1) {
        if (strpbrk(part, "^$%.[(*+-?")) {
            return true;
        }
    }
    return false;
}

// Takes the first three arguments of find or match.
static bool search_once(lua_State *L, bool is_plain, Match *match) {
    Span subject = check_span(L, 1);
    Span pattern = check_span(L, 2);
    lua_Integer offset = check_offset(L, 3, subject);
    if (offset > (lua_Integer)span_length(subject)) {
        return false;
    }
    if (is_plain) {
        return pattern_search_plain(L, pattern, subject, subject.start + offset, match);
    }
    bool anchored = take_anchor(&pattern);
    return pattern_search(L, pattern, subject, subject.start + offset, anchored, NULL, match);
}

static int string_find(lua_State *L) {
    Span subject = check_span(L, 1);
    Match match;
    if (!search_once(L, lua_toboolean(L, 4) || !has_magic(L, check_span(L, 2)), &match)) {
        lua_pushnil(L);
        return 1;
    }
    lua_pushinteger(L, match.whole.start - subject.start + 1);
    lua_pushinteger(L, match.whole.end - subject.start);
    return 2 + (match.capture_count ? push_captures(L, subject, &match) : 0);
}

static int string_match(lua_State *L) {
    Match match;
    if (!search_once(L, false, &match)) {
        lua_pushnil(L);
        return 1;
    }
    return push_captures(L, check_span(L, 1), &match);
}

enum { SUBJECT = 1, PATTERN, OFFSET, HAS_MATCHED }; // the upvalues of gmatch's iterator

static int next_match(lua_State *L) {
    Span subject = check_span(L, lua_upvalueindex(SUBJECT));
    lua_Integer offset = lua_tointeger(L, lua_upvalueindex(OFFSET));
    if (offset > (lua_Integer)span_length(subject)) {
        return 0;
    }
    const char *from = subject.start + offset;
    Match match;
    if (!pattern_search(L, check_span(L, lua_upvalueindex(PATTERN)), subject, from, false,
                        lua_toboolean(L, lua_upvalueindex(HAS_MATCHED)) ? from : NULL, &match)) {
        return 0;
    }
    lua_pushinteger(L, match.whole.end - subject.start);
    lua_replace(L, lua_upvalueindex(OFFSET));
    lua_pushboolean(L, true);
    lua_replace(L, lua_upvalueindex(HAS_MATCHED));
    return push_captures(L, subject, &match);
}

static int string_gmatch(lua_State *L) {
    Span subject = check_span(L, 1);
    check_span(L, 2);
    lua_Integer offset = check_offset(L, 3, subject);
    lua_settop(L, PATTERN);
    lua_pushinteger(L, offset);
    lua_pushboolean(L, false);
    lua_pushcclosure(L, next_match, HAS_MATCHED);
    return 1;
}

static void add_span(luaL_Buffer *result, Span span) {
    luaL_addlstring(result, span.start, span_length(span));
}

// gsub's third argument is text, in which "%1" stands for a capture.
static void add_filled_in(lua_State *L, luaL_Buffer *result, Span subject, const Match *match) {
    Span rest = check_span(L, 3);
    for (const char *mark; (mark = memchr(rest.start, '%', span_length(rest)));) {
        sandbox_spend(L, CAPTURE_COST);
        add_span(result, (Span){rest.start, mark});
        int number = mark[1] - '0';
        if (mark[1] == '%') {
            luaL_addchar(result, '%');
        } else if (number < 0 || number > 9) {
            luaL_error(L, "invalid use of '%%' in replacement string");
        } else if (number > maxi(match->capture_count, 1)) {
            luaL_error(L, "invalid capture index %%%d", number);
        } else if (number == 0) {
            add_span(result, match->whole);
        } else {
            push_capture(L, subject, match, number - 1);
            luaL_addvalue(result);
        }
        rest.start = mark + 2;
    }
    add_span(result, rest);
}

// It is a function or a table.
static void add_looked_up(lua_State *L, luaL_Buffer *result, Span subject, const Match *match) {
    if (lua_isfunction(L, 3)) {
        lua_pushvalue(L, 3);
        lua_call(L, push_captures(L, subject, match), 1);
    } else {
        push_capture(L, subject, match, 0);
        lua_gettable(L, 3);
    }
    if (lua_isstring(L, -1)) {
        luaL_addvalue(result);
    } else if (lua_toboolean(L, -1)) {
        luaL_error(L, "invalid replacement value (a %s)", luaL_typename(L, -1));
    } else {
        lua_pop(L, 1);
        add_span(result, match->whole);
    }
}

static int string_gsub(lua_State *L) {
    Span subject = check_span(L, 1);
    Span pattern = check_span(L, 2);
    lua_Integer most = luaL_optinteger(L, 4, LUA_MAXINTEGER);
    bool is_text = lua_isstring(L, 3);
    luaL_argexpected(L, is_text || lua_isfunction(L, 3) || lua_istable(L, 3), 3,
                     "string/function/table");
    bool anchored = take_anchor(&pattern);
    luaL_Buffer result;
    luaL_buffinit(L, &result);
    Span rest = subject;
    lua_Integer count = 0;
    Match match;
    while (count < most && !(anchored && count > 0) &&
           pattern_search(L, pattern, subject, rest.start, anchored, count ? rest.start : NULL,
                          &match)) {
        sandbox_spend(L, REPLACEMENT_COST);
        add_span(&result, (Span){rest.start, match.whole.start});
        (is_text ? add_filled_in : add_looked_up)(L, &result, subject, &match);
        rest.start = match.whole.end;
        count++;
    }
    add_span(&result, rest);
    luaL_pushresult(&result);
    lua_pushinteger(L, count);
    return 2;
}

void metered_strings(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"find", string_find},
                                         {"match", string_match},
                                         {"gmatch", string_gmatch},
                                         {"gsub", string_gsub},
                                         {NULL, NULL}};
    lua_getglobal(L, "string");
    luaL_setfuncs(L, FUNCTIONS, 0);
    lua_pop(L, 1);
}

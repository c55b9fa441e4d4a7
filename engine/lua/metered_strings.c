// string.find, match, gmatch and gsub, built on lua/string_patterns.h.
#include <string.h>

#include "lua/modules.h"
#include "lua/sandbox.h"
#include "lua/string_patterns.h"

enum { CAPTURE_COST = 5, REPLACEMENT_COST = 10, BYTES_PER_INSTRUCTION = 4 };

static StringSpan check_span(lua_State *L, int index) {
    size_t length;
    const char *text = luaL_checklstring(L, index, &length);
    return (StringSpan){text, text + length};
}

// Converts an optional position, counted from 1 or back from -1. The offset may be past the end.
static lua_Integer check_offset(lua_State *L, int index, StringSpan subject) {
    lua_Integer position = luaL_optinteger(L, index, 1);
    lua_Integer offset = position < 0 ? (lua_Integer)span_length(subject) + position : position - 1;
    return offset < 0 ? 0 : offset;
}

static bool take_anchor(StringSpan *pattern) {
    bool anchored = *pattern->start == '^';
    pattern->start += anchored;
    return anchored;
}

// With no captures, capture 0 is the whole match.
static void push_capture(lua_State *L, StringSpan subject, const PatternMatch *match, int index) {
    PatternCapture capture =
        match->capture_count ? match->captures[index] : (PatternCapture){match->whole, false};
    sandbox_charge(L, CAPTURE_COST);
    if (!capture.text.end) {
        luaL_error(L, "unfinished capture");
    } else if (capture.is_position) {
        lua_pushinteger(L, capture.text.start - subject.start + 1);
    } else {
        lua_pushlstring(L, capture.text.start, span_length(capture.text));
    }
}

static int push_captures(lua_State *L, StringSpan subject, const PatternMatch *match) {
    int count = maxi(match->capture_count, 1);
    luaL_checkstack(L, count, "too many captures");
    for (int i = 0; i < count; i++) {
        push_capture(L, subject, match, i);
    }
    return count;
}

static bool has_magic(lua_State *L, StringSpan pattern) {
    sandbox_charge(L, (int64_t)(span_length(pattern) / BYTES_PER_INSTRUCTION));
    for (const char *part = pattern.start; part < pattern.end; part += strlen(part) + 1) {
        if (strpbrk(part, "^$%.[(*+-?")) {
            return true;
        }
    }
    return false;
}

// Takes the first three arguments of find or match.
static bool search_once(lua_State *L, bool is_plain, PatternMatch *match) {
    StringSpan subject = check_span(L, 1);
    StringSpan pattern = check_span(L, 2);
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
    StringSpan subject = check_span(L, 1);
    PatternMatch match;
    if (!search_once(L, lua_toboolean(L, 4) || !has_magic(L, check_span(L, 2)), &match)) {
        lua_pushnil(L);
        return 1;
    }
    lua_pushinteger(L, match.whole.start - subject.start + 1);
    lua_pushinteger(L, match.whole.end - subject.start);
    return 2 + (match.capture_count ? push_captures(L, subject, &match) : 0);
}

static int string_match(lua_State *L) {
    PatternMatch match;
    if (!search_once(L, false, &match)) {
        lua_pushnil(L);
        return 1;
    }
    return push_captures(L, check_span(L, 1), &match);
}

enum { SUBJECT = 1, PATTERN, OFFSET, HAS_MATCHED }; // the upvalues of gmatch's iterator

static int next_match(lua_State *L) {
    StringSpan subject = check_span(L, lua_upvalueindex(SUBJECT));
    lua_Integer offset = lua_tointeger(L, lua_upvalueindex(OFFSET));
    if (offset > (lua_Integer)span_length(subject)) {
        return 0;
    }
    const char *from = subject.start + offset;
    PatternMatch match;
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
    StringSpan subject = check_span(L, 1);
    check_span(L, 2);
    lua_Integer offset = check_offset(L, 3, subject);
    lua_settop(L, PATTERN);
    lua_pushinteger(L, offset);
    lua_pushboolean(L, false);
    lua_pushcclosure(L, next_match, HAS_MATCHED);
    return 1;
}

static void add_span(luaL_Buffer *result, StringSpan span) {
    luaL_addlstring(result, span.start, span_length(span));
}

// For a replacement string, in which "%1" stands for a capture.
static void add_expanded(lua_State *L, luaL_Buffer *result, StringSpan subject,
                         const PatternMatch *match) {
    StringSpan rest = check_span(L, 3);
    for (const char *mark; (mark = memchr(rest.start, '%', span_length(rest)));) {
        sandbox_charge(L, CAPTURE_COST);
        add_span(result, (StringSpan){rest.start, mark});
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

// For a replacement function, pushed with its arguments, or a replacement table, with a key pushed.
static void add_looked_up(lua_State *L, luaL_Buffer *result, StringSpan matched,
                          int argument_count) {
    if (lua_isfunction(L, 3)) {
        lua_call(L, argument_count, 1);
    } else {
        lua_gettable(L, 3);
    }
    if (lua_isstring(L, -1)) {
        luaL_addvalue(result);
    } else if (lua_toboolean(L, -1)) {
        luaL_error(L, "invalid replacement value (a %s)", luaL_typename(L, -1));
    } else {
        lua_pop(L, 1);
        add_span(result, matched);
    }
}

typedef struct Substitution {
    luaL_Buffer result;
    StringSpan subject, pattern;
    bool anchored;
    lua_Integer count;
    StringSpan matched; // the latest match
    int argument_count; // pushed for add_looked_up; 0 if the replacement is text
} Substitution;

// Not inlined, so that the large Match is off the C stack during a callback to the script. Those
// callbacks can nest 200 deep.
__attribute__((noinline)) static bool take_next_match(lua_State *L, Substitution *job) {
    const char *from = job->matched.end;
    PatternMatch match;
    if (!pattern_search(L, job->pattern, job->subject, from, job->anchored,
                        job->count ? from : NULL, &match)) {
        return false;
    }
    sandbox_charge(L, REPLACEMENT_COST);
    add_span(&job->result, (StringSpan){from, match.whole.start});
    job->matched = match.whole;
    if (lua_isstring(L, 3)) {
        add_expanded(L, &job->result, job->subject, &match);
    } else if (lua_isfunction(L, 3)) {
        lua_pushvalue(L, 3);
        job->argument_count = push_captures(L, job->subject, &match);
    } else {
        push_capture(L, job->subject, &match, 0);
        job->argument_count = 1;
    }
    return true;
}

static int string_gsub(lua_State *L) {
    Substitution job = {0};
    job.subject = check_span(L, 1);
    job.pattern = check_span(L, 2);
    lua_Integer limit = luaL_optinteger(L, 4, LUA_MAXINTEGER);
    luaL_argexpected(L, lua_isstring(L, 3) || lua_isfunction(L, 3) || lua_istable(L, 3), 3,
                     "string/function/table");
    job.anchored = take_anchor(&job.pattern);
    job.matched = (StringSpan){job.subject.start, job.subject.start};
    luaL_buffinit(L, &job.result);
    for (; job.count < limit && !(job.anchored && job.count > 0) && take_next_match(L, &job);
         job.count++) {
        if (job.argument_count > 0) {
            add_looked_up(L, &job.result, job.matched, job.argument_count);
        }
    }
    add_span(&job.result, (StringSpan){job.matched.end, job.subject.end});
    luaL_pushresult(&job.result);
    lua_pushinteger(L, job.count);
    return 2;
}

void metered_strings_install(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"find", string_find},
                                         {"match", string_match},
                                         {"gmatch", string_gmatch},
                                         {"gsub", string_gsub},
                                         {NULL, NULL}};
    modules_register(L, "string", FUNCTIONS);
}

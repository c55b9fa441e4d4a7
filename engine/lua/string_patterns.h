// Matches Lua patterns (section 6.4.1 of Lua's manual), charging each step to the sandbox.
#pragma once

#include <lua.h>
#include <stdbool.h>
#include <stddef.h>

enum { PATTERN_MAX_CAPTURES = 32 };

// Bytes of a Lua string, which may include zeros.
typedef struct StringSpan {
    const char *start, *end;
} StringSpan;

typedef struct PatternCapture {
    StringSpan text;  // `end` is NULL if its bracket was never closed
    bool is_position; // the capture is "()"
} PatternCapture;

typedef struct PatternMatch {
    StringSpan whole;
    PatternCapture captures[PATTERN_MAX_CAPTURES];
    int capture_count;
} PatternMatch;

// Tries each start in the subject from `from` on, or only `from` if `anchored`. A '^' in the
// pattern is an ordinary character. A match that ends at `previous_end` is skipped. As in Lua, a
// mistake in the pattern raises an error only when matching reaches it.
bool pattern_search(lua_State *L, StringSpan pattern, StringSpan subject, const char *from,
                    bool anchored, const char *previous_end, PatternMatch *match);

// Searches for literal text.
bool pattern_search_plain(lua_State *L, StringSpan text, StringSpan subject, const char *from,
                          PatternMatch *match);

static inline size_t span_length(StringSpan span) {
    return (size_t)(span.end - span.start);
}

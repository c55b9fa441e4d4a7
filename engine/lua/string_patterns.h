// Lua's patterns, as section 6.4.1 of its manual has them, matched at the sandbox's expense.
#pragma once

#include <lua.h>
#include <stdbool.h>
#include <stddef.h>

enum { PATTERN_MAX_CAPTURES = 32 };

// Bytes of a Lua string, which may include zeros.
typedef struct Span {
    const char *start, *end;
} Span;

typedef struct Capture {
    Span text;        // `end` is NULL if its bracket was never closed
    bool is_position; // it is "()"
} Capture;

typedef struct Match {
    Span whole;
    Capture captures[PATTERN_MAX_CAPTURES];
    int capture_count;
} Match;

// Tries each start in the subject from `from`, or only that one if `anchored`; a '^' in the pattern
// is just a character. A match that ends at `stale_end`, where the one before it did, does not
// count. Like Lua's own, it raises an error for a mistake in the pattern only on getting that far.
bool pattern_search(lua_State *L, Span pattern, Span subject, const char *from, bool anchored,
                    const char *stale_end, Match *match);

// The same for text with no magic in it.
bool pattern_search_plain(lua_State *L, Span text, Span subject, const char *from, Match *match);

static inline size_t span_length(Span span) {
    return (size_t)(span.end - span.start);
}

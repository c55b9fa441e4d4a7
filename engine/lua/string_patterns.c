// A pattern has no alternatives or nested repeats, so it is walked from left to right in a loop.
// Each repeat leaves a fork behind it, and a failure goes back to the latest fork.
#include "lua/string_patterns.h"

#include <ctype.h>
#include <lauxlib.h>
#include <stdint.h>
#include <string.h>

#include "base/maths.h"
#include "lua/sandbox.h"

enum { MAX_FORKS = 200, ITEM_COST = 2, BYTES_AN_INSTRUCTION = 32 };

typedef struct Progress {
    const char *item; // in the pattern
    const char *at;   // in the subject
    int capture_count;
    uint32_t unclosed; // a bit for each capture
} Progress;

typedef struct Fork {
    Progress after;     // the repeat, as last tried
    Span single;        // what is repeated
    const char *fewest; // how far a greedy repeat can give way; NULL for a lazy one
} Fork;

typedef struct Matcher {
    lua_State *L;
    Span pattern, subject;
    Capture *captures;
    Progress now;
    int fork_count;
    Fork forks[MAX_FORKS];
} Matcher;

static int is_zero(int c) {
    return c == 0;
}

// What "%letter" stands for.
static bool escape_accepts(unsigned char letter, unsigned char c) {
    static int (*const TESTS[])(int) = {
        ['a'] = isalpha, ['c'] = iscntrl,  ['d'] = isdigit, ['g'] = isgraph,
        ['l'] = islower, ['p'] = ispunct,  ['s'] = isspace, ['u'] = isupper,
        ['w'] = isalnum, ['x'] = isxdigit, ['z'] = is_zero}; // which the manual has dropped, and
                                                             // Lua has not
    bool is_opposite = letter >= 'A' && letter <= 'Z';
    int name = is_opposite ? letter - 'A' + 'a' : letter;
    if (name < COUNT_OF(TESTS) && TESTS[name]) {
        return (TESTS[name](c) != 0) != is_opposite;
    }
    return letter == c;
}

// `set` includes its brackets.
static bool set_accepts(Span set, unsigned char c) {
    const unsigned char *member = (const unsigned char *)set.start + 1;
    const unsigned char *bracket = (const unsigned char *)set.end - 1;
    bool is_opposite = *member == '^';
    bool found = false;
    for (member += is_opposite; member < bracket && !found;) {
        if (member[0] == '%') {
            found = escape_accepts(member[1], c);
            member += 2;
        } else if (member[1] == '-' && bracket - member > 2) {
            found = c >= member[0] && c <= member[2];
            member += 3;
        } else {
            found = c == *member++;
        }
    }
    return found != is_opposite;
}

static bool accepts(const Matcher *matcher, Span single, const char *at) {
    sandbox_charge(matcher->L, 1 + (int64_t)span_length(single) / 2);
    if (at == matcher->subject.end) {
        return false;
    }
    switch (*single.start) {
    case '.':
        return true;
    case '%':
        return escape_accepts(single.start[1], *at);
    case '[':
        return set_accepts(single, *at);
    default:
        return *single.start == *at;
    }
}

// What matches a single character: itself, a dot, an escape or a set.
static Span read_single(const Matcher *matcher, const char *start) {
    ptrdiff_t room = matcher->pattern.end - start;
    if (*start != '[') {
        if (*start == '%' && room < 2) {
            luaL_error(matcher->L, "malformed pattern (ends with '%%')");
        }
        return (Span){start, start + (*start == '%' ? 2 : 1)};
    }
    ptrdiff_t first = start[1] == '^' ? 2 : 1; // a ']' in this place is a member
    ptrdiff_t length = first;
    while (length < room && (length == first || start[length] != ']')) {
        length += start[length] == '%' ? 2 : 1;
    }
    sandbox_charge(matcher->L, length / 2);
    if (length >= room) {
        luaL_error(matcher->L, "malformed pattern (missing ']')");
    }
    return (Span){start, start + length + 1};
}

static void leave_fork(Matcher *matcher, Span single, const char *fewest) {
    if (matcher->fork_count == MAX_FORKS) {
        luaL_error(matcher->L, "pattern too complex");
    }
    matcher->forks[matcher->fork_count++] = (Fork){matcher->now, single, fewest};
}

static bool take_next_fork(Matcher *matcher) {
    for (; matcher->fork_count > 0; matcher->fork_count--) {
        Fork *fork = &matcher->forks[matcher->fork_count - 1];
        if (fork->fewest ? fork->after.at > fork->fewest
                         : accepts(matcher, fork->single, fork->after.at)) {
            fork->after.at += fork->fewest ? -1 : 1;
            matcher->now = fork->after;
            return true;
        }
    }
    return false;
}

static bool pass_single(Matcher *matcher) {
    Progress *now = &matcher->now;
    Span single = read_single(matcher, now->item);
    char repeat = *single.end; // a Lua string has a zero after it
    bool is_optional = repeat == '*' || repeat == '?' || repeat == '-';
    now->item = single.end + (is_optional || repeat == '+');
    if (!accepts(matcher, single, now->at)) {
        return is_optional;
    }
    if (repeat == '-') {
        leave_fork(matcher, single, NULL);
        return true;
    }
    const char *fewest = now->at + !is_optional;
    do {
        now->at++;
    } while ((repeat == '*' || repeat == '+') && accepts(matcher, single, now->at));
    if (now->at > fewest) {
        leave_fork(matcher, single, fewest);
    }
    return true;
}

static void open_capture(Matcher *matcher) {
    Progress *now = &matcher->now;
    if (now->capture_count == PATTERN_MAX_CAPTURES) {
        luaL_error(matcher->L, "too many captures");
        return;
    }
    bool is_position = now->item[1] == ')';
    now->unclosed |= (uint32_t)!is_position << now->capture_count;
    matcher->captures[now->capture_count++] =
        (Capture){{now->at, is_position ? now->at : NULL}, is_position};
    now->item += 1 + is_position;
}

static void close_capture(Matcher *matcher) {
    Progress *now = &matcher->now;
    for (int i = now->capture_count - 1; i >= 0; i--) {
        if (now->unclosed >> i & 1) {
            now->unclosed ^= (uint32_t)1 << i;
            matcher->captures[i].text.end = now->at;
            now->item++;
            return;
        }
    }
    luaL_error(matcher->L, "invalid pattern capture");
}

// "%1"
static bool pass_copy(Matcher *matcher) {
    Progress *now = &matcher->now;
    int index = now->item[1] - '1';
    if (index < 0 || index >= now->capture_count || now->unclosed >> index & 1) {
        return luaL_error(matcher->L, "invalid capture index %%%d", index + 1);
    }
    const Capture *original = &matcher->captures[index];
    size_t length = span_length(original->text);
    sandbox_charge(matcher->L, (int64_t)(length / BYTES_AN_INSTRUCTION));
    if (original->is_position || length > (size_t)(matcher->subject.end - now->at) ||
        memcmp(original->text.start, now->at, length) != 0) {
        return false;
    }
    now->item += 2;
    now->at += length;
    return true;
}

// "%b()"
static bool pass_balanced(Matcher *matcher) {
    Progress *now = &matcher->now;
    if (matcher->pattern.end - now->item < 4) {
        luaL_error(matcher->L, "malformed pattern (missing arguments to '%%b')");
    }
    char opener = now->item[2];
    char closer = now->item[3];
    now->item += 4;
    if (now->at == matcher->subject.end || *now->at != opener) {
        return false;
    }
    const char *start = now->at++;
    int depth = 1;
    for (; depth > 0 && now->at < matcher->subject.end; now->at++) {
        depth += *now->at == closer ? -1 : *now->at == opener;
    }
    sandbox_charge(matcher->L, (now->at - start) / 2);
    return depth == 0;
}

// "%f[set]", for which the subject has a zero at each end.
static bool pass_frontier(Matcher *matcher) {
    Progress *now = &matcher->now;
    if (now->item[2] != '[') {
        luaL_error(matcher->L, "missing '[' after '%%f' in pattern");
    }
    Span set = read_single(matcher, now->item + 2);
    now->item = set.end;
    return !set_accepts(set, now->at > matcher->subject.start ? now->at[-1] : 0) &&
           set_accepts(set, *now->at);
}

static bool pass_item(Matcher *matcher) {
    const char *item = matcher->now.item;
    if (*item == '(' || *item == ')') {
        (*item == '(' ? open_capture : close_capture)(matcher);
        return true;
    }
    if (*item == '$' && item + 1 == matcher->pattern.end) {
        matcher->now.item++;
        return matcher->now.at == matcher->subject.end;
    }
    if (*item == '%' && item[1] == 'b') {
        return pass_balanced(matcher);
    }
    if (*item == '%' && item[1] == 'f') {
        return pass_frontier(matcher);
    }
    return *item == '%' && isdigit((unsigned char)item[1]) ? pass_copy(matcher)
                                                           : pass_single(matcher);
}

static bool matches_at(Matcher *matcher, const char *start) {
    matcher->now = (Progress){.item = matcher->pattern.start, .at = start};
    matcher->fork_count = 0;
    while (matcher->now.item < matcher->pattern.end) {
        sandbox_charge(matcher->L, ITEM_COST);
        if (!pass_item(matcher) && !take_next_fork(matcher)) {
            return false;
        }
    }
    return true;
}

bool pattern_search(lua_State *L, Span pattern, Span subject, const char *from, bool anchored,
                    const char *stale_end, Match *match) {
    Matcher matcher; // its forks are too many to clear for each search
    matcher.L = L;
    matcher.pattern = pattern;
    matcher.subject = subject;
    matcher.captures = match->captures;
    for (const char *start = from; start <= (anchored ? from : subject.end); start++) {
        if (matches_at(&matcher, start) && matcher.now.at != stale_end) {
            match->whole = (Span){start, matcher.now.at};
            match->capture_count = matcher.now.capture_count;
            return true;
        }
    }
    return false;
}

bool pattern_search_plain(lua_State *L, Span text, Span subject, const char *from, Match *match) {
    size_t length = span_length(text);
    while (length <= (size_t)(subject.end - from)) {
        size_t starts = (size_t)(subject.end - from) - length + 1;
        const char *start = length == 0 ? from : memchr(from, *text.start, starts);
        size_t looked_at = start ? (size_t)(start - from) + length : starts;
        sandbox_charge(L, ITEM_COST + (int64_t)(looked_at / BYTES_AN_INSTRUCTION));
        if (!start) {
            break;
        }
        if (memcmp(start, text.start, length) == 0) {
            match->whole = (Span){start, start + length};
            match->capture_count = 0;
            return true;
        }
        from = start + 1;
    }
    return false;
}

// A pattern has no alternatives or nested repeats, so one loop walks it from left to right. Each
// repeat pushes a choice point, and a failure backtracks to the latest one.
#include "lua/string_patterns.h"

#include <ctype.h>
#include <lauxlib.h>
#include <stdint.h>
#include <string.h>

#include "base/maths.h"
#include "lua/sandbox.h"

enum { MAX_CHOICES = 200, ITEM_COST = 2, BYTES_PER_INSTRUCTION = 32 };

typedef struct MatchPosition {
    const char *item; // in the pattern
    const char *at;   // in the subject
    int capture_count;
    uint32_t unclosed; // a bit for each capture
} MatchPosition;

typedef struct BacktrackPoint {
    MatchPosition after;  // the state after the repeat, as last tried
    StringSpan single;    // what is repeated
    const char *shortest; // where a greedy repeat ends at its shortest; NULL if it is lazy
} BacktrackPoint;

typedef struct PatternMatcher {
    lua_State *L;
    StringSpan pattern, subject;
    PatternCapture *captures;
    MatchPosition now;
    int choice_count;
    BacktrackPoint choices[MAX_CHOICES];
} PatternMatcher;

static int is_zero(int c) {
    return c == 0;
}

// Whether `c` matches "%letter". Lua still accepts %z, though its manual has dropped it.
static bool escape_accepts(unsigned char letter, unsigned char c) {
    static int (*const TESTS[])(int) = {
        ['a'] = isalpha, ['c'] = iscntrl,  ['d'] = isdigit, ['g'] = isgraph,
        ['l'] = islower, ['p'] = ispunct,  ['s'] = isspace, ['u'] = isupper,
        ['w'] = isalnum, ['x'] = isxdigit, ['z'] = is_zero};
    bool is_negated = letter >= 'A' && letter <= 'Z';
    int name = is_negated ? letter - 'A' + 'a' : letter;
    if (name < COUNT_OF(TESTS) && TESTS[name]) {
        return (TESTS[name](c) != 0) != is_negated;
    }
    return letter == c;
}

// `set` includes its brackets.
static bool set_accepts(StringSpan set, unsigned char c) {
    const unsigned char *member = (const unsigned char *)set.start + 1;
    const unsigned char *bracket = (const unsigned char *)set.end - 1;
    bool is_negated = *member == '^';
    bool found = false;
    for (member += is_negated; member < bracket && !found;) {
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
    return found != is_negated;
}

static bool accepts(const PatternMatcher *matcher, StringSpan single, const char *at) {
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

// Reads an item that matches one character: a literal, a dot, an escape or a set.
static StringSpan read_single(const PatternMatcher *matcher, const char *start) {
    ptrdiff_t room = matcher->pattern.end - start;
    if (*start != '[') {
        if (*start == '%' && room < 2) {
            luaL_error(matcher->L, "malformed pattern (ends with '%%')");
        }
        return (StringSpan){start, start + (*start == '%' ? 2 : 1)};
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
    return (StringSpan){start, start + length + 1};
}

static void push_choice(PatternMatcher *matcher, StringSpan single, const char *shortest) {
    if (matcher->choice_count == MAX_CHOICES) {
        luaL_error(matcher->L, "pattern too complex");
    }
    matcher->choices[matcher->choice_count++] = (BacktrackPoint){matcher->now, single, shortest};
}

static bool backtrack(PatternMatcher *matcher) {
    for (; matcher->choice_count > 0; matcher->choice_count--) {
        BacktrackPoint *choice = &matcher->choices[matcher->choice_count - 1];
        if (choice->shortest ? choice->after.at > choice->shortest
                             : accepts(matcher, choice->single, choice->after.at)) {
            choice->after.at += choice->shortest ? -1 : 1;
            matcher->now = choice->after;
            return true;
        }
    }
    return false;
}

static bool match_single(PatternMatcher *matcher) {
    MatchPosition *now = &matcher->now;
    StringSpan single = read_single(matcher, now->item);
    char repeat = *single.end; // a Lua string has a zero after it
    bool is_optional = repeat == '*' || repeat == '?' || repeat == '-';
    now->item = single.end + (is_optional || repeat == '+');
    if (!accepts(matcher, single, now->at)) {
        return is_optional;
    }
    if (repeat == '-') {
        push_choice(matcher, single, NULL);
        return true;
    }
    const char *shortest = now->at + !is_optional;
    do {
        now->at++;
    } while ((repeat == '*' || repeat == '+') && accepts(matcher, single, now->at));
    if (now->at > shortest) {
        push_choice(matcher, single, shortest);
    }
    return true;
}

static void open_capture(PatternMatcher *matcher) {
    MatchPosition *now = &matcher->now;
    if (now->capture_count == PATTERN_MAX_CAPTURES) {
        luaL_error(matcher->L, "too many captures");
        return;
    }
    bool is_position = now->item[1] == ')';
    now->unclosed |= (uint32_t)!is_position << now->capture_count;
    matcher->captures[now->capture_count++] =
        (PatternCapture){{now->at, is_position ? now->at : NULL}, is_position};
    now->item += 1 + is_position;
}

static void close_capture(PatternMatcher *matcher) {
    MatchPosition *now = &matcher->now;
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
static bool match_back_reference(PatternMatcher *matcher) {
    MatchPosition *now = &matcher->now;
    int index = now->item[1] - '1';
    if (index < 0 || index >= now->capture_count || now->unclosed >> index & 1) {
        return luaL_error(matcher->L, "invalid capture index %%%d", index + 1);
    }
    const PatternCapture *original = &matcher->captures[index];
    size_t length = span_length(original->text);
    sandbox_charge(matcher->L, (int64_t)(length / BYTES_PER_INSTRUCTION));
    if (original->is_position || length > (size_t)(matcher->subject.end - now->at) ||
        memcmp(original->text.start, now->at, length) != 0) {
        return false;
    }
    now->item += 2;
    now->at += length;
    return true;
}

// "%b()"
static bool match_balanced(PatternMatcher *matcher) {
    MatchPosition *now = &matcher->now;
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

// "%f[set]". The subject counts as having a zero at each end.
static bool match_frontier(PatternMatcher *matcher) {
    MatchPosition *now = &matcher->now;
    if (now->item[2] != '[') {
        luaL_error(matcher->L, "missing '[' after '%%f' in pattern");
    }
    StringSpan set = read_single(matcher, now->item + 2);
    now->item = set.end;
    return !set_accepts(set, now->at > matcher->subject.start ? now->at[-1] : 0) &&
           set_accepts(set, *now->at);
}

static bool match_item(PatternMatcher *matcher) {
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
        return match_balanced(matcher);
    }
    if (*item == '%' && item[1] == 'f') {
        return match_frontier(matcher);
    }
    return *item == '%' && isdigit((unsigned char)item[1]) ? match_back_reference(matcher)
                                                           : match_single(matcher);
}

static bool matches_at(PatternMatcher *matcher, const char *start) {
    matcher->now = (MatchPosition){.item = matcher->pattern.start, .at = start};
    matcher->choice_count = 0;
    while (matcher->now.item < matcher->pattern.end) {
        sandbox_charge(matcher->L, ITEM_COST);
        if (!match_item(matcher) && !backtrack(matcher)) {
            return false;
        }
    }
    return true;
}

bool pattern_search(lua_State *L, StringSpan pattern, StringSpan subject, const char *from,
                    bool anchored, const char *previous_end, PatternMatch *match) {
    PatternMatcher matcher; // not zeroed, because `choices` is large
    matcher.L = L;
    matcher.pattern = pattern;
    matcher.subject = subject;
    matcher.captures = match->captures;
    for (const char *start = from; start <= (anchored ? from : subject.end); start++) {
        if (matches_at(&matcher, start) && matcher.now.at != previous_end) {
            match->whole = (StringSpan){start, matcher.now.at};
            match->capture_count = matcher.now.capture_count;
            return true;
        }
    }
    return false;
}

bool pattern_search_plain(lua_State *L, StringSpan text, StringSpan subject, const char *from,
                          PatternMatch *match) {
    size_t length = span_length(text);
    while (length <= (size_t)(subject.end - from)) {
        size_t starts = (size_t)(subject.end - from) - length + 1;
        const char *start = length == 0 ? from : memchr(from, *text.start, starts);
        size_t looked_at = start ? (size_t)(start - from) + length : starts;
        sandbox_charge(L, ITEM_COST + (int64_t)(looked_at / BYTES_PER_INSTRUCTION));
        if (!start) {
            break;
        }
        if (memcmp(start, text.start, length) == 0) {
            match->whole = (StringSpan){start, start + length};
            match->capture_count = 0;
            return true;
        }
        from = start + 1;
    }
    return false;
}

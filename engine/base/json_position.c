#include "base/json_position.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

#define JSON_SPACE " \t\r\n"

// Walks the tree in text order until it reaches `wanted`. Counts the values passed, and leaves the
// path in place->field.
static bool find_node(const cJSON *node, const cJSON *wanted, int *passed, JsonPosition *place) {
    if (node == wanted) {
        return true;
    }
    int own_place = (*passed)++;
    size_t length = strlen(place->field);
    char *end = place->field + length;
    int index = 0;
    for (const cJSON *child = node->child; child; child = child->next, index++) {
        if (child->string) {
            snprintf(end, sizeof place->field - length, "%s%s", length ? "." : "", child->string);
        } else {
            snprintf(end, sizeof place->field - length, "[%d]", index);
        }
        bool is_borrowed = child->type & cJSON_IsReference; // so it is not in this file's text
        int unused = 0;
        if (find_node(child, wanted, is_borrowed ? &unused : passed, place)) {
            *passed = is_borrowed ? own_place : *passed;
            return true;
        }
    }
    *end = '\0';
    return false;
}

// Returns the position after a string's closing quote, or the end of the text if it has none.
static const char *after_string(const char *quote) {
    const char *at = quote + 1;
    while (*at && *at != '"') {
        at += *at == '\\' && at[1] ? 2 : 1;
    }
    return *at ? at + 1 : at;
}

// Steps over one string, number, word or opening bracket of well-formed JSON.
static const char *after_token(const char *at) {
    if (*at == '[' || *at == '{') {
        return at + 1;
    }
    return *at == '"' ? after_string(at) : at + strcspn(at, JSON_SPACE ",]}");
}

static const char *find_value(const char *at, int values_before) {
    while (*(at += strspn(at, JSON_SPACE ",:]}"))) {
        const char *end = after_token(at);
        bool is_key = end[strspn(end, JSON_SPACE)] == ':';
        if (!is_key && values_before-- == 0) {
            break;
        }
        at = end;
    }
    return at;
}

JsonPosition json_position_of(const char *text, const cJSON *root, const cJSON *node) {
    JsonPosition place = {0};
    int passed = 0;
    find_node(root, node, &passed, &place);
    place.start = find_value(text, passed);
    place.line = text_line_of(text, place.start);
    return place;
}

static bool fail_at(TextFile file, const char *at, const char *cause, Error *error) {
    int column = 1;
    for (const char *cursor = file.text; cursor < at;) {
        uint32_t character = text_next(&cursor);
        column = character == '\n' || (character == '\r' && *cursor != '\n') ? 1 : column + 1;
    }
    return error_set(error, "%s:%d:%d: %s", file.name, text_line_of(file.text, at), column, cause);
}

bool json_syntax_check_size(TextFile file, Error *error) {
    int values = 1;
    int depth = 0;
    for (const char *at = file.text; *at; at = *at == '"' ? after_string(at) : at + 1) {
        bool opens = *at == '[' || *at == '{';
        values += opens || *at == ',';
        depth += opens - (*at == ']' || *at == '}');
        if (depth > JSON_MAX_DEPTH || values > JSON_MAX_VALUES) {
            error_set(error, "a file can hold at most %d values, in brackets at most %d deep",
                      JSON_MAX_VALUES, JSON_MAX_DEPTH);
            return fail_at(file, at, error->text, error);
        }
    }
    return true;
}

static bool is_curly_quote(const char *at) {
    uint32_t character = text_next(&at);
    return character >= u'‘' && character <= u'‟';
}

#define CURLY_QUOTES "text must be in straight double quotes, not curly quotes"
#define CUT_SHORT "the file ends too soon; is a closing bracket or quote missing?"

static bool is_blank(const char *text) {
    return text[strspn(text, JSON_SPACE)] == '\0';
}

// A string with no closing quote runs on to the next string's opening quote before cJSON stops. If
// that seems to have happened, returns the cause and moves *stop back to it.
static const char *unclosed_string_cause(const char *text, const char **stop) {
    const char *last = NULL;
    for (const char *at = text; at < *stop; at = *at == '"' ? after_string(at) : at + 1) {
        last = *at == '"' ? at : last;
    }
    const char *end = last ? after_string(last) : text;
    if (end < *stop) {
        return NULL;
    }
    if (**stop == '\\' && end > *stop) {
        return "in text, a backslash must be written twice";
    }
    for (const char *at = last; at && at < end; at++) {
        if (is_curly_quote(at) && strchr(",:]}\r\n", at[strlen("”")])) {
            *stop = at;
            return CURLY_QUOTES;
        }
        if ((*at == '\r' || *at == '\n') && !is_blank(at)) {
            *stop = last;
            return "this text has no closing quote on its line";
        }
    }
    return end > *stop && *end == '\0' ? CUT_SHORT : NULL;
}

// The last character before `at` that is not white space, or the first of the text.
static const char *previous_nonblank(const char *text, const char *at) {
    while (at > text && strchr(JSON_SPACE, *--at)) {
    }
    return at;
}

// Guesses the cause from the characters around *stop, and moves *stop to the faulty one.
static const char *syntax_cause(const char *text, const char **stop) {
    const char *unclosed = unclosed_string_cause(text, stop);
    if (unclosed) {
        return unclosed;
    }
    // cJSON stops one byte past the place where it expected a key.
    if (*stop > text && !strchr(JSON_SPACE ",:[{\"", (*stop)[-1]) &&
        strchr(",{", *previous_nonblank(text, *stop - 1))) {
        --*stop;
    }
    const char *before = previous_nonblank(text, *stop);
    if (**stop == '\0') {
        return is_blank(text) ? "the file is empty" : CUT_SHORT;
    }
    bool is_inside = before < *stop && !strchr("]}" JSON_SPACE, *before);
    if (is_inside && is_blank(*stop + strspn(*stop, "-+Etrufalsen"))) {
        return CUT_SHORT; // in a number, true, false or null
    }
    if (*before == ',' && strchr("]}", **stop)) {
        *stop = before;
        return "trailing comma; a comma is not allowed after the last item";
    }
    if (strchr("]}", **stop) && *before != ':') {
        return "this bracket does not match the last one opened";
    }
    if (**stop == '#' && *before == ':') {
        return "a colour must be in double quotes";
    }
    if (strchr("/#", **stop) || strncmp(*stop, "--", 2) == 0) {
        return "JSON has no comments; take this comment out";
    }
    if (**stop == '\'') {
        return "text must be in straight double quotes, not single quotes";
    }
    if (is_curly_quote(*stop)) {
        return CURLY_QUOTES;
    }
    if ((unsigned char)**stop >= 0x80) {
        return "this character is allowed only in text; if it does not show, it is a non-breaking "
               "space or the like";
    }
    if (*stop == text || strchr(",:[{", *before)) {
        return "expected a value, or a key in double quotes";
    }
    return "unexpected text; is a comma, colon, quote or bracket missing before it?";
}

void json_syntax_explain(TextFile file, const char *stop, Error *error) {
    const char *cause = syntax_cause(file.text, &stop);
    fail_at(file, stop, cause, error);
}

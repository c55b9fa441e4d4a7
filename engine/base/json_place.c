#include "base/json_place.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

#define SPACE " \t\r\n"

// Walks the tree in the order of the text until it meets `wanted`, counting the values passed
// and leaving the path to it in `field`.
static bool find_node(const cJSON *node, const cJSON *wanted, int *passed, JsonPlace *place) {
    if (node == wanted) {
        return true;
    }
    ++*passed;
    size_t length = strlen(place->field);
    char *end = place->field + length;
    int index = 0;
    for (const cJSON *child = node->child; child; child = child->next, index++) {
        if (child->string) {
            snprintf(end, sizeof place->field - length, "%s%s", length ? "." : "", child->string);
        } else {
            snprintf(end, sizeof place->field - length, "[%d]", index);
        }
        if (find_node(child, wanted, passed, place)) {
            return true;
        }
    }
    *end = '\0';
    return false;
}

// Steps over one string, number, word or opening bracket of well-formed JSON.
static const char *after_token(const char *at) {
    if (*at == '[' || *at == '{') {
        return at + 1;
    }
    if (*at != '"') {
        return at + strcspn(at, SPACE ",]}");
    }
    for (at++; *at != '"'; at++) {
        at += *at == '\\';
    }
    return at + 1;
}

static const char *find_value(const char *at, int values_before) {
    while (*(at += strspn(at, SPACE ",:]}"))) {
        const char *end = after_token(at);
        bool is_key = end[strspn(end, SPACE)] == ':';
        if (!is_key && values_before-- == 0) {
            break;
        }
        at = end;
    }
    return at;
}

JsonPlace json_place_of(const char *text, const cJSON *root, const cJSON *node) {
    JsonPlace place = {0};
    int passed = 0;
    find_node(root, node, &passed, &place);
    place.start = find_value(text, passed);
    place.line = text_line_of(text, place.start);
    return place;
}

// The last character before `at` that is not white space, or the first of the text.
static const char *mark_before(const char *text, const char *at) {
    while (at > text && strchr(SPACE, *--at)) {
    }
    return at;
}

// Guesses the cause from the marks around *stop, and moves *stop to the one at fault.
static const char *syntax_cause(const char *text, const char **stop) {
    // cJSON steps one byte past the place where it wanted a key.
    if (*stop > text && !strchr(SPACE ",:[{\"", (*stop)[-1]) &&
        strchr(",{", *mark_before(text, *stop - 1))) {
        --*stop;
    }
    const char *before = mark_before(text, *stop);
    if (**stop == '\0') {
        return "the file ends too soon; is a closing bracket or quote missing?";
    }
    if (*before == ',' && strchr("]}", **stop)) {
        *stop = before;
        return "a comma is not allowed after the last item";
    }
    if (strchr("]}", **stop) && *before != ':') {
        return "this bracket does not match the last one opened";
    }
    if (strchr("/#", **stop)) {
        return "JSON has no comments";
    }
    if (**stop == '\'' || (unsigned char)**stop >= 0x80) {
        return "text must be in straight double quotes";
    }
    if (*stop == text || strchr(",:[{", *before)) {
        return "expected a value, or a key in double quotes";
    }
    return "unexpected text; is a comma, colon, quote or bracket missing before it?";
}

void json_explain_syntax(TextFile file, const char *stop, Error *error) {
    const char *cause = syntax_cause(file.text, &stop);
    int column = 1;
    for (const char *cursor = file.text; cursor < stop;) {
        uint32_t character = text_next(&cursor);
        column = character == '\n' || (character == '\r' && *cursor != '\n') ? 1 : column + 1;
    }
    error_set(error, "%s:%d:%d: %s", file.name, text_line_of(file.text, stop), column, cause);
}

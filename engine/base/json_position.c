#include "base/json_position.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

// Walks the tree in the order of the text until it meets `wanted`, counting the values passed
// and leaving the path to it in `field`.
static bool find_node(const cJSON *node, const cJSON *wanted, int *passed, JsonPosition *place) {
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

const char *json_after_string(const char *quote) {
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
    return *at == '"' ? json_after_string(at) : at + strcspn(at, JSON_SPACE ",]}");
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
